### Dutch. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = Halma
### Chinese Checkers = Chinees dammen
### board = bord
### cell = veld
### piece = stuk
### stone = steen
### peg = pion
### camp = kamp
### triangle = driehoek
### home = basis (never "thuis", which in Dutch race games is the finish)
### goal = doel
### to arrive, to get home = binnenkomen, binnen zijn
### to finish = finishen
### to be out = uitgeschakeld zijn
### step = stap
### jump = sprong
### hop = sprong
### chain = sprongreeks, reeks
### ladder (of pieces) = ladder, whose rung is a sport
### move = zet
### ply = halve zet
### round (of a game) = ronde
### round (of a competition) = ronde
### turn = beurt
### pass = passen
### deadline = deadline
### game = partij (one that is played), spel (Halma or Chinese Checkers)
### position = stelling
### table = tafel
### seat = stoel
### side = kant
### team = team
### partner = partner
### place = plaats
### draw = remise
### resign = opgeven
### abort = afbreken
### take back = terugnemen
### rematch = revanche
### challenge = uitdaging, uitdagen
### rating = rating
### rated = voor rating, ratingpartij
### level = niveau
### strength = sterkte
### head start = voorsprong
### hint = hint
### review = terugblik
### analysis = analyse
### engine = engine
### record = notatie
### puzzle = puzzel
### solitaire = solitaire
### lobby = lobby
### competition = toernooi
### league = competitie
### knockout = knock-out
### ladder (the competition) = ladder, whose step is a trede
### tie (of a knockout) = duel
### organiser = organisator
### admin = beheerder
### holiday = vakantie
### notice = melding
### block (a person) = blokkeren
### ban = verbannen, verbanning
### report = rapporteren, klacht
###
### The reader is addressed informally, as "je" ("jij", "jou" and "jouw" for stress).

## The language

language-name = Nederlands
language-direction = ltr
format-locale = nl
format-decimal-mark = {","}
format-comma = {", "}
format-and = {" en "}
format-space = {" "}

## Round every page

shell-app-name = Halma en Chinees dammen
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = Speel Halma en Chinees dammen.
shell-skip = Direct naar de inhoud
shell-no-script = Om te spelen heb je JavaScript nodig, en dat staat uit.
nav-site = Site
nav-menu = Menu
nav-new = Nieuwe partij
nav-lobby = Lobby
nav-games = Partijen
nav-competitions = Toernooien
nav-learn = Leren
nav-puzzles = Puzzels
nav-leaderboard = Ranglijst
nav-members = Leden
nav-admin = Beheer
nav-rules = Regels
nav-notices = Meldingen
nav-log-in = Inloggen

## Settings

settings-title = Instellingen
settings-language = Taal
    .not-here = Voor een taal is de eerste keer verbinding nodig. Zodra die er is, wordt de taal gebruikt.
settings-theme = Thema
    .auto = Auto
    .light = Licht
    .dark = Donker
settings-confirm = Elke zet bevestigen <small>Bekijk je zet op het bord voordat hij wordt verstuurd.</small>
settings-notify = Meldingen sturen <small>Over mijn beurten, uitdagingen en uitslagen, ook als Halma dicht is.</small>
    .device = Push naar dit apparaat <small>Werkt ook als Halma dicht is.</small>
settings-sound = Geluid <small>Een zacht tikje bij elke sprong.</small>
settings-coordinates = Coördinaten <small>Letters en cijfers naast de velden.</small>
settings-magnify = Vergroten <small>Inzoomen als ik op een stuk tik en de velden klein zijn.</small>
settings-done = Klaar

## A page that does not exist

missing-title = Pagina niet gevonden
missing-heading = Deze pagina bestaat niet
missing-advice = Controleer het adres of ga naar <a>de startpagina</a>.

## A page that needs the server, when that cannot be reached

offline-title = Deze pagina heeft de server nodig
offline-advice = De server is nu niet bereikbaar. Je partijen daar zijn veilig. Intussen kun je op dit apparaat tegen de
    computer of tegen elkaar spelen, en alles onder ‘Leren’ werkt gewoon.
offline-play = Hier spelen
offline-puzzles = Puzzel oplossen
offline-retry = Probeer opnieuw

## The front page

shell-home = Spelen
    .heading = Stap, spring en kom als eerste aan.
    .about = Twee klassieke races voor familie en vrienden, zonder account. <a>Leer de regels</a> in twee minuten.
    .computer = Tegen de computer
    .share = Op één scherm
    .invite = Iemand uitnodigen
    .current = Verder spelen
shell-offer = { $game ->
        [chinese-checkers] Steek de ster over, met twee tot zes spelers.
       *[halma] Race met je stenen van hoek naar hoek.
    }
    .new = { $game ->
        [chinese-checkers] Nieuwe partij Chinees dammen
       *[halma] Nieuwe partij Halma
    }
shell-welcome = <strong>Nieuw hier?</strong> Volg een korte cursus op het echte bord.
    .decline = Nee, bedankt

## The form for a new game

shell-which-game = Spel
shell-players = Spelers
shell-places = Plaatsen
shell-new =
    .named = Spelvorm
    .head-start = De eerste zetten van een speler worden al vóór de partij gedaan. Zo’n partij telt niet voor de rating.
    .whole = Eén speler per team <small>Ieder speelt alle kleuren van het eigen team.</small>
    .clock = Klok
    .order = Wie begint
    .coin = Loting
    .first = Speler 1
    .public = In de lobby tonen <small>Iedereen mag meedoen of kijken. Anders kan dat alleen via jouw link.</small>
    .rated = Voor rating <small>Alleen met een account op elke stoel en de gewone regels.</small>
    .options = Meer opties
    .start = Partij starten

## Lists of games and players

shell-games =
    .current = Bezig
    .finished = Afgelopen
    .here = Afgelopen op dit apparaat
    .here-about = Deze zijn offline gespeeld. Een uitgespeelde partij komt in je geschiedenis zodra je bent ingelogd.
shell-device = Dit apparaat
    .loading = Alles ophalen om offline te spelen…
    .install = App installeren
    .export = Alles exporteren
    .import = Bestand importeren
shell-lobby =
    .offer = Partij aanbieden
    .open = Open partijen
    .playing = Meekijken
shell-challenge = Uitdagen
    .heading = Een speler uitdagen
    .about = Vul een accountnaam in of kies een van <a>de leden</a>. De uitdaging verschijnt dan in ‘Partijen’.
    .name = Spelersnaam
shell-leaderboard =
    Ratings komen uit ratingpartijen tussen accounts. Een vraagteken betekent: te weinig partijen om het zeker te weten.
    Een bot is iemands programma.
shell-player = Speler
    .games = Partijen

## An account

shell-account = Account
    .heading = Je account
    .profile = Mijn profiel
    .log-out = Uitloggen
shell-name = Naam
    .new = Naam <small>2 tot 20 letters (elk schrift), cijfers, - of _</small>
shell-password = Wachtwoord
    .first = Wachtwoord <small>Minstens 8 tekens</small>
    .old = Huidig wachtwoord
    .new = Nieuw wachtwoord <small>Minstens 8 tekens</small>
    .change = Wachtwoord wijzigen
shell-register = Registreren
    .heading = Nieuw hier?
    .about = Met een account heb je al je partijen op elk apparaat, ook je eerdere, en krijg je een rating.
shell-export = Exporteren
    .about =
        De notaties van je partijen in één bestand, met chat en ratings. De rest, zoals je puzzels, staat in een tweede
        bestand.
    .games = Alle partijen exporteren
    .rest = De rest exporteren
shell-delete = Verwijderen
    .about = Hiermee geef je je lopende partijen op en wis je je naam, e-mailadres, chat en ratings.
    .button = Mijn account verwijderen

## Beside a board. Most name a part of the page, for screen readers.

shell-game = Partij
    .invitation = Uitnodiging
    .log = Zetten en chat
shell-keys =
    Met de pijltoetsen ga je van veld naar veld en met Enter kies je er een. N gaat naar het volgende stuk of de
    volgende bestemming. Backspace neemt een sprong terug en Escape zet het stuk weer neer.
shell-turn = Beurt
shell-moves = Zetten
    .none = Nog geen zetten.
    .type = Typ een zet
    .first = Naar het begin
    .previous = Eén zet terug
    .next = Eén zet verder
    .last = Naar de laatste zet
shell-chat = Chat
    .none = Alleen de spelers kunnen dit lezen.
    .message = Bericht
    .placeholder = Zeg iets aardigs
    .send = Sturen
    .mute = Dempen

## The ways into learning

shell-learn =
    .about = Van je eerste sprong tot die ene zet die je de partij kostte.
    .rules = Alle regels op één pagina, met diagrammen.
    .puzzles = Kom op tijd binnen of vind de beste zet. Elke dag een nieuwe.
shell-tutorial = Cursus
    .about = Leer de regels al spelend, in nog geen drie minuten.
    .start = Cursus starten
    .leave = Stoppen
    .lessons = Lessen
shell-puzzle = Puzzel
shell-solitaire = Solitaire
    .about = Steek het lege bord over in zo min mogelijk zetten.
    .advice = Steek het lege bord over in zo min mogelijk zetten. De kunst is een ladder te bouwen en die mee te nemen.
        Een oversteek met een hint of een teruggenomen zet telt niet als record.
shell-review = Terugblik
    .link = Terugblik op een partij
    .about = Open een afgelopen partij en zie waar die kantelde, en waarom.
    .whole = De hele partij
    .progress = Beoordeelde zetten
    .accuracy = Precisie
    .points = Keerpunten
    .moves = Alle zetten
shell-analysis = Analyse
    .link = Analysebord
    .about = Probeer zetten uit, met de beste drie van de engine erbij.
    .engine = Engine
    .empty = Zet met elke kleur, of plak een notatie of stelling.
shell-editor = Editor
    .about = Zet een stelling op om te bestuderen of om vandaar verder te spelen.
    .keys =
        Met de pijltoetsen ga je van veld naar veld. Enter zet een stuk neer of haalt het weg, net als de letters van de
        spelers, A tot en met F. Delete maakt het veld leeg.
    .palette = Stuk om neer te zetten
    .turn = Aan zet
    .round = Ronde
    .more = Meer regels
    .deadline = De deadline <small>De basis moet op tijd leeg zijn.</small>
    .rules = Regelcode
    .position = Stellingcode

## The page of rules

guide-heading = Zo speel je
guide-aim =
    Halma en Chinees dammen zijn races. Je stukken beginnen in je <em>basis</em>, en wie ze als eerste allemaal naar het
    <em>doel</em> recht aan de overkant brengt, wint. Er wordt nooit geslagen.
guide-halma =
    <strong>Halma.</strong> Twee spelers hebben elk 15 stenen. Die van jou gaan van het kamp rechtsonder naar het kamp
    linksboven, en mogen in alle acht richtingen.
guide-star =
    <strong>Chinees dammen.</strong> Twee, drie, vier of zes spelers hebben elk 10 pionnen. Die van jou gaan van de
    onderste driehoek naar de bovenste, en mogen in alle zes richtingen.
guide-moving = Zetten
guide-turns =
    Kop of munt bepaalt wie begint, en daarna gaat de beurt met de klok mee. In je beurt verzet je één stuk, met een
    stap of met sprongen, nooit met allebei. Je past alleen als je helemaal niet kunt zetten.
guide-step = <strong>Stap</strong> naar een leeg aangrenzend veld.
guide-jump = <strong>Spring</strong> over één aangrenzend stuk, van jou of van een ander, naar het lege veld erachter.
guide-chain = <strong>Maak een reeks</strong> van zoveel sprongen als je wilt, ook de hoek om. Na elke sprong mag je stoppen.
guide-ladders =
    Partijen win je met sprongreeksen. Zet je stukken met tussenruimte neer als een <em>ladder</em> voor de rest, gebruik
    de ladders van je tegenstander en laat geen achterblijver staan.
guide-triangles = Twee extra regels op de ster
guide-lock =
    <strong>Een pion die binnen is, blijft binnen.</strong> Hij mag in de doeldriehoek bewegen, maar er nooit meer uit.
guide-corner =
    <strong>Blijf uit de driehoeken van anderen.</strong> Een sprongreeks mag erdoorheen, maar een zet mag er niet
    eindigen. Driehoeken die niemand gebruikt, zijn voor iedereen vrij.
guide-endings = Hoe een partij eindigt
guide-arrival = <strong>Binnenkomen.</strong> Vul je doel met je eigen stukken en je wint.
guide-deadline =
    <strong>De 50-zettenregel.</strong> Na je 50e zet (je 80e op het grootste bord) moet je basis leeg zijn, zodat
    niemand kan winnen door die te blokkeren. Anders ben je uitgeschakeld, en dat ben je ook als je er later een zet laat
    eindigen. Is iedereen te laat, dan is het remise.
guide-out =
    <strong>Opgeven of tijd overschrijden.</strong> Je bent uitgeschakeld. Wie als laatste overblijft, wint. Zijn er nog
    twee of meer spelers over, dan spelen zij door en gaan jouw stukken van het bord.
guide-draw =
    <strong>Remise.</strong> Als iedereen akkoord gaat, na 500 rondes, of als na de 50e zet dezelfde stelling voor de
    derde keer voorkomt (op elk moment, als die regel uitstaat).
guide-controls = Aan het bord
    .aim = Actie
    .pointer = Muis of vinger
    .keys = Toetsenbord
guide-pick = Een stuk kiezen
    .pointer = Klik of tik erop
    .keys = Pijltoetsen of N, dan Enter
guide-move = Een stuk verzetten
    .pointer = Klik op een gemarkeerd veld of sleep het erheen
    .keys = Pijltoetsen of N, dan Enter
guide-hop = Sprong voor sprong
    .pointer = Klik op elk veld waar je landt
    .keys = Enter op elk veld waar je landt
guide-stop = Eerder stoppen
    .pointer = Klik nog eens op het stuk, of op ‘Stop hier’
    .keys = Nog eens Enter
guide-back = Teruggaan
    .pointer = ‘Terug’, of kies een ander stuk
    .keys = Backspace of Escape
guide-other = Andere spelvormen
guide-options =
    Bij een <a>nieuwe partij</a> vind je onder <em>Meer opties</em> kleinere en grotere borden, 15 pionnen, lange
    sprongen en andere huisregels, elk met uitleg. Met één speler is het een puzzel: steek het bord over in zo min
    mogelijk zetten.

## Games and seats

game-name = { $game ->
        [chinese-checkers] Chinees dammen
       *[halma] Halma
    }
seat-open = Vrije stoel
seat-deleted = Verwijderde speler
seat-guest = Gast { $number }
seat-level = niveau { $level }
seat-strength = sterkte { $strength }
seat-computer = Computer, { $grade }
seat-computer-at = Computer { $strength }
seat-computer-of-several = { $colour ->
        [red] Rode computer, { $grade }
        [green] Groene computer, { $grade }
        [yellow] Gele computer, { $grade }
        [blue] Blauwe computer, { $grade }
        [purple] Paarse computer, { $grade }
       *[white] Witte computer, { $grade }
    }
seat-namesake = { $colour ->
        [red] { $name } (rood)
        [green] { $name } (groen)
        [yellow] { $name } (geel)
        [blue] { $name } (blauw)
        [purple] { $name } (paars)
       *[white] { $name } (wit)
    }
seat-bot = { $name } (bot)
about-competition = Toernooi
about-rated = voor rating
about-watched = { $spectators ->
        [0] { $about }
        [one] { $about } · { $spectators } kijker
       *[other] { $about } · { $spectators } kijkers
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = Geen klok
clock-days = { $days ->
        [one] { $days } dag per zet
       *[other] { $days } dagen per zet
    }
clock-bank = { $days ->
        [one] { $days } dag + { $hours } uur
       *[other] { $days } dagen + { $hours } uur
    }
clock-minutes = { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
clock-seconds = { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
time-days = { $days }d { $hours }u
time-hours = { $hours }u { $minutes }m
terms-claim = Zonder klok kunnen de anderen de partij claimen als een speler { $wait } lang niet heeft gezet en geen
    pagina van deze site open heeft.
terms-live-offer = Dit aanbod geldt alleen zolang je een pagina van deze site open hebt. Neemt iemand het aan, dan ga je
    vanzelf naar het bord.

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] Je wint!
        [team] Je team wint!
       *[no] { $many ->
            [true] { $names } winnen
           *[false] { $names } wint
        }
    }
verdict-won = { $you ->
        [all] Je hebt gewonnen
        [team] Je team heeft gewonnen
       *[no] Gewonnen door { $names }
    }
verdict-draw = Remise
verdict-others-drew = Je hebt verloren
verdict-over = Partij afgelopen
verdict-across = { $moves ->
        [one] Overgestoken in { $moves } zet
       *[other] Overgestoken in { $moves } zetten
    }
verdict-off = { $cause ->
        [stopped] Partij gestopt
        [voided] Partij ongeldig
        [decided] Beslist door de organisator
       *[other] Partij afgelast
    }
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $shape ->
        [star] { $you ->
            [true] Al je pionnen hebben de driehoek aan de overkant bereikt.
           *[false] Alle pionnen van { $name } hebben de driehoek aan de overkant bereikt.
        }
       *[square] { $you ->
            [true] Al je stenen hebben het kamp aan de overkant bereikt.
           *[false] Alle stenen van { $name } hebben het kamp aan de overkant bereikt.
        }
    }
cause-filled = { $shape ->
        [star] { $you ->
            [true] De driehoek aan de overkant is vol, met { $own } van je pionnen erin.
           *[false] De driehoek aan de overkant is vol, met { $own } van de pionnen van { $name } erin.
        }
       *[square] { $you ->
            [true] Het kamp aan de overkant is vol, met { $own } van je stenen erin.
           *[false] Het kamp aan de overkant is vol, met { $own } van de stenen van { $name } erin.
        }
    }
cause-deadline = { $shape ->
        [star] { $you ->
            [true] Na zet { $deadline } stond er nog een pion in je basis.
           *[false] Na zet { $deadline } stond er bij { $names } nog een pion in de basis.
        }
       *[square] { $you ->
            [true] Na zet { $deadline } stond er nog een steen in je basis.
           *[false] Na zet { $deadline } stond er bij { $names } nog een steen in de basis.
        }
    }
cause-limit = { $limit ->
        [one] De limiet van { $limit } ronde is bereikt.
       *[other] De limiet van { $limit } rondes is bereikt.
    }
cause-repetition = Dezelfde stelling kwam voor de derde keer voor.
cause-resigned = { $you ->
        [true] Je hebt opgegeven.
       *[false] { $names ->
            [one] { $names } heeft opgegeven.
           *[other] { $names } hebben opgegeven.
        }
    }
cause-timeout = { $you ->
        [true] Je tijd was om.
       *[false] De tijd van { $names } was om.
    }
cause-no-show = { $you ->
        [true] Je deed je eerste zet niet op tijd en verliest reglementair. Je rating verandert niet.
       *[false] De eerste zet van { $names } kwam niet op tijd. Dat is reglementair verlies en telt niet voor de rating.
    }
cause-withdrawn = { $you ->
        [true] Je doet niet meer mee aan het toernooi en verliest reglementair. Je rating verandert niet.
       *[false] { $names ->
            [one] { $names } heeft het toernooi verlaten. Dat is reglementair verlies en telt niet voor de rating.
           *[other] { $names } hebben het toernooi verlaten. Dat is reglementair verlies en telt niet voor de rating.
        }
    }
cause-claimed = { $you ->
        [true] Je bleef weg en de partij is geclaimd.
       *[false] { $names ->
            [one] { $names } bleef weg en de partij is geclaimd.
           *[other] { $names } bleven weg en de partij is geclaimd.
        }
    }
cause-agreed = De spelers zijn dat overeengekomen.
cause-others-agreed = Nadat je was uitgeschakeld, zijn de anderen remise overeengekomen.
called-off-plain = De partij telt voor niemand.
called-off-cancelled = { $you ->
        [true] Je hebt de partij geannuleerd.
       *[false] { $name } heeft de partij geannuleerd.
    }
called-off-declined = { $name } heeft de uitdaging afgewezen.
called-off-aborted = { $you ->
        [true] Je hebt de partij afgebroken. Die telt voor niemand.
       *[false] { $name } heeft de partij afgebroken. Die telt voor niemand.
    }
called-off-stopped = { $you ->
        [true] Je hebt de partij gestopt toen er alleen nog computers speelden.
       *[false] { $name } heeft de partij gestopt toen er alleen nog computers speelden.
    }
called-off-unplayed = { $you ->
        [true] Je deed je eerste zet niet op tijd. De partij telt voor niemand.
       *[false] { $name } deed de eerste zet niet op tijd. De partij telt voor niemand.
    }
called-off-host-left = { $host ->
        [true] Je aanbod is vervallen toen je de site verliet.
       *[false] Het aanbod is vervallen toen de aanbieder de site verliet.
    }
called-off-voided = De organisator heeft de partij ongeldig verklaard. Die telt voor niemand.
called-off-decided = De organisator heeft de uitslag bepaald. Die staat op de toernooipagina.
called-off-expired = Niet alle stoelen waren op tijd bezet.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }: { $names }
title-your-move = ● Jouw beurt · { $title }
title-begun = ● Je partij is begonnen · { $title }
title-games-wait = ({ $games }) Jouw beurt · { $title }
news-begun = Je partij is begonnen
news-challenged = Je bent uitgedaagd
news-game-with = { $game } met { $names }
news-another-begun = Er is nog een partij van je begonnen.
news-go = Ga erheen
notifications-missing =
    Deze browser kan hier geen meldingen tonen. Daarvoor is een https-site nodig, en op een iPhone of iPad moet Halma op
    het beginscherm staan.
notifications-no-push = { $why } Je krijgt dus alleen meldingen zolang Halma in een tabblad openstaat.
    .why = De pushdienst van de browser is niet bereikbaar of staat uit.
notifications-blocked = De browser blokkeert meldingen van deze site.
bot-mark = bot
    .title = Onder deze naam speelt een programma
failure-unreachable = De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.
failure-status = De server antwoordde met { $status }.
failure-heading = Niets te zien
failure-way-out = Naar de startpagina
answer-accept = Aannemen
answer-decline = Afwijzen
answer-withdraw = Intrekken
answer-play-on = Doorspelen
turn-yours = Jouw beurt
turn-of = { $name } aan zet

## Accounts

account-log-in = Inloggen
account-link = Inloggen of registreren
account-logged-out = Je bent uitgelogd.
account-log-in-again = Opnieuw inloggen
account-password-changed = Je wachtwoord is gewijzigd en je andere apparaten zijn uitgelogd.
account-delete-question = Je account verwijderen?
    .text = Dit kun je niet ongedaan maken.
    .yes = Verwijderen
    .no = Houden

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = Je bent aan zet in je partij met { $names }.
notice-time-low = { $hours ->
        [0] Je tijd is bijna om in je partij met { $names }.
        [one] Je hebt minder dan een uur om te zetten in je partij met { $names }.
       *[other] Je hebt minder dan { $hours } uur om te zetten in je partij met { $names }.
    }
notice-challenge = { $people ->
        [0] Je bent uitgenodigd voor een partij.
        [one] { $names } daagt je uit voor een partij.
       *[other] Je bent uitgenodigd voor een partij met { $names }.
    }
notice-declined = Je partij met { $names } gaat niet door, want de uitdaging is afgewezen.
notice-called-off = Je partij met { $names } is afgelast.
notice-voided = De organisator heeft je partij met { $names } ongeldig verklaard.
notice-decided = De organisator heeft de uitslag van je partij met { $names } bepaald.
notice-won = Je hebt je partij met { $names } gewonnen.
notice-lost = Je hebt je partij met { $names } verloren.
notice-drawn = Je partij met { $names } is in remise geëindigd.
notice-placed = Je bent { $place }e geworden in je partij met { $names }.
notice-round = Ronde { $round } van { $name } is begonnen.
notice-organised = { $deed ->
        [invited] Je bent uitgenodigd om mee te doen aan { $name }.
        [removed] De organisator heeft je uit { $name } gehaald.
        [ruled] De organisator van { $name } heeft een besluit genomen over een van je partijen.
       *[closed] De organisator heeft { $name } beëindigd.
    }
push-title = { $kind ->
        [turn] Jouw beurt
        [time-low] Je tijd is bijna om
        [challenge] Een uitdaging
        [round] Toernooinieuws
       *[result] Een partij is afgelopen
    }
    .several = { $count } nieuwe meldingen

## The list of notices, and choosing what is sent

shell-notices = Kies wat je ontvangt
notices-none = Geen meldingen. Hier komen je beurten, uitdagingen en uitslagen te staan.
notices-new = Nieuw · { $date }
sending-kind = { $kind ->
        [turn] Mijn beurt
        [time-low] Tijd bijna om
        [challenge] Een uitdaging
        [result] Een uitslag
       *[round] Toernooinieuws
    }
sending-channel = { $channel ->
        [push] Push
       *[mail] E-mail
    }
sending-choice = { $channel ->
        [push] { $kind }, via push
       *[mail] { $kind }, per e-mail
    }
sending-no-address = Met een adres kun je meldingen per e-mail krijgen, en een nieuw wachtwoord als je het jouwe vergeet.
    Andere spelers zien het niet.
sending-confirmed = E-mail gaat naar { $address }.
sending-unconfirmed = Er is een link onderweg naar { $address }. Open die om het adres te bevestigen.
shell-email = E-mail
    .field = Nieuw adres
    .send = Bevestigingslink sturen
    .remove = Mijn adres verwijderen
    .unsubscribe = Afmelden

## The pages that links in mail lead to

mail-confirmed = Adres bevestigd
    .text = Als er iets op je wacht en je niet op de site bent, krijg je een e-mail.
mail-expired = Deze link werkt niet
    .text = Hij is verlopen, of er is een nieuwer adres opgegeven. Op je accountpagina kun je een nieuwe link aanvragen.
mail-unsubscribe = Alle meldingen per e-mail stoppen?
    .text = Je krijgt geen e-mail meer als je aan zet bent of je tijd bijna om is. Je adres blijft bewaard, voor als je je
        wachtwoord vergeet.
mail-unsubscribed = Je bent afgemeld
    .text = Je krijgt geen meldingen meer per e-mail. Op je accountpagina kun je ze weer aanzetten.
shell-forgotten = Een nieuw wachtwoord
    .link = Wachtwoord vergeten?
    .heading = Ontvang een link per e-mail
    .account = Naam of e-mailadres
    .send = Link sturen
    .set = Kies je wachtwoord
    .set-and-log-in = Instellen en inloggen
password-asked =
    Als dat account een bevestigd adres heeft, is daar nu een link naar onderweg. Komt er niets, dan kan een beheerder van
    deze server er een voor je maken.
password-no-mail = Deze server verstuurt geen e-mail. Vraag een beheerder om een link waarmee je een nieuw wachtwoord kiest.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = Hallo { $name },
letter-confirmation = Bevestig je adres voor { $club }
    .before = Open deze link om e-mail over je partijen bij { $club } te krijgen:
    .after = De link is { $hours } uur geldig. Heb je er niet om gevraagd? Dan hoef je niets te doen en komen er geen
        meldingen naar dit adres.
letter-password = Stel een nieuw wachtwoord in voor { $club }
    .before = Iemand heeft een nieuw wachtwoord aangevraagd voor je account bij { $club }. Open deze link om er een te kiezen:
    .after = De link werkt één keer, binnen { $minutes } minuten. Was jij het niet? Dan hoef je niets te doen en blijft je
        wachtwoord hetzelfde.
letter-notices = { $more ->
        [0] { $club }: { $first }
       *[other] { $club }: { $first } (en nog { $more })
    }
    .choose = Kies wat je ontvangt:
    .unsubscribe = Stop alle meldingen per e-mail:

## Lists of games

card-players = { $names }
card-with = Met { $names }
card-invitation = Je uitnodiging
card-challenges = Daagt je uit
card-waiting = { $open ->
        [one] Wacht op { $open } speler
       *[other] Wacht op { $open } spelers
    }
card-seats = { $seats ->
        [one] { $seats } speler
       *[other] { $seats } spelers
    }
card-round = Ronde { $round }
card-round-and-time = Ronde { $round } · nog { $time }
card-join = Meedoen
card-older = Oudere partijen tonen
games-none-in-play = Je hebt geen lopende partijen.
games-none-finished = Afgelopen partijen worden hier bewaard.
games-none-open = Er wacht nu niemand. Bied een partij aan, dan verschijnt die hier.
games-none-to-watch = Er is geen openbare partij bezig.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = Uiterlijk { $when }
due-after-holiday = Op vakantie, zet uiterlijk { $when }
give-day = Geef een dag
give-seconds = Geef 15 s
told-time-given = { $you ->
        [true] Je hebt er { $time } bij gekregen.
       *[false] { $name } heeft er { $time } bij gekregen.
    }
shell-holiday = Vakantie
    .about = Tijdens een vakantie staat je klok stil in elke partij met bedenktijd in dagen, en zien je tegenstanders dat je weg
        bent. Je kunt wel blijven zetten.
    .days = Dagen
holiday-would-end = Van nu tot { $until }
holiday-days-left = { $left ->
        [one] Je hebt dit jaar nog { $left } van je { $allowance } dagen over.
       *[other] Je hebt dit jaar nog { $left } van je { $allowance } dagen over.
    }
holiday-yours = Je bent op vakantie tot { $until }. Stop je eerder, dan krijg je de dagen terug die nog niet zijn begonnen.
holiday-begin = Vakantie beginnen
holiday-end = Vakantie beëindigen
holiday-until = Op vakantie tot { $until }
holiday-offer = Ga je weg? <a>Neem vakantie</a>, dan staan je klokken stil.
holiday-reminder = Je klokken staan stil tot { $until }. <a>Vakantie beëindigen</a>
player-on-holiday = Op vakantie tot { $date }
action-try = Proberen
shell-trial = Zetten proberen
    .leave = Terug naar de partij
    .empty = Hier komen de zetten die je probeert.
trial-about = Je kunt met elke kleur zetten. Niemand anders ziet dit bord.
trial-clear = Begin opnieuw
trial-play = Speel { $move }
trial-moved-on = De partij is verdergegaan, en dit bord ook.

## Members, blocking and reporting

shell-members-search = Zoeken op naam
shell-members-all = Alle leden bekijken
members-none = Nog niemand heeft zich geregistreerd.
members-no-match = Er is geen lid met zo’n naam.
member-admin = beheerder
member-rating = { $game } { $rating }
member-challenge = Uitdagen
    .label = { $name } uitdagen
list-more = Meer tonen
profile-banned = Dit account is verbannen.
shell-invitation-code = Uitnodiging <small>De code uit je link</small>
registration-note = { $registration ->
        [closed] Deze club neemt nu geen nieuwe leden aan.
       *[invitation] Om lid te worden van deze club heb je een uitnodiging van een beheerder nodig.
    }
action-others = Spelers
    .title = De andere spelers
block = Blokkeren
block-question = { $name } blokkeren?
    .text = Deze speler kan je dan niet uitdagen of bij je aanschuiven, en diens chatberichten zie je niet meer.
        Partijen die al bezig zijn, gaan door. Op je accountpagina kun je dit ongedaan maken.
block-host = de afzender
block-done = Je hebt { $name } geblokkeerd.
block-since = Geblokkeerd sinds { $date }
block-lift = Deblokkeren
shell-blocks = Geblokkeerde spelers
report = Rapporteren
    .title = { $name } rapporteren
    .about = Dit gaat naar de beheerders van de club. De speler krijgt er geen bericht van.
    .about-game = Dit gaat naar de beheerders van de club, die dan de chat van deze partij kunnen lezen. De speler krijgt
        er geen bericht van.
    .reason = Wat is er gebeurd?
    .remark = Wil je nog iets toevoegen?
    .block = { $name } ook blokkeren
    .send = Klacht versturen
report-line = Dit bericht rapporteren
report-done = De beheerders hebben je klacht ontvangen.

## The admins' page

admin-only = Deze pagina is voor de beheerders van de club.
shell-admin =
    .reports = Klachten
    .people = Mensen
    .club = Club
    .log = Log
    .closed = Afgehandelde klachten
    .banned = Verbannen leden
reports-none-open = Er zijn geen open klachten.
reports-none-closed = Er zijn nog geen klachten afgehandeld.
report-of = { $banned ->
        [true] { $name } (verbannen)
       *[false] { $name }
    }
report-by = Gerapporteerd door { $reporter }, { $when }
report-chat = De chat waarin { $name } is gerapporteerd
report-game = Partij bekijken
report-close = Klacht afhandelen
    .title = De klacht over { $name } afhandelen?
admin-note = Notitie voor het logboek (optioneel)
ban = Verbannen
ban-question = { $name } verbannen?
    .text = Deze speler wordt uitgelogd, komt er niet meer in en verlaat alle toernooien. Uitdagingen worden ingetrokken
        en partijen opgegeven. Dat blijft zo, ook als je de verbanning opheft.
ban-done = { $name } is verbannen.
ban-lift = Verbanning opheffen
ban-lifted = { $name } is niet meer verbannen.
bans-none = Er is niemand verbannen.
admin-password-link = Wachtwoordlink
    .title = Wachtwoordlink voor { $name }
    .about = Wie deze link heeft, kan binnen een dag één keer het wachtwoord van het account instellen. Stuur hem alleen
        als je zeker weet wie erom vraagt.
shell-club = Instellingen
    .name = Naam van de club <small>Staat op de startpagina</small>
    .registration = Registratie <small>Is die niet open, dan kunnen gasten geen leden uitdagen of de lobby gebruiken.</small>
    .holidays = Vakantiedagen per jaar
    .save = Opslaan
club-registration = { $registration ->
        [invitation] Op uitnodiging
        [closed] Gesloten
       *[open] Open voor iedereen
    }
club-saved = De instellingen zijn opgeslagen.
shell-invitations = Uitnodigingen
    .note = Voor wie <small>Alleen beheerders zien dit</small>
    .uses = Voor hoeveel personen
    .make = Link maken
invitations-about = { $registration ->
        [invitation] Een link is 14 dagen geldig.
        [closed] Zolang de registratie gesloten is, werkt geen enkele link.
       *[open] Zolang de registratie open is, is een link alleen nodig op een adres waar onlangs iemand is verbannen.
    }
invitation-unnamed = Een uitnodiging
invitation-state = { $uses ->
        [one] Voor nog { $uses } persoon, tot { $until }
       *[other] Voor nog { $uses } personen, tot { $until }
    }
invitation-made = De link van de uitnodiging
    .about = Kopieer hem nu: je krijgt hem niet nog eens te zien.
log-empty = De beheerders hebben nog niets gedaan.
log-host = De host van de server
log-deed = { $deed ->
        [banned] { $by } heeft { $name } verbannen.
        [unbanned] { $by } heeft de verbanning van { $name } opgeheven.
        [report-closed] { $by } heeft een klacht over { $name } afgehandeld.
        [password-link] { $by } heeft een wachtwoordlink voor { $name } gemaakt.
        [password-reset] { $by } heeft het wachtwoord van { $name } opnieuw ingesteld.
        [granted] { $by } heeft { $name } beheerder gemaakt.
        [revoked] { $by } heeft { $name } weer gewoon lid gemaakt.
       *[invitation-withdrawn] { $by } heeft een uitnodiging ingetrokken.
    }
log-invited = { $uses ->
        [one] { $by } heeft een uitnodiging voor { $uses } persoon gemaakt.
       *[other] { $by } heeft een uitnodiging voor { $uses } personen gemaakt.
    }
log-settings = { $named ->
        [true] { $by } heeft de instellingen gewijzigd. Naam: { $club }. Registratie: { $how }. Vakantiedagen: { $days }.
       *[false] { $by } heeft de instellingen gewijzigd. Geen naam. Registratie: { $how }. Vakantiedagen: { $days }.
    }

## Games and progress that this device keeps

local-player = Speler
local-no-such-game = Deze partij staat niet op dit apparaat. Een partij die offline is gespeeld, blijft in de browser
    waarin dat gebeurde. Exporteer de partij daar via ‘Partijen’ om die hierheen te halen.
local-no-module = Hiervoor is een deel van de app nodig dat niet kon worden geladen. Controleer je verbinding en laad de
    pagina opnieuw.
local-no-engine = De computer wordt nog opgehaald. Daar is eenmalig verbinding voor nodig.
local-broken = Er ging iets mis in de app. Laad de pagina opnieuw.
local-not-stored = De opslag van deze browser is vol of staat uit. Je kunt doorspelen, maar wat je nu doet, gaat verloren
    als je dit tabblad sluit.
    .link = Opslaan als bestand
card-local = Op dit apparaat
games-none-here = Op dit apparaat zijn geen partijen bezig. Die op de server zijn nu niet bereikbaar.
games-offline = De partijen op de server staan hier weer zodra die bereikbaar is.
setup-offline = De server is nu niet bereikbaar, en die is nodig voor een partij met mensen op afstand.
device-ready = De app werkt offline op dit apparaat. Wil je hem installeren? Zoek dan in het menu van je browser naar
    ‘Installeren’ of ‘Zet op beginscherm’.
device-not-ready = { $why ->
        [insecure] De app kan niet worden bewaard voor offline gebruik, want browsers staan dat alleen toe via HTTPS.
       *[failed] Deze browser heeft de app niet bewaard voor offline gebruik. In een privévenster kan dat soms niet.
    }
device-kept = Je offline partijen en voortgang staan in deze browser, die heeft toegezegd ze te bewaren.
device-may-be-cleared = Je offline partijen en voortgang staan in deze browser, die ze kan wissen bij ruimtegebrek of als
    je lang wegblijft. Installeer de app of exporteer ze, dan zijn ze veilig.
import-busy = Bestand lezen…
import-done = { $added ->
        [0] Het bestand is gelezen. Er staan geen nieuwe partijen in.
        [one] Het bestand is gelezen en er is één partij toegevoegd.
       *[other] Het bestand is gelezen en er zijn { $added } partijen toegevoegd.
    }
import-known = { $known ->
        [one] Eén partij stond hier al.
       *[other] { $known } partijen stonden hier al.
    }
import-damaged = { $damaged ->
        [one] Eén partij is beschadigd en is overgeslagen.
       *[other] { $damaged } partijen zijn beschadigd en zijn overgeslagen.
    }
import-damaged-progress = De puzzels en solitaire in het bestand zijn beschadigd en zijn overgeslagen. Toegevoegde
    partijen: { $added }.
import-not-ours = Dit is geen volledig bestand van ‘Alles exporteren’. De notatie van een partij open je op het analysebord.
import-newer = Dit bestand komt uit een nieuwere versie van de app. Sluit alle tabbladen van de app, open hem weer terwijl
    je online bent en probeer het nog eens.
import-too-large = Dit bestand is groter dan { $most } MB, en zo groot is een export nooit.

## Profiles and the leaderboard

profile-since = Speelt hier sinds { $date }
profile-rated-games = { $games ->
        [one] { $games } ratingpartij
       *[other] { $games } ratingpartijen
    }
profile-no-games = Er is nog geen openbare partij of ratingpartij afgelopen.
ranking-place = Plaats
ranking-player = Speler
ranking-games = Partijen
ranking-rating = Rating
ranking-empty = Er is nog geen ratingpartij gespeeld.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = Organiseren
    .mine = Jouw toernooien
    .current = Open en bezig
    .over = Afgelopen
competitions-none = { $list ->
        [over] Er is nog geen toernooi afgelopen.
       *[other] Er is nu niets om aan mee te doen of te volgen. Iedereen met een account kan een toernooi organiseren.
    }
competition-format = { $format ->
       *[league] Competitie
        [knockout] Knock-out
        [ladder] Ladder
    }
competition-table-size = { $players } per tafel
competition-card = { $status ->
        [open] { $shut ->
            [true] Op uitnodiging
           *[false] Inschrijving open
        }
        [playing] Bezig
       *[over] Afgelopen
    } · { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
competition-part = { $part ->
        [invited] Je bent uitgenodigd
        [organising] Je organiseert het
       *[playing] Je doet mee
    }
competition-more = Meer tonen
shell-format = Vorm
    .league = Competitie
    .knockout = Knock-out
    .ladder = Ladder
shell-organise = Nieuw toernooi
    .name = Naam
    .game = Spel
    .players = Spelers per tafel
    .pace = Partijen beginnen
    .meetings = Spelers treffen elkaar
    .group-size = Groepen
    .reach = Uitdagen mag tot
    .challenges = Uitdagingen tegelijk
    .wait = Wachttijd tot nieuw treffen
    .invitation = Op uitnodiging <small>Alleen spelers die jij uitnodigt, kunnen meedoen.</small>
    .play = Ik speel zelf mee
    .create = Inschrijving openen
organise-account = Je hebt een account nodig om een toernooi te organiseren.
organise-format = { $format ->
       *[league] Iedereen speelt tegen iedereen, en wie de meeste punten haalt, wint.
        [knockout] Spelers worden op rating geplaatst, en de winnaar van elk duel gaat door.
        [ladder] Een ladder eindigt nooit. Spelers beginnen onderaan en klimmen door anderen uit te dagen.
    }
organise-pace = { $pace ->
        [rounds] Ronde voor ronde
       *[once] Allemaal tegelijk
    }
organise-meetings = { $meetings ->
        [1] Eén keer
        [2] Twee keer
       *[other] { $meetings } keer
    }
organise-group = Elk hoogstens { $size } spelers
organise-reach = { $reach ->
        [one] { $reach } trede hoger
       *[other] { $reach } treden hoger
    }
organise-no-wait = Geen wachttijd

## A competition's page. $sides is how many players meet in a game.

shell-competition = Toernooi
    .group = Groep
    .bracket = Schema
    .standings = Stand
    .cross = Kruistabel
    .games = Alle partijen
    .whose = Partijen van
    .terms = Zo wordt er gespeeld
    .log = Wat er is gebeurd
shell-downloads =
    .standings = Stand (CSV)
    .results = Uitslagen (CSV)
    .records = Notaties
competition-about = { $kind } · georganiseerd door { $name }
competition-open = { $shut ->
        [true] Meedoen kan op uitnodiging.
       *[false] De inschrijving is open.
    } { $players ->
        [0] Er doet nog niemand mee.
        [one] Er doet { $players } speler mee. De organisator geeft het startsein.
       *[other] Er doen { $players } spelers mee. De organisator geeft het startsein.
    }
competition-closed = { $started ->
        [true] De organisator heeft het toernooi beëindigd. Dit was de stand op dat moment.
       *[false] Het toernooi is geannuleerd voordat het begon.
    }
competition-climbing = { $players ->
        [one] Er staat { $players } speler op de ladder.
       *[other] Er staan { $players } spelers op de ladder.
    }
competition-won = { $groups ->
        [true] Het toernooi is afgelopen. De eerste plaats in de hoogste groep gaat naar { $names }.
       *[false] Het toernooi is afgelopen. De eerste plaats gaat naar { $names }.
    }
competition-progress = Afgelopen partijen: { $done } van { $games }.
competition-round = Ronde { $round } van { $rounds } is bezig.
competition-your-move = { $games ->
        [one] Jouw beurt
       *[other] Jouw beurt in { $games } partijen
    }
competition-join = Meedoen
competition-invitation-sent = { $name } is uitgenodigd.
competition-log-in = Log in om mee te doen
competition-withdraw = Terugtrekken
competition-leave = Je terugtrekken uit dit toernooi?
    .text = { $format ->
        [ladder] Je verliest je trede en je lopende partijen. Doe je later weer mee, dan begin je onderaan.
       *[other] Je verliest je lopende en al je komende partijen, en kunt niet opnieuw meedoen.
    }
    .no = Blijven
competition-start = Starten
    .question = { $players ->
        [one] Starten met { $players } speler?
       *[other] Starten met { $players } spelers?
    }
    .text = { $format ->
        [ladder] De treden worden op rating verdeeld. Anderen kunnen nog instappen, onderaan.
       *[other] De inschrijving sluit en de klokken van de eerste partijen gaan meteen lopen.
    }
    .no = Nog niet
competition-close = { $started ->
        [true] Nu beëindigen
       *[false] Toernooi annuleren
    }
    .question = Dit toernooi beëindigen?
    .text = { $started ->
        [true] Alle partijen die nog niet zijn afgelopen, worden ongeldig. Dit kun je niet ongedaan maken.
       *[false] Er wordt dan niet gespeeld. Dit kun je niet ongedaan maken.
    }
    .yes = Beëindigen
    .no = Laten doorgaan
competition-challenge = { $name } uitdagen?
    .text = De partij begint meteen en jij zet als eerste. Afbreken kan niet.
competition-group = Groep { $group }
competition-everyone = Iedereen
standings-heading = { $started ->
        [true] Stand
       *[false] Spelers
    }
standings-wins = Winst
standings-draws = Remise
standings-points = Punten
standings-tiebreak = Tiebreak
standings-withdrawn = Teruggetrokken
standings-challenge = Uitdagen
standings-empty = Er zijn nog geen spelers.
standings-invited = Uitgenodigd, maar nog niet ingeschreven: { $names }.
standings-help = { $format ->
        [knockout] De plaats hangt af van hoe ver een speler kwam. Spelers die in dezelfde ronde afvielen, delen een plaats.
        [ladder] Alleen uitdagingen bepalen de plaatsen. Winst is 1 punt en remise ½, maar van punten stijg je niet.
       *[league] { $sides ->
            [2] Winst is 1 punt en remise ½.
           *[other] De eerste plaats levert 1 punt op en de laatste niets, met gelijke stappen ertussen. Spelers die
                gelijk eindigen, delen hun punten.
        } Bij een gelijk aantal punten gaat de hoogste tiebreak voor. Die is de som van de punten die je tegen elke
            tegenstander haalde, maal de eigen punten van die tegenstander, dus winnen van sterke spelers telt zwaarder.
            Spelers die dan nog gelijk staan, delen de plaats. Teruggetrokken spelers staan onderaan.
    }
    .seeds = Bij de start worden de spelers op rating geplaatst.
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] Elke rij toont de uitslagen van een speler tegen de anderen, en elke uitslag leidt naar de partij. ● is
            bezig, · komt nog en × is ongeldig.
       *[other] Elke rij toont de punten van een speler in de partijen met elk van de anderen, en uit hoeveel partijen.
    }
bracket-round = { $ties ->
        [1] Finale
        [2] Halve finales
        [4] Kwartfinales
       *[other] Ronde { $round }
    }
bracket-bye = Vrijgesteld
bracket-unknown = Nog onbekend
bracket-through = wint het duel
bracket-help = Vóór elke naam staat de plaatsing en erachter staan de uitslagen. Elke uitslag leidt naar de partij, en ● is
    bezig.
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] Komt nog
        [playing] Bezig
        [forfeited] Reglementair
        [decided] Beslist door de organisator
        [void] Ongeldig
       *[played] Gespeeld
    }
fixture-title = { $pairing }: { $detail }
fixture-in-round = Ronde { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] Alle spelers treffen elkaar één keer, en iedereen begint ongeveer even vaak.
            [2] Alle spelers treffen elkaar twee keer, één keer van elke kant.
           *[other] Alle spelers treffen elkaar { $meetings } keer en beginnen om de beurt.
        }
       *[other] De spelers worden zo ingedeeld dat ze elkaar ongeveer even vaak treffen en even vaak op elke stoel zitten.
    }
    .pace = { $rounds ->
        [true] Een ronde begint zodra in de groep de laatste partij van de vorige ronde is afgelopen.
       *[false] Alle partijen beginnen bij de start.
    }
    .groups = Bij meer dan { $size } spelers komen er groepen op rating, met de sterksten in de eerste.
    .withdrawal = Wie zich terugtrekt, houdt de behaalde uitslagen en verliest alle overige partijen.
terms-knockout = De hoogstgeplaatsten krijgen de vrijstellingen. Een duel bestaat uit twee partijen, één van elke kant.
    Bij een gelijke stand volgen er nog twee, en is het dan nog gelijk, dan gaat de hoogstgeplaatste door. Wie zich
    terugtrekt, verliest het duel.
terms-ladder = { $reach ->
        [one] Je kunt de speler direct boven je uitdagen.
       *[other] Je kunt elk van de { $reach } spelers boven je uitdagen.
    } Win je, dan neem je die trede over en zakken de verliezer en iedereen ertussen één trede.
    .limit = { $live ->
        [true] Beide spelers moeten op de site zijn en mogen geen andere ladderpartij spelen.
       *[false] { $challenges ->
            [one] Je kunt tegelijk één eigen uitdaging hebben en één van onderaf.
           *[other] Je kunt tegelijk { $challenges } eigen uitdagingen hebben en { $challenges } van onderaf.
        }
    }
    .wait = Na een partij wachten de spelers { $wait } voordat ze elkaar weer treffen.
terms-rules = De regels zijn { $rules }.
terms-no-show = Partijen afbreken kan niet. Wie de eerste zet niet op tijd doet, verliest reglementair en houdt dezelfde rating.
terms-stay = Houd de site open: je gaat vanzelf naar elke partij zodra die begint.
log-other = { $kind ->
        [started] De organisator heeft het toernooi gestart.
        [joined] { $name } doet mee.
        [closed] Het toernooi is voortijdig beëindigd.
       *[finished] De laatste partij is afgelopen.
    }
log-withdrew = { $cause ->
        [removed] De organisator heeft { $name } uit het toernooi gehaald.
        [banned] { $name } is verbannen en daardoor teruggetrokken.
        [deleted] Een speler heeft het eigen account verwijderd en zich daarmee teruggetrokken.
       *[left] { $name } heeft zich teruggetrokken.
    }
log-voided = De organisator heeft de partij { $game } ongeldig verklaard.
log-decided = { $names ->
        [0] De organisator heeft de partij { $game } remise verklaard.
       *[other] De organisator heeft de partij { $game } gewonnen verklaard voor { $names }.
    }
log-time = { $all ->
        [true] De organisator heeft elke speler { $time } extra gegeven in de partij { $game }.
       *[false] De organisator heeft { $name } { $time } extra gegeven in de partij { $game }.
    }
    .everywhere = { $all ->
        [true] De organisator heeft elke speler { $time } extra gegeven in alle lopende partijen.
       *[false] De organisator heeft { $name } { $time } extra gegeven in alle lopende partijen.
    }

## A competition's organiser

shell-organiser = Organisatie
    .about = Iedereen kan op deze pagina zien wat je met partijen en spelers doet.
    .link = Link naar deze pagina
    .copy = Link kopiëren
    .invite = Uitnodigen
ruling-open = Besluit
ruling-title = Besluit over { $pairing }
ruling-cancel = Annuleren
ruling-effect = { $playing ->
        [true] De partij stopt meteen en telt niet voor de rating.
       *[false] Alleen de toernooipunten veranderen. De notatie van de partij en de ratings blijven zoals ze zijn.
    }
ruling-tie = De andere partijen van het duel gaan door en blijven tellen.
ruling-choose = Kies…
ruling-time = Tijd geven
    .whom = Aan
    .all = Elke speler
    .amount = Hoeveel
    .text = { $everywhere ->
        [true] De extra tijd geldt voor alle lopende partijen.
       *[false] De extra tijd geldt alleen voor deze partij.
    }
ruling-decide = Beslissen
    .result = Uitslag
    .wins = { $name } wint
    .draw = Remise
ruling-void = Ongeldig maken
    .text = De partij telt dan voor niemand.
ruling-withdraw = Speler terugtrekken
    .invited = { $name } (uitgenodigd)
    .yes = Terugtrekken
    .text = { $started ->
        [true] De uitslagen blijven staan. De speler verliest alle overige partijen reglementair en houdt dezelfde rating.
       *[false] De speler kan alleen weer meedoen op jouw uitnodiging.
    }

## A table that waits for players

invite-friend = Nodig iemand uit
    .text = Stuur deze link. De partij begint als alle stoelen bezet zijn.
invite-waiting = Wachten op { $names }
    .text = De uitnodiging is te vinden in ‘Partijen’ of via deze link. De partij begint als alle stoelen bezet zijn.
invite-link = Link naar deze partij
invite-copy = Kopiëren
invite-qr = QR-code van de link
invite-loopback = Alleen deze computer kan die link openen. Wil je anderen op je netwerk laten meedoen? Stop Halma dan,
    start het met { $command } en laad deze pagina opnieuw. De partij is er dan nog.
invite-level = { $colour ->
        [red] Niveau voor de rode stoel
        [green] Niveau voor de groene stoel
        [yellow] Niveau voor de gele stoel
        [blue] Niveau voor de blauwe stoel
        [purple] Niveau voor de paarse stoel
       *[white] Niveau voor de witte stoel
    }
invite-add-computer = Computer erbij
invite-cancel = Partij annuleren
invite-leave = Tafel verlaten
invite-challenge = { $names ->
        [0] Iemand daagt je uit
        [one] { $names } daagt je uit
       *[other] { $names } dagen je uit
    }
invite-play-with = { $names ->
        [0] Schuif aan
       *[other] Speel met { $names }
    }
invite-tutorial = Nieuw hier? <a>Volg eerst de cursus</a>.
invite-name = Je naam <small>optioneel</small>
invite-join = Meespelen
invite-log-in = Log in om mee te doen
invite-seats-kept = De vrije stoelen zijn voor anderen gereserveerd.

## The players beside the board

player-you = jij
player-connected = verbonden
player-away = afwezig
player-progress = Voortgang van { $name }
player-in-goal = { $arrived } van { $pieces } in het doel
player-at-home = { $left ->
        [one] { $pieces } in de basis, nog { $left } zet
       *[other] { $pieces } in de basis, nog { $left } zetten
    }
player-out = { $why ->
       *[resigned] Opgegeven
        [timeout] Tijd om
        [away] Weggebleven
        [no-show] Niet gekomen
        [withdrawn] Teruggetrokken
        [deadline] Te laat uit de basis
        [team-late] Team te laat uit de basis
        [partner] Met team uitgeschakeld
        [parked] Uitgeschakeld: blokkade
    }
move-stayed-away = bleef weg
chat-mute = Dempen
chat-unmute = Dempen uit

## The prompt beside the board

coin-question = Wie begint?
coin-decides = Kop of munt beslist.
coin-result = { $you ->
        [true] Jij begint
       *[false] { $name } begint
    }
coin-told = { $you ->
        [true] De munt is opgegooid. Jij begint.
       *[false] De munt is opgegooid. { $name } begint.
    }
hint-looking = Een goede zet zoeken…
hint-piece = { $shape ->
        [star] Hint: verzet de pion op { $cell }. Vraag nog eens voor de route.
       *[square] Hint: verzet de steen op { $cell }. Vraag nog eens voor de route.
    }
hint-path = Hint: speel { $move }.
prompt-pick = { $shape ->
        [star] { $colour ->
            [red] Kies een rode pion.
            [green] Kies een groene pion.
            [yellow] Kies een gele pion.
            [blue] Kies een blauwe pion.
            [purple] Kies een paarse pion.
           *[white] Kies een witte pion.
        }
       *[square] { $colour ->
            [red] Kies een rode steen.
            [green] Kies een groene steen.
            [yellow] Kies een gele steen.
            [blue] Kies een blauwe steen.
            [purple] Kies een paarse steen.
           *[white] Kies een witte steen.
        }
    }
prompt-go = Ga direct naar een gemarkeerd veld, of sprong voor sprong.
prompt-magnified = { $shape ->
        [star] Tik nog eens op de pion voor het hele bord.
       *[square] Tik nog eens op de steen voor het hele bord.
    }
prompt-pass = Geen zet mogelijk
    .detail = { $shape ->
        [star] { $colour ->
            [red] Geen enkele rode pion kan bewegen, dus de beurt gaat voorbij.
            [green] Geen enkele groene pion kan bewegen, dus de beurt gaat voorbij.
            [yellow] Geen enkele gele pion kan bewegen, dus de beurt gaat voorbij.
            [blue] Geen enkele blauwe pion kan bewegen, dus de beurt gaat voorbij.
            [purple] Geen enkele paarse pion kan bewegen, dus de beurt gaat voorbij.
           *[white] Geen enkele witte pion kan bewegen, dus de beurt gaat voorbij.
        }
       *[square] { $colour ->
            [red] Geen enkele rode steen kan bewegen, dus de beurt gaat voorbij.
            [green] Geen enkele groene steen kan bewegen, dus de beurt gaat voorbij.
            [yellow] Geen enkele gele steen kan bewegen, dus de beurt gaat voorbij.
            [blue] Geen enkele blauwe steen kan bewegen, dus de beurt gaat voorbij.
            [purple] Geen enkele paarse steen kan bewegen, dus de beurt gaat voorbij.
           *[white] Geen enkele witte steen kan bewegen, dus de beurt gaat voorbij.
        }
    }
prompt-clear-home = { $left ->
        [one] Maak je basis met deze zet leeg, anders verlies je:
       *[other] Maak je basis binnen { $left } zetten leeg, anders verlies je:
    } { $shape ->
        [star] { $pieces ->
            [one] nog { $pieces } pion.
           *[other] nog { $pieces } pionnen.
        }
       *[square] { $pieces ->
            [one] nog { $pieces } steen.
           *[other] nog { $pieces } stenen.
        }
    }
prompt-confirm = Deze zet spelen?
    .yes = Bevestigen
    .no = Annuleren
prompt-sending = Je zet wordt verstuurd…
prompt-kept = Je zet is bewaard
    .detail = Hij wordt verstuurd zodra er weer verbinding is.
prompt-computer = Even denken…
    .detail = { $role ->
       *[playing] { $name } is aan zet.
        [out] { $name } is aan zet. Je bent uitgeschakeld en de anderen spelen door.
        [finished] { $name } is aan zet. Je bent gefinisht en de anderen spelen door.
        [watching] { $name } is aan zet. Je kijkt mee.
    }
prompt-person = { $role ->
       *[playing] Ronde { $round }.
        [out] Ronde { $round }. Je bent uitgeschakeld en de anderen spelen door.
        [finished] Ronde { $round }. Je bent gefinisht en de anderen spelen door.
        [watching] Ronde { $round }. Je kijkt mee.
    }
prompt-looking-back = Eerdere stelling
    .detail = { $shown ->
        [0] Aan het begin.
       *[other] Na zet { $shown } van { $moves }.
    }
    .return = Terug naar de partij
prompt-out = Je bent uitgeschakeld
prompt-watching = Je kijkt mee
prompt-computers-play-on = De computers spelen door.
prompt-stop = Partij stoppen
prompt-start-again = Begin opnieuw
prompt-review = Terugblik
prompt-new-game = Nieuwe partij
prompt-competition = Naar het toernooi
prompt-next-game = Volgende partij
rematch-offer = Revanche
rematch-offer-again = Weer aanbieden
rematch-accept = Revanche aannemen
rematch-go = Naar de revanche
rematch-offered = { $names ->
        [one] { $names } biedt een revanche aan.
       *[other] { $names } bieden een revanche aan.
    }
rematch-declined = { $you ->
        [true] Je hebt de revanche afgewezen.
       *[false] { $name } heeft de revanche afgewezen.
    }
rematch-off = De revanche gaat niet door.
rematch-impossible = Een revanche kan niet, want het account van een speler is verwijderd.

## What players can do besides moving

action-hint = Hint
action-undo = Ongedaan
action-take-back = Terugnemen
action-offer-draw = Bied remise
action-draw = Remise
action-abort = Afbreken
action-resign = Opgeven
action-turn = Draaien
action-record = Notatie
draw-offered = { $others ->
        [0] { $name } biedt remise aan.
        [one] { $name } biedt remise aan. { $others } gaat akkoord.
       *[other] { $name } biedt remise aan. { $others } gaan akkoord.
    }
draw-waiting = Er is remise aangeboden.
draw-off = De remise gaat niet door.
draw-question = Akkoord met remise?
    .here = Als iedereen bij dit scherm akkoord gaat, is de partij afgelopen.
    .yes = Akkoord
takeback-asked = { $moves ->
        [one] { $name } wil een zet terugnemen.
       *[other] { $name } wil { $moves } zetten terugnemen.
    }
takeback-waiting = { $moves ->
        [one] Er is gevraagd om één zet terug te nemen.
       *[other] Er is gevraagd om { $moves } zetten terug te nemen.
    }
takeback-off = Het terugnemen gaat niet door.
takeback-question = Akkoord met terugnemen?
    .yes = Akkoord
resign-question = { $you ->
        [true] Deze partij opgeven?
       *[false] Opgeven namens { $name }?
    }
    .partners = { $partners ->
        [0] { $follows }
        [one] { $partners } is als partner dan ook uitgeschakeld. { $follows }
       *[other] { $partners } zijn als partners dan ook uitgeschakeld. { $follows }
    }
    .text = { $others ->
        [0] Daarmee is de partij afgelopen.
        [1] Daarmee is de partij afgelopen.
       *[other] De anderen spelen door.
    }
call-off-question = { $how ->
        [cancel] Deze partij annuleren?
       *[abort] Deze partij afbreken?
        [stop] Deze partij stoppen?
    }
    .text = { $how ->
        [cancel] Niemand kan dan nog meedoen.
       *[abort] De partij eindigt nu en telt voor niemand.
        [stop] De computers spelen de partij dan niet uit.
    }
    .yes = { $how ->
        [cancel] Partij annuleren
       *[abort] Afbreken
        [stop] Partij stoppen
    }
    .no = { $how ->
        [cancel] Blijven wachten
       *[abort] Doorspelen
        [stop] Blijven kijken
    }
claim-notice = { $name } is weggebleven.
claim-button = Claimen
claim-question = De partij claimen?
    .text = { $name } is dan uitgeschakeld en kan niet meer terugkomen.
    .yes = Claimen
    .no = Blijven wachten
connection-lost = { $clock ->
       *[none] De verbinding is verbroken. Opnieuw verbinden…
        [running] Je bent offline en de klok loopt door. Opnieuw verbinden…
        [unknown] De verbinding is verbroken. Opnieuw verbinden… De klok staat stil als de server eruit ligt, maar loopt
            door als het alleen aan jouw verbinding ligt.
    }

## Told as it happens, mostly by screen readers

told-move = { $name } speelt { $move }.
told-pass = { $name } kan niet zetten en past.
told-turn = { $you ->
        [true] Jouw beurt.
       *[false] { $name } is aan zet.
    }
told-clear-home = { $left ->
        [one] Nog { $left } zet om je basis leeg te maken.
       *[other] Nog { $left } zetten om je basis leeg te maken.
    }
told-taken-back = { $moves ->
        [one] { $moves } zet teruggenomen.
       *[other] { $moves } zetten teruggenomen.
    }
told-out = { $why ->
       *[resigned] { $name } is uitgeschakeld: opgegeven.
        [timeout] { $name } is uitgeschakeld: de tijd is om.
        [away] { $name } is uitgeschakeld: weggebleven.
        [no-show] { $name } is uitgeschakeld: geen eerste zet gedaan.
        [withdrawn] { $name } is uitgeschakeld: teruggetrokken uit het toernooi.
        [deadline] { $name } is uitgeschakeld: te laat uit de basis.
        [team-late] { $name } is uitgeschakeld: het team was te laat uit de basis.
        [partner] { $name } is samen met het team uitgeschakeld.
        [parked] { $name } is uitgeschakeld: een doel geblokkeerd.
    }

## The form for a new game

setup-seat = Speler { $number }
    .colour = Kleur van speler { $number }
    .kind = Speler { $number } is
    .level = Niveau van speler { $number }
    .name = Naam van speler { $number }
setup-kind = { $kind ->
       *[me] Iemand hier
        [computer] Computer
        [open] Iemand via link
        [invite] Speler op naam
    }
setup-link-follows = Je krijgt een link om te versturen.
setup-their-account = Accountnaam
setup-your-name = Je naam
setup-colours-moved = Elke kleur heeft een eigen driehoek en iedereen heeft een doel aan de overkant nodig, dus { $changes }.
setup-colours-swapped = Die kleur was al bezet, dus { $changes }.
setup-now-colour = { $colour ->
        [red] speler { $number } is nu rood
        [green] speler { $number } is nu groen
        [yellow] speler { $number } is nu geel
        [blue] speler { $number } is nu blauw
        [purple] speler { $number } is nu paars
       *[white] speler { $number } is nu wit
    }
setup-deadline = De { $rounds }-zettenregel
    .help = Na { $rounds } zetten moet je basis leeg zijn, anders verlies je. Zo kan niemand de partij blokkeren.
    .turned-on = { $rated ->
        [true] De { $rounds }-zettenregel staat nu aan, zoals in elke ratingpartij.
       *[false] De { $rounds }-zettenregel staat aan voor de lobby, zodat een onbekende de partij niet kan blokkeren.
    }
setup-start = Partij starten
setup-create = Partij aanmaken
level-name = { $level ->
       *[1] 1 · Beginner
        [2] 2 · Makkelijk
        [3] 3 · Recreant
        [4] 4 · Degelijk
        [5] 5 · Gevorderd
        [6] 6 · Sterk
        [7] 7 · Expert
        [8] 8 · Meester
    }

## The menus of options. $value is as in a rules string.

option-size = Bord
    .help = Een groter bord heeft meer stenen en geeft een langere partij. Vier spelers spelen op het grootste.
    .value = { $value } × { $value }
option-seating = Opstelling
    .help = Waar de tweede van vier spelers zit.
    .value = { $value ->
       *[near] Naast de eerste
        [far] Eén driehoek verder
    }
option-pieces = Pionnen
    .help = Bij vijftien krijgt elke driehoek een vijfde rij.
    .value = { $value } per speler
option-jumps = Sprongen
    .help = Een lange sprong gaat over één stuk op afstand en landt even ver erachter, als de weg vrij is.
    .value = { $value ->
       *[short] Kort
        [long] Ook lang
    }
option-lock = Een stuk in het doel
    .help = Of een stuk dat binnen is er weer uit mag, ook midden in een reeks.
    .value = { $value ->
       *[on] Blijft daar
        [off] Mag eruit
    }
option-corners = Andere driehoeken
    .help = Wat een pion mag in driehoeken die niet zijn basis of doel zijn.
    .value = { $value ->
       *[unused] Alleen stoppen in ongebruikte
        [open] Overal stoppen
        [pass] Alleen erdoor springen
        [closed] Nooit betreden
    }
option-goal = Je wint als je doel vol is met
    .help = Bij ‘willekeurige stukken’ telt een blokkerend stuk voor jou mee: het doel moet vol zijn, met minstens één
        stuk van jou.
    .value = { $value ->
       *[all] Al je stukken
        [filled] Willekeurige stukken
    }
option-deadline = Zetten om je basis leeg te maken
    .help = Na zoveel zetten moet je basis leeg zijn.
    .value = { $value ->
        [one] { $value } zet
       *[other] { $value } zetten
    }
option-limit = Remise na
    .help = Beëindigt een partij waar geen schot in zit.
    .value = { $value ->
        [one] { $value } ronde
       *[other] { $value } rondes
    }
option-teams = Teams
    .help = Een team wint als al zijn spelers zijn gefinisht.
    .value = { $value ->
        [off] Geen teams
       *[other] { $value } teams
    }
option-places = Als de eerste is gefinisht
    .help = De anderen kunnen doorspelen om de tweede plaats, enzovoort.
    .value = { $value ->
       *[off] Einde van de partij
        [on] Doorspelen om plaatsen
    }
option-reply = Nabeurt
    .help = Komt de startspeler als eerste binnen, dan krijgt de ander nog één zet. Komt die ook binnen, dan is het remise.
    .value = { $value ->
       *[off] Geen
        [on] Nog één zet
    }

## Solitaire

crossing-improved = Een nieuw record!
crossing-assisted = Met een hint of een teruggenomen zet, dus geen record
crossing-moves = { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
crossing-best = jouw record { $moves }
crossing-best-known = kortst bekend { $moves }
crossing-board = { $shape ->
        [star] { $pieces } pionnen
       *[square] { $size } × { $size }
    }
crossing-card = { $game }, { $board }
    .best = Jouw record
    .best-known = Kortst bekend
    .play = Spelen
    .replay = Bekijk je record

## Named games

named-game = { $name ->
       *[classic] Klassiek
        [sternhalma] Duits Sternhalma
        [partners] Partners
        [two-colours] Elk twee kleuren
        [three-colours] Elk drie kleuren
        [long-jumps] Lange sprongen
    }
    .help = { $name ->
        [classic] { $shape ->
            [star] Wie als eerste alle pionnen naar de overkant brengt, wint.
           *[square] Wie als eerste alle stenen naar de overkant brengt, wint.
        }
        [sternhalma] Drie spelers met elk 15 pionnen. Als de eerste is gefinisht, spelen de anderen door.
        [partners] Twee teams. Een team wint als al zijn spelers zijn gefinisht.
        [two-colours] Voor twee personen. Breng allebei je kleuren naar de overkant om te winnen.
        [three-colours] Voor twee personen. Breng alle drie je kleuren naar de overkant om te winnen.
        [long-jumps] { $shape ->
            [star] Een pion mag ook over een pion op afstand springen, en landt dan even ver erachter.
           *[square] Een steen mag ook over een steen op afstand springen, en landt dan even ver erachter.
        }
       *[other] Je eigen regels, zoals ingesteld onder ‘Meer opties’.
    }
about-named = { $name ->
        [sternhalma] Sternhalma
        [partners] partners
        [long-jumps] lange sprongen
       *[other] huisregels
    }
about-colours-each = elk { $colours } kleuren
about-head-start = voorsprong

## The computer, and head starts

computer-match-me = { $strength ->
        [0] Op maat
       *[other] Op maat: { $strength }
    }
    .help = { $strength ->
        [0] ‘Op maat’ zoekt jouw sterkte, van 1 tot 80.
       *[other] ‘Op maat’ staat op sterkte { $strength } van 80.
    } Die gaat omhoog als je wint en omlaag als je verliest.
computer-levels = Niveaus
computer-strengths = Precieze sterktes
computer-strength = Sterkte { $strength }
match-next = { $same ->
        [true] ‘Op maat’ blijft op sterkte { $next }.
       *[false] ‘Op maat’ speelde op sterkte { $was } en speelt de volgende keer op { $next }.
    }
setup-head-start = { $given ->
        [true] Voorsprong: gegeven, dus niet voor rating
       *[false] Voorsprong
    }
    .label = Voorsprong van { $whose }
    .moves = { $moves ->
        [0] Geen
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
    .unrated = Een partij met voorsprong telt niet voor de rating, dus ‘Voor rating’ staat nu uit.
player-head-start = { $moves ->
        [one] { $moves } zet voorsprong
       *[other] { $moves } zetten voorsprong
    }

## Teams

team-name = Team { $team }
setup-more-colours = en
player-team = Team { $team }, met { $partners }
side-computers = Computers ({ $colours })
card-against = { $one } tegen { $other }
cause-team-arrived = { $shape ->
        [star] Elke kleur van het team heeft de driehoek aan de overkant bereikt.
       *[square] Elke kleur van het team heeft het kamp aan de overkant bereikt.
    }
cause-team-late = { $shape ->
        [star] { $you ->
            [true] Na zet { $deadline } stond er nog een pion in je basis.
           *[false] { $names } zijn uitgeschakeld: na zet { $deadline } moet elk team alle pionnen uit de basis hebben.
        }
       *[square] { $you ->
            [true] Na zet { $deadline } stond er nog een steen in je basis.
           *[false] { $names } zijn uitgeschakeld: na zet { $deadline } moet elk team alle stenen uit de basis hebben.
        }
    }
cause-partners-out = { $you ->
        [true] Je bent samen met je team uitgeschakeld.
       *[false] { $names ->
            [one] { $names } is samen met het team uitgeschakeld.
           *[other] { $names } zijn samen met het team uitgeschakeld.
        }
    }
cause-colours-out = Alle kleuren van een speler worden samen uitgeschakeld.

## Finishing, and places

place-short = { $place }e
place-long = { $place }e plaats
place-yours = { $shared ->
        [true] Je bent gedeeld { $place }e geworden
       *[false] Je bent { $place }e geworden
    }
player-finished = Gefinisht
finish-told = { $you ->
        [true] Je bent
       *[false] { $name } is
    } { $place ->
        [0] gefinisht!
        [1] als eerste gefinisht!
        [2] als tweede gefinisht!
        [3] als derde gefinisht!
        [4] als vierde gefinisht!
       *[5] als vijfde gefinisht!
    }
prompt-finished = Je bent gefinisht!
    .detail = { $partnered ->
        [true] De computers, onder wie je partner, spelen de partij uit. Je hoeft niet te wachten.
       *[false] De computers spelen de partij uit. Je hoeft niet te wachten.
    }
cause-arrived-first = { $you ->
        [true] Je bent als eerste gefinisht.
       *[false] { $name } is als eerste gefinisht.
    }
cause-both-arrived = Beide spelers kwamen in evenveel zetten binnen.
reply-last-move = { $you ->
        [true] { $first } is binnen, maar mocht beginnen, dus jij krijgt nog één zet. Kom je ook binnen, dan is het remise.
       *[false] { $first } is binnen, maar mocht beginnen, dus { $name } krijgt nog één zet. Ook binnenkomen betekent remise.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $shape ->
            [star] { $cells ->
                [one] Je pion op { $cells } dreigt ingesloten te raken.
               *[other] Je pionnen op { $cells } dreigen ingesloten te raken.
            }
           *[square] { $cells ->
                [one] Je steen op { $cells } dreigt ingesloten te raken.
               *[other] Je stenen op { $cells } dreigen ingesloten te raken.
            }
        }
       *[false] { $shape ->
            [star] { $cells ->
                [one] De pion van { $name } op { $cells } dreigt ingesloten te raken.
               *[other] De pionnen van { $name } op { $cells } dreigen ingesloten te raken.
            }
           *[square] { $cells ->
                [one] De steen van { $name } op { $cells } dreigt ingesloten te raken.
               *[other] De stenen van { $name } op { $cells } dreigen ingesloten te raken.
            }
        }
    } Na zet { $deadline } moet de basis leeg zijn.
shut-out-warning = { $you ->
        [true] { $parker } blijft op { $cells } staan, dus je kunt je doel niet vullen.
       *[false] { $parker } blijft op { $cells } staan, dus { $name } kan het doel niet vullen.
    }
shut-out-by-you = Je blijft op { $cells } staan, dus { $name } kan het doel niet vullen. { $rival ->
        [true] Ga daar weg, anders mag die speler je uitschakelen.
       *[false] Ga daar weg, zodat die speler kan finishen.
    }
unblock-button = { $ends ->
        [true] Partij beëindigen
       *[false] { $name } uitschakelen
    }
unblock-question = { $ends ->
        [true] De partij beëindigen?
       *[false] { $name } uitschakelen?
    }
    .text = { $ends ->
        [true] { $name } wordt uitgeschakeld wegens het blokkeren van het doel, en daarmee is de partij afgelopen.
       *[false] { $name } wordt uitgeschakeld wegens het blokkeren van het doel, en de anderen spelen door.
    }
cause-parked = { $you ->
        [true] Je bent uitgeschakeld wegens het blokkeren van een doel.
       *[false] { $names ->
            [one] { $names } is uitgeschakeld wegens het blokkeren van een doel.
           *[other] { $names } zijn uitgeschakeld wegens het blokkeren van een doel.
        }
    }
move-put-out = uitgeschakeld

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = Stap
    .task = { $shape ->
        [star] Je bent rood en moet naar de bovenste driehoek. Kies de pion bij de pijl en dan het lege veld ernaast.
       *[square] Je bent rood en moet naar het kamp linksboven. Kies de steen bij de pijl en dan het lege veld ernaast.
    }
    .praise = { $shape ->
        [star] Dat is een stap: één veld, in een van de zes richtingen.
       *[square] Dat is een stap: één veld, in een van de acht richtingen.
    }
    .miss = { $shape ->
        [star] Dat was een sprong, en die komt zo. Verzet eerst een pion maar één veld.
       *[square] Dat was een sprong, en die komt zo. Verzet eerst een steen maar één veld.
    }
lesson-jump = Sprong
    .task = { $shape ->
        [star] Een pion mag over een buur van elke kleur springen, naar het lege veld erachter. Spring over de blauwe.
       *[square] Een steen mag over een buur van elke kleur springen, naar het lege veld erachter. Spring over de blauwe.
    }
    .praise = { $shape ->
        [star] Twee keer zo ver als een stap. De blauwe pion blijft staan: er wordt nooit geslagen.
       *[square] Twee keer zo ver als een stap. De blauwe steen blijft staan: er wordt nooit geslagen.
    }
    .miss = { $shape ->
        [star] Dat mag, maar spring hier over de blauwe pion.
       *[square] Dat mag, maar spring hier over de blauwe steen.
    }
lesson-chain = Sprongreeks
    .task = { $shape ->
        [star] Sprongen vormen samen één zet, ook de hoek om. Kies de pion bij de pijl en dan het eind van de pijl.
       *[square] Sprongen vormen samen één zet, ook de hoek om. Kies de steen bij de pijl en dan het eind van de pijl.
    }
    .praise = Drie sprongen in één zet. Dat kan alleen met sprongen: een stap en een sprong gaan nooit samen.
    .miss = Dat mag, maar de reeks gaat verder. Volg de pijl tot het eind.
lesson-stop = Eerder stoppen
    .task = Doorspringen hoeft nooit. Maak deze sprong en kies dan ‘Stop hier’, want de volgende zou achteruit gaan.
    .praise = Een reeks mag na elke sprong eindigen.
    .miss = Maak alleen die ene sprong bij de pijl en stop daar.
lesson-build = Bouw een ladder
    .task = { $shape ->
        [star] Pionnen op een rij met ruimte ertussen vormen een ladder. Met dit stapje zet je er een sport in.
       *[square] Stenen op een rij met ruimte ertussen vormen een ladder. Met dit stapje zet je er een sport in.
    }
    .praise = { $shape ->
        [star] Nu kan een pion achteraan een heel eind omhoog.
       *[square] Nu kan een steen achteraan een heel eind omhoog.
    }
    .miss = Dat mag, maar zo krijg je geen ladder. Doe de stap bij de pijl.
lesson-climb = Klim omhoog
    .task = { $shape ->
        [star] Stuur de pion achteraan je hele ladder op.
       *[square] Stuur de steen achteraan je hele ladder op.
    }
    .praise = De ladder blijft staan voor je volgende klimmer. Pas op: je tegenstander mag hem ook gebruiken.
    .miss = De ladder gaat nog hoger. Volg de pijl tot het eind.
lesson-triangles = Andermans driehoeken
    .task = Je mag door de basis of het doel van een ander springen, maar er nooit stoppen. Ga erin en er weer uit.
    .praise = Erdoorheen mag. Driehoeken die niemand gebruikt, zijn voor iedereen vrij.
    .miss = Dat mag, maar probeer de route door het doel van geel.
lesson-lock = Geen weg terug
    .task = Een pion die zijn doeldriehoek heeft bereikt, blijft daar. Zet deze verder naar binnen om ruimte te maken.
    .praise = Binnen mag hij bewegen, maar eruit mag nooit, ook niet midden in een reeks.
    .miss = Dat mag, maar zet hier de pion bij de pijl dieper de driehoek in.
lesson-deadline = De deadline
    .task = { $shape ->
        [star] Na zet { $deadline } moet je eigen driehoek leeg zijn, anders verlies je. Dit is zet { $deadline }: haal de laatste pion eruit.
       *[square] Na zet { $deadline } moet je eigen kamp leeg zijn, anders verlies je. Dit is zet { $deadline }: haal de laatste steen eruit.
    }
    .praise = { $shape ->
        [star] Net op tijd. Door deze regel kan niemand een driehoek eindeloos blokkeren.
       *[square] Net op tijd. Door deze regel kan niemand een kamp eindeloos blokkeren.
    }
    .miss = { $shape ->
        [star] Zo blijft er een pion in je basis en zou je verliezen.
       *[square] Zo blijft er een steen in je basis en zou je verliezen.
    }
lesson-stay-out = Blijf eruit
    .task = Na de deadline verlies je meteen als een zet weer in je basis eindigt. Spring dus de andere kant op.
    .praise = Goed zo. In een partij krijg je eerst een waarschuwing als je met een zet zo zou verliezen.
    .miss = Zo kom je na de deadline in je basis en zou je verliezen.
lesson-passing = Passen
    .task = { $shape ->
        [star] Je mag niet passen zolang een van je pionnen kan bewegen, ook al is elke zet slecht. Doe er een.
       *[square] Je mag niet passen zolang een van je stenen kan bewegen, ook al is elke zet slecht. Doe er een.
    }
    .praise = Alleen als je helemaal niet kunt zetten, gaat je beurt voorbij. Dat gaat vanzelf.
lesson-draws = Remise
    .task = Na de deadline is het remise als dezelfde stelling voor de derde keer voorkomt. Ga dus vooruit.
    .praise = Het is ook remise als iedereen akkoord gaat, of na ronde { $limit }.
lesson-goal = Het doel
    .task = { $shape ->
        [star] Wie als eerste de driehoek aan de overkant met eigen pionnen vult, wint. Er is nog één veld leeg.
       *[square] Wie als eerste het kamp aan de overkant met eigen stenen vult, wint. Er is nog één veld leeg.
    }
    .praise = Je wint. Voor twee spelers is dat het hele spel.
    .miss = { $shape ->
        [star] Nog niet. Spring met de laatste pion naar het lege veld in de driehoek aan de overkant.
       *[square] Nog niet. Spring met de laatste steen naar het lege veld in het kamp aan de overkant.
    }

## Why a piece cannot move

check-hemmed-in = { $shape ->
        [star] De pion op { $cell } kan nergens heen stappen of springen.
       *[square] De steen op { $cell } kan nergens heen stappen of springen.
    }
check-held-by-rules = { $shape ->
        [star] Volgens de regels kan deze pion nergens heen.
       *[square] Volgens de regels kan deze steen nergens heen.
    }

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] Rood
        [green] Groen
        [yellow] Geel
        [blue] Blauw
        [purple] Paars
       *[white] Wit
    }
player-by-letter = Speler { $player }
fault-no-such-player = Met deze regels is er geen speler { $player }.
fault-piece-count = { $found ->
        [one] { $name } heeft 1 stuk, maar moet er { $expected } hebben, of geen na uitschakeling.
       *[other] { $name } heeft { $found } stukken, maar moet er { $expected } hebben, of geen na uitschakeling.
    }
fault-barred = { $name } heeft een stuk op { $cell }, in een driehoek waar die speler niet mag stoppen.
fault-shared-cell = Er staan twee stukken op { $cell }.
fault-too-few-players = Minstens twee spelers moeten stukken hebben, of één bij solitaire.
fault-mover-is-out = { $name } is aan zet, maar heeft geen stukken.
fault-round = De ronde moet een heel getal van 1 tot en met 9999 zijn.
fault-arrived = { $name } heeft het doel gevuld, dus de partij is al afgelopen.
fault-late = { $ends_game ->
        [true] { $name } staat na de deadline, ronde { $deadline }, nog in de basis, dus de partij is al afgelopen.
       *[false] { $name } staat na de deadline, ronde { $deadline }, nog in de basis en is dus al uitgeschakeld.
    }
fault-past-limit = De partij is al afgelopen: na ronde { $limit } is het remise.
fault-unplayable = Zo kan een partij niet staan.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best } had meteen gewonnen.
reason-deadline = { $shape ->
        [star] { $pieces ->
            [one] Zo staat er nog 1 pion in de basis
           *[other] Zo staan er nog { $pieces } pionnen in de basis
        }
       *[square] { $pieces ->
            [one] Zo staat er nog 1 steen in de basis
           *[other] Zo staan er nog { $pieces } stenen in de basis
        }
    }{ $moves_left ->
        [0] {" "}als de deadline verstrijkt.
        [one] , met maar 1 zet tot de deadline.
       *[other] , met maar { $moves_left } zetten tot de deadline.
    }
reason-slower-finish = { $extra ->
        [one] Zo duurt finishen 1 zet langer: binnen in { $slow }, maar met { $best } in { $quick }.
       *[other] Zo duurt finishen { $extra } zetten langer: binnen in { $slow }, maar met { $best } in { $quick }.
    }
reason-stopped-early = De reeks had van { $stop } kunnen doorgaan naar { $end }.
reason-longer-chain = { $played_jumps ->
        [0] Er was een sprongreeks mogelijk: { $best } maakt { $jumps } sprongen en wint meer terrein.
       *[other] Er was een langere reeks mogelijk: { $best } maakt { $jumps } sprongen en wint meer terrein.
    }
reason-backward = Dit gaat achteruit, terwijl { $best } terrein wint.
reason-built-ladder = { $shape ->
        [star] { $rivals ->
            [1] Dit bouwde een ladder voor de tegenstander: { $chain } springt over de pion op { $cell }.
           *[other] Dit bouwde een ladder voor de volgende speler: { $chain } springt over de pion op { $cell }.
        }
       *[square] { $rivals ->
            [1] Dit bouwde een ladder voor de tegenstander: { $chain } springt over de steen op { $cell }.
           *[other] Dit bouwde een ladder voor de volgende speler: { $chain } springt over de steen op { $cell }.
        }
    }
reason-opened-way = { $rivals ->
        [1] Het vertrek van { $cell } maakte de weg vrij voor { $chain } van de tegenstander.
       *[other] Het vertrek van { $cell } maakte de weg vrij voor { $chain } van de volgende speler.
    }
reason-missed-block = { $rivals ->
        [1] { $best } had de reeks { $chain } van de tegenstander voorkomen.
       *[other] { $best } had de reeks { $chain } van de volgende speler voorkomen.
    }
reason-straggler = { $shape ->
        [star] Zo ontstaat een achterblijver: de laatste pion, op { $cell }, staat { $gap } stappen van de dichtstbijzijnde
            eigen pion. { $best } haalt hem erbij.
       *[square] Zo ontstaat een achterblijver: de laatste steen, op { $cell }, staat { $gap } stappen van de
            dichtstbijzijnde eigen steen. { $best } haalt hem erbij.
    }
reason-missed-ladder = { $best } had de reeks { $chain } voorbereid.
reason-estimate = { $moves ->
        [0] De engine speelt liever { $best }.
       *[other] De engine vindt { $best } ongeveer { NUMBER($moves, minimumFractionDigits: 1) } zetten beter.
    }
reason-walled-in = { $shape ->
        [star] De pion op { $cell } raakt ingesloten en kan de basis niet uiterlijk op zet { $deadline } verlaten.
       *[square] De steen op { $cell } raakt ingesloten en kan de basis niet uiterlijk op zet { $deadline } verlaten.
    }
reason-missed-wall = { $shape ->
        [star] { $best } had de pion op { $cell } tot na zet { $deadline } in de basis gehouden, en gewonnen.
       *[square] { $best } had de steen op { $cell } tot na zet { $deadline } in de basis gehouden, en gewonnen.
    }
reason-broke-ladder = Dit bederft de reeks { $chain }, die al klaarlag.
reason-less-ground = { $more ->
        [one] { $best } komt 1 rij dichter bij het doel.
       *[other] { $best } komt { $more } rijen dichter bij het doel.
    }
reason-later-chain = { $moves ->
        [one] Dit laat meteen de reeks { $chain } als antwoord toe.
       *[other] Dit laat binnen { $moves } zetten de reeks { $chain } als antwoord toe.
    }
reason-later-ladder = { $moves ->
        [one] { $best } leidt 1 zet later tot de reeks { $chain }.
       *[other] { $best } leidt { $moves } zetten later tot de reeks { $chain }.
    }
reason-front-runner = { $shape ->
        [star] Deze pion stond al ver vooraan. { $best } haalt die op { $cell } van achteren bij.
       *[square] Deze steen stond al ver vooraan. { $best } haalt die op { $cell } van achteren bij.
    }
reason-edge = { $cell } ligt naar de rand toe, waar minder te springen valt. { $best } blijft dichter bij het midden.

## Opening a record

reading-no-such-game = { $games ->
        [0] Dit is geen notatie en ook geen stelling.
       *[other] De laatste partij is nummer { $games }.
    }

## Making a move

move-spoken = { $hops ->
        [1] { $from } naar { $to }
       *[other] { $from } naar { $to }, in { $hops } sprongen
    }
    .pass = een paszet
move-picked = { $stop ->
        [true] Op { $cell }. Kies dit veld nog eens om te stoppen.
       *[false] Op { $cell }.
    } { $count ->
        [one] 1 bestemming: { $cells }.
       *[other] { $count } bestemmingen: { $cells }.
    }
chain-may-stop = Doorspringen?
    .detail = Of stop waar je staat.
chain-must-go-on = Spring door
    .detail = { $shape ->
        [star] De pion mag hier langs, maar niet stoppen.
       *[square] De steen mag hier langs, maar niet stoppen.
    }
chain-back = Terug
chain-stop = Stop hier
refused-no-piece = { $shape ->
        [star] { $colour ->
            [red] Kies eerst een rode pion.
            [green] Kies eerst een groene pion.
            [yellow] Kies eerst een gele pion.
            [blue] Kies eerst een blauwe pion.
            [purple] Kies eerst een paarse pion.
           *[white] Kies eerst een witte pion.
        }
       *[square] { $colour ->
            [red] Kies eerst een rode steen.
            [green] Kies eerst een groene steen.
            [yellow] Kies eerst een gele steen.
            [blue] Kies eerst een blauwe steen.
            [purple] Kies eerst een paarse steen.
           *[white] Kies eerst een witte steen.
        }
    }
refused-other-piece = { $shape ->
        [star] Die pion is van { $name }. { $colour ->
            [red] Kies eerst een rode pion.
            [green] Kies eerst een groene pion.
            [yellow] Kies eerst een gele pion.
            [blue] Kies eerst een blauwe pion.
            [purple] Kies eerst een paarse pion.
           *[white] Kies eerst een witte pion.
        }
       *[square] Die steen is van { $name }. { $colour ->
            [red] Kies eerst een rode steen.
            [green] Kies eerst een groene steen.
            [yellow] Kies eerst een gele steen.
            [blue] Kies eerst een blauwe steen.
            [purple] Kies eerst een paarse steen.
           *[white] Kies eerst een witte steen.
        }
    }
refused-nowhere-new = Die sprong brengt je niet op een nieuw veld.
refused-half-typed = Typ { $cell }, een streepje en de bestemming.
losing-move = Met deze zet verlies je
    .text = { $shape ->
        [star] Vanaf zet { $deadline } moet je basis leeg zijn. Met deze zet komt er weer een pion in.
       *[square] Vanaf zet { $deadline } moet je basis leeg zijn. Met deze zet komt er weer een steen in.
    }
    .yes = Zetten en verliezen
    .no = Terugnemen
wait-for-seats = De partij begint als alle stoelen bezet zijn.
wait-game-over = De partij is afgelopen.
wait-watching = Je kijkt mee met deze partij.
wait-to-confirm = Bevestig de zet of annuleer hem.
wait-sending = Je zet is onderweg.
wait-for-turn = { $name } is aan zet.
wait-looking-back = Ga terug naar de partij om te zetten.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = Bord
board-picture = { $game ->
        [chinese-checkers] Bord voor Chinees dammen
       *[halma] Halmabord
    }
colour-word = { $colour ->
        [red] rood
        [green] groen
        [yellow] geel
        [blue] blauw
        [purple] paars
       *[white] wit
    }
cell-empty = leeg
cell-piece = { $shape ->
        [star] { $colour ->
            [red] rode pion
            [green] groene pion
            [yellow] gele pion
            [blue] blauwe pion
            [purple] paarse pion
           *[white] witte pion
        }
       *[square] { $colour ->
            [red] rode steen
            [green] groene steen
            [yellow] gele steen
            [blue] blauwe steen
            [purple] paarse steen
           *[white] witte steen
        }
    }
cell-goal = { $colour ->
        [red] doel van rood
        [green] doel van groen
        [yellow] doel van geel
        [blue] doel van blauw
        [purple] doel van paars
       *[white] doel van wit
    }
cell-mark = { $kind ->
        [chosen] gekozen
        [destination] bestemming
        [far] bestemming
        [through] hier doorspringen
        [stop] kies nog eens om hier te stoppen
        [barred] verboden
        [shut-in] dreigt ingesloten te raken
        [parked] staat in de weg
       *[noted] aangewezen
    }
cell-edited = { $cell }: { $content }.

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] geeft op
        [timeout] tijd om
        [agreed] remise overeengekomen
       *[pass] past
    }
grade-name = { $grade ->
        [brilliant] briljant
        [best] beste
        [interesting] interessant
        [slow] traag
        [inaccuracy] onnauwkeurig
        [mistake] fout
        [blunder] blunder
       *[good] goed
    }
count-of = { $count } van { $total }
dialog-cancel = Annuleren
dialog-done = Klaar
to-analysis = Analyseren
copy-done = { $thing ->
        [position] De stelling is gekopieerd.
        [record] De notatie is gekopieerd.
       *[link] De link is gekopieerd.
    }
copy-by-hand = { $thing ->
        [position] De stelling is geselecteerd: kopieer die daar.
        [record] De notatie is geselecteerd: kopieer die daar.
       *[link] De link is geselecteerd: kopieer die daar.
    }
rating-graph = Rating van { $first } naar { $last }, op zijn hoogst { $best }
play-on = Doorspelen
    .title = Vanaf hier doorspelen
    .start = Partij starten

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] Leer Chinees dammen
       *[halma] Leer Halma
    }
tutorial-spoken = { $title }. { $task } De pijl gaat van { $move }.
tutorial-well-done = Goed gedaan
tutorial-finished = Je kunt spelen!
tutorial-next = Volgende
tutorial-to-puzzles = Puzzels
tutorial-to-computer = Tegen de computer
tutorial-ticked = , gedaan
tutorial-again = Nog een keer
tutorial-missing = Er zijn alleen cursussen voor Halma en Chinees dammen.

## The editor

editor-erase = Gum
editor-start = Beginstelling
editor-clear = Wissen
editor-unchecked = Niet gecontroleerd
editor-faulty = Niet speelbaar
editor-ready = Speelbaar
    .detail = { $name } is aan zet.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = Puzzel
puzzle-daily = Dagpuzzel
puzzle-grade = { $grade ->
        [medium] Normaal
        [hard] Moeilijk
       *[easy] Simpel
    }
puzzle-solved-before = Eerder opgelost
puzzle-title = { $kind ->
        [home] Binnen in { $length }
       *[best] Vind de beste zet
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] Vul de driehoek aan de overkant in { $length } zetten met rood. Blauw blijft staan.
           *[square] Vul het kamp aan de overkant in { $length } zetten met rood. Blauw blijft staan.
        }
       *[best] Rood is aan zet. Eén zet is duidelijk beter dan alle andere.
    }
puzzle-right = Goed
puzzle-to-go = { $left ->
        [one] Nog 1 zet.
       *[other] Nog { $left } zetten.
    }
puzzle-wrong = { $kind ->
        [home] Nee, { $move } is te traag. Probeer een andere zet.
       *[best] Nee, { $move } is niet de beste zet. Probeer een andere.
    }
puzzle-solved = Opgelost!
puzzle-shown = Zo moet het
puzzle-summary = { $kind ->
        [home] In minder dan { $length } zetten kom je niet binnen.
       *[best] { $move } is de beste zet.
    }
puzzle-copied = Je hebt de oplossing gezien, dus de puzzel telt niet als opgelost.
puzzle-solution = De oplossing
    .move = Zet { $number } van { $length }: { $move }.
    .play = Speel de zet
puzzle-over = Kies ‘Begin opnieuw’ om de puzzel nog eens te spelen.
puzzle-again = Begin opnieuw
puzzle-give-up = Toon oplossing
puzzle-next = Volgende puzzel
puzzle-all = Alle puzzels
puzzles-next = Volgende
puzzles-solve = Oplossen
puzzles-solved = Opgelost
puzzles-link = { $solved ->
        [true] Opgelost: { $heading }
       *[false] Oplossen: { $heading }
    }
puzzles-set = { $kind ->
        [home] Binnen in N
       *[best] Vind de beste zet
    }
    .about = { $kind ->
        [home] Vul je doel in zo min mogelijk zetten. Elke kortste weg is goed.
       *[best] Eén zet is duidelijk beter dan alle andere.
    }
puzzles-entry = { $state ->
        [missed] { $number }, gemist
        [shown] { $number }, getoond
        [solved] { $number }, opgelost
       *[new] { $number }, nieuw
    }
standing-solved = Opgelost
standing-streak = Serie
standing-best-streak = Beste serie
standing-days = Dagen op rij

## The analysis board

analysis-too-early = Een partij tussen mensen achter verschillende schermen kun je pas na afloop analyseren.
analysis-turn = { $name } aan zet
    .round = Ronde { $round }.
analysis-last-move = { $kind ->
        [pass] { $name } past.
        [resign] { $name } geeft op.
        [timeout] De tijd van { $name } is om.
        [agreed] Er is remise overeengekomen.
       *[move] { $name } speelt { $move }.
    }
analysis-ending = { $result ->
        [draw] Remise
       *[won] { $name } wint
    }
    .why = { $reason ->
        [arrived] Een doel is vol.
        [deadline] De deadline is verstreken met nog een stuk in de basis.
        [limit] Het maximale aantal rondes is voorbij.
        [repetition] Dezelfde stelling kwam voor de derde keer voor.
       *[other] { $last }
    }
analysis-pass = Passen
analysis-edit = Bewerken
analysis-review = Terugblik
engine-for = { $colour ->
        [red] Voor rood
        [green] Voor groen
        [yellow] Voor geel
        [blue] Voor blauw
        [purple] Voor paars
       *[white] Voor wit
    }
engine-depth = diepte { $depth }
engine-thinking = denkt na…
engine-off = Uit
engine-wins = Wint in { $moves }
engine-loses = Verliest in { $moves }
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = De engine speelt { $move }: { $score }.
engine-home = binnen in { $moves }
    .spoken = { $moves ->
        [one] { $name } is in 1 zet binnen.
       *[other] { $name } is in { $moves } zetten binnen.
    }
engine-cut-off = De verbinding viel weg voordat de engine klaar was.
tree-comment = Commentaar
tree-variation = Variant
tree-promote = Deze variant hoger zetten
tree-delete = Verwijderen vanaf deze zet
tree-delete-question = { $moves ->
        [one] 1 zet verwijderen?
       *[other] { $moves } zetten verwijderen?
    }
    .text = Deze zet verdwijnt, met alle zetten erna en het commentaar daarbij.
    .yes = Verwijderen
    .no = Houden
open-title = Openen
open-text = Een notatie of stelling
open-file = Of een bestand
open-nothing = Plak een notatie of stelling, of kies een bestand.
open-too-large = Dat bestand is groter dan { $kilobytes } kB. Kopieer er één partij uit.
open-which = Hier staan { $games } partijen in. Welke wil je?
open-search = Zoek een naam, datum of toernooi
open-first-only = Alleen de eerste { $games } staan in de lijst.
open-reorient = Zo inlezen
open-reoriented = Ingelezen met het bord gespiegeld of gedraaid.
export-title = Exporteren
export-field = { $thing ->
        [position] De stelling
        [record] De notatie
       *[link] De link
    }
export-copy = Kopiëren
    .label = { $thing ->
        [position] De stelling kopiëren
        [record] De notatie kopiëren
       *[link] De link kopiëren
    }
export-no-record = De notatie kan niet worden gemaakt. { $why }
export-no-picture = Deze browser kon de afbeelding niet maken.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } is de beste zet
        [slow] { $move } kost tempo
        [inaccuracy] { $move } is onnauwkeurig
        [mistake] { $move } is een fout
        [blunder] { $move } is een blunder
       *[good] { $move } is een goede zet
    }
review-about = { $moves ->
        [one] { $game } · 1 zet
       *[other] { $game } · { $moves } zetten
    }
review-working = Zetten beoordelen…
    .waiting = Wachten op de engine.
    .graded = { $total ->
        [one] { $graded } van 1 zet beoordeeld.
       *[other] { $graded } van { $total } zetten beoordeeld.
    }
review-broke-off = De terugblik is onderbroken
    .go-on = Doorgaan
review-summary = { $points ->
        [0] Geen keerpunt
        [one] 1 keerpunt
       *[other] { $points } keerpunten
    }
    .detail = Loop de zetten door om te zien hoe elke zet is beoordeeld.
review-first-point = Toon het eerste
review-next-point = Volgend keerpunt
review-from-start = Vanaf het begin
review-to-summary = Overzicht
review-to-game = De partij
review-no-moving = Kies ‘Probeer opnieuw’ om een betere zet te vinden, of ‘Analyseren’ om vrij te zetten.
review-ungraded = { $kind ->
        [pass] { $name } past
        [resign] { $name } geeft op
        [timeout] De tijd van { $name } is om
        [away] { $name } bleef weg
        [agreed] Remise overeengekomen
       *[move] { $name } { $move }
    }
    .detail = Nog niet beoordeeld.
review-spoken = Ronde { $round }, { $name }: { $grade }. { $detail }
review-better = Beter was { $move }.
review-best = Het beste was { $move }.
review-cost = { $move } kostte { $name } { $loss } winstkans.
review-chances = De winstkans van { $name } is { $chance }.
review-accuracy = <b>{ $percent }</b> <small>precisie</small>
review-slow = kost tempo
review-no-points = Geen enkele zet deed deze partij kantelen.
review-seeking-points = Aan het zoeken…
graph-chances = Winstkans van { $name }
    .label = Winstkans van { $name }, van { $first } naar { $last }, op zijn hoogst { $best } en op zijn laagst { $worst }
graph-progress = Voortgang over het bord
    .label = Voortgang over het bord: { $reached }
retry-start = Probeer opnieuw
    .label = Probeer opnieuw: { $move } in ronde { $round }
retry-task = Vind een betere zet
    .detail = { $shape ->
        [star] { $name } speelde hier { $move }. { $colour ->
            [red] Verzet een rode pion.
            [green] Verzet een groene pion.
            [yellow] Verzet een gele pion.
            [blue] Verzet een blauwe pion.
            [purple] Verzet een paarse pion.
           *[white] Verzet een witte pion.
        }
       *[square] { $name } speelde hier { $move }. { $colour ->
            [red] Verzet een rode steen.
            [green] Verzet een groene steen.
            [yellow] Verzet een gele steen.
            [blue] Verzet een blauwe steen.
            [purple] Verzet een paarse steen.
           *[white] Verzet een witte steen.
        }
    }
retry-give-up = Laat zien
retry-same = Dat is de zet die is gespeeld.
retry-checking = Controleren…
retry-missed = Nog niet: { $grade }. Kijk nog eens.
retry-found = Gevonden!
    .detail = { $move } is de beste zet.
retry-good = Dat is ook goed
    .detail = { $move } is een goede zet. Het beste was { $best }.
retry-compare = Vergelijken
retry-next = Probeer de volgende
review-lessons = { $lessons ->
        [one] 1 les uit deze partij
       *[other] { $lessons } lessen uit deze partij
    }
habit-kind = { $kind ->
        [missed-win] Winst missen
        [deadline] De basis te laat verlaten
        [walled-in] Ingesloten raken in de basis
        [missed-wall] Een gevangen stuk laten gaan
        [slower-finish] Traag finishen
        [stopped-early] Een reeks te vroeg stoppen
        [longer-chain] Een langere reeks missen
        [backward] Achteruit gaan
        [built-ladder] Ladders voor anderen bouwen
        [opened-way] De weg voor anderen openen
        [missed-block] Een reeks niet blokkeren
        [straggler] Een achterblijver laten staan
        [missed-ladder] Geen ladders bouwen
        [broke-ladder] De eigen ladder bederven
        [less-ground] Te weinig terrein winnen
        [later-chain] Een lange reeks toelaten
        [later-ladder] Geen reeks plannen
        [front-runner] Met één stuk vooruit rennen
        [edge] Naar de rand afdwalen
       *[other] Kleine onnauwkeurigheden
    }
why-show = Toon waarom
why-line = Na { $move }: { $count }
why-back = Terug naar de partij
why-next-move = Volgende zet
why-next-reason = Volgende reden

## One's own mistakes, as puzzles

shell-practice = Je fouten
    .about = Fouten uit je terugblikken komen terug als puzzels.
practice-left = Nog { $count }
practice-none = Nu niets te oefenen
    .detail = Blik op dit apparaat terug op je partijen, dan komen de fouten hier. Wat je oplost, komt na een paar dagen terug.
    .link = Terugblikken op mijn partijen
practice-task = Je speelde hier { $move }.
practice-answer = De oplossing

## Choosing among finished games, and what they have in common

shell-filter = Filteren
    .any = Alle
    .opponent = Tegenstander
    .exact = Precies deze regels
    .result = Uitslag
    .win = Gewonnen
    .draw = Remise
    .loss = Verloren
    .since = Van
    .until = Tot en met
    .clear = Wissen
    .download = Downloaden
filter-no-games = Geen partij past bij het filter.
count-games = { $games ->
        [one] 1 partij
       *[other] { $games } partijen
    }
count-moves = { $moves ->
        [one] 1 zet
       *[other] { $moves } zetten
    }
shell-insights = Inzichten
    .about = Wat je partijen gemeen hebben: precisie, vaste fouten en openingen.
    .count = Hoeveel partijen
    .latest = De laatste { $games } partijen
insights-of = Inzichten: { $name }
insights-working = Partijen worden bekeken: { $done } van { $total } klaar…
insights-done = { $games ->
        [0] Er is geen afgelopen partij om van te leren.
        [one] Uit 1 partij.
       *[other] Uit { $games } partijen.
    }
insights-practise = Je fouten oefenen ({ $count })
insights-nothing = Nog niets.
insights-time = Precisie door de tijd
    .detail = Gemiddeld { $accuracy }, met een score van { $score }.
    .label = Precisie per partij, de oudste eerst: { $figures }
insights-phases = Precisie per fase
insights-phase = { $phase ->
        [opening] Opening
        [middle] Middenspel
       *[race] Eindsprint
    }
insights-habits = Vaste fouten
insights-openings = Hoe de openingen scoren

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = Opties
    .lines = Varianten
    .time = Tijd
    .seconds = { $seconds } seconden
    .infinite = Tot je stopt
    .threat = Dreiging tonen
engine-stop = Stop
engine-go-on = Dieper
engine-threat = { $name } dreigt { $move } ({ $score }).
shell-explorer = Openingenverkenner
    .source = Bron
    .book = Boek van de engine
    .public = Openbare partijen
    .player = Partijen van één speler
    .side = Gespeeld als
explorer-move = Zet
explorer-lead = Voorsprong in zetten
explorer-games = Partijen
explorer-score = Score
explorer-out-of-book = Deze stelling staat niet in het boek.
explorer-no-games = Geen partij ging in de eerste 30 zetten van hier verder.
explorer-no-name = Typ de naam van het account.
saved-save = Opslaan
saved-name = Een naam voor deze analyse
saved-no-name = Geef een naam.
saved-as-copy = Opslaan als kopie
saved-done = Opgeslagen
    .detail = Je vindt haar terug onder Openen. Iedereen met de link kan haar lezen.
    .here = Ze staat op dit apparaat, onder Openen. De link bevat een kopie zoals ze nu is.
saved-list = Opgeslagen analyses
saved-delete = “{ $name }” verwijderen
    .text = Ze verdwijnt voorgoed, met varianten en commentaar.

## Teams on the board

piece-of-team = { $piece }, team { $team }
board-team = Team { $team }: { $names }
side-finished = Gefinisht: { $names }.

## The lessons on teams and places

lesson-partners = Partners
    .task = Met vier kun je in twee teams spelen. Blauw staat net als jij op schijfjes en is je partner. Zet een sport in
        de ladder van blauw.
    .praise = Nu heeft blauw drie sprongen. Een team wint zodra het helemaal binnen is.
    .miss = Dat mag, maar blauw heeft er niets aan. Doe de stap bij de pijl.
lesson-places = Spelen om plaatsen
    .task = { $shape ->
        [star] Met drie of meer kun je doorspelen om de plaatsen. Geel is als eerste gefinisht en komt niet meer aan de
            beurt. Finish vóór paars.
       *[square] Met drie of meer kun je doorspelen om de plaatsen. Groen is als eerste gefinisht en komt niet meer aan de
            beurt. Finish als volgende.
    }
    .praise = { $shape ->
        [star] Tweede plaats! Alleen paars is nog onderweg, dus de partij is afgelopen.
       *[square] Tweede plaats! Je stenen blijven staan en de andere twee spelen door om de derde plaats.
    }
    .miss = Dat mag, maar dan kan een ander vóór jou finishen. Vul het laatste veld van je doel.

## Teams and places in the editor

shell-editor-finished = Gefinisht, in deze volgorde
    .help = Wie verder nog een vol doel heeft, finisht na deze spelers.
editor-finisher = Als { $place } gefinisht
    .nobody = Niemand
fault-partner-is-out = { $name } heeft geen stukken, maar een partner wel: een team wordt samen uitgeschakeld.
fault-too-few-teams = Minstens twee teams moeten stukken hebben.
fault-nobody-finishes = Spelers staan alleen als gefinisht vermeld in een partij met teams of plaatsen.
fault-finished-twice = { $name } staat twee keer als gefinisht vermeld.
fault-not-arrived = { $name } staat als gefinisht vermeld, maar heeft het doel niet gevuld.
fault-mover-has-finished = { $name } is aan zet, maar is gefinisht en komt niet meer aan de beurt.
fault-team-arrived = Het hele team van { $name } is gefinisht, dus de partij is al afgelopen.
fault-both-arrived = Beide spelers hebben hun doel gevuld, dus het is al remise.
fault-places-settled = Er zijn minder dan twee spelers of teams onderweg, dus de partij is al afgelopen.
fault-race-past-limit = De partij is al afgelopen: de strijd om de plaatsen eindigt na ronde { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } is binnen, en dit is de nabeurt.
analysis-places = Plaatsen: { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } hebben hun doel gevuld.
analysis-both-arrived = Beide doelen zijn na evenveel zetten vol.
engine-for-team = Voor team { $team }
engine-for-place = strijd om de { $place } plaats
engine-takes-place = { $place } in { $moves }
engine-loses-place = Mist { $place } plaats in { $moves }
review-place-cost = { $move } kostte { $name } { $loss } kans op de { $place } plaats.
review-place-chances = De kans van { $name } op de { $place } plaats is { $chance }.
reason-missed-place = { $best } had meteen de { $place ->
        [2] tweede
        [3] derde
        [4] vierde
       *[5] vijfde
    } plaats opgeleverd.

## Teams and places on the page of rules

guide-family = Partners en plaatsen
guide-partners =
    <strong>Partners.</strong> Met vier kun je in twee teams spelen, en met zes in twee of drie. De stukken van partners
    staan op voetjes van dezelfde vorm. Een team wint als al zijn spelers binnen zijn.
guide-fifteen =
    <strong>Met drie spelers en 15 pionnen,</strong> zoals bij Duits Sternhalma. De twee buitenste velden van elke basis
    horen ook bij de doelen van de anderen, dus ze zijn nodig zodra jij er weg bent.
guide-finishing =
    <strong>Finishen.</strong> Speel je met partners of om plaatsen, dan ben je <em>gefinisht</em> zodra je binnen bent.
    Je stukken blijven staan, anderen mogen eroverheen springen en je beurt wordt overgeslagen. Je kunt niet meer opgeven,
    je tijd overschrijden of de deadline missen.
guide-team-out =
    <strong>Een team wordt samen uitgeschakeld.</strong> Als één speler opgeeft, de tijd overschrijdt of de deadline mist,
    zijn de partners ook uitgeschakeld, zelfs als ze al zijn gefinisht. Eén persoon mag alle kleuren van een team spelen.
guide-places =
    <strong>Plaatsen.</strong> Drie of meer spelers of teams kunnen doorspelen nadat de eerste is gefinisht, tot er nog
    maar één onderweg is. Wie als eerste finisht, wint, hoe het verder ook afloopt. Spelers die aan het eind nog onderweg
    zijn, delen de volgende plaats. Wie is uitgeschakeld, komt achteraan: hoe later, hoe beter.
guide-reply =
    <strong>De nabeurt.</strong> Twee spelers kunnen afspreken dat ze evenveel zetten krijgen. Komt de startspeler
    binnen, dan zet de ander nog één keer. Is dat doel dan ook vol, dan is het remise.

## Refusals: a new game's settings

refusal-seat-count = ‘{ $rules }’ vraagt een stoel voor elke speler, in totaal { $players } en niet { $seats }. Met de
    optie players=N verander je dat: Halma kan met 1 of 2, of met 4 bij size=16; Chinees dammen met 1, 2, 3, 4 of 6.
refusal-too-many-seats = Een partij heeft hoogstens 6 stoelen.
refusal-position-is-over = In die stelling is de partij al afgelopen.
refusal-same-colour = Twee stoelen kunnen niet dezelfde kleur hebben.
refusal-colours-do-not-fit = { $players ->
        [2] Twee spelers zitten tegenover elkaar: rood en blauw, groen en paars, of geel en wit.
        [3] Drie spelers slaan telkens een driehoek over: rood, geel en paars, of groen, blauw en wit.
       *[other] { $fixed ->
            [true] Deze kleuren zitten niet zoals de stelling en de gekozen opstelling aangeven.
           *[false] Vier spelers nemen twee van de paren tegenover elkaar: rood en blauw, groen en paars, geel en wit.
        }
    }
refusal-colours-part-partners = Deze kleuren passen niet bij de teams. Bij vier spelers of drie teams zitten partners
    tegenover elkaar. Twee teams van drie nemen om en om een driehoek.
refusal-team-not-whole = Als één persoon een heel team speelt, moeten alle stoelen van dat team gelijk zijn.
refusal-head-start-length = Een voorsprong is 1 tot 15 zetten.
refusal-head-start-with-position = Een partij die vanuit een stelling begint, kan niet ook een voorsprong hebben.
refusal-no-such-strength = De sterkte moet een heel getal van 1 tot en met 80 zijn.
refusal-rated-rules = Een ratingpartij speel je met de standaardregels, vanuit de gewone beginstelling.
refusal-rated-seats = Een ratingpartij heeft twee of meer stoelen nodig, met op elke stoel een andere persoon.
refusal-clock-initial = De begintijd van een klok moet meer dan 0 en hoogstens 86400 seconden zijn.
refusal-clock-increment = De extra tijd per zet moet 0 tot 3600 seconden zijn.
refusal-clock-days = Een klok kan 1 tot 30 dagen geven, per zet of als tegoed.
refusal-clock-bank = Bij een tegoed aan dagen kan er 0 tot 168 uur per zet bijkomen.
refusal-clock-fields = Een klok heeft óf `initial` en `increment`, óf `days`, dat samen met `increment_hours` een tegoed is.
refusal-seat-fields = `level`, `strength` en `match_me` zijn voor een computer, `invite` is voor een vrije stoel.
refusal-no-such-level = Het niveau moet een heel getal van 1 tot en met 8 zijn.
refusal-no-such-invitee = Er is geen speler die ‘{ $name }’ heet.
refusal-own-challenge = Je kunt jezelf niet uitdagen.
refusal-invited-twice = Een speler kan maar voor één stoel worden uitgenodigd.
refusal-name-of-account = ‘{ $name }’ is de naam van een account. Kies een andere naam.
refusal-idempotency-key = Een Idempotency-Key heeft 1 tot 255 tekens.

## Refusals: at a table

refusal-needs-server = Hiervoor is een server nodig, en de app heeft er geen.
refusal-newer-format = Dit is opgeslagen door een nieuwere versie van de app. Sluit alle tabbladen van de app en open hem
    weer terwijl je online bent.
refusal-damaged-game = Deze partij kan niet gespeeld zijn zoals die is genoteerd.
refusal-unfinished-game = Alleen een uitgespeelde partij kan in een geschiedenis komen.
refusal-no-such-game = Die partij bestaat niet. Controleer de link.
refusal-not-started = De partij is nog niet begonnen: er wordt op spelers gewacht.
refusal-being-played = De partij is bezig.
refusal-game-over = De partij is afgelopen.
refusal-called-off = De partij is afgelast.
refusal-no-such-version = Die versie van de partij bestaat niet.
refusal-taken-back = Er is intussen een zet teruggenomen.
refusal-no-seat = Je hebt geen stoel aan deze tafel.
refusal-you-are-out = Je bent in deze partij uitgeschakeld.
refusal-you-have-finished = Je bent gefinisht en de anderen spelen door.
refusal-not-shut-out = Geen enkel stuk van een tegenstander blokkeert je doel.
refusal-table-full = Alle stoelen aan deze tafel zijn bezet.
refusal-seats-kept = De vrije stoelen zijn gereserveerd voor uitgenodigde spelers.
refusal-account-needed = Voor een ratingpartij heb je een account nodig.
refusal-not-invited = Je bent niet uitgenodigd voor deze partij.
refusal-host-cannot-leave = Wie de partij heeft aangemaakt, kan niet weggaan, maar kan wel annuleren.
refusal-only-host-gives-seats = Alleen wie de partij heeft aangemaakt, kan een stoel weggeven.
refusal-rated-computer = De computer kan niet meespelen in een ratingpartij.
refusal-no-such-seat = Die stoel bestaat niet.
refusal-seat-taken = Die stoel is bezet.
refusal-only-host-cancels = Alleen wie de partij heeft aangemaakt, kan die annuleren.
refusal-too-late-to-abort = De eerste ronde is voorbij, dus afbreken kan niet meer. Je kunt wel opgeven.
refusal-wrong-ply = De partij is bij halve zet { $now }, niet bij halve zet { $sent }.
refusal-not-your-turn = Je bent niet aan de beurt.
refusal-not-your-seat = Dat is niet jouw stoel.
refusal-already-out = Die speler is al uitgeschakeld.
refusal-no-help = De computer helpt niet zolang er een partij tegen een andere persoon bezig is.
refusal-not-being-played = De partij is niet bezig.
refusal-nobody-to-draw = Er is niemand om remise mee overeen te komen.
refusal-computer-plays-on = De computer speelt door tot het eind.
refusal-already-asked = Je hebt het bij deze zet al gevraagd. Na de volgende kan het weer.
refusal-only-moves-taken-back = Alleen zetten kun je terugnemen.
refusal-nothing-to-take-back = Je hebt geen zet om terug te nemen.
refusal-rematch-too-early = Een revanche kan pas als deze partij is afgelopen.
refusal-player-gone = Een speler van deze partij is niet meer op deze server.
refusal-no-clock = Deze partij heeft geen klok.
refusal-nobody-to-give-time = Je kunt alleen tijd geven aan een persoon die nog meespeelt, en niet aan je eigen kant.
refusal-clock-full = Zoveel tijd past niet op die klok.
refusal-has-clock = De klok beëindigt deze partij vanzelf.
refusal-not-waiting-for-person = De partij wacht niet op een andere persoon.
refusal-still-present = De speler die aan zet is, zit nog aan tafel.
refusal-too-early-to-claim = Je kunt de partij over { $minutes } min claimen.

## Refusals: competitions

refusal-no-such-competition = Dat toernooi bestaat niet.
refusal-competition-needs-account = Je hebt een account nodig om een toernooi te organiseren of eraan mee te doen.
refusal-competition-name = De naam van een toernooi heeft 1 tot 80 tekens, en geen besturingstekens.
refusal-format-fields = `by_rounds`, `meetings` en `group_size` zijn voor een competitie, en `reach`, `challenges` en
    `wait` voor een ladder.
refusal-too-many-competitions = Je organiseert al 20 toernooien, en meer kan niet. Beëindig er eerst een.
refusal-competition-alone = Voor een toernooi is een spel voor twee of meer spelers nodig.
refusal-two-sides-only = Voor een knock-out of ladder is een spel met twee kanten nodig. Kies bij meer een competitie.
refusal-live-all-at-once = Niemand kan meerdere livepartijen tegelijk spelen, dus een livecompetitie gaat ronde voor ronde.
refusal-setting-out-of-range = `{ $field }` moet minstens { $least } en hoogstens { $most } zijn.
refusal-competition-over = Het toernooi is afgelopen.
refusal-competition-not-started = Het toernooi is nog niet begonnen.
refusal-competition-game = Een toernooipartij kun je niet afbreken. Je kunt wel opgeven.
refusal-entry-by-invitation = Om mee te doen heb je een uitnodiging van de organisator nodig.
refusal-entries-closed = Het toernooi is begonnen en de inschrijving is gesloten.
refusal-competition-full = Het toernooi is vol: er kunnen 256 spelers meedoen, en 32 per groep.
refusal-joined-too-often = Niemand kan zich vaker dan 10 keer voor hetzelfde toernooi inschrijven.
refusal-not-an-entrant = Je doet niet mee aan dit toernooi.
refusal-too-few-players = Er zijn minstens { $least } spelers nodig om te starten.
refusal-only-organiser = Dat kan alleen de organisator.
refusal-not-its-game = Dat is geen partij van dit toernooi.
refusal-no-game-in-play = Zo’n partij is niet bezig, dus er is geen klok waar tijd bij kan.
refusal-places-do-not-fit = Geef elk van de { $sides } kanten een plaats van 1 tot en met { $sides }.
refusal-tie-is-settled = Dat duel is beslist en de knock-out is al verdergegaan.
refusal-log-full = Het logboek van het toernooi telt 10.000 regels en is vol.
refusal-not-a-ladder = Alleen op een ladder kun je uitdagen.
refusal-out-of-reach = { $reach ->
        [one] Je kunt alleen de speler direct boven je uitdagen.
       *[other] Je kunt alleen de { $reach } spelers boven je uitdagen.
    }
refusal-already-meeting = Jullie spelen al tegen elkaar.
refusal-challenges-under-way = { $most ->
        [one] Speel eerst je partij uit.
       *[other] Je hebt { $most } uitdagingen lopen. Speel er eerst een uit.
    }
refusal-opponent-busy = Die speler heeft al zoveel partijen als de ladder toestaat. Probeer het weer als er een is afgelopen.
refusal-opponent-away = Die speler is er niet. Een livepartij kan alleen beginnen als jullie allebei op de site zijn.
refusal-too-soon-again = { $unit ->
        [day] Jullie hebben elkaar pas getroffen. Over { $count } dagen kan het weer.
        [hour] Jullie hebben elkaar pas getroffen. Over { $count } uur kan het weer.
       *[minute] { $count ->
            [one] Jullie hebben elkaar pas getroffen. Over een minuut kan het weer.
           *[other] Jullie hebben elkaar pas getroffen. Over { $count } minuten kan het weer.
        }
    }
refusal-ladder-full = Op deze ladder zijn 20.000 partijen gespeeld, en meer kan niet. Begin een nieuwe.

## Refusals: people and chat

refusal-no-session = Log eerst in of start een sessie als gast.
refusal-wrong-login = De naam of het wachtwoord klopt niet.
refusal-wrong-password = Dat is niet je wachtwoord.
refusal-banned = Dit account is verbannen.
refusal-already-registered = Je hebt al een account. Log eerst uit.
refusal-name-taken = Die naam is al in gebruik.
refusal-guest-has-no-password = Een gast heeft geen wachtwoord. Registreer je eerst.
refusal-no-such-player = Er is geen speler met die naam.
refusal-account-name = Een naam heeft 2 tot 20 tekens: letters (elk schrift), cijfers, - of _.
refusal-name-invisible = In die naam zit een onzichtbaar teken. Typ de naam opnieuw in plaats van hem te plakken.
refusal-name-look-alike = Die naam lijkt te veel op ‘{ $name }’, en die is al in gebruik. Kies een andere.
refusal-no-such-language = Die taal is er hier niet. De talen zijn { $languages }.
refusal-password-length = Een wachtwoord heeft 8 tot 256 tekens.
refusal-name-too-long = Een naam mag hoogstens 40 tekens hebben.
refusal-name-not-plain = Een naam moet één regel gewone tekst zijn.
refusal-message-too-long = Een bericht mag hoogstens 400 tekens hebben.
refusal-message-empty = Het bericht is leeg.
refusal-message-not-plain = Een bericht moet gewone tekst zijn.

## Refusals: the club

refusal-blocked = Die speler neemt geen partijen van je aan.
refusal-you-have-blocked = Je hebt die speler geblokkeerd. Op je accountpagina kun je dat ongedaan maken.
refusal-registration-closed = Deze club neemt nu geen nieuwe leden aan.
refusal-invitation-needed = Je hebt een uitnodiging nodig om lid te worden van deze club. Vraag een beheerder erom.
refusal-bad-invitation = Die uitnodiging is onjuist, opgebruikt of verlopen. Vraag een beheerder om een nieuwe.
refusal-address-barred = Iemand op jouw netwerkadres is onlangs verbannen. Vraag een beheerder om een uitnodiging als je je
    nu wilt registreren.
refusal-members-only = Hier kunnen alleen leden spelers uitdagen en de lobby gebruiken. Je kunt wel tegen de computer
    spelen, of tegen iemand via een link.
refusal-admins-only = Dit is voor de beheerders van de club.
refusal-is-admin = Die speler is beheerder, dus alleen de host van de server kan dat doen.
refusal-holiday-needs-account = Voor vakantie heb je een account nodig.
refusal-holiday-too-short = Een vakantie duurt minstens een dag.
refusal-holiday-too-long = { $left ->
        [0] Je hebt dit jaar geen vakantiedagen meer.
        [one] Je hebt dit jaar nog maar { $left } vakantiedag.
       *[other] Je hebt dit jaar nog maar { $left } vakantiedagen.
    }
refusal-already-on-holiday = Je bent al op vakantie.
refusal-holiday-allowance = Het aantal vakantiedagen is 0 tot 365 per jaar.
refusal-yourself = Je kunt jezelf niet blokkeren of rapporteren.
refusal-nobody-in-seat = Op die stoel zit geen persoon.
refusal-no-such-line = Dat bericht staat niet in de chat van deze partij.
refusal-no-such-report = Die klacht bestaat niet. Misschien is het account van een betrokkene verwijderd.
refusal-reason-needed = Vertel wat er is gebeurd, zodat de beheerders het kunnen uitzoeken.
refusal-whom-fields = Geef óf `name`, óf `game` met hoogstens één van `player` en `line`.
refusal-ban-fields = Geef óf `name` óf `report`.
refusal-text-too-long = Die tekst mag hoogstens { $most } tekens hebben.
refusal-text-not-plain = Dat moet gewone tekst zijn, zonder besturingstekens.
refusal-invitation-uses = Een uitnodiging is voor 1 tot { $most } personen.
refusal-too-many-invitations = Er zijn al { $most } uitnodigingen. Trek er eerst een paar in.
refusal-too-many-challenges = Die speler moet nog { $most } van je uitdagingen beantwoorden. Wacht daarop of annuleer er een.
refusal-too-many-blocks = Je kunt hoogstens { $most } spelers blokkeren.
refusal-too-many-reports = De beheerders moeten eerst nog { $most } van je klachten lezen.

## Refusals: mail and push

refusal-no-mail = Deze server verstuurt geen e-mail.
refusal-guest-has-no-address = Een gast kan geen adres opgeven. Registreer je eerst.
refusal-mail-address = Dat is geen e-mailadres. Een adres ziet eruit als naam@example.org en heeft hoogstens 254 tekens.
refusal-link-void = Deze link werkt niet: hij is verlopen, al gebruikt of niet helemaal gekopieerd.
refusal-unknown-push-service = Deze server kent de pushdienst van de browser niet. De host van de server kan die toestaan.
refusal-push-endpoint-too-long = Een push-endpoint mag hoogstens 2000 tekens hebben.
refusal-push-keys = Dat zijn niet de sleutels van een pushabonnement.

## Refusals: study

refusal-not-a-cell = ‘{ $text }’ is geen veld: een veld is een letter en een getal, zoals h3.
refusal-no-such-cell = Dit bord heeft geen veld { $cell }.
refusal-no-such-option = Geen enkel spel heeft een optie ‘{ $name }’.
refusal-bad-position = De stelling is niet speelbaar. { $why }
refusal-bad-move-in-line = Zet { $number } is geweigerd. { $why }
refusal-bad-node = Knoop { $number } is geweigerd. { $why }
refusal-game-in-play = Deze stelling komt uit een partij die mensen nog spelen, of lijkt daar sterk op. De computer kan
    ernaar kijken als die partij verder is of is afgelopen.
refusal-no-such-puzzle = Die puzzel bestaat niet.
refusal-no-puzzles-for-game = Er zijn puzzels voor halma en chinese-checkers.
refusal-attempt-length = Geef minstens één zet, en niet meer dan de oplossing er heeft.
refusal-no-such-review = Die terugblik bestaat niet. Controleer de link.
refusal-analysis-lines = Een analyse heeft 1 tot { $most } varianten.
refusal-analysis-time = De tijd van een analyse is een aantal seconden boven 0.
refusal-not-a-date = “{ $text }” is geen datum zoals 2026-03-01.
refusal-explorer-fields = Geef player of mine, en side alleen met een van beide.
refusal-no-such-analysis = Die analyse bestaat niet. Misschien is ze verwijderd.
refusal-not-your-analysis = Die analyse is van iemand anders. Sla haar op als kopie.
refusal-analysis-changed = Ze is intussen elders opgeslagen. Sla de jouwe op als kopie.
refusal-analysis-name = De naam van een analyse heeft 1 tot { $most } tekens, op één regel.
refusal-analysis-too-large = Als notatie is dit meer dan { $kilobytes } kB, te veel om op te slaan. Exporteer het.
refusal-too-many-analyses = Je hebt { $most } opgeslagen analyses, en dat is het maximum. Verwijder er eerst een.
refusal-no-such-ply = Die halve zet komt in de partij niet voor.
refusal-first-node = De eerste knoop is het begin, zonder ouder of zet.
refusal-orphan-node = Hij heeft een zet nodig, en een eerdere knoop als ouder.
refusal-repeated-node = Zijn ouder heeft die zet al.
refusal-not-a-mark = Een teken is een van deze: ! ? !! ?? !? ?!
refusal-too-many-nodes = Een boom mag hoogstens 10.000 knopen hebben.
refusal-not-base64 = `base64` is geen Base64.
refusal-text-or-base64 = Geef óf `text` óf `base64`.
refusal-unlisted-crossing = Scores worden bijgehouden voor de regels die /api/solitaire noemt.
refusal-incomplete-crossing = Een oversteek gaat van de gewone beginstelling naar een vol doel.
refusal-unknown-colour = De kleuren zijn red, green, yellow, blue, purple en white.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] Te veel nieuwe gasten vanaf dit adres. Probeer het over { $seconds } s opnieuw.
        [passwords] Te veel inlogpogingen vanaf dit adres. Probeer het over { $seconds } s opnieuw.
        [guesses] Te veel wachtwoordpogingen voor dit account. Probeer het over { $seconds } s opnieuw.
        [games] Te veel nieuwe partijen. Probeer het over { $seconds } s opnieuw.
        [challenges] Te veel uitdagingen aan die speler. Probeer het over { $seconds } s opnieuw.
        [reports] Te veel klachten. Probeer het over { $seconds } s opnieuw.
        [chat] Te veel berichten. Probeer het over { $seconds } s opnieuw.
        [mail] Te veel e-mails aangevraagd. Probeer het over { $seconds } s opnieuw.
        [exports] Te veel exports. Probeer het over { $seconds } s opnieuw.
        [records] Te veel notaties. Probeer het over { $seconds } s opnieuw.
        [reviews] Te veel nieuwe terugblikken. Probeer het over { $seconds } s opnieuw.
       *[actions] Te veel verzoeken. Probeer het over { $seconds } s opnieuw.
    }
refusal-too-many-games = Je hebt te veel lopende partijen. Beëindig er eerst een paar.
refusal-too-many-sockets = Te veel open verbindingen.
refusal-computer-time-used = Je hebt je deel van de rekentijd opgebruikt. Speel een paar partijen uit of wacht even.
refusal-computer-busy = De computer is druk met partijen. Probeer het zo opnieuw.
refusal-stopping = De server wordt gestopt.
refusal-metrics-token = Voor deze pagina is het token nodig dat de beheerder van de server heeft ingesteld.
refusal-unhealthy = De database is niet bruikbaar.
refusal-unavailable = De server kan zijn database nu niet gebruiken. Probeer het zo opnieuw.
refusal-broken = Er ging iets mis op de server. In het logboek staat wat.
refusal-cross-site = Een pagina van een andere site kan op deze site niets doen.
refusal-no-such-route = Die route bestaat niet. Ze staan allemaal in /api/openapi.json.
refusal-wrong-method = Deze route verwacht een andere methode.
refusal-not-a-socket = Deze route is een WebSocket.
refusal-body-too-large = Een verzoek mag hoogstens 1 MB zijn.
refusal-body-broke-off = De body is onvolledig aangekomen.
refusal-not-an-object = De body moet een JSON-object zijn.
refusal-not-json = De body is geen JSON: { $why }.
refusal-bad-body = De body klopt niet: { $why }.
refusal-bad-field = `{ $field }` klopt niet: { $why }.
refusal-bad-request = Het verzoek is onleesbaar: { $why }.

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] De partij is afgelopen: het werd remise, want iedereen stond na de deadline nog in de basis.
            [limit] De partij is afgelopen: het werd remise, want de laatste ronde is gespeeld.
            [repetition] De partij is afgelopen: het werd remise door herhaling.
            [agreed] De partij is afgelopen: er is remise overeengekomen.
           *[other] De partij is afgelopen.
        }
       *[other] { $reason ->
            [deadline] De partij is afgelopen: speler { $player } won, want er stonden na de deadline nog stukken in een basis.
            [resigned] De partij is afgelopen: speler { $player } won door opgave.
            [timeout] De partij is afgelopen: speler { $player } won op tijd.
           *[arrived] De partij is afgelopen: speler { $player } won door het doel te vullen.
        }
    }
illegal-no-such-cell = Dit bord heeft geen veld { $cell }.
illegal-no-piece = { $shape ->
        [star] Er staat geen pion op { $cell }.
       *[square] Er staat geen steen op { $cell }.
    }
illegal-not-your-turn = { $shape ->
        [star] { $colour ->
            [null] De pion op { $cell } is van speler { $player }, en die is niet aan de beurt.
            [red] De pion op { $cell } is rood, en rood is niet aan de beurt.
            [green] De pion op { $cell } is groen, en groen is niet aan de beurt.
            [yellow] De pion op { $cell } is geel, en geel is niet aan de beurt.
            [blue] De pion op { $cell } is blauw, en blauw is niet aan de beurt.
            [purple] De pion op { $cell } is paars, en paars is niet aan de beurt.
           *[white] De pion op { $cell } is wit, en wit is niet aan de beurt.
        }
       *[square] { $colour ->
            [null] De steen op { $cell } is van speler { $player }, en die is niet aan de beurt.
            [red] De steen op { $cell } is rood, en rood is niet aan de beurt.
            [green] De steen op { $cell } is groen, en groen is niet aan de beurt.
            [yellow] De steen op { $cell } is geel, en geel is niet aan de beurt.
            [blue] De steen op { $cell } is blauw, en blauw is niet aan de beurt.
            [purple] De steen op { $cell } is paars, en paars is niet aan de beurt.
           *[white] De steen op { $cell } is wit, en wit is niet aan de beurt.
        }
    }
illegal-taken = Het veld { $cell } is bezet.
illegal-goes-nowhere = Een zet kan niet eindigen waar hij begon.
illegal-nothing-to-jump = Midden tussen { $cell } en { $to } staat niets om overheen te springen.
illegal-way-blocked = { $shape ->
        [star] Een sprong van { $cell } naar { $to } zou over meer dan één pion gaan.
       *[square] Een sprong van { $cell } naar { $to } zou over meer dan één steen gaan.
    }
illegal-not-in-line = { $shape ->
        [star] Van { $cell } naar { $to } is niet een van de zes richtingen.
       *[square] Van { $cell } naar { $to } is niet een van de acht richtingen.
    }
illegal-out-of-reach = Geen stap of sprong leidt van { $cell } naar { $to }.
illegal-step-in-chain = Van { $cell } naar { $to } is een stap, en een stap gaat niet samen met sprongen of andere stappen.
illegal-leaves-goal = { $shape ->
        [star] Een pion op { $cell } mag zijn doeldriehoek niet verlaten.
       *[square] Een steen op { $cell } mag zijn doelkamp niet verlaten.
    }
illegal-other-triangle = { $cell } ligt in de driehoek van een andere speler, en daar mag een zet niet eindigen.
illegal-barred-corner = { $cell } ligt in een hoek die met deze regels verboden is.
illegal-must-move = Je mag alleen passen als je niet kunt zetten.
illegal-not-playing = Speler { $player } doet niet mee in de partij.
illegal-not-a-turn = Hier kun je alleen zetten of passen.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = Dat is onleesbaar.
notation-not-a-player = ‘{ $text }’ is geen speler: spelers zijn de letters a tot en met f.
notation-not-a-move = ‘{ $text }’ is geen zet: schrijf velden met streepjes ertussen, zoals h3-g4 of j5-h3-f5.
notation-path-too-long = ‘{ $text }’ is geen zet: een route mag hoogstens { $most } velden noemen.
notation-move-without-player = ‘{ $text }’ is geen zet: spelers zijn de letters a tot en met f.
options-unknown-game = ‘{ $text }’ is geen spel: de spellen zijn halma en chinese-checkers, en opties volgen na komma’s,
    zoals in chinese-checkers,players=3.
options-unknown = { $game } heeft geen optie ‘{ $text }’: kies uit { $first } of { $last }, elk geschreven als naam=waarde.
options-repeated = { $name } is twee keer opgegeven: elke optie mag maar één keer.
options-bad-value = { $name ->
        [deadline] deadline={ $text } mag niet: deadline kan 1 tot 1000 rondes zijn, of off.
        [limit] limit={ $text } mag niet: limit kan 1 tot 1000 rondes zijn.
       *[other] { $name }={ $text } mag niet: { $name } kan { $first } of { $last } zijn.
    }
options-size-for-four = players=4 vereist size=16: bij size={ $value } kan players 1 of 2 zijn.
options-seating-for-four = seating (near of far) is alleen voor players=4.
options-solitaire-deadline = Solitaire heeft geen deadline: bij players=1 kan deadline alleen off zijn.
options-not-for-players = { $name }={ $value } is niet voor een partij met players={ $players }.
position-parts = Een stelling heeft drie delen: de rijen, de speler aan zet en de ronde, zoals in ‘{ $example }’.
position-rank-count = De stelling heeft { $found ->
        [one] { $found } rij
       *[other] { $found } rijen
    }, maar het bord van { $rules } heeft er { $expected }.
position-character = In rij { $rank } staat ‘{ $text }’, en dat is geen letter van een speler en geen aantal lege velden.
position-rank-length = Rij { $rank } (‘{ $text }’) heeft { $found ->
        [one] { $found } veld
       *[other] { $found } velden
    } in plaats van { $expected }.
position-no-such-player = Met deze regels is er geen speler { $player }.
position-shared-cell = Er staan twee stukken op { $cell }.
position-piece-count = Speler { $player } heeft { $found ->
        [one] { $found } stuk
       *[other] { $found } stukken
    }, maar moet er { $expected } hebben, of geen na uitschakeling.
position-too-few-players = Minstens twee spelers moeten stukken hebben, of één bij solitaire.
position-mover-is-out = Speler { $player } is aan zet, maar heeft geen stukken.
position-barred = Speler { $player } heeft een stuk op { $cell }, in een driehoek waar die speler niet mag stoppen.
position-round = De ronde moet een getal van 1 tot en met 9999 zijn.

## Records that cannot be read. $why is a whole sentence.

record-line = Regel { $line }: { $why }
record-no-game = Er is geen partij: er is geen tag of zet gevonden.
record-second-game = Hier begint een tweede partij, terwijl er één werd verwacht.
record-too-long = De tekst van een partij mag hoogstens { $most } MiB zijn.
record-malformed-tag = De tag { $name } schrijf je als [{ $name } "waarde"].
record-who-resigns = ‘{ $text }’ is geen zet: schrijf erbij wie opgeeft, zoals in resign:b.
record-stray-word = ‘{ $text }’ is geen zet: zet opmerkingen tussen {"{"}accolades{"}"} of verwijder ze.
record-illegal = { $why ->
        [null] { $text } is niet toegestaan in ronde { $round }.
       *[other] { $text } is niet toegestaan in ronde { $round }. { $why }
    }
record-unclosed-comment = Bij een commentaar ontbreekt de afsluitende ‘{"}"}’.
record-unclosed-variation = Bij een variant ontbreekt de afsluitende ‘)’.
record-unopened-variation = Er staat een ‘)’ die geen variant afsluit.
record-misplaced-variation = Een variant moet volgen op de zet die hij vervangt.
record-empty-variation = Een variant heeft geen zetten.
record-after-result = { $text } staat na de uitslag, die de zetten afsluit.
record-misplaced-result = Een uitslag mag er maar één keer staan, na de laatste zet van de partij.
record-not-a-result = ‘{ $text }’ is geen uitslag: schrijf de letter van de winnaar, draw of *, of bij twee spelers 1-0,
    0-1 of 1/2-1/2.
record-score-needs-two = Een score is een uitslag voor twee spelers: schrijf de letter van de winnaar of draw.
record-wrong-result = De uitslag ‘{ $given }’ klopt niet met de afloop van de partij, ‘{ $result }’ ({ $reason }).
record-winner-is-out = De uitslag is winst voor speler { $player }, maar die speler doet niet mee in de partij.
record-solitaire-unfinished = De uitslag is winst voor speler a, maar solitaire win je alleen door het doel te vullen.
record-too-many-moves = Een notatie mag hoogstens { $most } zetten bevatten, varianten meegeteld.
record-too-deep = Varianten mogen hoogstens { $most } lagen diep genest zijn.
record-too-many-tags = Een notatie mag hoogstens { $most } tags bevatten.
record-tag-name = ‘{ $name }’ kan geen naam van een tag zijn: een naam is een letter, gevolgd door letters, cijfers, _ of -.
record-derived-tag = De tag { $name } volgt uit de partij zelf en is niet in te stellen.
advice-rules-tag = De partij is geldig met de tag [Rules "{ $rules }"] erboven.
advice-options = De partij is geldig met { $options }, zoals in [Rules "{ $rules }"].
advice-reorient = De partij is geldig als je het bord { $seen ->
        [MirroredLeftToRight] van links naar rechts spiegelt
        [MirroredTopToBottom] van boven naar beneden spiegelt
        [QuarterClockwise] een kwartslag met de klok mee draait
        [QuarterAnticlockwise] een kwartslag tegen de klok in draait
        [MirroredInRisingDiagonal] in de stijgende diagonaal spiegelt
        [MirroredInFallingDiagonal] in de dalende diagonaal spiegelt
        [SixthClockwise] een zesde slag met de klok mee draait
        [SixthAnticlockwise] een zesde slag tegen de klok in draait
        [ThirdClockwise] een derde slag met de klok mee draait
        [ThirdAnticlockwise] een derde slag tegen de klok in draait
        [MirroredSixthClockwise] spiegelt en een zesde slag met de klok mee draait
        [MirroredSixthAnticlockwise] spiegelt en een zesde slag tegen de klok in draait
        [MirroredThirdClockwise] spiegelt en een derde slag met de klok mee draait
        [MirroredThirdAnticlockwise] spiegelt en een derde slag tegen de klok in draait
       *[Turned] een halve slag draait
    }.
advice-further = De partij komt verder als je het bord { $seen ->
        [MirroredLeftToRight] van links naar rechts spiegelt
        [MirroredTopToBottom] van boven naar beneden spiegelt
        [QuarterClockwise] een kwartslag met de klok mee draait
        [QuarterAnticlockwise] een kwartslag tegen de klok in draait
        [MirroredInRisingDiagonal] in de stijgende diagonaal spiegelt
        [MirroredInFallingDiagonal] in de dalende diagonaal spiegelt
        [SixthClockwise] een zesde slag met de klok mee draait
        [SixthAnticlockwise] een zesde slag tegen de klok in draait
        [ThirdClockwise] een derde slag met de klok mee draait
        [ThirdAnticlockwise] een derde slag tegen de klok in draait
        [MirroredSixthClockwise] spiegelt en een zesde slag met de klok mee draait
        [MirroredSixthAnticlockwise] spiegelt en een zesde slag tegen de klok in draait
        [MirroredThirdClockwise] spiegelt en een derde slag met de klok mee draait
        [MirroredThirdAnticlockwise] spiegelt en een derde slag tegen de klok in draait
       *[Turned] een halve slag draait
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = Speler { $player } is gefinisht en kan niet opgeven of de tijd overschrijden.
options-teams-for-players = teams={ $value } is niet voor players={ $players }: teams kan 2 zijn bij 4 of 6 spelers, 3 bij
    6, of off.
options-places-need-three = places=on vereist drie of meer kanten: 3, 4 of 6 spelers zonder teams, of teams=3.
options-reply-needs-two = reply=on vereist players=2 en goal=all.
position-parts-and-finished = Een stelling heeft drie delen: de rijen, de speler aan zet en de ronde, zoals in
    ‘{ $example }’. Een vierde deel kan noemen wie er zijn gefinisht, zoals in ac.
position-finished-letters = ‘{ $text }’ noemt niet wie er zijn gefinisht: schrijf hun letters op volgorde, zoals in ac.
position-partner-is-out = Speler { $player } heeft geen stukken, maar een partner wel: een team wordt samen uitgeschakeld.
position-too-few-teams = Minstens twee teams moeten stukken hebben.
position-nobody-finishes = Spelers staan alleen als gefinisht vermeld bij teams of places=on.
position-finished-twice = Speler { $player } staat twee keer als gefinisht vermeld.
position-not-arrived = Speler { $player } staat als gefinisht vermeld, maar heeft het doel niet gevuld.
position-mover-has-finished = Speler { $player } is gefinisht en komt niet meer aan de beurt.
