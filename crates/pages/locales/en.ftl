### Every sentence that a player reads. CONTRIBUTING.md says how to add one, and docs/translating.md
### how to translate them.
###
### $shape is `square` in Halma and `star` in Chinese Checkers. $colour is `red`, `green`, `yellow`,
### `blue`, `purple` or `white`: select on it to translate it. $name is a player's name, or their
### colour's. $team is a team's number, or 0 for a player who has no partner. Cells, moves and rules
### strings are in notation, which is never translated.

## The language

# As its own readers write it, for the list of languages.
language-name = English
# `ltr`, or `rtl` for a language that is written from right to left.
language-direction = ltr
# Whose way of writing dates, numbers and lists to follow.
format-locale = en-GB
format-decimal-mark = {"."}
# What stands between the items of a list, before the last of several names, and between sentences.
format-comma = {", "}
format-and = {" and "}
format-space = {" "}

## Round every page

# The installed app's name.
shell-app-name = Halma and Chinese Checkers
shell-site-name = Halma
# The browser's tab. $page is the page's title.
shell-title = { $page } · Halma
shell-description = Play Halma and Chinese Checkers.
shell-skip = Skip to the content
shell-no-script = Playing needs JavaScript, which is turned off.
# For screen readers: the links at the top.
nav-site = Site
nav-menu = Menu
nav-new = New game
nav-lobby = Lobby
nav-games = My games
nav-competitions = Competitions
nav-learn = Learn
nav-puzzles = Puzzles
nav-leaderboard = Leaderboard
nav-members = Members
nav-admin = Admin
nav-rules = Rules
nav-notices = Notices
nav-log-in = Log in

## Settings

settings-title = Settings
settings-language = Language
    .not-here = A language needs a connection the first time. It will be used once there is one.
settings-theme = Theme
    .auto = Auto
    .light = Light
    .dark = Dark
settings-confirm = Confirm each move <small>See it on the board before it is sent.</small>
settings-notify = Notify me <small>Of my turns, challenges and results, even with Halma closed.</small>
    .device = Push to this device <small>It works with Halma closed.</small>
settings-sound = Sounds <small>A quiet tap for each hop.</small>
settings-coordinates = Coordinates <small>Letters and numbers beside the cells.</small>
settings-magnify = Magnify <small>Come closer when I tap a piece and the cells are small.</small>
settings-done = Done

## A page that does not exist

missing-title = Page not found
missing-heading = There is no such page
missing-advice = Check the address, or go to <a>the front page</a>.

## A page that needs the server, when that cannot be reached

offline-title = This page needs the server
offline-advice = The server cannot be reached just now. Your games there are safe. Meanwhile you can
    play the computer or each other on this device, and everything for learning still works.
offline-play = Play here
offline-puzzles = Solve a puzzle
offline-retry = Try again

## The front page

shell-home = Play
    .heading = Step, jump, get there first.
    .about = Two classic races for family and friends, with no sign-up. <a>Learn the rules</a> in two minutes.
    .computer = Play the computer
    .share = Share a screen
    .invite = Invite a friend
    .current = Carry on playing
shell-offer = { $game ->
        [chinese-checkers] Cross the star, with two to six players.
       *[halma] Race your stones from corner to corner.
    }
    .new = { $game ->
        [chinese-checkers] New game of Chinese Checkers
       *[halma] New game of Halma
    }
shell-welcome = <strong>New here?</strong> Take a short tutorial on the real board.
    .decline = No thanks

## The form for a new game

# The choice between Halma and Chinese Checkers.
shell-which-game = Game
shell-players = Players
shell-places = Places
shell-new =
    .named = Way to play
    .head-start = The first moves are made for a player before the game begins. Such a game is not rated.
    .whole = One player for each team <small>Each plays all the colours of their team.</small>
    .clock = Clock
    .order = Who starts
    .coin = Flip a coin
    .first = Player 1
    .public = List in the lobby <small>Anyone may join or watch. Otherwise only your link leads here.</small>
    .rated = Rated <small>Needs an account in every seat, and the usual rules.</small>
    .options = More options
    .start = Start the game

## Lists of games and players

shell-games =
    .current = In play
    .finished = Finished
    .here = Finished on this device
    .here-about = These were played offline. A game that was played to its end joins your history once you are logged in.
shell-device = This device
    .loading = Fetching what it takes to play offline…
    .install = Install the app
    .export = Export everything
    .import = Import a file
shell-lobby =
    .offer = Offer a game
    .open = Open games
    .playing = Games to watch
# A button.
shell-challenge = Challenge
    .heading = Challenge a player
    .about = Give the name of their account, or pick one of <a>the members</a>. They find it in My games.
    .name = Player's name
shell-leaderboard =
    Ratings come from rated games between accounts. A question mark means too few games to be sure.
    A bot is somebody's program.
shell-player = Player
    .games = Games

## An account

shell-account = Account
    .heading = Your account
    .profile = My profile
    .log-out = Log out
shell-name = Name
    .new = Name <small>2 to 20 letters of any script, digits, - or _</small>
shell-password = Password
    .first = Password <small>8 characters or more</small>
    .old = Current password
    .new = New password <small>8 characters or more</small>
    .change = Change password
shell-register = Register
    .heading = New here?
    .about = An account keeps your games, those played so far too, on every device, and gets a rating.
shell-export = Export
    .about =
        Your games as one file of records, with their chat and ratings. The rest, such as your puzzles, is in a second
        file.
    .games = Export all games
    .rest = Export my other data
shell-delete = Delete
    .about = Resigns your games in play, and erases your name, mail address, chat and ratings.
    .button = Delete my account

## Beside a board. Most name a part of the page, for screen readers.

# One game that is being played.
shell-game = Game
    .invitation = Invitation
    .log = Moves and chat
shell-keys =
    Arrow keys go from cell to cell, and Enter chooses one. N goes to the next piece or destination.
    Backspace takes back a jump, and Escape puts the piece down.
# The box that says whose turn it is.
shell-turn = Turn
shell-moves = Moves
    .none = No moves yet.
    .type = Type a move
    .first = Go to the start
    .previous = One move back
    .next = One move on
    .last = Go to the last move
shell-chat = Chat
    .none = Only the players can read this.
    .message = Message
    .placeholder = Say something kind
    .send = Send
    .mute = Mute

## The ways into learning

shell-learn =
    .about = From your first jump to the last move that cost you the game.
    .rules = All of them on one page, with diagrams.
    .puzzles = Get home in time, or find the best move. A new one daily.
shell-tutorial = Tutorial
    .about = The rules by playing them, in under three minutes.
    .start = Start the tutorial
    .leave = Leave
    .lessons = Lessons
shell-puzzle = Puzzle
shell-solitaire = Solitaire
    .about = Cross the empty board in as few moves as you can.
    .advice = Cross the empty board in as few moves as you can. The trick is to build a ladder, and to take it along with you. A crossing with a hint or an undo sets no best.
shell-review = Review
    .link = Review a game
    .about = Open any finished game to see where it turned, and why.
    .whole = The whole game
    .progress = Moves reviewed
    .accuracy = Accuracy
    .points = Turning points
    .moves = All moves
shell-analysis = Analysis
    .link = Analysis board
    .about = Try out moves, with the engine’s best three.
    .engine = Engine
    .empty = Move any side, or paste a record or a position.
shell-editor = Editor
    .about = Set up any position, to study it or to play on from it.
    .keys =
        Arrow keys go from cell to cell. Enter puts a piece down or takes it off, and so do the players’ letters, A to F.
        Delete empties the cell.
    .palette = Piece to put down
    .turn = To move
    .round = Round
    .more = More rules
    .deadline = The deadline <small>Home must be empty in time.</small>
    .rules = Rules string
    .position = Position string

## The page of rules

guide-heading = How to play
guide-aim =
    Halma and Chinese Checkers are races. Your pieces start in your <em>home</em>, and the first player to bring them
    all to the <em>goal</em> straight across the board wins. Nothing is ever captured.
guide-halma =
    <strong>Halma.</strong> Two players have 15 stones each. Yours go from the bottom right camp to the top left, in
    any of eight directions.
guide-star =
    <strong>Chinese Checkers.</strong> Two, three, four or six players have 10 pegs each. Yours go from the bottom
    triangle to the top, in any of six directions.
guide-moving = Moving
guide-turns =
    A coin flip decides who starts, and play goes clockwise. On your turn you move one piece, by a step or by jumps,
    never both. You pass only if you have no move at all.
guide-step = <strong>Step</strong> to any empty neighbouring cell.
guide-jump = <strong>Jump</strong> over one neighbour, yours or anyone's, to the empty cell just behind it.
guide-chain = <strong>Chain</strong> as many jumps as you like, turning as you go. You may stop after any of them.
guide-ladders =
    Games are won with chains. Space your pieces into a <em>ladder</em> for the others to climb, use your opponent's
    ladders, and leave no straggler behind.
guide-triangles = Two more rules on the star
guide-lock =
    <strong>A peg that has arrived stays.</strong> It may move within its destination triangle, but never out of it.
guide-corner =
    <strong>Keep out of other players' triangles.</strong> A chain may pass through one, but no move may end there.
    Triangles that nobody uses are free to all.
guide-endings = How a game ends
guide-arrival = <strong>Arrival.</strong> Fill your goal with your own pieces and you win.
guide-deadline =
    <strong>The 50-move rule.</strong> Your home must be empty after your 50th move (your 80th on the largest board),
    so that nobody can win by blocking it. Otherwise you are out, and so you are if you end a move there later. If
    everyone is late, it is a draw.
guide-out =
    <strong>Resigning, or running out of time.</strong> You are out. The last player left wins; while two or more are
    left they play on, and your pieces leave the board.
guide-draw =
    <strong>A draw.</strong> By agreement, after 500 rounds, or when the same position comes up for the third time
    after the 50th move (at any time, if that rule is off).
# A table. This message has its heading and its columns' names, and the next five are its rows.
guide-controls = At the board
    .aim = To
    .pointer = Mouse or finger
    .keys = Keyboard
guide-pick = Pick a piece
    .pointer = Click or tap it
    .keys = Arrow keys or N, then Enter
guide-move = Move it
    .pointer = Click any marked cell, or drag it there
    .keys = Arrow keys or N, then Enter
guide-hop = Go hop by hop
    .pointer = Click each landing in turn
    .keys = Enter on each landing
guide-stop = Stop a chain early
    .pointer = Click the piece again, or Stop here
    .keys = Enter again
guide-back = Back out
    .pointer = Back, or pick another piece
    .keys = Backspace, or Escape
guide-other = Other ways to play
guide-options =
    Under <em>More options</em> a <a>new game</a> has smaller and larger boards, 15 pegs, long jumps and other house
    rules, each explained there. With one player it is a puzzle: cross the board in as few moves as you can.

## Games and seats

game-name = { $game ->
        [chinese-checkers] Chinese Checkers
       *[halma] Halma
    }
seat-open = Open seat
seat-deleted = Deleted player
seat-guest = Guest { $number }
seat-level = level { $level }
seat-strength = strength { $strength }
# $grade is one of those two.
seat-computer = Computer, { $grade }
# At a strength from 1 to 80. It is short, so that a phone shows the number.
seat-computer-at = Computer { $strength }
# A phone shows only the start of this, so what tells the seats apart comes first.
seat-computer-of-several = { $colour ->
       *[red] Red computer, { $grade }
        [green] Green computer, { $grade }
        [yellow] Yellow computer, { $grade }
        [blue] Blue computer, { $grade }
        [purple] Purple computer, { $grade }
        [white] White computer, { $grade }
    }
# One of two players with the same name. Here and below, $colour is one of those keys.
seat-namesake = { $name } ({ $colour })
seat-bot = { $name } (bot)
about-competition = Competition
about-rated = rated
# $about is a line such as "Halma · 5 min · rated".
about-watched = { $spectators ->
        [0] { $about }
       *[other] { $about } · { $spectators } watching
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = No clock
clock-days = { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
# A bank of days for the whole game, and the hours that each move adds.
clock-bank = { $days ->
        [one] { $days } day + { $hours } h
       *[other] { $days } days + { $hours } h
    }
clock-minutes = { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
clock-seconds = { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
time-days = { $days }d { $hours }h
time-hours = { $hours }h { $minutes }m
# $wait is a length of time, such as "7 days".
terms-claim = With no clock, the others can claim the game from a player who has not moved for { $wait } and has no page of this site open.
terms-live-offer = This offer lasts only while you have a page of this site open. When it is taken, you are brought to the board.

## How a game ended. $you is true when the player is the one who reads it.

# In these two, $you is `team` when the reader has won with partners.
verdict-wins = { $you ->
        [all] You win!
        [team] Your team wins!
       *[no] { $many ->
            [true] { $names } win
           *[false] { $names } wins
        }
    }
verdict-won = { $you ->
        [all] You won
        [team] Your team won
       *[no] { $names } won
    }
verdict-draw = A draw
verdict-others-drew = You lost
verdict-over = Game over
verdict-across = { $moves ->
        [one] Across in { $moves } move
       *[other] Across in { $moves } moves
    }
verdict-off = { $cause ->
        [stopped] Game stopped
        [voided] Game void
        [decided] Decided by the organiser
       *[other] Game called off
    }
# $stop is false when the verdict ends in a mark of its own.
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $shape ->
        [star] { $you ->
            [true] All your pegs have reached the far triangle.
           *[false] All { $name }’s pegs have reached the far triangle.
        }
       *[square] { $you ->
            [true] All your stones have reached the far camp.
           *[false] All { $name }’s stones have reached the far camp.
        }
    }
cause-filled = { $shape ->
        [star] { $you ->
            [true] The far triangle is full, with { $own } of your pegs in it.
           *[false] The far triangle is full, with { $own } of { $name }’s pegs in it.
        }
       *[square] { $you ->
            [true] The far camp is full, with { $own } of your stones in it.
           *[false] The far camp is full, with { $own } of { $name }’s stones in it.
        }
    }
cause-deadline = { $shape ->
        [star] { $you ->
            [true] You had a peg at home after move { $deadline }.
           *[false] { $names } had a peg at home after move { $deadline }.
        }
       *[square] { $you ->
            [true] You had a stone at home after move { $deadline }.
           *[false] { $names } had a stone at home after move { $deadline }.
        }
    }
cause-limit = { $limit ->
        [one] The game reached its limit of { $limit } round.
       *[other] The game reached its limit of { $limit } rounds.
    }
cause-repetition = The same position came up for the third time.
cause-resigned = { $you ->
        [true] You resigned.
       *[false] { $names } resigned.
    }
cause-timeout = { $you ->
        [true] You ran out of time.
       *[false] { $names } ran out of time.
    }
cause-no-show = { $you ->
        [true] You made no first move in time, and forfeit. Your rating does not change.
       *[false] { $names } made no first move in time, which is a forfeit and is not rated.
    }
cause-withdrawn = { $you ->
        [true] You are out of the competition, and forfeit. Your rating does not change.
       *[false] { $names } left the competition, which is a forfeit and is not rated.
    }
cause-claimed = { $you ->
        [true] You stayed away, and the game was claimed.
       *[false] { $names } stayed away, and the game was claimed.
    }
cause-agreed = The players agreed to it.
cause-others-agreed = After you were out, the others agreed to a draw.
called-off-plain = It counts for nobody.
called-off-cancelled = { $you ->
        [true] You cancelled the game.
       *[false] { $name } cancelled the game.
    }
called-off-declined = { $name } declined the challenge.
called-off-aborted = { $you ->
        [true] You aborted the game. It counts for nobody.
       *[false] { $name } aborted the game. It counts for nobody.
    }
called-off-stopped = { $you ->
        [true] You stopped the game while only computers were playing.
       *[false] { $name } stopped the game while only computers were playing.
    }
called-off-unplayed = { $you ->
        [true] You did not make a first move in time. It counts for nobody.
       *[false] { $name } did not make a first move in time. It counts for nobody.
    }
called-off-host-left = { $host ->
        [true] Your offer ended when you left the site.
       *[false] The offer ended when its maker left the site.
    }
called-off-voided = The organiser voided the game. It counts for nobody.
called-off-decided = The organiser gave it a result, which the competition’s page shows.
called-off-expired = The seats were not filled in time.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }: { $names }
title-your-move = ● Your move · { $title }
title-begun = ● Your game has begun · { $title }
title-games-wait = ({ $games }) Your move · { $title }
news-begun = Your game has begun
news-challenged = You are challenged
news-game-with = { $game } with { $names }
news-another-begun = Another of your games has begun.
news-go = Go to it
notifications-missing =
    This browser cannot show notifications here. They need an https site, and on an iPhone or iPad, Halma added to the
    Home Screen.
# $why is a whole sentence.
notifications-no-push = { $why } So you are notified only while Halma is open in a tab.
    .why = The browser’s push service cannot be reached, or is turned off.
notifications-blocked = The browser blocks notifications from this site.
bot-mark = bot
    .title = A program plays under this name
failure-unreachable = The server cannot be reached. Check your connection and try again.
failure-status = The server answered { $status }.
failure-heading = Nothing to show
failure-way-out = Go to the front page
answer-accept = Accept
answer-decline = Decline
answer-withdraw = Withdraw
answer-play-on = Play on
turn-yours = Your move
turn-of = { $name } to move

## Accounts

account-log-in = Log in
account-link = Log in or register
account-logged-out = You are logged out.
account-log-in-again = Log in again
account-password-changed = Your password is changed, and your other devices are logged out.
account-delete-question = Delete your account?
    .text = This cannot be undone.
    .yes = Delete it
    .no = Keep it

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = It is your move in your game with { $names }.
notice-time-low = { $hours ->
        [0] Your time is running out in your game with { $names }.
        [one] You have less than an hour to move in your game with { $names }.
       *[other] You have less than { $hours } hours to move in your game with { $names }.
    }
notice-challenge = { $people ->
        [0] You are invited to a game.
        [one] { $names } challenges you to a game.
       *[other] You are invited to a game with { $names }.
    }
notice-declined = Your game with { $names } is off, since the challenge was declined.
notice-called-off = Your game with { $names } was called off.
notice-voided = The organiser has voided your game with { $names }.
notice-decided = The organiser has decided your game with { $names }.
notice-won = You won your game with { $names }.
notice-lost = You lost your game with { $names }.
notice-drawn = Your game with { $names } is drawn.
notice-placed = You finished in place { $place } in your game with { $names }.
# $name is a competition's.
notice-round = Round { $round } of { $name } has begun.
notice-organised = { $deed ->
        [invited] You are invited to play in { $name }.
        [removed] The organiser has withdrawn you from { $name }.
        [ruled] The organiser of { $name } has ruled on one of your games.
       *[closed] The organiser has ended { $name }.
    }
push-title = { $kind ->
        [turn] Your move
        [time-low] Time is running low
        [challenge] A challenge
        [round] News of a competition
       *[result] A game has ended
    }
    .several = { $count } new notices

## The list of notices, and choosing what is sent

shell-notices = Choose what you are sent
notices-none = No notices. Your turns, challenges and results will be listed here.
notices-new = New · { $date }
sending-kind = { $kind ->
        [turn] My turn
        [time-low] Time running low
        [challenge] A challenge
        [result] A result
       *[round] News of a competition
    }
sending-channel = { $channel ->
        [push] Push
       *[mail] Mail
    }
# For screen readers: a box to tick. $kind is sending-kind.
sending-choice = { $channel ->
        [push] { $kind }, by push
       *[mail] { $kind }, by mail
    }
sending-no-address = An address lets you get notices by mail, and a new password if you forget yours. No other player sees it.
sending-confirmed = Mail goes to { $address }.
sending-unconfirmed = A link is on its way to { $address }. Open it to confirm the address.
shell-email = Mail
    .field = New address
    .send = Send a link to confirm it
    .remove = Remove my address
    .unsubscribe = Unsubscribe

## The pages that links in mail lead to

mail-confirmed = Address confirmed
    .text = When something waits for you and you are not on the site, you will get a mail.
mail-expired = This link does not work
    .text = It has expired, or a newer address has been given. You can ask for another link on your account’s page.
mail-unsubscribe = Stop all notices by mail?
    .text = You will no longer be mailed when it is your turn or your time runs low. Your address stays, in case you forget your password.
mail-unsubscribed = You are unsubscribed
    .text = No more notices will be mailed to you. You can turn them on again on your account’s page.
shell-forgotten = A new password
    .link = Forgotten your password?
    .heading = Get a link by mail
    .account = Name or mail address
    .send = Send the link
    .set = Choose it
    .set-and-log-in = Set it and log in
password-asked =
    If that account has a confirmed address, a link is on its way there. If none comes, an admin of this server can
    make you one.
password-no-mail = This server sends no mail. Ask one of its admins for a link that lets you choose a new password.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = Hello { $name },
letter-confirmation = Confirm your address for { $club }
    .before = To get mail about your games at { $club }, open this link:
    .after = It works for { $hours } hours. If you did not ask for it, do nothing, and no notices will be sent here.
letter-password = Set a new password for { $club }
    .before = Someone asked for a new password for your account at { $club }. To choose one, open this link:
    .after = It works once, within { $minutes } minutes. If it was not you who asked, do nothing, and your password stays.
# $first is the most pressing notice, a whole sentence.
letter-notices = { $more ->
        [0] { $club }: { $first }
       *[other] { $club }: { $first } (and { $more } more)
    }
    .choose = Choose what you are sent:
    .unsubscribe = Stop all notices by mail:

## Lists of games

card-players = { $names }
card-with = With { $names }
card-invitation = Your invitation
card-challenges = Challenges you
card-waiting = { $open ->
        [one] Waiting for { $open } player
       *[other] Waiting for { $open } players
    }
card-seats = { $seats ->
        [one] { $seats } player
       *[other] { $seats } players
    }
card-round = Round { $round }
card-round-and-time = Round { $round } · { $time } left
card-join = Join
card-older = Show older games
games-none-in-play = You have no game in play.
games-none-finished = Games that have ended will be kept here.
games-none-open = Nobody is waiting just now. Offer a game, and it appears here.
games-none-to-watch = No public game is being played.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = Due by { $when }
due-after-holiday = On holiday, and due by { $when }
give-day = Give a day
give-seconds = Give 15 s
# $time is a length of time, such as "1 day".
told-time-given = { $you ->
        [true] You have been given { $time } more.
       *[false] { $name } has been given { $time } more.
    }
shell-holiday = Holiday
    .about = A holiday stops your clock in every game that counts days, and your opponents see that you are away. You can still move.
    .days = Days
holiday-would-end = From now until { $until }
holiday-days-left = { $left ->
        [one] You have { $left } day left of this year’s { $allowance }.
       *[other] You have { $left } days left of this year’s { $allowance }.
    }
holiday-yours = You are on holiday until { $until }. If you end it early, you get back the days that have not begun.
holiday-begin = Start my holiday
holiday-end = End my holiday
holiday-until = On holiday until { $until }
holiday-offer = Going away? <a>Take a holiday</a>, and your clocks stop.
holiday-reminder = Your clocks stand still until { $until }. <a>End your holiday</a>
player-on-holiday = On holiday until { $date }
action-try = Try moves
shell-trial = Try moves
    .leave = Back to the game
    .empty = The moves that you try are listed here.
trial-about = Move for anyone. Nobody else sees this board.
trial-clear = Start again
trial-play = Play { $move }
trial-moved-on = The game has moved on, and this board with it.

## Members, blocking and reporting

shell-members-search = Search by name
shell-members-all = See all members
members-none = Nobody has registered yet.
members-no-match = No member has such a name.
member-admin = admin
member-rating = { $game } { $rating }
member-challenge = Challenge
    .label = Challenge { $name }
list-more = Show more
profile-banned = This account is banned.
shell-invitation-code = Invitation <small>The code from your link</small>
registration-note = { $registration ->
        [closed] This club takes no new members just now.
       *[invitation] To join this club you need an invitation from one of its admins.
    }
# A button that leads to giving time, blocking and reporting.
action-others = Players
    .title = The other players
block = Block
block-question = Block { $name }?
    .text = They cannot challenge you or join your tables, and you do not see their chat. Games that have begun go on. You can undo this on your account page.
# In place of $name, where it is not known who made a game.
block-host = whoever sent this
block-done = You have blocked { $name }.
block-since = Blocked since { $date }
block-lift = Unblock
shell-blocks = Blocked players
report = Report
    .title = Report { $name }
    .about = This goes to the club’s admins. The player is not told.
    .about-game = This goes to the club’s admins, who can then read this game’s chat. The player is not told.
    .reason = What happened?
    .remark = Anything to add?
    .block = Also block { $name }
    .send = Send the report
report-line = Report this line
report-done = The admins have your report.

## The admins' page

admin-only = This page is for the club’s admins.
shell-admin =
    .reports = Reports
    .people = People
    .club = Club
    .log = Log
    .closed = Closed reports
    .banned = Banned
reports-none-open = No report is waiting.
reports-none-closed = No report has been closed.
report-of = { $banned ->
        [true] { $name } (banned)
       *[false] { $name }
    }
report-by = Reported by { $reporter }, { $when }
report-chat = The chat in which { $name } was reported
report-game = See the game
report-close = Close the report
    .title = Close the report of { $name }?
admin-note = A note for the log, if you like
ban = Ban
ban-question = Ban { $name }?
    .text = They are logged out and kept out. Their challenges are withdrawn, their games are resigned and they leave their competitions, which lifting the ban does not undo.
ban-done = { $name } is banned.
ban-lift = Lift the ban
ban-lifted = { $name } is no longer banned.
bans-none = Nobody is banned.
admin-password-link = Password link
    .title = Password link for { $name }
    .about = Whoever has this link can set the account’s password, once, within a day. Send it only when you are sure who is asking.
shell-club = Settings
    .name = The club’s name <small>Shown on the front page</small>
    .registration = Registration <small>Unless it is open, guests cannot challenge members or use the lobby.</small>
    .holidays = Days of holiday a year
    .save = Save
club-registration = { $registration ->
        [invitation] By invitation
        [closed] Closed
       *[open] Open to all
    }
club-saved = The settings are saved.
shell-invitations = Invitations
    .note = For whom <small>Only admins see this</small>
    .uses = How many people can use it
    .make = Make a link
invitations-about = { $registration ->
        [invitation] A link lasts 14 days.
        [closed] No link works while registration is closed.
       *[open] While registration is open, a link is needed only at an address from which someone was banned lately.
    }
invitation-unnamed = An invitation
invitation-state = { $uses ->
        [one] For { $uses } more person, until { $until }
       *[other] For { $uses } more people, until { $until }
    }
invitation-made = The invitation’s link
    .about = Copy it now: it is not shown again.
log-empty = No admin has done anything yet.
# As $by, for what was done with the `halma admin` command.
log-host = The server’s host
log-deed = { $deed ->
        [banned] { $by } banned { $name }.
        [unbanned] { $by } lifted the ban on { $name }.
        [report-closed] { $by } closed a report of { $name }.
        [password-link] { $by } made a password link for { $name }.
        [password-reset] { $by } reset the password of { $name }.
        [granted] { $by } made { $name } an admin.
        [revoked] { $by } made { $name } an ordinary member again.
       *[invitation-withdrawn] { $by } withdrew an invitation.
    }
log-invited = { $uses ->
        [one] { $by } made an invitation for { $uses } person.
       *[other] { $by } made an invitation for { $uses } people.
    }
# $how is one of club-registration's.
log-settings = { $named ->
        [true] { $by } changed the settings. Name: { $club }. Registration: { $how }. Days of holiday: { $days }.
       *[false] { $by } changed the settings. No name. Registration: { $how }. Days of holiday: { $days }.
    }

## Games and progress that this device keeps

# Whoever holds the device, in a seat that was given no name.
local-player = Player
local-no-such-game = This device has no such game. A game that was played offline stays in the
    browser where it was played. To bring it here, export it there from My games.
local-no-module = This needs a part of the app that could not be loaded. Check your connection, and
    reload the page.
local-no-engine = The computer is still being fetched. It needs a connection this once.
local-broken = Something went wrong in the app. Reload the page.
local-not-stored = This browser’s storage is full or switched off. You can play on, but what you do
    now is lost when this tab closes.
    .link = Save it to a file
card-local = On this device
games-none-here = This device has no game in play. Those on the server cannot be reached just now.
games-offline = The games on the server will be here again once it can be reached.
setup-offline = The server cannot be reached just now, and a game with people elsewhere needs it.
device-ready = The app works offline on this device. To install it, look in your browser’s menu for
    “Install” or “Add to Home Screen”.
device-not-ready = { $why ->
        [insecure] The app cannot be kept for use offline, since browsers allow that only by HTTPS.
       *[failed] This browser has not kept the app for use offline. A private window may not.
    }
device-kept = Games and progress that you make offline are stored in this browser, which has
    promised to keep them.
device-may-be-cleared = Games and progress that you make offline are stored in this browser, which
    may clear them if it is short of room or you stay away. Installing the app or exporting keeps them safe.
import-busy = Reading the file…
import-done = { $added ->
        [0] The file is read. It has no new games.
        [one] The file is read, and one game is added.
       *[other] The file is read, and { $added } games are added.
    }
import-known = { $known ->
        [one] One game was here already.
       *[other] { $known } games were here already.
    }
import-damaged = { $damaged ->
        [one] One game is damaged, and was left out.
       *[other] { $damaged } games are damaged, and were left out.
    }
import-damaged-progress = The file’s puzzles and solitaire are damaged, and were left out. Games added: { $added }.
import-not-ours = This is not a whole file from “Export everything”. To open a game’s record, use the analysis board.
import-newer = This file is from a newer version of the app. Close all its tabs, open it again while online, and try once more.
import-too-large = This file is larger than { $most } MB, which no export is.

## Profiles and the leaderboard

profile-since = Playing here since { $date }
profile-rated-games = { $games ->
        [one] { $games } rated game
       *[other] { $games } rated games
    }
profile-no-games = No public or rated game has been finished yet.
ranking-place = Place
ranking-player = Player
ranking-games = Games
ranking-rating = Rating
ranking-empty = No rated game has been played yet.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = Organise one
    .mine = Yours
    .current = Open and under way
    .over = Finished
competitions-none = { $list ->
        [over] None has finished yet.
       *[other] There are none to join or watch just now. Anyone with an account can organise one.
    }
competition-format = { $format ->
       *[league] League
        [knockout] Knockout
        [ladder] Ladder
    }
competition-table-size = { $players } at a table
# $shut is true if it is by invitation.
competition-card = { $status ->
        [open] { $shut ->
            [true] By invitation
           *[false] Open for entries
        }
        [playing] Under way
       *[over] Over
    } · { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
competition-part = { $part ->
        [invited] You are invited
        [organising] You organise it
       *[playing] You play in it
    }
competition-more = Show more
shell-format = Format
    .league = League
    .knockout = Knockout
    .ladder = Ladder
shell-organise = New competition
    .name = Name
    .game = Game
    .players = Players at a table
    .pace = Games begin
    .meetings = Players meet
    .group-size = Groups
    .reach = A challenge may go
    .challenges = Challenges at once
    .wait = Wait before meeting again
    .invitation = By invitation <small>Only those whom you invite can join.</small>
    .play = I play too
    .create = Open for entries
organise-account = You need an account to organise a competition.
organise-format = { $format ->
       *[league] Everyone plays everyone, and the most points win.
        [knockout] Players are seeded by rating, and the winner of each tie goes on.
        [ladder] It never ends. Players join at the bottom, and challenge their way up.
    }
organise-pace = { $pace ->
        [rounds] Round by round
       *[once] All at once
    }
organise-meetings = { $meetings ->
        [1] Once
        [2] Twice
       *[other] { $meetings } times
    }
organise-group = Up to { $size } players each
organise-reach = { $reach ->
        [one] { $reach } step up
       *[other] { $reach } steps up
    }
organise-no-wait = No wait

## A competition's page. $sides is how many players meet in a game.

shell-competition = Competition
    .group = Group
    .bracket = Bracket
    .standings = Standings
    .cross = Cross table
    .games = All games
    .whose = Whose games
    .terms = How it is played
    .log = What has happened
shell-downloads =
    .standings = Standings (CSV)
    .results = Results (CSV)
    .records = Records
# $kind is a line such as "League · Halma · 3 days a move".
competition-about = { $kind } · organised by { $name }
competition-open = { $shut ->
        [true] Entry is by invitation.
       *[false] It is open for entries.
    } { $players ->
        [0] Nobody has joined yet.
        [one] { $players } player has joined, and the organiser will start it.
       *[other] { $players } players have joined, and the organiser will start it.
    }
competition-closed = { $started ->
        [true] The organiser has closed it. These are the standings as they were.
       *[false] It was cancelled before it began.
    }
competition-climbing = { $players ->
        [one] { $players } player is on the ladder.
       *[other] { $players } players are on the ladder.
    }
# $groups is true if there are several.
competition-won = { $groups ->
        [true] It is over. First place in the top group goes to { $names }.
       *[false] It is over. First place goes to { $names }.
    }
competition-progress = Games finished: { $done } of { $games }.
competition-round = Round { $round } of { $rounds } is being played.
competition-your-move = { $games ->
        [one] Your move
       *[other] Your move in { $games } games
    }
competition-join = Join
competition-invitation-sent = { $name } is invited.
competition-log-in = Log in to join
competition-withdraw = Withdraw
competition-leave = Withdraw from this competition?
    .text = { $format ->
        [ladder] You lose your step and your games in play. If you join again, you begin at the bottom.
       *[other] You lose your games in play and all those to come, and cannot join again.
    }
    .no = Stay in
competition-start = Start
    .question = { $players ->
        [one] Start with { $players } player?
       *[other] Start with { $players } players?
    }
    .text = { $format ->
        [ladder] They take their steps by rating. Others can still join, at the bottom.
       *[other] Entries close, and the clocks of the first games start at once.
    }
    .no = Not yet
competition-close = { $started ->
        [true] End it now
       *[false] Cancel it
    }
    .question = End this competition?
    .text = { $started ->
        [true] All games that have not ended become void. This cannot be undone.
       *[false] Nobody will play in it. This cannot be undone.
    }
    .yes = End it
    .no = Keep it going
competition-challenge = Challenge { $name }?
    .text = The game begins at once, and you move first. It cannot be aborted.
competition-group = Group { $group }
competition-everyone = Everyone’s
standings-heading = { $started ->
        [true] Standings
       *[false] Players
    }
standings-wins = Won
standings-draws = Drawn
standings-points = Points
standings-tiebreak = Tie-break
standings-withdrawn = Withdrawn
standings-challenge = Challenge
standings-empty = There are no players yet.
standings-invited = Invited, and yet to join: { $names }.
standings-help = { $format ->
        [knockout] Places go by how far a player came. Those who went out in the same round share one.
        [ladder] Places go by challenges alone. A win is 1 point and a draw ½, but points move nobody.
       *[league] { $sides ->
            [2] A win is 1 point and a draw ½.
           *[other] First place is 1 point and last place none, with even steps between. Those who tie share theirs.
        } Of players with equal points, the higher tie-break is ahead. It adds up the points that you took from
            each opponent, times that opponent’s own points, so beating the strong counts for more. Players
            who are still level share the place. Those who have withdrawn come last.
    }
    .seeds = At the start, players are seeded by rating.
cross-row = { $number }. { $name }
# Points, and the number of games in which they were won.
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] Each row has a player’s results against the others, and each result leads to its game. ● is being
            played, · is still to come, and × is void.
       *[other] Each row has a player’s points in the games with each of the others, out of how many there were.
    }
bracket-round = { $ties ->
        [1] Final
        [2] Semi-finals
        [4] Quarter-finals
       *[other] Round { $round }
    }
bracket-bye = Bye
bracket-unknown = To be decided
# For screen readers, after a name.
bracket-through = wins the tie
bracket-help = Each name has its seed before it and its results after it. Each result leads to its game, and ● is
    being played.
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] Still to come
        [playing] Being played
        [forfeited] By forfeit
        [decided] Decided by the organiser
        [void] Void
       *[played] Played
    }
# $pairing is fixture-score or the like, and $detail is fixture-state.
fixture-title = { $pairing }: { $detail }
fixture-in-round = Round { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] Every two players meet once, and all start about as often.
            [2] Every two players meet twice, once from each side.
           *[other] Every two players meet { $meetings } times, starting in turn.
        }
       *[other] Players are seated so that all meet about equally often, and have each seat equally often.
    }
    .pace = { $rounds ->
        [true] A round begins when the group’s last game of the round before has ended.
       *[false] All games begin at the start.
    }
    .groups = More than { $size } players are split into groups by rating, the strongest in the first.
    .withdrawal = If a player withdraws, their results stand and they lose all their other games.
terms-knockout = The best seeds have the byes. A tie is two games, one from each side. If it is level, two more
    are played, and if it still is, the higher seed goes on. A player who withdraws loses the tie.
terms-ladder = { $reach ->
        [one] You can challenge the player just above you.
       *[other] You can challenge any of the { $reach } players above you.
    } If you win, you take their step, and they and those between move down one.
    .limit = { $live ->
        [true] Both must be on the site, and in no other game of the ladder.
       *[false] { $challenges ->
            [one] You can have one challenge of your own at a time, and one from below.
           *[other] You can have { $challenges } challenges of your own at a time, and { $challenges } from below.
        }
    }
    .wait = After a game, its players wait { $wait } before they meet again.
# $rules is a rules string.
terms-rules = The rules are { $rules }.
terms-no-show = Games cannot be aborted. Whoever makes no first move in time forfeits, and keeps their rating.
terms-stay = Keep the site open: you are taken to each game as it begins.
log-other = { $kind ->
        [started] The organiser started it.
        [joined] { $name } joined.
        [closed] It was ended early.
       *[finished] The last game ended.
    }
log-withdrew = { $cause ->
        [removed] The organiser withdrew { $name }.
        [banned] { $name } was banned, and so withdrawn.
        [deleted] A player deleted their account, and so withdrew.
       *[left] { $name } withdrew.
    }
# $game is a link such as "Ada against Bob", and $time is such as "3 days".
log-voided = The organiser voided { $game }.
log-decided = { $names ->
        [0] The organiser decided { $game } as a draw.
       *[other] The organiser decided { $game } for { $names }.
    }
log-time = { $all ->
        [true] The organiser gave each player { $time } more in { $game }.
       *[false] The organiser gave { $name } { $time } more in { $game }.
    }
    .everywhere = { $all ->
        [true] The organiser gave each player { $time } more in every game in play.
       *[false] The organiser gave { $name } { $time } more in every game in play.
    }

## A competition's organiser

shell-organiser = Organising
    .about = Everyone can see on this page what you do to games and players.
    .link = This page’s link
    .copy = Copy link
    .invite = Invite
# A button beside a game: make a ruling on it.
ruling-open = Ruling
ruling-title = Ruling on { $pairing }
ruling-cancel = Cancel
ruling-effect = { $playing ->
        [true] The game stops at once, and is not rated.
       *[false] Only the competition’s points change. The game’s record and ratings stay as they are.
    }
ruling-tie = The tie’s other games go on, and still count.
ruling-choose = Choose…
ruling-time = Add time
    .whom = For
    .all = Every player
    .amount = How much
    .text = { $everywhere ->
        [true] It is added in every game that is being played.
       *[false] It is added in this game only.
    }
ruling-decide = Decide
    .result = Result
    .wins = { $name } wins
    .draw = A draw
ruling-void = Void
    .text = The game will count for nobody.
ruling-withdraw = Withdraw a player
    .invited = { $name } (invited)
    .yes = Withdraw them
    .text = { $started ->
        [true] Their results stand. They forfeit all their other games, and keep their rating.
       *[false] They can join again only if you invite them.
    }

## A table that waits for players

invite-friend = Invite a friend
    .text = Send this link. The game starts when every seat is taken.
invite-waiting = Waiting for { $names }
    .text = They find it in My games, or by this link. The game starts when every seat is taken.
invite-link = Link to this game
invite-copy = Copy
invite-qr = QR code of the link
invite-loopback = Only this computer can open that link. To let others on your network join, stop Halma
    and start it with { $command }, then reload this page. The game will still be here.
invite-level = Level for the { $colour } seat
invite-add-computer = Add computer
invite-cancel = Cancel the game
invite-leave = Leave the table
invite-challenge = { $names ->
        [0] Someone challenges you
        [one] { $names } challenges you
       *[other] { $names } challenge you
    }
invite-play-with = { $names ->
        [0] Take a seat
       *[other] Play with { $names }
    }
invite-tutorial = New here? <a>Take the tutorial</a> first.
invite-name = Your name <small>if you like</small>
invite-join = Join the game
invite-log-in = Log in to join
invite-seats-kept = The free seats are kept for others.

## The players beside the board

player-you = you
player-connected = connected
player-away = away
player-progress = { $name }’s progress
player-in-goal = { $arrived } of { $pieces } in the goal
player-at-home = { $left ->
        [one] { $pieces } at home, { $left } move left
       *[other] { $pieces } at home, { $left } moves left
    }
player-out = { $why ->
       *[resigned] Resigned
        [timeout] Out of time
        [away] Stayed away
        [no-show] Did not come
        [withdrawn] Withdrawn
        [deadline] Late leaving home
        [team-late] Team late leaving home
        [partner] Out with the team
        [parked] Put out for blocking
    }
# In the list of moves, after the player's piece.
move-stayed-away = stayed away
chat-mute = Mute
chat-unmute = Unmute

## The prompt beside the board

coin-question = Who starts?
coin-decides = A coin decides.
coin-result = { $you ->
        [true] You start
       *[false] { $name } starts
    }
coin-told = { $you ->
        [true] The coin is flipped. You start.
       *[false] The coin is flipped. { $name } starts.
    }
hint-looking = Looking for a good move…
hint-piece = { $shape ->
        [star] Hint: move the peg on { $cell }. Ask again for its path.
       *[square] Hint: move the stone on { $cell }. Ask again for its path.
    }
# $move is such as "h3 to g4".
hint-path = Hint: move { $move }.
prompt-pick = { $shape ->
        [star] Pick a { $colour } peg.
       *[square] Pick a { $colour } stone.
    }
prompt-go = Go straight to any marked cell, or hop by hop.
prompt-magnified = { $shape ->
        [star] Tap the peg again for the whole board.
       *[square] Tap the stone again for the whole board.
    }
prompt-pass = No move to make
    .detail = { $shape ->
        [star] No { $colour } peg can move, so the turn passes.
       *[square] No { $colour } stone can move, so the turn passes.
    }
prompt-clear-home = { $left ->
        [one] Clear your home with this move, or lose:
       *[other] Clear your home within { $left } moves, or lose:
    } { $shape ->
        [star] { $pieces ->
            [one] { $pieces } peg to go.
           *[other] { $pieces } pegs to go.
        }
       *[square] { $pieces ->
            [one] { $pieces } stone to go.
           *[other] { $pieces } stones to go.
        }
    }
prompt-confirm = Play it?
    .yes = Confirm
    .no = Cancel
prompt-sending = Sending your move…
prompt-kept = Your move is kept
    .detail = It will be sent when the connection is back.
# $role is the reader's part in the game.
prompt-computer = Thinking…
    .detail = { $role ->
       *[playing] { $name } is to move.
        [out] { $name } is to move. You are out, and the others play on.
        [finished] { $name } is to move. You have finished, and the others play on.
        [watching] { $name } is to move. You are watching.
    }
prompt-person = { $role ->
       *[playing] Round { $round }.
        [out] Round { $round }. You are out, and the others play on.
        [finished] Round { $round }. You have finished, and the others play on.
        [watching] Round { $round }. You are watching.
    }
prompt-looking-back = Looking back
    .detail = { $shown ->
        [0] At the start.
       *[other] After move { $shown } of { $moves }.
    }
    .return = Back to the game
prompt-out = You are out
prompt-watching = You are watching
prompt-computers-play-on = The computers play on.
prompt-stop = Stop the game
prompt-start-again = Start again
prompt-review = Review
prompt-new-game = New game
prompt-competition = To the competition
prompt-next-game = Next game
rematch-offer = Rematch
rematch-offer-again = Offer again
rematch-accept = Accept the rematch
rematch-go = Go to the rematch
rematch-offered = { $names ->
        [one] { $names } offers a rematch.
       *[other] { $names } offer a rematch.
    }
rematch-declined = { $you ->
        [true] You declined the rematch.
       *[false] { $name } declined the rematch.
    }
rematch-off = The rematch was called off.
rematch-impossible = There can be no rematch, as a player has deleted their account.

## What players can do besides moving

action-hint = Hint
action-undo = Undo
action-take-back = Take back
action-offer-draw = Offer draw
action-draw = Draw
action-abort = Abort
action-resign = Resign
action-turn = Turn
action-record = Record
# $others have agreed so far.
draw-offered = { $others ->
        [0] { $name } offers a draw.
        [one] { $name } offers a draw. { $others } has agreed.
       *[other] { $name } offers a draw. { $others } have agreed.
    }
draw-waiting = A draw is on offer.
draw-off = The draw is off.
draw-question = Agree to a draw?
    .here = If everyone at this screen agrees, that ends the game.
    .yes = Agree
takeback-asked = { $moves ->
        [one] { $name } asks to take a move back.
       *[other] { $name } asks to take { $moves } moves back.
    }
takeback-waiting = { $moves ->
        [one] A take-back of one move is asked for.
       *[other] A take-back of { $moves } moves is asked for.
    }
takeback-off = The take-back is off.
takeback-question = Agree to a take-back?
    .yes = Agree
# $follows is the text.
resign-question = { $you ->
        [true] Resign this game?
       *[false] Resign for { $name }?
    }
    .partners = { $partners ->
        [0] { $follows }
        [one] { $partners } goes out too, as a partner. { $follows }
       *[other] { $partners } go out too, as partners. { $follows }
    }
    .text = { $others ->
        [0] That ends the game.
        [1] That ends the game.
       *[other] The others will play on.
    }
call-off-question = { $how ->
        [cancel] Cancel this game?
       *[abort] Abort this game?
        [stop] Stop this game?
    }
    .text = { $how ->
        [cancel] Nobody will be able to join it.
       *[abort] It ends now, and counts for nobody.
        [stop] The computers will not play it to its end.
    }
    .yes = { $how ->
        [cancel] Cancel the game
       *[abort] Abort
        [stop] Stop the game
    }
    .no = { $how ->
        [cancel] Keep waiting
       *[abort] Play on
        [stop] Keep watching
    }
claim-notice = { $name } has stayed away.
claim-button = Claim it
claim-question = Claim the game?
    .text = { $name } will be out, and cannot come back to it.
    .yes = Claim it
    .no = Keep waiting
# $clock is `running` when the browser knows that it is offline.
connection-lost = { $clock ->
       *[none] The connection is lost. Reconnecting…
        [running] You are offline, and the clock is still running. Reconnecting…
        [unknown] The connection is lost. Reconnecting… The clock has stopped if the server is down,
            but runs on if only your connection is.
    }

## Told as it happens, mostly by screen readers

# $move is such as "h3 to g4".
told-move = { $name } moves { $move }.
told-pass = { $name } has no move, and passes.
told-turn = { $you ->
        [true] Your move.
       *[false] { $name } to move.
    }
told-clear-home = { $left ->
        [one] { $left } move left to clear your home.
       *[other] { $left } moves left to clear your home.
    }
told-taken-back = { $moves ->
        [one] { $moves } move taken back.
       *[other] { $moves } moves taken back.
    }
told-out = { $why ->
       *[resigned] { $name } is out: resigned.
        [timeout] { $name } is out: out of time.
        [away] { $name } is out: stayed away.
        [no-show] { $name } is out: made no first move.
        [withdrawn] { $name } is out: withdrawn from the competition.
        [deadline] { $name } is out: late leaving home.
        [team-late] { $name } is out: the team was late leaving home.
        [partner] { $name } goes out with the team.
        [parked] { $name } is out: blocking a goal.
    }

## The form for a new game

setup-seat = Player { $number }
    .colour = Player { $number }’s colour
    .kind = Player { $number } is
    .level = Player { $number }’s level
    .name = Player { $number }’s name
setup-kind = { $kind ->
       *[me] Person here
        [computer] Computer
        [open] Friend by link
        [invite] Player by name
    }
setup-link-follows = You get a link to send.
setup-their-account = Their account
setup-your-name = Your name
# $changes is a list of `setup-now-colour`.
setup-colours-moved = Each colour has its own triangle, and everyone needs a goal to face, so { $changes }.
setup-colours-swapped = That colour was taken, so { $changes }.
setup-now-colour = player { $number } is now { $colour }
setup-deadline = The { $rounds }-move rule
    .help = Your home must be empty after { $rounds } moves, or you lose. It stops anyone from blocking the game.
    .turned-on = { $rated ->
        [true] The { $rounds }-move rule is now on, as in every rated game.
       *[false] The { $rounds }-move rule is on for the lobby, so that a stranger cannot block the game.
    }
setup-start = Start the game
setup-create = Create the game
level-name = { $level ->
       *[1] 1 · Beginner
        [2] 2 · Easy
        [3] 3 · Casual
        [4] 4 · Steady
        [5] 5 · Keen
        [6] 6 · Strong
        [7] 7 · Expert
        [8] 8 · Master
    }

## The menus of options. $value is as in a rules string.

option-size = Board
    .help = A larger board has more stones and makes a longer game. Four players use the largest.
    .value = { $value } × { $value }
option-seating = Seating
    .help = Where the second of four players sits.
    .value = { $value ->
       *[near] Next to the first
        [far] One triangle further
    }
option-pieces = Pegs
    .help = Fifteen adds a fifth row to each triangle.
    .value = { $value } each
option-jumps = Jumps
    .help = A long jump goes over one distant piece and lands as far behind it, if the way is clear.
    .value = { $value ->
       *[short] Short
        [long] Long too
    }
option-lock = A piece in its goal
    .help = Whether a piece that has arrived may come out again, even in mid-chain.
    .value = { $value ->
       *[on] Stays there
        [off] May leave
    }
option-corners = Other triangles
    .help = What a peg may do in triangles that are neither its home nor its goal.
    .value = { $value ->
       *[unused] Stop only in unused ones
        [open] Stop in any
        [pass] Only jump through
        [closed] Never enter
    }
option-goal = To win, your goal holds
    .help = With “any pieces” a blocker counts for you: the goal must be full, with one piece yours.
    .value = { $value ->
       *[all] All your pieces
        [filled] Any pieces
    }
option-deadline = Moves to clear your home
    .help = Every piece must have left home after this many moves.
    .value = { $value ->
        [one] { $value } move
       *[other] { $value } moves
    }
option-limit = A draw after
    .help = Ends a game that is going nowhere.
    .value = { $value ->
        [one] { $value } round
       *[other] { $value } rounds
    }
option-teams = Teams
    .help = A team wins when all its players have finished.
    .value = { $value ->
        [off] No teams
       *[other] { $value } teams
    }
option-places = After the first finishes
    .help = The others can race on for second place, and so on.
    .value = { $value ->
       *[off] The game ends
        [on] Play on for places
    }
option-reply = Last reply
    .help = If the player who started arrives first, the other gets one more move, and draws by arriving too.
    .value = { $value ->
       *[off] None
        [on] One more move
    }

## Solitaire

crossing-improved = A new best!
crossing-assisted = With a hint or an undo, so it sets no best
crossing-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
crossing-best = your best { $moves }
crossing-best-known = best known { $moves }
crossing-board = { $shape ->
        [star] { $pieces } pegs
       *[square] { $size } × { $size }
    }
crossing-card = { $game }, { $board }
    .best = Your best
    .best-known = Best known
    .play = Play
    .replay = See your best

## Named games

named-game = { $name ->
       *[classic] The classic
        [sternhalma] German Sternhalma
        [partners] Partners
        [two-colours] Two colours each
        [three-colours] Three colours each
        [long-jumps] Long jumps
    }
    .help = { $name ->
        [classic] { $shape ->
            [star] The first to bring every peg across wins.
           *[square] The first to bring every stone across wins.
        }
        [sternhalma] Three players with 15 pegs each. After the first finishes, the others race on.
        [partners] Two teams. A team wins when all its players have finished.
        [two-colours] For two people. Bring both your colours across to win.
        [three-colours] For two people. Bring all three of your colours across to win.
        [long-jumps] { $shape ->
            [star] A peg may also jump a distant one, and land as far behind it.
           *[square] A stone may also jump a distant one, and land as far behind it.
        }
       *[other] Your own rules, as set under More options.
    }
# These three are parts of a line such as "Halma · partners · 5 min".
about-named = { $name ->
        [sternhalma] Sternhalma
        [partners] partners
        [long-jumps] long jumps
       *[other] house rules
    }
about-colours-each = { $colours } colours each
about-head-start = head start

## The computer, and head starts

# $strength is 0 when it is not known.
computer-match-me = { $strength ->
        [0] Match me
       *[other] Match me: { $strength }
    }
    .help = { $strength ->
        [0] Match me finds your strength, from 1 to 80.
       *[other] Match me is at strength { $strength } of 80.
    } It goes up after you win, and down after you lose.
computer-levels = Levels
computer-strengths = Exact strengths
computer-strength = Strength { $strength }
match-next = { $same ->
        [true] Match me stays at strength { $next }.
       *[false] Match me played at strength { $was }, and will next play at { $next }.
    }
setup-head-start = { $given ->
        [true] Head start: given, so not rated
       *[false] Head start
    }
    .label = { $whose }’s head start
    .moves = { $moves ->
        [0] None
        [one] { $moves } move
       *[other] { $moves } moves
    }
    .unrated = A game with a head start is not rated, so Rated is now off.
player-head-start = { $moves ->
        [one] { $moves } move’s start
       *[other] { $moves } moves’ start
    }

## Teams

team-name = Team { $team }
# Before the pieces of a player's other colours.
setup-more-colours = and
player-team = Team { $team }, with { $partners }
side-computers = The { $colours } computers
card-against = { $one } against { $other }
cause-team-arrived = { $shape ->
        [star] Every colour of the team has reached its far triangle.
       *[square] Every colour of the team has reached its far camp.
    }
cause-team-late = { $shape ->
        [star] { $you ->
            [true] You had a peg at home after move { $deadline }.
           *[false] { $names } are out: each team must have every peg out of home after move { $deadline }.
        }
       *[square] { $you ->
            [true] You had a stone at home after move { $deadline }.
           *[false] { $names } are out: each team must have every stone out of home after move { $deadline }.
        }
    }
cause-partners-out = { $you ->
        [true] You went out with your team.
       *[false] { $names } went out with the team.
    }
cause-colours-out = A player’s colours all go out together.

## Finishing, and places

place-short = { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
place-long = { NUMBER($place, type: "ordinal") ->
        [one] { $place }st place
        [two] { $place }nd place
        [few] { $place }rd place
       *[other] { $place }th place
    }
place-yours = { $shared ->
        [true] You shared
       *[false] You took
    } { NUMBER($place, type: "ordinal") ->
        [one] { $place }st place
        [two] { $place }nd place
        [few] { $place }rd place
       *[other] { $place }th place
    }
player-finished = Finished
# $place is 0 while a partner is still racing.
finish-told = { $you ->
        [true] You have
       *[false] { $name } has
    } { $place ->
        [0] finished!
        [1] finished first!
        [2] finished second!
        [3] finished third!
        [4] finished fourth!
       *[5] finished fifth!
    }
prompt-finished = You have finished!
    .detail = { $partnered ->
        [true] The computers are playing it out, your partner among them. You need not wait.
       *[false] The computers are playing it out. You need not wait.
    }
cause-arrived-first = { $you ->
        [true] You were the first to finish.
       *[false] { $name } was the first to finish.
    }
cause-both-arrived = Both players arrived in the same number of moves.
reply-last-move = { $you ->
        [true] { $first } has arrived, but moved first, so you get one last move. Arrive too, and it is a draw.
       *[false] { $first } has arrived, but moved first, so { $name } gets one last move. Arriving too makes it a draw.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] Your
       *[false] { $name }’s
    } { $shape ->
        [star] { $cells ->
            [one] peg on { $cells } is
           *[other] pegs on { $cells } are
        }
       *[square] { $cells ->
            [one] stone on { $cells } is
           *[other] stones on { $cells } are
        }
    } in danger of being shut in. Home must be empty after move { $deadline }.
shut-out-warning = { $parker } has parked on { $cells }, so { $you ->
        [true] you cannot fill your goal.
       *[false] { $name } cannot fill their goal.
    }
shut-out-by-you = You have parked on { $cells }, so { $name } cannot fill their goal. { $rival ->
        [true] Move away, or they may put you out.
       *[false] Move away to let them finish.
    }
# $ends is true when only one side would be left racing.
unblock-button = { $ends ->
        [true] End the game
       *[false] Put { $name } out
    }
unblock-question = { $ends ->
        [true] End the game?
       *[false] Put { $name } out?
    }
    .text = { $ends ->
        [true] { $name } is put out for blocking the goal, and that ends the game.
       *[false] { $name } is put out for blocking the goal, and the others play on.
    }
cause-parked = { $you ->
        [true] You were put out for blocking a goal.
       *[false] { $names ->
            [one] { $names } was put out for blocking a goal.
           *[other] { $names } were put out for blocking a goal.
        }
    }
# In the list of moves, after the player's piece.
move-put-out = put out

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = Step
    .task = { $shape ->
        [star] You are red, racing to the top triangle. Pick the peg at the arrow, then the empty cell beside it.
       *[square] You are red, racing to the top left camp. Pick the stone at the arrow, then the empty cell beside it.
    }
    .praise = { $shape ->
        [star] That is a step: one cell, in any of six directions.
       *[square] That is a step: one cell, in any of eight directions.
    }
    .miss = { $shape ->
        [star] That was a jump, which comes next. First move a peg just one cell.
       *[square] That was a jump, which comes next. First move a stone just one cell.
    }
lesson-jump = Jump
    .task = { $shape ->
        [star] A peg can jump a neighbour of any colour, to the empty cell just behind it. Jump the blue one.
       *[square] A stone can jump a neighbour of any colour, to the empty cell just behind it. Jump the blue one.
    }
    .praise = { $shape ->
        [star] Twice as far as a step. The blue peg stays: nothing is ever captured.
       *[square] Twice as far as a step. The blue stone stays: nothing is ever captured.
    }
    .miss = { $shape ->
        [star] That is allowed, but here jump over the blue peg.
       *[square] That is allowed, but here jump over the blue stone.
    }
lesson-chain = Chain
    .task = { $shape ->
        [star] Jumps join into one move, and may turn corners. Pick the peg at the arrow, then the arrow’s far end.
       *[square] Jumps join into one move, and may turn corners. Pick the stone at the arrow, then the arrow’s far end.
    }
    .praise = Three jumps in a single move. Only jumps join: a step and a jump never mix.
    .miss = That is allowed, but the chain goes further. Follow the arrow to its end.
lesson-stop = Stop early
    .task = You never have to jump on. Make this jump, then choose “Stop here”, since the next would lead backwards.
    .praise = A chain may end after any of its jumps.
    .miss = Make just the one jump at the arrow, and stop there.
lesson-build = Build a ladder
    .task = { $shape ->
        [star] Pegs in a row with gaps between them are a ladder. This small step puts a rung in place.
       *[square] Stones in a row with gaps between them are a ladder. This small step puts a rung in place.
    }
    .praise = { $shape ->
        [star] Now a peg at the back has a long way up.
       *[square] Now a stone at the back has a long way up.
    }
    .miss = That is allowed, but it makes no ladder. Take the step at the arrow.
lesson-climb = Climb it
    .task = { $shape ->
        [star] Send the peg from the back all the way up your ladder.
       *[square] Send the stone from the back all the way up your ladder.
    }
    .praise = The ladder stays for your next climber. Take care: your opponent may use it too.
    .miss = The ladder goes higher. Follow the arrow to its end.
lesson-triangles = Others’ triangles
    .task = You may jump through another player’s home or goal, but never stop there. Go in and out again.
    .praise = Passing through is fine. Triangles that nobody uses are open to all.
    .miss = That is allowed, but try the way through yellow’s goal.
lesson-lock = No way back out
    .task = A peg that has reached its goal triangle stays in it. Move this one deeper, to make room.
    .praise = It can move about inside, but never leave, even in mid-chain.
    .miss = That is allowed, but here move the peg at the arrow deeper into the triangle.
lesson-deadline = The deadline
    .task = { $shape ->
        [star] Your own triangle must be empty after your move { $deadline }, or you lose. This is move { $deadline }: get the last peg out.
       *[square] Your own camp must be empty after your move { $deadline }, or you lose. This is move { $deadline }: get the last stone out.
    }
    .praise = { $shape ->
        [star] Just in time. The rule stops anyone from blocking a triangle for ever.
       *[square] Just in time. The rule stops anyone from blocking a camp for ever.
    }
    .miss = { $shape ->
        [star] That leaves a peg at home, and would lose the game.
       *[square] That leaves a stone at home, and would lose the game.
    }
lesson-stay-out = Stay out
    .task = After the deadline, a move that ends back home loses at once. Jump away from it instead.
    .praise = Good. In a game, you are asked first if a move would lose this way.
    .miss = That goes home after the deadline, and would lose the game.
lesson-passing = Passing
    .task = { $shape ->
        [star] You may not pass while any of your pegs can move, even if every move is bad. Make one.
       *[square] You may not pass while any of your stones can move, even if every move is bad. Make one.
    }
    .praise = Only when you have no move at all does your turn pass, and then by itself.
lesson-draws = Draws
    .task = After the deadline, it is a draw when the same position comes up a third time. So press on.
    .praise = It is also a draw if all agree, or after round { $limit }.
lesson-goal = The goal
    .task = { $shape ->
        [star] The first to fill the far triangle with their own pegs wins. One cell is left.
       *[square] The first to fill the far camp with their own stones wins. One cell is left.
    }
    .praise = You win. For two players, that is the whole game.
    .miss = { $shape ->
        [star] Not yet. Jump the last peg into the one empty cell of the far triangle.
       *[square] Not yet. Jump the last stone into the one empty cell of the far camp.
    }

## Why a piece cannot move

check-hemmed-in = { $shape ->
        [star] The peg on { $cell } has nowhere to step or jump.
       *[square] The stone on { $cell } has nowhere to step or jump.
    }
# The rules that are in its way follow, each as a sentence about an illegal move.
check-held-by-rules = { $shape ->
        [star] The rules leave this peg no move.
       *[square] The rules leave this stone no move.
    }

## What is wrong with a position in the editor

# A player who is known only by a colour, or else by a letter.
player-by-colour = { $colour ->
        [red] Red
        [green] Green
        [yellow] Yellow
        [blue] Blue
        [purple] Purple
       *[white] White
    }
player-by-letter = Player { $player }
fault-no-such-player = There is no player { $player } under these rules.
fault-piece-count = { $found ->
        [one] { $name } has 1 piece but must have { $expected }, or none if out.
       *[other] { $name } has { $found } pieces but must have { $expected }, or none if out.
    }
fault-barred = { $name } has a piece on { $cell }, in a triangle where that player may not stop.
fault-shared-cell = There are two pieces on { $cell }.
fault-too-few-players = At least two players must have pieces, or one in solitaire.
fault-mover-is-out = { $name } is to move but has no pieces.
fault-round = The round must be a whole number from 1 to 9999.
fault-arrived = { $name } has filled the goal, so the game is already over.
fault-late = { $ends_game ->
        [true] { $name } is at home after the deadline, round { $deadline }, so the game is already over.
       *[false] { $name } is at home after the deadline, round { $deadline }, and so is already out.
    }
fault-past-limit = The game is already over: it ends in a draw after round { $limit }.
fault-unplayable = No game can stand like this.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best } would have won at once.
reason-deadline = { $shape ->
        [star] { $pieces ->
            [one] This leaves 1 peg at home
           *[other] This leaves { $pieces } pegs at home
        }
       *[square] { $pieces ->
            [one] This leaves 1 stone at home
           *[other] This leaves { $pieces } stones at home
        }
    }{ $moves_left ->
        [0] {" "}at the deadline.
        [one] , with only 1 move before the deadline.
       *[other] , with only { $moves_left } moves before the deadline.
    }
reason-slower-finish = { $extra ->
        [one] This finish takes 1 move more: home in { $slow }, but in { $quick } with { $best }.
       *[other] This finish takes { $extra } moves more: home in { $slow }, but in { $quick } with { $best }.
    }
reason-stopped-early = The chain could have gone on from { $stop } to { $end }.
reason-longer-chain = { $played_jumps ->
        [0] A chain was there: { $best } makes { $jumps } jumps and gains more ground.
       *[other] A longer chain was there: { $best } makes { $jumps } jumps and gains more ground.
    }
reason-backward = This goes backwards, while { $best } gains ground.
reason-built-ladder = { $shape ->
        [star] { $rivals ->
            [1] This built the opponent a ladder: { $chain } jumps the peg on { $cell }.
           *[other] This built the next player a ladder: { $chain } jumps the peg on { $cell }.
        }
       *[square] { $rivals ->
            [1] This built the opponent a ladder: { $chain } jumps the stone on { $cell }.
           *[other] This built the next player a ladder: { $chain } jumps the stone on { $cell }.
        }
    }
reason-opened-way = { $rivals ->
        [1] Leaving { $cell } opened the way for the opponent's { $chain }.
       *[other] Leaving { $cell } opened the way for the next player's { $chain }.
    }
reason-missed-block = { $rivals ->
        [1] { $best } would have stopped the opponent's chain { $chain }.
       *[other] { $best } would have stopped the next player's chain { $chain }.
    }
reason-straggler = { $shape ->
        [star] This left a straggler: the last peg, on { $cell }, is { $gap } steps from the nearest of its own. { $best } brings it on.
       *[square] This left a straggler: the last stone, on { $cell }, is { $gap } steps from the nearest of its own. { $best } brings it on.
    }
reason-missed-ladder = { $best } would have prepared the chain { $chain }.
reason-estimate = { $moves ->
        [0] The engine prefers { $best }.
       *[other] The engine rates { $best } about { NUMBER($moves, minimumFractionDigits: 1) } moves better.
    }
reason-walled-in = { $shape ->
        [star] The peg on { $cell } gets shut in, and cannot leave home by move { $deadline }.
       *[square] The stone on { $cell } gets shut in, and cannot leave home by move { $deadline }.
    }
reason-missed-wall = { $shape ->
        [star] { $best } would have kept the peg on { $cell } at home past move { $deadline }, and won.
       *[square] { $best } would have kept the stone on { $cell } at home past move { $deadline }, and won.
    }
reason-broke-ladder = This spoils the chain { $chain }, which was ready to play.
reason-less-ground = { $more ->
        [one] { $best } gets 1 row further towards the goal.
       *[other] { $best } gets { $more } rows further towards the goal.
    }
reason-later-chain = { $moves ->
        [one] This allows the chain { $chain } in reply, within 1 move.
       *[other] This allows the chain { $chain } in reply, within { $moves } moves.
    }
reason-later-ladder = { $moves ->
        [one] { $best } leads to the chain { $chain }, 1 move later.
       *[other] { $best } leads to the chain { $chain }, { $moves } moves later.
    }
reason-front-runner = { $shape ->
        [star] This peg was well ahead already. { $best } brings on the one on { $cell }, from the rear.
       *[square] This stone was well ahead already. { $best } brings on the one on { $cell }, from the rear.
    }
reason-edge = { $cell } is out towards the edge, with less to jump over. { $best } stays nearer the middle.

## Opening a record

reading-no-such-game = { $games ->
        [0] This is neither a record nor a position.
       *[other] The last game is number { $games }.
    }

## Making a move

# A move as a screen reader says it. It stands in other messages as $move.
move-spoken = { $hops ->
        [1] { $from } to { $to }
       *[other] { $from } to { $to }, in { $hops } jumps
    }
    .pass = a pass
# $cells lists where the chosen piece can go, and $stop is whether the move may end where it is.
move-picked = { $stop ->
        [true] On { $cell }. Choose it again to stop.
       *[false] On { $cell }.
    } { $count ->
        [one] 1 destination: { $cells }.
       *[other] { $count } destinations: { $cells }.
    }
chain-may-stop = Jump on?
    .detail = Or stop where you are.
chain-must-go-on = Jump on
    .detail = { $shape ->
        [star] The peg may pass through here, but not stop.
       *[square] The stone may pass through here, but not stop.
    }
chain-back = Back
chain-stop = Stop here
refused-no-piece = { $shape ->
        [star] Pick a { $colour } peg first.
       *[square] Pick a { $colour } stone first.
    }
refused-other-piece = { $shape ->
        [star] That peg is { $name }’s. Pick a { $colour } peg first.
       *[square] That stone is { $name }’s. Pick a { $colour } stone first.
    }
refused-nowhere-new = That jump leads nowhere new.
refused-half-typed = Type { $cell }, a dash, and where it goes.
losing-move = This move loses the game
    .text = { $shape ->
        [star] From move { $deadline } on, your home must be empty. This move puts a peg back in it.
       *[square] From move { $deadline } on, your home must be empty. This move puts a stone back in it.
    }
    .yes = Move and lose
    .no = Take it back
wait-for-seats = The game starts when every seat is taken.
wait-game-over = The game is over.
wait-watching = You are watching this game.
wait-to-confirm = Confirm the move, or cancel it.
wait-sending = Your move is on its way.
wait-for-turn = It is { $name }’s turn.
wait-looking-back = Go back to the game to move.
# A title and the words under it, read as one. $stop is whether the title lacks a closing mark.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = Board
board-picture = { $game ->
        [chinese-checkers] Chinese Checkers board
       *[halma] Halma board
    }
# The name of a piece that stands beside a player's name or a move.
colour-word = { $colour }
cell-empty = empty
cell-piece = { $shape ->
        [star] { $colour } peg
       *[square] { $colour } stone
    }
cell-goal = { $colour }'s goal
cell-mark = { $kind ->
        [chosen] chosen
        [destination] destination
        [far] destination
        [through] jump through here
        [stop] choose again to stop here
        [barred] barred
        [shut-in] in danger of being shut in
        [parked] parked in the way
       *[noted] pointed out
    }
# $content is cell-empty or cell-piece.
cell-edited = { $cell }: { $content }.

## Lists of moves, and other things that several pages have

# Beside the player's piece, in place of a move.
move-listed = { $kind ->
        [resign] resigns
        [timeout] is out of time
        [agreed] draw agreed
       *[pass] passes
    }
grade-name = { $grade ->
        [brilliant] brilliant
        [best] best
        [interesting] interesting
        [slow] slow
        [inaccuracy] inaccuracy
        [mistake] mistake
        [blunder] blunder
       *[good] good
    }
count-of = { $count } of { $total }
dialog-cancel = Cancel
dialog-done = Done
to-analysis = Analyse
copy-done = { $thing ->
        [position] The position is copied.
        [record] The record is copied.
       *[link] The link is copied.
    }
copy-by-hand = { $thing ->
        [position] The position is selected: copy it from there.
        [record] The record is selected: copy it from there.
       *[link] The link is selected: copy it from there.
    }
rating-graph = Rating from { $first } to { $last }, at best { $best }
play-on = Play on
    .title = Play on from here
    .start = Start the game

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] Learn Chinese Checkers
       *[halma] Learn Halma
    }
tutorial-spoken = { $title }. { $task } The arrow goes from { $move }.
tutorial-well-done = Well done
tutorial-finished = You can play!
tutorial-next = Next
tutorial-to-puzzles = Puzzles
tutorial-to-computer = Play the computer
# Read out after the title of a lesson.
tutorial-ticked = , done
tutorial-again = Take it again
tutorial-missing = There are tutorials for Halma and Chinese Checkers only.

## The editor

editor-erase = Erase
editor-start = Start position
editor-clear = Clear
editor-unchecked = Not checked
editor-faulty = Not playable
editor-ready = Ready
    .detail = { $name } to move.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = Puzzle
puzzle-daily = Daily puzzle
puzzle-grade = { $grade ->
        [medium] Medium
        [hard] Hard
       *[easy] Easy
    }
puzzle-solved-before = Solved before
puzzle-title = { $kind ->
        [home] Get home in { $length }
       *[best] Find the best move
    }
# $length is never 1 here.
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] Fill the far triangle with red in { $length } moves. Blue stands still.
           *[square] Fill the far camp with red in { $length } moves. Blue stands still.
        }
       *[best] Red to move. One move is clearly better than all the others.
    }
puzzle-right = Right
puzzle-to-go = { $left ->
        [one] 1 move to go.
       *[other] { $left } moves to go.
    }
puzzle-wrong = { $kind ->
        [home] No: { $move } is too slow. Try another.
       *[best] No: { $move } is not the best move. Try another.
    }
puzzle-solved = Solved!
puzzle-shown = That is how
puzzle-summary = { $kind ->
        [home] No way home is shorter than { $length }.
       *[best] { $move } is best.
    }
puzzle-copied = You have seen the solution, so it does not count as solved.
puzzle-solution = The solution
    .move = Move { $number } of { $length }: { $move }.
    .play = Play it
puzzle-over = Choose “Start again” to play it once more.
puzzle-again = Start again
puzzle-give-up = Show solution
puzzle-next = Next puzzle
puzzle-all = All puzzles
puzzles-next = Next up
puzzles-solve = Solve it
puzzles-solved = Solved
puzzles-link = { $solved ->
        [true] Solved: { $heading }
       *[false] Solve it: { $heading }
    }
puzzles-set = { $kind ->
        [home] Get home in N
       *[best] Find the best move
    }
    .about = { $kind ->
        [home] Fill your goal in the fewest moves. Any shortest way is right.
       *[best] One move is clearly ahead of all the others.
    }
puzzles-entry = { $state ->
        [missed] { $number }, missed
        [shown] { $number }, shown
        [solved] { $number }, solved
       *[new] { $number }, new
    }
standing-solved = Solved
standing-streak = Streak
standing-best-streak = Best streak
standing-days = Days in a row

## The analysis board

analysis-too-early = A game between people at different screens can be analysed once it is over.
analysis-turn = { $name } to move
    .round = Round { $round }.
analysis-last-move = { $kind ->
        [pass] { $name } passes.
        [resign] { $name } resigns.
        [timeout] { $name } is out of time.
        [agreed] A draw was agreed.
       *[move] { $name } moves { $move }.
    }
# $last is analysis-last-move.
analysis-ending = { $result ->
        [draw] A draw
       *[won] { $name } wins
    }
    .why = { $reason ->
        [arrived] A goal is full.
        [deadline] The deadline has passed with a piece still at home.
        [limit] The limit on rounds has been passed.
        [repetition] The same position came up for the third time.
       *[other] { $last }
    }
analysis-pass = Pass
analysis-edit = Edit
analysis-review = Review
engine-for = For { $colour }
engine-depth = depth { $depth }
engine-thinking = thinking…
engine-off = Off
engine-wins = Wins in { $moves }
engine-loses = Loses in { $moves }
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
# $score is one of the four above.
engine-plays = The engine plays { $move }: { $score }.
engine-home = home in { $moves }
    .spoken = { $moves ->
        [one] { $name } is home in 1 move.
       *[other] { $name } is home in { $moves } moves.
    }
engine-cut-off = The connection was lost before the engine had finished.
tree-comment = Comment
tree-variation = Variation
tree-promote = Promote this variation
tree-delete = Delete from this move
tree-delete-question = { $moves ->
        [one] Delete 1 move?
       *[other] Delete { $moves } moves?
    }
    .text = This move goes, with all that follow it and their comments.
    .yes = Delete
    .no = Keep
open-title = Open
open-text = A record or a position
open-file = Or a file
open-nothing = Paste a record or a position, or pick a file.
open-too-large = That file is over { $kilobytes } kB; copy one game out of it.
open-which = This holds { $games } games. Which one?
open-search = Find a name, date or event
open-first-only = Only the first { $games } are listed.
open-reorient = Read it that way
open-reoriented = Read with the board mirrored or turned.
export-title = Export
export-field = { $thing ->
        [position] The position
        [record] The record
       *[link] The link
    }
export-copy = Copy
    .label = { $thing ->
        [position] Copy the position
        [record] Copy the record
       *[link] Copy the link
    }
export-no-record = The record cannot be written. { $why }
export-no-picture = This browser could not make the picture.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } is the best move
        [slow] { $move } loses time
        [inaccuracy] { $move } is an inaccuracy
        [mistake] { $move } is a mistake
        [blunder] { $move } is a blunder
       *[good] { $move } is a good move
    }
review-about = { $moves ->
        [one] { $game } · 1 move
       *[other] { $game } · { $moves } moves
    }
review-working = Reviewing…
    .waiting = Waiting for the engine.
    .graded = { $total ->
        [one] { $graded } of 1 move graded.
       *[other] { $graded } of { $total } moves graded.
    }
review-broke-off = The review broke off
    .go-on = Go on
review-summary = { $points ->
        [0] No turning point
        [one] 1 turning point
       *[other] { $points } turning points
    }
    .detail = Step through the moves to see how each is graded.
review-first-point = Show the first
review-next-point = Next turning point
review-from-start = From the start
review-to-summary = Summary
review-to-game = The game
review-no-moving = Choose “Try again” to find a better move, or “Analyse” to move freely.
review-ungraded = { $kind ->
        [pass] { $name } passes
        [resign] { $name } resigns
        [timeout] { $name } is out of time
        [away] { $name } stayed away
        [agreed] A draw is agreed
       *[move] { $name } { $move }
    }
    .detail = Not yet graded.
# $grade is grade-of-move, and $detail the sentences below.
review-spoken = Round { $round }, { $name }: { $grade }. { $detail }
review-better = Better was { $move }.
review-best = Best was { $move }.
review-cost = { $move } cost { $name } { $loss } in winning chances.
review-chances = { $name }’s chances are { $chance }.
review-accuracy = <b>{ $percent }</b> <small>accuracy</small>
# After a move, in the list of turning points.
review-slow = loses time
review-no-points = No single move turned this game.
review-seeking-points = Looking for them…
graph-chances = { $name }’s winning chances
    .label = { $name }’s winning chances, from { $first } to { $last }, at best { $best } and at worst { $worst }
# $reached lists each player with a percentage.
graph-progress = Progress across the board
    .label = Progress across the board: { $reached }
retry-start = Try again
    .label = Try again: { $move } in round { $round }
retry-task = Find a better move
    .detail = { $shape ->
        [star] { $name } played { $move } here. Move a { $colour } peg.
       *[square] { $name } played { $move } here. Move a { $colour } stone.
    }
retry-give-up = Show me
retry-same = That is the move that was played.
retry-checking = Checking…
# $grade is grade-of-move.
retry-missed = Not yet: { $grade }. Look again.
retry-found = You found it!
    .detail = { $move } is the best move.
retry-good = That is good too
    .detail = { $move } is a good move. Best was { $best }.
retry-compare = Compare
retry-next = Try the next
review-lessons = { $lessons ->
        [one] 1 lesson from this game
       *[other] { $lessons } lessons from this game
    }
# A kind of fault, as a heading.
habit-kind = { $kind ->
        [missed-win] Missing a win
        [deadline] Leaving home too late
        [walled-in] Getting shut in at home
        [missed-wall] Letting a trapped piece out
        [slower-finish] Finishing slowly
        [stopped-early] Stopping a chain early
        [longer-chain] Missing a longer chain
        [backward] Going backwards
        [built-ladder] Building ladders for others
        [opened-way] Opening the way for others
        [missed-block] Not blocking a chain
        [straggler] Leaving a straggler
        [missed-ladder] Not building ladders
        [broke-ladder] Spoiling one’s own ladder
        [less-ground] Gaining too little ground
        [later-chain] Allowing a long chain
        [later-ladder] Not planning a chain
        [front-runner] Running ahead with one piece
        [edge] Drifting to the edge
       *[other] Small inaccuracies
    }
why-show = Show why
# $count is count-of: how many of the line's moves the board has played.
why-line = After { $move }: { $count }
why-back = Back to the game
why-next-move = Next move
why-next-reason = Next reason

## One's own mistakes, as puzzles

shell-practice = Your mistakes
    .about = Mistakes from your reviews come back as puzzles.
practice-left = { $count } to go
practice-none = Nothing to practise now
    .detail = Review your games on this device, and their mistakes come here. One that you solve comes back after some days.
    .link = Review my games
practice-task = You played { $move } here.
practice-answer = The answer

## Choosing among finished games, and what they have in common

shell-filter = Filter
    .any = Any
    .opponent = Opponent
    .exact = Exactly these rules
    .result = Result
    .win = Won
    .draw = Drawn
    .loss = Lost
    .since = From
    .until = To
    .clear = Clear
    .download = Download
filter-no-games = No game fits the filter.
count-games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
count-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
shell-insights = Insights
    .about = What your games have in common: accuracy, usual faults and openings.
    .count = How many games
    .latest = The last { $games } games
insights-of = Insights: { $name }
insights-working = Reviewing the games: { $done } of { $total } done…
insights-done = { $games ->
        [0] There is no finished game to learn from.
        [one] From 1 game.
       *[other] From { $games } games.
    }
insights-practise = Practise your mistakes ({ $count })
insights-nothing = Nothing so far.
insights-time = Accuracy over time
    .detail = { $accuracy } on average, with a score of { $score }.
    .label = Accuracy in each game, oldest first: { $figures }
insights-phases = Accuracy by phase
insights-phase = { $phase ->
        [opening] Opening
        [middle] Middle game
       *[race] Final race
    }
insights-habits = Usual faults
insights-openings = How the openings score

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = Options
    .lines = Lines
    .time = Time
    .seconds = { $seconds } seconds
    .infinite = Until stopped
    .threat = Show the threat
engine-stop = Stop
engine-go-on = Go deeper
# What the next player would do if the mover passed. $score is theirs, as in engine-plays.
engine-threat = { $name } threatens { $move } ({ $score }).
shell-explorer = Opening explorer
    .source = From
    .book = The engine’s book
    .public = Public games
    .player = One player’s games
    .side = Playing as
explorer-move = Move
explorer-lead = Lead in moves
explorer-games = Games
explorer-score = Score
explorer-out-of-book = The book does not have this position.
explorer-no-games = No game went on from here in its first 30 moves.
explorer-no-name = Type the name of their account.
saved-save = Save
saved-name = A name for this analysis
saved-no-name = Give it a name.
saved-as-copy = Save as a copy
saved-done = Saved
    .detail = You find it again under Open. Anyone who has the link can read it.
    .here = It is kept on this device, under Open. The link holds a copy of it as it is now.
saved-list = Saved analyses
saved-delete = Delete “{ $name }”
    .text = It goes for good, with its variations and comments.

## Teams on the board

# $piece is cell-piece or colour-word.
piece-of-team = { $piece }, team { $team }
# It follows board-picture. $names lists colours.
board-team = Team { $team }: { $names }
# $names are in the order in which they finished.
side-finished = Finished: { $names }.

## The lessons on teams and places

lesson-partners = Partners
    .task = Four can play as two teams. Blue stands on discs like you, and is your partner. Put a rung in blue’s ladder.
    .praise = Now blue has three jumps. A team wins once all of it has arrived.
    .miss = That is allowed, but it does nothing for blue. Take the step at the arrow.
lesson-places = Playing for places
    .task = { $shape ->
        [star] Three or more can play on for places. Yellow has finished first, and takes no more turns. Finish before purple.
       *[square] Three or more can play on for places. Green has finished first, and takes no more turns. Be the next to finish.
    }
    .praise = { $shape ->
        [star] Second place! With only purple left racing, the game is over.
       *[square] Second place! Your stones stay, and the other two race on for third.
    }
    .miss = That is allowed, but another player could finish before you. Fill the last cell of your goal.

## Teams and places in the editor

shell-editor-finished = Finished, in this order
    .help = Anyone else whose goal is full finishes after these.
# $place is place-short.
editor-finisher = { $place } to finish
    .nobody = Nobody
fault-partner-is-out = { $name } has no pieces but a partner has: a team goes out together.
fault-too-few-teams = At least two teams must have pieces.
fault-nobody-finishes = Players are listed as finished only in a game with teams or places.
fault-finished-twice = { $name } is listed as finished twice.
fault-not-arrived = { $name } is listed as finished but has not filled the goal.
fault-mover-has-finished = { $name } is to move but has finished, and takes no more turns.
fault-team-arrived = { $name }’s whole team has finished, so the game is already over.
fault-both-arrived = Both players have filled their goals, so the game is already a draw.
fault-places-settled = Fewer than two sides are still racing, so the game is already over.
fault-race-past-limit = The game is already over: the race for places ends after round { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } has arrived, and this is the last reply.
# $places lists analysis-placed.
analysis-places = Places: { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } have filled their goals.
analysis-both-arrived = Both goals are full after as many moves.
engine-for-team = For team { $team }
engine-for-place = race for { $place }
engine-takes-place = { $place } in { $moves }
engine-loses-place = Loses { $place } in { $moves }
review-place-cost = { $move } cost { $name } { $loss } in chances of coming { $place }.
review-place-chances = { $name }’s chances of coming { $place } are { $chance }.
# Here $place is a number.
reason-missed-place = { $best } would have taken { $place ->
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    } place at once.

## Teams and places on the page of rules

guide-family = Partners and places
guide-partners =
    <strong>Partners.</strong> Four can play as two teams, and six as two or three. Partners’ pieces stand on bases of
    one shape. A team wins when all its players have arrived.
guide-fifteen =
    <strong>Three with 15 pegs,</strong> as in German Sternhalma. The two outer holes of each home are also in the
    others’ goals, so they are needed once you have left them.
guide-finishing =
    <strong>Finishing.</strong> With partners or places, whoever arrives has <em>finished</em>. Their pieces stay and
    can be jumped, and their turns are skipped. They cannot resign, run out of time or miss the deadline.
guide-team-out =
    <strong>A team goes out together.</strong> If one player resigns, runs out of time or misses the deadline, the
    partners are out too, even those who have finished. One person may play all of a team’s colours.
guide-places =
    <strong>Places.</strong> Three or more players or teams can play on after the first has finished, until only one is
    still racing. The first to finish wins, however the rest ends. Those still racing at the end share the next place,
    and those who are out come last, the later the better.
guide-reply =
    <strong>The last reply.</strong> Two players can agree that both get as many moves. When the one who started
    arrives, the other moves once more. If that fills their goal too, it is a draw.

## Refusals: a new game's settings

refusal-seat-count = "{ $rules }" needs a seat for each player, { $players } in all, not { $seats }. The
    option players=N changes that: Halma takes 1 or 2, or 4 with size=16; Chinese Checkers takes 1, 2,
    3, 4 or 6.
refusal-too-many-seats = A game has at most 6 seats.
refusal-position-is-over = The game is already over in that position.
refusal-same-colour = Two seats cannot have the same colour.
# $fixed is true if the game starts from a position that was set up.
refusal-colours-do-not-fit = { $players ->
        [2] Two players sit opposite each other: red and blue, green and purple, or yellow and white.
        [3] Three players take every other triangle: red, yellow and purple, or green, blue and white.
       *[other] { $fixed ->
            [true] These colours do not sit as the position and its seating option say.
           *[false] Four players take two opposite pairs out of red and blue, green and purple, and yellow and white.
        }
    }
refusal-colours-part-partners = These colours do not fit the teams. With four players or three teams,
    partners sit opposite each other. Two teams of three take every other triangle.
refusal-team-not-whole = If one person holds a whole team, its seats must all be the same.
refusal-head-start-length = A head start is from 1 to 15 moves.
refusal-head-start-with-position = A game that starts from a position cannot have a head start as well.
refusal-no-such-strength = The strength must be a whole number from 1 to 80.
refusal-rated-rules = A rated game is played under the default rules, from the usual start.
refusal-rated-seats = A rated game needs two or more seats, with a different person in each.
refusal-clock-initial = A clock's initial time must be above 0, up to 86400 seconds.
refusal-clock-increment = A clock's increment must be from 0 to 3600 seconds.
refusal-clock-days = A clock may give 1 to 30 days, for a move or as a bank.
refusal-clock-bank = A bank of days may gain 0 to 168 hours a move.
refusal-clock-fields = A clock has either `initial` and `increment`, or `days`, which with `increment_hours` are a bank.
refusal-seat-fields = `level`, `strength` and `match_me` are for a computer, `invite` for an open seat.
refusal-no-such-level = The level must be a whole number from 1 to 8.
refusal-no-such-invitee = No player is named "{ $name }".
refusal-own-challenge = You cannot challenge yourself.
refusal-invited-twice = A player can be invited to only one seat.
refusal-name-of-account = "{ $name }" is the name of an account. Choose another name.
refusal-idempotency-key = An Idempotency-Key has 1 to 255 characters.

## Refusals: at a table

refusal-needs-server = This needs a server, and the app has none.
refusal-newer-format = This was stored by a newer version of the app. Close all its tabs, and open it again while online.
refusal-damaged-game = This game cannot have been played as it is written.
refusal-unfinished-game = Only a game that was played to its end can join a history.
refusal-no-such-game = There is no such game. Check the link.
refusal-not-started = The game has not started: it is waiting for players.
refusal-being-played = The game is being played.
refusal-game-over = The game is over.
refusal-called-off = The game was called off.
refusal-no-such-version = The game has no such version.
refusal-taken-back = A move has been taken back in the meantime.
refusal-no-seat = You have no seat at this table.
refusal-you-are-out = You are out of this game.
refusal-you-have-finished = You have finished, and the others play on.
refusal-not-shut-out = No rival’s piece is parked in your goal.
refusal-table-full = All the seats at this table are taken.
refusal-seats-kept = The free seats are kept for invited players.
refusal-account-needed = A rated game needs an account.
refusal-not-invited = You have not been invited to this game.
refusal-host-cannot-leave = The host cannot leave, but can cancel the game.
refusal-only-host-gives-seats = Only the host can give a seat away.
refusal-rated-computer = The computer cannot play in a rated game.
refusal-no-such-seat = There is no such seat.
refusal-seat-taken = That seat is taken.
refusal-only-host-cancels = Only the host can cancel the game.
refusal-too-late-to-abort = The first round is over, so it is too late to abort. You can resign.
# A ply is one player's turn.
refusal-wrong-ply = The game is at ply { $now }, not at ply { $sent }.
refusal-not-your-turn = It is not your turn.
refusal-not-your-seat = That seat is not yours.
refusal-already-out = That player is already out.
refusal-no-help = The computer gives no help while a game against another person is being played.
refusal-not-being-played = The game is not being played.
refusal-nobody-to-draw = There is nobody to draw with.
refusal-computer-plays-on = The computer plays to the end.
refusal-already-asked = You have already asked on this move. You can ask again after the next.
refusal-only-moves-taken-back = Only moves can be taken back.
refusal-nothing-to-take-back = You have no move to take back.
refusal-rematch-too-early = A rematch must wait until this game has ended.
refusal-player-gone = A player of this game is no longer on this server.
refusal-no-clock = This game has no clock.
refusal-nobody-to-give-time = Time can be given only to a person who is still playing, and not to your own side.
refusal-clock-full = That clock cannot hold so much time.
refusal-has-clock = The clock will end this game by itself.
refusal-not-waiting-for-person = The game is not waiting for another person.
refusal-still-present = The player to move is still at the table.
refusal-too-early-to-claim = You can claim the game in { $minutes } min.

## Refusals: competitions

refusal-no-such-competition = There is no such competition.
refusal-competition-needs-account = You need an account to organise or join a competition.
refusal-competition-name = A competition's name has 1 to 80 characters, and no control characters.
refusal-format-fields = `by_rounds`, `meetings` and `group_size` are for a league, and `reach`, `challenges`
    and `wait` for a ladder.
refusal-too-many-competitions = You are organising 20 competitions, which is the most. Close one first.
refusal-competition-alone = A competition needs a game for two or more players.
refusal-two-sides-only = A knockout or a ladder needs a game for two sides. For more, choose a league.
refusal-live-all-at-once = Nobody can play several live games at once, so a live league goes round by round.
refusal-setting-out-of-range = `{ $field }` must be from { $least } to { $most }.
refusal-competition-over = The competition is over.
refusal-competition-not-started = The competition has not started yet.
refusal-competition-game = A game in a competition cannot be aborted. You can resign it.
refusal-entry-by-invitation = You need the organiser's invitation to join.
refusal-entries-closed = The competition has started, and entries are closed.
refusal-competition-full = The competition is full: it takes 256 players, and 32 in a group.
refusal-joined-too-often = Nobody can join one competition more than 10 times.
refusal-not-an-entrant = You are not playing in this competition.
refusal-too-few-players = It takes at least { $least } players to start.
refusal-only-organiser = Only the organiser can do that.
refusal-not-its-game = That is not a game of this competition.
refusal-no-game-in-play = No such game is being played, so there is no clock to add to.
refusal-places-do-not-fit = Give each of the { $sides } sides a place from 1 to { $sides }.
refusal-tie-is-settled = That tie is settled, and the knockout has gone on from it.
refusal-log-full = The competition's log holds 10,000 entries, and is full.
refusal-not-a-ladder = Only a ladder has challenges.
refusal-out-of-reach = { $reach ->
        [one] You can challenge only the player just above you.
       *[other] You can challenge only the { $reach } players above you.
    }
refusal-already-meeting = You are playing each other already.
refusal-challenges-under-way = { $most ->
        [one] Finish your game first.
       *[other] You have { $most } challenges under way. Finish one first.
    }
refusal-opponent-busy = That player has as many games as the ladder allows. Try again when one has ended.
refusal-opponent-away = That player is not here. A live game can begin only while both are on the site.
refusal-too-soon-again = { $unit ->
        [day] You met lately, and can meet again in { $count } days.
        [hour] You met lately, and can meet again in { $count } hours.
       *[minute] { $count ->
            [one] You met lately, and can meet again in a minute.
           *[other] You met lately, and can meet again in { $count } minutes.
        }
    }
refusal-ladder-full = This ladder has had 20,000 games, which is the most. Start a new one.

## Refusals: people and chat

refusal-no-session = Log in, or start a session as a guest, first.
refusal-wrong-login = The name or the password is wrong.
refusal-wrong-password = That is not your password.
refusal-banned = This account has been banned.
refusal-already-registered = You already have an account. Log out first.
refusal-name-taken = That name is taken.
refusal-guest-has-no-password = A guest has no password. Register first.
refusal-no-such-player = There is no player of that name.
refusal-account-name = A name needs 2 to 20 characters: letters of any script, digits, - or _.
refusal-name-invisible = That name holds a character that cannot be seen. Type it afresh instead of pasting it.
refusal-name-look-alike = That name could be mistaken for “{ $name }”, which is taken. Choose another.
refusal-no-such-language = There is no such language here. The languages are { $languages }.
refusal-password-length = A password needs 8 to 256 characters.
refusal-name-too-long = A name may have at most 40 characters.
refusal-name-not-plain = A name must be one line of plain text.
refusal-message-too-long = A message may have at most 400 characters.
refusal-message-empty = The message is empty.
refusal-message-not-plain = A message must be plain text.

## Refusals: the club

refusal-blocked = That player does not take games from you.
refusal-you-have-blocked = You have blocked that player. You can undo that on your account page.
refusal-registration-closed = This club takes no new members just now.
refusal-invitation-needed = You need an invitation to join this club. Ask one of its admins.
refusal-bad-invitation = That invitation is wrong, used up or out of date. Ask an admin for a new one.
refusal-address-barred = Someone at your network address was banned lately. To register now, ask an admin for an invitation.
refusal-members-only = Here only members can challenge players and use the lobby. You can still play the computer, or a friend by link.
refusal-admins-only = This is for the club’s admins.
refusal-is-admin = That player is an admin, so only the server’s host can do that.
refusal-holiday-needs-account = Holidays need an account.
refusal-holiday-too-short = A holiday lasts at least a day.
refusal-holiday-too-long = { $left ->
        [0] You have no days of holiday left this year.
        [one] You have only { $left } day of holiday left this year.
       *[other] You have only { $left } days of holiday left this year.
    }
refusal-already-on-holiday = You are already on holiday.
refusal-holiday-allowance = The allowance of holidays is from 0 to 365 days a year.
refusal-yourself = You cannot block or report yourself.
refusal-nobody-in-seat = No person sits in that seat.
refusal-no-such-line = This game’s chat has no such line.
refusal-no-such-report = There is no such report. Someone in it may have deleted their account.
refusal-reason-needed = Say what happened, so that the admins can look into it.
refusal-whom-fields = Give either `name`, or `game` with at most one of `player` and `line`.
refusal-ban-fields = Give either `name` or `report`.
refusal-text-too-long = That text may have at most { $most } characters.
refusal-text-not-plain = That must be plain text, with no control characters.
refusal-invitation-uses = An invitation is for 1 to { $most } people.
refusal-too-many-invitations = There are { $most } invitations already. Withdraw some first.
refusal-too-many-challenges = That player has { $most } of your challenges to answer. Wait for them, or cancel one.
refusal-too-many-blocks = You can block at most { $most } players.
refusal-too-many-reports = The admins have { $most } of your reports to read first.

## Refusals: mail and push

refusal-no-mail = This server sends no mail.
refusal-guest-has-no-address = A guest cannot give an address. Register first.
refusal-mail-address = That is no mail address. One looks like name@example.org, and has at most 254 characters.
refusal-link-void = This link does not work: it has expired, has been used, or was not copied whole.
refusal-unknown-push-service = This server does not know the browser’s push service. Its host can allow it.
refusal-push-endpoint-too-long = A push endpoint may have at most 2,000 characters.
refusal-push-keys = Those are not the keys of a push subscription.

## Refusals: study

refusal-not-a-cell = "{ $text }" is not a cell: a cell is a letter and a number, such as h3.
refusal-no-such-cell = This board has no cell { $cell }.
refusal-no-such-option = No game has an option "{ $name }".
# $why is a whole sentence.
refusal-bad-position = The position cannot be played. { $why }
refusal-bad-move-in-line = Move { $number } is refused. { $why }
refusal-bad-node = Node { $number } is refused. { $why }
refusal-game-in-play = This position is from a game that people are still playing, or very near one. The
    computer can look at it when that game has moved on or ended.
refusal-no-such-puzzle = There is no such puzzle.
refusal-no-puzzles-for-game = There are puzzles for halma and chinese-checkers.
refusal-attempt-length = Give at least one move, and no more than the solution has.
refusal-no-such-review = There is no such review. Check the link.
refusal-analysis-lines = An analysis has 1 to { $most } lines.
refusal-analysis-time = The time of an analysis is a number of seconds above 0.
refusal-not-a-date = "{ $text }" is not a date such as 2026-03-01.
refusal-explorer-fields = Give either player or mine, and side only with one of them.
refusal-no-such-analysis = There is no such analysis. It may have been deleted.
refusal-not-your-analysis = That analysis is someone else’s. Save it as a copy.
refusal-analysis-changed = It has been saved elsewhere since you opened it. Save yours as a copy.
refusal-analysis-name = An analysis’s name has 1 to { $most } characters, on one line.
refusal-analysis-too-large = As a record this is over { $kilobytes } kB, too much to save. Export it instead.
refusal-too-many-analyses = You have { $most } saved analyses, which is the most. Delete one first.
refusal-no-such-ply = The game has no such ply.
refusal-first-node = The first node is the start, with no parent or move.
refusal-orphan-node = It needs a move, and an earlier node as its parent.
refusal-repeated-node = Its parent has that move already.
refusal-not-a-mark = A mark is one of ! ? !! ?? !? ?!
refusal-too-many-nodes = A tree may have at most 10,000 nodes.
refusal-not-base64 = `base64` is not Base64.
refusal-text-or-base64 = Give either `text` or `base64`.
refusal-unlisted-crossing = Scores are kept for the rules that /api/solitaire lists.
refusal-incomplete-crossing = A crossing goes from the usual start to a full goal.
refusal-unknown-colour = The colours are red, green, yellow, blue, purple and white.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] Too many new guests from this address. Try again in { $seconds } s.
        [passwords] Too many logins from this address. Try again in { $seconds } s.
        [guesses] Too many tries at this account's password. Try again in { $seconds } s.
        [games] Too many new games. Try again in { $seconds } s.
        [challenges] Too many challenges to that player. Try again in { $seconds } s.
        [reports] Too many reports. Try again in { $seconds } s.
        [chat] Too many messages. Try again in { $seconds } s.
        [mail] Too many mails have been asked for. Try again in { $seconds } s.
        [exports] Too many exports. Try again in { $seconds } s.
        [records] Too many records. Try again in { $seconds } s.
        [reviews] Too many new reviews. Try again in { $seconds } s.
       *[actions] Too many requests. Try again in { $seconds } s.
    }
refusal-too-many-games = You have too many unfinished games. End some of them first.
refusal-too-many-sockets = Too many open connections.
refusal-computer-time-used = You have used up your share of the computer's time. Finish some games, or wait.
refusal-computer-busy = The computer is busy with games. Try again in a moment.
refusal-stopping = The server is stopping.
refusal-metrics-token = This page needs the token that the server’s host has set.
refusal-unhealthy = The database cannot be used.
refusal-unavailable = The server cannot use its database just now. Try again in a moment.
refusal-broken = Something went wrong on the server. Its log says what.
refusal-cross-site = Another site's page cannot act on this one.
refusal-no-such-route = No such route. /api/openapi.json lists them.
refusal-wrong-method = This route takes another method.
refusal-not-a-socket = This route is a WebSocket.
refusal-body-too-large = A request may be at most 1 MB.
refusal-body-broke-off = The body broke off.
refusal-not-an-object = The body must be a JSON object.
# In these, $why is a library's English, for the programmer.
refusal-not-json = The body is not JSON: { $why }.
refusal-bad-body = The body is not right: { $why }.
refusal-bad-field = `{ $field }` is not right: { $why }.
refusal-bad-request = The request cannot be read: { $why }.

## Illegal moves

# $player is the winner's letter. $reason is how it ended.
illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] The game is over: it was drawn, as all were at home after the deadline.
            [limit] The game is over: it was drawn, as the last round has been played.
            [repetition] The game is over: it was drawn by repetition.
            [agreed] The game is over: it was drawn by agreement.
           *[other] The game is over.
        }
       *[other] { $reason ->
            [deadline] The game is over: player { $player } won, as pieces were at home after the deadline.
            [resigned] The game is over: player { $player } won by resignation.
            [timeout] The game is over: player { $player } won on time.
           *[arrived] The game is over: player { $player } won by filling the goal.
        }
    }
illegal-no-such-cell = There is no cell { $cell } on this board.
illegal-no-piece = { $shape ->
        [star] There is no peg on { $cell }.
       *[square] There is no stone on { $cell }.
    }
# $colour is red, green, yellow, blue, purple or white; null in a record, whose players have letters.
illegal-not-your-turn = { $colour ->
        [null] { $shape ->
            [star] The peg on { $cell } is player { $player }'s, and it is not their turn.
           *[square] The stone on { $cell } is player { $player }'s, and it is not their turn.
        }
       *[other] { $shape ->
            [star] The peg on { $cell } is { $colour }, and it is not { $colour }’s turn.
           *[square] The stone on { $cell } is { $colour }, and it is not { $colour }’s turn.
        }
    }
illegal-taken = The cell { $cell } is taken.
illegal-goes-nowhere = A move cannot end where it began.
illegal-nothing-to-jump = There is nothing to jump over midway between { $cell } and { $to }.
illegal-way-blocked = { $shape ->
        [star] A jump from { $cell } to { $to } would go over more than one peg.
       *[square] A jump from { $cell } to { $to } would go over more than one stone.
    }
illegal-not-in-line = { $shape ->
        [star] { $cell } to { $to } is not along one of the six directions.
       *[square] { $cell } to { $to } is not along one of the eight directions.
    }
illegal-out-of-reach = No step or jump leads from { $cell } to { $to }.
illegal-step-in-chain = { $cell } to { $to } is a step, and a step cannot be combined with other hops.
illegal-leaves-goal = { $shape ->
        [star] A peg on { $cell } cannot leave its destination triangle.
       *[square] A stone on { $cell } cannot leave its goal camp.
    }
illegal-other-triangle = { $cell } is in another player's triangle, where a move may not end.
illegal-barred-corner = { $cell } is in a corner that these rules bar.
illegal-must-move = You may pass only when you have no move.
illegal-not-playing = Player { $player } is not in the game.
illegal-not-a-turn = Only a move or a pass can be played here.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = That cannot be read.
notation-not-a-player = "{ $text }" is not a player: players are the letters a to f.
notation-not-a-move = "{ $text }" is not a move: write cells joined by dashes, such as h3-g4 or j5-h3-f5.
notation-path-too-long = "{ $text }" is not a move: a path may list at most { $most } cells.
notation-move-without-player = "{ $text }" is not a move: players are the letters a to f.
options-unknown-game = "{ $text }" is not a game: the games are halma and chinese-checkers, and options
    follow after commas, as in chinese-checkers,players=3.
# $first lists all that is allowed but the $last.
options-unknown = { $game } has no option "{ $text }": it takes { $first } or { $last }, each written as
    name=value.
options-repeated = { $name } is given twice: each option may be given once.
options-bad-value = { $name ->
        [deadline] deadline={ $text } is not allowed: deadline may be 1 to 1000 rounds, or off.
        [limit] limit={ $text } is not allowed: limit may be 1 to 1000 rounds.
       *[other] { $name }={ $text } is not allowed: { $name } may be { $first } or { $last }.
    }
options-size-for-four = players=4 needs size=16: with size={ $value }, players may be 1 or 2.
options-seating-for-four = seating (near or far) is only for players=4.
options-solitaire-deadline = Solitaire has no deadline: with players=1, deadline may only be off.
options-not-for-players = { $name }={ $value } is not for a game with players={ $players }.
position-parts = A position has three parts: the ranks, the player to move and the round, as in
    "{ $example }".
position-rank-count = The position has { $found } ranks, but the board of { $rules } has { $expected }.
position-character = Rank { $rank } has "{ $text }", which is neither a player's letter nor a count of
    empty cells.
position-rank-length = Rank { $rank } ("{ $text }") has { $found } cells, not { $expected }.
position-no-such-player = There is no player { $player } under these rules.
position-shared-cell = There are two pieces on { $cell }.
position-piece-count = Player { $player } has { $found } pieces but must have { $expected }, or none if out.
position-too-few-players = At least two players must have pieces, or one in solitaire.
position-mover-is-out = Player { $player } is to move but has no pieces.
position-barred = Player { $player } has a piece on { $cell }, in a triangle where that player may not stop.
position-round = The round must be a number from 1 to 9999.

## Records that cannot be read. $why is a whole sentence.

record-line = Line { $line }: { $why }
record-no-game = There is no game: no tag or move was found.
record-second-game = A second game begins; one was expected.
record-too-long = A game's text may be at most { $most } MiB long.
record-malformed-tag = The { $name } tag must be written [{ $name } "value"].
record-who-resigns = "{ $text }" is not a move: write who resigns, as in resign:b.
record-stray-word = "{ $text }" is not a move: put remarks in {"{"}braces{"}"}, or delete them.
record-illegal = { $why ->
        [null] { $text } is illegal in round { $round }.
       *[other] { $text } is illegal in round { $round }. { $why }
    }
record-unclosed-comment = A comment has no closing "{"}"}".
record-unclosed-variation = A variation has no closing ")".
record-unopened-variation = A ")" closes no variation.
record-misplaced-variation = A variation must follow the move that it replaces.
record-empty-variation = A variation has no moves.
record-after-result = { $text } stands after the result, which ends the moves.
record-misplaced-result = A result may stand only once, after the last move of the game.
record-not-a-result = "{ $text }" is not a result: write the winner's letter, draw or *, or for two
    players 1-0, 0-1 or 1/2-1/2.
record-score-needs-two = A score is a result for two players: write the winner's letter or draw.
record-wrong-result = The result "{ $given }" contradicts the game's ending, "{ $result }" ({ $reason }).
record-winner-is-out = The result is a win for player { $player }, but that player is not in the game.
record-solitaire-unfinished = The result is a win for player a, but solitaire is won only by filling the goal.
record-too-many-moves = A record may hold at most { $most } moves, variations included.
record-too-deep = Variations may be nested at most { $most } deep.
record-too-many-tags = A record may hold at most { $most } tags.
record-tag-name = "{ $name }" cannot name a tag: a name is a letter, then letters, digits, _ or -.
record-derived-tag = The { $name } tag is written from the game itself, and cannot be set.
advice-rules-tag = The game is legal with the tag [Rules "{ $rules }"] above it.
advice-options = The game is legal with { $options }, as in [Rules "{ $rules }"].
advice-reorient = The game is legal with the board { $seen ->
        [MirroredLeftToRight] mirrored left to right
        [MirroredTopToBottom] mirrored top to bottom
        [QuarterClockwise] turned a quarter clockwise
        [QuarterAnticlockwise] turned a quarter anticlockwise
        [MirroredInRisingDiagonal] mirrored in its rising diagonal
        [MirroredInFallingDiagonal] mirrored in its falling diagonal
        [SixthClockwise] turned a sixth clockwise
        [SixthAnticlockwise] turned a sixth anticlockwise
        [ThirdClockwise] turned a third clockwise
        [ThirdAnticlockwise] turned a third anticlockwise
        [MirroredSixthClockwise] mirrored and turned a sixth clockwise
        [MirroredSixthAnticlockwise] mirrored and turned a sixth anticlockwise
        [MirroredThirdClockwise] mirrored and turned a third clockwise
        [MirroredThirdAnticlockwise] mirrored and turned a third anticlockwise
       *[Turned] turned half round
    }.
# The fault that it then reaches follows.
advice-further = The game gets further with the board { $seen ->
        [MirroredLeftToRight] mirrored left to right
        [MirroredTopToBottom] mirrored top to bottom
        [QuarterClockwise] turned a quarter clockwise
        [QuarterAnticlockwise] turned a quarter anticlockwise
        [MirroredInRisingDiagonal] mirrored in its rising diagonal
        [MirroredInFallingDiagonal] mirrored in its falling diagonal
        [SixthClockwise] turned a sixth clockwise
        [SixthAnticlockwise] turned a sixth anticlockwise
        [ThirdClockwise] turned a third clockwise
        [ThirdAnticlockwise] turned a third anticlockwise
        [MirroredSixthClockwise] mirrored and turned a sixth clockwise
        [MirroredSixthAnticlockwise] mirrored and turned a sixth anticlockwise
        [MirroredThirdClockwise] mirrored and turned a third clockwise
        [MirroredThirdAnticlockwise] mirrored and turned a third anticlockwise
       *[Turned] turned half round
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = Player { $player } has finished, and cannot resign or run out of time.
options-teams-for-players = teams={ $value } is not for players={ $players }: teams may be 2 with 4 or 6 players,
    3 with 6, or off.
options-places-need-three = places=on needs three or more sides: 3, 4 or 6 players without teams, or teams=3.
options-reply-needs-two = reply=on needs players=2 and goal=all.
position-parts-and-finished = A position has three parts: the ranks, the player to move and the round, as in
    "{ $example }". A fourth may list those who have finished, as in ac.
position-finished-letters = "{ $text }" does not list those who have finished: write their letters in order, as in ac.
position-partner-is-out = Player { $player } has no pieces but a partner has: a team goes out together.
position-too-few-teams = At least two teams must have pieces.
position-nobody-finishes = Players are listed as finished only with teams or places=on.
position-finished-twice = Player { $player } is listed as finished twice.
position-not-arrived = Player { $player } is listed as finished but has not filled their goal.
position-mover-has-finished = Player { $player } has finished, and takes no more turns.
