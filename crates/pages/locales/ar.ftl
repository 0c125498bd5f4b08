### Arabic (Modern Standard). Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = هالما
### Chinese Checkers = الداما الصينية
### board = رقعة
### cell = خانة
### piece = حجر
### stone = حجر
### peg = حجر (one word serves both games)
### camp = معسكر
### triangle = مثلث
### home = البيت (only where pieces start; to "get home" is الوصول)
### goal = الهدف
### step = خطوة (on a ladder: درجة)
### jump = قفزة
### hop = قفزة
### chain = سلسلة
### ladder (of pieces) = سلّم
### move = نقلة
### ply = دور
### round (of a game) = جولة
### round (of a competition) = جولة
### turn = دور
### pass = تمرير الدور
### deadline = المهلة
### game = مباراة (Halma or Chinese Checkers: لعبة)
### table = طاولة
### seat = مقعد
### side = طرف
### team = فريق
### partner = شريك
### place = مركز
### finish = إنهاء السباق
### draw = تعادل
### resign = استسلام (withdraw from a competition: انسحاب)
### abort = إلغاء (void: إبطال)
### take back = تراجع
### rematch = إعادة المباراة
### challenge = تحدٍّ، التحدي
### rating = تصنيف
### rated = مصنّفة
### level = مستوى
### strength = قوة
### head start = أسبقية
### hint = تلميح
### review = مراجعة
### analysis = تحليل
### engine = المحرك
### computer = الحاسوب
### position = وضعية
### variation = تفريعة
### record = سجل
### puzzle = لغز
### solitaire = اللعب الفردي
### lobby = الصالة
### competition = بطولة
### league = دوري
### knockout = خروج المغلوب
### ladder (the competition) = سلّم التحدي
### tie (of a knockout) = مواجهة
### seed = الترتيب الأولي
### organiser = الجهة المنظِّمة
### holiday = إجازة
### notice = إشعار
### block (a person) = حظر
### ban = إيقاف الحساب
### report = إبلاغ، بلاغ
###
### The reader is addressed in the singular, in forms that are spelt alike for both genders (فزت، دورك، يمكنك، يرجى),
### so never vowel their endings. Buttons are verbal nouns, lessons say "let us", and no verb agrees with a name.

## The language

language-name = العربية
language-direction = rtl
format-locale = ar-u-nu-latn
format-decimal-mark = {"."}
format-comma = {"، "}
format-and = {" و"}
format-space = {" "}

## Round every page

shell-app-name = هالما والداما الصينية
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = موقع للعب هالما والداما الصينية.
shell-skip = الانتقال إلى المحتوى
shell-no-script = يحتاج اللعب إلى JavaScript، وهو معطّل.
nav-site = الموقع
nav-menu = القائمة
nav-new = مباراة جديدة
nav-lobby = الصالة
nav-games = مبارياتي
nav-competitions = البطولات
nav-learn = التعلّم
nav-puzzles = الألغاز
nav-leaderboard = المتصدرون
nav-members = الأعضاء
nav-admin = الإدارة
nav-rules = القواعد
nav-notices = الإشعارات
nav-log-in = الدخول

## Settings

settings-title = الإعدادات
settings-language = اللغة
    .not-here = تحتاج اللغة إلى اتصال في المرة الأولى، وستُستخدم فور توفره.
settings-theme = المظهر
    .auto = تلقائي
    .light = فاتح
    .dark = داكن
settings-confirm = تأكيد كل نقلة <small>لرؤيتها على الرقعة قبل إرسالها.</small>
settings-notify = تلقي الإشعارات <small>بدوري في اللعب وبالتحديات والنتائج، حتى والتطبيق مغلق.</small>
    .device = إشعارات فورية على هذا الجهاز <small>تعمل حتى والتطبيق مغلق.</small>
settings-sound = الأصوات <small>نقرة خفيفة مع كل قفزة.</small>
settings-coordinates = الإحداثيات <small>حروف وأرقام بجانب الخانات.</small>
settings-magnify = التكبير <small>تقريب الرقعة عند لمس حجر إذا كانت الخانات صغيرة.</small>
settings-done = تم

## A page that does not exist

missing-title = الصفحة غير موجودة
missing-heading = هذه الصفحة غير موجودة
missing-advice = يرجى التحقق من العنوان، أو الانتقال إلى <a>الصفحة الرئيسية</a>.

## A page that needs the server, when that cannot be reached

offline-title = تحتاج هذه الصفحة إلى الخادم
offline-advice = يتعذر الوصول إلى الخادم الآن، ومبارياتك عليه في أمان. إلى أن يعود، يمكنك اللعب ضد الحاسوب أو مع من حولك
    على هذا الجهاز، وكل أدوات التعلّم ما زالت تعمل.
offline-play = اللعب هنا
offline-puzzles = حل لغز
offline-retry = إعادة المحاولة

## The front page

shell-home = اللعب
    .heading = خطوة فقفزة، والفوز للأسبق.
    .about = لعبتا سباق عريقتان للعائلة والأصدقاء، بلا تسجيل. تكفي دقيقتان <a>لتعلّم القواعد</a>.
    .computer = اللعب ضد الحاسوب
    .share = شاشة واحدة
    .invite = دعوة صديق
    .current = متابعة اللعب
shell-offer = { $game ->
        [chinese-checkers] سباق عبر النجمة، من لاعبَين إلى ستة.
       *[halma] سباق بأحجارك من زاوية إلى زاوية.
    }
    .new = { $game ->
        [chinese-checkers] مباراة جديدة في الداما الصينية
       *[halma] مباراة جديدة في هالما
    }
shell-welcome = <strong>أول زيارة لك؟</strong> إليك تدريبًا قصيرًا على الرقعة نفسها.
    .decline = لا، شكرًا

## The form for a new game

shell-which-game = اللعبة
shell-players = اللاعبون
shell-places = المراكز
shell-new =
    .named = طريقة اللعب
    .head-start = تُلعب النقلات الأولى نيابةً عن اللاعب قبل بدء المباراة، ولا تكون المباراة عندئذ مصنّفة.
    .whole = لاعب واحد لكل فريق <small>يلعب كل لاعب بجميع ألوان فريقه.</small>
    .clock = الساعة
    .order = من يبدأ
    .coin = بالقرعة
    .first = اللاعب 1
    .public = عرضها في الصالة <small>يمكن للجميع الانضمام أو المشاهدة، وإلا فلا وصول إليها إلا برابطك.</small>
    .rated = مصنّفة <small>تتطلب حسابًا في كل مقعد، والقواعد المعتادة.</small>
    .options = خيارات أخرى
    .start = بدء المباراة

## Lists of games and players

shell-games =
    .current = الجارية
    .finished = المنتهية
    .here = المنتهية على هذا الجهاز
    .here-about = لُعبت هذه المباريات دون اتصال. ما لُعب منها حتى نهايته يُضاف إلى مبارياتك السابقة عند تسجيل الدخول.
shell-device = هذا الجهاز
    .loading = جارٍ تنزيل ما يلزم للعب دون اتصال…
    .install = تثبيت التطبيق
    .export = تصدير الكل
    .import = استيراد ملف
shell-lobby =
    .offer = اقتراح مباراة
    .open = مباريات مفتوحة
    .playing = مباريات للمشاهدة
shell-challenge = إرسال تحدٍّ
    .heading = تحدّي لاعب
    .about = يمكنك كتابة اسم الحساب، أو الاختيار من <a>الأعضاء</a>. يظهر التحدي للطرف الآخر في «مبارياتي».
    .name = اسم اللاعب
shell-leaderboard = يُحسب التصنيف من المباريات المصنّفة بين الحسابات. تعني علامة الاستفهام أن المباريات لا تكفي بعد لتأكيده.
    والبوت برنامج يشغّله أحد الأشخاص.
shell-player = اللاعب
    .games = المباريات

## An account

shell-account = الحساب
    .heading = حسابك
    .profile = ملفي الشخصي
    .log-out = تسجيل الخروج
shell-name = الاسم
    .new = الاسم <small>من 2 إلى 20 حرفًا بأي لغة، وتُقبل الأرقام والعلامتان «-» و«_»</small>
shell-password = كلمة المرور
    .first = كلمة المرور <small>8 أحرف على الأقل</small>
    .old = كلمة المرور الحالية
    .new = كلمة المرور الجديدة <small>8 أحرف على الأقل</small>
    .change = تغيير كلمة المرور
shell-register = إنشاء حساب
    .heading = أول زيارة لك؟
    .about = يحفظ الحساب مبارياتك على كل أجهزتك، ومنها ما لعبته حتى الآن، ويمنحك تصنيفًا.
shell-export = التصدير
    .about = سجلات مبارياتك في ملف واحد، مع دردشاتها وتصنيفاتها. أما الباقي، مثل ألغازك، ففي ملف ثانٍ.
    .games = تصدير كل المباريات
    .rest = تصدير بقية بياناتي
shell-delete = الحذف
    .about = يُعدّ حذف الحساب استسلامًا في مبارياتك الجارية، ويمحو اسمك وبريدك ودردشاتك وتصنيفاتك.
    .button = حذف حسابي

## Beside a board. Most name a part of the page, for screen readers.

shell-game = المباراة
    .invitation = الدعوة
    .log = النقلات والدردشة
shell-keys = مفاتيح الأسهم للتنقل بين الخانات، وEnter لاختيار خانة، وN للانتقال إلى الحجر التالي أو الوجهة التالية.
    المفتاح Backspace للتراجع عن قفزة، وEscape لترك الحجر.
shell-turn = الدور
shell-moves = النقلات
    .none = لا نقلات بعد.
    .type = كتابة نقلة
    .first = إلى البداية
    .previous = النقلة السابقة
    .next = النقلة التالية
    .last = إلى آخر نقلة
shell-chat = الدردشة
    .none = لا يقرأ الدردشة إلا اللاعبون.
    .message = الرسالة
    .placeholder = كلمة طيبة…
    .send = إرسال
    .mute = كتم

## The ways into learning

shell-learn =
    .about = من قفزتك الأولى إلى آخر نقلة كلّفتك المباراة.
    .rules = كلها في صفحة واحدة، مع رسوم توضيحية.
    .puzzles = الوصول بأقل النقلات، أو إيجاد أفضل نقلة. لغز جديد كل يوم.
shell-tutorial = التدريب
    .about = تعلّم القواعد باللعب، في أقل من ثلاث دقائق.
    .start = بدء التدريب
    .leave = خروج
    .lessons = الدروس
shell-puzzle = اللغز
shell-solitaire = اللعب الفردي
    .about = عبور الرقعة الخالية بأقل عدد ممكن من النقلات.
    .advice = المطلوب عبور الرقعة الخالية بأقل عدد ممكن من النقلات. والسر في بناء سلّم وأخذه معك. لا يُحتسب العبور رقمًا
        قياسيًا إذا استُخدم فيه تلميح أو تراجع.
shell-review = المراجعة
    .link = مراجعة مباراة
    .about = يمكنك فتح أي مباراة منتهية لمعرفة أين تحوّل مسارها، ولماذا.
    .whole = المباراة كاملة
    .progress = النقلات التي روجعت
    .accuracy = الدقة
    .points = نقاط التحول
    .moves = كل النقلات
shell-analysis = التحليل
    .link = رقعة التحليل
    .about = تجربة النقلات، مع أفضل ثلاث يقترحها المحرك.
    .engine = المحرك
    .empty = يمكنك التحريك لأي طرف، أو لصق سجل أو وضعية.
shell-editor = المحرر
    .about = إعداد أي وضعية، لدراستها أو لمتابعة اللعب منها.
    .keys = مفاتيح الأسهم للتنقل بين الخانات. المفتاح Enter يضع حجرًا أو يرفعه، وكذلك حروف اللاعبين من A إلى F. المفتاح
        Delete يفرغ الخانة.
    .palette = الحجر المراد وضعه
    .turn = الدور
    .round = الجولة
    .more = قواعد أخرى
    .deadline = المهلة <small>يجب إخلاء البيت قبل انتهائها.</small>
    .rules = نص القواعد
    .position = نص الوضعية

## The page of rules

guide-heading = طريقة اللعب
guide-aim = هالما والداما الصينية لعبتا سباق. تبدأ أحجارك في <em>بيتك</em>، ويفوز أول من يوصل أحجاره كلها إلى
    <em>الهدف</em> في الجهة المقابلة من الرقعة. ولا يُؤكل أي حجر أبدًا.
guide-halma = <strong>هالما.</strong> لاعبان، لكل منهما 15 حجرًا. تنتقل أحجارك من المعسكر السفلي الأيمن إلى العلوي
    الأيسر، وتتحرك في أي من الاتجاهات الثمانية.
guide-star = <strong>الداما الصينية.</strong> لاعبان أو ثلاثة أو أربعة أو ستة، لكل منهم 10 أحجار. تنتقل أحجارك من المثلث
    السفلي إلى العلوي، وتتحرك في أي من الاتجاهات الستة.
guide-moving = الحركة
guide-turns = تحدد القرعة من يبدأ، ثم يدور اللعب مع عقارب الساعة. في دورك عليك تحريك حجر واحد، إما بخطوة وإما بالقفز،
    دون الجمع بينهما. ولا يُمرَّر دورك إلا إذا لم تكن لديك أي نقلة.
guide-step = <strong>الخطوة:</strong> إلى أي خانة مجاورة فارغة.
guide-jump = <strong>القفزة:</strong> فوق حجر مجاور واحد، لك أو لغيرك، إلى الخانة الفارغة خلفه مباشرة.
guide-chain = <strong>السلسلة:</strong> ما شئت من القفزات المتتالية، ولو مع تغيير الاتجاه. ويمكنك التوقف بعد أي منها.
guide-ladders = بالسلاسل تُكسب المباريات. فعليك بالمباعدة بين أحجارك لتصير <em>سلّمًا</em> تصعده بقيتها، وباستغلال سلالم
    الخصم، وبعدم ترك أي حجر متأخرًا.
guide-triangles = قاعدتان إضافيتان على النجمة
guide-lock = <strong>الحجر الذي يصل يبقى.</strong> له أن يتحرك داخل مثلث الهدف، لكنه لا يخرج منه أبدًا.
guide-corner = <strong>لا توقف في مثلثات الآخرين.</strong> يجوز أن تمر بها السلسلة، لكن لا تنتهي فيها أي نقلة. أما
    المثلثات التي لا يستخدمها أحد فمتاحة للجميع.
guide-endings = كيف تنتهي المباراة
guide-arrival = <strong>الوصول.</strong> إذا ملأت هدفك بأحجارك فالفوز لك.
guide-deadline = <strong>قاعدة النقلة الخمسين.</strong> يجب أن يخلو بيتك بعد نقلتك الخمسين (أو الثمانين على أكبر رقعة)،
    كي لا يفوز أحد بسدّ بيته. وإلا خرجت من المباراة، وكذلك إن أنهيت فيه نقلة بعد ذلك. وإذا تأخر الجميع فالنتيجة تعادل.
guide-out = <strong>الاستسلام أو نفاد الوقت.</strong> كلاهما يخرجك من المباراة، ويفوز آخر من يبقى. وما دام هناك لاعبان
    أو أكثر يستمر اللعب، وتُرفع أحجارك عن الرقعة.
guide-draw = <strong>التعادل.</strong> بالاتفاق، أو بعد 500 جولة، أو إذا ظهرت الوضعية نفسها للمرة الثالثة بعد النقلة
    الخمسين (أو في أي وقت، إن كانت تلك القاعدة معطّلة).
guide-controls = على الرقعة
    .aim = الغرض
    .pointer = الفأرة أو الإصبع
    .keys = لوحة المفاتيح
guide-pick = اختيار حجر
    .pointer = النقر عليه أو لمسه
    .keys = الأسهم أو N، ثم Enter
guide-move = تحريكه
    .pointer = النقر على خانة معلَّمة، أو سحبه إليها
    .keys = الأسهم أو N، ثم Enter
guide-hop = التقدم قفزةً قفزة
    .pointer = النقر على خانات الهبوط تباعًا
    .keys = ضغط Enter عند كل هبوط
guide-stop = إنهاء السلسلة مبكرًا
    .pointer = النقر على الحجر ثانيةً، أو «التوقف هنا»
    .keys = ضغط Enter ثانيةً
guide-back = الرجوع
    .pointer = «رجوع»، أو اختيار حجر آخر
    .keys = ضغط Backspace أو Escape
guide-other = طرق أخرى للعب
guide-options = تحت <em>خيارات أخرى</em> في أي <a>مباراة جديدة</a> رقع أصغر وأكبر، ولعب بخمسة عشر حجرًا، وقفزات طويلة،
    وقواعد خاصة أخرى، وكلها مشروحة هناك. ومع لاعب واحد تصير اللعبة لغزًا: عبور الرقعة بأقل عدد ممكن من النقلات.

## Games and seats

game-name = { $game ->
        [chinese-checkers] الداما الصينية
       *[halma] هالما
    }
seat-open = مقعد شاغر
seat-deleted = حساب محذوف
seat-guest = ضيف { $number }
seat-level = المستوى { $level }
seat-strength = القوة { $strength }
seat-computer = الحاسوب، { $grade }
seat-computer-at = حاسوب { $strength }
seat-computer-of-several = { $colour ->
        [red] الأحمر (حاسوب)، { $grade }
        [green] الأخضر (حاسوب)، { $grade }
        [yellow] الأصفر (حاسوب)، { $grade }
        [blue] الأزرق (حاسوب)، { $grade }
        [purple] البنفسجي (حاسوب)، { $grade }
       *[white] الأبيض (حاسوب)، { $grade }
    }
seat-namesake = { $colour ->
        [red] { $name } (الأحمر)
        [green] { $name } (الأخضر)
        [yellow] { $name } (الأصفر)
        [blue] { $name } (الأزرق)
        [purple] { $name } (البنفسجي)
       *[white] { $name } (الأبيض)
    }
seat-bot = { $name } (بوت)
about-competition = بطولة
about-rated = مصنّفة
about-watched = { $spectators ->
        [0] { $about }
       *[other] { $about } · المشاهدون: { $spectators }
    }
rating-figure = { $provisional ->
        [true] { $rating }؟
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = بلا ساعة
clock-days = { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } لكل نقلة
clock-bank = { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } + { $hours } س
clock-minutes = { $increment ->
        [0] { $minutes } د
       *[other] { $minutes } د + { $increment } ث
    }
clock-seconds = { $increment ->
        [0] { $seconds } ث
       *[other] { $seconds } ث + { $increment } ث
    }
time-days = { $days }{"\u00a0"}ي{"\u00a0"}{ $hours }{"\u00a0"}س
time-hours = { $hours }{"\u00a0"}س{"\u00a0"}{ $minutes }{"\u00a0"}د
terms-claim = في المباراة بلا ساعة، يحق للآخرين المطالبة بالفوز على من يتوقف عن اللعب وليست لديه صفحة مفتوحة من الموقع.
    مدة الانتظار: { $wait }.
terms-live-offer = يبقى هذا العرض قائمًا ما دامت لديك صفحة مفتوحة من الموقع. وعند قبوله ننقلك إلى الرقعة.

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] الفوز لك!
        [team] الفوز لفريقك!
       *[no] الفوز من نصيب { $names }
    }
verdict-won = { $you ->
        [all] لقد فزت
        [team] فاز فريقك
       *[no] فوز { $names }
    }
verdict-draw = تعادل
verdict-others-drew = لقد خسرت
verdict-over = انتهت المباراة
verdict-across = اكتمل العبور في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
verdict-off = { $cause ->
        [stopped] أُوقفت المباراة
        [voided] أُبطلت المباراة
        [decided] حسمتها الجهة المنظِّمة
       *[other] أُلغيت المباراة
    }
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $shape ->
        [star] { $you ->
            [true] وصلت أحجارك كلها إلى المثلث المقابل.
           *[false] وصلت أحجار { $name } كلها إلى المثلث المقابل.
        }
       *[square] { $you ->
            [true] وصلت أحجارك كلها إلى المعسكر المقابل.
           *[false] وصلت أحجار { $name } كلها إلى المعسكر المقابل.
        }
    }
cause-filled = { $shape ->
        [star] { $you ->
            [true] امتلأ المثلث المقابل، وفيه { $own } من أحجارك.
           *[false] امتلأ المثلث المقابل، وفيه { $own } من أحجار { $name }.
        }
       *[square] { $you ->
            [true] امتلأ المعسكر المقابل، وفيه { $own } من أحجارك.
           *[false] امتلأ المعسكر المقابل، وفيه { $own } من أحجار { $name }.
        }
    }
cause-deadline = { $you ->
        [true] بقي لك حجر في البيت بعد النقلة { $deadline }.
       *[false] بقي حجر في بيت { $names } بعد النقلة { $deadline }.
    }
cause-limit = بلغت المباراة حدّها الأقصى، وهو { $limit ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $limit } جولات
       *[other] { $limit } جولة
    }.
cause-repetition = ظهرت الوضعية نفسها للمرة الثالثة.
cause-resigned = { $you ->
        [true] لقد استسلمت.
       *[false] استسلام { $names }.
    }
cause-timeout = { $you ->
        [true] نفد وقتك.
       *[false] نفد وقت { $names }.
    }
cause-no-show = { $you ->
        [true] فات موعد نقلتك الأولى، فخسرت بالغياب. لن يتغير تصنيفك.
       *[false] فات الموعد دون نقلة أولى من { $names }، وهذه خسارة بالغياب لا تدخل في التصنيف.
    }
cause-withdrawn = { $you ->
        [true] خرجت من البطولة، فخسرت بالانسحاب. لن يتغير تصنيفك.
       *[false] انتهت مشاركة { $names } في البطولة، وهذه خسارة بالانسحاب لا تدخل في التصنيف.
    }
cause-claimed = { $you ->
        [true] طال غيابك، فحُسمت المباراة بمطالبة من الخصم.
       *[false] طال غياب { $names }، فحُسمت المباراة بمطالبة من الخصم.
    }
cause-agreed = اتفق اللاعبون على ذلك.
cause-others-agreed = بعد خروجك اتفق الباقون على التعادل.
called-off-plain = لا تُحتسب لأحد.
called-off-cancelled = { $you ->
        [true] لقد ألغيت المباراة.
       *[false] أُلغيت المباراة بطلب من { $name }.
    }
called-off-declined = قوبل التحدي بالرفض من { $name }.
called-off-aborted = { $you ->
        [true] لقد ألغيت المباراة، ولا تُحتسب لأحد.
       *[false] أُلغيت المباراة بطلب من { $name }، ولا تُحتسب لأحد.
    }
called-off-stopped = { $you ->
        [true] لقد أوقفت المباراة حين لم يبق فيها إلا الحواسيب.
       *[false] أُوقفت المباراة بطلب من { $name } حين لم يبق فيها إلا الحواسيب.
    }
called-off-unplayed = { $you ->
        [true] فات موعد نقلتك الأولى. لا تُحتسب المباراة لأحد.
       *[false] فات الموعد دون نقلة أولى من { $name }. لا تُحتسب المباراة لأحد.
    }
called-off-host-left = { $host ->
        [true] انتهى عرضك بمغادرتك الموقع.
       *[false] انتهى العرض لأن من قدّمه غادر الموقع.
    }
called-off-voided = أبطلت الجهة المنظِّمة المباراة، ولا تُحتسب لأحد.
called-off-decided = حددت الجهة المنظِّمة نتيجتها، وهي معروضة في صفحة البطولة.
called-off-expired = لم تكتمل المقاعد في الوقت المحدد.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }: { $names }
title-your-move = ● دورك · { $title }
title-begun = ● بدأت مباراتك · { $title }
title-games-wait = ({ $games }) دورك · { $title }
news-begun = بدأت مباراتك
news-challenged = وصلك تحدٍّ
news-game-with = { $game } مع { $names }
news-another-begun = بدأت مباراة أخرى من مبارياتك.
news-go = الانتقال إليها
notifications-missing = لا يستطيع هذا المتصفح عرض الإشعارات هنا. فهي تحتاج إلى موقع يعمل عبر https، وعلى iPhone أو iPad
    إلى إضافة هالما إلى الشاشة الرئيسية.
notifications-no-push = { $why } لذا لن تصلك الإشعارات إلا والموقع مفتوح في علامة تبويب.
    .why = خدمة الإشعارات الفورية في المتصفح معطّلة أو يتعذر الوصول إليها.
notifications-blocked = يمنع المتصفح إشعارات هذا الموقع.
bot-mark = بوت
    .title = يلعب بهذا الاسم برنامج
failure-unreachable = يتعذر الوصول إلى الخادم. يرجى التحقق من الاتصال وإعادة المحاولة.
failure-status = ردّ الخادم بالرمز { $status }.
failure-heading = لا شيء لعرضه
failure-way-out = إلى الصفحة الرئيسية
answer-accept = قبول
answer-decline = رفض
answer-withdraw = سحب
answer-play-on = متابعة اللعب
turn-yours = دورك
turn-of = دور { $name }

## Accounts

account-log-in = تسجيل الدخول
account-link = الدخول أو إنشاء حساب
account-logged-out = تم تسجيل خروجك.
account-log-in-again = الدخول من جديد
account-password-changed = تغيّرت كلمة مرورك، وسُجّل الخروج من أجهزتك الأخرى.
account-delete-question = حذف حسابك؟
    .text = لا يمكن التراجع عن ذلك.
    .yes = حذفه
    .no = إبقاؤه

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = حان دورك في مباراتك مع { $names }.
notice-time-low = { $hours ->
        [0] يوشك وقتك أن ينفد في مباراتك مع { $names }.
        [one] أمامك أقل من ساعة للعب في مباراتك مع { $names }.
        [two] أمامك أقل من ساعتين للعب في مباراتك مع { $names }.
        [few] أمامك أقل من { $hours } ساعات للعب في مباراتك مع { $names }.
       *[other] أمامك أقل من { $hours } ساعة للعب في مباراتك مع { $names }.
    }
notice-challenge = { $people ->
        [0] وصلتك دعوة إلى مباراة.
        [one] وصلك تحدٍّ من { $names }.
       *[other] وصلتك دعوة إلى مباراة مع { $names }.
    }
notice-declined = لن تُقام مباراتك مع { $names }، فقد رُفض التحدي.
notice-called-off = أُلغيت مباراتك مع { $names }.
notice-voided = أبطلت الجهة المنظِّمة مباراتك مع { $names }.
notice-decided = حسمت الجهة المنظِّمة مباراتك مع { $names }.
notice-won = فزت في مباراتك مع { $names }.
notice-lost = خسرت مباراتك مع { $names }.
notice-drawn = انتهت مباراتك مع { $names } بالتعادل.
notice-placed = حللت في المركز { $place } في مباراتك مع { $names }.
notice-round = بدأت الجولة { $round } من «{ $name }».
notice-organised = { $deed ->
        [invited] وصلتك دعوة للمشاركة في «{ $name }».
        [removed] استبعدتك الجهة المنظِّمة من «{ $name }».
        [ruled] أصدرت الجهة المنظِّمة قرارًا بشأن إحدى مبارياتك في «{ $name }».
       *[closed] أنهت الجهة المنظِّمة «{ $name }».
    }
push-title = { $kind ->
        [turn] حان دورك
        [time-low] الوقت يوشك أن ينفد
        [challenge] تحدٍّ جديد
        [round] أخبار بطولة
       *[result] انتهت مباراة
    }
    .several = { $count ->
        [one] إشعار جديد
        [two] إشعاران جديدان
        [few] { $count } إشعارات جديدة
        [many] { $count } إشعارًا جديدًا
       *[other] { $count } إشعار جديد
    }

## The list of notices, and choosing what is sent

shell-notices = اختيار ما يصلك
notices-none = لا إشعارات. ستظهر هنا أدوارك وتحدياتك ونتائجك.
notices-new = جديد · { $date }
sending-kind = { $kind ->
        [turn] حين يأتي دوري
        [time-low] قرب نفاد الوقت
        [challenge] التحديات
        [result] النتائج
       *[round] أخبار البطولات
    }
sending-channel = { $channel ->
        [push] فوري
       *[mail] بريد
    }
sending-choice = { $channel ->
        [push] { $kind }، بإشعار فوري
       *[mail] { $kind }، بالبريد
    }
sending-no-address = يتيح لك عنوان البريد تلقي الإشعارات، والحصول على كلمة مرور جديدة إن نسيت كلمتك. ولا يراه أي لاعب
    آخر.
sending-confirmed = يُرسل البريد إلى { $address }.
sending-unconfirmed = أرسلنا رابطًا إلى { $address }. يرجى فتحه لتأكيد العنوان.
shell-email = البريد الإلكتروني
    .field = العنوان الجديد
    .send = إرسال رابط التأكيد
    .remove = إزالة عنواني
    .unsubscribe = إلغاء الاشتراك

## The pages that links in mail lead to

mail-confirmed = تم تأكيد العنوان
    .text = ستصلك رسالة إذا كان هناك ما ينتظرك وأنت خارج الموقع.
mail-expired = هذا الرابط لا يعمل
    .text = انتهت صلاحيته، أو أُدخل عنوان أحدث. يمكنك طلب رابط آخر من صفحة حسابك.
mail-unsubscribe = إيقاف كل إشعارات البريد؟
    .text = لن تصلك رسائل حين يأتي دورك أو يوشك وقتك أن ينفد. وسيبقى عنوانك محفوظًا تحسبًا لنسيان كلمة المرور.
mail-unsubscribed = أُلغي اشتراكك
    .text = لن تصلك إشعارات بالبريد بعد الآن. يمكنك تفعيلها من جديد في صفحة حسابك.
shell-forgotten = كلمة مرور جديدة
    .link = هل نسيت كلمة المرور؟
    .heading = الحصول على رابط بالبريد
    .account = الاسم أو عنوان البريد
    .send = إرسال الرابط
    .set = اختيار كلمة المرور
    .set-and-log-in = حفظها وتسجيل الدخول
password-asked = إن كان لهذا الحساب عنوان مؤكد فالرابط في طريقه إليه. وإن لم يصل، فبإمكان أحد مشرفي هذا الخادم أن ينشئ
    لك رابطًا.
password-no-mail = هذا الخادم لا يرسل بريدًا. يمكنك طلب رابط من أحد مشرفيه لاختيار كلمة مرور جديدة.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = مرحبًا { $name }،
letter-confirmation = تأكيد عنوانك لدى { $club }
    .before = لتصلك رسائل عن مبارياتك في { $club }، يرجى فتح هذا الرابط:
    .after = الرابط صالح لمدة { $hours ->
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $hours } ساعات
       *[other] { $hours } ساعة
    }. إن لم يكن الطلب منك فلا حاجة إلى فعل شيء، ولن تُرسل إشعارات إلى هذا العنوان.
letter-password = تعيين كلمة مرور جديدة لدى { $club }
    .before = وصلنا طلب كلمة مرور جديدة لحسابك في { $club }. لاختيارها يرجى فتح هذا الرابط:
    .after = يعمل الرابط مرة واحدة، خلال { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }. إن لم يكن الطلب منك فلا حاجة إلى فعل شيء، وستبقى كلمة مرورك كما هي.
letter-notices = { $more ->
        [0] { $club }: { $first }
        [one] { $club }: { $first } (وإشعار آخر)
        [two] { $club }: { $first } (وإشعاران آخران)
        [few] { $club }: { $first } (و{ $more } إشعارات أخرى)
        [many] { $club }: { $first } (و{ $more } إشعارًا آخر)
       *[other] { $club }: { $first } (و{ $more } إشعار آخر)
    }
    .choose = لاختيار ما يصلك:
    .unsubscribe = لإيقاف كل إشعارات البريد:

## Lists of games

card-players = { $names }
card-with = مع { $names }
card-invitation = دعوتك
card-challenges = تحدٍّ موجّه إليك
card-waiting = في انتظار { $open ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $open } لاعبين
        [many] { $open } لاعبًا
       *[other] { $open } لاعب
    }
card-seats = { $seats ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $seats } لاعبين
        [many] { $seats } لاعبًا
       *[other] { $seats } لاعب
    }
card-round = الجولة { $round }
card-round-and-time = الجولة { $round } · المتبقي { $time }
card-join = انضمام
card-older = عرض مباريات أقدم
games-none-in-play = ليست لديك مباريات جارية.
games-none-finished = ستُحفظ هنا المباريات المنتهية.
games-none-open = لا أحد ينتظر الآن. إن اقترحت مباراة فستظهر هنا.
games-none-to-watch = لا توجد مباريات عامة جارية.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = آخر موعد: { $when }
due-after-holiday = في إجازة، وآخر موعد: { $when }
give-day = منح يوم
give-seconds = منح 15 ث
told-time-given = { $you ->
        [true] زِيدَ وقتك: { $time }.
       *[false] زِيدَ وقت { $name }: { $time }.
    }
shell-holiday = الإجازة
    .about = توقف الإجازة ساعتك في كل مباراة يُحسب وقتها بالأيام، ويرى خصومك أنك في إجازة. ويبقى بإمكانك اللعب.
    .days = الأيام
holiday-would-end = من الآن حتى { $until }
holiday-days-left = الأيام المتبقية لك هذا العام: { $left } من { $allowance }.
holiday-yours = أنت في إجازة حتى { $until }. إن أنهيتها مبكرًا عادت إليك الأيام التي لم تبدأ بعد.
holiday-begin = بدء إجازتي
holiday-end = إنهاء إجازتي
holiday-until = في إجازة حتى { $until }
holiday-offer = أمامك سفر؟ يمكنك <a>أخذ إجازة</a> فتتوقف ساعاتك.
holiday-reminder = ساعاتك متوقفة حتى { $until }. <a>إنهاء الإجازة</a>
player-on-holiday = في إجازة حتى { $date }
action-try = تجربة نقلات
shell-trial = تجربة نقلات
    .leave = العودة إلى المباراة
    .empty = تظهر هنا النقلات التي جرّبتها.
trial-about = يمكنك التحريك لأي لاعب. لا يرى هذه الرقعة أحد غيرك.
trial-clear = البدء من جديد
trial-play = لعب { $move }
trial-moved-on = تقدمت المباراة، وتقدمت معها هذه الرقعة.

## Members, blocking and reporting

shell-members-search = البحث بالاسم
shell-members-all = عرض كل الأعضاء
members-none = لم يسجّل أحد بعد.
members-no-match = لا يوجد عضو بهذا الاسم.
member-admin = من الإدارة
member-rating = { $game } { $rating }
member-challenge = تحدٍّ
    .label = تحدّي { $name }
list-more = عرض المزيد
profile-banned = هذا الحساب موقوف.
shell-invitation-code = الدعوة <small>الرمز الوارد في رابطك</small>
registration-note = { $registration ->
        [closed] لا يقبل هذا النادي أعضاء جددًا حاليًا.
       *[invitation] للانضمام إلى هذا النادي تلزمك دعوة من أحد مشرفيه.
    }
action-others = اللاعبون
    .title = اللاعبون الآخرون
block = حظر
block-question = حظر { $name }؟
    .text = لن يتمكن هذا الشخص من تحدّيك أو الانضمام إلى طاولاتك، ولن تظهر لك رسائله. وتستمر المباريات التي بدأت. يمكنك
        رفع الحظر من صفحة حسابك.
block-host = من أرسل هذا
block-done = تم حظر { $name }.
block-since = الحظر منذ { $date }
block-lift = رفع الحظر
shell-blocks = اللاعبون المحظورون
report = إبلاغ
    .title = الإبلاغ عن { $name }
    .about = يصل البلاغ إلى مشرفي النادي، دون علم اللاعب.
    .about-game = يصل البلاغ إلى مشرفي النادي، دون علم اللاعب، ويمكنهم بعده قراءة دردشة هذه المباراة.
    .reason = ماذا حدث؟
    .remark = هل من إضافة؟
    .block = حظر { $name } أيضًا
    .send = إرسال البلاغ
report-line = الإبلاغ عن هذه الرسالة
report-done = وصل بلاغك إلى المشرفين.

## The admins' page

admin-only = هذه الصفحة لمشرفي النادي.
shell-admin =
    .reports = البلاغات
    .people = الأعضاء
    .club = النادي
    .log = السجل
    .closed = البلاغات المغلقة
    .banned = الموقوفون
reports-none-open = لا بلاغات في الانتظار.
reports-none-closed = لم يُغلق أي بلاغ.
report-of = { $banned ->
        [true] { $name } (حساب موقوف)
       *[false] { $name }
    }
report-by = بلاغ من { $reporter }، { $when }
report-chat = الدردشة التي أُبلغ فيها عن { $name }
report-game = عرض المباراة
report-close = إغلاق البلاغ
    .title = إغلاق البلاغ عن { $name }؟
admin-note = ملاحظة للسجل، إن شئت
ban = إيقاف الحساب
ban-question = إيقاف حساب { $name }؟
    .text = يُسجَّل خروج الحساب ويُمنع من الدخول. تُسحب تحدياته، ويُعدّ مستسلمًا في مبارياته، ويخرج من بطولاته، ولا يعيد رفع
        الإيقاف شيئًا من ذلك.
ban-done = أُوقف حساب { $name }.
ban-lift = رفع الإيقاف
ban-lifted = رُفع الإيقاف عن حساب { $name }.
bans-none = لا حسابات موقوفة.
admin-password-link = رابط كلمة المرور
    .title = رابط كلمة المرور لحساب { $name }
    .about = يستطيع كل من لديه هذا الرابط تعيين كلمة مرور الحساب، مرة واحدة خلال يوم. يرجى عدم إرساله إلا بعد التأكد من
        هوية من يطلبه.
shell-club = الإعدادات
    .name = اسم النادي <small>يظهر في الصفحة الرئيسية</small>
    .registration = التسجيل <small>ما لم يكن مفتوحًا، لا يمكن للضيوف تحدّي الأعضاء أو استخدام الصالة.</small>
    .holidays = أيام الإجازة في السنة
    .save = حفظ
club-registration = { $registration ->
        [invitation] بدعوة
        [closed] مغلق
       *[open] مفتوح للجميع
    }
club-saved = حُفظت الإعدادات.
shell-invitations = الدعوات
    .note = لمن الدعوة <small>لا يرى هذا إلا المشرفون</small>
    .uses = عدد من يمكنهم استخدامها
    .make = إنشاء رابط
invitations-about = { $registration ->
        [invitation] الرابط صالح 14 يومًا.
        [closed] لا يعمل أي رابط ما دام التسجيل مغلقًا.
       *[open] ما دام التسجيل مفتوحًا، لا يلزم الرابط إلا من عنوان شبكة أُوقف منه حساب مؤخرًا.
    }
invitation-unnamed = دعوة
invitation-state = الاستخدامات المتبقية: { $uses }، حتى { $until }
invitation-made = رابط الدعوة
    .about = يرجى نسخه الآن، فلن يُعرض مرة أخرى.
log-empty = لم يقم أي مشرف بشيء بعد.
log-host = مشغّل الخادم
log-deed = { $deed ->
        [banned] { $by }: إيقاف حساب { $name }.
        [unbanned] { $by }: رفع الإيقاف عن حساب { $name }.
        [report-closed] { $by }: إغلاق بلاغ عن { $name }.
        [password-link] { $by }: إنشاء رابط كلمة مرور لحساب { $name }.
        [password-reset] { $by }: إعادة تعيين كلمة مرور { $name }.
        [granted] { $by }: منح { $name } صلاحيات الإشراف.
        [revoked] { $by }: سحب صلاحيات الإشراف من { $name }.
       *[invitation-withdrawn] { $by }: سحب دعوة.
    }
log-invited = { $by }: إنشاء دعوة تكفي { $uses ->
        [one] شخصًا واحدًا
        [two] شخصين
        [few] { $uses } أشخاص
        [many] { $uses } شخصًا
       *[other] { $uses } شخص
    }.
log-settings = { $named ->
        [true] { $by }: تغيير الإعدادات. الاسم: { $club }. التسجيل: { $how }. أيام الإجازة: { $days }.
       *[false] { $by }: تغيير الإعدادات. بلا اسم. التسجيل: { $how }. أيام الإجازة: { $days }.
    }

## Games and progress that this device keeps

local-player = اللاعب
local-no-such-game = هذه المباراة غير موجودة على هذا الجهاز. فالمباراة التي تُلعب دون اتصال تبقى في المتصفح الذي لُعبت
    فيه. لنقلها إلى هنا، يمكنك تصديرها هناك من «مبارياتي».
local-no-module = يحتاج هذا إلى جزء من التطبيق تعذر تحميله. يرجى التحقق من الاتصال وإعادة تحميل الصفحة.
local-no-engine = ما زال تنزيل برنامج الحاسوب جاريًا، ويلزمه اتصال هذه المرة فقط.
local-broken = حدث خطأ في التطبيق. يرجى إعادة تحميل الصفحة.
local-not-stored = مساحة التخزين في هذا المتصفح ممتلئة أو معطّلة. يمكنك متابعة اللعب، لكن كل جديد سيضيع عند إغلاق علامة
    التبويب.
    .link = الحفظ في ملف
card-local = على هذا الجهاز
games-none-here = لا مباريات جارية على هذا الجهاز، ويتعذر الوصول الآن إلى التي على الخادم.
games-offline = ستظهر مباريات الخادم هنا من جديد عند عودة الاتصال به.
setup-offline = يتعذر الوصول إلى الخادم الآن، ولا بد منه للعب مع أشخاص في أماكن أخرى.
device-ready = يعمل التطبيق دون اتصال على هذا الجهاز. لتثبيته، يمكنك البحث في قائمة المتصفح عن «تثبيت» أو «إضافة إلى
    الشاشة الرئيسية».
device-not-ready = { $why ->
        [insecure] لا يمكن حفظ التطبيق للاستخدام دون اتصال، لأن المتصفحات لا تسمح بذلك إلا عبر HTTPS.
       *[failed] لم يحفظ هذا المتصفح التطبيق للاستخدام دون اتصال. قد لا يُتاح ذلك في نوافذ التصفح الخاص.
    }
device-kept = تُخزَّن مبارياتك وتقدّمك دون اتصال في هذا المتصفح، وقد تعهّد بالاحتفاظ بها.
device-may-be-cleared = تُخزَّن مبارياتك وتقدّمك دون اتصال في هذا المتصفح، وقد يمحوها إن ضاقت مساحته أو طال غيابك. تثبيت
    التطبيق أو التصدير يحفظها من الضياع.
import-busy = جارٍ قراءة الملف…
import-done = { $added ->
        [0] قُرئ الملف، وليست فيه مباريات جديدة.
       *[other] قُرئ الملف، وأُضيفت { $added ->
            [one] مباراة واحدة
            [two] مباراتان
            [few] { $added } مباريات
           *[other] { $added } مباراة
        }.
    }
import-known = مباريات كانت هنا من قبل: { $known }.
import-damaged = مباريات تالفة لم تُستورد: { $damaged }.
import-damaged-progress = بيانات الألغاز واللعب الفردي في الملف تالفة، فلم تُستورد. المباريات المضافة: { $added }.
import-not-ours = ليس هذا ملفًا كاملًا من «تصدير الكل». لفتح سجل مباراة، يمكنك استخدام رقعة التحليل.
import-newer = هذا الملف من إصدار أحدث للتطبيق. يرجى إغلاق كل علامات تبويب التطبيق، وفتحه من جديد مع توفر الاتصال، ثم
    إعادة المحاولة.
import-too-large = يتجاوز هذا الملف { $most } ميغابايت، ولا يبلغ أي ملف تصدير هذا الحجم.

## Profiles and the leaderboard

profile-since = معنا منذ { $date }
profile-rated-games = { $games ->
        [zero] لا مباريات مصنّفة
        [one] مباراة مصنّفة واحدة
        [two] مباراتان مصنّفتان
        [few] { $games } مباريات مصنّفة
       *[other] { $games } مباراة مصنّفة
    }
profile-no-games = لم تنتهِ بعد أي مباراة عامة أو مصنّفة.
ranking-place = المركز
ranking-player = اللاعب
ranking-games = المباريات
ranking-rating = التصنيف
ranking-empty = لم تُلعب بعد أي مباراة مصنّفة.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = تنظيم بطولة
    .mine = بطولاتك
    .current = المفتوحة والجارية
    .over = المنتهية
competitions-none = { $list ->
        [over] لم تنتهِ أي بطولة بعد.
       *[other] لا بطولات للانضمام أو المشاهدة الآن. يمكن لكل من لديه حساب تنظيم بطولة.
    }
competition-format = { $format ->
       *[league] دوري
        [knockout] خروج المغلوب
        [ladder] سلّم التحدي
    }
competition-table-size = { $players } على كل طاولة
competition-card = { $status ->
        [open] { $shut ->
            [true] بدعوة
           *[false] الاشتراك مفتوح
        }
        [playing] جارية
       *[over] منتهية
    } · اللاعبون: { $players }
competition-part = { $part ->
        [invited] لديك دعوة
        [organising] من تنظيمك
       *[playing] بمشاركتك
    }
competition-more = عرض المزيد
shell-format = النظام
    .league = دوري
    .knockout = خروج المغلوب
    .ladder = سلّم التحدي
shell-organise = بطولة جديدة
    .name = الاسم
    .game = اللعبة
    .players = اللاعبون على كل طاولة
    .pace = تبدأ المباريات
    .meetings = يلتقي اللاعبون
    .group-size = المجموعات
    .reach = مدى التحدي
    .challenges = التحديات في وقت واحد
    .wait = الانتظار قبل لقاء جديد
    .invitation = بدعوة <small>لا ينضم إلا من تصله دعوة منك.</small>
    .play = سألعب أنا أيضًا
    .create = فتح باب الاشتراك
organise-account = يلزمك حساب لتنظيم بطولة.
organise-format = { $format ->
       *[league] يلعب الكل ضد الكل، ويفوز من يجمع أكثر النقاط.
        [knockout] يُرتَّب اللاعبون حسب التصنيف، ويتأهل الفائز في كل مواجهة.
        [ladder] بطولة لا تنتهي. ينضم اللاعبون في أسفل السلّم، ويصعدونه بالتحديات.
    }
organise-pace = { $pace ->
        [rounds] جولةً بعد جولة
       *[once] دفعة واحدة
    }
organise-meetings = { $meetings ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $meetings } مرات
       *[other] { $meetings } مرة
    }
organise-group = حتى { $size ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $size } لاعبين
        [many] { $size } لاعبًا
       *[other] { $size } لاعب
    } في كل منها
organise-reach = { $reach ->
        [one] درجة واحدة
        [two] درجتان
        [few] { $reach } درجات
       *[other] { $reach } درجة
    } إلى أعلى
organise-no-wait = بلا انتظار

## A competition's page. $sides is how many players meet in a game.

shell-competition = البطولة
    .group = المجموعة
    .bracket = شجرة المواجهات
    .standings = الترتيب
    .cross = جدول اللقاءات
    .games = كل المباريات
    .whose = مباريات مَن
    .terms = نظام اللعب
    .log = سجل الأحداث
shell-downloads =
    .standings = الترتيب (CSV)
    .results = النتائج (CSV)
    .records = السجلات
competition-about = { $kind } · من تنظيم { $name }
competition-open = { $shut ->
        [true] الاشتراك بدعوة.
       *[false] باب الاشتراك مفتوح.
    } { $players ->
        [0] لم ينضم أحد بعد.
       *[other] انضم { $players ->
            [one] لاعب واحد
            [two] لاعبان
            [few] { $players } لاعبين
            [many] { $players } لاعبًا
           *[other] { $players } لاعب
        }، وستعلن الجهة المنظِّمة البداية.
    }
competition-closed = { $started ->
        [true] أنهتها الجهة المنظِّمة، وهذا هو الترتيب عند إنهائها.
       *[false] أُلغيت قبل أن تبدأ.
    }
competition-climbing = عدد اللاعبين على السلّم: { $players }.
competition-won = { $groups ->
        [true] انتهت البطولة. المركز الأول في المجموعة العليا من نصيب { $names }.
       *[false] انتهت البطولة. المركز الأول من نصيب { $names }.
    }
competition-progress = المباريات المنتهية: { $done } من { $games }.
competition-round = تُلعب الآن الجولة { $round } من { $rounds }.
competition-your-move = { $games ->
        [one] دورك
        [two] دورك في مباراتين
        [few] دورك في { $games } مباريات
       *[other] دورك في { $games } مباراة
    }
competition-join = انضمام
competition-invitation-sent = أُرسلت الدعوة إلى { $name }.
competition-log-in = الدخول للانضمام
competition-withdraw = انسحاب
competition-leave = الانسحاب من هذه البطولة؟
    .text = { $format ->
        [ladder] يعني ذلك خسارة درجتك ومبارياتك الجارية. وإن انضممت من جديد فالبداية من الأسفل.
       *[other] يعني ذلك خسارة مبارياتك الجارية والقادمة كلها، ولن يمكنك الانضمام من جديد.
    }
    .no = البقاء
competition-start = بدء
    .question = بدء البطولة بمشاركة { $players ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }؟
    .text = { $format ->
        [ladder] تُوزَّع الدرجات حسب التصنيف. ويبقى بإمكان غيرهم الانضمام، في أسفل السلّم.
       *[other] يُغلق باب الاشتراك، وتبدأ ساعات المباريات الأولى فورًا.
    }
    .no = ليس الآن
competition-close = { $started ->
        [true] إنهاؤها الآن
       *[false] إلغاؤها
    }
    .question = إنهاء هذه البطولة؟
    .text = { $started ->
        [true] ستُبطَل كل المباريات التي لم تنتهِ. لا يمكن التراجع عن ذلك.
       *[false] لن يلعب فيها أحد. لا يمكن التراجع عن ذلك.
    }
    .yes = إنهاؤها
    .no = إبقاؤها
competition-challenge = تحدّي { $name }؟
    .text = تبدأ المباراة فورًا، والنقلة الأولى لك. ولا يمكن إلغاؤها.
competition-group = المجموعة { $group }
competition-everyone = الجميع
standings-heading = { $started ->
        [true] الترتيب
       *[false] اللاعبون
    }
standings-wins = فوز
standings-draws = تعادل
standings-points = نقاط
standings-tiebreak = ترجيح
standings-withdrawn = انسحاب
standings-challenge = تحدٍّ
standings-empty = لا لاعبين بعد.
standings-invited = دعوات لم تُلبَّ بعد: { $names }.
standings-help = { $format ->
        [knockout] تُحدَّد المراكز بحسب ما بلغه كل لاعب. ومن خرجوا في الجولة نفسها يتقاسمون المركز.
        [ladder] تُحدَّد المراكز بالتحديات وحدها. للفوز نقطة وللتعادل نصف نقطة، لكن النقاط لا تغيّر مركز أحد.
       *[league] { $sides ->
            [2] للفوز نقطة وللتعادل نصف نقطة.
           *[other] للمركز الأول نقطة ولا شيء للأخير، وما بينهما بفروق متساوية. ويتقاسم المتعادلون نقاطهم.
        } عند تساوي النقاط يتقدم الأعلى في الترجيح، وهو مجموع ما أخذته من نقاط من كل خصم مضروبًا في نقاط ذلك الخصم، فيكون
            للفوز على الأقوياء وزن أكبر. وإن استمر التساوي تقاسم اللاعبون المركز. ويأتي المنسحبون في الآخر.
    }
    .seeds = في البداية يُرتَّب اللاعبون حسب التصنيف.
cross-row = { $number }. { $name }
cross-share = {"\u2066"}{ $points }/{ $games }{"\u2069"}
cross-help = { $sides ->
        [2] في كل صف نتائج لاعب ضد الآخرين، وكل نتيجة تقود إلى مباراتها. العلامة «●» لمباراة جارية، و«·» لقادمة، و«×»
            لمُبطَلة.
       *[other] في كل صف نقاط لاعب في مبارياته مع كل من الآخرين، من أصل عدد تلك المباريات.
    }
bracket-round = { $ties ->
        [1] النهائي
        [2] نصف النهائي
        [4] ربع النهائي
       *[other] الجولة { $round }
    }
bracket-bye = تأهل مباشر
bracket-unknown = لم يتحدد بعد
bracket-through = فوز بالمواجهة
bracket-help = قبل كل اسم ترتيبه الأولي، وبعده نتائجه. كل نتيجة تقود إلى مباراتها، والعلامة «●» لمباراة جارية.
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] قادمة
        [playing] جارية
        [forfeited] بالغياب أو الانسحاب
        [decided] حسمتها الجهة المنظِّمة
        [void] مُبطَلة
       *[played] لُعبت
    }
fixture-title = { $pairing }: { $detail }
fixture-in-round = الجولة { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] يلتقي كل لاعبَين مرة واحدة، وتتوزع النقلة الأولى على الجميع بالتساوي تقريبًا.
            [2] يلتقي كل لاعبَين مرتين، مرة من كل جهة.
            [few] يلتقي كل لاعبَين { $meetings } مرات، ويتناوبان البدء.
           *[other] يلتقي كل لاعبَين { $meetings } مرة، ويتناوبان البدء.
        }
       *[other] يُوزَّع اللاعبون بحيث تتقارب مرات لقائهم، وتتساوى مرات جلوسهم في كل مقعد.
    }
    .pace = { $rounds ->
        [true] تبدأ الجولة حين تنتهي آخر مباراة للمجموعة في الجولة السابقة.
       *[false] تبدأ كل المباريات مع انطلاق البطولة.
    }
    .groups = إذا زاد عدد اللاعبين على { $size } قُسّموا إلى مجموعات حسب التصنيف، والأقوى في الأولى.
    .withdrawal = من ينسحب تبقى نتائجه، ويخسر بقية مبارياته كلها.
terms-knockout = التأهل المباشر للأعلى في الترتيب الأولي. المواجهة مباراتان، واحدة من كل جهة. عند التعادل تُلعب مباراتان
    أخريان، فإن استمر التعادل تأهل الأعلى في الترتيب الأولي. ومن ينسحب يخسر المواجهة.
terms-ladder = { $reach ->
        [one] يمكنك تحدّي من يعلوك مباشرة.
       *[other] يمكنك تحدّي من يعلوك بما لا يزيد على { $reach ->
            [one] درجة واحدة
            [two] درجتين
            [few] { $reach } درجات
           *[other] { $reach } درجة
        }.
    } إن فزت أخذت درجته، ونزل هو ومن بينكما درجة واحدة.
    .limit = { $live ->
        [true] يجب أن يكون الطرفان في الموقع، وغير منشغلَين بمباراة أخرى في السلّم.
       *[false] { $challenges ->
            [one] يُسمح في الوقت نفسه بتحدٍّ واحد منك، وآخر ممن هم دونك.
            [two] يُسمح في الوقت نفسه بتحديين منك، وآخرَين ممن هم دونك.
            [few] يُسمح في الوقت نفسه بـ{ $challenges } تحديات منك، ومثلها ممن هم دونك.
           *[other] يُسمح في الوقت نفسه بـ{ $challenges } تحديًا منك، ومثلها ممن هم دونك.
        }
    }
    .wait = مدة الانتظار بعد المباراة قبل أن يلتقي طرفاها من جديد: { $wait }.
terms-rules = القواعد: { $rules }.
terms-no-show = لا يمكن إلغاء المباريات. من يفوته موعد نقلته الأولى يخسر بالغياب، ويحتفظ بتصنيفه.
terms-stay = يرجى إبقاء الموقع مفتوحًا، وسننقلك إلى كل مباراة عند بدئها.
log-other = { $kind ->
        [started] أطلقت الجهة المنظِّمة البطولة.
        [joined] انضمام { $name }.
        [closed] أُنهيت البطولة مبكرًا.
       *[finished] انتهت المباراة الأخيرة.
    }
log-withdrew = { $cause ->
        [removed] استبعدت الجهة المنظِّمة { $name }.
        [banned] أُوقف حساب { $name }، فاستُبعد من البطولة.
        [deleted] حُذف حساب أحد اللاعبين، فعُدّ منسحبًا.
       *[left] انسحاب { $name }.
    }
log-voided = أبطلت الجهة المنظِّمة مباراة { $game }.
log-decided = { $names ->
        [0] حسمت الجهة المنظِّمة مباراة { $game } بالتعادل.
       *[other] حسمت الجهة المنظِّمة مباراة { $game } لصالح { $names }.
    }
log-time = { $all ->
        [true] منحت الجهة المنظِّمة كل لاعب وقتًا إضافيًا ({ $time }) في مباراة { $game }.
       *[false] منحت الجهة المنظِّمة { $name } وقتًا إضافيًا ({ $time }) في مباراة { $game }.
    }
    .everywhere = { $all ->
        [true] منحت الجهة المنظِّمة كل لاعب وقتًا إضافيًا ({ $time }) في كل مباراة جارية.
       *[false] منحت الجهة المنظِّمة { $name } وقتًا إضافيًا ({ $time }) في كل مباراة جارية.
    }

## A competition's organiser

shell-organiser = التنظيم
    .about = يرى الجميع في هذه الصفحة قراراتك بشأن المباريات واللاعبين.
    .link = رابط هذه الصفحة
    .copy = نسخ الرابط
    .invite = دعوة
ruling-open = تحكيم
ruling-title = قرار بشأن { $pairing }
ruling-cancel = إلغاء
ruling-effect = { $playing ->
        [true] تتوقف المباراة فورًا، ولا تدخل في التصنيف.
       *[false] لا تتغير إلا نقاط البطولة. ويبقى سجل المباراة والتصنيفات دون تغيير.
    }
ruling-tie = تستمر بقية مباريات المواجهة، وتبقى محتسبة.
ruling-choose = اختيار…
ruling-time = إضافة وقت
    .whom = لمن
    .all = كل اللاعبين
    .amount = المدة
    .text = { $everywhere ->
        [true] يُضاف في كل مباراة جارية.
       *[false] يُضاف في هذه المباراة فقط.
    }
ruling-decide = حسم
    .result = النتيجة
    .wins = فوز { $name }
    .draw = تعادل
ruling-void = إبطال
    .text = لن تُحتسب المباراة لأحد.
ruling-withdraw = استبعاد لاعب
    .invited = { $name } (دعوة معلّقة)
    .yes = استبعاد
    .text = { $started ->
        [true] تبقى نتائج اللاعب، ويخسر بقية مبارياته بالانسحاب، ويحتفظ بتصنيفه.
       *[false] لن يعود اللاعب إلى البطولة إلا بدعوة منك.
    }

## A table that waits for players

invite-friend = دعوة صديق
    .text = يكفي إرسال هذا الرابط. تبدأ المباراة حين تكتمل المقاعد.
invite-waiting = في انتظار { $names }
    .text = تظهر الدعوة في «مبارياتي»، أو عبر هذا الرابط. تبدأ المباراة حين تكتمل المقاعد.
invite-link = رابط هذه المباراة
invite-copy = نسخ
invite-qr = رمز QR للرابط
invite-loopback = لا يُفتح هذا الرابط إلا على هذا الجهاز. لينضم آخرون من شبكتك، يرجى إيقاف هالما وتشغيلها بالأمر
    { $command }، ثم إعادة تحميل هذه الصفحة. وستبقى المباراة كما هي.
invite-level = { $colour ->
        [red] مستوى المقعد الأحمر
        [green] مستوى المقعد الأخضر
        [yellow] مستوى المقعد الأصفر
        [blue] مستوى المقعد الأزرق
        [purple] مستوى المقعد البنفسجي
       *[white] مستوى المقعد الأبيض
    }
invite-add-computer = إضافة حاسوب
invite-cancel = إلغاء المباراة
invite-leave = مغادرة الطاولة
invite-challenge = { $names ->
        [0] وصلك تحدٍّ
       *[other] وصلك تحدٍّ من { $names }
    }
invite-play-with = { $names ->
        [0] هناك مقعد لك
       *[other] اللعب مع { $names }
    }
invite-tutorial = أول زيارة لك؟ يمكنك <a>البدء بالتدريب</a>.
invite-name = اسمك <small>إن شئت</small>
invite-join = الانضمام إلى المباراة
invite-log-in = الدخول للانضمام
invite-seats-kept = المقاعد الشاغرة محجوزة لآخرين.

## The players beside the board

player-you = أنت
player-connected = على اتصال
player-away = بلا اتصال
player-progress = تقدُّم { $name }
player-in-goal = { $arrived } من { $pieces } في الهدف
player-at-home = { $pieces } في البيت، والمتبقي { $left ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $left } نقلات
       *[other] { $left } نقلة
    }
player-out = { $why ->
       *[resigned] استسلام
        [timeout] نفاد الوقت
        [away] غياب طويل
        [no-show] عدم حضور
        [withdrawn] انسحاب
        [deadline] تأخر في إخلاء البيت
        [team-late] تأخر الفريق في الإخلاء
        [partner] خروج مع الفريق
        [parked] إخراج لسدّ الهدف
    }
move-stayed-away = غياب طويل
chat-mute = كتم
chat-unmute = إلغاء الكتم

## The prompt beside the board

coin-question = من يبدأ؟
coin-decides = القرعة تقرر.
coin-result = { $you ->
        [true] البداية لك
       *[false] البداية من نصيب { $name }
    }
coin-told = { $you ->
        [true] أُجريت القرعة، والبداية لك.
       *[false] أُجريت القرعة، والبداية من نصيب { $name }.
    }
hint-looking = جارٍ البحث عن نقلة جيدة…
hint-piece = تلميح: تحريك الحجر الذي في { $cell }. التلميح التالي يكشف مساره.
hint-path = تلميح: { $move }.
prompt-pick = { $colour ->
        [red] عليك اختيار حجر أحمر.
        [green] عليك اختيار حجر أخضر.
        [yellow] عليك اختيار حجر أصفر.
        [blue] عليك اختيار حجر أزرق.
        [purple] عليك اختيار حجر بنفسجي.
       *[white] عليك اختيار حجر أبيض.
    }
prompt-go = يمكنك الانتقال مباشرة إلى أي خانة معلَّمة، أو قفزةً قفزة.
prompt-magnified = لمسة أخرى على الحجر تعيد الرقعة كاملة.
prompt-pass = لا توجد نقلة ممكنة
    .detail = { $colour ->
        [red] لا يمكن تحريك أي حجر أحمر، لذا يُمرَّر الدور.
        [green] لا يمكن تحريك أي حجر أخضر، لذا يُمرَّر الدور.
        [yellow] لا يمكن تحريك أي حجر أصفر، لذا يُمرَّر الدور.
        [blue] لا يمكن تحريك أي حجر أزرق، لذا يُمرَّر الدور.
        [purple] لا يمكن تحريك أي حجر بنفسجي، لذا يُمرَّر الدور.
       *[white] لا يمكن تحريك أي حجر أبيض، لذا يُمرَّر الدور.
    }
prompt-clear-home = { $left ->
        [one] عليك إخلاء بيتك بهذه النقلة، وإلا خسرت.
        [two] عليك إخلاء بيتك خلال نقلتين، وإلا خسرت.
        [few] عليك إخلاء بيتك خلال { $left } نقلات، وإلا خسرت.
       *[other] عليك إخلاء بيتك خلال { $left } نقلة، وإلا خسرت.
    } بقي فيه { $pieces ->
        [one] حجر واحد
        [two] حجران
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    }.
prompt-confirm = اعتماد النقلة؟
    .yes = تأكيد
    .no = إلغاء
prompt-sending = جارٍ إرسال نقلتك…
prompt-kept = نقلتك محفوظة
    .detail = ستُرسل عند عودة الاتصال.
prompt-computer = جارٍ التفكير…
    .detail = { $role ->
       *[playing] دور { $name }.
        [out] دور { $name }. لقد خرجت، والباقون يواصلون اللعب.
        [finished] دور { $name }. لقد أنهيت السباق، والباقون يواصلون اللعب.
        [watching] دور { $name }. أنت في وضع المشاهدة.
    }
prompt-person = { $role ->
       *[playing] الجولة { $round }.
        [out] الجولة { $round }. لقد خرجت، والباقون يواصلون اللعب.
        [finished] الجولة { $round }. لقد أنهيت السباق، والباقون يواصلون اللعب.
        [watching] الجولة { $round }. أنت في وضع المشاهدة.
    }
prompt-looking-back = استعراض ما سبق
    .detail = { $shown ->
        [0] عند البداية.
       *[other] بعد النقلة { $shown } من { $moves }.
    }
    .return = العودة إلى المباراة
prompt-out = لقد خرجت من المباراة
prompt-watching = أنت في وضع المشاهدة
prompt-computers-play-on = تواصل الحواسيب اللعب.
prompt-stop = إيقاف المباراة
prompt-start-again = البدء من جديد
prompt-review = مراجعة
prompt-new-game = مباراة جديدة
prompt-competition = إلى البطولة
prompt-next-game = المباراة التالية
rematch-offer = إعادة المباراة
rematch-offer-again = تكرار العرض
rematch-accept = قبول الإعادة
rematch-go = إلى مباراة الإعادة
rematch-offered = عرض من { $names } لإعادة المباراة.
rematch-declined = { $you ->
        [true] لقد رفضت إعادة المباراة.
       *[false] قوبل عرض الإعادة بالرفض من { $name }.
    }
rematch-off = أُلغيت مباراة الإعادة.
rematch-impossible = لا يمكن إعادة المباراة، فقد حُذف حساب أحد اللاعبين.

## What players can do besides moving

action-hint = تلميح
action-undo = تراجع
action-take-back = طلب تراجع
action-offer-draw = عرض تعادل
action-draw = تعادل
action-abort = إلغاء
action-resign = استسلام
action-turn = تدوير
action-record = السجل
draw-offered = { $others ->
        [0] عرض تعادل من { $name }.
       *[other] عرض تعادل من { $name }، بموافقة { $others }.
    }
draw-waiting = عرض التعادل قائم.
draw-off = سقط عرض التعادل.
draw-question = الموافقة على التعادل؟
    .here = إذا وافق كل من أمام هذه الشاشة انتهت المباراة.
    .yes = موافقة
takeback-asked = طلب من { $name } للتراجع عن { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }.
takeback-waiting = هناك طلب للتراجع عن { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }.
takeback-off = سقط طلب التراجع.
takeback-question = الموافقة على التراجع؟
    .yes = موافقة
resign-question = { $you ->
        [true] الاستسلام في هذه المباراة؟
       *[false] الاستسلام نيابةً عن { $name }؟
    }
    .partners = { $partners ->
        [0] { $follows }
       *[other] يعني ذلك خروج { $partners } أيضًا، بحكم الشراكة. { $follows }
    }
    .text = { $others ->
        [0] بذلك تنتهي المباراة.
        [1] بذلك تنتهي المباراة.
       *[other] سيواصل الباقون اللعب.
    }
call-off-question = { $how ->
        [cancel] إلغاء هذه المباراة؟
       *[abort] إلغاء هذه المباراة؟
        [stop] إيقاف هذه المباراة؟
    }
    .text = { $how ->
        [cancel] لن يتمكن أحد من الانضمام إليها.
       *[abort] ستنتهي الآن، ولن تُحتسب لأحد.
        [stop] لن تكملها الحواسيب إلى نهايتها.
    }
    .yes = { $how ->
        [cancel] إلغاء المباراة
       *[abort] إلغاء المباراة
        [stop] إيقاف المباراة
    }
    .no = { $how ->
        [cancel] متابعة الانتظار
       *[abort] متابعة اللعب
        [stop] متابعة المشاهدة
    }
claim-notice = طال غياب { $name }.
claim-button = المطالبة بالفوز
claim-question = المطالبة بالفوز؟
    .text = يعني ذلك خروج { $name } من المباراة بلا عودة.
    .yes = المطالبة بالفوز
    .no = متابعة الانتظار
connection-lost = { $clock ->
       *[none] انقطع الاتصال. جارٍ إعادة الاتصال…
        [running] أنت بلا اتصال، والساعة ما زالت تعمل. جارٍ إعادة الاتصال…
        [unknown] انقطع الاتصال. جارٍ إعادة الاتصال… الساعة متوقفة إن كان العطل في الخادم، لكنها تعمل إن كان في اتصالك
            وحده.
    }

## Told as it happens, mostly by screen readers

told-move = نقلة { $name }: { $move }.
told-pass = لا نقلة لدى { $name }، فيُمرَّر الدور.
told-turn = { $you ->
        [true] دورك.
       *[false] دور { $name }.
    }
told-clear-home = أمامك { $left ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $left } نقلات
       *[other] { $left } نقلة
    } لإخلاء بيتك.
told-taken-back = تم التراجع عن { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }.
told-out = { $why ->
       *[resigned] خروج { $name } بالاستسلام.
        [timeout] خروج { $name } لنفاد الوقت.
        [away] خروج { $name } لطول الغياب.
        [no-show] خروج { $name } لعدم لعب النقلة الأولى.
        [withdrawn] خروج { $name } للانسحاب من البطولة.
        [deadline] خروج { $name } للتأخر في إخلاء البيت.
        [team-late] خروج { $name } لتأخر الفريق في إخلاء البيت.
        [partner] خروج { $name } مع الفريق.
        [parked] خروج { $name } بسبب سدّ هدف.
    }

## The form for a new game

setup-seat = اللاعب { $number }
    .colour = لون اللاعب { $number }
    .kind = نوع اللاعب { $number }
    .level = مستوى اللاعب { $number }
    .name = اسم اللاعب { $number }
setup-kind = { $kind ->
       *[me] شخص هنا
        [computer] الحاسوب
        [open] صديق برابط
        [invite] لاعب بالاسم
    }
setup-link-follows = سنعطيك رابطًا لإرساله.
setup-their-account = اسم الحساب
setup-your-name = اسمك
setup-colours-moved = لكل لون مثلثه، ولا بد لكل لاعب من هدف يقابله، لذا { $changes }.
setup-colours-swapped = كان ذلك اللون محجوزًا، لذا { $changes }.
setup-now-colour = { $colour ->
        [red] صار لون اللاعب { $number } أحمر
        [green] صار لون اللاعب { $number } أخضر
        [yellow] صار لون اللاعب { $number } أصفر
        [blue] صار لون اللاعب { $number } أزرق
        [purple] صار لون اللاعب { $number } بنفسجيًا
       *[white] صار لون اللاعب { $number } أبيض
    }
setup-deadline = قاعدة النقلة { $rounds }
    .help = يجب أن يخلو بيتك بعد { $rounds ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $rounds } نقلات
       *[other] { $rounds } نقلة
    }، وإلا خسرت. تمنع هذه القاعدة تعطيل المباراة بسدّ البيت.
    .turned-on = { $rated ->
        [true] فُعّلت قاعدة النقلة { $rounds }، كما في كل مباراة مصنّفة.
       *[false] فُعّلت قاعدة النقلة { $rounds } لمباريات الصالة، كي لا يعطّل غريب المباراة.
    }
setup-start = بدء المباراة
setup-create = إنشاء المباراة
level-name = { $level ->
       *[1] 1 · مبتدئ
        [2] 2 · سهل
        [3] 3 · هاوٍ
        [4] 4 · متوسط
        [5] 5 · متمرس
        [6] 6 · قوي
        [7] 7 · خبير
        [8] 8 · أستاذ
    }

## The menus of options. $value is as in a rules string.

option-size = الرقعة
    .help = كلما كبرت الرقعة زادت الأحجار وطالت المباراة. ويلعب الأربعة على أكبرها.
    .value = { $value } × { $value }
option-seating = الجلوس
    .help = مكان اللاعب الثاني من الأربعة.
    .value = { $value ->
       *[near] بجانب الأول
        [far] أبعد بمثلث واحد
    }
option-pieces = الأحجار
    .help = مع خمسة عشر حجرًا يُضاف صف خامس إلى كل مثلث.
    .value = { $value } لكل لاعب
option-jumps = القفزات
    .help = تمر القفزة الطويلة فوق حجر بعيد واحد، وتهبط خلفه على المسافة نفسها، إن كان الطريق خاليًا.
    .value = { $value ->
       *[short] قصيرة
        [long] قصيرة وطويلة
    }
option-lock = الحجر في هدفه
    .help = هل يجوز للحجر الذي وصل أن يخرج من جديد، ولو في وسط سلسلة.
    .value = { $value ->
       *[on] يبقى فيه
        [off] يجوز خروجه
    }
option-corners = المثلثات الأخرى
    .help = ما يجوز للحجر في المثلثات التي ليست بيته ولا هدفه.
    .value = { $value ->
       *[unused] التوقف في غير المستخدمة فقط
        [open] التوقف في أي منها
        [pass] المرور قفزًا فقط
        [closed] الدخول ممنوع
    }
option-goal = للفوز، يضم هدفك
    .help = مع «أي أحجار» يُحسب لك الحجر الذي يسدّ هدفك: يكفي أن يمتلئ الهدف وفيه حجر واحد لك.
    .value = { $value ->
       *[all] كل أحجارك
        [filled] أي أحجار
    }
option-deadline = نقلات إخلاء البيت
    .help = يجب أن يخلو البيت بعد هذا العدد من النقلات.
    .value = { $value ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $value } نقلات
       *[other] { $value } نقلة
    }
option-limit = التعادل بعد
    .help = ينهي المباراة التي لا تتقدم.
    .value = { $value ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $value } جولات
       *[other] { $value } جولة
    }
option-teams = الفرق
    .help = يفوز الفريق حين ينهي كل لاعبيه السباق.
    .value = { $value ->
        [off] بلا فرق
        [2] فريقان
       *[other] { $value } فرق
    }
option-places = بعد وصول الأول
    .help = يمكن للباقين مواصلة السباق على المركز الثاني وما بعده.
    .value = { $value ->
       *[off] تنتهي المباراة
        [on] يستمر اللعب على المراكز
    }
option-reply = الرد الأخير
    .help = إذا وصل أولًا من بدأ اللعب، فللآخر نقلة أخيرة، ويتعادل إن وصل بها.
    .value = { $value ->
       *[off] لا يوجد
        [on] نقلة أخيرة
    }

## Solitaire

crossing-improved = رقم قياسي جديد!
crossing-assisted = بتلميح أو تراجع، فلا يُحتسب رقمًا قياسيًا
crossing-moves = { $moves ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
crossing-best = رقمك القياسي { $moves }
crossing-best-known = أفضل رقم معروف { $moves }
crossing-board = { $shape ->
        [star] { $pieces ->
            [one] حجر واحد
            [two] حجران
            [few] { $pieces } أحجار
            [many] { $pieces } حجرًا
           *[other] { $pieces } حجر
        }
       *[square] { $size } × { $size }
    }
crossing-card = { $game }، { $board }
    .best = رقمك القياسي
    .best-known = أفضل رقم معروف
    .play = لعب
    .replay = عرض أفضل عبور لك

## Named games

named-game = { $name ->
       *[classic] التقليدية
        [sternhalma] شتيرنهالما الألمانية
        [partners] شركاء
        [two-colours] لونان لكل لاعب
        [three-colours] ثلاثة ألوان لكل لاعب
        [long-jumps] قفزات طويلة
    }
    .help = { $name ->
        [classic] يفوز أول من يعبر بأحجاره كلها.
        [sternhalma] ثلاثة لاعبين، لكل منهم 15 حجرًا. بعد وصول الأول يواصل الآخران السباق.
        [partners] فريقان. يفوز الفريق حين ينهي كل لاعبيه السباق.
        [two-colours] لشخصين. للفوز عليك العبور بلونيك كليهما.
        [three-colours] لشخصين. للفوز عليك العبور بألوانك الثلاثة.
        [long-jumps] يجوز للحجر أيضًا القفز فوق حجر بعيد، والهبوط خلفه على المسافة نفسها.
       *[other] قواعدك الخاصة، كما هي محددة في «خيارات أخرى».
    }
about-named = { $name ->
        [sternhalma] شتيرنهالما
        [partners] شركاء
        [long-jumps] قفزات طويلة
       *[other] قواعد خاصة
    }
about-colours-each = { $colours ->
        [two] لونان لكل لاعب
       *[other] { $colours } ألوان لكل لاعب
    }
about-head-start = بأسبقية

## The computer, and head starts

computer-match-me = { $strength ->
        [0] يجاريني
       *[other] يجاريني: { $strength }
    }
    .help = { $strength ->
        [0] يحدد خيار «يجاريني» قوتك، من 1 إلى 80.
       *[other] قوة «يجاريني» الآن { $strength } من 80.
    } ترتفع القوة بعد فوزك، وتنخفض بعد خسارتك.
computer-levels = المستويات
computer-strengths = قوة محددة
computer-strength = القوة { $strength }
match-next = { $same ->
        [true] تبقى قوة «يجاريني» { $next }.
       *[false] كانت قوة «يجاريني» { $was }، وستكون في المباراة التالية { $next }.
    }
setup-head-start = { $given ->
        [true] الأسبقية: ممنوحة، فالمباراة غير مصنّفة
       *[false] الأسبقية
    }
    .label = أسبقية { $whose }
    .moves = { $moves ->
        [0] بلا أسبقية
       *[other] { $moves ->
            [one] نقلة واحدة
            [two] نقلتان
            [few] { $moves } نقلات
           *[other] { $moves } نقلة
        }
    }
    .unrated = المباراة بأسبقية لا تدخل في التصنيف، لذا عُطّل خيار «مصنّفة».
player-head-start = أسبقية { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }

## Teams

team-name = الفريق { $team }
setup-more-colours = و
player-team = الفريق { $team }، مع { $partners }
side-computers = فريق الحاسوب ({ $colours })
card-against = { $one } ضد { $other }
cause-team-arrived = { $shape ->
        [star] وصل كل لون من ألوان الفريق إلى مثلثه المقابل.
       *[square] وصل كل لون من ألوان الفريق إلى معسكره المقابل.
    }
cause-team-late = { $you ->
        [true] بقي لك حجر في البيت بعد النقلة { $deadline }.
       *[false] خروج { $names }: يجب أن تخلو بيوت كل فريق من أحجاره بعد النقلة { $deadline }.
    }
cause-partners-out = { $you ->
        [true] لقد خرجت مع فريقك.
       *[false] خروج { $names } مع الفريق.
    }
cause-colours-out = تخرج ألوان اللاعب كلها معًا.

## Finishing, and places

place-short = { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
       *[other] { $place }
    }
place-long = { $place ->
        [1] المركز الأول
        [2] المركز الثاني
        [3] المركز الثالث
        [4] المركز الرابع
        [5] المركز الخامس
        [6] المركز السادس
       *[other] المركز { $place }
    }
place-yours = { $shared ->
        [true] { $place ->
            [1] تقاسمت المركز الأول
            [2] تقاسمت المركز الثاني
            [3] تقاسمت المركز الثالث
            [4] تقاسمت المركز الرابع
            [5] تقاسمت المركز الخامس
            [6] تقاسمت المركز السادس
           *[other] تقاسمت المركز { $place }
        }
       *[false] { $place ->
            [1] أحرزت المركز الأول
            [2] أحرزت المركز الثاني
            [3] أحرزت المركز الثالث
            [4] أحرزت المركز الرابع
            [5] أحرزت المركز الخامس
            [6] أحرزت المركز السادس
           *[other] أحرزت المركز { $place }
        }
    }
player-finished = اكتمل الوصول
finish-told = { $you ->
        [true] لقد أنهيت السباق
       *[false] اكتمل وصول { $name }
    }{ $place ->
        [0] !
        [1] {" "}في المركز الأول!
        [2] {" "}في المركز الثاني!
        [3] {" "}في المركز الثالث!
        [4] {" "}في المركز الرابع!
       *[5] {" "}في المركز الخامس!
    }
prompt-finished = لقد أنهيت السباق!
    .detail = { $partnered ->
        [true] تكمل الحواسيب المباراة، ومن بينها شريكك. لا داعي للانتظار.
       *[false] تكمل الحواسيب المباراة. لا داعي للانتظار.
    }
cause-arrived-first = { $you ->
        [true] أنهيت السباق قبل الجميع.
       *[false] اكتمل وصول { $name } قبل الجميع.
    }
cause-both-arrived = وصل اللاعبان بالعدد نفسه من النقلات.
reply-last-move = { $you ->
        [true] اكتمل وصول { $first }، لكن البداية لم تكن لك، فلك نقلة أخيرة. إن وصلت بها فالنتيجة تعادل.
       *[false] اكتمل وصول { $first }، لكن البداية لم تكن من نصيب { $name }، فبقيت نقلة أخيرة. والوصول بها يعني التعادل.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $cells ->
            [one] حجرك في { $cells } مهدد بالحصار.
            [two] حجراك في { $cells } مهددان بالحصار.
           *[other] أحجارك في { $cells } مهددة بالحصار.
        }
       *[false] { $cells ->
            [one] حجر { $name } في { $cells } مهدد بالحصار.
            [two] حجرا { $name } في { $cells } مهددان بالحصار.
           *[other] أحجار { $name } في { $cells } مهددة بالحصار.
        }
    } يجب أن يخلو البيت بعد النقلة { $deadline }.
shut-out-warning = { $you ->
        [true] وقوف { $parker } في { $cells } يمنعك من ملء هدفك.
       *[false] وقوف { $parker } في { $cells } يمنع ملء هدف { $name }.
    }
shut-out-by-you = وقوفك في { $cells } يمنع ملء هدف { $name }. { $rival ->
        [true] عليك الابتعاد، وإلا جاز إخراجك من المباراة.
       *[false] عليك الابتعاد ليكتمل الوصول.
    }
unblock-button = { $ends ->
        [true] إنهاء المباراة
       *[false] إخراج { $name }
    }
unblock-question = { $ends ->
        [true] إنهاء المباراة؟
       *[false] إخراج { $name }؟
    }
    .text = { $ends ->
        [true] سيتم إخراج { $name } بسبب سدّ الهدف، وبذلك تنتهي المباراة.
       *[false] سيتم إخراج { $name } بسبب سدّ الهدف، ويواصل الباقون اللعب.
    }
cause-parked = { $you ->
        [true] تم إخراجك بسبب سدّ هدف.
       *[false] تم إخراج { $names } بسبب سدّ هدف.
    }
move-put-out = إخراج

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = الخطوة
    .task = { $shape ->
        [star] لونك الأحمر، وهدفك المثلث العلوي. لنختر الحجر الذي عند السهم، ثم الخانة الفارغة بجانبه.
       *[square] لونك الأحمر، وهدفك المعسكر العلوي الأيسر. لنختر الحجر الذي عند السهم، ثم الخانة الفارغة بجانبه.
    }
    .praise = { $shape ->
        [star] هذه خطوة: خانة واحدة، في أي من الاتجاهات الستة.
       *[square] هذه خطوة: خانة واحدة، في أي من الاتجاهات الثمانية.
    }
    .miss = تلك قفزة، وهي درسنا التالي. لنحرّك أولًا حجرًا خانة واحدة فقط.
lesson-jump = القفزة
    .task = يقفز الحجر فوق جاره، أيًا كان لونه، إلى الخانة الفارغة خلفه مباشرة. لنقفز فوق الأزرق.
    .praise = ضِعف مسافة الخطوة. ويبقى الحجر الأزرق مكانه، فلا يُؤكل أي حجر أبدًا.
    .miss = هذا جائز، لكن المطلوب هنا القفز فوق الحجر الأزرق.
lesson-chain = السلسلة
    .task = تتصل القفزات في نقلة واحدة، وقد تغيّر اتجاهها. لنختر الحجر الذي عند السهم، ثم نهاية السهم.
    .praise = ثلاث قفزات في نقلة واحدة. القفزات وحدها تتصل، فلا تجتمع خطوة وقفزة أبدًا.
    .miss = هذا جائز، لكن السلسلة تمتد أبعد. لنتبع السهم إلى نهايته.
lesson-stop = التوقف مبكرًا
    .task = مواصلة القفز ليست واجبة. لنقفز هذه القفزة ثم نختر «التوقف هنا»، لأن التالية تعيدنا إلى الخلف.
    .praise = يجوز أن تنتهي السلسلة بعد أي قفزة من قفزاتها.
    .miss = المطلوب القفزة التي عند السهم وحدها، ثم التوقف.
lesson-build = بناء سلّم
    .task = الأحجار المصطفّة وبينها فراغات تصنع سلّمًا. وهذه الخطوة الصغيرة تضع إحدى درجاته.
    .praise = صار أمام حجر في الخلف طريق طويل للصعود.
    .miss = هذا جائز، لكنه لا يصنع سلّمًا. لنلعب الخطوة التي عند السهم.
lesson-climb = صعود السلّم
    .task = لنصعد بالحجر الخلفي إلى أعلى السلّم.
    .praise = يبقى السلّم لحجرك التالي. لكن حذارِ، فقد يستخدمه خصمك أيضًا.
    .miss = السلّم أعلى من ذلك. لنتبع السهم إلى نهايته.
lesson-triangles = مثلثات الآخرين
    .task = يمكنك المرور قفزًا ببيت لاعب آخر أو هدفه، لكن دون التوقف فيه. لندخل ثم نخرج.
    .praise = المرور جائز. أما المثلثات التي لا يستخدمها أحد فمتاحة للجميع.
    .miss = هذا جائز، لكن لنجرّب الطريق المارّ بهدف الأصفر.
lesson-lock = دخول بلا خروج
    .task = الحجر الذي يصل إلى مثلث الهدف يبقى فيه. لنحرّك هذا الحجر إلى العمق ليفسح المجال.
    .praise = له أن يتحرك في الداخل، لكنه لا يخرج أبدًا، ولو في وسط سلسلة.
    .miss = هذا جائز، لكن المطلوب هنا تحريك الحجر الذي عند السهم إلى عمق المثلث.
lesson-deadline = المهلة
    .task = { $shape ->
        [star] يجب أن يخلو مثلثك بعد نقلتك رقم { $deadline }، وإلا خسرت. وهذه هي النقلة { $deadline }، فلنُخرج آخر حجر.
       *[square] يجب أن يخلو معسكرك بعد نقلتك رقم { $deadline }، وإلا خسرت. وهذه هي النقلة { $deadline }، فلنُخرج آخر
            حجر.
    }
    .praise = { $shape ->
        [star] في اللحظة الأخيرة. تمنع هذه القاعدة سدّ المثلث إلى الأبد.
       *[square] في اللحظة الأخيرة. تمنع هذه القاعدة سدّ المعسكر إلى الأبد.
    }
    .miss = هكذا يبقى حجر في البيت، وهذا يعني خسارة المباراة.
lesson-stay-out = البقاء خارج البيت
    .task = بعد المهلة، كل نقلة تنتهي في البيت خسارة فورية. فلنقفز بعيدًا عنه.
    .praise = أحسنت. في المباراة نسألك أولًا قبل أي نقلة تؤدي إلى خسارة كهذه.
    .miss = هذه عودة إلى البيت بعد المهلة، وتعني خسارة المباراة.
lesson-passing = تمرير الدور
    .task = لا يمكنك تمرير دورك ما دام أحد أحجارك قادرًا على الحركة، ولو كانت كل النقلات سيئة. لنلعب إحداها.
    .praise = لا يُمرَّر دورك إلا إذا لم تكن لديك أي نقلة، ويحدث ذلك تلقائيًا.
lesson-draws = التعادل
    .task = بعد المهلة، يقع التعادل إذا ظهرت الوضعية نفسها للمرة الثالثة. فلنواصل التقدم.
    .praise = ويقع التعادل أيضًا باتفاق الجميع، أو بعد الجولة { $limit }.
lesson-goal = الهدف
    .task = { $shape ->
        [star] يفوز أول من يملأ المثلث المقابل بأحجاره. بقيت خانة واحدة.
       *[square] يفوز أول من يملأ المعسكر المقابل بأحجاره. بقيت خانة واحدة.
    }
    .praise = لقد فزت. وهذه هي اللعبة كلها للاعبَين.
    .miss = { $shape ->
        [star] ليس بعد. لنقفز بآخر حجر إلى الخانة الفارغة الوحيدة في المثلث المقابل.
       *[square] ليس بعد. لنقفز بآخر حجر إلى الخانة الفارغة الوحيدة في المعسكر المقابل.
    }

## Why a piece cannot move

check-hemmed-in = ليس للحجر الذي في { $cell } مكان يخطو أو يقفز إليه.
check-held-by-rules = لا تترك القواعد لهذا الحجر أي نقلة.

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] الأحمر
        [green] الأخضر
        [yellow] الأصفر
        [blue] الأزرق
        [purple] البنفسجي
       *[white] الأبيض
    }
player-by-letter = اللاعب { $player }
fault-no-such-player = لا وجود للاعب { $player } في هذه القواعد.
fault-piece-count = عدد أحجار { $name } هو { $found }، ويجب أن يكون { $expected }، أو صفرًا في حال الخروج.
fault-barred = لدى { $name } حجر في { $cell }، داخل مثلث لا يجوز لهذا اللاعب التوقف فيه.
fault-shared-cell = هناك حجران في { $cell }.
fault-too-few-players = يجب أن تكون هناك أحجار للاعبَين على الأقل، أو للاعب واحد في اللعب الفردي.
fault-mover-is-out = الدور دور { $name }، لكن لا أحجار لهذا اللاعب.
fault-round = يجب أن يكون رقم الجولة عددًا صحيحًا من 1 إلى 9999.
fault-arrived = امتلأ هدف { $name }، فالمباراة منتهية أصلًا.
fault-late = { $ends_game ->
        [true] لم يخلُ بيت { $name } بعد المهلة (الجولة { $deadline })، فالمباراة منتهية أصلًا.
       *[false] لم يخلُ بيت { $name } بعد المهلة (الجولة { $deadline })، فهذا اللاعب خارج المباراة أصلًا.
    }
fault-past-limit = المباراة منتهية أصلًا، فهي تنتهي بالتعادل بعد الجولة { $limit }.
fault-unplayable = لا يمكن أن تصل أي مباراة إلى هذه الوضعية.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = كانت النقلة { $best } ستحقق الفوز فورًا.
reason-deadline = تترك هذه النقلة { $pieces ->
        [one] حجرًا واحدًا
        [two] حجرين
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    } في البيت { $moves_left ->
        [0] عند انتهاء المهلة.
        [one] ولم يبق من المهلة إلا نقلة واحدة.
        [two] ولم يبق من المهلة إلا نقلتان.
        [few] ولم يبق من المهلة إلا { $moves_left } نقلات.
       *[other] ولم يبق من المهلة إلا { $moves_left } نقلة.
    }
reason-slower-finish = هذه النهاية أطول بمقدار { $extra ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $extra } نقلات
       *[other] { $extra } نقلة
    }: عدد النقلات حتى الوصول { $slow }، مقابل { $quick } مع { $best }.
reason-stopped-early = كان يمكن أن تستمر السلسلة من { $stop } إلى { $end }.
reason-longer-chain = { $played_jumps ->
        [0] كانت هناك سلسلة:
       *[other] كانت هناك سلسلة أطول:
    } في النقلة { $best } { $jumps ->
        [one] قفزة واحدة
        [two] قفزتان
        [few] { $jumps } قفزات
       *[other] { $jumps } قفزة
    } وتقدّم أكبر.
reason-backward = تعود هذه النقلة إلى الخلف، بينما تتقدم النقلة { $best }.
reason-built-ladder = { $rivals ->
        [1] بنت هذه النقلة سلّمًا للخصم: تقفز السلسلة { $chain } فوق الحجر الذي في { $cell }.
       *[other] بنت هذه النقلة سلّمًا للاعب التالي: تقفز السلسلة { $chain } فوق الحجر الذي في { $cell }.
    }
reason-opened-way = { $rivals ->
        [1] فتحت مغادرة { $cell } الطريق لنقلة الخصم { $chain }.
       *[other] فتحت مغادرة { $cell } الطريق لنقلة اللاعب التالي { $chain }.
    }
reason-missed-block = { $rivals ->
        [1] كانت النقلة { $best } ستمنع سلسلة الخصم { $chain }.
       *[other] كانت النقلة { $best } ستمنع سلسلة اللاعب التالي { $chain }.
    }
reason-straggler = تركت هذه النقلة حجرًا متأخرًا: فآخر حجر، في { $cell }، على بعد { $gap ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $gap } خطوات
       *[other] { $gap } خطوة
    } من أقرب حجر من لونه. والنقلة { $best } تدفعه إلى الأمام.
reason-missed-ladder = كانت النقلة { $best } ستمهّد للسلسلة { $chain }.
reason-estimate = { $moves ->
        [0] يفضّل المحرك النقلة { $best }.
       *[other] يقدّر المحرك أن النقلة { $best } أفضل بنحو { NUMBER($moves, minimumFractionDigits: 1) } نقلة.
    }
reason-walled-in = يُحاصَر الحجر الذي في { $cell }، ولا يمكنه مغادرة البيت حتى النقلة { $deadline }.
reason-missed-wall = كانت النقلة { $best } ستبقي الحجر الذي في { $cell } في البيت إلى ما بعد النقلة { $deadline }، وتحقق الفوز.
reason-broke-ladder = تفسد هذه النقلة السلسلة { $chain } التي كانت جاهزة.
reason-less-ground = { $more ->
        [one] تتقدم النقلة { $best } صفًا إضافيًا نحو الهدف.
        [two] تتقدم النقلة { $best } صفين إضافيين نحو الهدف.
        [few] تتقدم النقلة { $best } { $more } صفوف إضافية نحو الهدف.
       *[other] تتقدم النقلة { $best } { $more } صفًا إضافيًا نحو الهدف.
    }
reason-later-chain = { $moves ->
        [one] تسمح هذه النقلة بالرد فورًا بالسلسلة { $chain }.
        [two] تسمح هذه النقلة بالرد بالسلسلة { $chain } خلال نقلتين.
       *[other] تسمح هذه النقلة بالرد بالسلسلة { $chain } خلال { $moves } نقلات.
    }
reason-later-ladder = { $moves ->
        [one] تؤدي النقلة { $best } إلى السلسلة { $chain } بعد نقلة واحدة.
        [two] تؤدي النقلة { $best } إلى السلسلة { $chain } بعد نقلتين.
       *[other] تؤدي النقلة { $best } إلى السلسلة { $chain } بعد { $moves } نقلات.
    }
reason-front-runner = كان هذا الحجر متقدمًا بما يكفي. تدفع النقلة { $best } الحجر الذي في { $cell } من الخلف.
reason-edge = تقع { $cell } قرب الحافة حيث تقل فرص القفز. تبقى النقلة { $best } أقرب إلى الوسط.

## Opening a record

reading-no-such-game = { $games ->
        [0] ليس هذا سجلًا ولا وضعية.
       *[other] رقم آخر مباراة هو { $games }.
    }

## Making a move

move-spoken = { $hops ->
        [1] من { $from } إلى { $to }
        [two] من { $from } إلى { $to }، في قفزتين
        [few] من { $from } إلى { $to }، في { $hops } قفزات
       *[other] من { $from } إلى { $to }، في { $hops } قفزة
    }
    .pass = تمرير الدور
move-picked = { $stop ->
        [true] في { $cell }. للتوقف يكفي اختيارها ثانيةً.
       *[false] في { $cell }.
    } { $count ->
        [one] وجهة واحدة
        [two] وجهتان
        [few] { $count } وجهات
       *[other] { $count } وجهة
    }: { $cells }.
chain-may-stop = مواصلة القفز؟
    .detail = أو التوقف حيث أنت.
chain-must-go-on = عليك مواصلة القفز
    .detail = يجوز للحجر المرور من هنا، لا التوقف.
chain-back = رجوع
chain-stop = التوقف هنا
refused-no-piece = { $colour ->
        [red] عليك أولًا اختيار حجر أحمر.
        [green] عليك أولًا اختيار حجر أخضر.
        [yellow] عليك أولًا اختيار حجر أصفر.
        [blue] عليك أولًا اختيار حجر أزرق.
        [purple] عليك أولًا اختيار حجر بنفسجي.
       *[white] عليك أولًا اختيار حجر أبيض.
    }
refused-other-piece = { $colour ->
        [red] هذا حجر { $name }. عليك أولًا اختيار حجر أحمر.
        [green] هذا حجر { $name }. عليك أولًا اختيار حجر أخضر.
        [yellow] هذا حجر { $name }. عليك أولًا اختيار حجر أصفر.
        [blue] هذا حجر { $name }. عليك أولًا اختيار حجر أزرق.
        [purple] هذا حجر { $name }. عليك أولًا اختيار حجر بنفسجي.
       *[white] هذا حجر { $name }. عليك أولًا اختيار حجر أبيض.
    }
refused-nowhere-new = لا تقود هذه القفزة إلى مكان جديد.
refused-half-typed = يرجى كتابة { $cell }، ثم شَرطة، ثم الوجهة.
losing-move = هذه النقلة تعني خسارة المباراة
    .text = ابتداءً من النقلة { $deadline } يجب أن يبقى بيتك خاليًا، وهذه النقلة تعيد إليه حجرًا.
    .yes = لعبها والخسارة
    .no = التراجع عنها
wait-for-seats = تبدأ المباراة حين تكتمل المقاعد.
wait-game-over = انتهت المباراة.
wait-watching = أنت في وضع المشاهدة في هذه المباراة.
wait-to-confirm = يرجى تأكيد النقلة أو إلغاؤها.
wait-sending = نقلتك في الطريق.
wait-for-turn = الآن دور { $name }.
wait-looking-back = للتحريك عليك العودة إلى المباراة.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = الرقعة
board-picture = { $game ->
        [chinese-checkers] رقعة الداما الصينية
       *[halma] رقعة هالما
    }
colour-word = { $colour ->
        [red] الأحمر
        [green] الأخضر
        [yellow] الأصفر
        [blue] الأزرق
        [purple] البنفسجي
       *[white] الأبيض
    }
cell-empty = فارغة
cell-piece = { $colour ->
        [red] حجر أحمر
        [green] حجر أخضر
        [yellow] حجر أصفر
        [blue] حجر أزرق
        [purple] حجر بنفسجي
       *[white] حجر أبيض
    }
cell-goal = { $colour ->
        [red] هدف الأحمر
        [green] هدف الأخضر
        [yellow] هدف الأصفر
        [blue] هدف الأزرق
        [purple] هدف البنفسجي
       *[white] هدف الأبيض
    }
cell-mark = { $kind ->
        [chosen] مختارة
        [destination] وجهة
        [far] وجهة
        [through] للمرور قفزًا
        [stop] اختيارها ثانيةً يعني التوقف هنا
        [barred] ممنوعة
        [shut-in] مهدد بالحصار
        [parked] يسدّ الطريق
       *[noted] مشار إليها
    }
cell-edited = { $cell }: { $content }.

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] استسلام
        [timeout] نفاد الوقت
        [agreed] تعادل بالاتفاق
       *[pass] تمرير الدور
    }
grade-name = { $grade ->
        [brilliant] رائعة
        [best] الأفضل
        [interesting] لافتة
        [slow] بطيئة
        [inaccuracy] غير دقيقة
        [mistake] خطأ
        [blunder] خطأ فادح
       *[good] جيدة
    }
count-of = { $count } من { $total }
dialog-cancel = إلغاء
dialog-done = تم
to-analysis = تحليل
copy-done = { $thing ->
        [position] نُسخت الوضعية.
        [record] نُسخ السجل.
       *[link] نُسخ الرابط.
    }
copy-by-hand = { $thing ->
        [position] الوضعية محددة، ويمكنك نسخها من مكانها.
        [record] السجل محدد، ويمكنك نسخه من مكانه.
       *[link] الرابط محدد، ويمكنك نسخه من مكانه.
    }
rating-graph = التصنيف من { $first } إلى { $last }، وأعلاه { $best }
play-on = متابعة اللعب
    .title = متابعة اللعب من هنا
    .start = بدء المباراة

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] تعلُّم الداما الصينية
       *[halma] تعلُّم هالما
    }
tutorial-spoken = { $title }. { $task } يتجه السهم { $move }.
tutorial-well-done = أحسنت
tutorial-finished = صار بإمكانك اللعب!
tutorial-next = التالي
tutorial-to-puzzles = الألغاز
tutorial-to-computer = اللعب ضد الحاسوب
tutorial-ticked = ، مكتمل
tutorial-again = إعادة التدريب
tutorial-missing = التدريب متاح لهالما والداما الصينية فقط.

## The editor

editor-erase = محو
editor-start = وضعية البداية
editor-clear = إفراغ
editor-unchecked = لم تُفحص
editor-faulty = غير صالحة للعب
editor-ready = جاهزة
    .detail = دور { $name }.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = لغز
puzzle-daily = لغز اليوم
puzzle-grade = { $grade ->
        [medium] متوسط
        [hard] صعب
       *[easy] سهل
    }
puzzle-solved-before = سبق حلّه
puzzle-title = { $kind ->
        [home] الوصول في { $length ->
            [one] نقلة واحدة
            [two] نقلتين
            [few] { $length } نقلات
           *[other] { $length } نقلة
        }
       *[best] إيجاد أفضل نقلة
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] المطلوب ملء المثلث المقابل بالأحمر في { $length ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $length } نقلات
               *[other] { $length } نقلة
            }. الأزرق لا يتحرك.
           *[square] المطلوب ملء المعسكر المقابل بالأحمر في { $length ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $length } نقلات
               *[other] { $length } نقلة
            }. الأزرق لا يتحرك.
        }
       *[best] دور الأحمر. هناك نقلة أفضل بوضوح من كل ما سواها.
    }
puzzle-right = صحيح
puzzle-to-go = بقيت { $left ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $left } نقلات
       *[other] { $left } نقلة
    }.
puzzle-wrong = { $kind ->
        [home] لا، النقلة { $move } أبطأ من اللازم. لنجرّب غيرها.
       *[best] لا، النقلة { $move } ليست الأفضل. لنجرّب غيرها.
    }
puzzle-solved = تم الحل!
puzzle-shown = هكذا يُحل
puzzle-summary = { $kind ->
        [home] لا طريق للوصول أقصر من { $length ->
            [one] نقلة واحدة
            [two] نقلتين
            [few] { $length } نقلات
           *[other] { $length } نقلة
        }.
       *[best] النقلة { $move } هي الأفضل.
    }
puzzle-copied = لقد رأيت الحل، فلا يُحتسب اللغز محلولًا.
puzzle-solution = الحل
    .move = النقلة { $number } من { $length }: { $move }.
    .play = لعب النقلة
puzzle-over = للعبه مرة أخرى يمكنك اختيار «البدء من جديد».
puzzle-again = البدء من جديد
puzzle-give-up = عرض الحل
puzzle-next = اللغز التالي
puzzle-all = كل الألغاز
puzzles-next = التالي
puzzles-solve = حل اللغز
puzzles-solved = محلول
puzzles-link = { $solved ->
        [true] محلول: { $heading }
       *[false] حل اللغز: { $heading }
    }
puzzles-set = { $kind ->
        [home] الوصول بأقل النقلات
       *[best] إيجاد أفضل نقلة
    }
    .about = { $kind ->
        [home] المطلوب ملء هدفك بأقل عدد من النقلات. وكل طريق بهذا العدد صحيح.
       *[best] نقلة واحدة تتفوق بوضوح على كل ما سواها.
    }
puzzles-entry = { $state ->
        [missed] { $number }، لم يُحل
        [shown] { $number }، عُرض حله
        [solved] { $number }، محلول
       *[new] { $number }، جديد
    }
standing-solved = المحلولة
standing-streak = حلول متتالية
standing-best-streak = أطول تتابع
standing-days = أيام متتالية

## The analysis board

analysis-too-early = المباراة بين أشخاص على شاشات مختلفة لا تُحلَّل إلا بعد انتهائها.
analysis-turn = دور { $name }
    .round = الجولة { $round }.
analysis-last-move = { $kind ->
        [pass] تمرير دور { $name }.
        [resign] استسلام { $name }.
        [timeout] نفد وقت { $name }.
        [agreed] اتُّفق على التعادل.
       *[move] نقلة { $name }: { $move }.
    }
analysis-ending = { $result ->
        [draw] تعادل
       *[won] فوز { $name }
    }
    .why = { $reason ->
        [arrived] امتلأ أحد الأهداف.
        [deadline] انتهت المهلة وما زال في البيت حجر.
        [limit] تم تجاوز الحد الأقصى للجولات.
        [repetition] ظهرت الوضعية نفسها للمرة الثالثة.
       *[other] { $last }
    }
analysis-pass = تمرير
analysis-edit = تحرير
analysis-review = مراجعة
engine-for = { $colour ->
        [red] من منظور الأحمر
        [green] من منظور الأخضر
        [yellow] من منظور الأصفر
        [blue] من منظور الأزرق
        [purple] من منظور البنفسجي
       *[white] من منظور الأبيض
    }
engine-depth = العمق { $depth }
engine-thinking = جارٍ التفكير…
engine-off = متوقف
engine-wins = فوز في { $moves }
engine-loses = خسارة في { $moves }
engine-ahead = {"\u2066"}+{ NUMBER($moves, minimumFractionDigits: 1) }{"\u2069"}
engine-behind = {"\u2066"}−{ NUMBER($moves, minimumFractionDigits: 1) }{"\u2069"}
engine-plays = يلعب المحرك { $move }: { $score }.
engine-home = وصول في { $moves }
    .spoken = يكتمل وصول { $name } في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }.
engine-cut-off = انقطع الاتصال قبل أن ينتهي المحرك.
tree-comment = تعليق
tree-variation = تفريعة
tree-promote = ترقية هذه التفريعة
tree-delete = الحذف ابتداءً من هذه النقلة
tree-delete-question = حذف { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }؟
    .text = ستُحذف هذه النقلة، مع كل ما يليها من نقلات وتعليقات.
    .yes = حذف
    .no = إبقاء
open-title = فتح
open-text = سجل أو وضعية
open-file = أو ملف
open-nothing = يرجى لصق سجل أو وضعية، أو اختيار ملف.
open-too-large = يتجاوز هذا الملف { $kilobytes } كيلوبايت. يمكنك نسخ مباراة واحدة منه.
open-which = هنا { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }. أي مباراة نفتح؟
open-search = البحث عن اسم أو تاريخ أو مسابقة
open-first-only = تُعرض أول { $games } فقط.
open-reorient = قراءته هكذا
open-reoriented = قُرئ بعد عكس الرقعة أو تدويرها.
export-title = تصدير
export-field = { $thing ->
        [position] الوضعية
        [record] السجل
       *[link] الرابط
    }
export-copy = نسخ
    .label = { $thing ->
        [position] نسخ الوضعية
        [record] نسخ السجل
       *[link] نسخ الرابط
    }
export-no-record = تتعذر كتابة السجل. { $why }
export-no-picture = لم يتمكن هذا المتصفح من إنشاء الصورة.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] النقلة { $move } هي الأفضل
        [slow] النقلة { $move } تضيّع الوقت
        [inaccuracy] النقلة { $move } غير دقيقة
        [mistake] النقلة { $move } خطأ
        [blunder] النقلة { $move } خطأ فادح
       *[good] النقلة { $move } جيدة
    }
review-about = { $game } · { $moves ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
review-working = جارٍ المراجعة…
    .waiting = في انتظار المحرك.
    .graded = النقلات المقيَّمة: { $graded } من { $total }.
review-broke-off = انقطعت المراجعة
    .go-on = متابعة
review-summary = { $points ->
        [0] لا نقاط تحول
        [one] نقطة تحول واحدة
        [two] نقطتا تحول
        [few] { $points } نقاط تحول
       *[other] { $points } نقطة تحول
    }
    .detail = يمكنك استعراض النقلات لرؤية تقييم كل منها.
review-first-point = عرض الأولى
review-next-point = نقطة التحول التالية
review-from-start = من البداية
review-to-summary = الملخص
review-to-game = المباراة
review-no-moving = يمكنك اختيار «إعادة المحاولة» لإيجاد نقلة أفضل، أو «تحليل» للتحريك بحرية.
review-ungraded = { $kind ->
        [pass] تمرير دور { $name }
        [resign] استسلام { $name }
        [timeout] نفد وقت { $name }
        [away] طال غياب { $name }
        [agreed] اتُّفق على التعادل
       *[move] { $name }: { $move }
    }
    .detail = لم تُقيَّم بعد.
review-spoken = الجولة { $round }، { $name }: { $grade }. { $detail }
review-better = كانت النقلة { $move } أفضل.
review-best = كانت النقلة { $move } هي الأفضل.
review-cost = كلّفت النقلة { $move } { $name } { $loss } من فرص الفوز.
review-chances = تبلغ فرص { $name } { $chance }.
review-accuracy = <small>دقة</small> <b>{ $percent }</b>
review-slow = تضيّع الوقت
review-no-points = لم يتحول مسار المباراة بنقلة بعينها.
review-seeking-points = جارٍ البحث عنها…
# Set apart, since the graph runs from left to right.
graph-chances = {"\u2067"}فرص فوز { $name }{"\u2069"}
    .label = فرص فوز { $name }، من { $first } إلى { $last }، أعلاها { $best } وأدناها { $worst }
graph-progress = التقدم عبر الرقعة
    .label = التقدم عبر الرقعة: { $reached }
retry-start = إعادة المحاولة
    .label = إعادة المحاولة: { $move } في الجولة { $round }
retry-task = إيجاد نقلة أفضل
    .detail = { $colour ->
        [red] كانت نقلة { $name } هنا { $move }. عليك تحريك حجر أحمر.
        [green] كانت نقلة { $name } هنا { $move }. عليك تحريك حجر أخضر.
        [yellow] كانت نقلة { $name } هنا { $move }. عليك تحريك حجر أصفر.
        [blue] كانت نقلة { $name } هنا { $move }. عليك تحريك حجر أزرق.
        [purple] كانت نقلة { $name } هنا { $move }. عليك تحريك حجر بنفسجي.
       *[white] كانت نقلة { $name } هنا { $move }. عليك تحريك حجر أبيض.
    }
retry-give-up = عرض الحل
retry-same = هذه هي النقلة التي لُعبت.
retry-checking = جارٍ الفحص…
retry-missed = ليس بعد: { $grade }. لنبحث مرة أخرى.
retry-found = لقد وجدتها!
    .detail = النقلة { $move } هي الأفضل.
retry-good = هذه جيدة أيضًا
    .detail = النقلة { $move } جيدة، والأفضل كانت { $best }.
retry-compare = مقارنة
retry-next = تجربة التالية
review-lessons = دروس هذه المباراة: { $lessons }
habit-kind = { $kind ->
        [missed-win] تفويت الفوز
        [deadline] التأخر في مغادرة البيت
        [walled-in] الحصار في البيت
        [missed-wall] إفلات حجر محاصر
        [slower-finish] بطء الإنهاء
        [stopped-early] إيقاف السلسلة مبكرًا
        [longer-chain] تفويت سلسلة أطول
        [backward] الرجوع إلى الخلف
        [built-ladder] بناء سلالم للآخرين
        [opened-way] فتح الطريق للآخرين
        [missed-block] عدم صدّ سلسلة
        [straggler] ترك حجر متأخر
        [missed-ladder] عدم بناء السلالم
        [broke-ladder] إفساد السلّم الخاص
        [less-ground] قلة التقدم
        [later-chain] السماح بسلسلة طويلة
        [later-ladder] عدم التخطيط لسلسلة
        [front-runner] التقدم بحجر واحد
        [edge] الانجراف نحو الحافة
       *[other] هفوات صغيرة
    }
why-show = عرض السبب
why-line = بعد { $move }: { $count }
why-back = العودة إلى المباراة
why-next-move = النقلة التالية
why-next-reason = السبب التالي

## One's own mistakes, as puzzles

shell-practice = أخطاؤك
    .about = تعود أخطاء مراجعاتك في صورة ألغاز.
practice-left = المتبقي: { $count }
practice-none = لا شيء للتدريب الآن
    .detail = عند مراجعة مبارياتك على هذا الجهاز تظهر أخطاؤها هنا. وما يُحلّ منها يعود بعد أيام.
    .link = مراجعة مبارياتي
practice-task = كانت نقلتك هنا { $move }.
practice-answer = الحل

## Choosing among finished games, and what they have in common

shell-filter = تصفية
    .any = الكل
    .opponent = الخصم
    .exact = هذه القواعد بالضبط
    .result = النتيجة
    .win = فوز
    .draw = تعادل
    .loss = خسارة
    .since = من
    .until = إلى
    .clear = مسح
    .download = تنزيل
filter-no-games = لا توجد مباراة تطابق التصفية.
count-games = { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }
count-moves = { $moves ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
shell-insights = رؤى
    .about = ما تشترك فيه مبارياتك: الدقة والأخطاء المعتادة والافتتاحيات.
    .count = عدد المباريات
    .latest = { $games ->
        [few] آخر { $games } مباريات
       *[other] آخر { $games } مباراة
    }
insights-of = رؤى: { $name }
insights-working = جارٍ مراجعة المباريات: { $done } من { $total }…
insights-done = { $games ->
        [0] لا توجد مباراة منتهية للتعلم منها.
        [one] من مباراة واحدة.
        [two] من مباراتين.
        [few] من { $games } مباريات.
       *[other] من { $games } مباراة.
    }
insights-practise = التدرّب على الأخطاء ({ $count })
insights-nothing = لا شيء حتى الآن.
insights-time = الدقة عبر الزمن
    .detail = { $accuracy } في المتوسط، بنسبة نقاط { $score }.
    .label = الدقة في كل مباراة، من الأقدم: { $figures }
insights-phases = الدقة حسب المرحلة
insights-phase = { $phase ->
        [opening] الافتتاح
        [middle] وسط المباراة
       *[race] السباق الأخير
    }
insights-habits = الأخطاء المعتادة
insights-openings = نتائج الافتتاحيات

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = الخيارات
    .lines = التفريعات
    .time = الوقت
    .seconds = { $seconds ->
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
    .infinite = حتى الإيقاف
    .threat = عرض التهديد
engine-stop = إيقاف
engine-go-on = تعمّق
engine-threat = تهديد { $name }: { $move } ({ $score }).
shell-explorer = مستكشف الافتتاحيات
    .source = المصدر
    .book = كتاب المحرك
    .public = المباريات العامة
    .player = مباريات لاعب واحد
    .side = اللعب بصفة
explorer-move = النقلة
explorer-lead = التقدم بالنقلات
explorer-games = المباريات
explorer-score = النقاط
explorer-out-of-book = هذا الوضع غير موجود في الكتاب.
explorer-no-games = لم تمرّ أي مباراة بهذا الوضع في أول 30 نقلة.
explorer-no-name = يرجى كتابة اسم الحساب.
saved-save = حفظ
saved-name = اسم لهذا التحليل
saved-no-name = يرجى إدخال اسم.
saved-as-copy = حفظ نسخة
saved-done = تم الحفظ
    .detail = يمكنك إيجاده لاحقًا في قائمة الفتح. ويمكن لكل من لديه الرابط قراءته.
    .here = يُحفظ على هذا الجهاز في قائمة الفتح. ويحمل الرابط نسخة منه كما هو الآن.
saved-list = التحليلات المحفوظة
saved-delete = حذف “{ $name }”
    .text = سيُحذف نهائيًا مع تفريعاته وتعليقاته.

## Teams on the board

piece-of-team = { $piece }، الفريق { $team }
board-team = الفريق { $team }: { $names }
side-finished = ترتيب الوصول: { $names }.

## The lessons on teams and places

lesson-partners = الشركاء
    .task = يمكن لأربعة اللعب في فريقين. أحجار الأزرق على أقراص مثل أحجارك، فهو شريكك. لنضع درجة في سلّمه.
    .praise = صارت للأزرق ثلاث قفزات. يفوز الفريق حين يصل كل لاعبيه.
    .miss = هذا جائز، لكنه لا يفيد الأزرق. لنلعب الخطوة التي عند السهم.
lesson-places = اللعب على المراكز
    .task = { $shape ->
        [star] يمكن لثلاثة أو أكثر مواصلة اللعب على المراكز. أنهى الأصفر السباق أولًا، فلا دور له بعد الآن. لنصل قبل
            البنفسجي.
       *[square] يمكن لثلاثة أو أكثر مواصلة اللعب على المراكز. أنهى الأخضر السباق أولًا، فلا دور له بعد الآن. لنكن أول من
            يصل بعده.
    }
    .praise = { $shape ->
        [star] المركز الثاني! لم يبق في السباق إلا البنفسجي، فانتهت المباراة.
       *[square] المركز الثاني! تبقى أحجارك مكانها، ويتسابق الآخران على المركز الثالث.
    }
    .miss = هذا جائز، لكن قد يصل لاعب آخر قبلك. لنملأ آخر خانة في الهدف.

## Teams and places in the editor

shell-editor-finished = من أنهوا السباق، بالترتيب
    .help = كل لاعب آخر امتلأ هدفه يأتي بعد هؤلاء.
editor-finisher = { $place } وصولًا
    .nobody = لا أحد
fault-partner-is-out = لا أحجار لدى { $name } ولدى الشريك أحجار، والفريق يخرج كله معًا.
fault-too-few-teams = يجب أن تكون هناك أحجار لفريقين على الأقل.
fault-nobody-finishes = لا يُذكر من أنهوا السباق إلا في مباراة بفرق أو مراكز.
fault-finished-twice = ورد اسم { $name } مرتين بين من أنهوا السباق.
fault-not-arrived = ورد اسم { $name } بين من أنهوا السباق، لكن الهدف لم يمتلئ.
fault-mover-has-finished = الدور دور { $name }، لكن من أنهى السباق لا دور له.
fault-team-arrived = أنهى فريق { $name } كله السباق، فالمباراة منتهية أصلًا.
fault-both-arrived = ملأ اللاعبان هدفيهما، فالمباراة منتهية أصلًا بالتعادل.
fault-places-settled = بقي في السباق أقل من طرفين، فالمباراة منتهية أصلًا.
fault-race-past-limit = المباراة منتهية أصلًا، فالسباق على المراكز ينتهي بعد الجولة { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = اكتمل وصول { $name }، وهذا هو الرد الأخير.
analysis-places = المراكز: { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = امتلأت أهداف { $names }.
analysis-both-arrived = امتلأ الهدفان بالعدد نفسه من النقلات.
engine-for-team = من منظور الفريق { $team }
engine-for-place = سباق على المركز { $place }
# These two are set apart, since the engine's lines run from left to right.
engine-takes-place = {"\u2067"}المركز { $place } في { $moves }{"\u2069"}
engine-loses-place = {"\u2067"}خسارة المركز { $place } في { $moves }{"\u2069"}
review-place-cost = كلّفت النقلة { $move } { $name } { $loss } من فرص إحراز المركز { $place }.
review-place-chances = تبلغ فرص { $name } في إحراز المركز { $place } { $chance }.
reason-missed-place = كانت النقلة { $best } ستحقق المركز { $place ->
        [2] الثاني
        [3] الثالث
        [4] الرابع
       *[5] الخامس
    } فورًا.

## Teams and places on the page of rules

guide-family = الشركاء والمراكز
guide-partners = <strong>الشركاء.</strong> يمكن لأربعة اللعب في فريقين، ولستة في فريقين أو ثلاثة. وتقف أحجار الشركاء على
    ركائز من شكل واحد. يفوز الفريق حين يصل كل لاعبيه.
guide-fifteen = <strong>ثلاثة لاعبين بخمسة عشر حجرًا،</strong> كما في شتيرنهالما الألمانية. الخانتان الطرفيتان من كل بيت
    تقعان أيضًا في هدفَي الآخرَين، فيحتاجان إليهما بعد مغادرتك لهما.
guide-finishing = <strong>إنهاء السباق.</strong> في اللعب بشركاء أو على المراكز، من يصل فقد <em>أنهى السباق</em>. تبقى
    أحجاره ويجوز القفز فوقها، ويُتخطى دوره. ولا يمكن أن يستسلم أو ينفد وقته أو تفوته المهلة.
guide-team-out = <strong>يخرج الفريق كله معًا.</strong> إذا استسلم لاعب أو نفد وقته أو فاتته المهلة خرج شركاؤه أيضًا، حتى
    من أنهى السباق منهم. ويجوز لشخص واحد أن يلعب بكل ألوان الفريق.
guide-places = <strong>المراكز.</strong> يمكن لثلاثة أو أكثر من اللاعبين أو الفرق مواصلة اللعب بعد وصول الأول، حتى لا
    يبقى في السباق إلا واحد. يفوز أول من يصل، مهما حدث بعده. ومن بقوا في السباق عند النهاية يتقاسمون المركز التالي، ومن
    خرجوا يأتون في الآخر، ويتقدمهم من تأخر خروجه.
guide-reply = <strong>الرد الأخير.</strong> يمكن للاعبَين الاتفاق على أن يتساويا في عدد النقلات. فإذا وصل من بدأ، لعب
    الآخر نقلة أخيرة. فإن ملأ بها هدفه أيضًا فالنتيجة تعادل.

## Refusals: a new game's settings

refusal-seat-count = تتطلب القواعد «{ $rules }» مقعدًا لكل لاعب، والمجموع { $players } لا { $seats }. يمكن تغيير ذلك
    بالخيار {"\u2066"}players=N{"\u2069"}: تقبل هالما 1 أو 2، أو 4 مع {"\u2066"}size=16{"\u2069"}، وتقبل الداما الصينية
    1 أو 2 أو 3 أو 4 أو 6.
refusal-too-many-seats = لا تزيد مقاعد المباراة على 6.
refusal-position-is-over = المباراة منتهية أصلًا في هذه الوضعية.
refusal-same-colour = لا يمكن أن يكون لمقعدين اللون نفسه.
refusal-colours-do-not-fit = { $players ->
        [2] يجلس اللاعبان متقابلَين: الأحمر والأزرق، أو الأخضر والبنفسجي، أو الأصفر والأبيض.
        [3] يجلس الثلاثة وبين كل اثنين مثلث: الأحمر والأصفر والبنفسجي، أو الأخضر والأزرق والأبيض.
       *[other] { $fixed ->
            [true] لا توافق هذه الألوان الوضعية وخيار الجلوس فيها.
           *[false] يأخذ الأربعة زوجين من الأزواج المتقابلة: الأحمر والأزرق، والأخضر والبنفسجي، والأصفر والأبيض.
        }
    }
refusal-colours-part-partners = لا تناسب هذه الألوان الفرق. مع أربعة لاعبين أو ثلاثة فرق يجلس الشريكان متقابلَين. ومع
    فريقين من ثلاثة لاعبين يتناوب الفريقان المثلثات.
refusal-team-not-whole = إذا تولى شخص واحد فريقًا كاملًا، وجب أن تتطابق مقاعد الفريق كلها.
refusal-head-start-length = تتراوح الأسبقية بين نقلة واحدة و15 نقلة.
refusal-head-start-with-position = لا يمكن منح أسبقية في مباراة تبدأ من وضعية معدّة.
refusal-no-such-strength = يجب أن تكون القوة عددًا صحيحًا من 1 إلى 80.
refusal-rated-rules = تُلعب المباراة المصنّفة بالقواعد الافتراضية، ومن البداية المعتادة.
refusal-rated-seats = تتطلب المباراة المصنّفة مقعدين أو أكثر، في كل منها شخص مختلف.
refusal-clock-initial = يجب أن يكون الوقت الابتدائي للساعة أكبر من 0، وألا يزيد على 86400 ثانية.
refusal-clock-increment = يجب أن تكون زيادة الساعة من 0 إلى 3600 ثانية.
refusal-clock-days = تمنح الساعة من يوم واحد إلى 30 يومًا، لكل نقلة أو رصيدًا للمباراة.
refusal-clock-bank = يزيد رصيد الأيام من 0 إلى 168 ساعة مع كل نقلة.
refusal-clock-fields = للساعة إما `initial` و`increment`، وإما `days` الذي يصير رصيدًا مع `increment_hours`.
refusal-seat-fields = الحقول `level` و`strength` و`match_me` للحاسوب، والحقل `invite` للمقعد الشاغر.
refusal-no-such-level = يجب أن يكون المستوى عددًا صحيحًا من 1 إلى 8.
refusal-no-such-invitee = لا يوجد لاعب باسم «{ $name }».
refusal-own-challenge = لا يمكنك تحدّي نفسك.
refusal-invited-twice = لا يُدعى اللاعب إلا إلى مقعد واحد.
refusal-name-of-account = الاسم «{ $name }» يخص أحد الحسابات. يرجى اختيار اسم آخر.
refusal-idempotency-key = يتراوح طول Idempotency-Key بين حرف واحد و255 حرفًا.

## Refusals: at a table

refusal-needs-server = يحتاج هذا إلى خادم، وليس للتطبيق خادم.
refusal-newer-format = حُفظ هذا بإصدار أحدث للتطبيق. يرجى إغلاق كل علامات تبويب التطبيق، وفتحه من جديد مع توفر الاتصال.
refusal-damaged-game = يستحيل أن تكون هذه المباراة قد لُعبت كما هي مكتوبة.
refusal-unfinished-game = لا تُضاف إلى المباريات السابقة إلا مباراة لُعبت حتى نهايتها.
refusal-no-such-game = هذه المباراة غير موجودة. يرجى التحقق من الرابط.
refusal-not-started = لم تبدأ المباراة، فهي في انتظار اللاعبين.
refusal-being-played = المباراة جارية.
refusal-game-over = انتهت المباراة.
refusal-called-off = أُلغيت المباراة.
refusal-no-such-version = ليس للمباراة إصدار بهذا الرقم.
refusal-taken-back = تم التراجع عن نقلة في هذه الأثناء.
refusal-no-seat = ليس لك مقعد على هذه الطاولة.
refusal-you-are-out = لقد خرجت من هذه المباراة.
refusal-you-have-finished = لقد أنهيت السباق، والباقون يواصلون اللعب.
refusal-not-shut-out = لا يقف في هدفك أي حجر لخصم.
refusal-table-full = كل مقاعد هذه الطاولة مشغولة.
refusal-seats-kept = المقاعد الشاغرة محجوزة للمدعوين.
refusal-account-needed = تتطلب المباراة المصنّفة حسابًا.
refusal-not-invited = ليست لديك دعوة إلى هذه المباراة.
refusal-host-cannot-leave = لا يمكن للمضيف المغادرة، لكن يمكنه إلغاء المباراة.
refusal-only-host-gives-seats = منح المقاعد للمضيف وحده.
refusal-rated-computer = لا يمكن للحاسوب اللعب في مباراة مصنّفة.
refusal-no-such-seat = هذا المقعد غير موجود.
refusal-seat-taken = هذا المقعد مشغول.
refusal-only-host-cancels = إلغاء المباراة للمضيف وحده.
refusal-too-late-to-abort = انتهت الجولة الأولى، ففات أوان الإلغاء. يمكنك الاستسلام.
refusal-wrong-ply = المباراة عند الدور { $now }، لا الدور { $sent }.
refusal-not-your-turn = ليس هذا دورك.
refusal-not-your-seat = ليس هذا مقعدك.
refusal-already-out = هذا اللاعب خارج المباراة أصلًا.
refusal-no-help = لا يقدّم الحاسوب مساعدة أثناء مباراة جارية ضد شخص آخر.
refusal-not-being-played = المباراة ليست جارية.
refusal-nobody-to-draw = لا أحد يمكن التعادل معه.
refusal-computer-plays-on = يلعب الحاسوب حتى النهاية.
refusal-already-asked = سبق أن طلبت ذلك في هذه النقلة. يمكنك تكرار الطلب بعد النقلة التالية.
refusal-only-moves-taken-back = لا يمكن التراجع إلا عن النقلات.
refusal-nothing-to-take-back = ليست لديك نقلة للتراجع عنها.
refusal-rematch-too-early = لا يمكن إعادة المباراة قبل انتهائها.
refusal-player-gone = أحد لاعبي هذه المباراة لم يعد على هذا الخادم.
refusal-no-clock = هذه المباراة بلا ساعة.
refusal-nobody-to-give-time = لا يُمنح الوقت إلا لشخص ما زال يلعب، وليس من طرفك.
refusal-clock-full = لا تتسع هذه الساعة لكل هذا الوقت.
refusal-has-clock = ستنهي الساعة هذه المباراة تلقائيًا.
refusal-not-waiting-for-person = لا تنتظر المباراة شخصًا آخر.
refusal-still-present = من عليه الدور ما زال على الطاولة.
refusal-too-early-to-claim = يمكنك المطالبة بالفوز بعد { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }.

## Refusals: competitions

refusal-no-such-competition = هذه البطولة غير موجودة.
refusal-competition-needs-account = يلزمك حساب لتنظيم بطولة أو الانضمام إليها.
refusal-competition-name = يتراوح اسم البطولة بين حرف واحد و80 حرفًا، بلا رموز تحكم.
refusal-format-fields = الحقول `by_rounds` و`meetings` و`group_size` للدوري، والحقول `reach` و`challenges` و`wait` لسلّم
    التحدي.
refusal-too-many-competitions = لديك 20 بطولة من تنظيمك، وهذا هو الحد الأقصى. يرجى إنهاء إحداها أولًا.
refusal-competition-alone = تتطلب البطولة لعبة للاعبَين أو أكثر.
refusal-two-sides-only = يتطلب خروج المغلوب وسلّم التحدي لعبة من طرفين. لأطراف أكثر يمكنك اختيار الدوري.
refusal-live-all-at-once = لا يستطيع أحد لعب عدة مباريات مباشرة معًا، لذا يُلعب الدوري المباشر جولةً بعد جولة.
refusal-setting-out-of-range = يجب أن تكون قيمة `{ $field }` من { $least } إلى { $most }.
refusal-competition-over = انتهت البطولة.
refusal-competition-not-started = لم تبدأ البطولة بعد.
refusal-competition-game = لا يمكن إلغاء مباراة في بطولة. يمكنك الاستسلام.
refusal-entry-by-invitation = تلزمك دعوة من الجهة المنظِّمة للانضمام.
refusal-entries-closed = بدأت البطولة، وأُغلق باب الاشتراك.
refusal-competition-full = اكتمل العدد: تتسع البطولة لما يصل إلى 256 لاعبًا، والمجموعة لما يصل إلى 32.
refusal-joined-too-often = لا يمكن الانضمام إلى البطولة الواحدة أكثر من 10 مرات.
refusal-not-an-entrant = لست من المشاركين في هذه البطولة.
refusal-too-few-players = يلزم للبدء { $least ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $least } لاعبين
        [many] { $least } لاعبًا
       *[other] { $least } لاعب
    } على الأقل.
refusal-only-organiser = هذا من صلاحيات الجهة المنظِّمة وحدها.
refusal-not-its-game = ليست هذه من مباريات هذه البطولة.
refusal-no-game-in-play = لا توجد مباراة جارية كهذه، فلا ساعة يُضاف إليها وقت.
refusal-places-do-not-fit = يجب إعطاء كل طرف مركزًا من 1 إلى { $sides }.
refusal-tie-is-settled = حُسمت هذه المواجهة، وتجاوزتها البطولة.
refusal-log-full = امتلأ سجل أحداث البطولة، فهو يتسع لعشرة آلاف حدث.
refusal-not-a-ladder = لا تحديات إلا في سلّم التحدي.
refusal-out-of-reach = { $reach ->
        [one] لا يمكنك إلا تحدّي من يعلوك مباشرة.
       *[other] لا يمكنك إلا تحدّي من يعلوك بما لا يزيد على { $reach ->
            [one] درجة واحدة
            [two] درجتين
            [few] { $reach } درجات
           *[other] { $reach } درجة
        }.
    }
refusal-already-meeting = بينكما مباراة جارية بالفعل.
refusal-challenges-under-way = { $most ->
        [one] عليك إنهاء مباراتك أولًا.
        [two] لديك تحديان جاريان. عليك إنهاء أحدهما أولًا.
        [few] لديك { $most } تحديات جارية. عليك إنهاء أحدها أولًا.
       *[other] لديك { $most } تحديًا جاريًا. عليك إنهاء أحدها أولًا.
    }
refusal-opponent-busy = بلغ هذا اللاعب أقصى عدد من المباريات يسمح به السلّم. يمكنك إعادة المحاولة بعد انتهاء إحداها.
refusal-opponent-away = هذا اللاعب ليس هنا. لا تبدأ المباراة المباشرة إلا والطرفان في الموقع.
refusal-too-soon-again = التقيتما مؤخرًا، ويمكنكما اللقاء من جديد بعد { $unit ->
        [day] { $count ->
            [one] يوم واحد
            [two] يومين
            [few] { $count } أيام
            [many] { $count } يومًا
           *[other] { $count } يوم
        }
        [hour] { $count ->
            [one] ساعة واحدة
            [two] ساعتين
            [few] { $count } ساعات
           *[other] { $count } ساعة
        }
       *[minute] { $count ->
            [one] دقيقة واحدة
            [two] دقيقتين
            [few] { $count } دقائق
           *[other] { $count } دقيقة
        }
    }.
refusal-ladder-full = بلغ هذا السلّم 20 ألف مباراة، وهذا هو الحد الأقصى. يمكنك بدء سلّم جديد.

## Refusals: people and chat

refusal-no-session = يرجى أولًا تسجيل الدخول، أو بدء جلسة ضيف.
refusal-wrong-login = هناك خطأ في الاسم أو كلمة المرور.
refusal-wrong-password = ليست هذه كلمة مرورك.
refusal-banned = أُوقف هذا الحساب.
refusal-already-registered = لديك حساب بالفعل. يرجى تسجيل الخروج أولًا.
refusal-name-taken = هذا الاسم مستخدم.
refusal-guest-has-no-password = ليست للضيوف كلمة مرور. يرجى إنشاء حساب أولًا.
refusal-no-such-player = لا يوجد لاعب بهذا الاسم.
refusal-account-name = يتكون الاسم من 2 إلى 20 حرفًا بأي لغة، وتُقبل الأرقام والعلامتان «-» و«_».
refusal-name-invisible = في هذا الاسم رمز غير مرئي. يرجى كتابته من جديد بدل لصقه.
refusal-name-look-alike = قد يلتبس هذا الاسم بالاسم «{ $name }»، وهو مستخدم. يرجى اختيار غيره.
refusal-no-such-language = هذه اللغة غير متوفرة هنا. اللغات المتوفرة: { $languages }.
refusal-password-length = تتكون كلمة المرور من 8 إلى 256 حرفًا.
refusal-name-too-long = لا يزيد الاسم على 40 حرفًا.
refusal-name-not-plain = يجب أن يكون الاسم سطرًا واحدًا من نص عادي.
refusal-message-too-long = لا تزيد الرسالة على 400 حرف.
refusal-message-empty = الرسالة فارغة.
refusal-message-not-plain = يجب أن تكون الرسالة نصًا عاديًا.

## Refusals: the club

refusal-blocked = لا يقبل هذا اللاعب مباريات منك.
refusal-you-have-blocked = لقد حظرت هذا اللاعب. يمكنك رفع الحظر من صفحة حسابك.
refusal-registration-closed = لا يقبل هذا النادي أعضاء جددًا حاليًا.
refusal-invitation-needed = تلزمك دعوة للانضمام إلى هذا النادي. يمكنك طلبها من أحد مشرفيه.
refusal-bad-invitation = هذه الدعوة خاطئة أو مستنفدة أو منتهية الصلاحية. يمكنك طلب غيرها من أحد المشرفين.
refusal-address-barred = أُوقف مؤخرًا حساب من عنوان شبكتك. للتسجيل الآن، يرجى طلب دعوة من أحد المشرفين.
refusal-members-only = تحدّي اللاعبين واستخدام الصالة هنا للأعضاء فقط. ويبقى بإمكانك اللعب ضد الحاسوب، أو مع صديق عبر
    رابط.
refusal-admins-only = هذا لمشرفي النادي فقط.
refusal-is-admin = هذا اللاعب من المشرفين، فلا يستطيع ذلك إلا مشغّل الخادم.
refusal-holiday-needs-account = تتطلب الإجازة حسابًا.
refusal-holiday-too-short = لا تقل الإجازة عن يوم.
refusal-holiday-too-long = { $left ->
        [0] لم تبق لك أيام إجازة هذا العام.
       *[other] لم يبق لك من إجازة هذا العام إلا { $left ->
            [one] يوم واحد
            [two] يومان
            [few] { $left } أيام
            [many] { $left } يومًا
           *[other] { $left } يوم
        }.
    }
refusal-already-on-holiday = أنت في إجازة بالفعل.
refusal-holiday-allowance = رصيد الإجازات من 0 إلى 365 يومًا في السنة.
refusal-yourself = لا يمكنك حظر نفسك أو الإبلاغ عن نفسك.
refusal-nobody-in-seat = لا يجلس أي شخص في هذا المقعد.
refusal-no-such-line = هذه الرسالة غير موجودة في دردشة المباراة.
refusal-no-such-report = هذا البلاغ غير موجود. ربما حُذف حساب أحد أطرافه.
refusal-reason-needed = يرجى ذكر ما حدث، ليتمكن المشرفون من النظر فيه.
refusal-whom-fields = المطلوب إما `name`، وإما `game` مع واحد على الأكثر من `player` و`line`.
refusal-ban-fields = المطلوب إما `name` وإما `report`.
refusal-text-too-long = لا يزيد هذا النص على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-text-not-plain = يجب أن يكون هذا نصًا عاديًا، بلا رموز تحكم.
refusal-invitation-uses = عدد من تكفيهم الدعوة من 1 إلى { $most }.
refusal-too-many-invitations = بلغ عدد الدعوات { $most }. يرجى سحب بعضها أولًا.
refusal-too-many-challenges = لدى هذا اللاعب { $most } من تحدياتك بلا رد. يمكنك الانتظار، أو إلغاء أحدها.
refusal-too-many-blocks = لا يمكنك حظر أكثر من { $most ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }.
refusal-too-many-reports = لدى المشرفين { $most } من بلاغاتك عليهم قراءتها أولًا.

## Refusals: mail and push

refusal-no-mail = هذا الخادم لا يرسل بريدًا.
refusal-guest-has-no-address = لا يمكن للضيوف إضافة عنوان. يرجى إنشاء حساب أولًا.
refusal-mail-address = ليس هذا عنوان بريد. يكون العنوان مثل {"\u2066"}name@example.org{"\u2069"}، ولا يزيد على 254 حرفًا.
refusal-link-void = هذا الرابط لا يعمل: انتهت صلاحيته، أو سبق استخدامه، أو لم يُنسخ كاملًا.
refusal-unknown-push-service = لا يعرف هذا الخادم خدمة الإشعارات الفورية في المتصفح. يمكن لمشغّله السماح بها.
refusal-push-endpoint-too-long = لا يزيد عنوان الإشعارات الفورية على 2000 حرف.
refusal-push-keys = ليست هذه مفاتيح اشتراك في الإشعارات الفورية.

## Refusals: study

refusal-not-a-cell = النص «{ $text }» ليس خانة: الخانة حرف ورقم، مثل h3.
refusal-no-such-cell = ليس في هذه الرقعة خانة { $cell }.
refusal-no-such-option = ليس في أي لعبة خيار باسم «{ $name }».
refusal-bad-position = الوضعية غير صالحة للعب. { $why }
refusal-bad-move-in-line = رُفضت النقلة { $number }. { $why }
refusal-bad-node = رُفضت العقدة { $number }. { $why }
refusal-game-in-play = هذه الوضعية من مباراة ما زالت جارية بين أشخاص، أو قريبة جدًا منها. يمكن للحاسوب النظر فيها بعد أن
    تتقدم تلك المباراة أو تنتهي.
refusal-no-such-puzzle = هذا اللغز غير موجود.
refusal-no-puzzles-for-game = الألغاز متاحة للعبتين halma وchinese-checkers.
refusal-attempt-length = المطلوب نقلة واحدة على الأقل، دون تجاوز عدد نقلات الحل.
refusal-no-such-review = هذه المراجعة غير موجودة. يرجى التحقق من الرابط.
refusal-analysis-lines = عدد تفريعات التحليل من 1 إلى { $most }.
refusal-analysis-time = وقت التحليل عدد من الثواني أكبر من 0.
refusal-not-a-date = “{ $text }” ليس تاريخًا مثل {"\u2066"}2026-03-01{"\u2069"}.
refusal-explorer-fields = يلزم تحديد player أو mine وليس كليهما، ولا يُذكر side إلا مع أحدهما.
refusal-no-such-analysis = لا يوجد هذا التحليل. ربما حُذف.
refusal-not-your-analysis = هذا التحليل لشخص آخر. يمكنك حفظ نسخة منه.
refusal-analysis-changed = حُفظ في مكان آخر بعد فتحه. يمكنك حفظ نسختك منفصلة.
refusal-analysis-name = اسم التحليل سطر واحد طوله من 1 إلى { $most } حرفًا.
refusal-analysis-too-large = يتجاوز سجله { $kilobytes } كيلوبايت فلا يمكن حفظه. يمكنك تصديره.
refusal-too-many-analyses = بلغت تحليلاتك المحفوظة الحد الأقصى وهو { $most }. يلزم حذف أحدها أولًا.
refusal-no-such-ply = ليس في المباراة دور بهذا الرقم.
refusal-first-node = العقدة الأولى هي البداية، فلا أصل لها ولا نقلة.
refusal-orphan-node = تلزمها نقلة، وعقدة سابقة تكون أصلًا لها.
refusal-repeated-node = هذه النقلة موجودة بالفعل في أصلها.
refusal-not-a-mark = العلامة واحدة مما يلي: {"\u2066"}! ? !! ?? !? ?!{"\u2069"}
refusal-too-many-nodes = لا تزيد الشجرة على عشرة آلاف عقدة.
refusal-not-base64 = قيمة `base64` ليست بترميز Base64.
refusal-text-or-base64 = المطلوب إما `text` وإما `base64`.
refusal-unlisted-crossing = تُحفظ النتائج للقواعد المذكورة في {"\u2066"}/api/solitaire{"\u2069"}.
refusal-incomplete-crossing = يمتد العبور من البداية المعتادة حتى امتلاء الهدف.
refusal-unknown-colour = الألوان هي {"\u2066"}red, green, yellow, blue, purple, white{"\u2069"}.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] الضيوف الجدد من هذا العنوان أكثر من المسموح.
        [passwords] محاولات الدخول من هذا العنوان أكثر من المسموح.
        [guesses] محاولات إدخال كلمة مرور هذا الحساب أكثر من المسموح.
        [games] المباريات الجديدة أكثر من المسموح.
        [challenges] التحديات الموجهة إلى هذا اللاعب أكثر من المسموح.
        [reports] البلاغات أكثر من المسموح.
        [chat] الرسائل أكثر من المسموح.
        [mail] رسائل البريد المطلوبة أكثر من المسموح.
        [exports] عمليات التصدير أكثر من المسموح.
        [records] السجلات أكثر من المسموح.
        [reviews] المراجعات الجديدة أكثر من المسموح.
       *[actions] الطلبات أكثر من المسموح.
    } يرجى إعادة المحاولة بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }.
refusal-too-many-games = مبارياتك غير المنتهية أكثر من المسموح. يرجى إنهاء بعضها أولًا.
refusal-too-many-sockets = الاتصالات المفتوحة أكثر من المسموح.
refusal-computer-time-used = نفدت حصتك من وقت الحاسوب. يرجى إنهاء بعض المباريات، أو الانتظار.
refusal-computer-busy = الحاسوب مشغول بمباريات. يرجى إعادة المحاولة بعد قليل.
refusal-stopping = جارٍ إيقاف الخادم.
refusal-metrics-token = تتطلب هذه الصفحة الرمز الذي حدده مضيف الخادم.
refusal-unhealthy = يتعذر استخدام قاعدة البيانات.
refusal-unavailable = يتعذر على الخادم استخدام قاعدة بياناته الآن. يرجى إعادة المحاولة بعد قليل.
refusal-broken = حدث خطأ في الخادم، وتفاصيله في سجله.
refusal-cross-site = لا يمكن لصفحة من موقع آخر تنفيذ إجراءات في هذا الموقع.
refusal-no-such-route = هذا المسار غير موجود. المسارات مذكورة في {"\u2066"}/api/openapi.json{"\u2069"}.
refusal-wrong-method = يتطلب هذا المسار طريقة طلب أخرى.
refusal-not-a-socket = هذا المسار من نوع WebSocket.
refusal-body-too-large = لا يزيد الطلب على 1 ميغابايت.
refusal-body-broke-off = انقطع متن الطلب.
refusal-not-an-object = يجب أن يكون متن الطلب كائن JSON.
refusal-not-json = متن الطلب ليس بصيغة JSON: { $why }.
refusal-bad-body = متن الطلب غير صحيح: { $why }.
refusal-bad-field = الحقل `{ $field }` غير صحيح: { $why }.
refusal-bad-request = تتعذر قراءة الطلب: { $why }.

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] انتهت المباراة بالتعادل، لبقاء أحجار للجميع في البيت بعد المهلة.
            [limit] انتهت المباراة بالتعادل، بعد لعب الجولة الأخيرة.
            [repetition] انتهت المباراة بالتعادل، لتكرار الوضعية.
            [agreed] انتهت المباراة بالاتفاق على التعادل.
           *[other] انتهت المباراة.
        }
       *[other] { $reason ->
            [deadline] انتهت المباراة بفوز اللاعب { $player }، لبقاء أحجار في البيت بعد المهلة.
            [resigned] انتهت المباراة بفوز اللاعب { $player } بالاستسلام.
            [timeout] انتهت المباراة بفوز اللاعب { $player } بالوقت.
           *[arrived] انتهت المباراة بفوز اللاعب { $player } بملء الهدف.
        }
    }
illegal-no-such-cell = ليس في هذه الرقعة خانة { $cell }.
illegal-no-piece = لا يوجد حجر في { $cell }.
illegal-not-your-turn = { $colour ->
        [null] الحجر الذي في { $cell } للاعب { $player }، وليس هذا دوره.
        [red] الحجر الذي في { $cell } أحمر، وليس هذا دور الأحمر.
        [green] الحجر الذي في { $cell } أخضر، وليس هذا دور الأخضر.
        [yellow] الحجر الذي في { $cell } أصفر، وليس هذا دور الأصفر.
        [blue] الحجر الذي في { $cell } أزرق، وليس هذا دور الأزرق.
        [purple] الحجر الذي في { $cell } بنفسجي، وليس هذا دور البنفسجي.
       *[white] الحجر الذي في { $cell } أبيض، وليس هذا دور الأبيض.
    }
illegal-taken = الخانة { $cell } مشغولة.
illegal-goes-nowhere = لا يجوز أن تنتهي النقلة حيث بدأت.
illegal-nothing-to-jump = لا حجر للقفز فوقه في منتصف المسافة بين { $cell } و{ $to }.
illegal-way-blocked = القفزة من { $cell } إلى { $to } تمر فوق أكثر من حجر.
illegal-not-in-line = { $shape ->
        [star] الحركة من { $cell } إلى { $to } ليست في أحد الاتجاهات الستة.
       *[square] الحركة من { $cell } إلى { $to } ليست في أحد الاتجاهات الثمانية.
    }
illegal-out-of-reach = لا خطوة ولا قفزة تقود من { $cell } إلى { $to }.
illegal-step-in-chain = الحركة من { $cell } إلى { $to } خطوة، والخطوة لا تُجمع مع حركات أخرى.
illegal-leaves-goal = { $shape ->
        [star] لا يجوز للحجر الذي في { $cell } مغادرة مثلث الهدف.
       *[square] لا يجوز للحجر الذي في { $cell } مغادرة معسكر الهدف.
    }
illegal-other-triangle = الخانة { $cell } في مثلث لاعب آخر، ولا يجوز أن تنتهي فيه نقلة.
illegal-barred-corner = الخانة { $cell } في زاوية تمنعها هذه القواعد.
illegal-must-move = لا يمكنك تمرير دورك إلا إذا لم تكن لديك أي نقلة.
illegal-not-playing = اللاعب { $player } ليس في المباراة.
illegal-not-a-turn = لا يُقبل هنا إلا نقلة أو تمرير للدور.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = تتعذر قراءة ذلك.
notation-not-a-player = النص «{ $text }» ليس لاعبًا: يُرمز للاعبين بالحروف من a إلى f.
notation-not-a-move = النص «{ $text }» ليس نقلة: تُكتب الخانات وبينها شَرطات، مثل {"\u2066"}h3-g4{"\u2069"} أو
    {"\u2066"}j5-h3-f5{"\u2069"}.
notation-path-too-long = النص «{ $text }» ليس نقلة: الحد الأقصى لخانات المسار { $most }.
notation-move-without-player = النص «{ $text }» ليس نقلة: يُرمز للاعبين بالحروف من a إلى f.
options-unknown-game = النص «{ $text }» ليس لعبة: اللعبتان هما halma وchinese-checkers، وتأتي الخيارات بعد فواصل، مثل
    {"\u2066"}chinese-checkers,players=3{"\u2069"}.
options-unknown = ليس في { $game } خيار «{ $text }»: المقبول { $first } أو { $last }، ويُكتب كل منها بالصيغة
    {"\u2066"}name=value{"\u2069"}.
options-repeated = ورد الخيار { $name } مرتين، ولا يُذكر الخيار إلا مرة واحدة.
options-bad-value = { $name ->
        [deadline] لا يُقبل {"\u2066"}deadline={ $text }{"\u2069"}: قيمة deadline من 1 إلى 1000 جولة، أو off.
        [limit] لا يُقبل {"\u2066"}limit={ $text }{"\u2069"}: قيمة limit من 1 إلى 1000 جولة.
       *[other] لا يُقبل {"\u2066"}{ $name }={ $text }{"\u2069"}: قيمة { $name } هي { $first } أو { $last }.
    }
options-size-for-four = الخيار {"\u2066"}players=4{"\u2069"} يتطلب {"\u2066"}size=16{"\u2069"}: مع
    {"\u2066"}size={ $value }{"\u2069"} تكون قيمة players إما 1 وإما 2.
options-seating-for-four = الخيار seating (بقيمة near أو far) لا يصح إلا مع {"\u2066"}players=4{"\u2069"}.
options-solitaire-deadline = لا مهلة في اللعب الفردي: مع {"\u2066"}players=1{"\u2069"} لا تكون قيمة deadline إلا off.
options-not-for-players = الخيار {"\u2066"}{ $name }={ $value }{"\u2069"} لا يصح في مباراة فيها
    {"\u2066"}players={ $players }{"\u2069"}.
position-parts = للوضعية ثلاثة أجزاء: الصفوف، ومن عليه الدور، والجولة، مثل «{"\u2066"}{ $example }{"\u2069"}».
position-rank-count = عدد صفوف الوضعية { $found }، لكن عدد صفوف رقعة { $rules } هو { $expected }.
position-character = في الصف { $rank } الرمز «{ $text }»، وهو ليس حرف لاعب ولا عدد خانات فارغة.
position-rank-length = عدد خانات الصف { $rank } («{ $text }») هو { $found }، لا { $expected }.
position-no-such-player = لا وجود للاعب { $player } في هذه القواعد.
position-shared-cell = هناك حجران في { $cell }.
position-piece-count = عدد أحجار اللاعب { $player } هو { $found }، ويجب أن يكون { $expected }، أو صفرًا في حال الخروج.
position-too-few-players = يجب أن تكون هناك أحجار للاعبَين على الأقل، أو للاعب واحد في اللعب الفردي.
position-mover-is-out = الدور للاعب { $player }، لكن لا أحجار له.
position-barred = للاعب { $player } حجر في { $cell }، داخل مثلث لا يجوز له التوقف فيه.
position-round = يجب أن يكون رقم الجولة من 1 إلى 9999.

## Records that cannot be read. $why is a whole sentence.

record-line = السطر { $line }: { $why }
record-no-game = لا توجد مباراة: لم يُعثر على أي وسم أو نقلة.
record-second-game = تبدأ هنا مباراة ثانية، والمتوقع مباراة واحدة.
record-too-long = لا يزيد نص المباراة على { $most } ميبيبايت.
record-malformed-tag = يجب أن يُكتب الوسم { $name } هكذا: {"\u2066"}[{ $name } "value"]{"\u2069"}.
record-who-resigns = النص «{ $text }» ليس نقلة: يجب ذكر من يستسلم، مثل {"\u2066"}resign:b{"\u2069"}.
record-stray-word = النص «{ $text }» ليس نقلة: يجب وضع الملاحظات بين قوسين معقوفين {"\u2066"}{"{"}…{"}"}{"\u2069"}، أو
    حذفها.
record-illegal = { $why ->
        [null] النقلة { $text } غير قانونية في الجولة { $round }.
       *[other] النقلة { $text } غير قانونية في الجولة { $round }. { $why }
    }
record-unclosed-comment = هناك تعليق ينقصه قوس الإغلاق «{"\u2066"}{"}"}{"\u2069"}».
record-unclosed-variation = هناك تفريعة ينقصها قوس الإغلاق «{"\u2066"}){"\u2069"}».
record-unopened-variation = هناك قوس «{"\u2066"}){"\u2069"}» لا يغلق أي تفريعة.
record-misplaced-variation = يجب أن تأتي التفريعة بعد النقلة التي تحل محلها.
record-empty-variation = هناك تفريعة بلا نقلات.
record-after-result = ورد النص { $text } بعد النتيجة، وبها تنتهي النقلات.
record-misplaced-result = لا تُذكر النتيجة إلا مرة واحدة، بعد آخر نقلة في المباراة.
record-not-a-result = النص «{ $text }» ليس نتيجة: يُكتب حرف الفائز أو draw أو {"\u2066"}*{"\u2069"}، وفي مباراة اللاعبَين
    {"\u2066"}1-0{"\u2069"} أو {"\u2066"}0-1{"\u2069"} أو {"\u2066"}1/2-1/2{"\u2069"}.
record-score-needs-two = النتيجة بالنقاط لمباراة اللاعبَين فقط: يُكتب هنا حرف الفائز أو draw.
record-wrong-result = النتيجة «{"\u2066"}{ $given }{"\u2069"}» تناقض نهاية المباراة، «{"\u2066"}{ $result }{"\u2069"}»
    ({ $reason }).
record-winner-is-out = النتيجة فوز للاعب { $player }، لكنه ليس في المباراة.
record-solitaire-unfinished = النتيجة فوز للاعب a، لكن لا فوز في اللعب الفردي إلا بملء الهدف.
record-too-many-moves = الحد الأقصى لنقلات السجل { $most }، بما فيها التفريعات.
record-too-deep = الحد الأقصى لعمق تداخل التفريعات { $most }.
record-too-many-tags = الحد الأقصى لوسوم السجل { $most }.
record-tag-name = لا يصلح «{ $name }» اسمًا لوسم: يبدأ الاسم بحرف، تليه حروف أو أرقام أو «_» أو «-».
record-derived-tag = يُكتب الوسم { $name } من المباراة نفسها، ولا يمكن تعيينه.
advice-rules-tag = تصير المباراة قانونية بوضع الوسم {"\u2066"}[Rules "{ $rules }"]{"\u2069"} فوقها.
advice-options = تصير المباراة قانونية مع { $options }، كما في {"\u2066"}[Rules "{ $rules }"]{"\u2069"}.
advice-reorient = تصير المباراة قانونية { $seen ->
        [MirroredLeftToRight] بعكس الرقعة من اليسار إلى اليمين
        [MirroredTopToBottom] بعكس الرقعة من الأعلى إلى الأسفل
        [QuarterClockwise] بتدوير الرقعة ربع دورة مع عقارب الساعة
        [QuarterAnticlockwise] بتدوير الرقعة ربع دورة عكس عقارب الساعة
        [MirroredInRisingDiagonal] بعكس الرقعة حول قطرها الصاعد
        [MirroredInFallingDiagonal] بعكس الرقعة حول قطرها النازل
        [SixthClockwise] بتدوير الرقعة سدس دورة مع عقارب الساعة
        [SixthAnticlockwise] بتدوير الرقعة سدس دورة عكس عقارب الساعة
        [ThirdClockwise] بتدوير الرقعة ثلث دورة مع عقارب الساعة
        [ThirdAnticlockwise] بتدوير الرقعة ثلث دورة عكس عقارب الساعة
        [MirroredSixthClockwise] بعكس الرقعة وتدويرها سدس دورة مع عقارب الساعة
        [MirroredSixthAnticlockwise] بعكس الرقعة وتدويرها سدس دورة عكس عقارب الساعة
        [MirroredThirdClockwise] بعكس الرقعة وتدويرها ثلث دورة مع عقارب الساعة
        [MirroredThirdAnticlockwise] بعكس الرقعة وتدويرها ثلث دورة عكس عقارب الساعة
       *[Turned] بتدوير الرقعة نصف دورة
    }.
advice-further = تصح نقلات أكثر من المباراة { $seen ->
        [MirroredLeftToRight] بعكس الرقعة من اليسار إلى اليمين
        [MirroredTopToBottom] بعكس الرقعة من الأعلى إلى الأسفل
        [QuarterClockwise] بتدوير الرقعة ربع دورة مع عقارب الساعة
        [QuarterAnticlockwise] بتدوير الرقعة ربع دورة عكس عقارب الساعة
        [MirroredInRisingDiagonal] بعكس الرقعة حول قطرها الصاعد
        [MirroredInFallingDiagonal] بعكس الرقعة حول قطرها النازل
        [SixthClockwise] بتدوير الرقعة سدس دورة مع عقارب الساعة
        [SixthAnticlockwise] بتدوير الرقعة سدس دورة عكس عقارب الساعة
        [ThirdClockwise] بتدوير الرقعة ثلث دورة مع عقارب الساعة
        [ThirdAnticlockwise] بتدوير الرقعة ثلث دورة عكس عقارب الساعة
        [MirroredSixthClockwise] بعكس الرقعة وتدويرها سدس دورة مع عقارب الساعة
        [MirroredSixthAnticlockwise] بعكس الرقعة وتدويرها سدس دورة عكس عقارب الساعة
        [MirroredThirdClockwise] بعكس الرقعة وتدويرها ثلث دورة مع عقارب الساعة
        [MirroredThirdAnticlockwise] بعكس الرقعة وتدويرها ثلث دورة عكس عقارب الساعة
       *[Turned] بتدوير الرقعة نصف دورة
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = أنهى اللاعب { $player } السباق، فلا يمكن أن يستسلم أو ينفد وقته.
options-teams-for-players = الخيار {"\u2066"}teams={ $value }{"\u2069"} لا يصح مع
    {"\u2066"}players={ $players }{"\u2069"}: قيمة teams هي 2 مع 4 أو 6 لاعبين، أو 3 مع 6، أو off.
options-places-need-three = الخيار {"\u2066"}places=on{"\u2069"} يتطلب ثلاثة أطراف أو أكثر: 3 أو 4 أو 6 لاعبين بلا فرق،
    أو {"\u2066"}teams=3{"\u2069"}.
options-reply-needs-two = الخيار {"\u2066"}reply=on{"\u2069"} يتطلب {"\u2066"}players=2{"\u2069"}
    و{"\u2066"}goal=all{"\u2069"}.
position-parts-and-finished = للوضعية ثلاثة أجزاء: الصفوف، ومن عليه الدور، والجولة، مثل
    «{"\u2066"}{ $example }{"\u2069"}». ويجوز جزء رابع يذكر من أنهوا السباق، مثل ac.
position-finished-letters = النص «{ $text }» ليس قائمة بمن أنهوا السباق: تُكتب حروفهم بالترتيب، مثل ac.
position-partner-is-out = لا أحجار للاعب { $player } ولشريكه أحجار، والفريق يخرج كله معًا.
position-too-few-teams = يجب أن تكون هناك أحجار لفريقين على الأقل.
position-nobody-finishes = لا يُذكر من أنهوا السباق إلا مع الفرق أو {"\u2066"}places=on{"\u2069"}.
position-finished-twice = ورد اللاعب { $player } مرتين بين من أنهوا السباق.
position-not-arrived = ورد اللاعب { $player } بين من أنهوا السباق، لكنه لم يملأ هدفه.
position-mover-has-finished = أنهى اللاعب { $player } السباق، فلا دور له بعد الآن.
