### Japanese. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = ハルマ
### Chinese Checkers = ダイヤモンドゲーム
### board = 盤
### cell = マス
### piece = 駒
### stone = 駒
### peg = 駒
### camp = 陣地
### triangle = 陣地 (三角の陣地 where its shape matters)
### home = 自陣
### goal = ゴール
### step = ステップ
### jump = ジャンプ (to jump over: 跳び越す)
### hop = 1回のジャンプ
### chain = 連続ジャンプ
### ladder (of pieces) = はしご
### move = 手 (to play one: 指す)
### ply = 手 (counted as 通算N手)
### round (of a game) = 巡 (N巡目)
### round (of a competition) = ラウンド (N回戦 in a bracket)
### turn = 番, 手番
### pass = パス
### deadline = 脱出期限
### game = 対局 (Halma or Chinese Checkers: ゲーム)
### position = 局面
### table = 対局
### seat = 席
### side = 陣営
### team = チーム
### partner = パートナー
### place = 順位 (N位)
### finish = 上がる
### out = 脱落
### draw = 引き分け
### resign = 投了
### abort = 中止 (cancel: 取り消し; stop: 打ち切り; void: 無効)
### claim = 放置の申告
### take back = 待った
### rematch = 再戦
### challenge = 挑戦
### rating = レーティング (レート as a column heading)
### rated = レート戦
### computer = CPU
### level = レベル
### strength = 強さ
### Match me = おまかせ
### head start = ハンデ
### hint = ヒント
### review = 振り返り
### analysis = 検討
### engine = エンジン
### record = 棋譜
### puzzle = パズル
### solitaire = ソリティア
### lobby = ロビー
### competition = 大会
### league = リーグ戦
### knockout = トーナメント
### ladder (the competition) = ラダー戦
### tie (of a knockout) = マッチ
### withdraw (from a competition) = 棄権
### organiser = 主催者
### holiday = 休暇
### notice = お知らせ
### block (a person) = ブロック
### ban = 利用停止
### report = 通報
### The reader is addressed in です・ます, as あなた only where needed. Buttons are plain nouns or verbs. Names take no さん, except in a mail's greeting.

## The language

language-name = 日本語
language-direction = ltr
format-locale = ja
format-decimal-mark = {"."}
format-comma = {"、"}
format-and = {"と"}
format-space = {""}

## Round every page

shell-app-name = ハルマとダイヤモンドゲーム
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = ハルマとダイヤモンドゲームで遊べます。
shell-skip = 本文へスキップ
shell-no-script = 遊ぶにはJavaScriptが必要ですが、オフになっています。
nav-site = サイト
nav-menu = メニュー
nav-new = 新規対局
nav-lobby = ロビー
nav-games = マイ対局
nav-competitions = 大会
nav-learn = 学ぶ
nav-puzzles = パズル
nav-leaderboard = ランキング
nav-members = メンバー
nav-admin = 管理
nav-rules = ルール
nav-notices = お知らせ
nav-log-in = ログイン

## Settings

settings-title = 設定
settings-language = 言語
    .not-here = 初めて使う言語には接続が必要です。つながりしだい切り替わります。
settings-theme = テーマ
    .auto = 自動
    .light = ライト
    .dark = ダーク
settings-confirm = 1手ごとに確認 <small>送信する前に盤上で確かめます。</small>
settings-notify = 通知を受け取る <small>Halmaを閉じていても、手番・挑戦・結果をお知らせします。</small>
    .device = この端末にプッシュ通知 <small>Halmaを閉じていても届きます。</small>
settings-sound = 効果音 <small>駒が着地するたびに小さな音が鳴ります。</small>
settings-coordinates = 座標 <small>マスの横に文字と数字を表示します。</small>
settings-magnify = 拡大 <small>マスが小さいとき、駒をタップすると拡大します。</small>
settings-done = 完了

## A page that does not exist

missing-title = ページが見つかりません
missing-heading = このページは存在しません
missing-advice = アドレスを確かめるか、<a>トップページ</a>へお戻りください。

## A page that needs the server, when that cannot be reached

offline-title = このページにはサーバーへの接続が必要です
offline-advice = 現在サーバーに接続できません。サーバー上の対局は保存されています。その間も、この端末でCPUやそばにいる人と対局でき、学習機能もすべて使えます。
offline-play = この端末で遊ぶ
offline-puzzles = パズルを解く
offline-retry = 再試行

## The front page

shell-home = 遊ぶ
    .heading = 進め、跳べ、一番乗り。
    .about = 家族や友達と楽しめる、ゴールへの速さを競う2つの定番ボードゲームです。登録は不要で、2分で<a>ルールを覚えられます</a>。
    .computer = CPUと対局
    .share = 1台で対局
    .invite = 友達を招待
    .current = 続きから遊ぶ
shell-offer = { $game ->
        [chinese-checkers] 2〜6人で、星形の盤の向かい側を目指します。
       *[halma] 角から角へ、駒を進めて競争します。
    }
    .new = { $game ->
        [chinese-checkers] ダイヤモンドゲームの新規対局
       *[halma] ハルマの新規対局
    }
shell-welcome = <strong>初めてですか？</strong>実際の盤で、短いチュートリアルを試してみましょう。
    .decline = 今はしない

## The form for a new game

shell-which-game = ゲーム
shell-players = プレイヤー
shell-places = 順位
shell-new =
    .named = 遊び方
    .head-start = 対局の前に、そのプレイヤーの最初の数手を自動で進めます。レート戦にはなりません。
    .whole = 1チームを1人で担当 <small>チームの色をすべて1人で動かします。</small>
    .clock = 持ち時間
    .order = 先手
    .coin = コイントス
    .first = プレイヤー1
    .public = ロビーに掲載 <small>誰でも参加・観戦できます。掲載しない場合は、リンクからのみ入れます。</small>
    .rated = レート戦 <small>全員のアカウントと、標準ルールが必要です。</small>
    .options = 詳細設定
    .start = 対局開始

## Lists of games and players

shell-games =
    .current = 対局中
    .finished = 終了
    .here = この端末で終了した対局
    .here-about = オフラインで行った対局です。最後まで指した対局は、ログインすると履歴に加わります。
shell-device = この端末
    .loading = オフラインで遊ぶためのデータを取得中…
    .install = アプリをインストール
    .export = すべて書き出す
    .import = ファイルを読み込む
shell-lobby =
    .offer = 相手を募集
    .open = 募集中の対局
    .playing = 観戦できる対局
shell-challenge = 挑戦する
    .heading = プレイヤーに挑戦
    .about = 相手のアカウント名を入力するか、<a>メンバー</a>から選んでください。挑戦は相手の「マイ対局」に届きます。
    .name = プレイヤー名
shell-leaderboard = レーティングは、アカウント同士のレート戦で決まります。「?」は、対局数が少なく暫定であることを示します。ボットは、誰かが作ったプログラムです。
shell-player = プレイヤー
    .games = 対局

## An account

shell-account = アカウント
    .heading = あなたのアカウント
    .profile = プロフィール
    .log-out = ログアウト
shell-name = 名前
    .new = 名前 <small>2〜20文字。文字（日本語も可）、数字、-、_ が使えます</small>
shell-password = パスワード
    .first = パスワード <small>8文字以上</small>
    .old = 現在のパスワード
    .new = 新しいパスワード <small>8文字以上</small>
    .change = パスワードを変更
shell-register = 登録
    .heading = 初めてですか？
    .about = アカウントを作ると、これまでの分も含めて対局が保存され、どの端末でも見られます。レーティングも付きます。
shell-export = 書き出し
    .about = あなたの対局を、チャットやレーティングとともに1つの棋譜ファイルにします。パズルなど、その他のデータは別のファイルになります。
    .games = 全対局を書き出す
    .rest = その他のデータを書き出す
shell-delete = 削除
    .about = 進行中の対局は投了となり、名前、メールアドレス、チャット、レーティングが消去されます。
    .button = アカウントを削除

## Beside a board. Most name a part of the page, for screen readers.

shell-game = 対局
    .invitation = 招待
    .log = 指し手とチャット
shell-keys = 矢印キーでマスを移動し、Enterで選択します。Nで次の駒や行き先に移ります。Backspaceでジャンプを1回戻し、Escapeで駒の選択を解除します。
shell-turn = 手番
shell-moves = 指し手
    .none = まだ指し手はありません。
    .type = 手を入力
    .first = 最初へ
    .previous = 1手戻る
    .next = 1手進む
    .last = 最後の手へ
shell-chat = チャット
    .none = 読めるのは対局者だけです。
    .message = メッセージ
    .placeholder = やさしい言葉を
    .send = 送信
    .mute = ミュート

## The ways into learning

shell-learn =
    .about = 初めてのジャンプから、敗因の一手の研究まで。
    .rules = すべてのルールを、図入りで1ページにまとめました。
    .puzzles = 決められた手数で上がる問題と、最善手を探す問題です。毎日1問出題します。
shell-tutorial = チュートリアル
    .about = 遊びながら、3分以内でルールを覚えられます。
    .start = チュートリアルを始める
    .leave = やめる
    .lessons = レッスン
shell-puzzle = パズル
shell-solitaire = ソリティア
    .about = 相手のいない盤を、できるだけ少ない手数で渡ります。
    .advice = 相手のいない盤を、できるだけ少ない手数で渡りましょう。はしごを作り、前へ継ぎ足しながら進むのがコツです。ヒントや「戻す」を使うと、自己ベストにはなりません。
shell-review = 振り返り
    .link = 対局を振り返る
    .about = 終わった対局を開いて、勝負の分かれ目とその理由を確かめられます。
    .whole = 対局全体
    .progress = 評価済みの手
    .accuracy = 正確度
    .points = 分かれ目
    .moves = すべての手
shell-analysis = 検討
    .link = 検討盤
    .about = エンジンの候補手3つを見ながら、手を試せます。
    .engine = エンジン
    .empty = どの色でも動かせます。棋譜や局面の貼り付けもできます。
shell-editor = 局面編集
    .about = 好きな局面を作って、検討したり、続きを指したりできます。
    .keys = 矢印キーでマスを移動します。Enter、またはプレイヤーの文字A〜Fで、駒を置いたり取り除いたりします。Deleteでマスを空にします。
    .palette = 置く駒
    .turn = 手番
    .round = 現在の巡数
    .more = その他のルール
    .deadline = 脱出期限 <small>期限までに自陣を空にする必要があります。</small>
    .rules = ルール文字列
    .position = 局面文字列

## The page of rules

guide-heading = 遊び方
guide-aim = ハルマとダイヤモンドゲームは、速さを競うゲームです。<em>自陣</em>に並べた駒を、真向かいの<em>ゴール</em>へ最初にすべて運んだ人が勝ちです。駒を取ることはありません。
guide-halma = <strong>ハルマ：</strong>2人で、15個ずつの駒を使います。右下の陣地から左上の陣地を目指します。駒は8方向に動けます。
guide-star = <strong>ダイヤモンドゲーム：</strong>2人、3人、4人、または6人で、10個ずつの駒を使います。下の三角の陣地から上の陣地を目指します。駒は6方向に動けます。
guide-moving = 駒の動かし方
guide-turns = 先手はコイントスで決め、時計回りに進めます。自分の番では、駒を1つ、ステップかジャンプのどちらかで動かします。両方を組み合わせることはできません。パスは、指せる手がまったくないときだけです。
guide-step = <strong>ステップ</strong>は、隣の空いているマスへ1つ進みます。
guide-jump = <strong>ジャンプ</strong>は、隣の駒を1つ跳び越して、すぐ先の空いているマスへ進みます。誰の駒でも跳び越せます。
guide-chain = <strong>連続ジャンプ</strong>は、向きを変えながら何回でも続けられます。どこで止まってもかまいません。
guide-ladders = 勝負の決め手は連続ジャンプです。駒を1マスおきに並べて後ろの駒が登れる<em>はしご</em>を作り、相手のはしごも利用しましょう。駒を置き去りにしないことも大切です。
guide-triangles = 星形の盤だけの2つのルール
guide-lock = <strong>ゴールに入った駒は出られません。</strong>ゴールの中では動けますが、外へは動かせません。
guide-corner = <strong>ほかのプレイヤーの陣地には止まれません。</strong>連続ジャンプで通り抜けることはできますが、そこで手を終えることはできません。誰も使っていない陣地には自由に入れます。
guide-endings = 対局の終わり方
guide-arrival = <strong>上がり：</strong>ゴールを自分の駒で埋めると勝ちです。
guide-deadline = <strong>50手ルール：</strong>居座って勝つことを防ぐため、自分の50手目（最大の盤では80手目）を終えた時点で、自陣を空にしておく必要があります。できなければ脱落です。その後に自陣で手を終えた場合も脱落します。全員が間に合わなければ引き分けです。
guide-out = <strong>投了・時間切れ：</strong>その人は脱落し、最後に残った1人が勝ちます。2人以上残っていれば対局は続き、脱落した人の駒は盤から取り除かれます。
guide-draw = <strong>引き分け：</strong>合意したとき、500巡を終えたとき、または50手目より後に同じ局面が3回現れたとき（50手ルールがオフなら、いつでも）は引き分けです。
guide-controls = 盤の操作
    .aim = 操作
    .pointer = マウス・タッチ
    .keys = キーボード
guide-pick = 駒を選ぶ
    .pointer = 駒をクリックかタップ
    .keys = 矢印キーかNで選んでEnter
guide-move = 動かす
    .pointer = 印のあるマスをクリック、またはそこへドラッグ
    .keys = 矢印キーかNで選んでEnter
guide-hop = 1回ずつ跳ぶ
    .pointer = 着地するマスを順にクリック
    .keys = 着地するマスごとにEnter
guide-stop = 途中で止まる
    .pointer = 駒をもう一度クリック、または「ここで止まる」
    .keys = もう一度Enter
guide-back = 取り消す
    .pointer = 「戻る」、または別の駒を選ぶ
    .keys = BackspaceかEscape
guide-other = ほかの遊び方
guide-options = <a>新規対局</a>の<em>詳細設定</em>では、盤の大きさ、駒15個、ロングジャンプなどのローカルルールを、説明を見ながら選べます。1人で遊ぶと、できるだけ少ない手数で盤を渡るパズルになります。

## Games and seats

game-name = { $game ->
        [chinese-checkers] ダイヤモンドゲーム
       *[halma] ハルマ
    }
seat-open = 空席
seat-deleted = 退会したプレイヤー
seat-guest = ゲスト{ $number }
seat-level = レベル{ $level }
seat-strength = 強さ{ $strength }
seat-computer = CPU（{ $grade }）
seat-computer-at = CPU { $strength }
seat-computer-of-several = { $colour ->
       *[red] 赤のCPU（{ $grade }）
        [green] 緑のCPU（{ $grade }）
        [yellow] 黄のCPU（{ $grade }）
        [blue] 青のCPU（{ $grade }）
        [purple] 紫のCPU（{ $grade }）
        [white] 白のCPU（{ $grade }）
    }
seat-namesake = { $colour ->
       *[red] { $name }（赤）
        [green] { $name }（緑）
        [yellow] { $name }（黄）
        [blue] { $name }（青）
        [purple] { $name }（紫）
        [white] { $name }（白）
    }
seat-bot = { $name }（ボット）
about-competition = 大会
about-rated = レート戦
about-watched = { $spectators ->
        [0] { $about }
       *[other] { $about } · { $spectators }人が観戦中
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = 時間無制限
clock-days = 1手{ $days }日
clock-bank = { $days }日＋{ $hours }時間
clock-minutes = { $increment ->
        [0] { $minutes }分
       *[other] { $minutes }分＋{ $increment }秒
    }
clock-seconds = { $increment ->
        [0] { $seconds }秒
       *[other] { $seconds }秒＋{ $increment }秒
    }
time-days = { $days }日{ $hours }時間
time-hours = { $hours }時間{ $minutes }分
terms-claim = 時間無制限の対局では、{ $wait }以上指さず、このサイトも開いていないプレイヤーがいると、ほかの人が放置を申告して、そのプレイヤーを負けにできます。
terms-live-offer = この募集は、このサイトを開いている間だけ有効です。相手が決まると、対局画面に移動します。

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] あなたの勝ち！
        [team] あなたのチームの勝ち！
       *[no] { $names }の勝ち
    }
verdict-won = { $you ->
        [all] あなたの勝ち
        [team] あなたのチームの勝ち
       *[no] { $names }の勝ち
    }
verdict-draw = 引き分け
verdict-others-drew = あなたの負け
verdict-over = 対局終了
verdict-across = { $moves }手で上がり
verdict-off = { $cause ->
        [stopped] 対局打ち切り
        [voided] 対局無効
        [decided] 主催者の裁定
       *[other] 対局中止
    }
ending-in-full = { $stop ->
       *[true] { $verdict }。{ $cause }
        [false] { $verdict }{ $cause }
    }
cause-arrived = { $you ->
        [true] あなたの駒がすべてゴールに入りました。
       *[false] { $name }の駒がすべてゴールに入りました。
    }
cause-filled = { $you ->
        [true] ゴールが埋まりました。そのうち{ $own }個があなたの駒です。
       *[false] ゴールが埋まりました。そのうち{ $own }個が{ $name }の駒です。
    }
cause-deadline = { $you ->
        [true] { $deadline }手目を過ぎて、あなたの駒が自陣にありました。
       *[false] { $deadline }手目を過ぎて、{ $names }の駒が自陣にありました。
    }
cause-limit = 上限の{ $limit }巡に達しました。
cause-repetition = 同じ局面が3回現れました。
cause-resigned = { $you ->
        [true] あなたが投了しました。
       *[false] { $names }が投了しました。
    }
cause-timeout = { $you ->
        [true] あなたの持ち時間が切れました。
       *[false] { $names }の持ち時間が切れました。
    }
cause-no-show = { $you ->
        [true] 時間内に初手を指さなかったため、あなたの不戦敗です。レーティングは変わりません。
       *[false] 時間内に初手を指さなかったため、{ $names }の不戦敗です。レーティングは変わりません。
    }
cause-withdrawn = { $you ->
        [true] 大会で棄権となったため、あなたの不戦敗です。レーティングは変わりません。
       *[false] 大会で棄権となったため、{ $names }の不戦敗です。レーティングは変わりません。
    }
cause-claimed = { $you ->
        [true] あなたが戻らなかったため、放置が申告されました。
       *[false] { $names }が戻らなかったため、放置が申告されました。
    }
cause-agreed = 対局者が合意しました。
cause-others-agreed = あなたの脱落後、残りのプレイヤーが引き分けに合意しました。
called-off-plain = 誰の成績にも入りません。
called-off-cancelled = { $you ->
        [true] あなたが対局を取り消しました。
       *[false] { $name }が対局を取り消しました。
    }
called-off-declined = { $name }が挑戦を断りました。
called-off-aborted = { $you ->
        [true] あなたが対局を中止しました。誰の成績にも入りません。
       *[false] { $name }が対局を中止しました。誰の成績にも入りません。
    }
called-off-stopped = { $you ->
        [true] CPUだけが指していた対局を、あなたが打ち切りました。
       *[false] CPUだけが指していた対局を、{ $name }が打ち切りました。
    }
called-off-unplayed = { $you ->
        [true] あなたが時間内に初手を指しませんでした。誰の成績にも入りません。
       *[false] { $name }が時間内に初手を指しませんでした。誰の成績にも入りません。
    }
called-off-host-left = { $host ->
        [true] あなたがサイトを離れたため、募集は終了しました。
       *[false] 募集した人がサイトを離れたため、募集は終了しました。
    }
called-off-voided = 主催者が対局を無効にしました。誰の成績にも入りません。
called-off-decided = 主催者が結果を裁定しました。結果は大会のページで見られます。
called-off-expired = 期限までに席が埋まりませんでした。

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }：{ $names }
title-your-move = ● あなたの番 · { $title }
title-begun = ● 対局開始 · { $title }
title-games-wait = ({ $games }) あなたの番 · { $title }
news-begun = 対局が始まりました
news-challenged = 挑戦が届きました
news-game-with = { $names }との{ $game }
news-another-begun = 別の対局が始まりました。
news-go = 対局へ
notifications-missing = このブラウザでは、ここで通知を表示できません。通知にはhttpsのサイトが必要です。iPhoneやiPadでは、Halmaをホーム画面に追加する必要もあります。
notifications-no-push = { $why }そのため、通知が届くのはHalmaをタブで開いている間だけです。
    .why = ブラウザのプッシュサービスに接続できないか、オフになっています。
notifications-blocked = ブラウザがこのサイトの通知をブロックしています。
bot-mark = ボット
    .title = この名前で対局しているのはプログラムです
failure-unreachable = サーバーに接続できません。接続を確認して、もう一度お試しください。
failure-status = サーバーから{ $status }が返されました。
failure-heading = 表示できません
failure-way-out = トップページへ
answer-accept = 受ける
answer-decline = 断る
answer-withdraw = 取り下げる
answer-play-on = 続ける
turn-yours = あなたの番
turn-of = { $name }の番

## Accounts

account-log-in = ログイン
account-link = ログイン・登録
account-logged-out = ログアウトされています。
account-log-in-again = 再ログイン
account-password-changed = パスワードを変更し、ほかの端末からはログアウトしました。
account-delete-question = アカウントを削除しますか？
    .text = 元には戻せません。
    .yes = 削除する
    .no = 削除しない

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = { $names }との対局で、あなたの番です。
notice-time-low = { $hours ->
        [0] { $names }との対局で、持ち時間が残りわずかです。
       *[other] { $names }との対局で、残り時間が{ $hours }時間を切りました。
    }
notice-challenge = { $people ->
        [0] 対局に招待されました。
        [1] { $names }から挑戦が届きました。
       *[other] { $names }との対局に招待されました。
    }
notice-declined = 挑戦が断られたため、{ $names }との対局は中止になりました。
notice-called-off = { $names }との対局は中止になりました。
notice-voided = 主催者が{ $names }との対局を無効にしました。
notice-decided = 主催者が{ $names }との対局の結果を裁定しました。
notice-won = { $names }との対局に勝ちました。
notice-lost = { $names }との対局に負けました。
notice-drawn = { $names }との対局は引き分けでした。
notice-placed = { $names }との対局で{ $place }位になりました。
notice-round = 「{ $name }」の第{ $round }ラウンドが始まりました。
notice-organised = { $deed ->
        [invited] 「{ $name }」に招待されました。
        [removed] 「{ $name }」の主催者が、あなたを棄権扱いにしました。
        [ruled] 「{ $name }」の主催者が、あなたの対局について裁定しました。
       *[closed] 主催者が「{ $name }」を終了しました。
    }
push-title = { $kind ->
        [turn] あなたの番です
        [time-low] 持ち時間が残りわずかです
        [challenge] 挑戦が届きました
        [round] 大会のお知らせ
       *[result] 対局が終わりました
    }
    .several = 新しいお知らせ{ $count }件

## The list of notices, and choosing what is sent

shell-notices = 受け取るお知らせを選ぶ
notices-none = お知らせはありません。手番、挑戦、結果がここに表示されます。
notices-new = 新着 · { $date }
sending-kind = { $kind ->
        [turn] 自分の番
        [time-low] 残り時間わずか
        [challenge] 挑戦
        [result] 結果
       *[round] 大会のお知らせ
    }
sending-channel = { $channel ->
        [push] プッシュ
       *[mail] メール
    }
sending-choice = { $channel ->
        [push] 「{ $kind }」をプッシュ通知で受け取る
       *[mail] 「{ $kind }」をメールで受け取る
    }
sending-no-address = アドレスを登録すると、お知らせをメールで受け取れ、パスワードを忘れても再設定できます。ほかのプレイヤーには表示されません。
sending-confirmed = メールは{ $address }に届きます。
sending-unconfirmed = { $address }にリンクを送りました。リンクを開いて、アドレスを確認してください。
shell-email = メール
    .field = 新しいアドレス
    .send = 確認用リンクを送る
    .remove = アドレスを削除
    .unsubscribe = 配信を停止

## The pages that links in mail lead to

mail-confirmed = アドレスを確認しました
    .text = サイトを開いていないときにお知らせがあれば、メールでお届けします。
mail-expired = このリンクは使えません
    .text = 有効期限が切れたか、新しいアドレスが登録されています。アカウントのページからリンクを再送できます。
mail-unsubscribe = メールでのお知らせをすべて停止しますか？
    .text = あなたの番になったときや、残り時間が少ないときのメールが届かなくなります。パスワードを忘れたときのために、アドレスは残ります。
mail-unsubscribed = 配信を停止しました
    .text = 今後、お知らせのメールは届きません。アカウントのページから再開できます。
shell-forgotten = パスワードの再設定
    .link = パスワードをお忘れですか？
    .heading = メールでリンクを受け取る
    .account = 名前またはメールアドレス
    .send = リンクを送る
    .set = 新しいパスワードを決める
    .set-and-log-in = 設定してログイン
password-asked = そのアカウントに確認済みのアドレスがあれば、リンクが届きます。届かない場合は、このサーバーの管理者がリンクを発行できます。
password-no-mail = このサーバーはメールを送信しません。パスワード再設定用のリンクを管理者に依頼してください。

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = { $name }さん、こんにちは。
letter-confirmation = 【{ $club }】メールアドレスの確認
    .before = { $club }での対局についてメールを受け取るには、次のリンクを開いてください。
    .after = リンクは{ $hours }時間有効です。お心当たりがなければ、何もする必要はありません。このアドレスにお知らせが届くことはありません。
letter-password = 【{ $club }】パスワードの再設定
    .before = { $club }のあなたのアカウントについて、パスワード再設定の依頼がありました。再設定するには、次のリンクを開いてください。
    .after = リンクは{ $minutes }分以内に1回だけ使えます。お心当たりがなければ、何もする必要はありません。パスワードは変わりません。
letter-notices = { $more ->
        [0] 【{ $club }】{ $first }
       *[other] 【{ $club }】{ $first }（ほか{ $more }件）
    }
    .choose = 受け取るお知らせを選ぶ：
    .unsubscribe = メールでのお知らせをすべて停止する：

## Lists of games

card-players = { $names }
card-with = { $names }との対局
card-invitation = あなたからの招待
card-challenges = 挑戦が届いています
card-waiting = あと{ $open }人待ち
card-seats = { $seats }人
card-round = { $round }巡目
card-round-and-time = { $round }巡目 · 残り{ $time }
card-join = 参加
card-older = 以前の対局を表示
games-none-in-play = 進行中の対局はありません。
games-none-finished = 終わった対局はここに保存されます。
games-none-open = 今は募集がありません。相手を募集すると、ここに表示されます。
games-none-to-watch = 進行中の公開対局はありません。

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = 期限：{ $when }
due-after-holiday = 休暇中。期限：{ $when }
give-day = 1日あげる
give-seconds = 15秒あげる
told-time-given = { $you ->
        [true] あなたの持ち時間が{ $time }増えました。
       *[false] { $name }の持ち時間が{ $time }増えました。
    }
shell-holiday = 休暇
    .about = 休暇中は、持ち時間が日数制のすべての対局であなたの時計が止まり、相手には休暇中と表示されます。休暇中も指すことはできます。
    .days = 日数
holiday-would-end = 今から{ $until }まで
holiday-days-left = 今年の休暇は、{ $allowance }日のうち{ $left }日残っています。
holiday-yours = { $until }まで休暇中です。早めに終えると、まだ始まっていない日数が戻ります。
holiday-begin = 休暇を始める
holiday-end = 休暇を終える
holiday-until = { $until }まで休暇中
holiday-offer = お出かけですか？<a>休暇を取る</a>と、時計が止まります。
holiday-reminder = あなたの時計は{ $until }まで止まっています。<a>休暇を終える</a>
player-on-holiday = { $date }まで休暇中
action-try = 手を試す
shell-trial = 手を試す
    .leave = 対局に戻る
    .empty = 試した手がここに表示されます。
trial-about = どの色でも動かせます。この盤はほかの人には見えません。
trial-clear = 最初から
trial-play = { $move }を指す
trial-moved-on = 対局が進んだため、この盤も更新しました。

## Members, blocking and reporting

shell-members-search = 名前で検索
shell-members-all = すべてのメンバーを見る
members-none = まだ誰も登録していません。
members-no-match = その名前のメンバーはいません。
member-admin = 管理者
member-rating = { $game } { $rating }
member-challenge = 挑戦する
    .label = { $name }に挑戦する
list-more = もっと見る
profile-banned = このアカウントは利用停止中です。
shell-invitation-code = 招待 <small>リンクに含まれるコード</small>
registration-note = { $registration ->
        [closed] このクラブは現在、新しいメンバーを受け付けていません。
       *[invitation] このクラブに入るには、管理者からの招待が必要です。
    }
action-others = 相手
    .title = ほかのプレイヤー
block = ブロック
block-question = { $name }をブロックしますか？
    .text = 相手はあなたに挑戦することも、あなたの対局に参加することもできなくなり、相手のチャットは表示されなくなります。始まっている対局は続きます。アカウントのページで解除できます。
block-host = この挑戦の送り主
block-done = { $name }をブロックしました。
block-since = { $date }からブロック中
block-lift = ブロック解除
shell-blocks = ブロック中のプレイヤー
report = 通報
    .title = { $name }を通報
    .about = クラブの管理者に送られます。相手には知らされません。
    .about-game = クラブの管理者に送られ、管理者はこの対局のチャットを読めるようになります。相手には知らされません。
    .reason = 何がありましたか？
    .remark = 補足はありますか？
    .block = { $name }のブロックもする
    .send = 通報する
report-line = この発言を通報
report-done = 管理者に通報しました。

## The admins' page

admin-only = このページはクラブの管理者専用です。
shell-admin =
    .reports = 通報
    .people = メンバー
    .club = クラブ
    .log = ログ
    .closed = 対応済みの通報
    .banned = 利用停止中
reports-none-open = 未対応の通報はありません。
reports-none-closed = 対応済みの通報はありません。
report-of = { $banned ->
        [true] { $name }（利用停止中）
       *[false] { $name }
    }
report-by = { $reporter }が通報（{ $when }）
report-chat = { $name }が通報されたチャット
report-game = 対局を見る
report-close = 対応済みにする
    .title = { $name }についての通報を対応済みにしますか？
admin-note = ログに残すメモ（任意）
ban = 利用停止
ban-question = { $name }を利用停止にしますか？
    .text = 本人はログアウトされ、ログインできなくなります。挑戦は取り下げ、対局は投了、大会は棄権となり、これらは利用停止を解除しても元に戻りません。
ban-done = { $name }を利用停止にしました。
ban-lift = 利用停止を解除
ban-lifted = { $name }の利用停止を解除しました。
bans-none = 利用停止中の人はいません。
admin-password-link = パスワード再設定リンク
    .title = { $name }のパスワード再設定リンク
    .about = このリンクがあれば誰でも、1日以内に1回だけ、アカウントのパスワードを設定できます。必ず本人だと確かめてから送ってください。
shell-club = 設定
    .name = クラブ名 <small>トップページに表示されます</small>
    .registration = 登録受付 <small>「誰でも可」以外では、ゲストはメンバーへの挑戦やロビーの利用ができません。</small>
    .holidays = 年間の休暇日数
    .save = 保存
club-registration = { $registration ->
        [invitation] 招待制
        [closed] 停止中
       *[open] 誰でも可
    }
club-saved = 設定を保存しました。
shell-invitations = 招待
    .note = 招待する相手 <small>管理者にだけ表示されます</small>
    .uses = 使える人数
    .make = リンクを作成
invitations-about = { $registration ->
        [invitation] リンクは14日間有効です。
        [closed] 登録受付の停止中は、どのリンクも使えません。
       *[open] 誰でも登録できる間は、最近利用停止になった人と同じネットワークアドレスから登録する場合にだけ、リンクが必要です。
    }
invitation-unnamed = 招待
invitation-state = あと{ $uses }人、{ $until }まで有効
invitation-made = 招待リンク
    .about = 二度と表示されませんので、今すぐコピーしてください。
log-empty = 管理者の操作はまだありません。
log-host = サーバー運営者
log-deed = { $deed ->
        [banned] { $by }が{ $name }を利用停止にしました。
        [unbanned] { $by }が{ $name }の利用停止を解除しました。
        [report-closed] { $by }が{ $name }についての通報を対応済みにしました。
        [password-link] { $by }が{ $name }のパスワード再設定リンクを作成しました。
        [password-reset] { $by }が{ $name }のパスワードをリセットしました。
        [granted] { $by }が{ $name }を管理者にしました。
        [revoked] { $by }が{ $name }を一般メンバーに戻しました。
       *[invitation-withdrawn] { $by }が招待を取り下げました。
    }
log-invited = { $by }が{ $uses }人分の招待を作成しました。
log-settings = { $named ->
        [true] { $by }が設定を変更しました。クラブ名：{ $club }、登録受付：{ $how }、休暇日数：{ $days }日。
       *[false] { $by }が設定を変更しました。クラブ名：なし、登録受付：{ $how }、休暇日数：{ $days }日。
    }

## Games and progress that this device keeps

local-player = プレイヤー
local-no-such-game = この端末にその対局はありません。オフラインの対局は、対局したブラウザに保存されます。ここに移すには、そのブラウザの「マイ対局」から書き出してください。
local-no-module = アプリの必要な部分を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
local-no-engine = CPUをダウンロード中です。初回だけ接続が必要です。
local-broken = アプリで問題が発生しました。ページを再読み込みしてください。
local-not-stored = このブラウザの保存領域がいっぱいか、オフになっています。このまま遊べますが、ここから先の内容はタブを閉じると失われます。
    .link = ファイルに保存
card-local = この端末
games-none-here = この端末に進行中の対局はありません。サーバー上の対局には、現在接続できません。
games-offline = サーバー上の対局は、接続が戻ると再び表示されます。
setup-offline = 現在サーバーに接続できません。離れた人との対局には接続が必要です。
device-ready = この端末ではオフラインでも使えます。インストールするには、ブラウザのメニューから「インストール」か「ホーム画面に追加」を選んでください。
device-not-ready = { $why ->
        [insecure] アプリをオフライン用に保存できません。ブラウザで保存できるのは、HTTPSの場合だけです。
       *[failed] このブラウザには、アプリがオフライン用に保存されていません。プライベートウィンドウでは保存できないことがあります。
    }
device-kept = オフラインでの対局と進み具合はこのブラウザに保存され、自動で消されることはありません。
device-may-be-cleared = オフラインでの対局と進み具合はこのブラウザに保存されますが、容量が足りないときや長く使わないときに消されることがあります。アプリをインストールするか、書き出しておくと安心です。
import-busy = ファイルを読み込み中…
import-done = { $added ->
        [0] ファイルを読み込みました。新しい対局はありません。
       *[other] ファイルを読み込み、{ $added }局を追加しました。
    }
import-known = { $known }局はすでに保存されていました。
import-damaged = { $damaged }局は壊れていたため、除外しました。
import-damaged-progress = ファイル内のパズルとソリティアのデータは壊れていたため、除外しました。追加した対局は{ $added }局です。
import-not-ours = 「すべて書き出す」で作られた完全なファイルではありません。棋譜を開くには、検討盤を使ってください。
import-newer = 新しいバージョンのアプリで作られたファイルです。アプリのタブをすべて閉じ、オンラインで開き直してから、もう一度お試しください。
import-too-large = このファイルは{ $most }MBを超えています。書き出したファイルがこの大きさになることはありません。

## Profiles and the leaderboard

profile-since = { $date }から参加
profile-rated-games = レート戦{ $games }局
profile-no-games = 終了した公開対局やレート戦はまだありません。
ranking-place = 順位
ranking-player = プレイヤー
ranking-games = 局数
ranking-rating = レート
ranking-empty = レート戦はまだ行われていません。

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = 大会を開く
    .mine = あなたの大会
    .current = 募集中・開催中
    .over = 終了
competitions-none = { $list ->
        [over] 終了した大会はまだありません。
       *[other] 今は参加・観戦できる大会がありません。アカウントがあれば誰でも大会を開けます。
    }
competition-format = { $format ->
       *[league] リーグ戦
        [knockout] トーナメント
        [ladder] ラダー戦
    }
competition-table-size = { $players }人対局
competition-card = { $status ->
        [open] { $shut ->
            [true] 招待制
           *[false] 参加受付中
        }
        [playing] 開催中
       *[over] 終了
    } · { $players }人
competition-part = { $part ->
        [invited] 招待されています
        [organising] 主催しています
       *[playing] 参加しています
    }
competition-more = もっと見る
shell-format = 形式
    .league = リーグ戦
    .knockout = トーナメント
    .ladder = ラダー戦
shell-organise = 新しい大会
    .name = 大会名
    .game = ゲーム
    .players = 1局の人数
    .pace = 対局の始め方
    .meetings = 同じ相手との対局数
    .group-size = グループ
    .reach = 挑戦できる範囲
    .challenges = 同時に挑戦できる数
    .wait = 再戦までの間隔
    .invitation = 招待制 <small>招待した人だけが参加できます。</small>
    .play = 自分も参加する
    .create = 受付を開始
organise-account = 大会を開くにはアカウントが必要です。
organise-format = { $format ->
       *[league] 総当たりで対局し、勝ち点が最も多い人が優勝です。
        [knockout] レーティング順にシードを決め、各マッチの勝者が勝ち上がります。
        [ladder] 終わりのない大会です。最下位から参加し、挑戦して上を目指します。
    }
organise-pace = { $pace ->
        [rounds] ラウンドごと
       *[once] 一斉に
    }
organise-meetings = { $meetings }回
organise-group = 各{ $size }人まで
organise-reach = すぐ上の{ $reach }人まで
organise-no-wait = なし

## A competition's page. $sides is how many players meet in a game.

shell-competition = 大会
    .group = グループ
    .bracket = トーナメント表
    .standings = 順位表
    .cross = 星取表
    .games = すべての対局
    .whose = 対局者で絞り込み
    .terms = 大会ルール
    .log = これまでの経過
shell-downloads =
    .standings = 順位表（CSV）
    .results = 結果（CSV）
    .records = 棋譜
competition-about = { $kind } · 主催：{ $name }
competition-open = { $shut ->
        [true] 参加は招待制です。
       *[false] 参加受付中です。
    }{ $players ->
        [0] まだ参加者はいません。
       *[other] { $players }人が参加し、主催者による開始を待っています。
    }
competition-closed = { $started ->
        [true] 主催者が大会を終了しました。順位は終了時点のものです。
       *[false] 開始前に中止されました。
    }
competition-climbing = { $players }人がラダー戦に参加しています。
competition-won = { $groups ->
        [true] 大会は終了しました。最上位グループの1位は{ $names }です。
       *[false] 大会は終了しました。1位は{ $names }です。
    }
competition-progress = 全{ $games }局のうち{ $done }局が終了しました。
competition-round = 全{ $rounds }ラウンド中、第{ $round }ラウンドが進行中です。
competition-your-move = { $games ->
        [1] あなたの番
       *[other] { $games }局であなたの番
    }
competition-join = 参加
competition-invitation-sent = { $name }を招待しました。
competition-log-in = ログインして参加
competition-withdraw = 棄権
competition-leave = この大会を棄権しますか？
    .text = { $format ->
        [ladder] 今の順位を失い、進行中の対局は負けになります。再び参加するときは、最下位からです。
       *[other] 進行中の対局と今後の対局はすべて負けになり、再び参加することはできません。
    }
    .no = 参加を続ける
competition-start = 開始
    .question = { $players }人で開始しますか？
    .text = { $format ->
        [ladder] 最初の順位はレーティングで決まります。開始後も、最下位から参加できます。
       *[other] 受付を締め切り、最初の対局の時計がすぐに動き出します。
    }
    .no = まだ始めない
competition-close = { $started ->
        [true] 今すぐ終了
       *[false] 大会を中止
    }
    .question = この大会を終了しますか？
    .text = { $started ->
        [true] 終わっていない対局はすべて無効になります。元には戻せません。
       *[false] 対局は行われません。元には戻せません。
    }
    .yes = 終了する
    .no = 続ける
competition-challenge = { $name }に挑戦しますか？
    .text = 対局はすぐに始まり、あなたが先手です。中止はできません。
competition-group = グループ{ $group }
competition-everyone = 全員
standings-heading = { $started ->
        [true] 順位表
       *[false] 参加者
    }
standings-wins = 勝
standings-draws = 分
standings-points = 勝ち点
standings-tiebreak = タイブレーク
standings-withdrawn = 棄権
standings-challenge = 挑戦
standings-empty = まだ参加者はいません。
standings-invited = 招待済みで未参加：{ $names }
standings-help = { $format ->
        [knockout] 順位は、どこまで勝ち上がったかで決まります。同じラウンドで敗退した人は同順位です。
        [ladder] 順位は挑戦の結果だけで決まります。勝ちは1点、引き分けは½点ですが、勝ち点で順位は変わりません。
       *[league] { $sides ->
            [2] 勝ちは1点、引き分けは½点です。
           *[other] 1位は1点、最下位は0点で、その間は等間隔です。同順位の人は点を分け合います。
        }勝ち点が同じなら、タイブレークの高い人が上位です。タイブレークは、各相手から得た点にその相手の勝ち点を掛けて合計したもので、強い相手に勝つほど高くなります。それも同じなら同順位です。棄権した人は最下位になります。
    }
    .seeds = 開始時に、レーティング順でシードが決まります。
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] 各行は、そのプレイヤーの相手ごとの結果です。結果を選ぶと対局が開きます。「●」は対局中、「·」は未対局、「×」は無効です。
       *[other] 各行は、そのプレイヤーが各相手との対局で得た勝ち点と、その対局数です。
    }
bracket-round = { $ties ->
        [1] 決勝
        [2] 準決勝
        [4] 準々決勝
       *[other] { $round }回戦
    }
bracket-bye = 不戦勝
bracket-unknown = 未定
bracket-through = マッチに勝利
bracket-help = 名前の前はシード順、後ろは結果です。結果を選ぶと対局が開きます。「●」は対局中です。
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name }（{ $points }）
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] 未対局
        [playing] 対局中
        [forfeited] 不戦で決着
        [decided] 主催者の裁定
        [void] 無効
       *[played] 終了
    }
fixture-title = { $pairing }：{ $detail }
fixture-in-round = 第{ $round }ラウンド · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] 全員と1回ずつ対局します。先手の回数はほぼ均等です。
            [2] 全員と、先手・後手で1回ずつ、計2回対局します。
           *[other] 全員と、先手を交代しながら{ $meetings }回ずつ対局します。
        }
       *[other] 誰とでもほぼ同じ回数当たり、どの席にも同じ回数着くように組み合わせます。
    }
    .pace = { $rounds ->
        [true] グループ内で前のラウンドの対局がすべて終わると、次のラウンドが始まります。
       *[false] 大会の開始と同時に、すべての対局が始まります。
    }
    .groups = { $size }人を超える場合は、レーティングの高い順にグループに分けます。
    .withdrawal = 棄権した場合、それまでの結果は残り、残りの対局はすべて負けになります。
terms-knockout = 不戦勝は上位シードに割り当てられます。1マッチは、先手・後手で1局ずつの2局です。同点ならさらに2局行い、それでも同点なら上位シードが勝ち上がります。棄権するとマッチは負けになります。
terms-ladder = { $reach ->
        [1] すぐ上のプレイヤーに挑戦できます。
       *[other] すぐ上の{ $reach }人のうち、誰にでも挑戦できます。
    }勝つと相手の順位に上がり、相手とその間の人は1つずつ下がります。
    .limit = { $live ->
        [true] 2人ともサイトを開いていて、このラダー戦のほかの対局をしていないことが条件です。
       *[false] 同時にできるのは、自分からの挑戦が{ $challenges }件、下位からの挑戦が{ $challenges }件までです。
    }
    .wait = 対局後、同じ相手と再戦するには{ $wait }待つ必要があります。
terms-rules = ルールは{ $rules }です。
terms-no-show = 対局は中止できません。時間内に初手を指さないと不戦敗になりますが、レーティングは変わりません。
terms-stay = サイトを開いたままにしてください。対局が始まるたびに、対局画面に移動します。
log-other = { $kind ->
        [started] 主催者が大会を開始しました。
        [joined] { $name }が参加しました。
        [closed] 大会は途中で終了しました。
       *[finished] 最後の対局が終わりました。
    }
log-withdrew = { $cause ->
        [removed] 主催者が{ $name }を棄権扱いにしました。
        [banned] { $name }は利用停止のため、棄権となりました。
        [deleted] 参加者がアカウントを削除したため、棄権となりました。
       *[left] { $name }が棄権しました。
    }
log-voided = 主催者が「{ $game }」を無効にしました。
log-decided = { $names ->
        [0] 主催者が「{ $game }」を引き分けと裁定しました。
       *[other] 主催者が「{ $game }」を{ $names }の勝ちと裁定しました。
    }
log-time = { $all ->
        [true] 主催者が「{ $game }」で、全員の持ち時間を{ $time }追加しました。
       *[false] 主催者が「{ $game }」で、{ $name }の持ち時間を{ $time }追加しました。
    }
    .everywhere = { $all ->
        [true] 主催者が進行中のすべての対局で、全員の持ち時間を{ $time }追加しました。
       *[false] 主催者が進行中のすべての対局で、{ $name }の持ち時間を{ $time }追加しました。
    }

## A competition's organiser

shell-organiser = 大会運営
    .about = 対局や参加者に対して行った操作は、このページで全員に公開されます。
    .link = このページのリンク
    .copy = リンクをコピー
    .invite = 招待
ruling-open = 裁定
ruling-title = 「{ $pairing }」の裁定
ruling-cancel = キャンセル
ruling-effect = { $playing ->
        [true] 対局はすぐに打ち切られ、レーティングには反映されません。
       *[false] 変わるのは大会の勝ち点だけです。棋譜とレーティングはそのままです。
    }
ruling-tie = このマッチのほかの対局は続き、結果も有効です。
ruling-choose = 選択…
ruling-time = 時間を追加
    .whom = 対象
    .all = 全員
    .amount = 追加する時間
    .text = { $everywhere ->
        [true] 進行中のすべての対局に追加されます。
       *[false] この対局だけに追加されます。
    }
ruling-decide = 結果を決める
    .result = 結果
    .wins = { $name }の勝ち
    .draw = 引き分け
ruling-void = 無効にする
    .text = この対局は誰の成績にも入らなくなります。
ruling-withdraw = 参加者を棄権扱いにする
    .invited = { $name }（招待中）
    .yes = 棄権扱いにする
    .text = { $started ->
        [true] これまでの結果は残ります。残りの対局はすべて不戦敗になりますが、レーティングは変わりません。
       *[false] あなたが招待しない限り、再び参加することはできません。
    }

## A table that waits for players

invite-friend = 友達を招待
    .text = このリンクを送ってください。席がすべて埋まると対局が始まります。
invite-waiting = { $names }を待っています
    .text = 相手は「マイ対局」か、このリンクから参加できます。席がすべて埋まると対局が始まります。
invite-link = この対局へのリンク
invite-copy = コピー
invite-qr = リンクのQRコード
invite-loopback = このリンクは、このパソコンでしか開けません。同じネットワークの人が参加できるようにするには、Halmaを終了して{ $command }で起動し直し、このページを再読み込みしてください。対局はそのまま残ります。
invite-level = { $colour ->
       *[red] 赤の席のレベル
        [green] 緑の席のレベル
        [yellow] 黄の席のレベル
        [blue] 青の席のレベル
        [purple] 紫の席のレベル
        [white] 白の席のレベル
    }
invite-add-computer = CPUを追加
invite-cancel = 対局を取り消す
invite-leave = 退席する
invite-challenge = { $names ->
        [0] 挑戦が届いています
       *[other] { $names }から挑戦が届いています
    }
invite-play-with = { $names ->
        [0] 席に着く
       *[other] { $names }と対局する
    }
invite-tutorial = 初めてですか？まずは<a>チュートリアル</a>をどうぞ。
invite-name = あなたの名前 <small>任意</small>
invite-join = 対局に参加
invite-log-in = ログインして参加
invite-seats-kept = 空席は、ほかの人のために確保されています。

## The players beside the board

player-you = あなた
player-connected = 接続中
player-away = 離席中
player-progress = { $name }の進み具合
player-in-goal = ゴール { $arrived }/{ $pieces }個
player-at-home = 自陣に{ $pieces }個、残り{ $left }手
player-out = { $why ->
       *[resigned] 投了
        [timeout] 時間切れ
        [away] 放置
        [no-show] 不戦敗
        [withdrawn] 棄権
        [deadline] 脱出期限切れ
        [team-late] チームが脱出期限切れ
        [partner] チームとともに脱落
        [parked] 妨害により脱落
    }
move-stayed-away = 放置
chat-mute = ミュート
chat-unmute = ミュート解除

## The prompt beside the board

coin-question = 先手は？
coin-decides = コイントスで決めます。
coin-result = { $you ->
        [true] あなたが先手
       *[false] { $name }が先手
    }
coin-told = { $you ->
        [true] コイントスの結果、あなたが先手です。
       *[false] コイントスの結果、{ $name }が先手です。
    }
hint-looking = よい手を探しています…
hint-piece = ヒント：{ $cell }の駒を動かしましょう。もう一度押すと、道筋を表示します。
hint-path = ヒント：おすすめは{ $move }です。
prompt-pick = { $colour ->
       *[red] 赤の駒を選んでください。
        [green] 緑の駒を選んでください。
        [yellow] 黄の駒を選んでください。
        [blue] 青の駒を選んでください。
        [purple] 紫の駒を選んでください。
        [white] 白の駒を選んでください。
    }
prompt-go = 印のあるマスへ一気に進むことも、1回ずつ跳ぶこともできます。
prompt-magnified = 駒をもう一度タップすると、盤全体を表示します。
prompt-pass = 指せる手がありません
    .detail = { $colour ->
       *[red] 赤の駒はどれも動けないため、パスになります。
        [green] 緑の駒はどれも動けないため、パスになります。
        [yellow] 黄の駒はどれも動けないため、パスになります。
        [blue] 青の駒はどれも動けないため、パスになります。
        [purple] 紫の駒はどれも動けないため、パスになります。
        [white] 白の駒はどれも動けないため、パスになります。
    }
prompt-clear-home = { $left ->
        [1] この手で自陣を空にしないと負けです。
       *[other] あと{ $left }手以内に自陣を空にしないと負けです。
    }駒は残り{ $pieces }個です。
prompt-confirm = この手にしますか？
    .yes = 決定
    .no = キャンセル
prompt-sending = 指し手を送信中…
prompt-kept = 指し手を保存しました
    .detail = 接続が戻ると送信されます。
prompt-computer = 考え中…
    .detail = { $role ->
       *[playing] { $name }の番です。
        [out] { $name }の番です。あなたは脱落し、残りのプレイヤーで続けています。
        [finished] { $name }の番です。あなたは上がり、残りのプレイヤーで続けています。
        [watching] { $name }の番です。あなたは観戦中です。
    }
prompt-person = { $role ->
       *[playing] { $round }巡目です。
        [out] { $round }巡目です。あなたは脱落し、残りのプレイヤーで続けています。
        [finished] { $round }巡目です。あなたは上がり、残りのプレイヤーで続けています。
        [watching] { $round }巡目です。あなたは観戦中です。
    }
prompt-looking-back = 前の局面を表示中
    .detail = { $shown ->
        [0] 開始局面です。
       *[other] 全{ $moves }手中、{ $shown }手目の局面です。
    }
    .return = 対局に戻る
prompt-out = 脱落しました
prompt-watching = 観戦中
prompt-computers-play-on = CPUが対局を続けます。
prompt-stop = 対局を打ち切る
prompt-start-again = 最初から
prompt-review = 振り返る
prompt-new-game = 新規対局
prompt-competition = 大会へ
prompt-next-game = 次の対局
rematch-offer = 再戦
rematch-offer-again = もう一度申し込む
rematch-accept = 再戦を受ける
rematch-go = 再戦へ
rematch-offered = { $names }が再戦を申し込んでいます。
rematch-declined = { $you ->
        [true] 再戦を断りました。
       *[false] { $name }が再戦を断りました。
    }
rematch-off = 再戦は中止になりました。
rematch-impossible = アカウントを削除したプレイヤーがいるため、再戦できません。

## What players can do besides moving

action-hint = ヒント
action-undo = 戻す
action-take-back = 待った
action-offer-draw = 引分提案
action-draw = 引き分け
action-abort = 中止
action-resign = 投了
action-turn = 回転
action-record = 棋譜
draw-offered = { $others ->
        [0] { $name }が引き分けを提案しています。
       *[other] { $name }が引き分けを提案しています。{ $others }は同意しました。
    }
draw-waiting = 引き分けを提案中です。
draw-off = 引き分けは成立しませんでした。
draw-question = 引き分けに同意しますか？
    .here = この画面で遊んでいる全員が同意すると、対局は終了します。
    .yes = 同意する
takeback-asked = { $name }が「待った」で{ $moves }手戻すことを求めています。
takeback-waiting = { $moves }手の「待った」の返事待ちです。
takeback-off = 「待った」は成立しませんでした。
takeback-question = 「待った」に同意しますか？
    .yes = 同意する
resign-question = { $you ->
        [true] 投了しますか？
       *[false] { $name }として投了しますか？
    }
    .partners = { $partners ->
        [0] { $follows }
       *[other] パートナーの{ $partners }も脱落します。{ $follows }
    }
    .text = { $others ->
        [0] 対局は終了します。
        [1] 対局は終了します。
       *[other] 残りのプレイヤーは対局を続けます。
    }
call-off-question = { $how ->
        [cancel] この対局を取り消しますか？
       *[abort] この対局を中止しますか？
        [stop] この対局を打ち切りますか？
    }
    .text = { $how ->
        [cancel] 誰も参加できなくなります。
       *[abort] 対局はここで終わり、誰の成績にも入りません。
        [stop] CPUは最後まで指さずに終わります。
    }
    .yes = { $how ->
        [cancel] 対局を取り消す
       *[abort] 中止する
        [stop] 対局を打ち切る
    }
    .no = { $how ->
        [cancel] このまま待つ
       *[abort] 続ける
        [stop] 観戦を続ける
    }
claim-notice = { $name }が戻ってきません。
claim-button = 放置を申告
claim-question = 放置を申告しますか？
    .text = { $name }は脱落し、この対局には戻れなくなります。
    .yes = 申告する
    .no = このまま待つ
connection-lost = { $clock ->
       *[none] 接続が切れました。再接続しています…
        [running] オフラインですが、時計は動いています。再接続しています…
        [unknown] 接続が切れました。再接続しています…サーバーの停止が原因なら時計は止まっていますが、あなたの回線だけの問題なら動き続けています。
    }

## Told as it happens, mostly by screen readers

told-move = { $name }の手は{ $move }です。
told-pass = { $name }は指せる手がなく、パスしました。
told-turn = { $you ->
        [true] あなたの番です。
       *[false] { $name }の番です。
    }
told-clear-home = あと{ $left }手以内に自陣を空にしてください。
told-taken-back = { $moves }手戻しました。
told-out = { $why ->
       *[resigned] { $name }は投了し、脱落しました。
        [timeout] { $name }は時間切れで脱落しました。
        [away] { $name }は放置により脱落しました。
        [no-show] { $name }は初手を指さず、脱落しました。
        [withdrawn] { $name }は大会の棄権により脱落しました。
        [deadline] { $name }は脱出期限に間に合わず、脱落しました。
        [team-late] { $name }はチームが脱出期限に間に合わず、脱落しました。
        [partner] { $name }はチームとともに脱落しました。
        [parked] { $name }はゴールの妨害により脱落しました。
    }

## The form for a new game

setup-seat = プレイヤー{ $number }
    .colour = プレイヤー{ $number }の色
    .kind = プレイヤー{ $number }の種類
    .level = プレイヤー{ $number }のレベル
    .name = プレイヤー{ $number }の名前
setup-kind = { $kind ->
       *[me] ここにいる人
        [computer] CPU
        [open] リンクで招待
        [invite] 名前で招待
    }
setup-link-follows = 相手に送るリンクが表示されます。
setup-their-account = 相手のアカウント
setup-your-name = あなたの名前
setup-colours-moved = 色ごとに陣地が決まっていて、全員の向かいにゴールが必要なため、{ $changes }になりました。
setup-colours-swapped = その色は使われていたため、{ $changes }になりました。
setup-now-colour = { $colour ->
       *[red] プレイヤー{ $number }は赤
        [green] プレイヤー{ $number }は緑
        [yellow] プレイヤー{ $number }は黄
        [blue] プレイヤー{ $number }は青
        [purple] プレイヤー{ $number }は紫
        [white] プレイヤー{ $number }は白
    }
setup-deadline = { $rounds }手ルール
    .help = { $rounds }手を終えた時点で自陣が空でないと負けです。居座りによる妨害を防ぎます。
    .turned-on = { $rated ->
        [true] レート戦では必須のため、{ $rounds }手ルールをオンにしました。
       *[false] 知らない相手に妨害されないよう、ロビーの対局では{ $rounds }手ルールがオンになります。
    }
setup-start = 対局開始
setup-create = 対局を作成
level-name = { $level ->
       *[1] 1 · 入門
        [2] 2 · やさしい
        [3] 3 · 気軽
        [4] 4 · 堅実
        [5] 5 · 手ごわい
        [6] 6 · 強い
        [7] 7 · 達人
        [8] 8 · 名人
    }

## The menus of options. $value is as in a rules string.

option-size = 盤
    .help = 盤が大きいほど駒が多く、対局も長くなります。4人では最大の盤を使います。
    .value = { $value } × { $value }
option-seating = 席の配置
    .help = 4人対局で、2番目のプレイヤーが着く位置です。
    .value = { $value ->
       *[near] 1番目の隣
        [far] 陣地を1つ空ける
    }
option-pieces = 駒の数
    .help = 15個にすると、各陣地に5列目が加わります。
    .value = 各{ $value }個
option-jumps = ジャンプ
    .help = ロングジャンプでは、途中が空いていれば、離れた駒を1つ跳び越して同じ距離だけ先に着地します。
    .value = { $value ->
       *[short] 通常のみ
        [long] ロングもあり
    }
option-lock = ゴールに入った駒
    .help = ゴールに入った駒が外に出られるかどうかです。連続ジャンプの途中も含みます。
    .value = { $value ->
       *[on] 出られない
        [off] 出られる
    }
option-corners = ほかの陣地
    .help = 自陣でもゴールでもない陣地に、駒が入ったり止まったりできるかどうかです。
    .value = { $value ->
       *[unused] 未使用なら止まれる
        [open] どこでも止まれる
        [pass] 通り抜けのみ
        [closed] 入れない
    }
option-goal = 勝つためにゴールを埋める駒
    .help = 「誰の駒でも」では、居座っている駒も数に入ります。ゴールが埋まり、自分の駒が1個でもあれば勝ちです。
    .value = { $value ->
       *[all] すべて自分の駒
        [filled] 誰の駒でも
    }
option-deadline = 自陣を空にするまでの手数
    .help = この手数を終えるまでに自陣を空にします。
    .value = { $value }手
option-limit = 引き分けになる巡数
    .help = 決着のつかない対局を終わらせます。
    .value = { $value }巡
option-teams = チーム
    .help = チームの全員が上がると勝ちです。
    .value = { $value ->
        [off] なし
       *[other] { $value }チーム
    }
option-places = 1位が決まったら
    .help = 残りのプレイヤーで、2位以下を争うこともできます。
    .value = { $value ->
       *[off] 対局終了
        [on] 続けて順位を決める
    }
option-reply = 後手の最終手
    .help = 先手が先に上がったとき、後手はもう1手指せます。その手で上がれば引き分けです。
    .value = { $value ->
       *[off] なし
        [on] もう1手指せる
    }

## Solitaire

crossing-improved = 自己ベスト更新！
crossing-assisted = ヒントか「戻す」を使ったため、自己ベストにはなりません
crossing-moves = { $moves }手
crossing-best = 自己ベスト{ $moves }手
crossing-best-known = 最短記録{ $moves }手
crossing-board = { $shape ->
        [star] 駒{ $pieces }個
       *[square] { $size } × { $size }
    }
crossing-card = { $game }（{ $board }）
    .best = 自己ベスト
    .best-known = 最短記録
    .play = 遊ぶ
    .replay = 自己ベストを見る

## Named games

named-game = { $name ->
       *[classic] 標準
        [sternhalma] ドイツ式シュテルンハルマ
        [partners] チーム戦
        [two-colours] 1人2色
        [three-colours] 1人3色
        [long-jumps] ロングジャンプ
    }
    .help = { $name ->
        [classic] 最初にすべての駒をゴールへ運んだ人が勝ちです。
        [sternhalma] 3人で、15個ずつの駒を使います。1位が決まった後も、残りの2人で競います。
        [partners] 2チームで競います。チームの全員が上がると勝ちです。
        [two-colours] 2人用です。自分の2色をどちらもゴールへ運ぶと勝ちです。
        [three-colours] 2人用です。自分の3色をすべてゴールへ運ぶと勝ちです。
        [long-jumps] 離れた駒も跳び越せます。その駒から同じ距離だけ先に着地します。
       *[other] 「詳細設定」で決めた独自のルールです。
    }
about-named = { $name ->
        [sternhalma] シュテルンハルマ
        [partners] チーム戦
        [long-jumps] ロングジャンプ
       *[other] ローカルルール
    }
about-colours-each = 1人{ $colours }色
about-head-start = ハンデあり

## The computer, and head starts

computer-match-me = { $strength ->
        [0] おまかせ
       *[other] おまかせ：{ $strength }
    }
    .help = { $strength ->
        [0] 「おまかせ」は、1〜80の中からあなたに合う強さを見つけます。
       *[other] 「おまかせ」の強さは、現在80段階中の{ $strength }です。
    }あなたが勝つと上がり、負けると下がります。
computer-levels = レベル
computer-strengths = 強さを細かく指定
computer-strength = 強さ{ $strength }
match-next = { $same ->
        [true] 「おまかせ」の強さは{ $next }のままです。
       *[false] 「おまかせ」の強さは、今回が{ $was }で、次回は{ $next }になります。
    }
setup-head-start = { $given ->
        [true] ハンデ：あり（レート対象外）
       *[false] ハンデ
    }
    .label = { $whose }のハンデ
    .moves = { $moves ->
        [0] なし
       *[other] { $moves }手
    }
    .unrated = ハンデのある対局はレーティングの対象外のため、「レート戦」をオフにしました。
player-head-start = ハンデ{ $moves }手

## Teams

team-name = チーム{ $team }
setup-more-colours = と
player-team = チーム{ $team }、パートナーは{ $partners }
side-computers = { $colours }のCPU
card-against = { $one } 対 { $other }
cause-team-arrived = チームのすべての色がゴールに入りました。
cause-team-late = { $you ->
        [true] { $deadline }手目を過ぎて、あなたの駒が自陣にありました。
       *[false] { $names }は脱落しました。{ $deadline }手目を終えた時点で、チームのすべての駒が自陣を出ている必要があります。
    }
cause-partners-out = { $you ->
        [true] あなたはチームとともに脱落しました。
       *[false] { $names }はチームとともに脱落しました。
    }
cause-colours-out = 1人が担当する色は、すべて一緒に脱落します。

## Finishing, and places

place-short = { $place }位
place-long = { $place }位
place-yours = { $shared ->
        [true] あなたは{ $place }位タイです
       *[false] あなたは{ $place }位です
    }
player-finished = 上がり
finish-told = { $you ->
        [true] { $place ->
            [0] あなたは上がりました！
           *[other] あなたは{ $place }位で上がりました！
        }
       *[false] { $place ->
            [0] { $name }が上がりました！
           *[other] { $name }が{ $place }位で上がりました！
        }
    }
prompt-finished = 上がりました！
    .detail = { $partnered ->
        [true] あとはパートナーを含むCPUが最後まで指します。待つ必要はありません。
       *[false] あとはCPUが最後まで指します。待つ必要はありません。
    }
cause-arrived-first = { $you ->
        [true] あなたが最初に上がりました。
       *[false] { $name }が最初に上がりました。
    }
cause-both-arrived = 2人とも同じ手数で上がりました。
reply-last-move = { $you ->
        [true] 先手の{ $first }が上がったので、あなたは最後にもう1手指せます。その手で上がれば引き分けです。
       *[false] 先手の{ $first }が上がったので、{ $name }は最後にもう1手指せます。その手で上がれば引き分けです。
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $cells }にあるあなたの駒が、閉じ込められそうです。
       *[false] { $cells }にある{ $name }の駒が、閉じ込められそうです。
    }{ $deadline }手目を終えた時点で、自陣を空にしておく必要があります。
shut-out-warning = { $you ->
        [true] { $parker }が{ $cells }に居座っているため、あなたはゴールを埋められません。
       *[false] { $parker }が{ $cells }に居座っているため、{ $name }はゴールを埋められません。
    }
shut-out-by-you = あなたの駒が{ $cells }に居座っているため、{ $name }はゴールを埋められません。{ $rival ->
        [true] どかさないと、脱落させられることがあります。
       *[false] 上がれるように、駒をどかしてください。
    }
unblock-button = { $ends ->
        [true] 対局を終える
       *[false] { $name }を脱落させる
    }
unblock-question = { $ends ->
        [true] 対局を終えますか？
       *[false] { $name }を脱落させますか？
    }
    .text = { $ends ->
        [true] { $name }はゴールの妨害により脱落し、対局は終了します。
       *[false] { $name }はゴールの妨害により脱落し、残りのプレイヤーは対局を続けます。
    }
cause-parked = { $you ->
        [true] あなたはゴールの妨害により脱落しました。
       *[false] { $names }はゴールの妨害により脱落しました。
    }
move-put-out = 妨害で脱落

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = ステップ
    .task = { $shape ->
        [star] あなたは赤で、上の三角の陣地を目指します。矢印の駒を選び、次に隣の空いているマスを選びましょう。
       *[square] あなたは赤で、左上の陣地を目指します。矢印の駒を選び、次に隣の空いているマスを選びましょう。
    }
    .praise = { $shape ->
        [star] これがステップです。6方向のどこへでも1マス進めます。
       *[square] これがステップです。8方向のどこへでも1マス進めます。
    }
    .miss = 今のはジャンプで、次に練習します。まずは駒を1マスだけ動かしましょう。
lesson-jump = ジャンプ
    .task = 隣の駒を、色に関係なく跳び越して、すぐ先の空いているマスへ進めます。青の駒を跳び越しましょう。
    .praise = ステップの2倍進めました。青の駒はそのままです。駒を取ることはありません。
    .miss = その手も指せますが、ここでは青の駒を跳び越しましょう。
lesson-chain = 連続ジャンプ
    .task = 1手で何回でも続けてジャンプでき、向きも変えられます。矢印の駒を選び、次に矢印の先端を選びましょう。
    .praise = 1手で3回ジャンプできました。続けられるのはジャンプだけで、ステップとは組み合わせられません。
    .miss = その手も指せますが、もっと先まで跳べます。矢印の先端まで進みましょう。
lesson-stop = 途中で止まる
    .task = ジャンプは続けなくてもかまいません。次に跳ぶと後戻りになるので、1回跳んだら「ここで止まる」を選びましょう。
    .praise = 連続ジャンプは、どこで止まってもかまいません。
    .miss = 矢印のとおりに1回だけ跳んで、そこで止まりましょう。
lesson-build = はしごを作る
    .task = 駒が1マスおきに並ぶと、はしごになります。この小さなステップで、はしごを1段足しましょう。
    .praise = これで、後ろの駒が一気に進める道ができました。
    .miss = その手も指せますが、はしごができません。矢印のとおりにステップしましょう。
lesson-climb = はしごを登る
    .task = 後ろの駒で、はしごを一番上まで登りましょう。
    .praise = はしごは次の駒も使えます。ただし、相手にも使われるので注意しましょう。
    .miss = はしごはまだ続いています。矢印の先端まで進みましょう。
lesson-triangles = ほかの人の陣地
    .task = ほかの人の自陣やゴールは、ジャンプで通り抜けられますが、止まることはできません。入って、そのまま出てみましょう。
    .praise = 通り抜けるだけなら大丈夫です。誰も使っていない陣地には自由に入れます。
    .miss = その手も指せますが、黄のゴールを通り抜けてみましょう。
lesson-lock = 入ったら出られない
    .task = ゴールに入った駒は、外に出られません。この駒を奥へ進めて、場所を空けましょう。
    .praise = 中では動けますが、連続ジャンプの途中でも外には出られません。
    .miss = その手も指せますが、ここでは矢印の駒をゴールの奥へ進めましょう。
lesson-deadline = 脱出期限
    .task = 自分の{ $deadline }手目を終えた時点で、自陣が空でないと負けです。今がその{ $deadline }手目です。最後の駒を外に出しましょう。
    .praise = 間に合いました。陣地にいつまでも居座ることを防ぐためのルールです。
    .miss = それでは自陣に駒が残り、負けになってしまいます。
lesson-stay-out = 自陣に戻らない
    .task = 脱出期限の後は、自陣に戻って止まると、すぐに負けになります。自陣から離れる方向へジャンプしましょう。
    .praise = その調子です。実際の対局では、こうして負けになる手を指す前に確認が出ます。
    .miss = それでは脱出期限の後に自陣へ戻るため、負けになってしまいます。
lesson-passing = パス
    .task = 動かせる駒がある限り、悪い手しかなくてもパスはできません。1手指しましょう。
    .praise = 指せる手がまったくないときだけ、自動でパスになります。
lesson-draws = 引き分け
    .task = 脱出期限の後は、同じ局面が3回現れると引き分けです。どんどん前へ進みましょう。
    .praise = 全員が合意したときや、{ $limit }巡目を終えたときも引き分けです。
lesson-goal = ゴール
    .task = 向かいの陣地を、最初に自分の駒で埋めた人が勝ちです。残りはあと1マスです。
    .praise = あなたの勝ちです。2人対局のルールは、これですべてです。
    .miss = もう少しです。最後の駒で、ゴールに1つだけ空いているマスへジャンプしましょう。

## Why a piece cannot move

check-hemmed-in = { $cell }の駒は、ステップもジャンプもできません。
check-held-by-rules = ルール上、この駒は動かせません。

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] 赤
        [green] 緑
        [yellow] 黄
        [blue] 青
        [purple] 紫
       *[white] 白
    }
player-by-letter = プレイヤー{ $player }
fault-no-such-player = このルールに、プレイヤー{ $player }はいません。
fault-piece-count = { $name }の駒が{ $found }個あります。{ $expected }個（脱落している場合は0個）にしてください。
fault-barred = { $name }の駒が、止まれない陣地の{ $cell }にあります。
fault-shared-cell = { $cell }に駒が2つあります。
fault-too-few-players = 少なくとも2人（ソリティアでは1人）の駒が必要です。
fault-mover-is-out = { $name }の番ですが、駒がありません。
fault-round = 巡数は1〜9999の整数にしてください。
fault-arrived = { $name }がゴールを埋めているため、対局はすでに終わっています。
fault-late = { $ends_game ->
        [true] 脱出期限（{ $deadline }巡目）を過ぎて{ $name }の駒が自陣にあるため、対局はすでに終わっています。
       *[false] 脱出期限（{ $deadline }巡目）を過ぎて駒が自陣にあるため、{ $name }はすでに脱落しています。
    }
fault-past-limit = { $limit }巡目を終えると引き分けになるため、対局はすでに終わっています。
fault-unplayable = ありえない局面です。

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best }なら、その場で勝ちでした。
reason-deadline = { $moves_left ->
        [0] この手では、脱出期限の時点で自陣に駒が{ $pieces }個残ります。
       *[other] この手では自陣に駒が{ $pieces }個残り、脱出期限まであと{ $moves_left }手しかありません。
    }
reason-slower-finish = この手順では{ $extra }手余分にかかります。上がりまで{ $slow }手ですが、{ $best }なら{ $quick }手でした。
reason-stopped-early = { $stop }から{ $end }まで、さらにジャンプを続けられました。
reason-longer-chain = { $played_jumps ->
        [0] 連続ジャンプがありました。{ $best }なら{ $jumps }回跳んで、もっと前進できます。
       *[other] もっと長い連続ジャンプがありました。{ $best }なら{ $jumps }回跳んで、さらに前進できます。
    }
reason-backward = この手は後戻りです。{ $best }なら前進できます。
reason-built-ladder = { $rivals ->
        [1] 相手が使えるはしごを作ってしまいました。{ $chain }で{ $cell }の駒を跳び越されます。
       *[other] 次のプレイヤーが使えるはしごを作ってしまいました。{ $chain }で{ $cell }の駒を跳び越されます。
    }
reason-opened-way = { $rivals ->
        [1] { $cell }を空けたため、相手に{ $chain }の道が開きました。
       *[other] { $cell }を空けたため、次のプレイヤーに{ $chain }の道が開きました。
    }
reason-missed-block = { $rivals ->
        [1] { $best }なら、相手の連続ジャンプ{ $chain }を防げました。
       *[other] { $best }なら、次のプレイヤーの連続ジャンプ{ $chain }を防げました。
    }
reason-straggler = 駒が置き去りになりました。最後尾の{ $cell }の駒は、最も近い自分の駒から{ $gap }マス離れています。{ $best }なら、この駒を進められます。
reason-missed-ladder = { $best }なら、連続ジャンプ{ $chain }を準備できました。
reason-estimate = { $moves ->
        [0] エンジンのおすすめは{ $best }です。
       *[other] エンジンの評価では、{ $best }のほうが約{ NUMBER($moves, minimumFractionDigits: 1) }手分有利です。
    }
reason-walled-in = { $cell }の駒が閉じ込められ、{ $deadline }手目までに自陣を出られません。
reason-missed-wall = { $best }なら、{ $cell }の駒を{ $deadline }手目を過ぎるまで自陣に閉じ込めて勝てました。
reason-broke-ladder = すぐに指せた連続ジャンプ{ $chain }を、この手で崩してしまいました。
reason-less-ground = { $best }なら、ゴールへさらに{ $more }列進めます。
reason-later-chain = この手は、{ $moves }手以内に相手の連続ジャンプ{ $chain }を許します。
reason-later-ladder = { $best }なら、{ $moves }手後に連続ジャンプ{ $chain }ができます。
reason-front-runner = この駒はすでに十分先行していました。{ $best }なら、後方の{ $cell }の駒を進められます。
reason-edge = { $cell }は端に寄っていて、跳び越せる駒が少なくなります。{ $best }なら中央寄りに残れます。

## Opening a record

reading-no-such-game = { $games ->
        [0] 棋譜でも局面でもありません。
       *[other] 対局は{ $games }局目までしかありません。
    }

## Making a move

move-spoken = { $hops ->
        [1] { $from }から{ $to }
       *[other] { $from }から{ $to }への{ $hops }連続ジャンプ
    }
    .pass = パス
move-picked = { $stop ->
        [true] 現在{ $cell }です。もう一度選ぶと止まります。
       *[false] 現在{ $cell }です。
    }行き先は{ $count }か所：{ $cells }。
chain-may-stop = 続けて跳びますか？
    .detail = ここで止まることもできます。
chain-must-go-on = 続けて跳んでください
    .detail = ここは通り抜けられますが、止まれません。
chain-back = 戻る
chain-stop = ここで止まる
refused-no-piece = { $colour ->
       *[red] まず赤の駒を選んでください。
        [green] まず緑の駒を選んでください。
        [yellow] まず黄の駒を選んでください。
        [blue] まず青の駒を選んでください。
        [purple] まず紫の駒を選んでください。
        [white] まず白の駒を選んでください。
    }
refused-other-piece = { $colour ->
       *[red] それは{ $name }の駒です。まず赤の駒を選んでください。
        [green] それは{ $name }の駒です。まず緑の駒を選んでください。
        [yellow] それは{ $name }の駒です。まず黄の駒を選んでください。
        [blue] それは{ $name }の駒です。まず青の駒を選んでください。
        [purple] それは{ $name }の駒です。まず紫の駒を選んでください。
        [white] それは{ $name }の駒です。まず白の駒を選んでください。
    }
refused-nowhere-new = そこへ跳んでも、新しい行き先はありません。
refused-half-typed = { $cell }に続けて、ハイフンと行き先を入力してください。
losing-move = この手を指すと負けになります
    .text = { $deadline }手目以降は、自陣を空にしておく必要があります。この手では駒が自陣に戻ります。
    .yes = 指して負ける
    .no = 指し直す
wait-for-seats = 席がすべて埋まると対局が始まります。
wait-game-over = 対局は終了しました。
wait-watching = この対局を観戦中です。
wait-to-confirm = 手を決定するか、キャンセルしてください。
wait-sending = 指し手を送信中です。
wait-for-turn = { $name }の番です。
wait-looking-back = 指すには、対局に戻ってください。
prompt-spoken = { $stop ->
        [true] { $title }。{ $detail }
       *[false] { $title }{ $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = 盤
board-picture = { $game ->
        [chinese-checkers] ダイヤモンドゲームの盤
       *[halma] ハルマの盤
    }
colour-word = { $colour ->
       *[red] 赤
        [green] 緑
        [yellow] 黄
        [blue] 青
        [purple] 紫
        [white] 白
    }
cell-empty = 空きマス
cell-piece = { $colour ->
       *[red] 赤の駒
        [green] 緑の駒
        [yellow] 黄の駒
        [blue] 青の駒
        [purple] 紫の駒
        [white] 白の駒
    }
cell-goal = { $colour ->
       *[red] 赤のゴール
        [green] 緑のゴール
        [yellow] 黄のゴール
        [blue] 青のゴール
        [purple] 紫のゴール
        [white] 白のゴール
    }
cell-mark = { $kind ->
        [chosen] 選択中
        [destination] 行き先
        [far] 行き先
        [through] ジャンプで通過
        [stop] もう一度選ぶとここで止まります
        [barred] 立ち入り禁止
        [shut-in] 閉じ込められそう
        [parked] 居座り中
       *[noted] 注目
    }
cell-edited = { $cell }：{ $content }。

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] 投了
        [timeout] 時間切れ
        [agreed] 引き分けに合意
       *[pass] パス
    }
grade-name = { $grade ->
        [brilliant] 妙手
        [best] 最善手
        [interesting] 面白い手
        [slow] 緩手
        [inaccuracy] 疑問手
        [mistake] 悪手
        [blunder] 大悪手
       *[good] 好手
    }
count-of = { $count }/{ $total }
dialog-cancel = キャンセル
dialog-done = 完了
to-analysis = 検討
copy-done = { $thing ->
        [position] 局面をコピーしました。
        [record] 棋譜をコピーしました。
       *[link] リンクをコピーしました。
    }
copy-by-hand = { $thing ->
        [position] 局面を選択しました。そのままコピーしてください。
        [record] 棋譜を選択しました。そのままコピーしてください。
       *[link] リンクを選択しました。そのままコピーしてください。
    }
rating-graph = レーティングの推移：{ $first }から{ $last }、最高{ $best }
play-on = 続きを指す
    .title = この局面から対局
    .start = 対局開始

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] ダイヤモンドゲーム入門
       *[halma] ハルマ入門
    }
tutorial-spoken = { $title }。{ $task }矢印が示す手は{ $move }です。
tutorial-well-done = よくできました
tutorial-finished = これでもう遊べます！
tutorial-next = 次へ
tutorial-to-puzzles = パズル
tutorial-to-computer = CPUと対局
tutorial-ticked = 、完了
tutorial-again = もう一度
tutorial-missing = チュートリアルがあるのは、ハルマとダイヤモンドゲームだけです。

## The editor

editor-erase = 消す
editor-start = 初期配置
editor-clear = すべて消す
editor-unchecked = 未確認
editor-faulty = 対局できない局面
editor-ready = 準備完了
    .detail = { $name }の番です。

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = パズル
puzzle-daily = 今日のパズル
puzzle-grade = { $grade ->
        [medium] 中級
        [hard] 上級
       *[easy] 初級
    }
puzzle-solved-before = 正解済み
puzzle-title = { $kind ->
        [home] { $length }手で上がる
       *[best] 最善手を探す
    }
puzzle-task = { $kind ->
        [home] { $length }手で、向かいの陣地を赤の駒で埋めましょう。青は動きません。
       *[best] 赤の番です。ほかのどの手よりも明らかによい手が1つあります。
    }
puzzle-right = 正解
puzzle-to-go = あと{ $left }手です。
puzzle-wrong = { $kind ->
        [home] 残念、{ $move }では間に合いません。別の手を試しましょう。
       *[best] 残念、{ $move }は最善手ではありません。別の手を試しましょう。
    }
puzzle-solved = クリア！
puzzle-shown = これが答えです
puzzle-summary = { $kind ->
        [home] 上がりまでの最短は{ $length }手です。
       *[best] 最善手は{ $move }です。
    }
puzzle-copied = 答えを見たため、正解には数えません。
puzzle-solution = 答え
    .move = 全{ $length }手中の{ $number }手目：{ $move }
    .play = この手を指す
puzzle-over = もう一度解くには、「最初から」を選んでください。
puzzle-again = 最初から
puzzle-give-up = 答えを見る
puzzle-next = 次のパズル
puzzle-all = パズル一覧
puzzles-next = 次の1問
puzzles-solve = 解く
puzzles-solved = 正解済み
puzzles-link = { $solved ->
        [true] 正解済み：{ $heading }
       *[false] 解く：{ $heading }
    }
puzzles-set = { $kind ->
        [home] N手で上がる
       *[best] 最善手を探す
    }
    .about = { $kind ->
        [home] 最短の手数でゴールを埋めます。最短なら、どの手順でも正解です。
       *[best] ほかのどの手よりも明らかによい手が1つあります。
    }
puzzles-entry = { $state ->
        [missed] 第{ $number }問、不正解
        [shown] 第{ $number }問、答えを表示済み
        [solved] 第{ $number }問、正解済み
       *[new] 第{ $number }問、未解答
    }
standing-solved = 正解数
standing-streak = 連続正解
standing-best-streak = 最多連続正解
standing-days = 連続日数

## The analysis board

analysis-too-early = 別々の画面で指している人同士の対局は、終了後に検討できます。
analysis-turn = { $name }の番
    .round = { $round }巡目です。
analysis-last-move = { $kind ->
        [pass] { $name }がパスしました。
        [resign] { $name }が投了しました。
        [timeout] { $name }の持ち時間が切れました。
        [agreed] 引き分けに合意しました。
       *[move] { $name }の手は{ $move }です。
    }
analysis-ending = { $result ->
        [draw] 引き分け
       *[won] { $name }の勝ち
    }
    .why = { $reason ->
        [arrived] ゴールが埋まりました。
        [deadline] 自陣に駒が残ったまま、脱出期限を過ぎました。
        [limit] 巡数の上限を超えました。
        [repetition] 同じ局面が3回現れました。
       *[other] { $last }
    }
analysis-pass = パス
analysis-edit = 編集
analysis-review = 振り返る
engine-for = { $colour ->
       *[red] 赤から見た評価
        [green] 緑から見た評価
        [yellow] 黄から見た評価
        [blue] 青から見た評価
        [purple] 紫から見た評価
        [white] 白から見た評価
    }
engine-depth = 深さ{ $depth }
engine-thinking = 考え中…
engine-off = オフ
engine-wins = { $moves }手で勝ち
engine-loses = { $moves }手で負け
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = エンジンの手は{ $move }、評価は{ $score }です。
engine-home = { $moves }手で上がり
    .spoken = { $name }はあと{ $moves }手で上がります。
engine-cut-off = エンジンが考え終わる前に接続が切れました。
tree-comment = コメント
tree-variation = 変化
tree-promote = この変化を繰り上げる
tree-delete = この手以降を削除
tree-delete-question = { $moves }手を削除しますか？
    .text = この手と、それに続くすべての手が、コメントごと削除されます。
    .yes = 削除する
    .no = 残す
open-title = 開く
open-text = 棋譜または局面
open-file = またはファイル
open-nothing = 棋譜か局面を貼り付けるか、ファイルを選んでください。
open-too-large = ファイルが{ $kilobytes }kBを超えています。1局分だけコピーして貼り付けてください。
open-which = { $games }局が含まれています。どれを開きますか？
open-search = 名前・日付・大会で検索
open-first-only = 最初の{ $games }局だけを表示しています。
open-reorient = その向きで読み込む
open-reoriented = 盤を反転または回転して読み込みました。
export-title = 書き出し
export-field = { $thing ->
        [position] 局面
        [record] 棋譜
       *[link] リンク
    }
export-copy = コピー
    .label = { $thing ->
        [position] 局面をコピー
        [record] 棋譜をコピー
       *[link] リンクをコピー
    }
export-no-record = 棋譜を書き出せません。{ $why }
export-no-picture = このブラウザでは画像を作成できませんでした。

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move }は最善手です
        [slow] { $move }は緩手です
        [inaccuracy] { $move }は疑問手です
        [mistake] { $move }は悪手です
        [blunder] { $move }は大悪手です
       *[good] { $move }は好手です
    }
review-about = { $game } · { $moves }手
review-working = 評価中…
    .waiting = エンジンを待っています。
    .graded = 全{ $total }手のうち{ $graded }手を評価しました。
review-broke-off = 振り返りが中断されました
    .go-on = 再開
review-summary = { $points ->
        [0] 分かれ目なし
       *[other] 分かれ目は{ $points }か所
    }
    .detail = 1手ずつ進めると、それぞれの手の評価を見られます。
review-first-point = 最初の分かれ目
review-next-point = 次の分かれ目
review-from-start = 初手から
review-to-summary = まとめ
review-to-game = 対局へ
review-no-moving = もっとよい手を探すには「やり直す」を、自由に動かすには「検討」を選んでください。
review-ungraded = { $kind ->
        [pass] { $name }がパス
        [resign] { $name }が投了
        [timeout] { $name }が時間切れ
        [away] { $name }が放置
        [agreed] 引き分けに合意
       *[move] { $name } { $move }
    }
    .detail = まだ評価されていません。
review-spoken = { $round }巡目、{ $name }：{ $grade }。{ $detail }
review-better = { $move }のほうがよい手でした。
review-best = 最善手は{ $move }でした。
review-cost = { $move }で{ $name }の勝率が{ $loss }下がりました。
review-chances = { $name }の勝率は{ $chance }です。
review-accuracy = <small>正確度</small> <b>{ $percent }</b>
review-slow = 緩手
review-no-points = 勝負を分けた一手はありませんでした。
review-seeking-points = 分かれ目を探しています…
graph-chances = { $name }の勝率
    .label = { $name }の勝率の推移：{ $first }から{ $last }、最高{ $best }、最低{ $worst }
graph-progress = ゴールへの進み具合
    .label = ゴールへの進み具合：{ $reached }
retry-start = やり直す
    .label = やり直す：{ $round }巡目の{ $move }
retry-task = もっとよい手を探しましょう
    .detail = { $colour ->
       *[red] ここで{ $name }は{ $move }を指しました。赤の駒を動かしてください。
        [green] ここで{ $name }は{ $move }を指しました。緑の駒を動かしてください。
        [yellow] ここで{ $name }は{ $move }を指しました。黄の駒を動かしてください。
        [blue] ここで{ $name }は{ $move }を指しました。青の駒を動かしてください。
        [purple] ここで{ $name }は{ $move }を指しました。紫の駒を動かしてください。
        [white] ここで{ $name }は{ $move }を指しました。白の駒を動かしてください。
    }
retry-give-up = 答えを見る
retry-same = それは実戦で指された手です。
retry-checking = 確認中…
retry-missed = 残念、{ $grade }。もう一度考えてみましょう。
retry-found = 正解です！
    .detail = { $move }が最善手です。
retry-good = それもよい手です
    .detail = { $move }は好手です。最善手は{ $best }でした。
retry-compare = 比べる
retry-next = 次をやり直す
review-lessons = この対局の教訓：{ $lessons }つ
habit-kind = { $kind ->
        [missed-win] 勝ちの見逃し
        [deadline] 自陣を出るのが遅い
        [walled-in] 自陣に閉じ込められる
        [missed-wall] 閉じ込めた駒を逃がす
        [slower-finish] ゴールが遅い
        [stopped-early] 連続ジャンプを途中でやめる
        [longer-chain] 長い連続ジャンプの見逃し
        [backward] 後戻り
        [built-ladder] 相手のはしごを作る
        [opened-way] 相手に道を開ける
        [missed-block] 連続ジャンプを止めない
        [straggler] 駒の置き去り
        [missed-ladder] はしごを作らない
        [broke-ladder] 自分のはしごを崩す
        [less-ground] 前進が少ない
        [later-chain] 長い連続ジャンプを許す
        [later-ladder] 連続ジャンプを準備しない
        [front-runner] 1つの駒だけ先行
        [edge] 端に寄る
       *[other] 小さな緩み
    }
why-show = 理由を見る
why-line = { $move }の変化：{ $count }
why-back = 対局に戻る
why-next-move = 次の手
why-next-reason = 次の理由

## One's own mistakes, as puzzles

shell-practice = 自分のミス
    .about = 振り返りで見つかったミスが、パズルになって出題されます。
practice-left = 残り{ $count }問
practice-none = 今は練習する問題がありません
    .detail = この端末で対局を振り返ると、ミスがここに集まります。解けた問題は数日後にもう一度出題されます。
    .link = 対局を振り返る
practice-task = ここで{ $move }を指しました。
practice-answer = 正解

## Choosing among finished games, and what they have in common

shell-filter = 絞り込み
    .any = すべて
    .opponent = 対戦相手
    .exact = ルールを指定
    .result = 結果
    .win = 勝ち
    .draw = 引き分け
    .loss = 負け
    .since = 開始日
    .until = 終了日
    .clear = クリア
    .download = ダウンロード
filter-no-games = 条件に合う対局はありません。
count-games = { $games }局
count-moves = { $moves }手
shell-insights = 傾向
    .about = あなたの対局に共通する正確度、よくあるミス、序盤がわかります。
    .count = 対局数
    .latest = 直近{ $games }局
insights-of = { $name }の傾向
insights-working = 対局を振り返っています：{ $total }局中{ $done }局完了…
insights-done = { $games ->
        [0] 参考にできる終局済みの対局がありません。
       *[other] { $games }局から集計しました。
    }
insights-practise = ミスを練習（{ $count }）
insights-nothing = まだありません。
insights-time = 正確度の推移
    .detail = 平均{ $accuracy }、得点率は{ $score }です。
    .label = 各対局の正確度（古い順）：{ $figures }
insights-phases = 局面別の正確度
insights-phase = { $phase ->
        [opening] 序盤
        [middle] 中盤
       *[race] 終盤
    }
insights-habits = よくあるミス
insights-openings = 序盤別の成績

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = オプション
    .lines = 候補手の数
    .time = 時間
    .seconds = { $seconds }秒
    .infinite = 止めるまで
    .threat = 相手の狙いを表示
engine-stop = 停止
engine-go-on = さらに読む
engine-threat = { $name }の狙いは{ $move }です（{ $score }）。
shell-explorer = 定跡データ
    .source = 対象
    .book = エンジンの定跡
    .public = 公開対局
    .player = 特定のプレイヤー
    .side = 手番
explorer-move = 手
explorer-lead = リード（手数）
explorer-games = 対局数
explorer-score = 得点率
explorer-out-of-book = この局面は定跡にありません。
explorer-no-games = 最初の30手でこの局面を通った対局はありません。
explorer-no-name = アカウント名を入力してください。
saved-save = 保存
saved-name = この検討の名前
saved-no-name = 名前を付けてください。
saved-as-copy = コピーとして保存
saved-done = 保存しました
    .detail = 「開く」からもう一度開けます。リンクを知っている人は誰でも読めます。
    .here = この端末に保存され、「開く」から開けます。リンクには現時点のコピーが含まれます。
saved-list = 保存した検討
saved-delete = 「{ $name }」を削除
    .text = 変化やコメントも含めて完全に削除されます。

## Teams on the board

piece-of-team = { $piece }、チーム{ $team }
board-team = チーム{ $team }：{ $names }
side-finished = 上がり：{ $names }。

## The lessons on teams and places

lesson-partners = チーム戦
    .task = 4人なら2チームで遊べます。あなたと同じ丸い台座の青がパートナーです。青のはしごに1段足しましょう。
    .praise = これで青は3回跳べます。チームの全員が上がると勝ちです。
    .miss = その手も指せますが、青の助けになりません。矢印のとおりにステップしましょう。
lesson-places = 順位を決める
    .task = { $shape ->
        [star] 3人以上なら、続けて順位を決められます。黄は1位で上がったので、もう指しません。紫より先に上がりましょう。
       *[square] 3人以上なら、続けて順位を決められます。緑は1位で上がったので、もう指しません。2番目に上がりましょう。
    }
    .praise = { $shape ->
        [star] 2位です！残りは紫だけなので、対局は終了です。
       *[square] 2位です！あなたの駒は盤に残り、あとの2人が3位を争います。
    }
    .miss = その手も指せますが、ほかの人に先を越されるかもしれません。ゴールの最後のマスを埋めましょう。

## Teams and places in the editor

shell-editor-finished = 上がった順番
    .help = ほかにゴールが埋まっている人は、この後に上がったものとします。
editor-finisher = { $place }で上がった人
    .nobody = なし
fault-partner-is-out = { $name }の駒がないのに、パートナーの駒があります。チームは全員一緒に脱落します。
fault-too-few-teams = 少なくとも2チームの駒が必要です。
fault-nobody-finishes = 上がった人を指定できるのは、チーム戦か、順位を決める対局だけです。
fault-finished-twice = { $name }が、上がった人として2回指定されています。
fault-not-arrived = { $name }は上がった人に指定されていますが、ゴールが埋まっていません。
fault-mover-has-finished = { $name }の番になっていますが、上がった人に手番は回りません。
fault-team-arrived = { $name }のチーム全員が上がっているため、対局はすでに終わっています。
fault-both-arrived = 2人ともゴールを埋めているため、対局はすでに引き分けです。
fault-places-settled = まだ競っている陣営が2つ未満のため、対局はすでに終わっています。
fault-race-past-limit = 順位争いは{ $limit }巡目までのため、対局はすでに終わっています。

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name }が上がりました。次が後手の最終手です。
analysis-places = 順位：{ $places }。
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names }がゴールを埋めました。
analysis-both-arrived = 同じ手数で両方のゴールが埋まりました。
engine-for-team = チーム{ $team }から見た評価
engine-for-place = { $place }争い
engine-takes-place = { $moves }手で{ $place }
engine-loses-place = { $moves }手で{ $place }を逃す
review-place-cost = { $move }で{ $name }が{ $place }になる確率が{ $loss }下がりました。
review-place-chances = { $name }が{ $place }になる確率は{ $chance }です。
reason-missed-place = { $best }なら、その場で{ $place }位が決まっていました。

## Teams and places on the page of rules

guide-family = チーム戦と順位
guide-partners = <strong>チーム戦：</strong>4人なら2チーム、6人なら2チームか3チームで遊べます。パートナー同士の駒は、同じ形の台座に乗っています。チームの全員が上がると勝ちです。
guide-fifteen = <strong>3人で駒15個：</strong>ドイツのシュテルンハルマと同じ遊び方です。各自陣の両端の2マスはほかの人のゴールも兼ねているので、あなたが空けた後はその人が使います。
guide-finishing = <strong>上がった後：</strong>チーム戦や順位を決める対局では、ゴールを埋めた人から<em>上がり</em>になります。駒は盤に残り、ほかの人はそれを跳び越せます。上がった人に手番は回らず、投了、時間切れ、脱出期限切れもありません。
guide-team-out = <strong>チームは全員一緒に脱落します。</strong>1人が投了、時間切れ、脱出期限切れになると、すでに上がった人も含めてパートナーも脱落します。チームの色をすべて1人で担当することもできます。
guide-places = <strong>順位：</strong>3人または3チーム以上なら、1位が決まった後も、残りが1人（1チーム）になるまで続けられます。その後の結果にかかわらず、最初に上がった人が勝ちです。終了時にまだ競っていた人は、全員同順位で、上がった人の次になります。脱落した人はその下で、脱落が遅いほど上位です。
guide-reply = <strong>後手の最終手：</strong>2人対局では、両者の手数をそろえる取り決めもできます。先手が上がったとき、後手はもう1手指します。その手で後手もゴールを埋めれば、引き分けです。

## Refusals: a new game's settings

refusal-seat-count = 「{ $rules }」には、1人1席で計{ $players }席が必要ですが、{ $seats }席になっています。人数はオプションplayers=Nで変更できます。ハルマは1か2（size=16なら4も可）、ダイヤモンドゲームは1、2、3、4、6です。
refusal-too-many-seats = 1局の席は6つまでです。
refusal-position-is-over = その局面では、対局はすでに終わっています。
refusal-same-colour = 2つの席を同じ色にはできません。
refusal-colours-do-not-fit = { $players ->
        [2] 2人のときは向かい合います。赤と青、緑と紫、黄と白のいずれかにしてください。
        [3] 3人のときは陣地を1つおきに使います。赤・黄・紫か、緑・青・白にしてください。
       *[other] { $fixed ->
            [true] この色の組み合わせは、局面とそのseatingオプションに合いません。
           *[false] 4人のときは向かい合う2組を使います。赤と青、緑と紫、黄と白から2組を選んでください。
        }
    }
refusal-colours-part-partners = この色の組み合わせは、チーム分けに合いません。4人または3チームのときは、パートナー同士が向かい合います。3人ずつの2チームでは、陣地を1つおきに使います。
refusal-team-not-whole = 1チームを1人で担当する場合は、そのチームの席をすべて同じ設定にしてください。
refusal-head-start-length = ハンデは1〜15手です。
refusal-head-start-with-position = 指定した局面から始める対局には、ハンデを付けられません。
refusal-no-such-strength = 強さは1〜80の整数にしてください。
refusal-rated-rules = レート戦は、標準ルールで初期配置から行います。
refusal-rated-seats = レート戦には2つ以上の席が必要で、それぞれに別の人が着く必要があります。
refusal-clock-initial = 最初の持ち時間は、0秒より長く、86400秒以下にしてください。
refusal-clock-increment = 1手ごとの加算は0〜3600秒にしてください。
refusal-clock-days = 日数制の持ち時間は、1手あたりでも対局全体でも1〜30日です。
refusal-clock-bank = 対局全体の日数に加算できるのは、1手ごとに0〜168時間です。
refusal-clock-fields = 持ち時間には、`initial`と`increment`、または`days`を指定します。`days`に`increment_hours`を加えると、対局全体の日数になります。
refusal-seat-fields = `level`、`strength`、`match_me`はCPU用、`invite`は空席用です。
refusal-no-such-level = レベルは1〜8の整数にしてください。
refusal-no-such-invitee = 「{ $name }」という名前のプレイヤーはいません。
refusal-own-challenge = 自分自身には挑戦できません。
refusal-invited-twice = 同じプレイヤーを招待できるのは、1つの席だけです。
refusal-name-of-account = 「{ $name }」はアカウント名として使われています。別の名前にしてください。
refusal-idempotency-key = Idempotency-Keyは1〜255文字です。

## Refusals: at a table

refusal-needs-server = この操作にはサーバーが必要ですが、アプリにはサーバーがありません。
refusal-newer-format = 新しいバージョンのアプリで保存されたデータです。アプリのタブをすべて閉じ、オンラインで開き直してください。
refusal-damaged-game = この対局は、記録どおりに指されたものとしては成り立ちません。
refusal-unfinished-game = 履歴に加えられるのは、最後まで指した対局だけです。
refusal-no-such-game = その対局はありません。リンクを確認してください。
refusal-not-started = プレイヤーを待っているため、対局はまだ始まっていません。
refusal-being-played = 対局は進行中です。
refusal-game-over = 対局は終了しています。
refusal-called-off = 対局は中止になりました。
refusal-no-such-version = この対局に、そのバージョンはありません。
refusal-taken-back = その間に、手が戻されました。
refusal-no-seat = この対局に、あなたの席はありません。
refusal-you-are-out = あなたはこの対局から脱落しています。
refusal-you-have-finished = あなたはすでに上がり、残りのプレイヤーで続けています。
refusal-not-shut-out = あなたのゴールに居座っている相手の駒はありません。
refusal-table-full = この対局は満席です。
refusal-seats-kept = 空席は、招待されたプレイヤーのために確保されています。
refusal-account-needed = レート戦にはアカウントが必要です。
refusal-not-invited = この対局には招待されていません。
refusal-host-cannot-leave = 対局の作成者は退席できませんが、対局を取り消すことはできます。
refusal-only-host-gives-seats = 席を割り当てられるのは、対局の作成者だけです。
refusal-rated-computer = CPUはレート戦に参加できません。
refusal-no-such-seat = その席はありません。
refusal-seat-taken = その席は埋まっています。
refusal-only-host-cancels = 対局を取り消せるのは、作成者だけです。
refusal-too-late-to-abort = 1巡目が終わったため、もう中止できません。投了はできます。
refusal-wrong-ply = 対局は現在、通算{ $sent }手ではなく通算{ $now }手の局面です。
refusal-not-your-turn = あなたの番ではありません。
refusal-not-your-seat = あなたの席ではありません。
refusal-already-out = そのプレイヤーはすでに脱落しています。
refusal-no-help = 人との対局中は、CPUの助けを借りられません。
refusal-not-being-played = 対局は進行中ではありません。
refusal-nobody-to-draw = 引き分けを提案できる相手がいません。
refusal-computer-plays-on = CPUは最後まで指します。
refusal-already-asked = この手ではすでに申し出ています。次の手の後なら、もう一度申し出られます。
refusal-only-moves-taken-back = 「待った」で戻せるのは、指し手だけです。
refusal-nothing-to-take-back = 戻せる手がありません。
refusal-rematch-too-early = 再戦は、この対局が終わってから申し込めます。
refusal-player-gone = この対局のプレイヤーに、すでにこのサーバーにいない人がいます。
refusal-no-clock = この対局は時間無制限です。
refusal-nobody-to-give-time = 時間をあげられるのは、まだ対局中の人だけです。自分の陣営にはあげられません。
refusal-clock-full = その持ち時間は、そこまで増やせません。
refusal-has-clock = この対局は、持ち時間が切れると自動で終わります。
refusal-not-waiting-for-person = この対局は、ほかの人の手を待っている状態ではありません。
refusal-still-present = 手番のプレイヤーは、まだ席にいます。
refusal-too-early-to-claim = あと{ $minutes }分で放置を申告できます。

## Refusals: competitions

refusal-no-such-competition = その大会はありません。
refusal-competition-needs-account = 大会の主催や参加には、アカウントが必要です。
refusal-competition-name = 大会名は1〜80文字で、制御文字は使えません。
refusal-format-fields = `by_rounds`、`meetings`、`group_size`はリーグ戦用、`reach`、`challenges`、`wait`はラダー戦用です。
refusal-too-many-competitions = 主催中の大会が上限の20件に達しています。先にどれかを終了してください。
refusal-competition-alone = 大会には、2人以上で遊ぶゲームが必要です。
refusal-two-sides-only = トーナメントとラダー戦は、2陣営の対局専用です。3陣営以上なら、リーグ戦を選んでください。
refusal-live-all-at-once = リアルタイムの対局は同時にいくつも指せないため、リアルタイムのリーグ戦はラウンドごとに進めます。
refusal-setting-out-of-range = `{ $field }`は{ $least }〜{ $most }にしてください。
refusal-competition-over = 大会は終了しています。
refusal-competition-not-started = 大会はまだ始まっていません。
refusal-competition-game = 大会の対局は中止できません。投了はできます。
refusal-entry-by-invitation = 参加するには、主催者からの招待が必要です。
refusal-entries-closed = 大会が始まったため、受付は終了しました。
refusal-competition-full = この大会は満員です。定員は256人で、1グループは32人までです。
refusal-joined-too-often = 同じ大会に参加できるのは10回までです。
refusal-not-an-entrant = この大会には参加していません。
refusal-too-few-players = 開始するには{ $least }人以上必要です。
refusal-only-organiser = この操作ができるのは主催者だけです。
refusal-not-its-game = この大会の対局ではありません。
refusal-no-game-in-play = 該当する進行中の対局がないため、時間を追加できません。
refusal-places-do-not-fit = { $sides }陣営のそれぞれに、1〜{ $sides }位の順位を付けてください。
refusal-tie-is-settled = そのマッチは決着し、トーナメントはすでに先へ進んでいます。
refusal-log-full = 大会のログが上限の10,000件に達しています。
refusal-not-a-ladder = 挑戦ができる大会は、ラダー戦だけです。
refusal-out-of-reach = { $reach ->
        [1] 挑戦できるのは、すぐ上のプレイヤーだけです。
       *[other] 挑戦できるのは、すぐ上の{ $reach }人だけです。
    }
refusal-already-meeting = その相手とはすでに対局中です。
refusal-challenges-under-way = { $most ->
        [1] 先に今の対局を終えてください。
       *[other] { $most }件の挑戦が進行中です。先にどれかを終えてください。
    }
refusal-opponent-busy = そのプレイヤーの対局数は、ラダー戦の上限に達しています。どれかが終わってから、もう一度お試しください。
refusal-opponent-away = そのプレイヤーは不在です。リアルタイムの対局は、2人ともサイトを開いているときだけ始められます。
refusal-too-soon-again = { $unit ->
        [day] 最近対局した相手です。{ $count }日後に再戦できます。
        [hour] 最近対局した相手です。{ $count }時間後に再戦できます。
       *[minute] 最近対局した相手です。{ $count }分後に再戦できます。
    }
refusal-ladder-full = このラダー戦は上限の20,000局に達しました。新しいラダー戦を開いてください。

## Refusals: people and chat

refusal-no-session = 先にログインするか、ゲストとしてセッションを開始してください。
refusal-wrong-login = 名前またはパスワードが違います。
refusal-wrong-password = パスワードが違います。
refusal-banned = このアカウントは利用停止中です。
refusal-already-registered = すでにアカウントをお持ちです。先にログアウトしてください。
refusal-name-taken = その名前はすでに使われています。
refusal-guest-has-no-password = ゲストにはパスワードがありません。先に登録してください。
refusal-no-such-player = その名前のプレイヤーはいません。
refusal-account-name = 名前は2〜20文字にしてください。文字（日本語も可）、数字、-、_ が使えます。
refusal-name-invisible = 名前に見えない文字が含まれています。貼り付けずに、入力し直してください。
refusal-name-look-alike = すでに使われている「{ $name }」と紛らわしい名前です。別の名前にしてください。
refusal-no-such-language = その言語には対応していません。対応言語は{ $languages }です。
refusal-password-length = パスワードは8〜256文字にしてください。
refusal-name-too-long = 名前は40文字までです。
refusal-name-not-plain = 名前は1行のプレーンテキストにしてください。
refusal-message-too-long = メッセージは400文字までです。
refusal-message-empty = メッセージが空です。
refusal-message-not-plain = メッセージはプレーンテキストにしてください。

## Refusals: the club

refusal-blocked = そのプレイヤーは、あなたとの対局を受け付けていません。
refusal-you-have-blocked = そのプレイヤーをブロックしています。アカウントのページで解除できます。
refusal-registration-closed = このクラブは現在、新しいメンバーを受け付けていません。
refusal-invitation-needed = このクラブに入るには招待が必要です。管理者に依頼してください。
refusal-bad-invitation = その招待は、間違っているか、使用済みか、期限切れです。管理者に新しい招待を依頼してください。
refusal-address-barred = あなたと同じネットワークアドレスの人が、最近利用停止になりました。今すぐ登録するには、管理者に招待を依頼してください。
refusal-members-only = ここでは、挑戦とロビーの利用はメンバー限定です。CPUや、リンクで招待した友達とは対局できます。
refusal-admins-only = クラブの管理者専用です。
refusal-is-admin = そのプレイヤーは管理者のため、この操作ができるのはサーバー運営者だけです。
refusal-holiday-needs-account = 休暇を取るにはアカウントが必要です。
refusal-holiday-too-short = 休暇は1日以上にしてください。
refusal-holiday-too-long = { $left ->
        [0] 今年の休暇はもう残っていません。
       *[other] 今年の休暇は、あと{ $left }日しか残っていません。
    }
refusal-already-on-holiday = すでに休暇中です。
refusal-holiday-allowance = 年間の休暇日数は0〜365日です。
refusal-yourself = 自分自身はブロックも通報もできません。
refusal-nobody-in-seat = その席に着いている人はいません。
refusal-no-such-line = この対局のチャットに、その発言はありません。
refusal-no-such-report = その通報はありません。関係者がアカウントを削除した可能性があります。
refusal-reason-needed = 管理者が調べられるように、何があったかを教えてください。
refusal-whom-fields = `name`か`game`のどちらかを指定してください。`game`には、`player`と`line`のうち1つまで付けられます。
refusal-ban-fields = `name`か`report`のどちらかを指定してください。
refusal-text-too-long = 入力できるのは{ $most }文字までです。
refusal-text-not-plain = 制御文字を含まないプレーンテキストにしてください。
refusal-invitation-uses = 1つの招待を使える人数は1〜{ $most }人です。
refusal-too-many-invitations = 招待がすでに{ $most }件あります。先にいくつか取り下げてください。
refusal-too-many-challenges = そのプレイヤーへの挑戦が{ $most }件、返事待ちです。返事を待つか、どれかを取り消してください。
refusal-too-many-blocks = ブロックできるのは{ $most }人までです。
refusal-too-many-reports = あなたの通報が{ $most }件、管理者の確認待ちです。確認をお待ちください。

## Refusals: mail and push

refusal-no-mail = このサーバーはメールを送信しません。
refusal-guest-has-no-address = ゲストはアドレスを設定できません。先に登録してください。
refusal-mail-address = メールアドレスが正しくありません。name@example.org のような形式で、254文字以内にしてください。
refusal-link-void = このリンクは使えません。期限切れか、使用済みか、一部しかコピーされていません。
refusal-unknown-push-service = このサーバーは、お使いのブラウザのプッシュサービスに対応していません。サーバー運営者が許可すると使えます。
refusal-push-endpoint-too-long = プッシュのエンドポイントは2,000文字までです。
refusal-push-keys = プッシュ購読のキーとして正しくありません。

## Refusals: study

refusal-not-a-cell = 「{ $text }」はマスではありません。マスはh3のように、文字と数字で書きます。
refusal-no-such-cell = この盤に{ $cell }というマスはありません。
refusal-no-such-option = 「{ $name }」というオプションは、どのゲームにもありません。
refusal-bad-position = この局面では対局できません。{ $why }
refusal-bad-move-in-line = { $number }手目は受け付けられません。{ $why }
refusal-bad-node = ノード{ $number }は受け付けられません。{ $why }
refusal-game-in-play = この局面は、進行中の対局と同じか、よく似ています。その対局が先へ進むか終わると、CPUで調べられます。
refusal-no-such-puzzle = そのパズルはありません。
refusal-no-puzzles-for-game = パズルがあるのは、halmaとchinese-checkersです。
refusal-attempt-length = 1手以上、答えの手数以下で指定してください。
refusal-no-such-review = その振り返りはありません。リンクを確認してください。
refusal-analysis-lines = 検討の候補手は1から{ $most }までです。
refusal-analysis-time = 検討の時間は0より大きい秒数です。
refusal-not-a-date = 「{ $text }」は2026-03-01のような日付ではありません。
refusal-explorer-fields = playerとmineはどちらか一方だけを指定し、sideはそのどちらかと一緒に指定してください。
refusal-no-such-analysis = その検討はありません。削除された可能性があります。
refusal-not-your-analysis = それはほかの人の検討です。コピーとして保存してください。
refusal-analysis-changed = 開いたあとに別の場所で保存されています。コピーとして保存してください。
refusal-analysis-name = 検討の名前は、改行なしで1から{ $most }文字です。
refusal-analysis-too-large = 棋譜にすると{ $kilobytes } kBを超えるため保存できません。書き出してください。
refusal-too-many-analyses = 保存した検討が上限の{ $most }件に達しています。先に1件削除してください。
refusal-no-such-ply = この対局に、その手数の手はありません。
refusal-first-node = 最初のノードは開始局面で、親も指し手も持ちません。
refusal-orphan-node = 指し手と、親となる手前のノードが必要です。
refusal-repeated-node = 親ノードには、すでにその手があります。
refusal-not-a-mark = 記号は ! ? !! ?? !? ?! のいずれかです。
refusal-too-many-nodes = ツリーのノードは10,000個までです。
refusal-not-base64 = `base64`がBase64形式ではありません。
refusal-text-or-base64 = `text`か`base64`のどちらかを指定してください。
refusal-unlisted-crossing = 記録が残るのは、/api/solitaire に載っているルールだけです。
refusal-incomplete-crossing = ソリティアは、初期配置から始めてゴールを埋める必要があります。
refusal-unknown-colour = 色は、red、green、yellow、blue、purple、whiteのいずれかです。

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] このネットワークアドレスからの新しいゲストが多すぎます。{ $seconds }秒後にもう一度お試しください。
        [passwords] このネットワークアドレスからのログインが多すぎます。{ $seconds }秒後にもう一度お試しください。
        [guesses] このアカウントのパスワードの試行が多すぎます。{ $seconds }秒後にもう一度お試しください。
        [games] 新規対局が多すぎます。{ $seconds }秒後にもう一度お試しください。
        [challenges] そのプレイヤーへの挑戦が多すぎます。{ $seconds }秒後にもう一度お試しください。
        [reports] 通報が多すぎます。{ $seconds }秒後にもう一度お試しください。
        [chat] メッセージが多すぎます。{ $seconds }秒後にもう一度お試しください。
        [mail] メールの送信依頼が多すぎます。{ $seconds }秒後にもう一度お試しください。
        [exports] 書き出しが多すぎます。{ $seconds }秒後にもう一度お試しください。
        [records] 棋譜のリクエストが多すぎます。{ $seconds }秒後にもう一度お試しください。
        [reviews] 新しい振り返りが多すぎます。{ $seconds }秒後にもう一度お試しください。
       *[actions] リクエストが多すぎます。{ $seconds }秒後にもう一度お試しください。
    }
refusal-too-many-games = 終わっていない対局が多すぎます。先にいくつか終えてください。
refusal-too-many-sockets = 同時接続が多すぎます。
refusal-computer-time-used = CPUの利用時間の割り当てを使い切りました。対局をいくつか終えるか、しばらくお待ちください。
refusal-computer-busy = CPUは対局で混み合っています。少し待ってから、もう一度お試しください。
refusal-stopping = サーバーは停止処理中です。
refusal-metrics-token = このページには、サーバーの運営者が設定したトークンが必要です。
refusal-unhealthy = データベースを使用できません。
refusal-unavailable = 現在、サーバーがデータベースを使用できません。少し待ってから、もう一度お試しください。
refusal-broken = サーバーで問題が発生しました。詳細はサーバーのログに記録されています。
refusal-cross-site = ほかのサイトのページから、このサイトを操作することはできません。
refusal-no-such-route = そのルートはありません。一覧は /api/openapi.json にあります。
refusal-wrong-method = このルートには、別のメソッドを使ってください。
refusal-not-a-socket = このルートはWebSocketです。
refusal-body-too-large = リクエストは1MBまでです。
refusal-body-broke-off = ボディが途中で切れています。
refusal-not-an-object = ボディはJSONオブジェクトにしてください。
refusal-not-json = ボディがJSONではありません：{ $why }
refusal-bad-body = ボディが正しくありません：{ $why }
refusal-bad-field = `{ $field }`が正しくありません：{ $why }
refusal-bad-request = リクエストを読み取れません：{ $why }

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] 対局は終了しています。全員が脱出期限に間に合わず、引き分けでした。
            [limit] 対局は終了しています。巡数の上限に達し、引き分けでした。
            [repetition] 対局は終了しています。同じ局面の繰り返しにより、引き分けでした。
            [agreed] 対局は終了しています。合意により、引き分けでした。
           *[other] 対局は終了しています。
        }
       *[other] { $reason ->
            [deadline] 対局は終了しています。相手の脱出期限切れにより、プレイヤー{ $player }が勝ちました。
            [resigned] 対局は終了しています。相手の投了により、プレイヤー{ $player }が勝ちました。
            [timeout] 対局は終了しています。相手の時間切れにより、プレイヤー{ $player }が勝ちました。
           *[arrived] 対局は終了しています。プレイヤー{ $player }がゴールを埋めて勝ちました。
        }
    }
illegal-no-such-cell = この盤に{ $cell }というマスはありません。
illegal-no-piece = { $cell }に駒はありません。
illegal-not-your-turn = { $colour ->
        [null] { $cell }はプレイヤー{ $player }の駒ですが、今はそのプレイヤーの番ではありません。
       *[red] { $cell }は赤の駒ですが、今は赤の番ではありません。
        [green] { $cell }は緑の駒ですが、今は緑の番ではありません。
        [yellow] { $cell }は黄の駒ですが、今は黄の番ではありません。
        [blue] { $cell }は青の駒ですが、今は青の番ではありません。
        [purple] { $cell }は紫の駒ですが、今は紫の番ではありません。
        [white] { $cell }は白の駒ですが、今は白の番ではありません。
    }
illegal-taken = { $cell }にはすでに駒があります。
illegal-goes-nowhere = 元のマスに戻って手を終えることはできません。
illegal-nothing-to-jump = { $cell }と{ $to }の真ん中に、跳び越す駒がありません。
illegal-way-blocked = { $cell }から{ $to }へのジャンプは、駒を2つ以上跳び越してしまいます。
illegal-not-in-line = { $shape ->
        [star] { $cell }から{ $to }は、6方向のどれにも沿っていません。
       *[square] { $cell }から{ $to }は、8方向のどれにも沿っていません。
    }
illegal-out-of-reach = { $cell }から{ $to }へは、ステップでもジャンプでも行けません。
illegal-step-in-chain = { $cell }から{ $to }はステップです。ステップは、ほかの動きと組み合わせられません。
illegal-leaves-goal = { $cell }の駒は、ゴールから出られません。
illegal-other-triangle = { $cell }はほかのプレイヤーの陣地なので、止まれません。
illegal-barred-corner = { $cell }は、このルールでは立ち入り禁止の陣地にあります。
illegal-must-move = パスできるのは、指せる手がないときだけです。
illegal-not-playing = プレイヤー{ $player }は対局に加わっていません。
illegal-not-a-turn = ここでできるのは、駒を動かすことかパスだけです。

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = 読み取れません。
notation-not-a-player = 「{ $text }」はプレイヤーではありません。プレイヤーはa〜fの文字で表します。
notation-not-a-move = 「{ $text }」は指し手ではありません。h3-g4やj5-h3-f5のように、マスをハイフンでつないで書いてください。
notation-path-too-long = 「{ $text }」は指し手ではありません。道筋に書けるのは{ $most }マスまでです。
notation-move-without-player = 「{ $text }」は指し手ではありません。プレイヤーはa〜fの文字で表します。
options-unknown-game = 「{ $text }」というゲームはありません。ゲームはhalmaかchinese-checkersで、オプションはchinese-checkers,players=3のようにカンマで続けます。
options-unknown = { $game }に「{ $text }」というオプションはありません。使えるのは{ $first }、{ $last }で、それぞれname=valueの形で書きます。
options-repeated = { $name }が2回指定されています。各オプションは1回だけ指定できます。
options-bad-value = { $name ->
        [deadline] deadline={ $text }は指定できません。deadlineは1〜1000巡、またはoffです。
        [limit] limit={ $text }は指定できません。limitは1〜1000巡です。
       *[other] { $name }={ $text }は指定できません。{ $name }は{ $first }、{ $last }のいずれかです。
    }
options-size-for-four = players=4にはsize=16が必要です。size={ $value }では、playersは1か2です。
options-seating-for-four = seating（nearまたはfar）は、players=4のときだけ指定できます。
options-solitaire-deadline = ソリティアに脱出期限はありません。players=1では、deadlineはoffだけです。
options-not-for-players = { $name }={ $value }は、players={ $players }の対局では使えません。
position-parts = 局面は「{ $example }」のように、各段の配置、手番、巡数の3つの部分で書きます。
position-rank-count = この局面は{ $found }段ですが、{ $rules }の盤は{ $expected }段です。
position-character = { $rank }段目の「{ $text }」は、プレイヤーの文字でも空きマスの数でもありません。
position-rank-length = { $rank }段目（「{ $text }」）は{ $expected }マスのはずですが、{ $found }マスあります。
position-no-such-player = このルールに、プレイヤー{ $player }はいません。
position-shared-cell = { $cell }に駒が2つあります。
position-piece-count = プレイヤー{ $player }の駒が{ $found }個あります。{ $expected }個（脱落している場合は0個）にしてください。
position-too-few-players = 少なくとも2人（ソリティアでは1人）の駒が必要です。
position-mover-is-out = プレイヤー{ $player }の番ですが、駒がありません。
position-barred = プレイヤー{ $player }の駒が、止まれない陣地の{ $cell }にあります。
position-round = 巡数は1〜9999の数にしてください。

## Records that cannot be read. $why is a whole sentence.

record-line = { $line }行目：{ $why }
record-no-game = 対局がありません。タグも指し手も見つかりませんでした。
record-second-game = 1局だけのはずですが、2局目が始まっています。
record-too-long = 1局のテキストは{ $most }MiBまでです。
record-malformed-tag = { $name }タグは [{ $name } "値"] の形で書いてください。
record-who-resigns = 「{ $text }」は指し手ではありません。resign:bのように、誰が投了するのかを書いてください。
record-stray-word = 「{ $text }」は指し手ではありません。コメントは{"{"}波かっこ{"}"}で囲むか、削除してください。
record-illegal = { $why ->
        [null] { $round }巡目の{ $text }はルール違反です。
       *[other] { $round }巡目の{ $text }はルール違反です。{ $why }
    }
record-unclosed-comment = コメントを閉じる「{"}"}」がありません。
record-unclosed-variation = 変化を閉じる「)」がありません。
record-unopened-variation = 対応する変化のない「)」があります。
record-misplaced-variation = 変化は、置き換える手の直後に書いてください。
record-empty-variation = 指し手のない変化があります。
record-after-result = 指し手は結果で終わりますが、その後に{ $text }があります。
record-misplaced-result = 結果は、対局の最後の手の後に1回だけ書けます。
record-not-a-result = 「{ $text }」は結果ではありません。勝者の文字、draw、* のいずれかを書いてください。2人対局では1-0、0-1、1/2-1/2も使えます。
record-score-needs-two = スコア形式の結果は2人対局専用です。勝者の文字かdrawを書いてください。
record-wrong-result = 結果「{ $given }」は、実際の終局「{ $result }」（{ $reason }）と食い違っています。
record-winner-is-out = 結果はプレイヤー{ $player }の勝ちですが、そのプレイヤーは対局に加わっていません。
record-solitaire-unfinished = 結果はプレイヤーaの勝ちですが、ソリティアはゴールを埋めないと勝ちになりません。
record-too-many-moves = 棋譜に書けるのは、変化を含めて{ $most }手までです。
record-too-deep = 変化の入れ子は{ $most }階層までです。
record-too-many-tags = 棋譜のタグは{ $most }個までです。
record-tag-name = 「{ $name }」はタグ名に使えません。タグ名は英字で始め、英字、数字、_、- を続けます。
record-derived-tag = { $name }タグは対局の内容から自動で書かれるため、設定できません。
advice-rules-tag = 先頭にタグ [Rules "{ $rules }"] を付けると、ルールどおりの対局になります。
advice-options = タグ [Rules "{ $rules }"] のように{ $options }を指定すると、ルールどおりの対局になります。
advice-reorient = 盤を{ $seen ->
        [MirroredLeftToRight] 左右に反転
        [MirroredTopToBottom] 上下に反転
        [QuarterClockwise] 時計回りに90度回転
        [QuarterAnticlockwise] 反時計回りに90度回転
        [MirroredInRisingDiagonal] 右上がりの対角線で反転
        [MirroredInFallingDiagonal] 右下がりの対角線で反転
        [SixthClockwise] 時計回りに60度回転
        [SixthAnticlockwise] 反時計回りに60度回転
        [ThirdClockwise] 時計回りに120度回転
        [ThirdAnticlockwise] 反時計回りに120度回転
        [MirroredSixthClockwise] 反転して時計回りに60度回転
        [MirroredSixthAnticlockwise] 反転して反時計回りに60度回転
        [MirroredThirdClockwise] 反転して時計回りに120度回転
        [MirroredThirdAnticlockwise] 反転して反時計回りに120度回転
       *[Turned] 180度回転
    }すると、ルールどおりの対局になります。
advice-further = 盤を{ $seen ->
        [MirroredLeftToRight] 左右に反転
        [MirroredTopToBottom] 上下に反転
        [QuarterClockwise] 時計回りに90度回転
        [QuarterAnticlockwise] 反時計回りに90度回転
        [MirroredInRisingDiagonal] 右上がりの対角線で反転
        [MirroredInFallingDiagonal] 右下がりの対角線で反転
        [SixthClockwise] 時計回りに60度回転
        [SixthAnticlockwise] 反時計回りに60度回転
        [ThirdClockwise] 時計回りに120度回転
        [ThirdAnticlockwise] 反時計回りに120度回転
        [MirroredSixthClockwise] 反転して時計回りに60度回転
        [MirroredSixthAnticlockwise] 反転して反時計回りに60度回転
        [MirroredThirdClockwise] 反転して時計回りに120度回転
        [MirroredThirdAnticlockwise] 反転して反時計回りに120度回転
       *[Turned] 180度回転
    }すると、もっと先まで読み込めます。

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = プレイヤー{ $player }はすでに上がっているため、投了や時間切れにはなりません。
options-teams-for-players = teams={ $value }は、players={ $players }では使えません。teamsは、4人か6人なら2、6人なら3、またはoffにできます。
options-places-need-three = places=onには3陣営以上が必要です。チームなしの3人、4人、6人か、teams=3にしてください。
options-reply-needs-two = reply=onには、players=2とgoal=allが必要です。
position-parts-and-finished = 局面は「{ $example }」のように、各段の配置、手番、巡数の3つの部分で書きます。4つ目に、acのように上がった人を並べることもできます。
position-finished-letters = 「{ $text }」は、上がった人の並びとして読めません。acのように、プレイヤーの文字を上がった順に書いてください。
position-partner-is-out = プレイヤー{ $player }の駒がないのに、パートナーの駒があります。チームは全員一緒に脱落します。
position-too-few-teams = 少なくとも2チームの駒が必要です。
position-nobody-finishes = 上がった人を指定できるのは、チーム戦かplaces=onのときだけです。
position-finished-twice = プレイヤー{ $player }が、上がった人として2回指定されています。
position-not-arrived = プレイヤー{ $player }は上がった人に指定されていますが、ゴールが埋まっていません。
position-mover-has-finished = プレイヤー{ $player }はすでに上がっているため、手番は回りません。
