### Simplified Chinese. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = 正方跳棋 (the site's name stays Halma)
### Chinese Checkers = 跳棋
### board = 棋盘
### cell = 格子 (an empty one is 空位)
### piece = 棋子
### stone = 棋子
### peg = 棋子
### camp = 营地
### triangle = 三角区
### home = 大本营
### goal = 终点区 (also "home" where a puzzle or the engine means the goal: 到达终点)
### step = 平移
### jump = 跳 (a long jump is 空跳)
### hop = 一跳
### chain = 连跳
### ladder (of pieces) = 桥 (to build one is 搭桥)
### move = 步 when counted, 着法 as a thing, 走棋 as a verb
### ply = 手
### round (of a game) = 回合
### round (of a competition) = 轮
### turn = 轮到
### pass = 停一手
### deadline = 离营期限
### game = 对局 (counted in 局)
### table = 棋桌 (its host is 桌主)
### seat = 座位
### side = 方
### team = 队
### partner = 队友
### place = 名次
### finish = 完赛
### out = 出局
### draw = 和棋
### resign = 认输
### abort = 中止
### claim = 申请判负
### take back = 悔棋 (undo is 撤销)
### rematch = 再来一局
### challenge = 挑战
### rating = 等级分
### rated = 计分 (in full, 计等级分)
### level = 级别
### strength = 棋力
### Match me = 自适应
### head start = 让先
### hint = 提示
### review = 复盘
### analysis = 分析
### engine = 引擎
### record = 棋谱
### position = 局面
### puzzle = 棋题
### solitaire = 单人模式
### lobby = 大厅
### competition = 比赛
### league = 循环赛
### knockout = 淘汰赛
### ladder (the competition) = 天梯赛
### tie (of a knockout) = 对决
### organiser = 组织者
### holiday = 休假
### notice = 通知
### block (a person) = 拉黑
### ban = 封禁
### report = 举报
### The reader is 你, never 您. Another player is 对方 or 该玩家, never 他 or 她.
### A space sets numbers, notation and names off from Chinese characters. A sentence is never wrapped.
### Clocks and short places have none, to fit a phone, nor has a length of time from the browser (7天).

## The language

language-name = 简体中文
language-direction = ltr
format-locale = zh-Hans
format-decimal-mark = {"."}
format-comma = 、
format-and = 和
format-space = {""}

## Round every page

shell-app-name = 正方跳棋与跳棋
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = 来下正方跳棋和跳棋吧。
shell-skip = 跳到正文
shell-no-script = 下棋需要 JavaScript，但它已被关闭。
nav-site = 网站导航
nav-menu = 菜单
nav-new = 新对局
nav-lobby = 大厅
nav-games = 我的对局
nav-competitions = 比赛
nav-learn = 学棋
nav-puzzles = 棋题
nav-leaderboard = 排行榜
nav-members = 成员
nav-admin = 管理
nav-rules = 规则
nav-notices = 通知
nav-log-in = 登录

## Settings

settings-title = 设置
settings-language = 语言
    .not-here = 首次使用某种语言需要联网，联网后即可生效。
settings-theme = 主题
    .auto = 自动
    .light = 浅色
    .dark = 深色
settings-confirm = 每步确认 <small>先在棋盘上看一眼，再提交。</small>
settings-notify = 通知我 <small>轮到我、收到挑战或有结果时通知，关闭 Halma 也能收到。</small>
    .device = 推送到本设备 <small>关闭 Halma 也能收到。</small>
settings-sound = 音效 <small>每一跳都有轻轻的落子声。</small>
settings-coordinates = 坐标 <small>在格子旁显示字母和数字。</small>
settings-magnify = 放大 <small>格子较小时，点按棋子会放大棋盘。</small>
settings-done = 完成

## A page that does not exist

missing-title = 找不到页面
missing-heading = 这个页面不存在
missing-advice = 请检查网址，或返回<a>首页</a>。

## A page that needs the server, when that cannot be reached

offline-title = 此页面需要连接服务器
offline-advice = 暂时连不上服务器，不过你在上面的对局不会丢失。你仍可以在本设备上和电脑或身边的人下棋，学棋功能也都能用。
offline-play = 在本机下棋
offline-puzzles = 做道棋题
offline-retry = 重试

## The front page

shell-home = 下棋
    .heading = 连走带跳，看谁先到。
    .about = 两款经典竞速棋，无需注册，和家人朋友随时开玩。两分钟<a>学会规则</a>。
    .computer = 人机对战
    .share = 同屏对战
    .invite = 邀请朋友
    .current = 继续对局
shell-offer = { $game ->
        [chinese-checkers] 穿越六角星，2 至 6 人同玩。
       *[halma] 抢先把棋子从一角送到对角。
    }
    .new = { $game ->
        [chinese-checkers] 新开一局跳棋
       *[halma] 新开一局正方跳棋
    }
shell-welcome = <strong>第一次来？</strong>跟着简短的教程，在棋盘上边下边学。
    .decline = 不用了

## The form for a new game

shell-which-game = 棋种
shell-players = 玩家
shell-places = 名次
shell-new =
    .named = 玩法
    .head-start = 开局前先替某位玩家走几步。这样的对局不计等级分。
    .whole = 每队一人 <small>每人执本队的所有颜色。</small>
    .clock = 计时
    .order = 谁先走
    .coin = 抛硬币
    .first = 玩家 1
    .public = 在大厅公开 <small>任何人都能加入或观战，否则只能通过你的链接进入。</small>
    .rated = 计分 <small>每位玩家都要有账号，并使用标准规则。</small>
    .options = 更多选项
    .start = 开始对局

## Lists of games and players

shell-games =
    .current = 进行中
    .finished = 已结束
    .here = 本设备上已结束的对局
    .here-about = 这些是离线对局。登录后，完整下完的对局会计入你的历史记录。
shell-device = 本设备
    .loading = 正在下载离线下棋所需的内容…
    .install = 安装应用
    .export = 全部导出
    .import = 导入文件
shell-lobby =
    .offer = 发起约战
    .open = 等人加入
    .playing = 可观战的对局
shell-challenge = 挑战
    .heading = 挑战玩家
    .about = 输入对方的账号名，或从<a>成员</a>中挑选。对方会在“我的对局”中看到挑战。
    .name = 玩家名字
shell-leaderboard = 等级分来自注册玩家之间的计分对局。问号表示对局太少，分数还不准。机器人是玩家编写的程序。
shell-player = 玩家
    .games = 对局

## An account

shell-account = 账号
    .heading = 你的账号
    .profile = 我的主页
    .log-out = 退出登录
shell-name = 名字
    .new = 名字 <small>2 至 20 个字符，可用汉字等任何文字、数字、- 或 _</small>
shell-password = 密码
    .first = 密码 <small>至少 8 个字符</small>
    .old = 当前密码
    .new = 新密码 <small>至少 8 个字符</small>
    .change = 修改密码
shell-register = 注册
    .heading = 第一次来？
    .about = 有了账号，你的对局（包括已经下过的）在每台设备上都能看到，还能获得等级分。
shell-export = 导出
    .about = 所有对局导出为一个棋谱文件，含聊天和等级分。棋题等其他数据在另一个文件中。
    .games = 导出所有对局
    .rest = 导出其他数据
shell-delete = 注销账号
    .about = 进行中的对局将按认输处理，你的名字、邮箱、聊天和等级分都会被删除。
    .button = 注销我的账号

## Beside a board. Most name a part of the page, for screen readers.

shell-game = 对局
    .invitation = 邀请
    .log = 着法和聊天
shell-keys = 用方向键在格子间移动，按 Enter 选定。按 N 转到下一枚棋子或下一个落点。按 Backspace 退回一跳，按 Esc 放下棋子。
shell-turn = 轮到谁走
shell-moves = 着法
    .none = 还没有人走棋。
    .type = 输入着法
    .first = 回到开局
    .previous = 上一步
    .next = 下一步
    .last = 转到最后一步
shell-chat = 聊天
    .none = 只有本局玩家能看到。
    .message = 消息
    .placeholder = 友好地聊两句吧
    .send = 发送
    .mute = 屏蔽聊天

## The ways into learning

shell-learn =
    .about = 从学会第一跳，到找出让你输棋的那一步。
    .rules = 一页看懂全部规则，配有图示。
    .puzzles = 限步到达终点，或找出最佳着法。每天一道新题。
shell-tutorial = 教程
    .about = 边下边学规则，用不了三分钟。
    .start = 开始教程
    .leave = 退出
    .lessons = 课程
shell-puzzle = 棋题
shell-solitaire = 单人模式
    .about = 用尽量少的步数穿过空棋盘。
    .advice = 用尽量少的步数穿过空棋盘。诀窍是搭好桥，再带着桥一起前进。用过提示或撤销，成绩就不计入最佳纪录。
shell-review = 复盘
    .link = 复盘对局
    .about = 打开任意一局已结束的棋，看看转折在哪里，原因是什么。
    .whole = 全局
    .progress = 已复盘的步数
    .accuracy = 准确率
    .points = 转折点
    .moves = 全部着法
shell-analysis = 分析
    .link = 分析棋盘
    .about = 自由试下，参考引擎最推荐的三种着法。
    .engine = 引擎
    .empty = 可以替任何一方走棋，也可以粘贴棋谱或局面。
shell-editor = 摆棋
    .about = 摆出任意局面，用来研究或接着下。
    .keys = 用方向键在格子间移动。按 Enter 或玩家对应的字母 A 至 F，可放上或拿走棋子。按 Delete 清空格子。
    .palette = 要放的棋子
    .turn = 走棋方
    .round = 回合
    .more = 更多规则
    .deadline = 离营期限 <small>必须按时撤空大本营。</small>
    .rules = 规则字符串
    .position = 局面字符串

## The page of rules

guide-heading = 怎么玩
guide-aim = 正方跳棋和跳棋比的都是速度。棋子从自己的<em>大本营</em>出发，谁先把全部棋子送进正对面的<em>终点区</em>，谁就获胜。全程不吃子。
guide-halma = <strong>正方跳棋。</strong>两人对局，每人 15 枚棋子。你的棋子从右下角的营地走向左上角，可以朝八个方向走。
guide-star = <strong>跳棋。</strong>两人、三人、四人或六人对局，每人 10 枚棋子。你的棋子从下方的三角区走向上方，可以朝六个方向走。
guide-moving = 走法
guide-turns = 抛硬币决定谁先走，之后按顺时针轮流。轮到你时走一枚棋子，要么平移，要么跳，不能混用。只有完全无棋可走时才能停一手。
guide-step = <strong>平移</strong>：走到任意一个相邻的空位。
guide-jump = <strong>跳</strong>：越过一枚相邻的棋子（谁的都行），落在紧挨其后的空位。
guide-chain = <strong>连跳</strong>：想跳几次就跳几次，中途可以转向，每跳一次都可以停下。
guide-ladders = 赢棋靠连跳。把棋子间隔排开搭成<em>桥</em>，让其他棋子通过，也要借用对手的桥，别让任何棋子掉队。
guide-triangles = 六角星棋盘的两条额外规则
guide-lock = <strong>到达的棋子不再离开。</strong>它可以在终点三角区内走动，但不能走出去。
guide-corner = <strong>不能停在别人的三角区。</strong>连跳可以从中经过，但不能停在里面。没人使用的三角区，谁都可以进。
guide-endings = 对局如何结束
guide-arrival = <strong>到达。</strong>用自己的棋子填满终点区，即获胜。
guide-deadline = <strong>50 步规则。</strong>走完第 50 步（最大的棋盘为第 80 步）时，你的大本营必须撤空，以免有人靠堵门取胜。做不到就出局；此后再把棋子停回大本营，同样出局。如果所有人都逾期，则为和棋。
guide-out = <strong>认输或超时。</strong>你就此出局。最后留下的玩家获胜；如果还剩两人或更多，对局继续，你的棋子从棋盘上移走。
guide-draw = <strong>和棋。</strong>各方同意、下满 500 回合，或第 50 步之后同一局面第三次出现（未启用 50 步规则时则不限何时），均为和棋。
guide-controls = 棋盘操作
    .aim = 操作
    .pointer = 鼠标或手指
    .keys = 键盘
guide-pick = 选择棋子
    .pointer = 点击棋子
    .keys = 方向键或 N，再按 Enter
guide-move = 走棋
    .pointer = 点击任一标出的格子，或把棋子拖过去
    .keys = 方向键或 N，再按 Enter
guide-hop = 逐跳前进
    .pointer = 依次点击每个落点
    .keys = 在每个落点按 Enter
guide-stop = 提前结束连跳
    .pointer = 再点一次棋子，或点“停在这里”
    .keys = 再按一次 Enter
guide-back = 退回
    .pointer = 点“退回”，或另选一枚棋子
    .keys = Backspace 或 Esc
guide-other = 其他玩法
guide-options = <a>新对局</a>的<em>更多选项</em>里有更小和更大的棋盘、15 枚棋子、空跳等自定规则，每项都附有说明。一个人玩就成了解谜：用尽量少的步数穿过棋盘。

## Games and seats

game-name = { $game ->
        [chinese-checkers] 跳棋
       *[halma] 正方跳棋
    }
seat-open = 空座位
seat-deleted = 已注销的玩家
seat-guest = 游客 { $number }
seat-level = { $level } 级
seat-strength = 棋力 { $strength }
seat-computer = 电脑（{ $grade }）
seat-computer-at = 电脑 { $strength }
seat-computer-of-several = { $colour ->
       *[red] 红方电脑（{ $grade }）
        [green] 绿方电脑（{ $grade }）
        [yellow] 黄方电脑（{ $grade }）
        [blue] 蓝方电脑（{ $grade }）
        [purple] 紫方电脑（{ $grade }）
        [white] 白方电脑（{ $grade }）
    }
seat-namesake = { $colour ->
       *[red] { $name }（红方）
        [green] { $name }（绿方）
        [yellow] { $name }（黄方）
        [blue] { $name }（蓝方）
        [purple] { $name }（紫方）
        [white] { $name }（白方）
    }
seat-bot = { $name }（机器人）
about-competition = 比赛
about-rated = 计分
about-watched = { $spectators ->
        [0] { $about }
       *[other] { $about } · { $spectators } 人观战
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = 不计时
clock-days = 每步 { $days } 天
clock-bank = { $days } 天 + { $hours } 小时
clock-minutes = { $increment ->
        [0] { $minutes } 分钟
       *[other] { $minutes } 分钟 + { $increment } 秒
    }
clock-seconds = { $increment ->
        [0] { $seconds } 秒
       *[other] { $seconds } 秒 + { $increment } 秒
    }
time-days = { $days }天{ $hours }时
time-hours = { $hours }小时{ $minutes }分
terms-claim = 不计时的对局中，如果有人连续{ $wait }没有走棋，也没有打开本站的任何页面，其他玩家可以申请将其判负。
terms-live-offer = 只有你开着本站页面，约战才有效。有人应战时，会自动带你进入对局。

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] 你赢了！
        [team] 你们队赢了！
       *[no] { $names } 获胜
    }
verdict-won = { $you ->
        [all] 你赢了
        [team] 你们队赢了
       *[no] { $names } 获胜
    }
verdict-draw = 和棋
verdict-others-drew = 你输了
verdict-over = 对局结束
verdict-across = 用 { $moves } 步到达终点
verdict-off = { $cause ->
        [stopped] 对局已停止
        [voided] 对局作废
        [decided] 由组织者裁定
       *[other] 对局已取消
    }
ending-in-full = { $stop ->
       *[true] { $verdict }。{ $cause }
        [false] { $verdict }{ $cause }
    }
cause-arrived = { $you ->
        [true] 你的棋子已全部进入终点区。
       *[false] { $name } 的棋子已全部进入终点区。
    }
cause-filled = { $you ->
        [true] 终点区已填满，其中有你的 { $own } 枚棋子。
       *[false] 终点区已填满，其中有 { $name } 的 { $own } 枚棋子。
    }
cause-deadline = { $you ->
        [true] 第 { $deadline } 步之后，你还有棋子在大本营。
       *[false] 第 { $deadline } 步之后，{ $names } 还有棋子在大本营。
    }
cause-limit = 对局已达到 { $limit } 回合的上限。
cause-repetition = 同一局面第三次出现。
cause-resigned = { $you ->
        [true] 你认输了。
       *[false] { $names } 认输了。
    }
cause-timeout = { $you ->
        [true] 你超时了。
       *[false] { $names } 超时了。
    }
cause-no-show = { $you ->
        [true] 你没有按时走第一步，按弃权处理。你的等级分不变。
       *[false] { $names } 没有按时走第一步，按弃权处理，不计等级分。
    }
cause-withdrawn = { $you ->
        [true] 你已退出比赛，本局按弃权处理。你的等级分不变。
       *[false] { $names } 已退出比赛，本局按弃权处理，不计等级分。
    }
cause-claimed = { $you ->
        [true] 你离开太久，已被判负。
       *[false] { $names } 离开太久，已被判负。
    }
cause-agreed = 各方同意和棋。
cause-others-agreed = 你出局后，其他玩家同意和棋。
called-off-plain = 本局不计成绩。
called-off-cancelled = { $you ->
        [true] 你取消了对局。
       *[false] { $name } 取消了对局。
    }
called-off-declined = { $name } 拒绝了挑战。
called-off-aborted = { $you ->
        [true] 你中止了对局，本局不计成绩。
       *[false] { $name } 中止了对局，本局不计成绩。
    }
called-off-stopped = { $you ->
        [true] 只剩电脑在下时，你停止了对局。
       *[false] 只剩电脑在下时，{ $name } 停止了对局。
    }
called-off-unplayed = { $you ->
        [true] 你没有按时走第一步，本局不计成绩。
       *[false] { $name } 没有按时走第一步，本局不计成绩。
    }
called-off-host-left = { $host ->
        [true] 你离开了本站，约战随之失效。
       *[false] 发起人离开了本站，约战随之失效。
    }
called-off-voided = 组织者已将本局作废，不计成绩。
called-off-decided = 组织者已裁定本局结果，详见比赛页面。
called-off-expired = 没能按时凑齐玩家。

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }：{ $names }
title-your-move = ● 轮到你了 · { $title }
title-begun = ● 你的对局已开始 · { $title }
title-games-wait = ({ $games }) 轮到你了 · { $title }
news-begun = 你的对局已开始
news-challenged = 有人向你挑战
news-game-with = 与 { $names } 的{ $game }对局
news-another-begun = 你的另一局棋开始了。
news-go = 去看看
notifications-missing = 此浏览器无法在这里显示通知。通知需要网站使用 https；在 iPhone 或 iPad 上，还需将 Halma 添加到主屏幕。
notifications-no-push = { $why }因此，只有在标签页中开着 Halma 时才能收到通知。
    .why = 浏览器的推送服务无法连接，或已被关闭。
notifications-blocked = 浏览器已禁止本站发送通知。
bot-mark = 机器人
    .title = 这个账号由程序下棋
failure-unreachable = 连不上服务器，请检查网络后重试。
failure-status = 服务器返回了 { $status }。
failure-heading = 没有可显示的内容
failure-way-out = 返回首页
answer-accept = 接受
answer-decline = 拒绝
answer-withdraw = 撤回
answer-play-on = 继续下
turn-yours = 轮到你了
turn-of = 轮到 { $name }

## Accounts

account-log-in = 登录
account-link = 登录或注册
account-logged-out = 你已退出登录。
account-log-in-again = 重新登录
account-password-changed = 密码已修改，你的其他设备已退出登录。
account-delete-question = 要注销账号吗？
    .text = 此操作无法撤销。
    .yes = 注销
    .no = 保留

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = 与 { $names } 的对局轮到你走了。
notice-time-low = { $hours ->
        [0] 在与 { $names } 的对局中，你的时间快用完了。
       *[other] 在与 { $names } 的对局中，你的走棋时间已不足 { $hours } 小时。
    }
notice-challenge = { $people ->
        [0] 有人邀请你下棋。
        [1] { $names } 向你发起了挑战。
       *[other] 你受邀与 { $names } 对局。
    }
notice-declined = 挑战被拒绝，你与 { $names } 的对局已取消。
notice-called-off = 你与 { $names } 的对局已取消。
notice-voided = 组织者已将你与 { $names } 的对局作废。
notice-decided = 组织者已裁定你与 { $names } 的对局结果。
notice-won = 你赢了与 { $names } 的对局。
notice-lost = 你输了与 { $names } 的对局。
notice-drawn = 你与 { $names } 的对局以和棋结束。
notice-placed = 你在与 { $names } 的对局中获得第 { $place } 名。
notice-round = “{ $name }”第 { $round } 轮已开始。
notice-organised = { $deed ->
        [invited] 你受邀参加“{ $name }”。
        [removed] 组织者已将你移出“{ $name }”。
        [ruled] “{ $name }”的组织者对你的一局棋作出了裁决。
       *[closed] 组织者已结束“{ $name }”。
    }
push-title = { $kind ->
        [turn] 轮到你了
        [time-low] 时间不多了
        [challenge] 收到挑战
        [round] 比赛动态
       *[result] 对局已结束
    }
    .several = { $count } 条新通知

## The list of notices, and choosing what is sent

shell-notices = 选择要接收的通知
notices-none = 暂无通知。走棋提醒、挑战和对局结果会显示在这里。
notices-new = 新 · { $date }
sending-kind = { $kind ->
        [turn] 轮到我走
        [time-low] 时间不多
        [challenge] 收到挑战
        [result] 对局结果
       *[round] 比赛动态
    }
sending-channel = { $channel ->
        [push] 推送
       *[mail] 邮件
    }
sending-choice = { $channel ->
        [push] { $kind }，推送通知
       *[mail] { $kind }，邮件通知
    }
sending-no-address = 填写邮箱后，可以接收邮件通知，忘记密码时也能重设。其他玩家看不到你的邮箱。
sending-confirmed = 邮件将发送到 { $address }。
sending-unconfirmed = 链接正在发送至 { $address }，请打开链接验证邮箱。
shell-email = 邮件
    .field = 新邮箱
    .send = 发送验证链接
    .remove = 移除我的邮箱
    .unsubscribe = 退订

## The pages that links in mail lead to

mail-confirmed = 邮箱已验证
    .text = 有事等你处理而你不在本站时，你会收到邮件。
mail-expired = 此链接已失效
    .text = 链接已过期，或你已填写了新的邮箱。可以在账号页面重新获取链接。
mail-unsubscribe = 要退订所有邮件通知吗？
    .text = 轮到你走棋或时间不多时，将不再给你发邮件。邮箱仍会保留，以备忘记密码时使用。
mail-unsubscribed = 已退订
    .text = 不会再给你发邮件通知了。你可以在账号页面重新开启。
shell-forgotten = 重设密码
    .link = 忘记密码？
    .heading = 通过邮件获取链接
    .account = 名字或邮箱
    .send = 发送链接
    .set = 设置新密码
    .set-and-log-in = 设置并登录
password-asked = 如果该账号有已验证的邮箱，链接将发送至该邮箱。若没有收到，可以请本服务器的管理员为你生成一个。
password-no-mail = 本服务器不发送邮件。请向管理员索取重设密码的链接。

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = { $name }，你好：
letter-confirmation = 验证你在 { $club } 的邮箱
    .before = 要接收你在 { $club } 的对局邮件，请打开此链接：
    .after = 链接在 { $hours } 小时内有效。如果不是你本人操作，请忽略本邮件，此邮箱不会收到任何通知。
letter-password = 重设你在 { $club } 的密码
    .before = 有人申请重设你在 { $club } 的账号密码。要设置新密码，请打开此链接：
    .after = 链接在 { $minutes } 分钟内有效，只能使用一次。如果不是你本人操作，请忽略本邮件，密码不会改变。
letter-notices = { $more ->
        [0] { $club }：{ $first }
       *[other] { $club }：{ $first }（另有 { $more } 条）
    }
    .choose = 选择要接收的通知：
    .unsubscribe = 退订所有邮件通知：

## Lists of games

card-players = { $names }
card-with = 与 { $names } 对局
card-invitation = 你的邀请
card-challenges = 向你挑战
card-waiting = 还差 { $open } 人
card-seats = { $seats } 人
card-round = 第 { $round } 回合
card-round-and-time = 第 { $round } 回合 · 剩余 { $time }
card-join = 加入
card-older = 显示更早的对局
games-none-in-play = 你没有进行中的对局。
games-none-finished = 已结束的对局会保存在这里。
games-none-open = 现在没有人在等。发起约战后，就会显示在这里。
games-none-to-watch = 没有进行中的公开对局。

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = 须在 { $when } 前走棋
due-after-holiday = 休假中，须在 { $when } 前走棋
give-day = 加时 1 天
give-seconds = 加时 15 秒
told-time-given = { $you ->
        [true] 你获得了{ $time }的加时。
       *[false] { $name } 获得了{ $time }的加时。
    }
shell-holiday = 休假
    .about = 休假期间，所有按天计时的对局都会暂停你的计时，对手会看到你在休假。你仍然可以走棋。
    .days = 天数
holiday-would-end = 从现在到 { $until }
holiday-days-left = 今年的 { $allowance } 天假期，你还剩 { $left } 天。
holiday-yours = 你的休假将持续到 { $until }。如果提前结束，尚未开始的天数会退还给你。
holiday-begin = 开始休假
holiday-end = 结束休假
holiday-until = 休假至 { $until }
holiday-offer = 要出门？<a>休个假</a>，你的计时就会暂停。
holiday-reminder = 你的计时暂停至 { $until }。<a>结束休假</a>
player-on-holiday = 休假至 { $date }
action-try = 试下
shell-trial = 试下
    .leave = 返回对局
    .empty = 你试下的着法会列在这里。
trial-about = 可以替任何一方走棋，别人看不到这个棋盘。
trial-clear = 重新开始
trial-play = 走 { $move }
trial-moved-on = 对局有了新进展，这个棋盘已同步更新。

## Members, blocking and reporting

shell-members-search = 按名字搜索
shell-members-all = 查看所有成员
members-none = 还没有人注册。
members-no-match = 没有叫这个名字的成员。
member-admin = 管理员
member-rating = { $game } { $rating }
member-challenge = 挑战
    .label = 挑战 { $name }
list-more = 显示更多
profile-banned = 此账号已被封禁。
shell-invitation-code = 邀请码 <small>见你收到的链接</small>
registration-note = { $registration ->
        [closed] 本俱乐部暂不接收新成员。
       *[invitation] 加入本俱乐部需要管理员的邀请。
    }
action-others = 玩家
    .title = 其他玩家
block = 拉黑
block-question = 要拉黑 { $name } 吗？
    .text = 对方将无法挑战你或加入你的棋桌，你也不会看到对方的聊天消息。已开始的对局照常进行。你可以在账号页面取消拉黑。
block-host = 发起人
block-done = 你已拉黑 { $name }。
block-since = 拉黑于 { $date }
block-lift = 取消拉黑
shell-blocks = 黑名单
report = 举报
    .title = 举报 { $name }
    .about = 举报会提交给俱乐部管理员，不会告知该玩家。
    .about-game = 举报会提交给俱乐部管理员，管理员随后可以查看本局的聊天。不会告知该玩家。
    .reason = 发生了什么？
    .remark = 还有要补充的吗？
    .block = 同时拉黑 { $name }
    .send = 提交举报
report-line = 举报这条消息
report-done = 管理员已收到你的举报。

## The admins' page

admin-only = 此页面仅供俱乐部管理员使用。
shell-admin =
    .reports = 举报
    .people = 成员
    .club = 俱乐部
    .log = 日志
    .closed = 已关闭的举报
    .banned = 已封禁
reports-none-open = 没有待处理的举报。
reports-none-closed = 没有已关闭的举报。
report-of = { $banned ->
        [true] { $name }（已封禁）
       *[false] { $name }
    }
report-by = 举报人：{ $reporter }，{ $when }
report-chat = { $name } 被举报时的聊天记录
report-game = 查看对局
report-close = 关闭举报
    .title = 要关闭对 { $name } 的举报吗？
admin-note = 日志备注（选填）
ban = 封禁
ban-question = 要封禁 { $name } 吗？
    .text = 该玩家将被强制退出登录，且无法再登录。其挑战会被撤回，对局按认输处理，并退出所有比赛，这些在解封后也不会恢复。
ban-done = 已封禁 { $name }。
ban-lift = 解除封禁
ban-lifted = 已解除对 { $name } 的封禁。
bans-none = 没有人被封禁。
admin-password-link = 密码重设链接
    .title = { $name } 的密码重设链接
    .about = 任何人拿到此链接，都能在一天内重设一次该账号的密码。请确认对方身份后再发送。
shell-club = 设置
    .name = 俱乐部名称 <small>显示在首页</small>
    .registration = 注册方式 <small>未开放注册时，游客不能挑战成员或使用大厅。</small>
    .holidays = 每年休假天数
    .save = 保存
club-registration = { $registration ->
        [invitation] 仅限邀请
        [closed] 关闭注册
       *[open] 开放注册
    }
club-saved = 设置已保存。
shell-invitations = 邀请
    .note = 邀请谁 <small>仅管理员可见</small>
    .uses = 可供几人使用
    .make = 生成链接
invitations-about = { $registration ->
        [invitation] 链接在 14 天内有效。
        [closed] 关闭注册期间，所有链接都无法使用。
       *[open] 开放注册期间无需链接，除非同一网络地址近期有人被封禁。
    }
invitation-unnamed = 一份邀请
invitation-state = 还可供 { $uses } 人使用，有效期至 { $until }
invitation-made = 邀请链接
    .about = 请立即复制，之后不会再显示。
log-empty = 还没有任何管理操作。
log-host = 站长
log-deed = { $deed ->
        [banned] { $by } 封禁了 { $name }。
        [unbanned] { $by } 解除了对 { $name } 的封禁。
        [report-closed] { $by } 关闭了一条对 { $name } 的举报。
        [password-link] { $by } 为 { $name } 生成了密码重设链接。
        [password-reset] { $by } 重设了 { $name } 的密码。
        [granted] { $by } 将 { $name } 设为管理员。
        [revoked] { $by } 将 { $name } 恢复为普通成员。
       *[invitation-withdrawn] { $by } 撤回了一份邀请。
    }
log-invited = { $by } 生成了一份可供 { $uses } 人使用的邀请。
log-settings = { $named ->
        [true] { $by } 修改了设置。名称：{ $club }。注册方式：{ $how }。休假天数：{ $days }。
       *[false] { $by } 修改了设置。未设名称。注册方式：{ $how }。休假天数：{ $days }。
    }

## Games and progress that this device keeps

local-player = 玩家
local-no-such-game = 本设备上没有这局棋。离线对局只保存在当时使用的浏览器中。要转到这里，请先在那个浏览器的“我的对局”中导出。
local-no-module = 所需的应用组件未能加载。请检查网络后刷新页面。
local-no-engine = 电脑棋手还在下载中，只有这一次需要联网。
local-broken = 应用出错了，请刷新页面。
local-not-stored = 此浏览器的存储空间已满或被禁用。你可以继续下，但关闭此标签页后，现在的进度就会丢失。
    .link = 保存为文件
card-local = 在本设备上
games-none-here = 本设备上没有进行中的对局。服务器上的对局暂时无法访问。
games-offline = 连上服务器后，那里的对局就会重新显示。
setup-offline = 暂时连不上服务器，无法和别处的玩家对局。
device-ready = 本应用可在此设备上离线使用。如需安装，请在浏览器菜单中找到“安装”或“添加到主屏幕”。
device-not-ready = { $why ->
        [insecure] 无法保存应用以供离线使用，因为浏览器只允许 HTTPS 网站这样做。
       *[failed] 此浏览器没有保存应用以供离线使用。无痕窗口可能不支持。
    }
device-kept = 离线对局和进度存储在此浏览器中，浏览器已承诺长期保留。
device-may-be-cleared = 离线对局和进度存储在此浏览器中，空间不足或长期未访问时可能被清除。安装应用或导出即可避免丢失。
import-busy = 正在读取文件…
import-done = { $added ->
        [0] 文件已读取，没有新的对局。
       *[other] 文件已读取，新增 { $added } 局。
    }
import-known = 有 { $known } 局已经存在。
import-damaged = 有 { $damaged } 局已损坏，未导入。
import-damaged-progress = 文件中的棋题和单人模式数据已损坏，未导入。新增对局：{ $added } 局。
import-not-ours = 这不是由“全部导出”生成的完整文件。要打开棋谱，请使用分析棋盘。
import-newer = 此文件来自更新版本的应用。请关闭本应用的所有标签页，联网后重新打开再试。
import-too-large = 此文件超过 { $most } MB，导出的文件不会这么大。

## Profiles and the leaderboard

profile-since = 加入于 { $date }
profile-rated-games = { $games } 局计分对局
profile-no-games = 还没有下完的公开对局或计分对局。
ranking-place = 名次
ranking-player = 玩家
ranking-games = 局数
ranking-rating = 等级分
ranking-empty = 还没有人下过计分对局。

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = 组织比赛
    .mine = 我的比赛
    .current = 报名中和进行中
    .over = 已结束
competitions-none = { $list ->
        [over] 还没有已结束的比赛。
       *[other] 现在没有可以参加或观看的比赛。有账号就能自己组织一场。
    }
competition-format = { $format ->
       *[league] 循环赛
        [knockout] 淘汰赛
        [ladder] 天梯赛
    }
competition-table-size = 每桌 { $players } 人
competition-card = { $status ->
        [open] { $shut ->
            [true] 仅限邀请
           *[false] 报名中
        }
        [playing] 进行中
       *[over] 已结束
    } · { $players } 人
competition-part = { $part ->
        [invited] 你已受邀
        [organising] 由你组织
       *[playing] 你已参赛
    }
competition-more = 显示更多
shell-format = 赛制
    .league = 循环赛
    .knockout = 淘汰赛
    .ladder = 天梯赛
shell-organise = 新建比赛
    .name = 名称
    .game = 棋种
    .players = 每桌人数
    .pace = 对局安排
    .meetings = 交手次数
    .group-size = 分组
    .reach = 挑战范围
    .challenges = 同时挑战数
    .wait = 再次交手的间隔
    .invitation = 仅限邀请 <small>只有你邀请的人才能参加。</small>
    .play = 我也参赛
    .create = 开放报名
organise-account = 组织比赛需要账号。
organise-format = { $format ->
       *[league] 所有人相互交手，积分最高者获胜。
        [knockout] 按等级分排定种子，每场对决的胜者晋级。
        [ladder] 长期进行，没有终点。玩家从最底层加入，靠挑战往上爬。
    }
organise-pace = { $pace ->
        [rounds] 逐轮开始
       *[once] 全部同时开始
    }
organise-meetings = { $meetings } 次
organise-group = 每组最多 { $size } 人
organise-reach = 向上 { $reach } 位
organise-no-wait = 无需等待

## A competition's page. $sides is how many players meet in a game.

shell-competition = 比赛
    .group = 小组
    .bracket = 对阵图
    .standings = 排名
    .cross = 交叉成绩表
    .games = 全部对局
    .whose = 谁的对局
    .terms = 比赛规程
    .log = 比赛动态
shell-downloads =
    .standings = 排名（CSV）
    .results = 赛果（CSV）
    .records = 棋谱
competition-about = { $kind } · 由 { $name } 组织
competition-open = { $shut ->
        [true] 仅限受邀者报名。
       *[false] 正在接受报名。
    }{ $players ->
        [0] 还没有人报名。
       *[other] 已有 { $players } 人报名，等待组织者开赛。
    }
competition-closed = { $started ->
        [true] 组织者已结束比赛，以下是当时的排名。
       *[false] 比赛在开始前已取消。
    }
competition-climbing = 天梯上有 { $players } 位玩家。
competition-won = { $groups ->
        [true] 比赛结束，{ $names } 获得最高组第一名。
       *[false] 比赛结束，{ $names } 获得第一名。
    }
competition-progress = 共 { $games } 局，已结束 { $done } 局。
competition-round = 正在进行第 { $round } 轮，共 { $rounds } 轮。
competition-your-move = { $games ->
        [1] 轮到你了
       *[other] 有 { $games } 局轮到你了
    }
competition-join = 报名
competition-invitation-sent = 已邀请 { $name }。
competition-log-in = 登录后报名
competition-withdraw = 退赛
competition-leave = 要退出这场比赛吗？
    .text = { $format ->
        [ladder] 你将失去现有排位，进行中的对局判负。再次加入时要从最底层开始。
       *[other] 你进行中和尚未开始的对局都将判负，且不能再次加入。
    }
    .no = 继续参赛
competition-start = 开赛
    .question = 现有 { $players } 人，要开赛吗？
    .text = { $format ->
        [ladder] 初始排位按等级分确定。其他人仍可从最底层加入。
       *[other] 报名将截止，首批对局立即开始计时。
    }
    .no = 再等等
competition-close = { $started ->
        [true] 立即结束
       *[false] 取消比赛
    }
    .question = 要结束这场比赛吗？
    .text = { $started ->
        [true] 所有未结束的对局都将作废。此操作无法撤销。
       *[false] 比赛将不再举行。此操作无法撤销。
    }
    .yes = 结束比赛
    .no = 继续比赛
competition-challenge = 要挑战 { $name } 吗？
    .text = 对局将立即开始，由你先走，且不能中止。
competition-group = 第 { $group } 组
competition-everyone = 所有人
standings-heading = { $started ->
        [true] 排名
       *[false] 参赛玩家
    }
standings-wins = 胜
standings-draws = 和
standings-points = 积分
standings-tiebreak = 小分
standings-withdrawn = 已退赛
standings-challenge = 挑战
standings-empty = 还没有人参赛。
standings-invited = 已邀请但尚未报名：{ $names }。
standings-help = { $format ->
        [knockout] 名次取决于晋级到哪一轮，同一轮被淘汰的玩家名次并列。
        [ladder] 名次只由挑战决定。胜一局得 1 分，和棋得 ½ 分，但积分不影响排位。
       *[league] { $sides ->
            [2] 胜一局得 1 分，和棋得 ½ 分。
           *[other] 每局第一名得 1 分，最后一名得 0 分，中间名次等差递减，并列者平分。
        }积分相同时，小分高者在前。小分的算法是：把你从每位对手那里拿到的分数乘以该对手的积分，再相加，所以战胜强手更有价值。小分仍相同则名次并列。退赛者排在最后。
    }
    .seeds = 开赛时按等级分排定种子。
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] 每行是一位玩家对其他人的成绩，点击成绩可查看对局。● 表示进行中，· 表示未开始，× 表示作废。
       *[other] 每行是一位玩家与其他各人同桌时的得分和同桌局数。
    }
bracket-round = { $ties ->
        [1] 决赛
        [2] 半决赛
        [4] 四分之一决赛
       *[other] 第 { $round } 轮
    }
bracket-bye = 轮空
bracket-unknown = 待定
bracket-through = 赢得对决
bracket-help = 名字前是种子序号，名字后是各局成绩。点击成绩可查看对局，● 表示进行中。
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name }（{ $points }）
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] 未开始
        [playing] 进行中
        [forfeited] 弃权
        [decided] 由组织者裁定
        [void] 已作废
       *[played] 已结束
    }
fixture-title = { $pairing }：{ $detail }
fixture-in-round = 第 { $round } 轮 · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] 每两位玩家交手一次，各人先走的次数大致相同。
            [2] 每两位玩家交手两次，先后手各一次。
           *[other] 每两位玩家交手 { $meetings } 次，轮流先走。
        }
       *[other] 排座时会让各人相遇的次数大致相同，坐每个座位的次数也相同。
    }
    .pace = { $rounds ->
        [true] 本组上一轮的对局全部结束后，下一轮开始。
       *[false] 开赛时所有对局同时开始。
    }
    .groups = 超过 { $size } 人时按等级分分组，最强的玩家在第一组。
    .withdrawal = 玩家退赛后，已有成绩保留，其余对局全部判负。
terms-knockout = 排位靠前的种子优先轮空。每场对决下两局，先后手各一局。打平则加赛两局，仍打平则种子排位靠前者晋级。退赛者输掉该场对决。
terms-ladder = { $reach ->
        [1] 你可以挑战排在你前一位的玩家。
       *[other] 你可以挑战排在你前面 { $reach } 位以内的玩家。
    }获胜后，你取得对方的排位，对方和你们之间的玩家各降一位。
    .limit = { $live ->
        [true] 双方都必须在线，且没有在下本天梯赛的其他对局。
       *[false] 你最多可以同时发起 { $challenges } 个挑战，并接受 { $challenges } 个来自下方的挑战。
    }
    .wait = 一局结束后，双方要等{ $wait }才能再次交手。
terms-rules = 规则为 { $rules }。
terms-no-show = 对局不能中止。未按时走第一步按弃权处理，等级分不变。
terms-stay = 请保持本站开启：每局开始时会自动带你进入。
log-other = { $kind ->
        [started] 组织者宣布开赛。
        [joined] { $name } 加入了比赛。
        [closed] 比赛提前结束。
       *[finished] 最后一局已结束。
    }
log-withdrew = { $cause ->
        [removed] 组织者将 { $name } 移出了比赛。
        [banned] { $name } 因被封禁而退赛。
        [deleted] 一位玩家因注销账号而退赛。
       *[left] { $name } 退赛了。
    }
log-voided = 组织者将对局“{ $game }”作废。
log-decided = { $names ->
        [0] 组织者裁定对局“{ $game }”为和棋。
       *[other] 组织者裁定对局“{ $game }”由 { $names } 获胜。
    }
log-time = { $all ->
        [true] 组织者在对局“{ $game }”中为每位玩家加时{ $time }。
       *[false] 组织者在对局“{ $game }”中为 { $name } 加时{ $time }。
    }
    .everywhere = { $all ->
        [true] 组织者在所有进行中的对局里为每位玩家加时{ $time }。
       *[false] 组织者在所有进行中的对局里为 { $name } 加时{ $time }。
    }

## A competition's organiser

shell-organiser = 比赛管理
    .about = 凡是涉及对局和玩家的管理操作，所有人都能在本页看到。
    .link = 本页链接
    .copy = 复制链接
    .invite = 邀请
ruling-open = 裁决
ruling-title = 裁决：{ $pairing }
ruling-cancel = 取消
ruling-effect = { $playing ->
        [true] 对局将立即停止，且不计等级分。
       *[false] 只改变比赛积分，棋谱和等级分保持不变。
    }
ruling-tie = 这场对决的其他对局照常进行，成绩仍然有效。
ruling-choose = 请选择…
ruling-time = 加时
    .whom = 给谁
    .all = 所有玩家
    .amount = 时长
    .text = { $everywhere ->
        [true] 所有进行中的对局都会加时。
       *[false] 只为本局加时。
    }
ruling-decide = 裁定结果
    .result = 结果
    .wins = { $name } 获胜
    .draw = 和棋
ruling-void = 作废
    .text = 本局将不计成绩。
ruling-withdraw = 移出玩家
    .invited = { $name }（已邀请）
    .yes = 移出
    .text = { $started ->
        [true] 该玩家的已有成绩保留，其余对局按弃权处理，等级分不变。
       *[false] 该玩家只有收到你的邀请才能再次报名。
    }

## A table that waits for players

invite-friend = 邀请朋友
    .text = 把这个链接发给朋友，人到齐就开局。
invite-waiting = 正在等待 { $names }
    .text = 对方可以从“我的对局”或这个链接进入，人到齐就开局。
invite-link = 本局链接
invite-copy = 复制
invite-qr = 链接的二维码
invite-loopback = 这个链接只能在本机打开。要让同一网络中的其他人加入，请停止 Halma，用 { $command } 重新启动，再刷新本页。对局会保留。
invite-level = { $colour ->
       *[red] 红方的电脑级别
        [green] 绿方的电脑级别
        [yellow] 黄方的电脑级别
        [blue] 蓝方的电脑级别
        [purple] 紫方的电脑级别
        [white] 白方的电脑级别
    }
invite-add-computer = 添加电脑
invite-cancel = 取消对局
invite-leave = 离开棋桌
invite-challenge = { $names ->
        [0] 有人向你挑战
       *[other] { $names } 向你挑战
    }
invite-play-with = { $names ->
        [0] 请入座
       *[other] 和 { $names } 下棋
    }
invite-tutorial = 第一次来？先<a>看看教程</a>吧。
invite-name = 你的名字 <small>选填</small>
invite-join = 加入对局
invite-log-in = 登录后加入
invite-seats-kept = 空座位已留给其他人。

## The players beside the board

player-you = 你
player-connected = 在线
player-away = 离线
player-progress = { $name } 的进度
player-in-goal = 已到达 { $arrived }/{ $pieces }
player-at-home = { $pieces } 枚未离营，还剩 { $left } 步
player-out = { $why ->
       *[resigned] 已认输
        [timeout] 已超时
        [away] 离开太久
        [no-show] 未到场
        [withdrawn] 已退赛
        [deadline] 逾期未离营
        [team-late] 本队逾期未离营
        [partner] 随队出局
        [parked] 堵门被判出局
    }
move-stayed-away = 离开太久
chat-mute = 屏蔽聊天
chat-unmute = 取消屏蔽

## The prompt beside the board

coin-question = 谁先走？
coin-decides = 抛硬币决定。
coin-result = { $you ->
        [true] 你先走
       *[false] { $name } 先走
    }
coin-told = { $you ->
        [true] 硬币已抛出，你先走。
       *[false] 硬币已抛出，{ $name } 先走。
    }
hint-looking = 正在找一步好棋…
hint-piece = 提示：走 { $cell } 上的棋子。再点一次提示可查看路线。
hint-path = 提示：走 { $move }。
prompt-pick = { $colour ->
       *[red] 请选一枚红色棋子。
        [green] 请选一枚绿色棋子。
        [yellow] 请选一枚黄色棋子。
        [blue] 请选一枚蓝色棋子。
        [purple] 请选一枚紫色棋子。
        [white] 请选一枚白色棋子。
    }
prompt-go = 可以直达任一标出的格子，也可以逐跳前进。
prompt-magnified = 再点一次棋子，可查看整个棋盘。
prompt-pass = 无棋可走
    .detail = { $colour ->
       *[red] 红色棋子都走不了，只能停一手。
        [green] 绿色棋子都走不了，只能停一手。
        [yellow] 黄色棋子都走不了，只能停一手。
        [blue] 蓝色棋子都走不了，只能停一手。
        [purple] 紫色棋子都走不了，只能停一手。
        [white] 白色棋子都走不了，只能停一手。
    }
prompt-clear-home = { $left ->
        [1] 这一步必须撤空大本营，否则判负：还剩 { $pieces } 枚棋子。
       *[other] 请在 { $left } 步内撤空大本营，否则判负：还剩 { $pieces } 枚棋子。
    }
prompt-confirm = 就这样走？
    .yes = 确认
    .no = 取消
prompt-sending = 正在提交着法…
prompt-kept = 着法已保存
    .detail = 连接恢复后会自动提交。
prompt-computer = 思考中…
    .detail = { $role ->
       *[playing] 轮到 { $name }。
        [out] 轮到 { $name }。你已出局，其他玩家继续。
        [finished] 轮到 { $name }。你已完赛，其他玩家继续。
        [watching] 轮到 { $name }。你正在观战。
    }
prompt-person = { $role ->
       *[playing] 第 { $round } 回合。
        [out] 第 { $round } 回合。你已出局，其他玩家继续。
        [finished] 第 { $round } 回合。你已完赛，其他玩家继续。
        [watching] 第 { $round } 回合。你正在观战。
    }
prompt-looking-back = 回看中
    .detail = { $shown ->
        [0] 开局时的局面。
       *[other] 第 { $shown } 步之后，共 { $moves } 步。
    }
    .return = 返回对局
prompt-out = 你已出局
prompt-watching = 你正在观战
prompt-computers-play-on = 电脑继续对局。
prompt-stop = 停止对局
prompt-start-again = 重新开始
prompt-review = 复盘
prompt-new-game = 新对局
prompt-competition = 前往比赛
prompt-next-game = 下一局
rematch-offer = 再来一局
rematch-offer-again = 再次邀请
rematch-accept = 同意再来一局
rematch-go = 进入新一局
rematch-offered = { $names } 想再来一局。
rematch-declined = { $you ->
        [true] 你拒绝了再来一局。
       *[false] { $name } 拒绝了再来一局。
    }
rematch-off = 再来一局的邀请已取消。
rematch-impossible = 有玩家已注销账号，无法再来一局。

## What players can do besides moving

action-hint = 提示
action-undo = 撤销
action-take-back = 悔棋
action-offer-draw = 提和
action-draw = 和棋
action-abort = 中止
action-resign = 认输
action-turn = 旋转
action-record = 棋谱
draw-offered = { $others ->
        [0] { $name } 提议和棋。
       *[other] { $name } 提议和棋，{ $others } 已同意。
    }
draw-waiting = 已提议和棋，等待答复。
draw-off = 和棋提议已取消。
draw-question = 同意和棋吗？
    .here = 如果屏幕前的各位都同意，对局就此结束。
    .yes = 同意
takeback-asked = { $name } 请求悔棋 { $moves } 步。
takeback-waiting = 已请求悔棋 { $moves } 步，等待答复。
takeback-off = 悔棋请求已取消。
takeback-question = 同意悔棋吗？
    .yes = 同意
resign-question = { $you ->
        [true] 要认输吗？
       *[false] 要替 { $name } 认输吗？
    }
    .partners = { $partners ->
        [0] { $follows }
       *[other] 队友 { $partners } 也会一同出局。{ $follows }
    }
    .text = { $others ->
        [0] 对局将就此结束。
        [1] 对局将就此结束。
       *[other] 其他玩家将继续对局。
    }
call-off-question = { $how ->
        [cancel] 要取消本局吗？
       *[abort] 要中止本局吗？
        [stop] 要停止本局吗？
    }
    .text = { $how ->
        [cancel] 其他人将无法再加入。
       *[abort] 对局将立即结束，不计成绩。
        [stop] 电脑不会再把这局下完。
    }
    .yes = { $how ->
        [cancel] 取消对局
       *[abort] 中止
        [stop] 停止对局
    }
    .no = { $how ->
        [cancel] 继续等待
       *[abort] 继续下
        [stop] 继续观战
    }
claim-notice = { $name } 已经离开很久了。
claim-button = 申请判负
claim-question = 要申请将对方判负吗？
    .text = { $name } 将出局，且无法再回到本局。
    .yes = 申请判负
    .no = 继续等待
connection-lost = { $clock ->
       *[none] 连接已断开，正在重连…
        [running] 你已离线，计时仍在继续。正在重连…
        [unknown] 连接已断开，正在重连…如果是服务器故障，计时已暂停；如果只是你的网络问题，计时仍在继续。
    }

## Told as it happens, mostly by screen readers

told-move = { $name } 走了 { $move }。
told-pass = { $name } 无棋可走，停一手。
told-turn = { $you ->
        [true] 轮到你了。
       *[false] 轮到 { $name }。
    }
told-clear-home = 你须在 { $left } 步内撤空大本营。
told-taken-back = 已悔棋 { $moves } 步。
told-out = { $why ->
       *[resigned] { $name } 出局：认输。
        [timeout] { $name } 出局：超时。
        [away] { $name } 出局：离开太久。
        [no-show] { $name } 出局：没有走第一步。
        [withdrawn] { $name } 出局：已退赛。
        [deadline] { $name } 出局：逾期未离营。
        [team-late] { $name } 出局：所在队伍逾期未离营。
        [partner] { $name } 随队出局。
        [parked] { $name } 出局：堵住了别人的终点区。
    }

## The form for a new game

setup-seat = 玩家 { $number }
    .colour = 玩家 { $number } 的颜色
    .kind = 玩家 { $number } 是
    .level = 玩家 { $number } 的级别
    .name = 玩家 { $number } 的名字
setup-kind = { $kind ->
       *[me] 本机玩家
        [computer] 电脑
        [open] 链接邀请
        [invite] 按名字邀请
    }
setup-link-follows = 你会得到一个链接，可以发给朋友。
setup-their-account = 对方的账号
setup-your-name = 你的名字
setup-colours-moved = 每种颜色都有固定的三角区，而每人对面都要有终点区，所以{ $changes }。
setup-colours-swapped = 这个颜色已有人选了，所以{ $changes }。
setup-now-colour = { $colour ->
       *[red] 玩家 { $number } 改为红色
        [green] 玩家 { $number } 改为绿色
        [yellow] 玩家 { $number } 改为黄色
        [blue] 玩家 { $number } 改为蓝色
        [purple] 玩家 { $number } 改为紫色
        [white] 玩家 { $number } 改为白色
    }
setup-deadline = { $rounds } 步规则
    .help = 走完 { $rounds } 步时必须撤空大本营，否则判负。这样就没人能靠堵门拖住对局。
    .turned-on = { $rated ->
        [true] 已启用 { $rounds } 步规则，所有计分对局都是如此。
       *[false] 大厅对局已启用 { $rounds } 步规则，以免陌生人堵门拖住对局。
    }
setup-start = 开始对局
setup-create = 创建对局
level-name = { $level ->
       *[1] 1 · 入门
        [2] 2 · 简单
        [3] 3 · 休闲
        [4] 4 · 稳健
        [5] 5 · 进阶
        [6] 6 · 高手
        [7] 7 · 专家
        [8] 8 · 大师
    }

## The menus of options. $value is as in a rules string.

option-size = 棋盘
    .help = 棋盘越大，棋子越多，对局也越长。四人对局使用最大的棋盘。
    .value = { $value } × { $value }
option-seating = 座位
    .help = 四人对局中第二位玩家坐在哪里。
    .value = { $value ->
       *[near] 紧挨第一位
        [far] 隔一个三角区
    }
option-pieces = 棋子数
    .help = 选 15 枚时，每个三角区会加上第五排。
    .value = 每人 { $value } 枚
option-jumps = 跳法
    .help = 空跳是越过远处的一枚棋子，落在它后方等距的位置，途中不能有其他棋子。
    .value = { $value ->
       *[short] 仅邻跳
        [long] 允许空跳
    }
option-lock = 进入终点区的棋子
    .help = 已到达的棋子能否再出来，连跳途中也算。
    .value = { $value ->
       *[on] 不能离开
        [off] 可以离开
    }
option-corners = 其他三角区
    .help = 棋子在自己的大本营和终点区以外的三角区里可以怎么走。
    .value = { $value ->
       *[unused] 没人用的才能停
        [open] 都可以停
        [pass] 只能连跳经过
        [closed] 禁止进入
    }
option-goal = 获胜时终点区里须是
    .help = 选“任意棋子”时，堵门的棋子也算你的：只要终点区填满，且其中有一枚是你的即可。
    .value = { $value ->
       *[all] 你的全部棋子
        [filled] 任意棋子
    }
option-deadline = 撤空大本营的步数
    .help = 走完这么多步时，大本营必须已撤空。
    .value = { $value } 步
option-limit = 判和回合数
    .help = 用来结束僵持不下的对局。
    .value = { $value } 回合
option-teams = 组队
    .help = 全队完赛即获胜。
    .value = { $value ->
        [off] 不组队
       *[other] 分成 { $value } 队
    }
option-places = 第一名完赛后
    .help = 其他玩家可以继续争夺第二名及之后的名次。
    .value = { $value ->
       *[off] 对局结束
        [on] 继续争名次
    }
option-reply = 后手补走
    .help = 如果先手方先到达，后手方可以再走一步，若也到达则为和棋。
    .value = { $value ->
       *[off] 不补走
        [on] 再走一步
    }

## Solitaire

crossing-improved = 刷新个人最佳！
crossing-assisted = 用过提示或撤销，不计入最佳纪录
crossing-moves = { $moves } 步
crossing-best = 个人最佳 { $moves } 步
crossing-best-known = 已知最佳 { $moves } 步
crossing-board = { $shape ->
        [star] { $pieces } 枚棋子
       *[square] { $size } × { $size }
    }
crossing-card = { $game }，{ $board }
    .best = 个人最佳
    .best-known = 已知最佳
    .play = 开始
    .replay = 回看个人最佳

## Named games

named-game = { $name ->
       *[classic] 经典玩法
        [sternhalma] 德式跳棋
        [partners] 组队
        [two-colours] 每人两色
        [three-colours] 每人三色
        [long-jumps] 空跳
    }
    .help = { $name ->
        [classic] 先把全部棋子送到对面的一方获胜。
        [sternhalma] 三人对局，每人 15 枚棋子。第一名完赛后，其他玩家继续。
        [partners] 分成两队，全队完赛即获胜。
        [two-colours] 两人对局。把自己两种颜色的棋子都送到对面即获胜。
        [three-colours] 两人对局。把自己三种颜色的棋子都送到对面即获胜。
        [long-jumps] 棋子还可以越过远处的棋子，落在它后方等距的位置。
       *[other] 你在“更多选项”中自定的规则。
    }
about-named = { $name ->
        [sternhalma] 德式跳棋
        [partners] 组队
        [long-jumps] 空跳
       *[other] 自定规则
    }
about-colours-each = 每人 { $colours } 色
about-head-start = 让先

## The computer, and head starts

computer-match-me = { $strength ->
        [0] 自适应
       *[other] 自适应：{ $strength }
    }
    .help = { $strength ->
        [0] “自适应”会在 1 到 80 之间找到与你相当的棋力。
       *[other] “自适应”目前的棋力为 { $strength }，最高 80。
    }你赢了就调高，输了就调低。
computer-levels = 级别
computer-strengths = 指定棋力
computer-strength = 棋力 { $strength }
match-next = { $same ->
        [true] “自适应”的棋力保持在 { $next }。
       *[false] “自适应”本局的棋力为 { $was }，下一局为 { $next }。
    }
setup-head-start = { $given ->
        [true] 让先：已设置，不计等级分
       *[false] 让先
    }
    .label = 让 { $whose } 先走的步数
    .moves = { $moves ->
        [0] 无
       *[other] { $moves } 步
    }
    .unrated = 让先的对局不计等级分，因此“计分”已关闭。
player-head-start = 受让 { $moves } 步

## Teams

team-name = { $team } 队
setup-more-colours = 和
player-team = { $team } 队，队友：{ $partners }
side-computers = 执{ $colours }的电脑
card-against = { $one } 对 { $other }
cause-team-arrived = 该队各色棋子都已进入各自的终点区。
cause-team-late = { $you ->
        [true] 第 { $deadline } 步之后，你还有棋子在大本营。
       *[false] { $names } 出局：第 { $deadline } 步之后，全队的棋子都必须离开大本营。
    }
cause-partners-out = { $you ->
        [true] 你随队出局。
       *[false] { $names } 随队出局。
    }
cause-colours-out = 同一位玩家的所有颜色一同出局。

## Finishing, and places

place-short = 第{ $place }名
place-long = 第 { $place } 名
place-yours = { $shared ->
        [true] 你并列第 { $place } 名
       *[false] 你获得第 { $place } 名
    }
player-finished = 已完赛
finish-told = { $you ->
        [true] { $place ->
            [0] 你完赛了！
           *[other] 你以第 { $place } 名完赛！
        }
       *[false] { $place ->
            [0] { $name } 完赛了！
           *[other] { $name } 以第 { $place } 名完赛！
        }
    }
prompt-finished = 你完赛了！
    .detail = { $partnered ->
        [true] 电脑会把这局下完，其中也有你的队友。你不必等待。
       *[false] 电脑会把这局下完，你不必等待。
    }
cause-arrived-first = { $you ->
        [true] 你第一个完赛。
       *[false] { $name } 第一个完赛。
    }
cause-both-arrived = 双方以相同的步数到达终点。
reply-last-move = { $you ->
        [true] { $first } 已到达，但因为是先手，你还可以补走一步。如果你也到达，就是和棋。
       *[false] { $first } 已到达，但因为是先手，{ $name } 还可以补走一步。如果也到达，就是和棋。
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] 你在 { $cells } 的棋子有被困住的危险。走完第 { $deadline } 步时必须撤空大本营。
       *[false] { $name } 在 { $cells } 的棋子有被困住的危险。走完第 { $deadline } 步时必须撤空大本营。
    }
shut-out-warning = { $you ->
        [true] { $parker } 占着 { $cells } 不走，你无法填满终点区。
       *[false] { $parker } 占着 { $cells } 不走，{ $name } 无法填满终点区。
    }
shut-out-by-you = 你占着 { $cells } 不走，{ $name } 无法填满终点区。{ $rival ->
        [true] 请让开，否则对方可以判你出局。
       *[false] 请让开，好让对方完赛。
    }
unblock-button = { $ends ->
        [true] 结束对局
       *[false] 判 { $name } 出局
    }
unblock-question = { $ends ->
        [true] 要结束对局吗？
       *[false] 要判 { $name } 出局吗？
    }
    .text = { $ends ->
        [true] { $name } 将因堵住终点区被判出局，对局就此结束。
       *[false] { $name } 将因堵住终点区被判出局，其他玩家继续。
    }
cause-parked = { $you ->
        [true] 你因堵住别人的终点区被判出局。
       *[false] { $names } 因堵住别人的终点区被判出局。
    }
move-put-out = 被判出局

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = 平移
    .task = { $shape ->
        [star] 你是红方，要赶到上方的三角区。先点箭头处的棋子，再点它旁边的空位。
       *[square] 你是红方，要赶到左上角的营地。先点箭头处的棋子，再点它旁边的空位。
    }
    .praise = { $shape ->
        [star] 这就是平移：朝六个方向中的任意一个走一格。
       *[square] 这就是平移：朝八个方向中的任意一个走一格。
    }
    .miss = 刚才那是跳，下一课再学。先让棋子只走一格。
lesson-jump = 跳
    .task = 棋子可以越过任何颜色的相邻棋子，落在紧挨其后的空位。跳过那枚蓝色棋子吧。
    .praise = 比平移远一倍。蓝色棋子还在原处：这种棋从不吃子。
    .miss = 这样走也可以，不过这里请跳过蓝色棋子。
lesson-chain = 连跳
    .task = 几次跳可以连成一步，中途还能转弯。先点箭头处的棋子，再点箭头的尽头。
    .praise = 一步跳了三次。只有跳才能连起来，平移和跳不能混用。
    .miss = 这样走也可以，不过还能跳得更远。沿着箭头跳到底吧。
lesson-stop = 提前停下
    .task = 不是非得一直跳下去。跳完这一下就点“停在这里”，因为再跳就往回走了。
    .praise = 连跳可以在任何一跳之后停下。
    .miss = 只按箭头跳一次，然后停在那里。
lesson-build = 搭桥
    .task = 棋子隔着空位排成一串，就是一座桥。走这一小步，把桥接上。
    .praise = 现在，后方的棋子可以一路跳上来了。
    .miss = 这样走也可以，但搭不成桥。请按箭头平移。
lesson-climb = 过桥
    .task = 让后方的棋子沿着你的桥一路跳到头。
    .praise = 桥还在，下一枚棋子可以接着用。小心：对手也能借你的桥。
    .miss = 这座桥还能走得更远。沿着箭头跳到底吧。
lesson-triangles = 别人的三角区
    .task = 你可以连跳经过别人的大本营或终点区，但不能停在里面。跳进去，再跳出来。
    .praise = 路过没问题。没人使用的三角区，谁都可以进。
    .miss = 这样走也可以，不过试试穿过黄方终点区的那条路。
lesson-lock = 只进不出
    .task = 棋子进了终点区就不能再出来。把这枚往里走，腾出位置。
    .praise = 它可以在里面走动，但不能出去，连跳途中也不行。
    .miss = 这样走也可以，不过这里请把箭头处的棋子往三角区深处走。
lesson-deadline = 离营期限
    .task = 走完第 { $deadline } 步时，你的大本营必须撤空，否则判负。现在正是第 { $deadline } 步：把最后一枚棋子走出来。
    .praise = { $shape ->
        [star] 刚好赶上。有了这条规则，谁也不能一直堵着三角区。
       *[square] 刚好赶上。有了这条规则，谁也不能一直堵着营地。
    }
    .miss = 这样还有棋子留在大本营，会输掉对局。
lesson-stay-out = 别再回营
    .task = 离营期限过后，再把棋子停回大本营会立即判负。请往外跳。
    .praise = 很好。实战中，如果某一步会这样输棋，会先请你确认。
    .miss = 这是在期限过后回到大本营，会输掉对局。
lesson-passing = 停一手
    .task = 只要还有棋子能走，就不能停一手，哪怕每一步都不好。走一步吧。
    .praise = 只有完全无棋可走时才会停一手，而且是自动的。
lesson-draws = 和棋
    .task = 离营期限过后，同一局面第三次出现就是和棋。所以要往前走。
    .praise = 各方都同意，或下满 { $limit } 回合，也是和棋。
lesson-goal = 终点区
    .task = { $shape ->
        [star] 谁先用自己的棋子填满对面的三角区，谁就获胜。只差一格了。
       *[square] 谁先用自己的棋子填满对面的营地，谁就获胜。只差一格了。
    }
    .praise = 你赢了。两人对局的规则就是这些。
    .miss = { $shape ->
        [star] 还差一点。把最后一枚棋子跳进对面三角区唯一的空位。
       *[square] 还差一点。把最后一枚棋子跳进对面营地唯一的空位。
    }

## Why a piece cannot move

check-hemmed-in = { $cell } 上的棋子既不能平移，也不能跳。
check-held-by-rules = 受规则限制，这枚棋子无处可走。

## What is wrong with a position in the editor

player-by-colour = { $colour ->
       *[red] 红方
        [green] 绿方
        [yellow] 黄方
        [blue] 蓝方
        [purple] 紫方
        [white] 白方
    }
player-by-letter = 玩家 { $player }
fault-no-such-player = 当前规则下没有玩家 { $player }。
fault-piece-count = { $name } 有 { $found } 枚棋子，但应有 { $expected } 枚，若已出局则应没有棋子。
fault-barred = { $name } 在 { $cell } 有一枚棋子，但该玩家不能停在这个三角区。
fault-shared-cell = { $cell } 上有两枚棋子。
fault-too-few-players = 至少要有两位玩家有棋子，单人模式则为一位。
fault-mover-is-out = 轮到 { $name } 走棋，但该玩家没有棋子。
fault-round = 回合数必须是 1 到 9999 的整数。
fault-arrived = { $name } 已填满终点区，对局已经结束。
fault-late = { $ends_game ->
        [true] { $name } 在离营期限（第 { $deadline } 回合）过后仍有棋子在大本营，对局已经结束。
       *[false] { $name } 在离营期限（第 { $deadline } 回合）过后仍有棋子在大本营，已经出局。
    }
fault-past-limit = 对局已经结束：下满 { $limit } 回合即为和棋。
fault-unplayable = 对局中不可能出现这样的局面。

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = 走 { $best } 本可以直接获胜。
reason-deadline = { $moves_left ->
        [0] 离营期限已到，这样走还有 { $pieces } 枚棋子留在大本营。
       *[other] 这样走还有 { $pieces } 枚棋子留在大本营，而期限只剩 { $moves_left } 步。
    }
reason-slower-finish = 这样收尾要多花 { $extra } 步：需要 { $slow } 步到达终点，而走 { $best } 只需 { $quick } 步。
reason-stopped-early = 这次连跳本可以从 { $stop } 继续跳到 { $end }。
reason-longer-chain = { $played_jumps ->
        [0] 本来有连跳可走：{ $best } 连跳 { $jumps } 次，前进得更多。
       *[other] 本来有更长的连跳：{ $best } 连跳 { $jumps } 次，前进得更多。
    }
reason-backward = 这步是在后退，而 { $best } 可以前进。
reason-built-ladder = { $rivals ->
        [1] 这步给对手搭了桥：{ $chain } 会借 { $cell } 上的棋子跳过去。
       *[other] 这步给下家搭了桥：{ $chain } 会借 { $cell } 上的棋子跳过去。
    }
reason-opened-way = { $rivals ->
        [1] 离开 { $cell }，给对手的 { $chain } 让出了路。
       *[other] 离开 { $cell }，给下家的 { $chain } 让出了路。
    }
reason-missed-block = { $rivals ->
        [1] 走 { $best } 本可以挡住对手的连跳 { $chain }。
       *[other] 走 { $best } 本可以挡住下家的连跳 { $chain }。
    }
reason-straggler = 这步让棋子掉了队：最后一枚在 { $cell }，离最近的己方棋子有 { $gap } 格。走 { $best } 可以让它跟上。
reason-missed-ladder = 走 { $best } 本可以为连跳 { $chain } 搭好桥。
reason-estimate = { $moves ->
        [0] 引擎更推荐 { $best }。
       *[other] 引擎认为 { $best } 大约能多赚 { NUMBER($moves, minimumFractionDigits: 1) } 步。
    }
reason-walled-in = { $cell } 上的棋子会被困住，无法在第 { $deadline } 步之前离开大本营。
reason-missed-wall = 走 { $best } 本可以把 { $cell } 上的棋子困在大本营直到第 { $deadline } 步之后，从而获胜。
reason-broke-ladder = 这步破坏了已经搭好的连跳 { $chain }。
reason-less-ground = 走 { $best } 可以向终点区多前进 { $more } 行。
reason-later-chain = 这步让对方在 { $moves } 步之内可以走出连跳 { $chain }。
reason-later-ladder = 走 { $best }，{ $moves } 步之后就有连跳 { $chain }。
reason-front-runner = 这枚棋子已经很靠前了。走 { $best } 可以把后方 { $cell } 上的棋子带上来。
reason-edge = { $cell } 靠近边路，可借的棋子较少。走 { $best } 更靠近中路。

## Opening a record

reading-no-such-game = { $games ->
        [0] 这既不是棋谱，也不是局面。
       *[other] 最后一局是第 { $games } 局。
    }

## Making a move

move-spoken = { $hops ->
        [1] { $from } 到 { $to }
       *[other] { $from } 到 { $to }，连跳 { $hops } 次
    }
    .pass = 停一手
move-picked = { $stop ->
        [true] 位于 { $cell }。再选一次即可停下。
       *[false] 位于 { $cell }。
    }有 { $count } 个落点：{ $cells }。
chain-may-stop = 继续跳吗？
    .detail = 也可以就停在这里。
chain-must-go-on = 请继续跳
    .detail = 棋子可以经过这里，但不能停下。
chain-back = 退回
chain-stop = 停在这里
refused-no-piece = { $colour ->
       *[red] 请先选一枚红色棋子。
        [green] 请先选一枚绿色棋子。
        [yellow] 请先选一枚黄色棋子。
        [blue] 请先选一枚蓝色棋子。
        [purple] 请先选一枚紫色棋子。
        [white] 请先选一枚白色棋子。
    }
refused-other-piece = { $colour ->
       *[red] 那是 { $name } 的棋子。请先选一枚红色棋子。
        [green] 那是 { $name } 的棋子。请先选一枚绿色棋子。
        [yellow] 那是 { $name } 的棋子。请先选一枚黄色棋子。
        [blue] 那是 { $name } 的棋子。请先选一枚蓝色棋子。
        [purple] 那是 { $name } 的棋子。请先选一枚紫色棋子。
        [white] 那是 { $name } 的棋子。请先选一枚白色棋子。
    }
refused-nowhere-new = 这样跳到不了新的位置。
refused-half-typed = 请输入 { $cell }、一个连字符，再输入落点。
losing-move = 这一步会输掉对局
    .text = 从第 { $deadline } 步起，你的大本营必须一直空着，而这一步会把棋子走回去。
    .yes = 输也要走
    .no = 收回这步
wait-for-seats = 人到齐就开局。
wait-game-over = 对局已结束。
wait-watching = 你正在观战。
wait-to-confirm = 请确认或取消这一步。
wait-sending = 你的着法正在提交。
wait-for-turn = 现在轮到 { $name }。
wait-looking-back = 返回对局后才能走棋。
prompt-spoken = { $stop ->
        [true] { $title }。{ $detail }
       *[false] { $title }{ $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = 棋盘
board-picture = { $game ->
        [chinese-checkers] 跳棋棋盘
       *[halma] 正方跳棋棋盘
    }
colour-word = { $colour ->
       *[red] 红色
        [green] 绿色
        [yellow] 黄色
        [blue] 蓝色
        [purple] 紫色
        [white] 白色
    }
cell-empty = 空位
cell-piece = { $colour ->
       *[red] 红色棋子
        [green] 绿色棋子
        [yellow] 黄色棋子
        [blue] 蓝色棋子
        [purple] 紫色棋子
        [white] 白色棋子
    }
cell-goal = { $colour ->
       *[red] 红方的终点区
        [green] 绿方的终点区
        [yellow] 黄方的终点区
        [blue] 蓝方的终点区
        [purple] 紫方的终点区
        [white] 白方的终点区
    }
cell-mark = { $kind ->
        [chosen] 已选中
        [destination] 落点
        [far] 落点
        [through] 可连跳经过
        [stop] 再选一次即停在这里
        [barred] 禁区
        [shut-in] 有被困住的危险
        [parked] 占位挡路
       *[noted] 已标出
    }
cell-edited = { $cell }：{ $content }。

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] 认输
        [timeout] 超时
        [agreed] 同意和棋
       *[pass] 停一手
    }
grade-name = { $grade ->
        [brilliant] 妙手
        [best] 最佳
        [interesting] 有趣
        [slow] 缓手
        [inaccuracy] 疑问手
        [mistake] 失误
        [blunder] 败着
       *[good] 好棋
    }
count-of = { $count }/{ $total }
dialog-cancel = 取消
dialog-done = 完成
to-analysis = 分析
copy-done = { $thing ->
        [position] 局面已复制。
        [record] 棋谱已复制。
       *[link] 链接已复制。
    }
copy-by-hand = { $thing ->
        [position] 局面已选中，请手动复制。
        [record] 棋谱已选中，请手动复制。
       *[link] 链接已选中，请手动复制。
    }
rating-graph = 等级分从 { $first } 到 { $last }，最高 { $best }
play-on = 接着下
    .title = 从这里接着下
    .start = 开始对局

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] 学下跳棋
       *[halma] 学下正方跳棋
    }
tutorial-spoken = { $title }。{ $task }箭头从 { $move }。
tutorial-well-done = 做得好
tutorial-finished = 你学会了！
tutorial-next = 下一课
tutorial-to-puzzles = 棋题
tutorial-to-computer = 人机对战
tutorial-ticked = ，已完成
tutorial-again = 再学一遍
tutorial-missing = 只有正方跳棋和跳棋的教程。

## The editor

editor-erase = 擦除
editor-start = 初始局面
editor-clear = 清空
editor-unchecked = 未检查
editor-faulty = 局面不合法
editor-ready = 已就绪
    .detail = 轮到 { $name }。

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = 棋题
puzzle-daily = 每日一题
puzzle-grade = { $grade ->
        [medium] 中等
        [hard] 困难
       *[easy] 简单
    }
puzzle-solved-before = 曾经解出
puzzle-title = { $kind ->
        [home] { $length } 步到达终点
       *[best] 找出最佳着法
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] 用 { $length } 步让红色棋子填满对面的三角区。蓝方不动。
           *[square] 用 { $length } 步让红色棋子填满对面的营地。蓝方不动。
        }
       *[best] 红方走棋。有一步明显好于其他所有着法。
    }
puzzle-right = 走对了
puzzle-to-go = 还剩 { $left } 步。
puzzle-wrong = { $kind ->
        [home] 不对，{ $move } 太慢了。换一步试试。
       *[best] 不对，{ $move } 不是最佳着法。换一步试试。
    }
puzzle-solved = 解出来了！
puzzle-shown = 就是这样走
puzzle-summary = { $kind ->
        [home] 到达终点最少需要 { $length } 步。
       *[best] { $move } 是最佳着法。
    }
puzzle-copied = 你看过答案，所以不算解出。
puzzle-solution = 答案
    .move = 第 { $number } 步（共 { $length } 步）：{ $move }。
    .play = 走这步
puzzle-over = 点“重新开始”可以再做一遍。
puzzle-again = 重新开始
puzzle-give-up = 查看答案
puzzle-next = 下一题
puzzle-all = 全部棋题
puzzles-next = 下一题
puzzles-solve = 去解题
puzzles-solved = 已解出
puzzles-link = { $solved ->
        [true] 已解出：{ $heading }
       *[false] 去解题：{ $heading }
    }
puzzles-set = { $kind ->
        [home] N 步到达终点
       *[best] 找出最佳着法
    }
    .about = { $kind ->
        [home] 用最少的步数填满终点区，任何一种最短走法都算对。
       *[best] 有一步明显好于其他所有着法。
    }
puzzles-entry = { $state ->
        [missed] 第 { $number } 题，做错过
        [shown] 第 { $number } 题，已看答案
        [solved] 第 { $number } 题，已解出
       *[new] 第 { $number } 题，未做
    }
standing-solved = 已解出
standing-streak = 连对
standing-best-streak = 最长连对
standing-days = 连续天数

## The analysis board

analysis-too-early = 真人之间的联机对局，结束后才能分析。
analysis-turn = 轮到 { $name }
    .round = 第 { $round } 回合。
analysis-last-move = { $kind ->
        [pass] { $name } 停一手。
        [resign] { $name } 认输。
        [timeout] { $name } 超时。
        [agreed] 各方同意和棋。
       *[move] { $name } 走了 { $move }。
    }
analysis-ending = { $result ->
        [draw] 和棋
       *[won] { $name } 获胜
    }
    .why = { $reason ->
        [arrived] 有一方的终点区已填满。
        [deadline] 离营期限已过，仍有棋子在大本营。
        [limit] 已超过回合上限。
        [repetition] 同一局面第三次出现。
       *[other] { $last }
    }
analysis-pass = 停一手
analysis-edit = 摆棋
analysis-review = 复盘
engine-for = { $colour ->
       *[red] 红方视角
        [green] 绿方视角
        [yellow] 黄方视角
        [blue] 蓝方视角
        [purple] 紫方视角
        [white] 白方视角
    }
engine-depth = 深度 { $depth }
engine-thinking = 思考中…
engine-off = 已关闭
engine-wins = { $moves } 步胜
engine-loses = { $moves } 步负
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = 引擎会走 { $move }：{ $score }。
engine-home = { $moves } 步到达
    .spoken = { $name } 再走 { $moves } 步到达终点。
engine-cut-off = 引擎还没算完，连接就断开了。
tree-comment = 注释
tree-variation = 变着
tree-promote = 提升此变着
tree-delete = 从这步起删除
tree-delete-question = 要删除这 { $moves } 步吗？
    .text = 这一步、其后的所有着法及注释都会被删除。
    .yes = 删除
    .no = 保留
open-title = 打开
open-text = 棋谱或局面
open-file = 或选择文件
open-nothing = 请粘贴棋谱或局面，或选择一个文件。
open-too-large = 文件超过 { $kilobytes } kB，请从中复制出一局。
open-which = 其中有 { $games } 局，要打开哪一局？
open-search = 按姓名、日期或赛事查找
open-first-only = 仅列出前 { $games } 局。
open-reorient = 按此方向读取
open-reoriented = 已将棋盘翻转或旋转后读取。
export-title = 导出
export-field = { $thing ->
        [position] 局面
        [record] 棋谱
       *[link] 链接
    }
export-copy = 复制
    .label = { $thing ->
        [position] 复制局面
        [record] 复制棋谱
       *[link] 复制链接
    }
export-no-record = 无法生成棋谱。{ $why }
export-no-picture = 此浏览器未能生成图片。

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } 是最佳着法
        [slow] { $move } 是缓手
        [inaccuracy] { $move } 是疑问手
        [mistake] { $move } 是失误
        [blunder] { $move } 是败着
       *[good] { $move } 是好棋
    }
review-about = { $game } · { $moves } 步
review-working = 正在复盘…
    .waiting = 正在等待引擎。
    .graded = 共 { $total } 步，已评 { $graded } 步。
review-broke-off = 复盘中断了
    .go-on = 继续
review-summary = { $points ->
        [0] 没有转折点
       *[other] { $points } 个转折点
    }
    .detail = 逐步回看，了解每一步的评价。
review-first-point = 查看转折点
review-next-point = 下一个转折点
review-from-start = 从头看起
review-to-summary = 总览
review-to-game = 返回对局
review-no-moving = 点“再试一次”寻找更好的着法，或点“分析”自由走棋。
review-ungraded = { $kind ->
        [pass] { $name } 停一手
        [resign] { $name } 认输
        [timeout] { $name } 超时
        [away] { $name } 离开太久
        [agreed] 各方同意和棋
       *[move] { $name } { $move }
    }
    .detail = 尚未评价。
review-spoken = 第 { $round } 回合，{ $name }：{ $grade }。{ $detail }
review-better = 更好的着法是 { $move }。
review-best = 最佳着法是 { $move }。
review-cost = { $move } 让 { $name } 的胜率下降了 { $loss }。
review-chances = { $name } 的胜率为 { $chance }。
review-accuracy = <small>准确率</small> <b>{ $percent }</b>
review-slow = 缓手
review-no-points = 本局没有哪一步单独扭转了局势。
review-seeking-points = 正在寻找…
graph-chances = { $name } 的胜率
    .label = { $name } 的胜率，从 { $first } 到 { $last }，最高 { $best }，最低 { $worst }
graph-progress = 行进进度
    .label = 行进进度：{ $reached }
retry-start = 再试一次
    .label = 再试一次：第 { $round } 回合的 { $move }
retry-task = 找一步更好的棋
    .detail = { $colour ->
       *[red] { $name } 在这里走了 { $move }。请走一枚红色棋子。
        [green] { $name } 在这里走了 { $move }。请走一枚绿色棋子。
        [yellow] { $name } 在这里走了 { $move }。请走一枚黄色棋子。
        [blue] { $name } 在这里走了 { $move }。请走一枚蓝色棋子。
        [purple] { $name } 在这里走了 { $move }。请走一枚紫色棋子。
        [white] { $name } 在这里走了 { $move }。请走一枚白色棋子。
    }
retry-give-up = 看答案
retry-same = 这就是实战中走的那一步。
retry-checking = 正在检查…
retry-missed = 还不对：{ $grade }。再看看。
retry-found = 找到了！
    .detail = { $move } 是最佳着法。
retry-good = 这步也不错
    .detail = { $move } 是好棋，最佳着法是 { $best }。
retry-compare = 对比
retry-next = 试下一个
review-lessons = 本局的 { $lessons } 条心得
habit-kind = { $kind ->
        [missed-win] 错过胜机
        [deadline] 离营太晚
        [walled-in] 被困在大本营
        [missed-wall] 放走被困的棋子
        [slower-finish] 收官太慢
        [stopped-early] 连跳停得太早
        [longer-chain] 漏看更长的连跳
        [backward] 后退
        [built-ladder] 给对手搭桥
        [opened-way] 给对手让路
        [missed-block] 没有挡住连跳
        [straggler] 留下掉队的棋子
        [missed-ladder] 没有搭桥
        [broke-ladder] 拆了自己的桥
        [less-ground] 前进太少
        [later-chain] 让对手长距离连跳
        [later-ladder] 没有筹划连跳
        [front-runner] 孤子冒进
        [edge] 偏向边路
       *[other] 细小的失误
    }
why-show = 看看原因
why-line = { $move } 的变化：{ $count }
why-back = 回到对局
why-next-move = 下一步
why-next-reason = 下一个原因

## One's own mistakes, as puzzles

shell-practice = 我的错着
    .about = 复盘中发现的错着会变成棋题再次出现。
practice-left = 还有 { $count } 题
practice-none = 暂时没有要练的题
    .detail = 在本设备上复盘你的对局，其中的错着就会出现在这里。解出的题过几天还会再来。
    .link = 复盘我的对局
practice-task = 你在这里走了 { $move }。
practice-answer = 答案

## Choosing among finished games, and what they have in common

shell-filter = 筛选
    .any = 不限
    .opponent = 对手
    .exact = 指定规则
    .result = 结果
    .win = 胜
    .draw = 和
    .loss = 负
    .since = 起始日期
    .until = 截止日期
    .clear = 清除
    .download = 下载
filter-no-games = 没有符合条件的对局。
count-games = { $games } 局
count-moves = { $moves } 步
shell-insights = 棋风分析
    .about = 看看你的对局有哪些共同点：准确率、常见失误和开局。
    .count = 对局数量
    .latest = 最近 { $games } 局
insights-of = { $name } 的棋风分析
insights-working = 正在复盘：已完成 { $done } 局，共 { $total } 局…
insights-done = { $games ->
        [0] 没有可供分析的已结束对局。
       *[other] 根据 { $games } 局统计。
    }
insights-practise = 练习错着（{ $count }）
insights-nothing = 暂无。
insights-time = 准确率走势
    .detail = 平均 { $accuracy }，得分率 { $score }。
    .label = 各局的准确率（从早到晚）：{ $figures }
insights-phases = 各阶段的准确率
insights-phase = { $phase ->
        [opening] 开局
        [middle] 中局
       *[race] 收官
    }
insights-habits = 常见失误
insights-openings = 各开局的成绩

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = 选项
    .lines = 变化数
    .time = 时间
    .seconds = { $seconds } 秒
    .infinite = 直到停止
    .threat = 显示威胁
engine-stop = 停止
engine-go-on = 继续计算
engine-threat = { $name } 威胁走 { $move }（{ $score }）。
shell-explorer = 开局库
    .source = 来源
    .book = 引擎的开局库
    .public = 公开对局
    .player = 某位棋手的对局
    .side = 执子
explorer-move = 着法
explorer-lead = 领先步数
explorer-games = 局数
explorer-score = 得分率
explorer-out-of-book = 开局库中没有这个局面。
explorer-no-games = 没有对局在前 30 手内经过这个局面。
explorer-no-name = 请输入对方的账号名。
saved-save = 保存
saved-name = 为这份分析命名
saved-no-name = 请输入名称。
saved-as-copy = 另存为副本
saved-done = 已保存
    .detail = 之后可在“打开”中找到它。任何拿到链接的人都可以查看。
    .here = 它保存在本设备上，可在“打开”中找到。链接中包含它此刻的副本。
saved-list = 已保存的分析
saved-delete = 删除“{ $name }”
    .text = 它将连同变化和评注一起永久删除。

## Teams on the board

piece-of-team = { $piece }，{ $team } 队
board-team = { $team } 队：{ $names }
side-finished = 已完赛：{ $names }。

## The lessons on teams and places

lesson-partners = 组队
    .task = 四个人可以分成两队。蓝方的棋子和你的一样有圆形底座，是你的队友。帮蓝方把桥接上吧。
    .praise = 现在蓝方可以连跳三次了。全队都到达终点，就算获胜。
    .miss = 这样走也可以，但帮不上蓝方。请按箭头平移。
lesson-places = 争夺名次
    .task = { $shape ->
        [star] 三人及以上可以继续争名次。黄方已第一个完赛，不再走棋。赶在紫方之前完赛吧。
       *[square] 三人及以上可以继续争名次。绿方已第一个完赛，不再走棋。争取下一个完赛吧。
    }
    .praise = { $shape ->
        [star] 第二名！只剩紫方还没到，对局结束。
       *[square] 第二名！你的棋子留在原处，另外两方继续争第三名。
    }
    .miss = 这样走也可以，但别人可能抢先完赛。请填上终点区的最后一格。

## Teams and places in the editor

shell-editor-finished = 已完赛（按先后顺序）
    .help = 其他已填满终点区的玩家排在这些玩家之后。
editor-finisher = { $place }完赛
    .nobody = 无
fault-partner-is-out = { $name } 没有棋子，队友却有：全队应一同出局。
fault-too-few-teams = 至少要有两个队有棋子。
fault-nobody-finishes = 只有组队或争名次的对局才能列出已完赛的玩家。
fault-finished-twice = { $name } 在完赛名单中出现了两次。
fault-not-arrived = { $name } 被列为已完赛，但还没有填满终点区。
fault-mover-has-finished = 轮到 { $name } 走棋，但该玩家已完赛，不再走棋。
fault-team-arrived = { $name } 所在的队已全部完赛，对局已经结束。
fault-both-arrived = 双方都已填满终点区，对局已是和棋。
fault-places-settled = 还在比的不足两方，对局已经结束。
fault-race-past-limit = 对局已经结束：名次争夺在第 { $limit } 回合后截止。

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } 已到达，现在是后手补走的最后一步。
analysis-places = 名次：{ $places }。
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } 已填满各自的终点区。
analysis-both-arrived = 双方以相同的步数填满了终点区。
engine-for-team = { $team } 队视角
engine-for-place = 争{ $place }
engine-takes-place = { $moves } 步得{ $place }
engine-loses-place = { $moves } 步失{ $place }
review-place-cost = { $move } 让 { $name } 获得{ $place }的概率下降了 { $loss }。
review-place-chances = { $name } 获得{ $place }的概率为 { $chance }。
reason-missed-place = 走 { $best } 本可以直接拿下第 { $place } 名。

## Teams and places on the page of rules

guide-family = 组队与名次
guide-partners = <strong>组队。</strong>四个人可以分成两队，六个人可以分成两队或三队。同队棋子的底座形状相同。全队都到达终点即获胜。
guide-fifteen = <strong>三人各 15 枚棋子</strong>，即德式跳棋的下法。每个大本营最外侧的两个格子也属于别人的终点区，你离开后，别人还要用到。
guide-finishing = <strong>完赛。</strong>组队或争名次时，到达终点的玩家即为<em>完赛</em>。其棋子留在棋盘上，别人仍可借来跳，轮到该玩家时直接略过。完赛后不能认输，也不会超时或违反离营期限。
guide-team-out = <strong>全队一同出局。</strong>只要有一人认输、超时或违反离营期限，队友也随之出局，已完赛的也不例外。一个人可以执全队的所有颜色。
guide-places = <strong>名次。</strong>有三位及以上玩家或三支队伍时，第一名完赛后可以继续下，直到只剩一方。无论之后结果如何，最先完赛的一方获胜。结束时还没到达的各方并列下一个名次，出局者排在最后，出局越晚名次越靠前。
guide-reply = <strong>后手补走。</strong>两人对局可以约定双方步数相同。先手方到达后，后手方再走一步，如果也填满了终点区，就是和棋。

## Refusals: a new game's settings

refusal-seat-count = “{ $rules }”要求每位玩家一个座位，共 { $players } 个，而不是 { $seats } 个。可用选项 players=N 修改人数：正方跳棋可为 1 或 2，size=16 时还可为 4；跳棋可为 1、2、3、4 或 6。
refusal-too-many-seats = 一局最多 6 个座位。
refusal-position-is-over = 在该局面下，对局已经结束。
refusal-same-colour = 两个座位不能使用同一种颜色。
refusal-colours-do-not-fit = { $players ->
        [2] 两位玩家须相对而坐：红与蓝、绿与紫，或黄与白。
        [3] 三位玩家须各隔一个三角区：红、黄、紫，或绿、蓝、白。
       *[other] { $fixed ->
            [true] 这些颜色的位置与局面及其座位选项不符。
           *[false] 四位玩家须从红与蓝、绿与紫、黄与白这三对相对的颜色中选两对。
        }
    }
refusal-colours-part-partners = 这些颜色与分队不符。四人对局或分三队时，队友相对而坐；分两队且每队三人时，队友各隔一个三角区。
refusal-team-not-whole = 一人执全队时，该队所有座位的设置必须相同。
refusal-head-start-length = 让先的步数须为 1 至 15 步。
refusal-head-start-with-position = 从指定局面开始的对局不能再让先。
refusal-no-such-strength = 棋力必须是 1 到 80 的整数。
refusal-rated-rules = 计分对局须使用默认规则，并从初始局面开始。
refusal-rated-seats = 计分对局至少需要两个座位，且每个座位是不同的人。
refusal-clock-initial = 初始用时必须大于 0，且不超过 86400 秒。
refusal-clock-increment = 每步加秒须为 0 至 3600 秒。
refusal-clock-days = 按天计时时，每步用时或总用时须为 1 至 30 天。
refusal-clock-bank = 按总天数计时时，每步可加 0 至 168 小时。
refusal-clock-fields = 计时要么用 `initial` 和 `increment`，要么用 `days`；后者配合 `increment_hours` 时表示总用时。
refusal-seat-fields = `level`、`strength` 和 `match_me` 用于电脑，`invite` 用于空座位。
refusal-no-such-level = 级别必须是 1 到 8 的整数。
refusal-no-such-invitee = 没有名为“{ $name }”的玩家。
refusal-own-challenge = 你不能挑战自己。
refusal-invited-twice = 一位玩家只能受邀坐一个座位。
refusal-name-of-account = “{ $name }”是已有账号的名字，请换一个。
refusal-idempotency-key = Idempotency-Key 须为 1 至 255 个字符。

## Refusals: at a table

refusal-needs-server = 此操作需要服务器，但本应用没有服务器可用。
refusal-newer-format = 这是由更新版本的应用保存的。请关闭本应用的所有标签页，联网后重新打开。
refusal-damaged-game = 这局棋不可能按所记的着法下出来。
refusal-unfinished-game = 只有完整下完的对局才能计入历史记录。
refusal-no-such-game = 没有这局棋，请检查链接。
refusal-not-started = 对局还没开始，正在等待玩家。
refusal-being-played = 对局正在进行。
refusal-game-over = 对局已结束。
refusal-called-off = 对局已取消。
refusal-no-such-version = 对局没有这个版本。
refusal-taken-back = 在此期间有人悔了棋。
refusal-no-seat = 这张棋桌没有你的座位。
refusal-you-are-out = 你已在本局中出局。
refusal-you-have-finished = 你已完赛，其他玩家继续。
refusal-not-shut-out = 没有对手的棋子占着你的终点区。
refusal-table-full = 这张棋桌已坐满。
refusal-seats-kept = 空座位已留给受邀的玩家。
refusal-account-needed = 计分对局需要账号。
refusal-not-invited = 你没有收到本局的邀请。
refusal-host-cannot-leave = 桌主不能离开，但可以取消对局。
refusal-only-host-gives-seats = 只有桌主才能分配座位。
refusal-rated-computer = 电脑不能参加计分对局。
refusal-no-such-seat = 没有这个座位。
refusal-seat-taken = 这个座位已经有人了。
refusal-only-host-cancels = 只有桌主才能取消对局。
refusal-too-late-to-abort = 第一回合已结束，不能再中止。你可以认输。
refusal-wrong-ply = 对局现在是第 { $now } 手，不是第 { $sent } 手。
refusal-not-your-turn = 还没轮到你。
refusal-not-your-seat = 这不是你的座位。
refusal-already-out = 该玩家已经出局。
refusal-no-help = 与真人对局期间，电脑不提供帮助。
refusal-not-being-played = 对局不在进行中。
refusal-nobody-to-draw = 没有可以提和的对象。
refusal-computer-plays-on = 电脑会一直下到终局。
refusal-already-asked = 这一步你已经请求过了，下一步之后可以再提。
refusal-only-moves-taken-back = 悔棋只能收回着法。
refusal-nothing-to-take-back = 你没有可以悔的棋。
refusal-rematch-too-early = 本局结束后才能再来一局。
refusal-player-gone = 本局有玩家已不在本服务器上。
refusal-no-clock = 本局不计时。
refusal-nobody-to-give-time = 只能给仍在对局的真人玩家加时，且不能给己方加时。
refusal-clock-full = 加时后会超过用时上限。
refusal-has-clock = 本局有计时，超时会自动结束。
refusal-not-waiting-for-person = 对局现在没有在等其他真人玩家。
refusal-still-present = 该走棋的玩家还在棋桌旁。
refusal-too-early-to-claim = 再过 { $minutes } 分钟才能申请判负。

## Refusals: competitions

refusal-no-such-competition = 没有这场比赛。
refusal-competition-needs-account = 组织或参加比赛需要账号。
refusal-competition-name = 比赛名称须为 1 至 80 个字符，且不能含控制字符。
refusal-format-fields = `by_rounds`、`meetings` 和 `group_size` 用于循环赛，`reach`、`challenges` 和 `wait` 用于天梯赛。
refusal-too-many-competitions = 你正在组织 20 场比赛，已达上限。请先结束一场。
refusal-competition-alone = 比赛的每局至少要有两位玩家。
refusal-two-sides-only = 淘汰赛和天梯赛只支持两方对局。多方对局请选择循环赛。
refusal-live-all-at-once = 没人能同时下几局实时对局，所以实时循环赛须逐轮进行。
refusal-setting-out-of-range = `{ $field }` 须在 { $least } 到 { $most } 之间。
refusal-competition-over = 比赛已结束。
refusal-competition-not-started = 比赛还没开始。
refusal-competition-game = 比赛中的对局不能中止。你可以认输。
refusal-entry-by-invitation = 需要组织者的邀请才能报名。
refusal-entries-closed = 比赛已开始，报名已截止。
refusal-competition-full = 比赛名额已满：最多 256 人，每组最多 32 人。
refusal-joined-too-often = 同一场比赛最多只能加入 10 次。
refusal-not-an-entrant = 你没有参加这场比赛。
refusal-too-few-players = 至少需要 { $least } 人才能开赛。
refusal-only-organiser = 只有组织者才能这样做。
refusal-not-its-game = 这不是本场比赛的对局。
refusal-no-game-in-play = 没有符合条件的对局正在进行，无法加时。
refusal-places-do-not-fit = 请为这 { $sides } 方各指定一个 1 到 { $sides } 之间的名次。
refusal-tie-is-settled = 这场对决胜负已定，淘汰赛已据此继续进行。
refusal-log-full = 比赛动态已达 10,000 条的上限。
refusal-not-a-ladder = 只有天梯赛才能挑战。
refusal-out-of-reach = { $reach ->
        [1] 你只能挑战排在你前一位的玩家。
       *[other] 你只能挑战排在你前面 { $reach } 位以内的玩家。
    }
refusal-already-meeting = 你们已经在对局了。
refusal-challenges-under-way = { $most ->
        [1] 请先下完你的对局。
       *[other] 你有 { $most } 个挑战正在进行，请先下完一局。
    }
refusal-opponent-busy = 该玩家的对局数已达天梯赛的上限，请等其中一局结束后再试。
refusal-opponent-away = 该玩家不在线。双方都在线才能开始实时对局。
refusal-too-soon-again = { $unit ->
        [day] 你们刚交过手，{ $count } 天后才能再次交手。
        [hour] 你们刚交过手，{ $count } 小时后才能再次交手。
       *[minute] 你们刚交过手，{ $count } 分钟后才能再次交手。
    }
refusal-ladder-full = 这场天梯赛已达 20,000 局的上限，请新建一场。

## Refusals: people and chat

refusal-no-session = 请先登录，或以游客身份进入。
refusal-wrong-login = 名字或密码不正确。
refusal-wrong-password = 密码不正确。
refusal-banned = 此账号已被封禁。
refusal-already-registered = 你已经有账号了，请先退出登录。
refusal-name-taken = 这个名字已被使用。
refusal-guest-has-no-password = 游客没有密码，请先注册。
refusal-no-such-player = 没有叫这个名字的玩家。
refusal-account-name = 名字须为 2 至 20 个字符，可用汉字等任何文字、数字、- 或 _。
refusal-name-invisible = 名字中含有不可见字符。请重新手动输入，不要粘贴。
refusal-name-look-alike = 这个名字容易与已有的“{ $name }”混淆，请换一个。
refusal-no-such-language = 不支持这种语言。可用的语言有 { $languages }。
refusal-password-length = 密码须为 8 至 256 个字符。
refusal-name-too-long = 名字最多 40 个字符。
refusal-name-not-plain = 名字必须是单行纯文本。
refusal-message-too-long = 消息最多 400 个字符。
refusal-message-empty = 消息不能为空。
refusal-message-not-plain = 消息必须是纯文本。

## Refusals: the club

refusal-blocked = 该玩家不接受与你对局。
refusal-you-have-blocked = 你已拉黑该玩家，可以在账号页面取消拉黑。
refusal-registration-closed = 本俱乐部暂不接收新成员。
refusal-invitation-needed = 加入本俱乐部需要邀请，请联系管理员。
refusal-bad-invitation = 邀请码有误、已用完或已过期。请向管理员重新索取。
refusal-address-barred = 你的网络地址近期有人被封禁。如需现在注册，请向管理员索取邀请。
refusal-members-only = 这里只有成员才能挑战玩家和使用大厅。你仍可以和电脑下，或通过链接和朋友下。
refusal-admins-only = 此功能仅限俱乐部管理员使用。
refusal-is-admin = 该玩家是管理员，只有站长才能这样做。
refusal-holiday-needs-account = 休假需要账号。
refusal-holiday-too-short = 休假至少要一天。
refusal-holiday-too-long = { $left ->
        [0] 你今年的假期已经用完。
       *[other] 你今年只剩 { $left } 天假期。
    }
refusal-already-on-holiday = 你已经在休假了。
refusal-holiday-allowance = 每年的休假天数须为 0 至 365 天。
refusal-yourself = 你不能拉黑或举报自己。
refusal-nobody-in-seat = 这个座位上没有真人玩家。
refusal-no-such-line = 本局聊天中没有这条消息。
refusal-no-such-report = 没有这条举报，可能是相关玩家已注销账号。
refusal-reason-needed = 请说明发生了什么，以便管理员调查。
refusal-whom-fields = 请提供 `name`，或提供 `game` 并最多附上 `player` 和 `line` 中的一项。
refusal-ban-fields = 请提供 `name` 或 `report` 中的一项。
refusal-text-too-long = 这段文字最多 { $most } 个字符。
refusal-text-not-plain = 必须是纯文本，不能含控制字符。
refusal-invitation-uses = 一份邀请可供 1 至 { $most } 人使用。
refusal-too-many-invitations = 已有 { $most } 份邀请，请先撤回一些。
refusal-too-many-challenges = 该玩家还有你的 { $most } 个挑战没有答复。请等一等，或取消一个。
refusal-too-many-blocks = 最多只能拉黑 { $most } 位玩家。
refusal-too-many-reports = 你还有 { $most } 条举报等待管理员处理。

## Refusals: mail and push

refusal-no-mail = 本服务器不发送邮件。
refusal-guest-has-no-address = 游客不能填写邮箱，请先注册。
refusal-mail-address = 这不是有效的邮箱。邮箱应形如 name@example.org，且最多 254 个字符。
refusal-link-void = 此链接无效：可能已过期、已被使用，或没有复制完整。
refusal-unknown-push-service = 本服务器不认识此浏览器的推送服务，站长可以将其设为允许。
refusal-push-endpoint-too-long = 推送端点最多 2,000 个字符。
refusal-push-keys = 这些不是推送订阅的密钥。

## Refusals: study

refusal-not-a-cell = “{ $text }”不是格子：格子由一个字母和一个数字表示，如 h3。
refusal-no-such-cell = 这个棋盘上没有格子 { $cell }。
refusal-no-such-option = 没有哪个棋种有“{ $name }”这个选项。
refusal-bad-position = 这个局面无法对局。{ $why }
refusal-bad-move-in-line = 第 { $number } 步无效。{ $why }
refusal-bad-node = 节点 { $number } 无效。{ $why }
refusal-game-in-play = 这个局面来自一局仍在进行的真人对局，或与之非常接近。等那局棋往下进行或结束后，电脑才能分析。
refusal-no-such-puzzle = 没有这道棋题。
refusal-no-puzzles-for-game = 只有 halma 和 chinese-checkers 的棋题。
refusal-attempt-length = 请至少给出一步，且不要超过答案的步数。
refusal-no-such-review = 没有这份复盘，请检查链接。
refusal-analysis-lines = 分析的变化数须为 1 到 { $most }。
refusal-analysis-time = 分析时间须为大于 0 的秒数。
refusal-not-a-date = “{ $text }”不是 2026-03-01 这样的日期。
refusal-explorer-fields = player 和 mine 只能给出一个，side 须与其中之一同时给出。
refusal-no-such-analysis = 没有这份分析，它可能已被删除。
refusal-not-your-analysis = 这是别人的分析，请另存为副本。
refusal-analysis-changed = 它在你打开之后已在别处保存过，请把你的另存为副本。
refusal-analysis-name = 分析的名称须为 1 到 { $most } 个字符，且不能换行。
refusal-analysis-too-large = 写成棋谱超过 { $kilobytes } kB，无法保存，请改为导出。
refusal-too-many-analyses = 你已保存 { $most } 份分析，达到上限，请先删除一份。
refusal-no-such-ply = 对局中没有这一手。
refusal-first-node = 第一个节点是起点，没有父节点，也没有着法。
refusal-orphan-node = 它需要一个着法，并以更早的节点为父节点。
refusal-repeated-node = 它的父节点已有这个着法。
refusal-not-a-mark = 标记须为以下之一：! ? !! ?? !? ?!
refusal-too-many-nodes = 一棵着法树最多 10,000 个节点。
refusal-not-base64 = `base64` 不是有效的 Base64。
refusal-text-or-base64 = 请提供 `text` 或 `base64` 中的一项。
refusal-unlisted-crossing = 只有 /api/solitaire 列出的规则才记录成绩。
refusal-incomplete-crossing = 必须从初始局面开始，一直走到填满终点区。
refusal-unknown-colour = 可用的颜色为 red、green、yellow、blue、purple 和 white。

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] 来自此地址的新游客过多，请 { $seconds } 秒后再试。
        [passwords] 来自此地址的登录过于频繁，请 { $seconds } 秒后再试。
        [guesses] 此账号的密码尝试次数过多，请 { $seconds } 秒后再试。
        [games] 新建对局过于频繁，请 { $seconds } 秒后再试。
        [challenges] 挑战该玩家过于频繁，请 { $seconds } 秒后再试。
        [reports] 举报过于频繁，请 { $seconds } 秒后再试。
        [chat] 发送消息过于频繁，请 { $seconds } 秒后再试。
        [mail] 请求邮件过于频繁，请 { $seconds } 秒后再试。
        [exports] 导出过于频繁，请 { $seconds } 秒后再试。
        [records] 棋谱请求过于频繁，请 { $seconds } 秒后再试。
        [reviews] 新建复盘过于频繁，请 { $seconds } 秒后再试。
       *[actions] 请求过于频繁，请 { $seconds } 秒后再试。
    }
refusal-too-many-games = 你未下完的对局太多了，请先结束一些。
refusal-too-many-sockets = 打开的连接过多。
refusal-computer-time-used = 你的电脑运算时间额度已用完。请先下完一些对局，或稍等一会儿。
refusal-computer-busy = 电脑正忙于对局，请稍后再试。
refusal-stopping = 服务器正在关闭。
refusal-metrics-token = 此页面需要服务器运营者设置的令牌。
refusal-unhealthy = 数据库不可用。
refusal-unavailable = 服务器暂时无法使用数据库，请稍后再试。
refusal-broken = 服务器出错了，详情见服务器日志。
refusal-cross-site = 其他网站的页面不能对本站执行操作。
refusal-no-such-route = 没有这个路由。完整列表见 /api/openapi.json。
refusal-wrong-method = 此路由需要使用其他请求方法。
refusal-not-a-socket = 此路由是 WebSocket。
refusal-body-too-large = 请求不能超过 1 MB。
refusal-body-broke-off = 请求体传输中断。
refusal-not-an-object = 请求体必须是 JSON 对象。
refusal-not-json = 请求体不是 JSON：{ $why }。
refusal-bad-body = 请求体有误：{ $why }。
refusal-bad-field = `{ $field }` 有误：{ $why }。
refusal-bad-request = 无法读取请求：{ $why }。

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] 对局已结束：离营期限过后各方都有棋子在大本营，和棋。
            [limit] 对局已结束：已下满最后一回合，和棋。
            [repetition] 对局已结束：局面重复，和棋。
            [agreed] 对局已结束：各方同意和棋。
           *[other] 对局已结束。
        }
       *[other] { $reason ->
            [deadline] 对局已结束：对手逾期未离营，玩家 { $player } 获胜。
            [resigned] 对局已结束：对手认输，玩家 { $player } 获胜。
            [timeout] 对局已结束：对手超时，玩家 { $player } 获胜。
           *[arrived] 对局已结束：玩家 { $player } 填满终点区获胜。
        }
    }
illegal-no-such-cell = 这个棋盘上没有格子 { $cell }。
illegal-no-piece = { $cell } 上没有棋子。
illegal-not-your-turn = { $colour ->
        [null] { $cell } 上是玩家 { $player } 的棋子，现在还没轮到该玩家。
       *[red] { $cell } 上是红色棋子，现在还没轮到红方。
        [green] { $cell } 上是绿色棋子，现在还没轮到绿方。
        [yellow] { $cell } 上是黄色棋子，现在还没轮到黄方。
        [blue] { $cell } 上是蓝色棋子，现在还没轮到蓝方。
        [purple] { $cell } 上是紫色棋子，现在还没轮到紫方。
        [white] { $cell } 上是白色棋子，现在还没轮到白方。
    }
illegal-taken = { $cell } 上已有棋子。
illegal-goes-nowhere = 一步棋不能停在出发的位置。
illegal-nothing-to-jump = { $cell } 和 { $to } 的正中间没有可以跳过的棋子。
illegal-way-blocked = 从 { $cell } 跳到 { $to } 会越过不止一枚棋子。
illegal-not-in-line = { $shape ->
        [star] 从 { $cell } 到 { $to } 不在六个方向中的任何一个上。
       *[square] 从 { $cell } 到 { $to } 不在八个方向中的任何一个上。
    }
illegal-out-of-reach = 无论平移还是跳，都不能从 { $cell } 走到 { $to }。
illegal-step-in-chain = 从 { $cell } 到 { $to } 是平移，平移不能和其他走法连在一起。
illegal-leaves-goal = { $cell } 上的棋子不能离开终点区。
illegal-other-triangle = { $cell } 在别人的三角区内，不能停在那里。
illegal-barred-corner = { $cell } 在当前规则禁止的角区内。
illegal-must-move = 只有无棋可走时才能停一手。
illegal-not-playing = 玩家 { $player } 不在对局中。
illegal-not-a-turn = 这里只能走棋或停一手。

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = 无法识别这段内容。
notation-not-a-player = “{ $text }”不是玩家：玩家用字母 a 至 f 表示。
notation-not-a-move = “{ $text }”不是着法：请用连字符连接格子，如 h3-g4 或 j5-h3-f5。
notation-path-too-long = “{ $text }”不是着法：一条路线最多列出 { $most } 个格子。
notation-move-without-player = “{ $text }”不是着法：玩家用字母 a 至 f 表示。
options-unknown-game = “{ $text }”不是棋种：棋种为 halma 或 chinese-checkers，选项用英文逗号隔开写在后面，如 chinese-checkers,players=3。
options-unknown = { $game } 没有选项“{ $text }”：可用的选项为 { $first } 或 { $last }，均写作 name=value。
options-repeated = { $name } 出现了两次：每个选项只能写一次。
options-bad-value = { $name ->
        [deadline] 不允许 deadline={ $text }：deadline 可为 1 至 1000 回合，或 off。
        [limit] 不允许 limit={ $text }：limit 可为 1 至 1000 回合。
       *[other] 不允许 { $name }={ $text }：{ $name } 可为 { $first } 或 { $last }。
    }
options-size-for-four = players=4 需要 size=16：size={ $value } 时，players 只能是 1 或 2。
options-seating-for-four = seating（near 或 far）仅适用于 players=4。
options-solitaire-deadline = 单人模式没有离营期限：players=1 时，deadline 只能是 off。
options-not-for-players = { $name }={ $value } 不适用于 players={ $players } 的对局。
position-parts = 局面由三部分组成：各行棋子、走棋方和回合数，如“{ $example }”。
position-rank-count = 这个局面有 { $found } 行，但 { $rules } 的棋盘有 { $expected } 行。
position-character = 第 { $rank } 行中的“{ $text }”既不是玩家的字母，也不是空位数。
position-rank-length = 第 { $rank } 行（“{ $text }”）有 { $found } 格，应为 { $expected } 格。
position-no-such-player = 当前规则下没有玩家 { $player }。
position-shared-cell = { $cell } 上有两枚棋子。
position-piece-count = 玩家 { $player } 有 { $found } 枚棋子，但应有 { $expected } 枚，若已出局则应没有棋子。
position-too-few-players = 至少要有两位玩家有棋子，单人模式则为一位。
position-mover-is-out = 轮到玩家 { $player } 走棋，但该玩家没有棋子。
position-barred = 玩家 { $player } 在 { $cell } 有一枚棋子，但该玩家不能停在这个三角区。
position-round = 回合数必须是 1 到 9999 的数字。

## Records that cannot be read. $why is a whole sentence.

record-line = 第 { $line } 行：{ $why }
record-no-game = 没有对局：未找到任何标签或着法。
record-second-game = 这里出现了第二局，但应该只有一局。
record-too-long = 一局棋的文本不能超过 { $most } MiB。
record-malformed-tag = { $name } 标签必须写成 [{ $name } "value"]。
record-who-resigns = “{ $text }”不是着法：请写明谁认输，如 resign:b。
record-stray-word = “{ $text }”不是着法：请把注释放在{"{"}花括号{"}"}里，或将其删除。
record-illegal = { $why ->
        [null] 第 { $round } 回合的 { $text } 不合规则。
       *[other] 第 { $round } 回合的 { $text } 不合规则。{ $why }
    }
record-unclosed-comment = 有一条注释缺少结尾的“{"}"}”。
record-unclosed-variation = 有一个变着缺少结尾的“)”。
record-unopened-variation = 有一个“)”没有对应的变着。
record-misplaced-variation = 变着必须紧跟在它所替换的着法之后。
record-empty-variation = 有一个变着中没有着法。
record-after-result = { $text } 写在了结果之后，但着法应到结果为止。
record-misplaced-result = 结果只能出现一次，且须写在全局最后一步之后。
record-not-a-result = “{ $text }”不是结果：请写胜者的字母、draw 或 *，两人对局也可写 1-0、0-1 或 1/2-1/2。
record-score-needs-two = 比分只能用作两人对局的结果：请写胜者的字母或 draw。
record-wrong-result = 结果“{ $given }”与对局的实际结局“{ $result }”（{ $reason }）不符。
record-winner-is-out = 结果为玩家 { $player } 获胜，但该玩家不在对局中。
record-solitaire-unfinished = 结果为玩家 a 获胜，但单人模式只有填满终点区才算获胜。
record-too-many-moves = 一份棋谱最多 { $most } 步，包括变着在内。
record-too-deep = 变着最多嵌套 { $most } 层。
record-too-many-tags = 一份棋谱最多 { $most } 个标签。
record-tag-name = “{ $name }”不能用作标签名：标签名须以字母开头，后接字母、数字、_ 或 -。
record-derived-tag = { $name } 标签由对局自动生成，不能手动设置。
advice-rules-tag = 在上方加上标签 [Rules "{ $rules }"]，这局棋就符合规则了。
advice-options = 使用 { $options }，这局棋就符合规则了，写法如 [Rules "{ $rules }"]。
advice-reorient = 将棋盘{ $seen ->
        [MirroredLeftToRight] 左右翻转
        [MirroredTopToBottom] 上下翻转
        [QuarterClockwise] 顺时针旋转 90 度
        [QuarterAnticlockwise] 逆时针旋转 90 度
        [MirroredInRisingDiagonal] 沿左下至右上的对角线翻转
        [MirroredInFallingDiagonal] 沿左上至右下的对角线翻转
        [SixthClockwise] 顺时针旋转 60 度
        [SixthAnticlockwise] 逆时针旋转 60 度
        [ThirdClockwise] 顺时针旋转 120 度
        [ThirdAnticlockwise] 逆时针旋转 120 度
        [MirroredSixthClockwise] 翻转并顺时针旋转 60 度
        [MirroredSixthAnticlockwise] 翻转并逆时针旋转 60 度
        [MirroredThirdClockwise] 翻转并顺时针旋转 120 度
        [MirroredThirdAnticlockwise] 翻转并逆时针旋转 120 度
       *[Turned] 旋转 180 度
    }后，这局棋就符合规则了。
advice-further = 将棋盘{ $seen ->
        [MirroredLeftToRight] 左右翻转
        [MirroredTopToBottom] 上下翻转
        [QuarterClockwise] 顺时针旋转 90 度
        [QuarterAnticlockwise] 逆时针旋转 90 度
        [MirroredInRisingDiagonal] 沿左下至右上的对角线翻转
        [MirroredInFallingDiagonal] 沿左上至右下的对角线翻转
        [SixthClockwise] 顺时针旋转 60 度
        [SixthAnticlockwise] 逆时针旋转 60 度
        [ThirdClockwise] 顺时针旋转 120 度
        [ThirdAnticlockwise] 逆时针旋转 120 度
        [MirroredSixthClockwise] 翻转并顺时针旋转 60 度
        [MirroredSixthAnticlockwise] 翻转并逆时针旋转 60 度
        [MirroredThirdClockwise] 翻转并顺时针旋转 120 度
        [MirroredThirdAnticlockwise] 翻转并逆时针旋转 120 度
       *[Turned] 旋转 180 度
    }后，这局棋能读出更多步。

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = 玩家 { $player } 已完赛，不能认输，也不会超时。
options-teams-for-players = teams={ $value } 不适用于 players={ $players }：teams 在 4 人或 6 人时可为 2，6 人时可为 3，也可为 off。
options-places-need-three = places=on 至少需要三方：不组队的 3 人、4 人或 6 人对局，或 teams=3。
options-reply-needs-two = reply=on 需要 players=2 且 goal=all。
position-parts-and-finished = 局面由三部分组成：各行棋子、走棋方和回合数，如“{ $example }”。还可以加上第四部分，列出已完赛的玩家，如 ac。
position-finished-letters = “{ $text }”不是完赛名单：请按顺序写出各玩家的字母，如 ac。
position-partner-is-out = 玩家 { $player } 没有棋子，队友却有：全队应一同出局。
position-too-few-teams = 至少要有两个队有棋子。
position-nobody-finishes = 只有组队或 places=on 时才能列出已完赛的玩家。
position-finished-twice = 玩家 { $player } 在完赛名单中出现了两次。
position-not-arrived = 玩家 { $player } 被列为已完赛，但还没有填满终点区。
position-mover-has-finished = 玩家 { $player } 已完赛，不再走棋。
