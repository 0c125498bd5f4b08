### Swedish. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = halma (Halma as the site's name, or standing alone)
### Chinese Checkers = kinaschack
### board = bräde
### cell = fält
### piece = pjäs
### stone (Halma's piece) = pjäs
### peg (the star's) = pjäs
### camp = hörn
### triangle = triangel
### home = bo
### goal = mål (to finish or get home = gå i mål)
### step = steg
### jump = hopp, hoppa
### hop = hopp
### chain = hoppserie
### ladder (of pieces) = stege
### move = drag, flytta
### ply = halvdrag
### round (of a game) = runda
### round (of a competition) = omgång
### turn = tur
### pass = pass, passa
### deadline = frist
### game = parti (one that is played), spel (Halma or Chinese Checkers)
### table = bord
### seat = plats
### side = sida
### team = lag
### partner = lagkamrat
### place = placering, but 1:a plats
### draw = remi
### resign = ge upp
### abort = avbryta (cancel or call off = ställa in, void = annullera, claim or put out = utesluta)
### take back = ta tillbaka
### rematch = returparti
### challenge = utmaning, utmana
### rating = rating
### rated = rankat
### level = nivå
### strength = styrka
### Match me (the computer's level) = Lagom
### head start = försprång
### hint = tips
### review = genomgång
### analysis = analys
### engine = motor
### record = protokoll
### puzzle = pussel
### solitaire = solospel
### lobby = lobby
### competition = turnering
### league = serie
### knockout = cup
### ladder (the competition) = stege
### tie (of a knockout) = match
### tie-break = kvalitetspoäng, KP
### organiser = arrangör
### holiday = semester
### notice = avisering
### block (a person) = blockera
### ban = stänga av, avstängning
### report = rapportera, rapport
### The reader is addressed as "du".

## The language

language-name = Svenska
language-direction = ltr
format-locale = sv
format-decimal-mark = {","}
format-comma = {", "}
format-and = {" och "}
format-space = {" "}

## Round every page

shell-app-name = Halma och kinaschack
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = Spela halma och kinaschack.
shell-skip = Hoppa till innehållet
shell-no-script = För att spela behövs JavaScript, som är avstängt.
nav-site = Webbplats
nav-menu = Meny
nav-new = Nytt parti
nav-lobby = Lobby
nav-games = Mina partier
nav-competitions = Turneringar
nav-learn = Lär dig
nav-puzzles = Pussel
nav-leaderboard = Topplista
nav-members = Medlemmar
nav-admin = Admin
nav-rules = Regler
nav-notices = Aviseringar
nav-log-in = Logga in

## Settings

settings-title = Inställningar
settings-language = Språk
    .not-here = Ett språk kräver anslutning första gången. Det används så snart du är ansluten.
settings-theme = Tema
    .auto = Auto
    .light = Ljust
    .dark = Mörkt
settings-confirm = Bekräfta varje drag <small>Se det på brädet innan det skickas.</small>
settings-notify = Avisera mig <small>Om min tur, utmaningar och resultat, även när Halma är stängt.</small>
    .device = Push till den här enheten <small>Fungerar även när Halma är stängt.</small>
settings-sound = Ljud <small>Ett litet klick för varje hopp.</small>
settings-coordinates = Koordinater <small>Bokstäver och siffror bredvid fälten.</small>
settings-magnify = Förstora <small>Zooma in när jag trycker på en pjäs och fälten är små.</small>
settings-done = Klar

## A page that does not exist

missing-title = Sidan hittades inte
missing-heading = Den här sidan finns inte
missing-advice = Kontrollera adressen eller gå till <a>startsidan</a>.

## A page that needs the server, when that cannot be reached

offline-title = Den här sidan behöver servern
offline-advice = Servern går inte att nå just nu. Dina partier där finns kvar. Under tiden kan du spela mot datorn
    eller mot en vän på den här enheten, och allt under Lär dig fungerar som vanligt.
offline-play = Spela här
offline-puzzles = Lös ett pussel
offline-retry = Försök igen

## The front page

shell-home = Spela
    .heading = Gå, hoppa, kom först fram.
    .about = Två klassiska kapplöpningsspel för familj och vänner, utan konto. <a>Lär dig reglerna</a> på två minuter.
    .computer = Spela mot datorn
    .share = På samma skärm
    .invite = Bjud in en vän
    .current = Fortsätt spela
shell-offer = { $game ->
        [chinese-checkers] Tvärs över stjärnan, för två till sex spelare.
       *[halma] Kapplöpning från hörn till hörn.
    }
    .new = { $game ->
        [chinese-checkers] Nytt parti kinaschack
       *[halma] Nytt parti halma
    }
shell-welcome = <strong>Ny här?</strong> Gå en snabbkurs på det riktiga brädet.
    .decline = Nej tack

## The form for a new game

shell-which-game = Spel
shell-players = Spelare
shell-places = Placeringar
shell-new =
    .named = Spelsätt
    .head-start = De första dragen görs åt en spelare innan partiet börjar. Ett sådant parti rankas inte.
    .whole = En spelare per lag <small>Var och en spelar sitt lags alla färger.</small>
    .clock = Klocka
    .order = Vem börjar
    .coin = Singla slant
    .first = Spelare 1
    .public = Visa i lobbyn <small>Vem som helst kan gå med eller titta på. Annars leder bara din länk hit.</small>
    .rated = Rankat <small>Kräver att alla har konto och att de vanliga reglerna gäller.</small>
    .options = Fler val
    .start = Starta partiet

## Lists of games and players

shell-games =
    .current = Pågående
    .finished = Avslutade
    .here = Avslutade på den här enheten
    .here-about = De här spelades offline. Ett färdigspelat parti läggs till i din historik när du är inloggad.
shell-device = Den här enheten
    .loading = Hämtar det som behövs för att spela offline…
    .install = Installera appen
    .export = Exportera allt
    .import = Importera en fil
shell-lobby =
    .offer = Erbjud ett parti
    .open = Öppna partier
    .playing = Partier att titta på
shell-challenge = Utmana
    .heading = Utmana en spelare
    .about = Ange spelarens kontonamn eller välj bland <a>medlemmarna</a>. Utmaningen dyker upp under Mina partier.
    .name = Spelarens namn
shell-leaderboard =
    Ratingen bygger på rankade partier mellan konton. Ett frågetecken betyder att partierna är för få för en säker
    siffra. En bot är ett program som någon har gjort.
shell-player = Spelare
    .games = Partier

## An account

shell-account = Konto
    .heading = Ditt konto
    .profile = Min profil
    .log-out = Logga ut
shell-name = Namn
    .new = Namn <small>2 till 20 tecken: bokstäver ur valfri skrift, siffror, - eller _</small>
shell-password = Lösenord
    .first = Lösenord <small>Minst 8 tecken</small>
    .old = Nuvarande lösenord
    .new = Nytt lösenord <small>Minst 8 tecken</small>
    .change = Byt lösenord
shell-register = Skapa konto
    .heading = Ny här?
    .about = Med ett konto får du en rating och kommer åt dina partier, även de tidigare, på alla enheter.
shell-export = Exportera
    .about =
        Dina partier som en enda fil med protokoll, chatt och rating. Resten, till exempel dina pussel, ligger i en
        annan fil.
    .games = Exportera alla partier
    .rest = Exportera övriga data
shell-delete = Radera
    .about = Du ger upp dina pågående partier. Ditt namn, din mejladress, din chatt och din rating raderas.
    .button = Radera mitt konto

## Beside a board. Most name a part of the page, for screen readers.

shell-game = Parti
    .invitation = Inbjudan
    .log = Drag och chatt
shell-keys =
    Piltangenterna går från fält till fält, och Enter väljer ett. N går till nästa pjäs eller möjliga fält.
    Backsteg ångrar ett hopp, och Esc släpper pjäsen.
shell-turn = Vems tur
shell-moves = Drag
    .none = Inga drag än.
    .type = Skriv drag
    .first = Gå till början
    .previous = Ett drag bakåt
    .next = Ett drag framåt
    .last = Gå till sista draget
shell-chat = Chatt
    .none = Bara spelarna kan läsa det här.
    .message = Meddelande
    .placeholder = Säg något snällt
    .send = Skicka
    .mute = Tysta

## The ways into learning

shell-learn =
    .about = Från ditt första hopp till draget som senast kostade dig partiet.
    .rules = Alla på en sida, med diagram.
    .puzzles = Kom i mål i tid eller hitta bästa draget. Ett nytt varje dag.
shell-tutorial = Snabbkurs
    .about = Lär dig reglerna genom att spela, på under tre minuter.
    .start = Starta snabbkursen
    .leave = Avsluta
    .lessons = Lektioner
shell-puzzle = Pussel
shell-solitaire = Solospel
    .about = Ta dig över det tomma brädet på så få drag du kan.
    .advice = Ta dig över det tomma brädet på så få drag du kan. Knepet är att bygga en stege och ta den med dig. Om du
        tar ett tips eller ångrar ett drag räknas resultatet inte som rekord.
shell-review = Genomgång
    .link = Gå igenom ett parti
    .about = Öppna ett avslutat parti och se var det vände, och varför.
    .whole = Hela partiet
    .progress = Granskade drag
    .accuracy = Precision
    .points = Vändpunkter
    .moves = Alla drag
shell-analysis = Analys
    .link = Analysbräde
    .about = Prova drag och se motorns tre bästa.
    .engine = Motor
    .empty = Flytta för valfri sida, eller klistra in ett protokoll eller en ställning.
shell-editor = Redigerare
    .about = Ställ upp valfri ställning för att studera den eller spela vidare från den.
    .keys =
        Piltangenterna går från fält till fält. Enter sätter ut eller tar bort en pjäs, och det gör även spelarnas
        bokstäver, A till F. Delete tömmer fältet.
    .palette = Pjäs att sätta ut
    .turn = Vid draget
    .round = Runda
    .more = Fler regler
    .deadline = Fristen <small>Boet måste vara tomt i tid.</small>
    .rules = Regelsträng
    .position = Ställningssträng

## The page of rules

guide-heading = Så spelar du
guide-aim =
    Halma och kinaschack är kapplöpningar. Dina pjäser börjar i ditt <em>bo</em>, och den som först får över alla
    sina pjäser till sitt <em>mål</em> tvärs över brädet vinner. Inga pjäser slås någonsin ut.
guide-halma =
    <strong>Halma.</strong> Två spelare har 15 pjäser var. Dina ska från nedre högra hörnet till övre vänstra och
    kan flyttas i åtta riktningar.
guide-star =
    <strong>Kinaschack.</strong> Två, tre, fyra eller sex spelare har 10 pjäser var. Dina ska från den nedersta
    triangeln till den översta och kan flyttas i sex riktningar.
guide-moving = Att flytta
guide-turns =
    Slantsingling avgör vem som börjar, och turen går medurs. När det är din tur flyttar du en pjäs, med ett steg
    eller med hopp, aldrig båda. Du passar bara om du inte har något drag alls.
guide-step = <strong>Ta ett steg</strong> till valfritt tomt grannfält.
guide-jump = <strong>Hoppa</strong> över en pjäs intill, din egen eller någon annans, till det tomma fältet strax bakom.
guide-chain = <strong>Gör en hoppserie</strong> med så många hopp du vill, och sväng på vägen. Du får stanna efter varje hopp.
guide-ladders =
    Partier vinns med hoppserier. Ställ dina pjäser i en <em>stege</em> som de andra kan klättra på, använd
    motståndarens stegar och lämna ingen pjäs på efterkälken.
guide-triangles = Två regler till på stjärnan
guide-lock =
    <strong>En pjäs som har kommit fram stannar.</strong> Den får flyttas inom sin måltriangel, men aldrig ut ur den.
guide-corner =
    <strong>Håll dig borta från andras trianglar.</strong> En hoppserie får gå igenom dem, men inget drag får sluta
    där. Trianglar som ingen använder är fria för alla.
guide-endings = Så slutar ett parti
guide-arrival = <strong>Målgång.</strong> Fyll ditt mål med dina egna pjäser, så vinner du.
guide-deadline =
    <strong>50-dragsregeln.</strong> Ditt bo måste vara tomt efter ditt 50:e drag (ditt 80:e på det största brädet),
    så att ingen kan vinna genom att blockera det. Annars åker du ut, och det gör du också om du senare avslutar ett
    drag där. Om alla missar fristen blir det remi, alltså oavgjort.
guide-out =
    <strong>Att ge upp eller få slut på tid.</strong> Du åker ut. Den som är sist kvar vinner. Är två eller fler kvar
    spelar de vidare, och dina pjäser tas bort från brädet.
guide-draw =
    <strong>Remi.</strong> Genom överenskommelse, efter 500 rundor eller när samma ställning uppstår för tredje gången
    efter det 50:e draget (när som helst, om den regeln är avstängd).
guide-controls = Vid brädet
    .aim = För att
    .pointer = Mus eller finger
    .keys = Tangentbord
guide-pick = Välja en pjäs
    .pointer = Klicka eller tryck på den
    .keys = Piltangenter eller N, sedan Enter
guide-move = Flytta den
    .pointer = Klicka på ett markerat fält, eller dra den dit
    .keys = Piltangenter eller N, sedan Enter
guide-hop = Ta ett hopp i taget
    .pointer = Klicka på varje fält där den landar
    .keys = Enter på varje fält där den landar
guide-stop = Stanna i en hoppserie
    .pointer = Klicka på pjäsen igen, eller på ”Stanna här”
    .keys = Enter igen
guide-back = Ångra dig
    .pointer = Klicka på ”Backa”, eller välj en annan pjäs
    .keys = Backsteg eller Esc
guide-other = Andra sätt att spela
guide-options =
    När du skapar ett <a>nytt parti</a> hittar du mindre och större bräden, 15 pjäser, långa hopp och andra husregler
    under <em>Fler val</em>, med förklaringar. Med en spelare blir det ett pussel: ta dig över brädet på så få drag du kan.

## Games and seats

game-name = { $game ->
        [chinese-checkers] Kinaschack
       *[halma] Halma
    }
seat-open = Ledig plats
seat-deleted = Raderad spelare
seat-guest = Gäst { $number }
seat-level = nivå { $level }
seat-strength = styrka { $strength }
seat-computer = Dator, { $grade }
seat-computer-at = Dator { $strength }
seat-computer-of-several = { $colour ->
       *[red] Röd dator, { $grade }
        [green] Grön dator, { $grade }
        [yellow] Gul dator, { $grade }
        [blue] Blå dator, { $grade }
        [purple] Lila dator, { $grade }
        [white] Vit dator, { $grade }
    }
seat-namesake = { $colour ->
       *[red] { $name } (röd)
        [green] { $name } (grön)
        [yellow] { $name } (gul)
        [blue] { $name } (blå)
        [purple] { $name } (lila)
        [white] { $name } (vit)
    }
seat-bot = { $name } (bot)
about-competition = Turnering
about-rated = rankat
about-watched = { $spectators ->
        [0] { $about }
       *[other] { $about } · { $spectators } tittar
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = Utan tid
clock-days = { $days ->
        [one] { $days } dag per drag
       *[other] { $days } dagar per drag
    }
clock-bank = { $days ->
        [one] { $days } dag + { $hours } h
       *[other] { $days } dagar + { $hours } h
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
terms-claim = Utan klocka kan de andra utesluta en spelare som inte har flyttat på { $wait } och inte har webbplatsen öppen.
terms-live-offer = Erbjudandet gäller bara så länge du har webbplatsen öppen. När någon tackar ja förs du till brädet.

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] Du vinner!
        [team] Ditt lag vinner!
       *[no] { $names } vinner
    }
verdict-won = { $you ->
        [all] Du vann
        [team] Ditt lag vann
       *[no] { $names } vann
    }
verdict-draw = Remi
verdict-others-drew = Du förlorade
verdict-over = Partiet är slut
verdict-across = I mål på { $moves } drag
verdict-off = { $cause ->
        [stopped] Partiet stoppades
        [voided] Partiet annullerades
        [decided] Avgjort av arrangören
       *[other] Partiet ställdes in
    }
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $shape ->
        [star] { $you ->
            [true] Alla dina pjäser har nått den motsatta triangeln.
           *[false] { $name } har fått över alla sina pjäser till den motsatta triangeln.
        }
       *[square] { $you ->
            [true] Alla dina pjäser har nått det motsatta hörnet.
           *[false] { $name } har fått över alla sina pjäser till det motsatta hörnet.
        }
    }
cause-filled = { $shape ->
        [star] { $you ->
            [true] Den motsatta triangeln är full, och du har { $own } av pjäserna i den.
           *[false] Den motsatta triangeln är full, och { $name } har { $own } av pjäserna i den.
        }
       *[square] { $you ->
            [true] Det motsatta hörnet är fullt, och du har { $own } av pjäserna i det.
           *[false] Det motsatta hörnet är fullt, och { $name } har { $own } av pjäserna i det.
        }
    }
cause-deadline = { $you ->
        [true] Du hade en pjäs i boet efter drag { $deadline }.
       *[false] { $names } hade en pjäs i boet efter drag { $deadline }.
    }
cause-limit = { $limit ->
        [one] Partiet nådde gränsen på { $limit } runda.
       *[other] Partiet nådde gränsen på { $limit } rundor.
    }
cause-repetition = Samma ställning uppstod för tredje gången.
cause-resigned = { $you ->
        [true] Du gav upp.
       *[false] { $names } gav upp.
    }
cause-timeout = { $you ->
        [true] Din tid tog slut.
       *[false] Tiden tog slut för { $names }.
    }
cause-no-show = { $you ->
        [true] Du gjorde inte ditt första drag i tid och förlorar på walkover. Din rating ändras inte.
       *[false] { $names } gjorde inte sitt första drag i tid. Det räknas som walkover och rankas inte.
    }
cause-withdrawn = { $you ->
        [true] Du är ute ur turneringen och förlorar på walkover. Din rating ändras inte.
       *[false] { $names } lämnade turneringen. Det räknas som walkover och rankas inte.
    }
cause-claimed = { $you ->
        [true] Du var borta för länge och uteslöts ur partiet.
       *[false] { $names } var borta för länge och uteslöts ur partiet.
    }
cause-agreed = Spelarna kom överens om det.
cause-others-agreed = När du hade åkt ut kom de andra överens om remi.
called-off-plain = Det räknas inte för någon.
called-off-cancelled = { $you ->
        [true] Du ställde in partiet.
       *[false] { $name } ställde in partiet.
    }
called-off-declined = { $name } avböjde utmaningen.
called-off-aborted = { $you ->
        [true] Du avbröt partiet. Det räknas inte för någon.
       *[false] { $name } avbröt partiet. Det räknas inte för någon.
    }
called-off-stopped = { $you ->
        [true] Du stoppade partiet när bara datorer spelade.
       *[false] { $name } stoppade partiet när bara datorer spelade.
    }
called-off-unplayed = { $you ->
        [true] Du gjorde inte ditt första drag i tid. Partiet räknas inte för någon.
       *[false] { $name } gjorde inte sitt första drag i tid. Partiet räknas inte för någon.
    }
called-off-host-left = { $host ->
        [true] Ditt erbjudande upphörde när du lämnade webbplatsen.
       *[false] Erbjudandet upphörde när värden lämnade webbplatsen.
    }
called-off-voided = Arrangören annullerade partiet. Det räknas inte för någon.
called-off-decided = Arrangören fastställde ett resultat, som visas på turneringens sida.
called-off-expired = Platserna fylldes inte i tid.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }: { $names }
title-your-move = ● Din tur · { $title }
title-begun = ● Ditt parti har börjat · { $title }
title-games-wait = ({ $games }) Din tur · { $title }
news-begun = Ditt parti har börjat
news-challenged = Du har fått en utmaning
news-game-with = { $game } med { $names }
news-another-begun = Ett annat av dina partier har börjat.
news-go = Gå dit
notifications-missing =
    Webbläsaren kan inte visa aviseringar här. De kräver en webbplats med https, och på iPhone eller iPad måste Halma
    läggas till på hemskärmen.
notifications-no-push = { $why } Därför får du bara aviseringar medan Halma är öppet i en flik.
    .why = Webbläsarens pushtjänst går inte att nå eller är avstängd.
notifications-blocked = Webbläsaren blockerar aviseringar från den här webbplatsen.
bot-mark = bot
    .title = Ett program spelar under det här namnet
failure-unreachable = Servern går inte att nå. Kontrollera anslutningen och försök igen.
failure-status = Servern svarade { $status }.
failure-heading = Inget att visa
failure-way-out = Gå till startsidan
answer-accept = Tacka ja
answer-decline = Avböj
answer-withdraw = Återkalla
answer-play-on = Spela vidare
turn-yours = Din tur
turn-of = { $name } ska flytta

## Accounts

account-log-in = Logga in
account-link = Logga in eller skapa konto
account-logged-out = Du är utloggad.
account-log-in-again = Logga in igen
account-password-changed = Lösenordet är bytt, och dina andra enheter har loggats ut.
account-delete-question = Radera ditt konto?
    .text = Det går inte att ångra.
    .yes = Radera det
    .no = Behåll det

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = Det är din tur i partiet med { $names }.
notice-time-low = { $hours ->
        [0] Din tid håller på att ta slut i partiet med { $names }.
        [one] Du har mindre än en timme på dig att flytta i partiet med { $names }.
       *[other] Du har mindre än { $hours } timmar på dig att flytta i partiet med { $names }.
    }
notice-challenge = { $people ->
        [0] Du är inbjuden till ett parti.
        [one] { $names } utmanar dig på ett parti.
       *[other] Du är inbjuden till ett parti med { $names }.
    }
notice-declined = Ditt parti med { $names } blir inte av, eftersom utmaningen avböjdes.
notice-called-off = Ditt parti med { $names } ställdes in.
notice-voided = Arrangören har annullerat ditt parti med { $names }.
notice-decided = Arrangören har avgjort ditt parti med { $names }.
notice-won = Du vann partiet med { $names }.
notice-lost = Du förlorade partiet med { $names }.
notice-drawn = Ditt parti med { $names } slutade remi.
notice-placed = Du slutade på plats { $place } i partiet med { $names }.
notice-round = Omgång { $round } i { $name } har börjat.
notice-organised = { $deed ->
        [invited] Du är inbjuden att spela i { $name }.
        [removed] Arrangören har strukit dig från { $name }.
        [ruled] Arrangören av { $name } har fattat ett beslut om ett av dina partier.
       *[closed] Arrangören har avslutat { $name }.
    }
push-title = { $kind ->
        [turn] Din tur
        [time-low] Tiden börjar ta slut
        [challenge] En utmaning
        [round] Nytt om en turnering
       *[result] Ett parti är slut
    }
    .several = { $count } nya aviseringar

## The list of notices, and choosing what is sent

shell-notices = Välj vad som skickas till dig
notices-none = Inga aviseringar. Här ser du när det är din tur, och dina utmaningar och resultat.
notices-new = Ny · { $date }
sending-kind = { $kind ->
        [turn] Min tur
        [time-low] Ont om tid
        [challenge] En utmaning
        [result] Ett resultat
       *[round] Nytt om en turnering
    }
sending-channel = { $channel ->
        [push] Push
       *[mail] Mejl
    }
sending-choice = { $channel ->
        [push] { $kind }, via push
       *[mail] { $kind }, via mejl
    }
sending-no-address = Med en adress kan du få aviseringar via mejl, och ett nytt lösenord om du glömmer ditt. Ingen annan spelare ser den.
sending-confirmed = Mejl skickas till { $address }.
sending-unconfirmed = En länk är på väg till { $address }. Öppna den för att bekräfta adressen.
shell-email = Mejl
    .field = Ny adress
    .send = Skicka bekräftelselänk
    .remove = Ta bort min adress
    .unsubscribe = Stoppa mejlen

## The pages that links in mail lead to

mail-confirmed = Adressen är bekräftad
    .text = När något väntar på dig och du inte är inne på webbplatsen får du ett mejl.
mail-expired = Länken fungerar inte
    .text = Den har gått ut, eller så har en nyare adress angetts. Du kan be om en ny länk på din kontosida.
mail-unsubscribe = Stoppa alla aviseringar via mejl?
    .text = Du får inte längre mejl när det är din tur eller när tiden börjar ta slut. Adressen finns kvar, ifall du glömmer ditt lösenord.
mail-unsubscribed = Mejlen är stoppade
    .text = Inga fler aviseringar mejlas till dig. Du kan slå på dem igen på din kontosida.
shell-forgotten = Nytt lösenord
    .link = Glömt lösenordet?
    .heading = Få en länk via mejl
    .account = Namn eller mejladress
    .send = Skicka länken
    .set = Välj lösenord
    .set-and-log-in = Spara och logga in
password-asked =
    Om kontot har en bekräftad adress är en länk på väg dit. Kommer det ingen kan en administratör på den här servern
    skapa en åt dig.
password-no-mail = Den här servern skickar inga mejl. Be en administratör om en länk där du kan välja ett nytt lösenord.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = Hej { $name }!
letter-confirmation = Bekräfta din adress för { $club }
    .before = Öppna den här länken för att få mejl om dina partier hos { $club }:
    .after = Den gäller i { $hours } timmar. Om du inte har bett om den behöver du inte göra något, så skickas inga aviseringar hit.
letter-password = Välj ett nytt lösenord för { $club }
    .before = Någon har bett om ett nytt lösenord till ditt konto hos { $club }. Öppna den här länken för att välja ett:
    .after = Den fungerar en gång, inom { $minutes } minuter. Om det inte var du behöver du inte göra något, så behåller du ditt lösenord.
letter-notices = { $more ->
        [0] { $club }: { $first }
       *[other] { $club }: { $first } (och { $more } till)
    }
    .choose = Välj vad som skickas till dig:
    .unsubscribe = Stoppa alla aviseringar via mejl:

## Lists of games

card-players = { $names }
card-with = Med { $names }
card-invitation = Din inbjudan
card-challenges = Utmanar dig
card-waiting = Väntar på { $open } spelare
card-seats = { $seats } spelare
card-round = Runda { $round }
card-round-and-time = Runda { $round } · { $time } kvar
card-join = Gå med
card-older = Visa äldre partier
games-none-in-play = Du har inga pågående partier.
games-none-finished = Avslutade partier sparas här.
games-none-open = Ingen väntar just nu. Erbjud ett parti, så syns det här.
games-none-to-watch = Inga offentliga partier pågår.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = Drag senast { $when }
due-after-holiday = På semester, drag senast { $when }
give-day = Ge en dag
give-seconds = Ge 15 s
told-time-given = { $you ->
        [true] Du har fått { $time } extra.
       *[false] { $name } har fått { $time } extra.
    }
shell-holiday = Semester
    .about = Under en semester står din klocka stilla i alla partier som räknar dagar, och motståndarna ser att du är borta. Du kan ändå göra drag.
    .days = Dagar
holiday-would-end = Från nu till { $until }
holiday-days-left = { $left ->
        [one] Du har { $left } dag kvar av årets { $allowance }.
       *[other] Du har { $left } dagar kvar av årets { $allowance }.
    }
holiday-yours = Du har semester till { $until }. Om du avslutar den i förtid får du tillbaka de dagar som inte har börjat.
holiday-begin = Börja semestern
holiday-end = Avsluta semestern
holiday-until = På semester till { $until }
holiday-offer = Ska du bort? <a>Ta semester</a>, så stannar dina klockor.
holiday-reminder = Dina klockor står stilla till { $until }. <a>Avsluta semestern</a>
player-on-holiday = På semester till { $date }
action-try = Prova drag
shell-trial = Prova drag
    .leave = Till partiet
    .empty = Dragen du provar visas här.
trial-about = Flytta åt vem du vill. Ingen annan ser det här brädet.
trial-clear = Börja om
trial-play = Spela { $move }
trial-moved-on = Partiet har gått vidare, och det här brädet har följt med.

## Members, blocking and reporting

shell-members-search = Sök på namn
shell-members-all = Visa alla medlemmar
members-none = Ingen har registrerat sig än.
members-no-match = Ingen medlem heter så.
member-admin = admin
member-rating = { $game } { $rating }
member-challenge = Utmana
    .label = Utmana { $name }
list-more = Visa fler
profile-banned = Det här kontot är avstängt.
shell-invitation-code = Inbjudan <small>Koden från din länk</small>
registration-note = { $registration ->
        [closed] Klubben tar inte emot nya medlemmar just nu.
       *[invitation] För att gå med i klubben behöver du en inbjudan från en av dess administratörer.
    }
action-others = Spelare
    .title = De andra spelarna
block = Blockera
block-question = Blockera { $name }?
    .text = Spelaren kan inte utmana dig eller sätta sig vid dina bord, och du ser inte vad spelaren skriver i chatten.
        Påbörjade partier fortsätter. Du kan ångra det här på din kontosida.
block-host = avsändaren
block-done = Du har blockerat { $name }.
block-since = Blockerad sedan { $date }
block-lift = Avblockera
shell-blocks = Blockerade spelare
report = Rapportera
    .title = Rapportera { $name }
    .about = Rapporten går till klubbens administratörer. Spelaren får inte veta det.
    .about-game = Rapporten går till klubbens administratörer, som då kan läsa partiets chatt. Spelaren får inte veta det.
    .reason = Vad har hänt?
    .remark = Något att tillägga?
    .block = Blockera också { $name }
    .send = Skicka rapporten
report-line = Rapportera meddelandet
report-done = Administratörerna har fått din rapport.

## The admins' page

admin-only = Den här sidan är till för klubbens administratörer.
shell-admin =
    .reports = Rapporter
    .people = Personer
    .club = Klubb
    .log = Logg
    .closed = Avslutade rapporter
    .banned = Avstängda
reports-none-open = Inga rapporter väntar.
reports-none-closed = Ingen rapport har avslutats.
report-of = { $banned ->
        [true] { $name } (avstängd)
       *[false] { $name }
    }
report-by = Rapport från { $reporter }, { $when }
report-chat = Chatten där { $name } rapporterades
report-game = Visa partiet
report-close = Avsluta rapporten
    .title = Avsluta rapporten om { $name }?
admin-note = En anteckning till loggen, om du vill
ban = Stäng av
ban-question = Stänga av { $name }?
    .text = Spelaren loggas ut och kommer inte in igen. Utmaningar återkallas, partier ges upp och spelaren lämnar sina
        turneringar. Inget av det återställs om avstängningen hävs.
ban-done = { $name } har stängts av.
ban-lift = Häv avstängningen
ban-lifted = { $name } är inte längre avstängd.
bans-none = Ingen är avstängd.
admin-password-link = Lösenordslänk
    .title = Lösenordslänk för { $name }
    .about = Den som har länken kan välja kontots lösenord, en gång, inom ett dygn. Skicka den bara när du är säker på vem som frågar.
shell-club = Inställningar
    .name = Klubbens namn <small>Visas på startsidan</small>
    .registration = Registrering <small>Om den inte är öppen kan gäster varken utmana medlemmar eller använda lobbyn.</small>
    .holidays = Semesterdagar per år
    .save = Spara
club-registration = { $registration ->
        [invitation] Med inbjudan
        [closed] Stängd
       *[open] Öppen för alla
    }
club-saved = Inställningarna är sparade.
shell-invitations = Inbjudningar
    .note = Till vem <small>Syns bara för administratörer</small>
    .uses = Hur många som kan använda den
    .make = Skapa en länk
invitations-about = { $registration ->
        [invitation] En länk gäller i 14 dagar.
        [closed] Inga länkar fungerar medan registreringen är stängd.
       *[open] Medan registreringen är öppen behövs en länk bara från nätverksadresser där någon nyligen har stängts av.
    }
invitation-unnamed = En inbjudan
invitation-state = { $uses ->
        [one] För ytterligare { $uses } person, gäller till { $until }
       *[other] För ytterligare { $uses } personer, gäller till { $until }
    }
invitation-made = Inbjudningslänken
    .about = Kopiera den nu, för den visas inte igen.
log-empty = Ingen administratör har gjort något än.
log-host = Serverns värd
log-deed = { $deed ->
        [banned] { $by } stängde av { $name }.
        [unbanned] { $by } hävde avstängningen av { $name }.
        [report-closed] { $by } avslutade en rapport om { $name }.
        [password-link] { $by } skapade en lösenordslänk åt { $name }.
        [password-reset] { $by } återställde lösenordet för { $name }.
        [granted] { $by } gjorde { $name } till administratör.
        [revoked] { $by } gjorde { $name } till vanlig medlem igen.
       *[invitation-withdrawn] { $by } återkallade en inbjudan.
    }
log-invited = { $uses ->
        [one] { $by } skapade en inbjudan för { $uses } person.
       *[other] { $by } skapade en inbjudan för { $uses } personer.
    }
log-settings = { $named ->
        [true] { $by } ändrade inställningarna. Namn: { $club }. Registrering: { $how }. Semesterdagar: { $days }.
       *[false] { $by } ändrade inställningarna. Inget namn. Registrering: { $how }. Semesterdagar: { $days }.
    }

## Games and progress that this device keeps

local-player = Spelare
local-no-such-game = Partiet finns inte på den här enheten. Ett parti som har spelats offline stannar i webbläsaren där
    det spelades. För att få hit det exporterar du det där, under Mina partier.
local-no-module = Det här kräver en del av appen som inte kunde läsas in. Kontrollera anslutningen och ladda om sidan.
local-no-engine = Datorspelaren hämtas fortfarande. Den behöver anslutning, bara den här gången.
local-broken = Något gick fel i appen. Ladda om sidan.
local-not-stored = Webbläsarens lagring är full eller avstängd. Du kan spela vidare, men det du gör nu försvinner när
    fliken stängs.
    .link = Spara till en fil
card-local = På den här enheten
games-none-here = Inga partier pågår på den här enheten. De på servern går inte att nå just nu.
games-offline = Partierna på servern visas här igen så snart den går att nå.
setup-offline = Servern går inte att nå just nu, och den behövs för att spela med andra på distans.
device-ready = Appen fungerar offline på den här enheten. Vill du installera den letar du efter ”Installera” eller
    ”Lägg till på hemskärmen” i webbläsarens meny.
device-not-ready = { $why ->
        [insecure] Appen kan inte sparas för att användas offline, eftersom webbläsare bara tillåter det via HTTPS.
       *[failed] Webbläsaren har inte sparat appen för att användas offline. I ett privat fönster går det inte alltid.
    }
device-kept = Dina partier och framsteg offline lagras i den här webbläsaren, som har lovat att behålla dem.
device-may-be-cleared = Dina partier och framsteg offline lagras i den här webbläsaren, som kan rensa dem om utrymmet
    tryter eller om du är borta länge. Installera appen eller exportera dem, så är de i säkerhet.
import-busy = Läser filen…
import-done = { $added ->
        [0] Filen är inläst. Den har inga nya partier.
        [one] Filen är inläst, och ett parti har lagts till.
       *[other] Filen är inläst, och { $added } partier har lagts till.
    }
import-known = { $known ->
        [one] Ett parti fanns redan här.
       *[other] { $known } partier fanns redan här.
    }
import-damaged = { $damaged ->
        [one] Ett parti är skadat och togs inte med.
       *[other] { $damaged } partier är skadade och togs inte med.
    }
import-damaged-progress = Filens pussel och solospel är skadade och togs inte med. Tillagda partier: { $added }.
import-not-ours = Det här är inte en hel fil från ”Exportera allt”. Använd analysbrädet för att öppna ett protokoll.
import-newer = Filen kommer från en nyare version av appen. Stäng appens alla flikar, öppna den när du är online och försök igen.
import-too-large = Filen är större än { $most } MB, och så stor är ingen export.

## Profiles and the leaderboard

profile-since = Har spelat här sedan { $date }
profile-rated-games = { $games ->
        [one] { $games } rankat parti
       *[other] { $games } rankade partier
    }
profile-no-games = Inget offentligt eller rankat parti har avslutats än.
ranking-place = Plats
ranking-player = Spelare
ranking-games = Partier
ranking-rating = Rating
ranking-empty = Inget rankat parti har spelats än.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = Ny turnering
    .mine = Dina turneringar
    .current = Öppna och pågående
    .over = Avslutade
competitions-none = { $list ->
        [over] Ingen har avslutats än.
       *[other] Det finns inga att gå med i eller följa just nu. Alla med konto kan arrangera en.
    }
competition-format = { $format ->
       *[league] Serie
        [knockout] Cup
        [ladder] Stege
    }
competition-table-size = { $players } per bord
competition-card = { $status ->
        [open] { $shut ->
            [true] För inbjudna
           *[false] Öppen för anmälan
        }
        [playing] Pågår
       *[over] Avslutad
    } · { $players } spelare
competition-part = { $part ->
        [invited] Du är inbjuden
        [organising] Du arrangerar
       *[playing] Du deltar
    }
competition-more = Visa fler
shell-format = Spelform
    .league = Serie
    .knockout = Cup
    .ladder = Stege
shell-organise = Ny turnering
    .name = Namn
    .game = Spel
    .players = Spelare per bord
    .pace = Partierna börjar
    .meetings = Spelarna möts
    .group-size = Grupper
    .reach = En utmaning får gå
    .challenges = Samtidiga utmaningar
    .wait = Väntetid före nytt möte
    .invitation = För inbjudna <small>Bara de du bjuder in kan gå med.</small>
    .play = Jag spelar också
    .create = Öppna för anmälan
organise-account = Du behöver ett konto för att arrangera en turnering.
organise-format = { $format ->
       *[league] Alla möter alla, och den med flest poäng vinner.
        [knockout] Spelarna seedas efter rating, och vinnaren i varje match går vidare.
        [ladder] Den tar aldrig slut. Spelarna börjar längst ner och klättrar genom att utmana.
    }
organise-pace = { $pace ->
        [rounds] En omgång i taget
       *[once] Alla på en gång
    }
organise-meetings = { $meetings ->
        [1] En gång
        [2] Två gånger
       *[other] { $meetings } gånger
    }
organise-group = Högst { $size } spelare i varje
organise-reach = { $reach } steg upp
organise-no-wait = Ingen väntetid

## A competition's page. $sides is how many players meet in a game.

shell-competition = Turnering
    .group = Grupp
    .bracket = Spelträd
    .standings = Tabell
    .cross = Korstabell
    .games = Alla partier
    .whose = Vems partier
    .terms = Så går den till
    .log = Det här har hänt
shell-downloads =
    .standings = Tabell (CSV)
    .results = Resultat (CSV)
    .records = Protokoll
competition-about = { $kind } · arrangeras av { $name }
competition-open = { $shut ->
        [true] Bara inbjudna kan gå med.
       *[false] Anmälan är öppen.
    } { $players ->
        [0] Ingen har gått med än.
       *[other] { $players } spelare har gått med, och arrangören startar turneringen.
    }
competition-closed = { $started ->
        [true] Arrangören har avslutat turneringen. Så här såg tabellen ut då.
       *[false] Turneringen ställdes in innan den började.
    }
competition-climbing = { $players } spelare är med på stegen.
competition-won = { $groups ->
        [true] Turneringen är slut. Förstaplatsen i högsta gruppen går till { $names }.
       *[false] Turneringen är slut. Förstaplatsen går till { $names }.
    }
competition-progress = Avslutade partier: { $done } av { $games }.
competition-round = Omgång { $round } av { $rounds } pågår.
competition-your-move = { $games ->
        [one] Din tur
       *[other] Din tur i { $games } partier
    }
competition-join = Gå med
competition-invitation-sent = { $name } har bjudits in.
competition-log-in = Logga in och gå med
competition-withdraw = Lämna
competition-leave = Lämna turneringen?
    .text = { $format ->
        [ladder] Du förlorar din plats på stegen och dina pågående partier. Går du med igen börjar du längst ner.
       *[other] Du förlorar dina pågående och alla kommande partier och kan inte gå med igen.
    }
    .no = Stanna kvar
competition-start = Starta
    .question = Starta med { $players } spelare?
    .text = { $format ->
        [ladder] De placeras på stegen efter rating. Andra kan fortfarande gå med, längst ner.
       *[other] Anmälan stängs, och klockorna i de första partierna startar direkt.
    }
    .no = Inte än
competition-close = { $started ->
        [true] Avsluta nu
       *[false] Ställ in
    }
    .question = Avsluta turneringen?
    .text = { $started ->
        [true] Alla partier som inte är färdigspelade annulleras. Det går inte att ångra.
       *[false] Ingen kommer att spela i den. Det går inte att ångra.
    }
    .yes = Avsluta
    .no = Låt den fortsätta
competition-challenge = Utmana { $name }?
    .text = Partiet börjar direkt, och du gör första draget. Det kan inte avbrytas.
competition-group = Grupp { $group }
competition-everyone = Allas
standings-heading = { $started ->
        [true] Tabell
       *[false] Spelare
    }
standings-wins = Vunna
standings-draws = Remi
standings-points = Poäng
standings-tiebreak = KP
standings-withdrawn = Har utgått
standings-challenge = Utmana
standings-empty = Det finns inga spelare än.
standings-invited = Inbjudna som inte har gått med än: { $names }.
standings-help = { $format ->
        [knockout] Placeringen beror på hur långt en spelare kom. De som åkte ut i samma omgång delar placering.
        [ladder] Placeringen avgörs bara av utmaningar. Vinst ger 1 poäng och remi ½, men poängen flyttar ingen.
       *[league] { $sides ->
            [2] Vinst ger 1 poäng och remi ½.
           *[other] Första plats ger 1 poäng och sista plats ingen, med jämna steg däremellan. De som hamnar lika delar
                på poängen.
        } Vid lika poäng går den med flest kvalitetspoäng (KP) före. De är summan av poängen du tog av varje motståndare
            gånger motståndarens egna poäng, så det är värt mer att slå de starka. Spelare som ändå står lika delar
            placering. De som har utgått kommer sist.
    }
    .seeds = Vid starten seedas spelarna efter rating.
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] Varje rad visar en spelares resultat mot de andra, och varje resultat leder till sitt parti. ● pågår,
            · är inte spelat än och × är annullerat.
       *[other] Varje rad visar en spelares poäng i partierna med var och en av de andra, av antalet partier.
    }
bracket-round = { $ties ->
        [1] Final
        [2] Semifinaler
        [4] Kvartsfinaler
       *[other] Omgång { $round }
    }
bracket-bye = Står över
bracket-unknown = Inte klart än
bracket-through = vinner matchen
bracket-help = Före varje namn står seedningen och efter det resultaten. Varje resultat leder till sitt parti, och
    ● betyder att det pågår.
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] Inte spelat än
        [playing] Pågår
        [forfeited] Walkover
        [decided] Avgjort av arrangören
        [void] Annullerat
       *[played] Spelat
    }
fixture-title = { $pairing }: { $detail }
fixture-in-round = Omgång { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] Alla möter varandra en gång, och alla får börja ungefär lika ofta.
            [2] Alla möter varandra två gånger, en gång från varje sida.
           *[other] Alla möter varandra { $meetings } gånger och turas om att börja.
        }
       *[other] Spelarna placeras så att alla möts ungefär lika ofta och sitter på varje plats lika ofta.
    }
    .pace = { $rounds ->
        [true] En omgång börjar när gruppens sista parti i omgången före är slut.
       *[false] Alla partier börjar vid starten.
    }
    .groups = Är det fler än { $size } spelare delas de in i grupper efter rating, med de starkaste i den första.
    .withdrawal = Den som lämnar turneringen behåller sina resultat och förlorar alla sina övriga partier.
terms-knockout = De högst seedade står över när det behövs. En match är två partier, ett från varje sida. Står det lika
    spelas två till, och är det fortfarande lika går den högre seedade vidare. Den som lämnar turneringen förlorar matchen.
terms-ladder = { $reach ->
        [one] Du kan utmana spelaren närmast ovanför dig.
       *[other] Du kan utmana någon av de { $reach } spelarna närmast ovanför dig.
    } Vinner du tar du motståndarens plats, och motståndaren och alla mellan er flyttas ner ett steg.
    .limit = { $live ->
        [true] Båda måste vara inne på webbplatsen och får inte spela något annat parti i stegen.
       *[false] { $challenges ->
            [one] Du kan ha en egen utmaning åt gången, och en underifrån.
           *[other] Du kan ha { $challenges } egna utmaningar åt gången, och { $challenges } underifrån.
        }
    }
    .wait = Efter ett parti måste spelarna vänta { $wait } innan de möts igen.
terms-rules = Reglerna är { $rules }.
terms-no-show = Partier kan inte avbrytas. Den som inte gör sitt första drag i tid förlorar på walkover, men behåller sin rating.
terms-stay = Ha webbplatsen öppen, så förs du till varje parti när det börjar.
log-other = { $kind ->
        [started] Arrangören startade turneringen.
        [joined] { $name } gick med.
        [closed] Turneringen avslutades i förtid.
       *[finished] Det sista partiet tog slut.
    }
log-withdrew = { $cause ->
        [removed] Arrangören strök { $name }.
        [banned] { $name } stängdes av och ströks därför.
        [deleted] En spelare raderade sitt konto och lämnade därmed turneringen.
       *[left] { $name } lämnade turneringen.
    }
log-voided = Arrangören annullerade partiet { $game }.
log-decided = { $names ->
        [0] Arrangören dömde partiet { $game } till remi.
       *[other] Arrangören gav { $names } segern i partiet { $game }.
    }
log-time = { $all ->
        [true] Arrangören gav varje spelare { $time } extra i partiet { $game }.
       *[false] Arrangören gav { $name } { $time } extra i partiet { $game }.
    }
    .everywhere = { $all ->
        [true] Arrangören gav varje spelare { $time } extra i alla pågående partier.
       *[false] Arrangören gav { $name } { $time } extra i alla pågående partier.
    }

## A competition's organiser

shell-organiser = För arrangören
    .about = Alla kan se på den här sidan vad du gör med partier och spelare.
    .link = Länk till sidan
    .copy = Kopiera länk
    .invite = Bjud in
ruling-open = Besluta
ruling-title = Beslut om { $pairing }
ruling-cancel = Avbryt
ruling-effect = { $playing ->
        [true] Partiet stoppas direkt och rankas inte.
       *[false] Bara turneringspoängen ändras. Partiets protokoll och spelarnas rating påverkas inte.
    }
ruling-tie = Matchens övriga partier fortsätter och räknas som vanligt.
ruling-choose = Välj…
ruling-time = Ge mer tid
    .whom = Till
    .all = Alla spelare
    .amount = Hur mycket
    .text = { $everywhere ->
        [true] Tiden läggs till i alla pågående partier.
       *[false] Tiden läggs bara till i det här partiet.
    }
ruling-decide = Avgör
    .result = Resultat
    .wins = { $name } vinner
    .draw = Remi
ruling-void = Annullera
    .text = Partiet kommer inte att räknas för någon.
ruling-withdraw = Stryk en spelare
    .invited = { $name } (inbjuden)
    .yes = Stryk spelaren
    .text = { $started ->
        [true] Resultaten står kvar. Spelaren förlorar alla sina övriga partier på walkover, men behåller sin rating.
       *[false] Spelaren kan bara gå med igen om du skickar en inbjudan.
    }

## A table that waits for players

invite-friend = Bjud in en vän
    .text = Skicka den här länken. Partiet börjar när alla platser är tagna.
invite-waiting = Väntar på { $names }
    .text = Inbjudna hittar partiet under Mina partier eller via den här länken. Det börjar när alla platser är tagna.
invite-link = Länk till partiet
invite-copy = Kopiera
invite-qr = QR-kod för länken
invite-loopback = Bara den här datorn kan öppna länken. Om andra i ditt nätverk ska kunna gå med stoppar du Halma,
    startar det med { $command } och laddar om sidan. Partiet finns kvar.
invite-level = { $colour ->
       *[red] Nivå för den röda platsen
        [green] Nivå för den gröna platsen
        [yellow] Nivå för den gula platsen
        [blue] Nivå för den blå platsen
        [purple] Nivå för den lila platsen
        [white] Nivå för den vita platsen
    }
invite-add-computer = Lägg till dator
invite-cancel = Ställ in partiet
invite-leave = Lämna bordet
invite-challenge = { $names ->
        [0] Någon utmanar dig
       *[other] { $names } utmanar dig
    }
invite-play-with = { $names ->
        [0] Slå dig ner
       *[other] Spela med { $names }
    }
invite-tutorial = Ny här? <a>Gå snabbkursen</a> först.
invite-name = Ditt namn <small>om du vill</small>
invite-join = Gå med i partiet
invite-log-in = Logga in och gå med
invite-seats-kept = De lediga platserna är reserverade för andra.

## The players beside the board

player-you = du
player-connected = ansluten
player-away = borta
player-progress = Framsteg för { $name }
player-in-goal = { $arrived } av { $pieces } i mål
player-at-home = { $pieces } i boet, { $left } drag kvar
player-out = { $why ->
       *[resigned] Gav upp
        [timeout] Tiden tog slut
        [away] Borta för länge
        [no-show] Uteblev
        [withdrawn] Har utgått
        [deadline] För sent ur boet
        [team-late] Laget för sent ur boet
        [partner] Åkte ut med laget
        [parked] Uteslöts för blockering
    }
move-stayed-away = var borta för länge
chat-mute = Tysta
chat-unmute = Sluta tysta

## The prompt beside the board

coin-question = Vem börjar?
coin-decides = Vi singlar slant.
coin-result = { $you ->
        [true] Du börjar
       *[false] { $name } börjar
    }
coin-told = { $you ->
        [true] Slanten är singlad. Du börjar.
       *[false] Slanten är singlad. { $name } börjar.
    }
hint-looking = Letar efter ett bra drag…
hint-piece = Tips: flytta pjäsen på { $cell }. Fråga igen för att se vägen.
hint-path = Tips: flytta { $move }.
prompt-pick = { $colour ->
       *[red] Välj en röd pjäs.
        [green] Välj en grön pjäs.
        [yellow] Välj en gul pjäs.
        [blue] Välj en blå pjäs.
        [purple] Välj en lila pjäs.
        [white] Välj en vit pjäs.
    }
prompt-go = Gå direkt till ett markerat fält, eller ta ett hopp i taget.
prompt-magnified = Tryck på pjäsen igen för att se hela brädet.
prompt-pass = Inget drag att göra
    .detail = { $colour ->
       *[red] Ingen röd pjäs kan flyttas, så turen går vidare.
        [green] Ingen grön pjäs kan flyttas, så turen går vidare.
        [yellow] Ingen gul pjäs kan flyttas, så turen går vidare.
        [blue] Ingen blå pjäs kan flyttas, så turen går vidare.
        [purple] Ingen lila pjäs kan flyttas, så turen går vidare.
        [white] Ingen vit pjäs kan flyttas, så turen går vidare.
    }
prompt-clear-home = { $left ->
        [one] Töm boet med det här draget, annars förlorar du:
       *[other] Töm boet inom { $left } drag, annars förlorar du:
    } { $pieces ->
        [one] { $pieces } pjäs kvar.
       *[other] { $pieces } pjäser kvar.
    }
prompt-confirm = Göra draget?
    .yes = Bekräfta
    .no = Avbryt
prompt-sending = Skickar ditt drag…
prompt-kept = Ditt drag är sparat
    .detail = Det skickas när anslutningen är tillbaka.
prompt-computer = Tänker…
    .detail = { $role ->
       *[playing] { $name } ska flytta.
        [out] { $name } ska flytta. Du har åkt ut, och de andra spelar vidare.
        [finished] { $name } ska flytta. Du är i mål, och de andra spelar vidare.
        [watching] { $name } ska flytta. Du tittar på.
    }
prompt-person = { $role ->
       *[playing] Runda { $round }.
        [out] Runda { $round }. Du har åkt ut, och de andra spelar vidare.
        [finished] Runda { $round }. Du är i mål, och de andra spelar vidare.
        [watching] Runda { $round }. Du tittar på.
    }
prompt-looking-back = Återblick
    .detail = { $shown ->
        [0] Vid starten.
       *[other] Efter drag { $shown } av { $moves }.
    }
    .return = Till partiet
prompt-out = Du har åkt ut
prompt-watching = Du tittar på
prompt-computers-play-on = Datorerna spelar vidare.
prompt-stop = Stoppa partiet
prompt-start-again = Börja om
prompt-review = Genomgång
prompt-new-game = Nytt parti
prompt-competition = Till turneringen
prompt-next-game = Nästa parti
rematch-offer = Returparti
rematch-offer-again = Erbjud igen
rematch-accept = Anta returpartiet
rematch-go = Till returpartiet
rematch-offered = { $names } erbjuder ett returparti.
rematch-declined = { $you ->
        [true] Du avböjde returpartiet.
       *[false] { $name } avböjde returpartiet.
    }
rematch-off = Returpartiet ställdes in.
rematch-impossible = Det kan inte bli något returparti, eftersom en spelare har raderat sitt konto.

## What players can do besides moving

action-hint = Tips
action-undo = Ångra
action-take-back = Ta tillbaka
action-offer-draw = Bjud remi
action-draw = Remi
action-abort = Avbryt
action-resign = Ge upp
action-turn = Vrid
action-record = Protokoll
draw-offered = { $others ->
        [0] { $name } erbjuder remi.
       *[other] { $name } erbjuder remi. { $others } har sagt ja.
    }
draw-waiting = Remi har erbjudits.
draw-off = Det blir ingen remi.
draw-question = Gå med på remi?
    .here = Om alla vid den här skärmen är överens slutar partiet oavgjort.
    .yes = Godkänn
takeback-asked = { $moves ->
        [one] { $name } ber att få ta tillbaka ett drag.
       *[other] { $name } ber att få ta tillbaka { $moves } drag.
    }
takeback-waiting = { $moves ->
        [one] En fråga om att ta tillbaka ett drag väntar på svar.
       *[other] En fråga om att ta tillbaka { $moves } drag väntar på svar.
    }
takeback-off = Inget drag tas tillbaka.
takeback-question = Gå med på att ta tillbaka?
    .yes = Godkänn
resign-question = { $you ->
        [true] Ge upp partiet?
       *[false] Ge upp åt { $name }?
    }
    .partners = { $partners ->
        [0] { $follows }
        [one] { $partners } åker också ut, som lagkamrat. { $follows }
       *[other] { $partners } åker också ut, som lagkamrater. { $follows }
    }
    .text = { $others ->
        [0] Då är partiet slut.
        [1] Då är partiet slut.
       *[other] De andra spelar vidare.
    }
call-off-question = { $how ->
        [cancel] Ställa in partiet?
       *[abort] Avbryta partiet?
        [stop] Stoppa partiet?
    }
    .text = { $how ->
        [cancel] Ingen kommer att kunna gå med i det.
       *[abort] Det slutar nu och räknas inte för någon.
        [stop] Datorerna spelar det inte till slut.
    }
    .yes = { $how ->
        [cancel] Ställ in partiet
       *[abort] Avbryt partiet
        [stop] Stoppa partiet
    }
    .no = { $how ->
        [cancel] Vänta lite till
       *[abort] Spela vidare
        [stop] Fortsätt titta
    }
claim-notice = { $name } har varit borta för länge.
claim-button = Uteslut
claim-question = Utesluta spelaren ur partiet?
    .text = { $name } åker ut och kan inte komma tillbaka till partiet.
    .yes = Uteslut
    .no = Vänta lite till
connection-lost = { $clock ->
       *[none] Anslutningen är bruten. Ansluter igen…
        [running] Du är offline, och klockan går fortfarande. Ansluter igen…
        [unknown] Anslutningen är bruten. Ansluter igen… Klockan har stannat om servern ligger nere, men går vidare
            om det bara är din anslutning.
    }

## Told as it happens, mostly by screen readers

told-move = { $name } flyttar { $move }.
told-pass = { $name } har inget drag och passar.
told-turn = { $you ->
        [true] Din tur.
       *[false] { $name } ska flytta.
    }
told-clear-home = { $left } drag kvar för att tömma boet.
told-taken-back = { $moves } drag togs tillbaka.
told-out = { $why ->
       *[resigned] { $name } åker ut: gav upp.
        [timeout] { $name } åker ut: tiden tog slut.
        [away] { $name } åker ut: var borta för länge.
        [no-show] { $name } åker ut: gjorde inget första drag.
        [withdrawn] { $name } åker ut: har utgått ur turneringen.
        [deadline] { $name } åker ut: kom för sent ur boet.
        [team-late] { $name } åker ut: laget kom för sent ur boet.
        [partner] { $name } åker ut med laget.
        [parked] { $name } åker ut: blockerade ett mål.
    }

## The form for a new game

setup-seat = Spelare { $number }
    .colour = Färg för spelare { $number }
    .kind = Spelare { $number } är
    .level = Nivå för spelare { $number }
    .name = Namn på spelare { $number }
setup-kind = { $kind ->
       *[me] Person här
        [computer] Dator
        [open] Vän via länk
        [invite] Spelare via namn
    }
setup-link-follows = Du får en länk att skicka.
setup-their-account = Spelarens konto
setup-your-name = Ditt namn
setup-colours-moved = Varje färg har sin egen triangel, och alla behöver ett mål mitt emot, så { $changes }.
setup-colours-swapped = Färgen var upptagen, så { $changes }.
setup-now-colour = { $colour ->
       *[red] spelare { $number } är nu röd
        [green] spelare { $number } är nu grön
        [yellow] spelare { $number } är nu gul
        [blue] spelare { $number } är nu blå
        [purple] spelare { $number } är nu lila
        [white] spelare { $number } är nu vit
    }
setup-deadline = { $rounds }-dragsregeln
    .help = Ditt bo måste vara tomt efter { $rounds } drag, annars förlorar du. Regeln gör att ingen kan blockera partiet.
    .turned-on = { $rated ->
        [true] Nu gäller { $rounds }-dragsregeln, som i alla rankade partier.
       *[false] I lobbyn gäller { $rounds }-dragsregeln, så att en främling inte kan blockera partiet.
    }
setup-start = Starta partiet
setup-create = Skapa partiet
level-name = { $level ->
       *[1] 1 · Nybörjare
        [2] 2 · Lätt
        [3] 3 · Hobby
        [4] 4 · Stabil
        [5] 5 · Vass
        [6] 6 · Stark
        [7] 7 · Expert
        [8] 8 · Mästare
    }

## The menus of options. $value is as in a rules string.

option-size = Bräde
    .help = Ett större bräde har fler pjäser och ger ett längre parti. Fyra spelare använder det största.
    .value = { $value } × { $value }
option-seating = Bordsplacering
    .help = Var den andra av fyra spelare sitter.
    .value = { $value ->
       *[near] Bredvid den första
        [far] En triangel längre bort
    }
option-pieces = Pjäser
    .help = Med femton får varje triangel en femte rad.
    .value = { $value } var
option-jumps = Hopp
    .help = Ett långt hopp går över en pjäs på avstånd och landar lika långt bakom den, om vägen är fri.
    .value = { $value ->
       *[short] Korta
        [long] Även långa
    }
option-lock = En pjäs i sitt mål
    .help = Avgör om en pjäs som har kommit fram får lämna målet igen, även mitt i en hoppserie.
    .value = { $value ->
       *[on] Stannar där
        [off] Får lämna det
    }
option-corners = Andra trianglar
    .help = Vad en pjäs får göra i trianglar som varken är dess bo eller dess mål.
    .value = { $value ->
       *[unused] Stanna bara i oanvända
        [open] Stanna i alla
        [pass] Bara hoppa igenom
        [closed] Aldrig gå in
    }
option-goal = För vinst ska målet ha
    .help = Med ”valfria pjäser” räknas en blockerande pjäs dig till godo: målet ska vara fullt, och minst en av pjäserna ska vara din.
    .value = { $value ->
       *[all] Alla dina pjäser
        [filled] Valfria pjäser
    }
option-deadline = Töm boet inom
    .help = Efter så här många drag måste boet vara tomt.
    .value = { $value } drag
option-limit = Remi efter
    .help = Avslutar ett parti som inte leder någonstans.
    .value = { $value ->
        [one] { $value } runda
       *[other] { $value } rundor
    }
option-teams = Lag
    .help = Ett lag vinner när alla dess spelare är i mål.
    .value = { $value ->
        [off] Inga lag
       *[other] { $value } lag
    }
option-places = När den första är i mål
    .help = De andra kan spela vidare om andraplatsen, och så vidare.
    .value = { $value ->
       *[off] Partiet tar slut
        [on] Spela om placeringar
    }
option-reply = Sista svarsdrag
    .help = Om den som började går i mål först får den andra ett drag till. Går båda i mål blir det remi.
    .value = { $value ->
       *[off] Inget
        [on] Ett drag till
    }

## Solitaire

crossing-improved = Nytt rekord!
crossing-assisted = Med tips eller ångrat drag, så det räknas inte som rekord
crossing-moves = { $moves } drag
crossing-best = ditt rekord { $moves }
crossing-best-known = bästa kända { $moves }
crossing-board = { $shape ->
        [star] { $pieces } pjäser
       *[square] { $size } × { $size }
    }
crossing-card = { $game }, { $board }
    .best = Ditt rekord
    .best-known = Bästa kända
    .play = Spela
    .replay = Se ditt rekord

## Named games

named-game = { $name ->
       *[classic] Klassiskt
        [sternhalma] Tysk Sternhalma
        [partners] Lagspel
        [two-colours] Två färger var
        [three-colours] Tre färger var
        [long-jumps] Långa hopp
    }
    .help = { $name ->
        [classic] Den som först får över alla sina pjäser vinner.
        [sternhalma] Tre spelare med 15 pjäser var. När den första är i mål spelar de andra vidare.
        [partners] Två lag. Ett lag vinner när alla dess spelare är i mål.
        [two-colours] För två personer. Få över båda dina färger för att vinna.
        [three-colours] För två personer. Få över alla dina tre färger för att vinna.
        [long-jumps] En pjäs får också hoppa över en pjäs på avstånd och landa lika långt bakom den.
       *[other] Dina egna regler, som du ställer in under Fler val.
    }
about-named = { $name ->
        [sternhalma] Sternhalma
        [partners] lagspel
        [long-jumps] långa hopp
       *[other] husregler
    }
about-colours-each = { $colours } färger var
about-head-start = försprång

## The computer, and head starts

computer-match-me = { $strength ->
        [0] Lagom
       *[other] Lagom: { $strength }
    }
    .help = { $strength ->
        [0] ”Lagom” anpassar sig till din styrka, från 1 till 80.
       *[other] ”Lagom” ligger på styrka { $strength } av 80.
    } Styrkan ökar när du vinner och minskar när du förlorar.
computer-levels = Nivåer
computer-strengths = Exakt styrka
computer-strength = Styrka { $strength }
match-next = { $same ->
        [true] ”Lagom” ligger kvar på styrka { $next }.
       *[false] ”Lagom” spelade med styrka { $was } och spelar nästa gång med { $next }.
    }
setup-head-start = { $given ->
        [true] Försprång: ja, därför inte rankat
       *[false] Försprång
    }
    .label = Försprång för { $whose }
    .moves = { $moves ->
        [0] Inget
       *[other] { $moves } drag
    }
    .unrated = Ett parti med försprång rankas inte, så ”Rankat” är nu avstängt.
player-head-start = { $moves } drags försprång

## Teams

team-name = Lag { $team }
setup-more-colours = och
player-team = Lag { $team }, med { $partners }
side-computers = Datorerna ({ $colours })
card-against = { $one } mot { $other }
cause-team-arrived = { $shape ->
        [star] Lagets alla färger har nått sina måltrianglar.
       *[square] Lagets alla färger har nått sina målhörn.
    }
cause-team-late = { $you ->
        [true] Du hade en pjäs i boet efter drag { $deadline }.
       *[false] { $names } åkte ut: varje lag måste ha alla pjäser ute ur boet efter drag { $deadline }.
    }
cause-partners-out = { $you ->
        [true] Du åkte ut med ditt lag.
       *[false] { $names } åkte ut med laget.
    }
cause-colours-out = En spelares alla färger åker ut samtidigt.

## Finishing, and places

place-short = { NUMBER($place, type: "ordinal") ->
        [one] { $place }:a
       *[other] { $place }:e
    }
place-long = { NUMBER($place, type: "ordinal") ->
        [one] { $place }:a plats
       *[other] { $place }:e plats
    }
place-yours = { $shared ->
        [true] Du kom på delad
       *[false] Du kom på
    } { NUMBER($place, type: "ordinal") ->
        [one] { $place }:a plats
       *[other] { $place }:e plats
    }
player-finished = I mål
finish-told = { $you ->
        [true] Du
       *[false] { $name }
    } { $place ->
        [0] är i mål!
        [1] är först i mål!
        [2] är tvåa i mål!
        [3] är trea i mål!
        [4] är fyra i mål!
       *[5] är femma i mål!
    }
prompt-finished = Du är i mål!
    .detail = { $partnered ->
        [true] Datorerna spelar klart, däribland din lagkamrat. Du behöver inte vänta.
       *[false] Datorerna spelar klart. Du behöver inte vänta.
    }
cause-arrived-first = { $you ->
        [true] Du var först i mål.
       *[false] { $name } var först i mål.
    }
cause-both-arrived = Båda spelarna gick i mål på lika många drag.
reply-last-move = { $you ->
        [true] { $first } är i mål men gjorde första draget, så du får ett sista drag. Går du också i mål blir det remi.
       *[false] { $first } är i mål men gjorde första draget, så { $name } får ett sista drag. Går båda i mål blir det remi.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $cells ->
            [one] Din pjäs på { $cells } riskerar att bli instängd.
           *[other] Dina pjäser på { $cells } riskerar att bli instängda.
        }
       *[false] { $cells ->
            [one] { $name } riskerar att få sin pjäs på { $cells } instängd.
           *[other] { $name } riskerar att få sina pjäser på { $cells } instängda.
        }
    } Boet måste vara tomt efter drag { $deadline }.
shut-out-warning = { $parker } har parkerat på { $cells }, så { $you ->
        [true] du kan inte fylla ditt mål.
       *[false] { $name } kan inte fylla sitt mål.
    }
shut-out-by-you = Du har parkerat på { $cells }, så { $name } kan inte fylla sitt mål. { $rival ->
        [true] Flytta därifrån, annars kan du bli utesluten.
       *[false] Flytta därifrån, så att spelaren kan gå i mål.
    }
unblock-button = { $ends ->
        [true] Avsluta partiet
       *[false] Uteslut { $name }
    }
unblock-question = { $ends ->
        [true] Avsluta partiet?
       *[false] Utesluta { $name }?
    }
    .text = { $ends ->
        [true] { $name } utesluts för att ha blockerat målet, och då är partiet slut.
       *[false] { $name } utesluts för att ha blockerat målet, och de andra spelar vidare.
    }
cause-parked = { $you ->
        [true] Du uteslöts för att ha blockerat ett mål.
       *[false] { $names } uteslöts för att ha blockerat ett mål.
    }
move-put-out = uteslöts

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = Steg
    .task = { $shape ->
        [star] Du är röd och ska till den översta triangeln. Välj pjäsen vid pilen och sedan det tomma fältet bredvid.
       *[square] Du är röd och ska till övre vänstra hörnet. Välj pjäsen vid pilen och sedan det tomma fältet bredvid.
    }
    .praise = { $shape ->
        [star] Det är ett steg: ett fält, i någon av sex riktningar.
       *[square] Det är ett steg: ett fält, i någon av åtta riktningar.
    }
    .miss = Det var ett hopp, och det kommer härnäst. Flytta först en pjäs bara ett fält.
lesson-jump = Hopp
    .task = En pjäs kan hoppa över en granne, oavsett färg, till det tomma fältet strax bakom. Hoppa över den blå.
    .praise = Dubbelt så långt som ett steg. Den blå pjäsen står kvar: inga pjäser slås någonsin ut.
    .miss = Det är tillåtet, men här ska du hoppa över den blå pjäsen.
lesson-chain = Hoppserie
    .task = Flera hopp kan bli ett enda drag, och du får svänga. Välj pjäsen vid pilen och sedan fältet där pilen slutar.
    .praise = Tre hopp i ett enda drag. Bara hopp kan sättas ihop: steg och hopp blandas aldrig.
    .miss = Det är tillåtet, men hoppserien går längre. Följ pilen ända fram.
lesson-stop = Stanna i tid
    .task = Du behöver aldrig hoppa vidare. Gör det här hoppet och välj sedan ”Stanna här”, för nästa skulle leda bakåt.
    .praise = En hoppserie får sluta efter vilket hopp som helst.
    .miss = Gör bara hoppet vid pilen och stanna där.
lesson-build = Bygg en stege
    .task = Pjäser på rad med luckor emellan är en stege. Det här lilla steget sätter en stegpinne på plats.
    .praise = Nu kan en pjäs längst bak klättra långt.
    .miss = Det är tillåtet, men det blir ingen stege. Ta steget vid pilen.
lesson-climb = Klättra
    .task = Låt pjäsen längst bak klättra hela vägen uppför din stege.
    .praise = Stegen står kvar åt din nästa pjäs. Men se upp: motståndaren kan också använda den.
    .miss = Stegen går högre. Följ pilen ända fram.
lesson-triangles = Andras trianglar
    .task = Du får hoppa genom en annan spelares bo eller mål, men aldrig stanna där. Hoppa in och ut igen.
    .praise = Det går bra att hoppa igenom. Trianglar som ingen använder är öppna för alla.
    .miss = Det är tillåtet, men prova vägen genom guls mål.
lesson-lock = Ingen väg ut
    .task = En pjäs som har nått sin måltriangel stannar i den. Flytta den här längre in för att göra plats.
    .praise = Den kan flyttas där inne, men aldrig ut, inte ens mitt i en hoppserie.
    .miss = Det är tillåtet, men här ska du flytta pjäsen vid pilen längre in i triangeln.
lesson-deadline = Fristen
    .task = Ditt bo måste vara tomt efter drag { $deadline }, annars förlorar du. Det här är drag { $deadline }: få ut den sista pjäsen.
    .praise = { $shape ->
        [star] I sista stund. Regeln gör att ingen kan blockera en triangel för alltid.
       *[square] I sista stund. Regeln gör att ingen kan blockera ett hörn för alltid.
    }
    .miss = Då blir en pjäs kvar i boet, och du skulle förlora partiet.
lesson-stay-out = Håll dig ute
    .task = Efter fristen förlorar du direkt om ett drag slutar i ditt bo. Hoppa bort från det i stället.
    .praise = Bra. I ett parti får du en varning innan du gör ett sådant drag.
    .miss = Det draget går in i boet efter fristen, och du skulle förlora partiet.
lesson-passing = Att passa
    .task = Du får inte passa så länge någon av dina pjäser kan flyttas, även om alla drag är dåliga. Gör ett.
    .praise = Bara när du inte har något drag alls går turen vidare, och då av sig själv.
lesson-draws = Remi
    .task = Efter fristen blir det remi, alltså oavgjort, när samma ställning uppstår en tredje gång. Så fortsätt framåt.
    .praise = Det blir också remi om alla är överens, eller efter runda { $limit }.
lesson-goal = Målet
    .task = { $shape ->
        [star] Den som först fyller den motsatta triangeln med sina egna pjäser vinner. Ett fält är kvar.
       *[square] Den som först fyller det motsatta hörnet med sina egna pjäser vinner. Ett fält är kvar.
    }
    .praise = Du vinner. För två spelare är det hela spelet.
    .miss = { $shape ->
        [star] Inte än. Hoppa med den sista pjäsen till det enda tomma fältet i den motsatta triangeln.
       *[square] Inte än. Hoppa med den sista pjäsen till det enda tomma fältet i det motsatta hörnet.
    }

## Why a piece cannot move

check-hemmed-in = Pjäsen på { $cell } har ingenstans att gå eller hoppa.
check-held-by-rules = Reglerna tillåter inget drag med den här pjäsen.

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] Röd
        [green] Grön
        [yellow] Gul
        [blue] Blå
        [purple] Lila
       *[white] Vit
    }
player-by-letter = Spelare { $player }
fault-no-such-player = Det finns ingen spelare { $player } med de här reglerna.
fault-piece-count = { $found ->
        [one] { $name } har 1 pjäs men ska ha { $expected }, eller inga om spelaren har åkt ut.
       *[other] { $name } har { $found } pjäser men ska ha { $expected }, eller inga om spelaren har åkt ut.
    }
fault-barred = { $name } har en pjäs på { $cell }, i en triangel där den spelaren inte får stanna.
fault-shared-cell = Det står två pjäser på { $cell }.
fault-too-few-players = Minst två spelare måste ha pjäser, eller en i solospel.
fault-mover-is-out = { $name } är vid draget men har inga pjäser.
fault-round = Rundan måste vara ett heltal från 1 till 9999.
fault-arrived = { $name } har fyllt målet, så partiet är redan slut.
fault-late = { $ends_game ->
        [true] { $name } är kvar i boet efter fristen, runda { $deadline }, så partiet är redan slut.
       *[false] { $name } är kvar i boet efter fristen, runda { $deadline }, och har därför redan åkt ut.
    }
fault-past-limit = Partiet är redan slut: det blir remi efter runda { $limit }.
fault-unplayable = Så här kan inget parti stå.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best } hade vunnit direkt.
reason-deadline = { $pieces ->
        [one] Det här lämnar 1 pjäs i boet
       *[other] Det här lämnar { $pieces } pjäser i boet
    } { $moves_left ->
        [0] när fristen går ut.
       *[other] med bara { $moves_left } drag kvar till fristen.
    }
reason-slower-finish = Den här avslutningen tar { $extra } drag mer: i mål på { $slow }, mot { $quick } med { $best }.
reason-stopped-early = Hoppserien kunde ha fortsatt från { $stop } till { $end }.
reason-longer-chain = { $played_jumps ->
        [0] Det fanns en hoppserie: { $best } gör { $jumps } hopp och vinner mer mark.
       *[other] Det fanns en längre hoppserie: { $best } gör { $jumps } hopp och vinner mer mark.
    }
reason-backward = Det här går bakåt, medan { $best } vinner mark.
reason-built-ladder = { $rivals ->
        [1] Det här byggde en stege åt motståndaren: { $chain } hoppar över pjäsen på { $cell }.
       *[other] Det här byggde en stege åt nästa spelare: { $chain } hoppar över pjäsen på { $cell }.
    }
reason-opened-way = { $rivals ->
        [1] Att lämna { $cell } öppnade vägen för motståndarens { $chain }.
       *[other] Att lämna { $cell } öppnade vägen för nästa spelares { $chain }.
    }
reason-missed-block = { $rivals ->
        [1] { $best } hade stoppat motståndarens hoppserie { $chain }.
       *[other] { $best } hade stoppat nästa spelares hoppserie { $chain }.
    }
reason-straggler = En pjäs hamnade på efterkälken: den sista, på { $cell }, är { $gap } steg från närmaste egna pjäs.
    { $best } för den framåt.
reason-missed-ladder = { $best } hade förberett hoppserien { $chain }.
reason-estimate = { $moves ->
        [0] Motorn föredrar { $best }.
       *[other] Motorn bedömer att { $best } är ungefär { NUMBER($moves, minimumFractionDigits: 1) } drag bättre.
    }
reason-walled-in = Pjäsen på { $cell } blir instängd och hinner inte lämna boet till drag { $deadline }.
reason-missed-wall = { $best } hade hållit kvar pjäsen på { $cell } i boet till efter drag { $deadline }, och vunnit.
reason-broke-ladder = Det här förstör hoppserien { $chain }, som låg färdig.
reason-less-ground = { $more ->
        [one] { $best } kommer 1 rad närmare målet.
       *[other] { $best } kommer { $more } rader närmare målet.
    }
reason-later-chain = Det här tillåter hoppserien { $chain } som svar, inom { $moves } drag.
reason-later-ladder = { $best } leder till hoppserien { $chain }, { $moves } drag senare.
reason-front-runner = Den här pjäsen låg redan långt fram. { $best } för fram den på { $cell } bakifrån.
reason-edge = { $cell } ligger ut mot kanten, där det finns mindre att hoppa över. { $best } håller sig närmare mitten.

## Opening a record

reading-no-such-game = { $games ->
        [0] Det här är varken ett protokoll eller en ställning.
       *[other] Det sista partiet är nummer { $games }.
    }

## Making a move

move-spoken = { $hops ->
        [1] { $from } till { $to }
       *[other] { $from } till { $to }, i { $hops } hopp
    }
    .pass = pass
move-picked = { $stop ->
        [true] På { $cell }. Välj pjäsen igen för att stanna.
       *[false] På { $cell }.
    } { $count ->
        [one] 1 möjligt fält: { $cells }.
       *[other] { $count } möjliga fält: { $cells }.
    }
chain-may-stop = Hoppa vidare?
    .detail = Eller stanna där du är.
chain-must-go-on = Hoppa vidare
    .detail = Pjäsen får passera här, men inte stanna.
chain-back = Backa
chain-stop = Stanna här
refused-no-piece = { $colour ->
       *[red] Välj en röd pjäs först.
        [green] Välj en grön pjäs först.
        [yellow] Välj en gul pjäs först.
        [blue] Välj en blå pjäs först.
        [purple] Välj en lila pjäs först.
        [white] Välj en vit pjäs först.
    }
refused-other-piece = Den pjäsen tillhör { $name }. { $colour ->
       *[red] Välj en röd pjäs först.
        [green] Välj en grön pjäs först.
        [yellow] Välj en gul pjäs först.
        [blue] Välj en blå pjäs först.
        [purple] Välj en lila pjäs först.
        [white] Välj en vit pjäs först.
    }
refused-nowhere-new = Det hoppet leder inte till något nytt fält.
refused-half-typed = Skriv { $cell }, ett bindestreck och vart pjäsen ska.
losing-move = Det här draget förlorar partiet
    .text = Från och med drag { $deadline } måste ditt bo vara tomt. Det här draget flyttar tillbaka en pjäs dit.
    .yes = Flytta och förlora
    .no = Ta tillbaka
wait-for-seats = Partiet börjar när alla platser är tagna.
wait-game-over = Partiet är slut.
wait-watching = Du tittar på det här partiet.
wait-to-confirm = Bekräfta draget eller avbryt det.
wait-sending = Ditt drag är på väg.
wait-for-turn = Det är { $name } som ska flytta.
wait-looking-back = Gå tillbaka till partiet för att flytta.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = Bräde
board-picture = { $game ->
        [chinese-checkers] Kinaschackbräde
       *[halma] Halmabräde
    }
colour-word = { $colour ->
       *[red] röd
        [green] grön
        [yellow] gul
        [blue] blå
        [purple] lila
        [white] vit
    }
cell-empty = tomt
cell-piece = { $colour ->
       *[red] röd pjäs
        [green] grön pjäs
        [yellow] gul pjäs
        [blue] blå pjäs
        [purple] lila pjäs
        [white] vit pjäs
    }
cell-goal = { $colour ->
       *[red] mål för röd
        [green] mål för grön
        [yellow] mål för gul
        [blue] mål för blå
        [purple] mål för lila
        [white] mål för vit
    }
cell-mark = { $kind ->
        [chosen] vald
        [destination] möjligt fält
        [far] möjligt fält
        [through] hoppa vidare via det här fältet
        [stop] välj igen för att stanna här
        [barred] spärrat
        [shut-in] riskerar att bli instängd
        [parked] parkerad i vägen
       *[noted] markerat
    }
cell-edited = { $cell }: { $content }.

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] ger upp
        [timeout] tiden är slut
        [agreed] överens om remi
       *[pass] passar
    }
grade-name = { $grade ->
        [brilliant] lysande
        [best] bäst
        [interesting] intressant
        [slow] långsamt
        [inaccuracy] oprecist
        [mistake] misstag
        [blunder] grovt misstag
       *[good] bra
    }
count-of = { $count } av { $total }
dialog-cancel = Avbryt
dialog-done = Klar
to-analysis = Analysera
copy-done = { $thing ->
        [position] Ställningen är kopierad.
        [record] Protokollet är kopierat.
       *[link] Länken är kopierad.
    }
copy-by-hand = { $thing ->
        [position] Ställningen är markerad: kopiera den därifrån.
        [record] Protokollet är markerat: kopiera det därifrån.
       *[link] Länken är markerad: kopiera den därifrån.
    }
rating-graph = Rating från { $first } till { $last }, som högst { $best }
play-on = Spela vidare
    .title = Spela vidare härifrån
    .start = Starta partiet

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] Lär dig kinaschack
       *[halma] Lär dig halma
    }
tutorial-spoken = { $title }. { $task } Pilen går från { $move }.
tutorial-well-done = Bra gjort
tutorial-finished = Nu kan du spela!
tutorial-next = Nästa
tutorial-to-puzzles = Pussel
tutorial-to-computer = Spela mot datorn
tutorial-ticked = , klar
tutorial-again = Gå kursen igen
tutorial-missing = Det finns bara snabbkurser i halma och kinaschack.

## The editor

editor-erase = Sudda
editor-start = Startställning
editor-clear = Töm
editor-unchecked = Inte kontrollerad
editor-faulty = Inte spelbar
editor-ready = Spelbar
    .detail = { $name } är vid draget.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = Pussel
puzzle-daily = Dagens pussel
puzzle-grade = { $grade ->
        [medium] Medel
        [hard] Svårt
       *[easy] Lätt
    }
puzzle-solved-before = Redan löst
puzzle-title = { $kind ->
        [home] I mål på { $length } drag
       *[best] Hitta bästa draget
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] Fyll den motsatta triangeln med röda pjäser på { $length } drag. Blå står stilla.
           *[square] Fyll det motsatta hörnet med röda pjäser på { $length } drag. Blå står stilla.
        }
       *[best] Röd är vid draget. Ett drag är klart bättre än alla andra.
    }
puzzle-right = Rätt
puzzle-to-go = { $left } drag kvar.
puzzle-wrong = { $kind ->
        [home] Nej, { $move } är för långsamt. Prova ett annat drag.
       *[best] Nej, { $move } är inte det bästa draget. Prova ett annat.
    }
puzzle-solved = Löst!
puzzle-shown = Så går det till
puzzle-summary = { $kind ->
        [home] Ingen väg i mål är kortare än { $length } drag.
       *[best] { $move } är bäst.
    }
puzzle-copied = Du har sett lösningen, så pusslet räknas inte som löst.
puzzle-solution = Lösningen
    .move = Drag { $number } av { $length }: { $move }.
    .play = Gör draget
puzzle-over = Välj ”Börja om” för att spela det en gång till.
puzzle-again = Börja om
puzzle-give-up = Visa lösning
puzzle-next = Nästa pussel
puzzle-all = Alla pussel
puzzles-next = Näst på tur
puzzles-solve = Lös det
puzzles-solved = Löst
puzzles-link = { $solved ->
        [true] Löst: { $heading }
       *[false] Lös det: { $heading }
    }
puzzles-set = { $kind ->
        [home] I mål på N drag
       *[best] Hitta bästa draget
    }
    .about = { $kind ->
        [home] Fyll ditt mål på så få drag som möjligt. Alla kortaste vägar är rätt.
       *[best] Ett drag är klart bättre än alla andra.
    }
puzzles-entry = { $state ->
        [missed] { $number }, missat
        [shown] { $number }, visat
        [solved] { $number }, löst
       *[new] { $number }, nytt
    }
standing-solved = Lösta
standing-streak = Svit
standing-best-streak = Bästa svit
standing-days = Dagar i rad

## The analysis board

analysis-too-early = Ett parti mellan personer vid olika skärmar kan analyseras när det är slut.
analysis-turn = { $name } vid draget
    .round = Runda { $round }.
analysis-last-move = { $kind ->
        [pass] { $name } passar.
        [resign] { $name } ger upp.
        [timeout] Tiden är slut för { $name }.
        [agreed] Spelarna kom överens om remi.
       *[move] { $name } flyttar { $move }.
    }
analysis-ending = { $result ->
        [draw] Remi
       *[won] { $name } vinner
    }
    .why = { $reason ->
        [arrived] Ett mål är fullt.
        [deadline] Fristen har gått ut med en pjäs kvar i boet.
        [limit] Gränsen för antalet rundor har passerats.
        [repetition] Samma ställning uppstod för tredje gången.
       *[other] { $last }
    }
analysis-pass = Passa
analysis-edit = Redigera
analysis-review = Genomgång
engine-for = { $colour ->
       *[red] För röd
        [green] För grön
        [yellow] För gul
        [blue] För blå
        [purple] För lila
        [white] För vit
    }
engine-depth = djup { $depth }
engine-thinking = tänker…
engine-off = Av
engine-wins = Vinst om { $moves }
engine-loses = Förlust om { $moves }
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = Motorn spelar { $move }: { $score }.
engine-home = i mål om { $moves }
    .spoken = { $name } är i mål om { $moves } drag.
engine-cut-off = Anslutningen bröts innan motorn var klar.
tree-comment = Kommentar
tree-variation = Variant
tree-promote = Flytta upp varianten
tree-delete = Radera från det här draget
tree-delete-question = Radera { $moves } drag?
    .text = Det här draget försvinner, med alla följande drag och deras kommentarer.
    .yes = Radera
    .no = Behåll
open-title = Öppna
open-text = Ett protokoll eller en ställning
open-file = Eller en fil
open-nothing = Klistra in ett protokoll eller en ställning, eller välj en fil.
open-too-large = Filen är större än { $kilobytes } kB. Kopiera ut ett parti ur den.
open-which = Här finns { $games } partier. Vilket vill du öppna?
open-search = Sök namn, datum eller tävling
open-first-only = Bara de första { $games } visas.
open-reorient = Läs in det så
open-reoriented = Inläst med brädet speglat eller vridet.
export-title = Exportera
export-field = { $thing ->
        [position] Ställningen
        [record] Protokollet
       *[link] Länken
    }
export-copy = Kopiera
    .label = { $thing ->
        [position] Kopiera ställningen
        [record] Kopiera protokollet
       *[link] Kopiera länken
    }
export-no-record = Protokollet kan inte skrivas. { $why }
export-no-picture = Webbläsaren kunde inte skapa bilden.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } är det bästa draget
        [slow] { $move } tappar tempo
        [inaccuracy] { $move } är oprecist
        [mistake] { $move } är ett misstag
        [blunder] { $move } är ett grovt misstag
       *[good] { $move } är ett bra drag
    }
review-about = { $game } · { $moves } drag
review-working = Går igenom partiet…
    .waiting = Väntar på motorn.
    .graded = { $graded } av { $total } drag har bedömts.
review-broke-off = Genomgången avbröts
    .go-on = Fortsätt
review-summary = { $points ->
        [0] Ingen vändpunkt
        [one] 1 vändpunkt
       *[other] { $points } vändpunkter
    }
    .detail = Bläddra igenom dragen för att se hur vart och ett bedöms.
review-first-point = Visa den första
review-next-point = Nästa vändpunkt
review-from-start = Från början
review-to-summary = Översikt
review-to-game = Partiet
review-no-moving = Välj ”Försök igen” för att hitta ett bättre drag, eller ”Analysera” för att flytta fritt.
review-ungraded = { $kind ->
        [pass] { $name } passar
        [resign] { $name } ger upp
        [timeout] Tiden är slut för { $name }
        [away] { $name } var borta för länge
        [agreed] Spelarna enas om remi
       *[move] { $name } { $move }
    }
    .detail = Inte bedömt än.
review-spoken = Runda { $round }, { $name }: { $grade }. { $detail }
review-better = Bättre var { $move }.
review-best = Bäst var { $move }.
review-cost = Med { $move } tappade { $name } { $loss } i vinstchans.
review-chances = { $name } har { $chance } vinstchans.
review-accuracy = <b>{ $percent }</b> <small>precision</small>
review-slow = tappar tempo
review-no-points = Inget enskilt drag vände det här partiet.
review-seeking-points = Letar efter dem…
graph-chances = Vinstchans för { $name }
    .label = Vinstchans för { $name }, från { $first } till { $last }, som bäst { $best } och som sämst { $worst }
graph-progress = Framsteg över brädet
    .label = Framsteg över brädet: { $reached }
retry-start = Försök igen
    .label = Försök igen: { $move } i runda { $round }
retry-task = Hitta ett bättre drag
    .detail = { $name } spelade { $move } här. { $colour ->
       *[red] Flytta en röd pjäs.
        [green] Flytta en grön pjäs.
        [yellow] Flytta en gul pjäs.
        [blue] Flytta en blå pjäs.
        [purple] Flytta en lila pjäs.
        [white] Flytta en vit pjäs.
    }
retry-give-up = Visa mig
retry-same = Det är draget som spelades.
retry-checking = Kontrollerar…
retry-missed = Inte än: { $grade }. Titta en gång till.
retry-found = Du hittade det!
    .detail = { $move } är det bästa draget.
retry-good = Det är också bra
    .detail = { $move } är ett bra drag. Bäst var { $best }.
retry-compare = Jämför
retry-next = Prova nästa
review-lessons = { $lessons ->
        [one] 1 lärdom av partiet
       *[other] { $lessons } lärdomar av partiet
    }
habit-kind = { $kind ->
        [missed-win] Missad vinst
        [deadline] För sent ut ur boet
        [walled-in] Instängd i boet
        [missed-wall] Släppa ut en fångad pjäs
        [slower-finish] Långsam målgång
        [stopped-early] Avbruten hoppserie
        [longer-chain] Missad längre hoppserie
        [backward] Gå bakåt
        [built-ladder] Bygga stegar åt andra
        [opened-way] Öppna vägen för andra
        [missed-block] Inte blockera en hoppserie
        [straggler] Lämna en eftersläntrare
        [missed-ladder] Inte bygga stegar
        [broke-ladder] Förstöra sin egen stege
        [less-ground] Vinna för lite mark
        [later-chain] Tillåta en lång hoppserie
        [later-ladder] Inte planera en hoppserie
        [front-runner] Rusa i förväg med en pjäs
        [edge] Driva ut mot kanten
       *[other] Små felaktigheter
    }
why-show = Visa varför
why-line = Efter { $move }: { $count }
why-back = Tillbaka till partiet
why-next-move = Nästa drag
why-next-reason = Nästa skäl

## One's own mistakes, as puzzles

shell-practice = Dina misstag
    .about = Misstag från dina genomgångar kommer tillbaka som pussel.
practice-left = { $count } kvar
practice-none = Inget att öva på just nu
    .detail = Gå igenom dina partier på den här enheten, så hamnar misstagen här. Det du löser kommer tillbaka efter några dagar.
    .link = Gå igenom mina partier
practice-task = Du spelade { $move } här.
practice-answer = Lösningen

## Choosing among finished games, and what they have in common

shell-filter = Filtrera
    .any = Alla
    .opponent = Motståndare
    .exact = Exakt de här reglerna
    .result = Resultat
    .win = Vinst
    .draw = Remi
    .loss = Förlust
    .since = Från
    .until = Till
    .clear = Rensa
    .download = Ladda ner
filter-no-games = Inget parti passar filtret.
count-games = { $games ->
        [one] 1 parti
       *[other] { $games } partier
    }
count-moves = { $moves } drag
shell-insights = Insikter
    .about = Vad dina partier har gemensamt: precision, vanliga fel och öppningar.
    .count = Hur många partier
    .latest = De senaste { $games } partierna
insights-of = Insikter: { $name }
insights-working = Går igenom partierna: { $done } av { $total } klara …
insights-done = { $games ->
        [0] Det finns inget avslutat parti att lära av.
        [one] Från 1 parti.
       *[other] Från { $games } partier.
    }
insights-practise = Öva på dina misstag ({ $count })
insights-nothing = Inget än så länge.
insights-time = Precision över tid
    .detail = { $accuracy } i snitt, med { $score } av poängen.
    .label = Precision i varje parti, äldst först: { $figures }
insights-phases = Precision per fas
insights-phase = { $phase ->
        [opening] Öppning
        [middle] Mittspel
       *[race] Slutspurt
    }
insights-habits = Vanliga fel
insights-openings = Öppningarnas resultat

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = Alternativ
    .lines = Varianter
    .time = Tid
    .seconds = { $seconds } sekunder
    .infinite = Tills du stoppar
    .threat = Visa hotet
engine-stop = Stoppa
engine-go-on = Djupare
engine-threat = { $name } hotar { $move } ({ $score }).
shell-explorer = Öppningsutforskare
    .source = Källa
    .book = Motorns bok
    .public = Offentliga partier
    .player = En spelares partier
    .side = Spelat som
explorer-move = Drag
explorer-lead = Ledning i drag
explorer-games = Partier
explorer-score = Poäng
explorer-out-of-book = Den här ställningen finns inte i boken.
explorer-no-games = Inget parti fortsatte härifrån under sina första 30 drag.
explorer-no-name = Skriv namnet på kontot.
saved-save = Spara
saved-name = Ett namn på analysen
saved-no-name = Ge den ett namn.
saved-as-copy = Spara som kopia
saved-done = Sparad
    .detail = Du hittar den igen under Öppna. Alla som har länken kan läsa den.
    .here = Den finns på den här enheten, under Öppna. Länken innehåller en kopia av den som den är nu.
saved-list = Sparade analyser
saved-delete = Ta bort ”{ $name }”
    .text = Den försvinner för gott, med varianter och kommentarer.

## Teams on the board

piece-of-team = { $piece }, lag { $team }
board-team = Lag { $team }: { $names }
side-finished = I mål: { $names }.

## The lessons on teams and places

lesson-partners = Lagspel
    .task = Fyra kan spela i två lag. Blå står på runda plattor som du och är din lagkamrat. Sätt en stegpinne i blås stege.
    .praise = Nu har blå tre hopp. Ett lag vinner när hela laget är i mål.
    .miss = Det är tillåtet, men det hjälper inte blå. Ta steget vid pilen.
lesson-places = Spel om placeringar
    .task = { $shape ->
        [star] Tre eller fler kan spela vidare om placeringar. Gul var först i mål och gör inga fler drag. Gå i mål före lila.
       *[square] Tre eller fler kan spela vidare om placeringar. Grön var först i mål och gör inga fler drag. Bli nästa i mål.
    }
    .praise = { $shape ->
        [star] Andra plats! Nu är bara lila kvar, så partiet är slut.
       *[square] Andra plats! Dina pjäser står kvar, och de andra två spelar vidare om tredjeplatsen.
    }
    .miss = Det är tillåtet, men en annan spelare kan hinna i mål före dig. Fyll det sista fältet i ditt mål.

## Teams and places in the editor

shell-editor-finished = I mål, i den här ordningen
    .help = Andra som har fyllt sitt mål går i mål efter dessa.
editor-finisher = { $place } i mål
    .nobody = Ingen
fault-partner-is-out = { $name } har inga pjäser, men det har en lagkamrat: ett lag åker ut tillsammans.
fault-too-few-teams = Minst två lag måste ha pjäser.
fault-nobody-finishes = Spelare kan bara anges som i mål i partier med lag eller placeringar.
fault-finished-twice = { $name } anges som i mål två gånger.
fault-not-arrived = { $name } anges som i mål men har inte fyllt målet.
fault-mover-has-finished = { $name } är vid draget men har gått i mål och gör inga fler drag.
fault-team-arrived = { $name } är i mål med hela sitt lag, så partiet är redan slut.
fault-both-arrived = Båda spelarna har fyllt sina mål, så partiet är redan remi.
fault-places-settled = Färre än två sidor spelar fortfarande, så partiet är redan slut.
fault-race-past-limit = Partiet är redan slut: spelet om placeringarna slutar efter runda { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } är i mål, och det här är det sista svarsdraget.
analysis-places = Placeringar: { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } har fyllt sina mål.
analysis-both-arrived = Båda målen är fulla efter lika många drag.
engine-for-team = För lag { $team }
engine-for-place = kamp om { $place } plats
engine-takes-place = { $place } om { $moves }
engine-loses-place = Missar { $place } om { $moves }
review-place-cost = Med { $move } tappade { $name } { $loss } i chans till { $place } plats.
review-place-chances = { $name } har { $chance } chans till { $place } plats.
reason-missed-place = { $best } hade gett { $place ->
        [2] andra
        [3] tredje
        [4] fjärde
       *[5] femte
    } plats direkt.

## Teams and places on the page of rules

guide-family = Lagspel och placeringar
guide-partners =
    <strong>Lagspel.</strong> Fyra kan spela i två lag, och sex i två eller tre. Lagkamraternas pjäser står på plattor
    med samma form. Ett lag vinner när alla dess spelare är i mål.
guide-fifteen =
    <strong>Tre spelare med 15 pjäser,</strong> som i tysk Sternhalma. De två yttersta fälten i varje bo ingår också i
    de andras mål, så de behövs när du har lämnat dem.
guide-finishing =
    <strong>Att gå i mål.</strong> I spel med lag eller placeringar är den som har kommit fram <em>i mål</em>. Pjäserna
    står kvar och går att hoppa över, och spelaren gör inga fler drag. Den som är i mål kan inte ge upp, få slut på
    tid eller missa fristen.
guide-team-out =
    <strong>Ett lag åker ut tillsammans.</strong> Om en spelare ger upp, får slut på tid eller missar fristen åker
    lagkamraterna också ut, även de som är i mål. En person får spela ett lags alla färger.
guide-places =
    <strong>Placeringar.</strong> Tre eller fler spelare eller lag kan spela vidare när den första är i mål, tills bara
    en är kvar. Den som är först i mål vinner, hur det än går sedan. De som fortfarande spelar när partiet tar slut
    delar nästa placering, och de som har åkt ut kommer sist: ju senare de åkte ut, desto bättre.
guide-reply =
    <strong>Sista svarsdraget.</strong> Två spelare kan komma överens om att båda får lika många drag. När den som
    började går i mål får den andra flytta en gång till. Om även det målet då blir fullt är det remi.

## Refusals: a new game's settings

refusal-seat-count = ”{ $rules }” kräver en plats per spelare, { $players } totalt, inte { $seats }. Alternativet
    players=N ändrar det: halma tillåter 1 eller 2, eller 4 med size=16, och kinaschack 1, 2, 3, 4 eller 6.
refusal-too-many-seats = Ett parti har högst 6 platser.
refusal-position-is-over = Partiet är redan slut i den ställningen.
refusal-same-colour = Två platser kan inte ha samma färg.
refusal-colours-do-not-fit = { $players ->
        [2] Två spelare sitter mitt emot varandra: röd och blå, grön och lila eller gul och vit.
        [3] Tre spelare tar varannan triangel: röd, gul och lila eller grön, blå och vit.
       *[other] { $fixed ->
            [true] De här färgerna sitter inte så som ställningen och dess bordsplacering anger.
           *[false] Fyra spelare tar två av de motstående paren: röd och blå, grön och lila samt gul och vit.
        }
    }
refusal-colours-part-partners = De här färgerna passar inte lagen. Med fyra spelare eller tre lag sitter lagkamraterna
    mitt emot varandra. Två lag om tre tar varannan triangel.
refusal-team-not-whole = Om en person spelar ett helt lag måste lagets alla platser vara likadana.
refusal-head-start-length = Ett försprång är 1 till 15 drag.
refusal-head-start-with-position = Ett parti som börjar från en ställning kan inte också ha försprång.
refusal-no-such-strength = Styrkan måste vara ett heltal från 1 till 80.
refusal-rated-rules = Ett rankat parti spelas med standardreglerna, från den vanliga startställningen.
refusal-rated-seats = Ett rankat parti kräver minst två platser, med olika personer på alla.
refusal-clock-initial = Klockans starttid måste vara över 0 och högst 86400 sekunder.
refusal-clock-increment = Klockans tillägg måste vara 0 till 3600 sekunder.
refusal-clock-days = En klocka kan ge 1 till 30 dagar, per drag eller som tidsbank.
refusal-clock-bank = En tidsbank kan öka med 0 till 168 timmar per drag.
refusal-clock-fields = En klocka har antingen `initial` och `increment`, eller `days`, som med `increment_hours` blir en tidsbank.
refusal-seat-fields = `level`, `strength` och `match_me` gäller en dator, `invite` en ledig plats.
refusal-no-such-level = Nivån måste vara ett heltal från 1 till 8.
refusal-no-such-invitee = Ingen spelare heter ”{ $name }”.
refusal-own-challenge = Du kan inte utmana dig själv.
refusal-invited-twice = En spelare kan bara bjudas in till en plats.
refusal-name-of-account = ”{ $name }” är namnet på ett konto. Välj ett annat namn.
refusal-idempotency-key = En Idempotency-Key har 1 till 255 tecken.

## Refusals: at a table

refusal-needs-server = Det här kräver en server, och appen har ingen.
refusal-newer-format = Det här sparades av en nyare version av appen. Stäng appens alla flikar och öppna den igen när du är online.
refusal-damaged-game = Partiet kan inte ha spelats så som det är nedskrivet.
refusal-unfinished-game = Bara färdigspelade partier kan läggas till i en historik.
refusal-no-such-game = Partiet finns inte. Kontrollera länken.
refusal-not-started = Partiet har inte börjat: det väntar på spelare.
refusal-being-played = Partiet pågår.
refusal-game-over = Partiet är slut.
refusal-called-off = Partiet ställdes in.
refusal-no-such-version = Partiet har ingen sådan version.
refusal-taken-back = Ett drag har tagits tillbaka under tiden.
refusal-no-seat = Du har ingen plats vid det här bordet.
refusal-you-are-out = Du har åkt ut ur det här partiet.
refusal-you-have-finished = Du är i mål, och de andra spelar vidare.
refusal-not-shut-out = Ingen motståndare har parkerat en pjäs i ditt mål.
refusal-table-full = Alla platser vid det här bordet är tagna.
refusal-seats-kept = De lediga platserna är reserverade för inbjudna spelare.
refusal-account-needed = Ett rankat parti kräver ett konto.
refusal-not-invited = Du är inte inbjuden till det här partiet.
refusal-host-cannot-leave = Värden kan inte lämna bordet, men kan ställa in partiet.
refusal-only-host-gives-seats = Bara värden kan ge bort en plats.
refusal-rated-computer = Datorn kan inte spela i ett rankat parti.
refusal-no-such-seat = Den platsen finns inte.
refusal-seat-taken = Den platsen är tagen.
refusal-only-host-cancels = Bara värden kan ställa in partiet.
refusal-too-late-to-abort = Första rundan är över, så det är för sent att avbryta. Du kan ge upp.
refusal-wrong-ply = Partiet är vid halvdrag { $now }, inte vid halvdrag { $sent }.
refusal-not-your-turn = Det är inte din tur.
refusal-not-your-seat = Den platsen är inte din.
refusal-already-out = Den spelaren har redan åkt ut.
refusal-no-help = Datorn hjälper inte till medan ett parti mot en annan person pågår.
refusal-not-being-played = Partiet pågår inte.
refusal-nobody-to-draw = Det finns ingen att spela remi med.
refusal-computer-plays-on = Datorn spelar till slutet.
refusal-already-asked = Du har redan frågat vid det här draget. Du kan fråga igen efter nästa.
refusal-only-moves-taken-back = Bara drag kan tas tillbaka.
refusal-nothing-to-take-back = Du har inget drag att ta tillbaka.
refusal-rematch-too-early = Ett returparti får vänta tills det här partiet är slut.
refusal-player-gone = En av partiets spelare finns inte längre på den här servern.
refusal-no-clock = Det här partiet har ingen klocka.
refusal-nobody-to-give-time = Tid kan bara ges till en person som fortfarande spelar, och inte till din egen sida.
refusal-clock-full = Så mycket tid ryms inte på den klockan.
refusal-has-clock = Klockan avslutar det här partiet av sig själv.
refusal-not-waiting-for-person = Partiet väntar inte på någon annan person.
refusal-still-present = Spelaren som ska flytta sitter kvar vid bordet.
refusal-too-early-to-claim = Du kan utesluta spelaren om { $minutes } min.

## Refusals: competitions

refusal-no-such-competition = Turneringen finns inte.
refusal-competition-needs-account = Du behöver ett konto för att arrangera eller gå med i en turnering.
refusal-competition-name = En turnerings namn har 1 till 80 tecken och inga styrtecken.
refusal-format-fields = `by_rounds`, `meetings` och `group_size` gäller en serie, och `reach`, `challenges` och `wait`
    en stege.
refusal-too-many-competitions = Du arrangerar 20 turneringar, och fler går inte. Avsluta en först.
refusal-competition-alone = En turnering kräver ett spel för minst två spelare.
refusal-two-sides-only = En cup eller stege kräver ett spel för två sidor. Välj serie om de är fler.
refusal-live-all-at-once = Ingen kan spela flera partier i realtid på en gång, så en serie i realtid spelas en omgång i taget.
refusal-setting-out-of-range = `{ $field }` måste vara från { $least } till { $most }.
refusal-competition-over = Turneringen är slut.
refusal-competition-not-started = Turneringen har inte börjat än.
refusal-competition-game = Ett turneringsparti kan inte avbrytas. Du kan ge upp det.
refusal-entry-by-invitation = Du behöver en inbjudan från arrangören för att gå med.
refusal-entries-closed = Turneringen har börjat, och anmälan är stängd.
refusal-competition-full = Turneringen är full: den rymmer 256 spelare, och 32 per grupp.
refusal-joined-too-often = Ingen kan gå med i samma turnering mer än 10 gånger.
refusal-not-an-entrant = Du deltar inte i den här turneringen.
refusal-too-few-players = Det behövs minst { $least } spelare för att starta.
refusal-only-organiser = Det kan bara arrangören göra.
refusal-not-its-game = Det partiet hör inte till den här turneringen.
refusal-no-game-in-play = Inget sådant parti pågår, så det finns ingen klocka att lägga till tid på.
refusal-places-do-not-fit = Ge var och en av de { $sides } sidorna en placering från 1 till { $sides }.
refusal-tie-is-settled = Den matchen är avgjord, och cupen har gått vidare.
refusal-log-full = Turneringens logg har 10 000 poster och är full.
refusal-not-a-ladder = Bara en stege har utmaningar.
refusal-out-of-reach = { $reach ->
        [one] Du kan bara utmana spelaren närmast ovanför dig.
       *[other] Du kan bara utmana de { $reach } spelarna närmast ovanför dig.
    }
refusal-already-meeting = Ni spelar redan mot varandra.
refusal-challenges-under-way = { $most ->
        [one] Spela klart ditt parti först.
       *[other] Du har { $most } pågående utmaningar. Spela klart en först.
    }
refusal-opponent-busy = Den spelaren har så många partier som stegen tillåter. Försök igen när ett av dem är slut.
refusal-opponent-away = Den spelaren är inte här. Ett parti i realtid kan bara börja när båda är inne på webbplatsen.
refusal-too-soon-again = { $unit ->
        [day] Ni möttes nyligen och kan mötas igen om { $count } dagar.
        [hour] Ni möttes nyligen och kan mötas igen om { $count } timmar.
       *[minute] { $count ->
            [one] Ni möttes nyligen och kan mötas igen om en minut.
           *[other] Ni möttes nyligen och kan mötas igen om { $count } minuter.
        }
    }
refusal-ladder-full = Den här stegen har haft 20 000 partier, och fler går inte. Starta en ny.

## Refusals: people and chat

refusal-no-session = Logga in eller starta en session som gäst först.
refusal-wrong-login = Fel namn eller lösenord.
refusal-wrong-password = Det är inte ditt lösenord.
refusal-banned = Det här kontot har stängts av.
refusal-already-registered = Du har redan ett konto. Logga ut först.
refusal-name-taken = Namnet är upptaget.
refusal-guest-has-no-password = En gäst har inget lösenord. Skapa ett konto först.
refusal-no-such-player = Det finns ingen spelare med det namnet.
refusal-account-name = Ett namn ska ha 2 till 20 tecken: bokstäver ur valfri skrift, siffror, - eller _.
refusal-name-invisible = Namnet innehåller ett tecken som inte syns. Skriv in det på nytt i stället för att klistra in det.
refusal-name-look-alike = Namnet kan förväxlas med ”{ $name }”, som är upptaget. Välj ett annat.
refusal-no-such-language = Det språket finns inte här. Språken är { $languages }.
refusal-password-length = Ett lösenord ska ha 8 till 256 tecken.
refusal-name-too-long = Ett namn får ha högst 40 tecken.
refusal-name-not-plain = Ett namn måste vara en enda rad vanlig text.
refusal-message-too-long = Ett meddelande får ha högst 400 tecken.
refusal-message-empty = Meddelandet är tomt.
refusal-message-not-plain = Ett meddelande måste vara vanlig text.

## Refusals: the club

refusal-blocked = Den spelaren tar inte emot partier från dig.
refusal-you-have-blocked = Du har blockerat den spelaren. Du kan ångra det på din kontosida.
refusal-registration-closed = Klubben tar inte emot nya medlemmar just nu.
refusal-invitation-needed = Du behöver en inbjudan för att gå med i klubben. Fråga en av dess administratörer.
refusal-bad-invitation = Inbjudan är felaktig, förbrukad eller för gammal. Be en administratör om en ny.
refusal-address-barred = Någon på din nätverksadress har nyligen stängts av. Be en administratör om en inbjudan om du vill skapa ett konto nu.
refusal-members-only = Här kan bara medlemmar utmana spelare och använda lobbyn. Du kan ändå spela mot datorn, eller mot en vän via länk.
refusal-admins-only = Det här är till för klubbens administratörer.
refusal-is-admin = Den spelaren är administratör, så bara serverns värd kan göra det.
refusal-holiday-needs-account = Semester kräver ett konto.
refusal-holiday-too-short = En semester varar minst en dag.
refusal-holiday-too-long = { $left ->
        [0] Du har inga semesterdagar kvar i år.
        [one] Du har bara { $left } semesterdag kvar i år.
       *[other] Du har bara { $left } semesterdagar kvar i år.
    }
refusal-already-on-holiday = Du har redan semester.
refusal-holiday-allowance = Antalet semesterdagar ska vara 0 till 365 per år.
refusal-yourself = Du kan inte blockera eller rapportera dig själv.
refusal-nobody-in-seat = Det sitter ingen person på den platsen.
refusal-no-such-line = Det meddelandet finns inte i partiets chatt.
refusal-no-such-report = Rapporten finns inte. Någon i den kan ha raderat sitt konto.
refusal-reason-needed = Berätta vad som har hänt, så att administratörerna kan undersöka saken.
refusal-whom-fields = Ange antingen `name`, eller `game` med högst ett av `player` och `line`.
refusal-ban-fields = Ange antingen `name` eller `report`.
refusal-text-too-long = Texten får ha högst { $most } tecken.
refusal-text-not-plain = Det måste vara vanlig text, utan styrtecken.
refusal-invitation-uses = En inbjudan gäller för 1 till { $most } personer.
refusal-too-many-invitations = Det finns redan { $most } inbjudningar. Återkalla några först.
refusal-too-many-challenges = Den spelaren har { $most } utmaningar från dig att svara på. Vänta på svar eller återkalla en.
refusal-too-many-blocks = Du kan blockera högst { $most } spelare.
refusal-too-many-reports = Administratörerna har { $most } rapporter från dig att läsa först.

## Refusals: mail and push

refusal-no-mail = Den här servern skickar inga mejl.
refusal-guest-has-no-address = En gäst kan inte ange någon adress. Skapa ett konto först.
refusal-mail-address = Det är ingen mejladress. En sådan ser ut som namn@example.org och har högst 254 tecken.
refusal-link-void = Länken fungerar inte: den har gått ut, är redan använd eller kopierades inte i sin helhet.
refusal-unknown-push-service = Servern känner inte till webbläsarens pushtjänst. Serverns värd kan tillåta den.
refusal-push-endpoint-too-long = En pushadress får ha högst 2 000 tecken.
refusal-push-keys = Det där är inte nycklarna till en pushprenumeration.

## Refusals: study

refusal-not-a-cell = ”{ $text }” är inget fält: ett fält är en bokstav och ett tal, till exempel h3.
refusal-no-such-cell = Det här brädet har inget fält { $cell }.
refusal-no-such-option = Inget spel har alternativet ”{ $name }”.
refusal-bad-position = Ställningen går inte att spela. { $why }
refusal-bad-move-in-line = Drag { $number } godtas inte. { $why }
refusal-bad-node = Nod { $number } godtas inte. { $why }
refusal-game-in-play = Ställningen kommer från ett parti som fortfarande pågår mellan människor, eller är mycket lik
    en sådan. Datorn kan titta på den när det partiet har gått vidare eller är slut.
refusal-no-such-puzzle = Pusslet finns inte.
refusal-no-puzzles-for-game = Det finns pussel för halma och chinese-checkers.
refusal-attempt-length = Ange minst ett drag, och inte fler än lösningen har.
refusal-no-such-review = Genomgången finns inte. Kontrollera länken.
refusal-analysis-lines = En analys har 1 till { $most } varianter.
refusal-analysis-time = Tiden för en analys är ett antal sekunder över 0.
refusal-not-a-date = ”{ $text }” är inte ett datum som 2026-03-01.
refusal-explorer-fields = Ange antingen player eller mine, och side bara med en av dem.
refusal-no-such-analysis = Den analysen finns inte. Den kan ha tagits bort.
refusal-not-your-analysis = Den analysen är någon annans. Spara den som kopia.
refusal-analysis-changed = Den har sparats någon annanstans sedan du öppnade den. Spara din som kopia.
refusal-analysis-name = Namnet på en analys har 1 till { $most } tecken, på en rad.
refusal-analysis-too-large = Som protokoll är det här över { $kilobytes } kB, för mycket att spara. Exportera det i stället.
refusal-too-many-analyses = Du har { $most } sparade analyser, vilket är max. Ta bort en först.
refusal-no-such-ply = Partiet har inget sådant halvdrag.
refusal-first-node = Den första noden är starten, utan förälder och utan drag.
refusal-orphan-node = Den behöver ett drag, och en tidigare nod som förälder.
refusal-repeated-node = Dess förälder har redan det draget.
refusal-not-a-mark = En markering är något av ! ? !! ?? !? ?!
refusal-too-many-nodes = Ett träd får ha högst 10 000 noder.
refusal-not-base64 = `base64` är inte Base64.
refusal-text-or-base64 = Ange antingen `text` eller `base64`.
refusal-unlisted-crossing = Resultat sparas för de regler som /api/solitaire listar.
refusal-incomplete-crossing = Ett solospel går från den vanliga startställningen till ett fullt mål.
refusal-unknown-colour = Färgerna är red, green, yellow, blue, purple och white.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] För många nya gäster från den här adressen. Försök igen om { $seconds } s.
        [passwords] För många inloggningar från den här adressen. Försök igen om { $seconds } s.
        [guesses] För många lösenordsförsök för det här kontot. Försök igen om { $seconds } s.
        [games] För många nya partier. Försök igen om { $seconds } s.
        [challenges] För många utmaningar till den spelaren. Försök igen om { $seconds } s.
        [reports] För många rapporter. Försök igen om { $seconds } s.
        [chat] För många meddelanden. Försök igen om { $seconds } s.
        [mail] För många mejl har begärts. Försök igen om { $seconds } s.
        [exports] För många exporter. Försök igen om { $seconds } s.
        [records] För många protokoll. Försök igen om { $seconds } s.
        [reviews] För många nya genomgångar. Försök igen om { $seconds } s.
       *[actions] För många anrop. Försök igen om { $seconds } s.
    }
refusal-too-many-games = Du har för många oavslutade partier. Avsluta några först.
refusal-too-many-sockets = För många öppna anslutningar.
refusal-computer-time-used = Du har förbrukat din del av datorns tid. Spela klart några partier, eller vänta.
refusal-computer-busy = Datorn är upptagen med partier. Försök igen om en stund.
refusal-stopping = Servern håller på att stängas av.
refusal-metrics-token = Den här sidan kräver den token som serverns värd har angett.
refusal-unhealthy = Databasen går inte att använda.
refusal-unavailable = Servern kan inte använda sin databas just nu. Försök igen om en stund.
refusal-broken = Något gick fel på servern. I dess logg står vad.
refusal-cross-site = En sida på en annan webbplats kan inte göra något på den här.
refusal-no-such-route = Sökvägen finns inte. /api/openapi.json listar dem som finns.
refusal-wrong-method = Den här sökvägen kräver en annan metod.
refusal-not-a-socket = Den här sökvägen är en WebSocket.
refusal-body-too-large = Ett anrop får vara högst 1 MB.
refusal-body-broke-off = Anropets innehåll bröts av.
refusal-not-an-object = Anropets innehåll måste vara ett JSON-objekt.
refusal-not-json = Anropets innehåll är inte JSON: { $why }.
refusal-bad-body = Anropets innehåll är felaktigt: { $why }.
refusal-bad-field = `{ $field }` är felaktigt: { $why }.
refusal-bad-request = Anropet går inte att läsa: { $why }.

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] Partiet är slut: det blev remi, eftersom alla var kvar i boet efter fristen.
            [limit] Partiet är slut: det blev remi, eftersom sista rundan har spelats.
            [repetition] Partiet är slut: det blev remi genom upprepning.
            [agreed] Partiet är slut: det blev remi genom överenskommelse.
           *[other] Partiet är slut.
        }
       *[other] { $reason ->
            [deadline] Partiet är slut: spelare { $player } vann, eftersom pjäser stod kvar i ett bo efter fristen.
            [resigned] Partiet är slut: spelare { $player } vann, eftersom motståndet gav upp.
            [timeout] Partiet är slut: spelare { $player } vann på tid.
           *[arrived] Partiet är slut: spelare { $player } vann genom att fylla målet.
        }
    }
illegal-no-such-cell = Det finns inget fält { $cell } på det här brädet.
illegal-no-piece = Det står ingen pjäs på { $cell }.
illegal-not-your-turn = { $colour ->
        [null] Pjäsen på { $cell } tillhör spelare { $player }, som inte är vid draget.
       *[red] Pjäsen på { $cell } är röd, och det är inte röds tur.
        [green] Pjäsen på { $cell } är grön, och det är inte gröns tur.
        [yellow] Pjäsen på { $cell } är gul, och det är inte guls tur.
        [blue] Pjäsen på { $cell } är blå, och det är inte blås tur.
        [purple] Pjäsen på { $cell } är lila, och det är inte lilas tur.
        [white] Pjäsen på { $cell } är vit, och det är inte vits tur.
    }
illegal-taken = Fältet { $cell } är upptaget.
illegal-goes-nowhere = Ett drag kan inte sluta där det började.
illegal-nothing-to-jump = Det finns inget att hoppa över mitt emellan { $cell } och { $to }.
illegal-way-blocked = Ett hopp från { $cell } till { $to } skulle gå över mer än en pjäs.
illegal-not-in-line = { $shape ->
        [star] { $cell } till { $to } följer ingen av de sex riktningarna.
       *[square] { $cell } till { $to } följer ingen av de åtta riktningarna.
    }
illegal-out-of-reach = Inget steg eller hopp leder från { $cell } till { $to }.
illegal-step-in-chain = { $cell } till { $to } är ett steg, och ett steg kan inte kombineras med hopp eller fler steg.
illegal-leaves-goal = { $shape ->
        [star] En pjäs på { $cell } får inte lämna sin måltriangel.
       *[square] En pjäs på { $cell } får inte lämna sitt mål.
    }
illegal-other-triangle = { $cell } ligger i en annan spelares triangel, där ett drag inte får sluta.
illegal-barred-corner = { $cell } ligger i en triangel som är spärrad med de här reglerna.
illegal-must-move = Du får bara passa när du inte har något drag.
illegal-not-playing = Spelare { $player } är inte med i partiet.
illegal-not-a-turn = Här går det bara att göra ett drag eller passa.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = Det går inte att läsa.
notation-not-a-player = ”{ $text }” är ingen spelare: spelarna är bokstäverna a till f.
notation-not-a-move = ”{ $text }” är inget drag: skriv fält med bindestreck emellan, till exempel h3-g4 eller j5-h3-f5.
notation-path-too-long = ”{ $text }” är inget drag: en väg får ha högst { $most } fält.
notation-move-without-player = ”{ $text }” är inget drag: spelarna är bokstäverna a till f.
options-unknown-game = ”{ $text }” är inget spel: spelen är halma och chinese-checkers, och alternativen följer efter
    kommatecken, som i chinese-checkers,players=3.
options-unknown = { $game } har inget alternativ ”{ $text }”: välj { $first } eller { $last }, vart och ett skrivet som
    namn=värde.
options-repeated = { $name } anges två gånger: varje alternativ får anges en gång.
options-bad-value = { $name ->
        [deadline] deadline={ $text } är inte tillåtet: deadline kan vara 1 till 1000 rundor, eller off.
        [limit] limit={ $text } är inte tillåtet: limit kan vara 1 till 1000 rundor.
       *[other] { $name }={ $text } är inte tillåtet: { $name } kan vara { $first } eller { $last }.
    }
options-size-for-four = players=4 kräver size=16: med size={ $value } kan players vara 1 eller 2.
options-seating-for-four = seating (near eller far) gäller bara players=4.
options-solitaire-deadline = Solospel har ingen frist: med players=1 kan deadline bara vara off.
options-not-for-players = { $name }={ $value } går inte i ett parti med players={ $players }.
position-parts = En ställning har tre delar: raderna, spelaren vid draget och rundan, som i ”{ $example }”.
position-rank-count = { $found ->
        [one] Ställningen har { $found } rad, men brädet för { $rules } har { $expected }.
       *[other] Ställningen har { $found } rader, men brädet för { $rules } har { $expected }.
    }
position-character = Rad { $rank } innehåller ”{ $text }”, som varken är en spelares bokstav eller ett antal tomma fält.
position-rank-length = Rad { $rank } (”{ $text }”) har { $found } fält, inte { $expected }.
position-no-such-player = Det finns ingen spelare { $player } med de här reglerna.
position-shared-cell = Det står två pjäser på { $cell }.
position-piece-count = { $found ->
        [one] Spelare { $player } har { $found } pjäs men ska ha { $expected }, eller inga om spelaren har åkt ut.
       *[other] Spelare { $player } har { $found } pjäser men ska ha { $expected }, eller inga om spelaren har åkt ut.
    }
position-too-few-players = Minst två spelare måste ha pjäser, eller en i solospel.
position-mover-is-out = Spelare { $player } är vid draget men har inga pjäser.
position-barred = Spelare { $player } har en pjäs på { $cell }, i en triangel där den spelaren inte får stanna.
position-round = Rundan måste vara ett tal från 1 till 9999.

## Records that cannot be read. $why is a whole sentence.

record-line = Rad { $line }: { $why }
record-no-game = Det finns inget parti: ingen tagg och inget drag hittades.
record-second-game = Här börjar ett parti till, men bara ett väntades.
record-too-long = Texten till ett parti får vara högst { $most } MiB.
record-malformed-tag = Taggen { $name } måste skrivas [{ $name } "värde"].
record-who-resigns = ”{ $text }” är inget drag: skriv vem som ger upp, som i resign:b.
record-stray-word = ”{ $text }” är inget drag: sätt kommentarer inom {"{"}klamrar{"}"}, eller ta bort dem.
record-illegal = { $why ->
        [null] { $text } är inte tillåtet i runda { $round }.
       *[other] { $text } är inte tillåtet i runda { $round }. { $why }
    }
record-unclosed-comment = En kommentar saknar avslutande ”{"}"}”.
record-unclosed-variation = En variant saknar avslutande ”)”.
record-unopened-variation = Ett ”)” avslutar ingen variant.
record-misplaced-variation = En variant måste stå efter draget som den ersätter.
record-empty-variation = En variant saknar drag.
record-after-result = { $text } står efter resultatet, som avslutar dragen.
record-misplaced-result = Ett resultat får bara stå en gång, efter partiets sista drag.
record-not-a-result = ”{ $text }” är inget resultat: skriv vinnarens bokstav, draw eller *, eller för två spelare
    1-0, 0-1 eller 1/2-1/2.
record-score-needs-two = Ett poängresultat gäller bara två spelare: skriv vinnarens bokstav eller draw.
record-wrong-result = Resultatet ”{ $given }” stämmer inte med hur partiet slutade, ”{ $result }” ({ $reason }).
record-winner-is-out = Resultatet är en vinst för spelare { $player }, men den spelaren är inte med i partiet.
record-solitaire-unfinished = Resultatet är en vinst för spelare a, men solospel vinns bara genom att målet fylls.
record-too-many-moves = Ett protokoll får ha högst { $most } drag, inklusive varianter.
record-too-deep = Varianter får ligga i varandra i högst { $most } nivåer.
record-too-many-tags = Ett protokoll får ha högst { $most } taggar.
record-tag-name = En tagg kan inte heta ”{ $name }”: ett namn är en bokstav följd av bokstäver, siffror, _ eller -.
record-derived-tag = Taggen { $name } skrivs utifrån själva partiet och kan inte anges.
advice-rules-tag = Partiet följer reglerna med taggen [Rules "{ $rules }"] ovanför.
advice-options = Partiet följer reglerna med { $options }, som i [Rules "{ $rules }"].
advice-reorient = Partiet följer reglerna med brädet { $seen ->
        [MirroredLeftToRight] speglat i sidled
        [MirroredTopToBottom] speglat i höjdled
        [QuarterClockwise] vridet ett kvarts varv medurs
        [QuarterAnticlockwise] vridet ett kvarts varv moturs
        [MirroredInRisingDiagonal] speglat i den stigande diagonalen
        [MirroredInFallingDiagonal] speglat i den fallande diagonalen
        [SixthClockwise] vridet ett sjättedels varv medurs
        [SixthAnticlockwise] vridet ett sjättedels varv moturs
        [ThirdClockwise] vridet ett tredjedels varv medurs
        [ThirdAnticlockwise] vridet ett tredjedels varv moturs
        [MirroredSixthClockwise] speglat och vridet ett sjättedels varv medurs
        [MirroredSixthAnticlockwise] speglat och vridet ett sjättedels varv moturs
        [MirroredThirdClockwise] speglat och vridet ett tredjedels varv medurs
        [MirroredThirdAnticlockwise] speglat och vridet ett tredjedels varv moturs
       *[Turned] vridet ett halvt varv
    }.
advice-further = Partiet kommer längre med brädet { $seen ->
        [MirroredLeftToRight] speglat i sidled
        [MirroredTopToBottom] speglat i höjdled
        [QuarterClockwise] vridet ett kvarts varv medurs
        [QuarterAnticlockwise] vridet ett kvarts varv moturs
        [MirroredInRisingDiagonal] speglat i den stigande diagonalen
        [MirroredInFallingDiagonal] speglat i den fallande diagonalen
        [SixthClockwise] vridet ett sjättedels varv medurs
        [SixthAnticlockwise] vridet ett sjättedels varv moturs
        [ThirdClockwise] vridet ett tredjedels varv medurs
        [ThirdAnticlockwise] vridet ett tredjedels varv moturs
        [MirroredSixthClockwise] speglat och vridet ett sjättedels varv medurs
        [MirroredSixthAnticlockwise] speglat och vridet ett sjättedels varv moturs
        [MirroredThirdClockwise] speglat och vridet ett tredjedels varv medurs
        [MirroredThirdAnticlockwise] speglat och vridet ett tredjedels varv moturs
       *[Turned] vridet ett halvt varv
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = Spelare { $player } är i mål och kan inte ge upp eller få slut på tid.
options-teams-for-players = teams={ $value } går inte med players={ $players }: teams kan vara 2 med 4 eller 6 spelare,
    3 med 6, eller off.
options-places-need-three = places=on kräver minst tre sidor: 3, 4 eller 6 spelare utan lag, eller teams=3.
options-reply-needs-two = reply=on kräver players=2 och goal=all.
position-parts-and-finished = En ställning har tre delar: raderna, spelaren vid draget och rundan, som i
    ”{ $example }”. En fjärde kan ange vilka som är i mål, som i ac.
position-finished-letters = ”{ $text }” anger inte vilka som är i mål: skriv deras bokstäver i ordning, som i ac.
position-partner-is-out = Spelare { $player } har inga pjäser, men det har en lagkamrat: ett lag åker ut tillsammans.
position-too-few-teams = Minst två lag måste ha pjäser.
position-nobody-finishes = Spelare kan bara anges som i mål med teams eller places=on.
position-finished-twice = Spelare { $player } anges som i mål två gånger.
position-not-arrived = Spelare { $player } anges som i mål men har inte fyllt sitt mål.
position-mover-has-finished = Spelare { $player } är i mål och gör inga fler drag.
