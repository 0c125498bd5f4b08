### German. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = Halma
### Chinese Checkers = Sternhalma (the named game "German Sternhalma" = Deutsche Variante)
### board = Brett
### cell = Feld
### piece = Stein
### stone (Halma's piece) = Stein
### peg (the star's) = Stein (one word serves both games, so most choices by $shape are dropped)
### camp = Haus
### triangle = Dreieck
### home = Starthaus ("get home", meaning the goal = ins Ziel kommen)
### goal = Ziel (finished = im Ziel)
### step = Schritt
### jump = Sprung, springen
### hop = Sprung (hop by hop = Sprung für Sprung)
### chain = Sprungkette, Kette
### ladder (of pieces) = Leiter (rung = Sprosse)
### move = Zug, ziehen
### ply = Halbzug
### round (of a game) = Runde
### round (of a competition) = Runde
### turn = Zug (to move = am Zug)
### pass = passen
### deadline = Räumfrist
### game = Partie (one that is played), Spiel (Halma or Sternhalma)
### table = Tisch
### seat = Platz
### side = Seite
### team = Team
### partner = Partner
### place = Platz (Platzierung where it could be taken for a seat)
### draw = Remis
### resign = aufgeben (be out = ausscheiden; forfeit = kampflos verlieren)
### abort = abbrechen (cancel or call off a game = absagen; stop = stoppen; void = annullieren)
### take back = zurücknehmen, Rücknahme (undo = Rückgängig)
### rematch = Revanche
### challenge = Herausforderung, herausfordern (on short buttons: Fordern)
### rating = Wertung
### rated = gewertet
### level = Stufe
### strength = Stärke ("Match me" = Adaptiv)
### head start = Vorsprung
### hint = Tipp
### review = Auswertung, auswerten
### analysis = Analyse
### engine = Engine
### record = Protokoll (a competition's log = Verlauf; the admins' = Log)
### puzzle = Rätsel
### solitaire = Solo
### lobby = Lobby
### competition = Turnier
### league = Liga
### knockout = K.-o.-Turnier
### ladder (the competition) = Rangliste (its step = Rang; leaderboard = Bestenliste)
### tie (of a knockout) = Duell
### organiser = Turnierleitung
### holiday = Urlaub
### notice = Mitteilung
### block (a person) = blockieren
### ban = sperren, Sperre
### report = melden, Meldung
### The reader is "du", in lower case. No pronoun stands for a named player, whose gender is not known.

## The language

language-name = Deutsch
language-direction = ltr
format-locale = de
format-decimal-mark = {","}
format-comma = {", "}
format-and = {" und "}
format-space = {" "}

## Round every page

shell-app-name = Halma und Sternhalma
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = Spiele Halma und Sternhalma.
shell-skip = Zum Inhalt springen
shell-no-script = Zum Spielen brauchst du JavaScript, doch es ist ausgeschaltet.
nav-site = Website
nav-menu = Menü
nav-new = Neue Partie
nav-lobby = Lobby
nav-games = Partien
nav-competitions = Turniere
nav-learn = Lernen
nav-puzzles = Rätsel
nav-leaderboard = Bestenliste
nav-members = Mitglieder
nav-admin = Admin
nav-rules = Regeln
nav-notices = Mitteilungen
nav-log-in = Anmelden

## Settings

settings-title = Einstellungen
settings-language = Sprache
    .not-here = Eine Sprache braucht beim ersten Mal eine Verbindung. Sobald eine besteht, wird umgestellt.
settings-theme = Design
    .auto = Auto
    .light = Hell
    .dark = Dunkel
settings-confirm = Jeden Zug bestätigen <small>Du siehst ihn auf dem Brett, bevor er gesendet wird.</small>
settings-notify = Mich benachrichtigen <small>Wenn ich am Zug bin, bei Herausforderungen und Ergebnissen, auch wenn Halma geschlossen ist.</small>
    .device = Push an dieses Gerät <small>Geht auch, wenn Halma geschlossen ist.</small>
settings-sound = Töne <small>Ein leises Klacken bei jedem Sprung.</small>
settings-coordinates = Koordinaten <small>Buchstaben und Zahlen neben den Feldern.</small>
settings-magnify = Vergrößern <small>Heranzoomen, wenn ich einen Stein antippe und die Felder klein sind.</small>
settings-done = Fertig

## A page that does not exist

missing-title = Seite nicht gefunden
missing-heading = Diese Seite gibt es nicht
missing-advice = Prüfe die Adresse oder geh zur <a>Startseite</a>.

## A page that needs the server, when that cannot be reached

offline-title = Diese Seite braucht den Server
offline-advice = Der Server ist gerade nicht erreichbar. Deine Partien dort sind sicher. Bis dahin kannst du auf diesem
    Gerät gegen den Computer oder mit anderen spielen, und alles zum Lernen funktioniert weiter.
offline-play = Hier spielen
offline-puzzles = Rätsel lösen
offline-retry = Neuer Versuch

## The front page

shell-home = Spielen
    .heading = Ziehen, springen, zuerst ankommen.
    .about = Zwei klassische Wettrennen für Familie und Freunde, ohne Anmeldung. <a>Lerne die Regeln</a> in zwei Minuten.
    .computer = Gegen den Computer
    .share = An einem Gerät
    .invite = Freunde einladen
    .current = Weiterspielen
shell-offer = { $game ->
        [chinese-checkers] Quer über den Stern, für zwei bis sechs Personen.
       *[halma] Bring deine Steine von Ecke zu Ecke.
    }
    .new = { $game ->
        [chinese-checkers] Neue Partie Sternhalma
       *[halma] Neue Partie Halma
    }
shell-welcome = <strong>Neu hier?</strong> Eine kurze Einführung zeigt dir alles direkt auf dem Brett.
    .decline = Nein, danke

## The form for a new game

shell-which-game = Spiel
shell-players = Spieler
shell-places = Platzierungen
shell-new =
    .named = Spielweise
    .head-start = Die ersten Züge eines Spielers werden schon vor Beginn gemacht. Eine solche Partie wird nicht gewertet.
    .whole = Eine Person pro Team <small>Sie spielt alle Farben ihres Teams.</small>
    .clock = Uhr
    .order = Wer beginnt
    .coin = Münzwurf
    .first = Spieler 1
    .public = In der Lobby zeigen <small>Alle können mitspielen oder zuschauen. Sonst führt nur dein Link hierher.</small>
    .rated = Gewertet <small>Nur mit einem Konto auf jedem Platz und den üblichen Regeln.</small>
    .options = Mehr Optionen
    .start = Partie starten

## Lists of games and players

shell-games =
    .current = Laufend
    .finished = Beendet
    .here = Auf diesem Gerät beendet
    .here-about = Diese Partien wurden offline gespielt. Was zu Ende gespielt wurde, kommt zu deinen bisherigen Partien,
        sobald du angemeldet bist.
shell-device = Dieses Gerät
    .loading = Alles zum Offline-Spielen wird geladen …
    .install = App installieren
    .export = Alles exportieren
    .import = Datei importieren
shell-lobby =
    .offer = Partie anbieten
    .open = Offene Partien
    .playing = Zum Zuschauen
shell-challenge = Fordern
    .heading = Jemanden herausfordern
    .about = Gib den Namen des Kontos ein oder wähle eines der <a>Mitglieder</a>. Die Person findet deine
        Herausforderung unter „Partien“.
    .name = Spielername
shell-leaderboard =
    Die Wertung ergibt sich aus gewerteten Partien zwischen Konten. Ein Fragezeichen heißt: noch zu wenige Partien für
    eine sichere Zahl. Ein Bot ist ein Programm, das jemand spielen lässt.
shell-player = Spieler
    .games = Partien

## An account

shell-account = Konto
    .heading = Dein Konto
    .profile = Mein Profil
    .log-out = Abmelden
shell-name = Name
    .new = Name <small>2 bis 20 Buchstaben beliebiger Schrift, Ziffern, - oder _</small>
shell-password = Passwort
    .first = Passwort <small>Mindestens 8 Zeichen</small>
    .old = Aktuelles Passwort
    .new = Neues Passwort <small>Mindestens 8 Zeichen</small>
    .change = Passwort ändern
shell-register = Registrieren
    .heading = Neu hier?
    .about = Mit einem Konto hast du deine Partien, auch die bisherigen, auf jedem Gerät und bekommst eine Wertung.
shell-export = Exportieren
    .about =
        Die Protokolle deiner Partien in einer Datei, mit Chat und Wertungen. Der Rest, etwa deine Rätsel, steht in
        einer zweiten Datei.
    .games = Alle Partien exportieren
    .rest = Übrige Daten exportieren
shell-delete = Löschen
    .about = Deine laufenden Partien werden aufgegeben. Name, E-Mail-Adresse, Chat und Wertungen werden gelöscht.
    .button = Mein Konto löschen

## Beside a board. Most name a part of the page, for screen readers.

shell-game = Partie
    .invitation = Einladung
    .log = Züge und Chat
shell-keys =
    Die Pfeiltasten führen von Feld zu Feld, Enter wählt eines aus. N führt zum nächsten Stein oder Zielfeld.
    Die Rücktaste nimmt einen Sprung zurück, Escape setzt den Stein wieder ab.
shell-turn = Am Zug
shell-moves = Züge
    .none = Noch keine Züge.
    .type = Zugeingabe
    .first = Zum Anfang
    .previous = Einen Zug zurück
    .next = Einen Zug vor
    .last = Zum letzten Zug
shell-chat = Chat
    .none = Nur wer mitspielt, kann das lesen.
    .message = Nachricht
    .placeholder = Nette Worte
    .send = Senden
    .mute = Stumm

## The ways into learning

shell-learn =
    .about = Vom ersten Sprung bis zu dem Zug, der dich zuletzt die Partie gekostet hat.
    .rules = Alle auf einer Seite, mit Bildern.
    .puzzles = Komm rechtzeitig ins Ziel oder finde den besten Zug. Jeden Tag ein neues.
shell-tutorial = Einführung
    .about = Die Regeln beim Spielen lernen, in weniger als drei Minuten.
    .start = Einführung starten
    .leave = Verlassen
    .lessons = Lektionen
shell-puzzle = Rätsel
shell-solitaire = Solo
    .about = Überquere das leere Brett in möglichst wenigen Zügen.
    .advice = Überquere das leere Brett in möglichst wenigen Zügen. Der Trick: Bau eine Leiter und nimm sie mit. Wer
        einen Tipp nutzt oder einen Zug rückgängig macht, stellt keinen Rekord auf.
shell-review = Auswertung
    .link = Partie auswerten
    .about = Öffne eine beendete Partie und sieh, wo sie gekippt ist und warum.
    .whole = Die ganze Partie
    .progress = Ausgewertete Züge
    .accuracy = Genauigkeit
    .points = Wendepunkte
    .moves = Alle Züge
shell-analysis = Analyse
    .link = Analysebrett
    .about = Probiere Züge aus. Die Engine zeigt die drei besten.
    .engine = Engine
    .empty = Ziehe für eine beliebige Seite oder füge ein Protokoll oder eine Stellung ein.
shell-editor = Editor
    .about = Baue eine beliebige Stellung auf, um sie zu untersuchen oder weiterzuspielen.
    .keys =
        Die Pfeiltasten führen von Feld zu Feld. Enter setzt einen Stein oder nimmt ihn weg, ebenso die Buchstaben der
        Spieler, A bis F. Entf leert das Feld.
    .palette = Stein zum Setzen
    .turn = Am Zug
    .round = Runde
    .more = Weitere Regeln
    .deadline = Räumfrist <small>Das Starthaus muss rechtzeitig leer sein.</small>
    .rules = Regeln als Text
    .position = Stellung als Text

## The page of rules

guide-heading = So wird gespielt
guide-aim =
    Halma und Sternhalma sind Wettrennen. Deine Steine stehen zu Beginn in deinem <em>Starthaus</em>. Wer zuerst alle
    ins <em>Ziel</em> genau gegenüber bringt, gewinnt. Geschlagen wird nie.
guide-halma =
    <strong>Halma.</strong> Zwei Spieler haben je 15 Steine. Deine wandern vom Haus unten rechts ins Haus oben links
    und dürfen in alle acht Richtungen ziehen.
guide-star =
    <strong>Sternhalma.</strong> Zwei, drei, vier oder sechs Spieler haben je 10 Steine. Deine wandern vom unteren
    Dreieck ins obere und dürfen in alle sechs Richtungen ziehen.
guide-moving = Ziehen
guide-turns =
    Ein Münzwurf entscheidet, wer beginnt, dann geht es im Uhrzeigersinn weiter. Wenn du am Zug bist, bewegst du einen
    Stein: mit einem Schritt oder mit Sprüngen, nie mit beidem. Du passt nur, wenn du gar nicht ziehen kannst.
guide-step = <strong>Schritt:</strong> Ziehe auf ein beliebiges freies Nachbarfeld.
guide-jump = <strong>Sprung:</strong> Springe über einen eigenen oder fremden Nachbarstein auf das freie Feld direkt dahinter.
guide-chain = <strong>Sprungkette:</strong> Springe, so oft du willst, auch um die Ecke. Nach jedem Sprung darfst du anhalten.
guide-ladders =
    Gewonnen wird mit Sprungketten. Stelle deine Steine mit Lücken zu einer <em>Leiter</em> auf, über die die übrigen
    klettern, nutze gegnerische Leitern und lass keinen Nachzügler zurück.
guide-triangles = Zwei weitere Regeln auf dem Stern
guide-lock =
    <strong>Ein Stein im Ziel bleibt dort.</strong> Er darf innerhalb seines Zieldreiecks ziehen, aber nie hinaus.
guide-corner =
    <strong>Fremde Dreiecke sind tabu.</strong> Eine Sprungkette darf hindurchführen, aber kein Zug darf dort enden.
    Dreiecke, die niemand nutzt, stehen allen offen.
guide-endings = Wie eine Partie endet
guide-arrival = <strong>Ankunft.</strong> Fülle dein Ziel mit deinen eigenen Steinen, und du gewinnst.
guide-deadline =
    <strong>Die 50-Züge-Regel.</strong> Nach deinem 50. Zug (auf dem größten Brett nach dem 80.) muss dein Starthaus
    leer sein, damit niemand durch Blockieren gewinnt. Sonst scheidest du aus, ebenso wenn du später einen Zug dort
    beendest. Verpassen alle diese Räumfrist, endet die Partie remis.
guide-out =
    <strong>Aufgabe oder Zeitüberschreitung.</strong> Du scheidest aus. Wer zuletzt übrig ist, gewinnt. Sind noch zwei
    oder mehr übrig, spielen sie weiter, und deine Steine kommen vom Brett.
guide-draw =
    <strong>Remis.</strong> Unentschieden endet eine Partie durch Einigung, nach 500 Runden oder wenn nach dem 50. Zug
    dieselbe Stellung zum dritten Mal entsteht (ohne die 50-Züge-Regel jederzeit).
guide-controls = Am Brett
    .aim = Aktion
    .pointer = Maus oder Finger
    .keys = Tastatur
guide-pick = Stein wählen
    .pointer = Anklicken oder antippen
    .keys = Pfeiltasten oder N, dann Enter
guide-move = Ziehen
    .pointer = Markiertes Feld anklicken oder den Stein dorthin schieben
    .keys = Pfeiltasten oder N, dann Enter
guide-hop = Sprung für Sprung
    .pointer = Jedes Landefeld der Reihe nach anklicken
    .keys = Enter auf jedem Landefeld
guide-stop = Kette früher beenden
    .pointer = Stein erneut anklicken oder „Hier halten“
    .keys = Noch einmal Enter
guide-back = Zurück
    .pointer = „Zurück“ oder anderen Stein wählen
    .keys = Rücktaste oder Escape
guide-other = Andere Spielweisen
guide-options =
    Unter <em>Mehr Optionen</em> bietet eine <a>neue Partie</a> kleinere und größere Bretter, 15 Steine auf dem Stern,
    weite Sprünge und andere Hausregeln, die dort erklärt sind. Allein wird daraus eine Knobelei: Überquere das Brett in
    möglichst wenigen Zügen.

## Games and seats

game-name = { $game ->
        [chinese-checkers] Stern{"\u00AD"}halma
       *[halma] Halma
    }
seat-open = Freier Platz
seat-deleted = Gelöschtes Konto
seat-guest = Gast { $number }
seat-level = Stufe { $level }
seat-strength = Stärke { $strength }
seat-computer = Computer, { $grade }
seat-computer-at = Computer { $strength }
seat-computer-of-several = { $colour ->
       *[red] Rot (Computer, { $grade })
        [green] Grün (Computer, { $grade })
        [yellow] Gelb (Computer, { $grade })
        [blue] Blau (Computer, { $grade })
        [purple] Lila (Computer, { $grade })
        [white] Weiß (Computer, { $grade })
    }
seat-namesake = { $colour ->
       *[red] { $name } (Rot)
        [green] { $name } (Grün)
        [yellow] { $name } (Gelb)
        [blue] { $name } (Blau)
        [purple] { $name } (Lila)
        [white] { $name } (Weiß)
    }
seat-bot = { $name } (Bot)
about-competition = Turnier
about-rated = gewertet
about-watched = { $spectators ->
        [0] { $about }
        [one] { $about } · { $spectators } schaut zu
       *[other] { $about } · { $spectators } schauen zu
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = Ohne Uhr
clock-days = { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
clock-bank = { $days ->
        [one] { $days } Tag + { $hours } h
       *[other] { $days } Tage + { $hours } h
    }
clock-minutes = { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
clock-seconds = { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
time-days = { $days }{"\u00A0"}T{"\u00A0"}{ $hours }{"\u00A0"}h
time-hours = { $hours }{"\u00A0"}h{"\u00A0"}{ $minutes }{"\u00A0"}min
terms-claim = Ohne Uhr gilt: Zieht jemand { $wait } lang nicht und hat keine Seite dieser Website offen, können die
    anderen die Partie für sich beanspruchen.
terms-live-offer = Dieses Angebot gilt nur, solange du eine Seite dieser Website offen hast. Nimmt es jemand an, kommst
    du direkt ans Brett.

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] Du gewinnst!
        [team] Dein Team gewinnt!
       *[no] { $many ->
            [true] { $names } gewinnen
           *[false] { $names } gewinnt
        }
    }
verdict-won = { $you ->
        [all] Du hast gewonnen
        [team] Dein Team hat gewonnen
       *[no] Sieg für { $names }
    }
verdict-draw = Remis
verdict-others-drew = Du hast verloren
verdict-over = Partie beendet
verdict-across = { $moves ->
        [one] In { $moves } Zug im Ziel
       *[other] In { $moves } Zügen im Ziel
    }
verdict-off = { $cause ->
        [stopped] Partie gestoppt
        [voided] Partie annulliert
        [decided] Von der Turnierleitung entschieden
       *[other] Partie abgesagt
    }
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $you ->
        [true] Alle deine Steine sind im Ziel.
       *[false] Alle Steine von { $name } sind im Ziel.
    }
cause-filled = { $you ->
        [true] Das Ziel ist voll, mit { $own } deiner Steine darin.
       *[false] Das Ziel ist voll, mit { $own } der Steine von { $name } darin.
    }
cause-deadline = { $you ->
        [true] Du hattest nach Zug { $deadline } noch einen Stein im Starthaus.
       *[false] { $names ->
            [one] { $names } hatte nach Zug { $deadline } noch einen Stein im Starthaus.
           *[other] { $names } hatten nach Zug { $deadline } noch einen Stein im Starthaus.
        }
    }
cause-limit = { $limit ->
        [one] Die Partie hat ihr Limit von { $limit } Runde erreicht.
       *[other] Die Partie hat ihr Limit von { $limit } Runden erreicht.
    }
cause-repetition = Dieselbe Stellung ist zum dritten Mal entstanden.
cause-resigned = { $you ->
        [true] Du hast aufgegeben.
       *[false] { $names ->
            [one] { $names } hat aufgegeben.
           *[other] { $names } haben aufgegeben.
        }
    }
cause-timeout = { $you ->
        [true] Deine Zeit ist abgelaufen.
       *[false] Die Zeit von { $names } ist abgelaufen.
    }
cause-no-show = { $you ->
        [true] Du hast den ersten Zug nicht rechtzeitig gemacht und verlierst kampflos. Deine Wertung bleibt gleich.
       *[false] { $names ->
            [one] { $names } hat den ersten Zug nicht rechtzeitig gemacht und verliert kampflos, ohne Wertung.
           *[other] { $names } haben den ersten Zug nicht rechtzeitig gemacht und verlieren kampflos, ohne Wertung.
        }
    }
cause-withdrawn = { $you ->
        [true] Du bist nicht mehr im Turnier und verlierst kampflos. Deine Wertung bleibt gleich.
       *[false] { $names ->
            [one] { $names } hat das Turnier verlassen und verliert kampflos, ohne Wertung.
           *[other] { $names } haben das Turnier verlassen und verlieren kampflos, ohne Wertung.
        }
    }
cause-claimed = { $you ->
        [true] Du bist weggeblieben, und die Gegenseite hat die Partie für sich beansprucht.
       *[false] { $names ->
            [one] { $names } ist weggeblieben, und die Gegenseite hat die Partie für sich beansprucht.
           *[other] { $names } sind weggeblieben, und die Gegenseite hat die Partie für sich beansprucht.
        }
    }
cause-agreed = Alle haben sich darauf geeinigt.
cause-others-agreed = Nach deinem Ausscheiden haben sich die anderen auf ein Remis geeinigt.
called-off-plain = Die Partie zählt für niemanden.
called-off-cancelled = { $you ->
        [true] Du hast die Partie abgesagt.
       *[false] { $name } hat die Partie abgesagt.
    }
called-off-declined = { $name } hat die Herausforderung abgelehnt.
called-off-aborted = { $you ->
        [true] Du hast die Partie abgebrochen. Sie zählt für niemanden.
       *[false] { $name } hat die Partie abgebrochen. Sie zählt für niemanden.
    }
called-off-stopped = { $you ->
        [true] Du hast die Partie gestoppt, als nur noch Computer spielten.
       *[false] { $name } hat die Partie gestoppt, als nur noch Computer spielten.
    }
called-off-unplayed = { $you ->
        [true] Du hast den ersten Zug nicht rechtzeitig gemacht. Die Partie zählt für niemanden.
       *[false] { $name } hat den ersten Zug nicht rechtzeitig gemacht. Die Partie zählt für niemanden.
    }
called-off-host-left = { $host ->
        [true] Dein Angebot ist verfallen, als du die Website verlassen hast.
       *[false] Das Angebot ist verfallen, als die anbietende Person die Website verlassen hat.
    }
called-off-voided = Die Turnierleitung hat die Partie annulliert. Sie zählt für niemanden.
called-off-decided = Die Turnierleitung hat ein Ergebnis festgelegt. Es steht auf der Turnierseite.
called-off-expired = Die Plätze wurden nicht rechtzeitig besetzt.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }: { $names }
title-your-move = ● Du bist am Zug · { $title }
title-begun = ● Deine Partie hat begonnen · { $title }
title-games-wait = ({ $games }) Du bist am Zug · { $title }
news-begun = Deine Partie hat begonnen
news-challenged = Du wirst herausgefordert
news-game-with = { $game } mit { $names }
news-another-begun = Eine weitere deiner Partien hat begonnen.
news-go = Zur Partie
notifications-missing =
    Dieser Browser kann hier keine Benachrichtigungen zeigen. Dafür braucht es eine https-Website, und auf iPhone oder
    iPad muss Halma zum Home-Bildschirm hinzugefügt sein.
notifications-no-push = { $why } Du wirst deshalb nur benachrichtigt, solange Halma in einem Tab offen ist.
    .why = Der Push-Dienst des Browsers ist nicht erreichbar oder ausgeschaltet.
notifications-blocked = Der Browser blockiert Benachrichtigungen von dieser Website.
bot-mark = Bot
    .title = Unter diesem Namen spielt ein Programm
failure-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal.
failure-status = Der Server hat mit { $status } geantwortet.
failure-heading = Hier gibt es nichts zu sehen
failure-way-out = Zur Startseite
answer-accept = Annehmen
answer-decline = Ablehnen
answer-withdraw = Zurückziehen
answer-play-on = Weiterspielen
turn-yours = Du bist am Zug
turn-of = { $name } ist am Zug

## Accounts

account-log-in = Anmelden
account-link = Anmelden oder registrieren
account-logged-out = Du bist abgemeldet.
account-log-in-again = Erneut anmelden
account-password-changed = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
account-delete-question = Dein Konto löschen?
    .text = Das lässt sich nicht rückgängig machen.
    .yes = Löschen
    .no = Behalten

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = In deiner Partie mit { $names } bist du am Zug.
notice-time-low = { $hours ->
        [0] In deiner Partie mit { $names } läuft deine Zeit bald ab.
        [one] In deiner Partie mit { $names } hast du weniger als eine Stunde für deinen Zug.
       *[other] In deiner Partie mit { $names } hast du weniger als { $hours } Stunden für deinen Zug.
    }
notice-challenge = { $people ->
        [0] Du bist zu einer Partie eingeladen.
        [one] { $names } fordert dich zu einer Partie heraus.
       *[other] Du bist zu einer Partie mit { $names } eingeladen.
    }
notice-declined = Deine Partie mit { $names } fällt aus, denn die Herausforderung wurde abgelehnt.
notice-called-off = Deine Partie mit { $names } wurde abgesagt.
notice-voided = Die Turnierleitung hat deine Partie mit { $names } annulliert.
notice-decided = Die Turnierleitung hat deine Partie mit { $names } entschieden.
notice-won = Du hast deine Partie mit { $names } gewonnen.
notice-lost = Du hast deine Partie mit { $names } verloren.
notice-drawn = Deine Partie mit { $names } ist remis ausgegangen.
notice-placed = In deiner Partie mit { $names } hast du Platz { $place } belegt.
notice-round = Runde { $round } des Turniers „{ $name }“ hat begonnen.
notice-organised = { $deed ->
        [invited] Du bist zum Turnier „{ $name }“ eingeladen.
        [removed] Die Turnierleitung hat dich aus dem Turnier „{ $name }“ genommen.
        [ruled] Die Leitung des Turniers „{ $name }“ hat in eine deiner Partien eingegriffen.
       *[closed] Die Turnierleitung hat das Turnier „{ $name }“ beendet.
    }
push-title = { $kind ->
        [turn] Du bist am Zug
        [time-low] Die Zeit wird knapp
        [challenge] Eine Herausforderung
        [round] Neues aus einem Turnier
       *[result] Eine Partie ist zu Ende
    }
    .several = { $count } neue Mitteilungen

## The list of notices, and choosing what is sent

shell-notices = Wähle, was du zugeschickt bekommst
notices-none = Keine Mitteilungen. Hier siehst du künftig, wann du am Zug bist, dazu Herausforderungen und Ergebnisse.
notices-new = Neu · { $date }
sending-kind = { $kind ->
        [turn] Ich bin am Zug
        [time-low] Zeit wird knapp
        [challenge] Herausforderung
        [result] Ergebnis
       *[round] Neues aus Turnieren
    }
sending-channel = { $channel ->
        [push] Push
       *[mail] E-Mail
    }
sending-choice = { $channel ->
        [push] { $kind }, per Push
       *[mail] { $kind }, per E-Mail
    }
sending-no-address = Mit einer Adresse bekommst du Mitteilungen per E-Mail und ein neues Passwort, falls du deines
    vergisst. Andere Spieler sehen sie nicht.
sending-confirmed = E-Mails gehen an { $address }.
sending-unconfirmed = Ein Link ist unterwegs an { $address }. Öffne ihn, um die Adresse zu bestätigen.
shell-email = E-Mail
    .field = Neue Adresse
    .send = Bestätigungslink senden
    .remove = Meine Adresse entfernen
    .unsubscribe = Abbestellen

## The pages that links in mail lead to

mail-confirmed = Adresse bestätigt
    .text = Wenn etwas auf dich wartet und du nicht auf der Website bist, bekommst du eine E-Mail.
mail-expired = Dieser Link funktioniert nicht
    .text = Er ist abgelaufen, oder es wurde eine neuere Adresse angegeben. Auf deiner Kontoseite kannst du einen neuen
        Link anfordern.
mail-unsubscribe = Alle Mitteilungen per E-Mail abbestellen?
    .text = Du bekommst keine E-Mail mehr, wenn du am Zug bist oder deine Zeit knapp wird. Deine Adresse bleibt
        gespeichert, falls du dein Passwort vergisst.
mail-unsubscribed = E-Mails abbestellt
    .text = Du bekommst keine Mitteilungen mehr per E-Mail. Auf deiner Kontoseite kannst du sie wieder einschalten.
shell-forgotten = Neues Passwort
    .link = Passwort vergessen?
    .heading = Link per E-Mail anfordern
    .account = Name oder E-Mail-Adresse
    .send = Link senden
    .set = Passwort wählen
    .set-and-log-in = Speichern und anmelden
password-asked =
    Falls dieses Konto eine bestätigte Adresse hat, ist ein Link dorthin unterwegs. Kommt keiner an, kann dir ein Admin
    dieses Servers einen erstellen.
password-no-mail = Dieser Server verschickt keine E-Mails. Frag seine Admins nach einem Link, mit dem du ein neues
    Passwort wählen kannst.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = Hallo { $name }!
letter-confirmation = Bestätige deine Adresse für { $club }
    .before = Öffne diesen Link, um E-Mails zu deinen Partien bei { $club } zu bekommen:
    .after = Er gilt { $hours } Stunden lang. Wenn du ihn nicht angefordert hast, musst du nichts tun. Dann gehen keine
        Mitteilungen an diese Adresse.
letter-password = Neues Passwort für { $club } festlegen
    .before = Jemand hat ein neues Passwort für dein Konto bei { $club } angefordert. Öffne diesen Link, um eines zu wählen:
    .after = Er funktioniert einmal, innerhalb von { $minutes } Minuten. Wenn die Anfrage nicht von dir kam, musst du
        nichts tun. Dein Passwort bleibt dann, wie es ist.
letter-notices = { $more ->
        [0] { $club }: { $first }
       *[other] { $club }: { $first } (und { $more } weitere)
    }
    .choose = Wähle, was du zugeschickt bekommst:
    .unsubscribe = Alle Mitteilungen per E-Mail abbestellen:

## Lists of games

card-players = { $names }
card-with = Mit { $names }
card-invitation = Deine Einladung
card-challenges = Fordert dich heraus
card-waiting = Wartet auf { $open } Spieler
card-seats = { $seats } Spieler
card-round = Runde { $round }
card-round-and-time = Runde { $round } · noch { $time }
card-join = Mitspielen
card-older = Ältere Partien zeigen
games-none-in-play = Du hast keine laufende Partie.
games-none-finished = Beendete Partien werden hier aufbewahrt.
games-none-open = Gerade wartet niemand. Biete eine Partie an, dann erscheint sie hier.
games-none-to-watch = Gerade läuft keine öffentliche Partie.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = Zug fällig bis { $when }
due-after-holiday = Im Urlaub, Zug fällig bis { $when }
give-day = 1 Tag schenken
give-seconds = 15 s schenken
told-time-given = { $you ->
        [true] Du hast { $time } mehr bekommen.
       *[false] { $name } hat { $time } mehr bekommen.
    }
shell-holiday = Urlaub
    .about = Im Urlaub steht deine Uhr in allen Partien mit Bedenkzeit in Tagen, und die anderen sehen, dass du weg bist.
        Ziehen kannst du trotzdem.
    .days = Tage
holiday-would-end = Ab jetzt bis { $until }
holiday-days-left = { $allowance ->
        [one] Du hast dieses Jahr noch { $left } von { $allowance } Urlaubstag.
       *[other] Du hast dieses Jahr noch { $left } von { $allowance } Urlaubstagen.
    }
holiday-yours = Du bist bis { $until } im Urlaub. Beendest du ihn früher, bekommst du die noch nicht angebrochenen Tage zurück.
holiday-begin = Urlaub beginnen
holiday-end = Urlaub beenden
holiday-until = Im Urlaub bis { $until }
holiday-offer = Du verreist? <a>Nimm Urlaub</a>, dann stehen deine Uhren still.
holiday-reminder = Deine Uhren stehen bis { $until } still. <a>Urlaub beenden</a>
player-on-holiday = Im Urlaub bis { $date }
action-try = Probieren
shell-trial = Züge probieren
    .leave = Zurück zur Partie
    .empty = Hier stehen die Züge, die du probierst.
trial-about = Du kannst für alle ziehen. Nur du siehst dieses Brett.
trial-clear = Von vorn
trial-play = { $move } spielen
trial-moved-on = Die Partie ist weitergegangen, und dieses Brett mit ihr.

## Members, blocking and reporting

shell-members-search = Nach Namen suchen
shell-members-all = Alle Mitglieder zeigen
members-none = Noch hat sich niemand registriert.
members-no-match = Kein Mitglied heißt so.
member-admin = Admin
member-rating = { $game } { $rating }
member-challenge = Fordern
    .label = { $name } fordern
list-more = Mehr zeigen
profile-banned = Dieses Konto ist gesperrt.
shell-invitation-code = Einladung <small>Der Code aus deinem Link</small>
registration-note = { $registration ->
        [closed] Dieser Club nimmt gerade keine neuen Mitglieder auf.
       *[invitation] Um diesem Club beizutreten, brauchst du eine Einladung von seinen Admins.
    }
action-others = Spieler
    .title = Die anderen Spieler
block = Blockieren
block-question = Willst du { $name } blockieren?
    .text = Die Person kann dich dann nicht herausfordern und nicht an deine Tische kommen, und du siehst ihren Chat
        nicht. Begonnene Partien laufen weiter. Auf deiner Kontoseite kannst du das rückgängig machen.
block-host = die einladende Person
block-done = Du hast { $name } blockiert.
block-since = Blockiert seit { $date }
block-lift = Freigeben
shell-blocks = Blockierte Spieler
report = Melden
    .title = { $name } melden
    .about = Das geht an die Admins des Clubs. Die gemeldete Person erfährt nichts davon.
    .about-game = Das geht an die Admins des Clubs, die dann den Chat dieser Partie lesen können. Die gemeldete Person
        erfährt nichts davon.
    .reason = Was ist passiert?
    .remark = Möchtest du etwas ergänzen?
    .block = { $name } auch blockieren
    .send = Meldung senden
report-line = Diese Nachricht melden
report-done = Deine Meldung ist bei den Admins angekommen.

## The admins' page

admin-only = Diese Seite ist für die Admins des Clubs.
shell-admin =
    .reports = Meldungen
    .people = Leute
    .club = Club
    .log = Log
    .closed = Geschlossene Meldungen
    .banned = Gesperrt
reports-none-open = Es gibt keine offene Meldung.
reports-none-closed = Noch wurde keine Meldung geschlossen.
report-of = { $banned ->
        [true] { $name } (gesperrt)
       *[false] { $name }
    }
report-by = Gemeldet von { $reporter }, { $when }
report-chat = Der Chat, in dem { $name } gemeldet wurde
report-game = Partie ansehen
report-close = Meldung schließen
    .title = Die Meldung über { $name } schließen?
admin-note = Notiz für das Log, wenn du magst
ban = Sperren
ban-question = { $name } sperren?
    .text = Die Person wird abgemeldet und kommt nicht mehr herein. Ihre Herausforderungen werden zurückgezogen, ihre
        Partien aufgegeben, und sie verlässt ihre Turniere. Dabei bleibt es auch, wenn die Sperre aufgehoben wird.
ban-done = { $name } ist gesperrt.
ban-lift = Sperre aufheben
ban-lifted = { $name } ist nicht mehr gesperrt.
bans-none = Niemand ist gesperrt.
admin-password-link = Passwort-Link
    .title = Passwort-Link für { $name }
    .about = Wer diesen Link hat, kann das Passwort des Kontos festlegen, einmal und innerhalb eines Tages. Verschicke
        ihn nur, wenn du sicher weißt, wer darum bittet.
shell-club = Einstellungen
    .name = Name des Clubs <small>Steht auf der Startseite</small>
    .registration = Registrierung <small>Nur wenn sie offen ist, können Gäste Mitglieder herausfordern und die Lobby nutzen.</small>
    .holidays = Urlaubstage pro Jahr
    .save = Speichern
club-registration = { $registration ->
        [invitation] Auf Einladung
        [closed] Geschlossen
       *[open] Offen für alle
    }
club-saved = Die Einstellungen sind gespeichert.
shell-invitations = Einladungen
    .note = Für wen <small>Das sehen nur Admins</small>
    .uses = Für wie viele Personen
    .make = Link erstellen
invitations-about = { $registration ->
        [invitation] Ein Link gilt 14 Tage.
        [closed] Solange die Registrierung geschlossen ist, funktioniert kein Link.
       *[open] Solange die Registrierung offen ist, braucht man einen Link nur an einer Netzwerkadresse, an der kürzlich
            jemand gesperrt wurde.
    }
invitation-unnamed = Eine Einladung
invitation-state = { $uses ->
        [one] Für noch { $uses } Person, bis { $until }
       *[other] Für noch { $uses } Personen, bis { $until }
    }
invitation-made = Der Einladungslink
    .about = Kopiere ihn jetzt: Er wird nicht noch einmal gezeigt.
log-empty = Die Admins haben noch nichts getan.
log-host = Die Serververwaltung
log-deed = { $deed ->
        [banned] { $by } hat { $name } gesperrt.
        [unbanned] { $by } hat die Sperre von { $name } aufgehoben.
        [report-closed] { $by } hat eine Meldung über { $name } geschlossen.
        [password-link] { $by } hat einen Passwort-Link für { $name } erstellt.
        [password-reset] { $by } hat das Passwort von { $name } zurückgesetzt.
        [granted] { $by } hat { $name } Admin-Rechte gegeben.
        [revoked] { $by } hat { $name } wieder zum einfachen Mitglied gemacht.
       *[invitation-withdrawn] { $by } hat eine Einladung zurückgezogen.
    }
log-invited = { $uses ->
        [one] { $by } hat eine Einladung für { $uses } Person erstellt.
       *[other] { $by } hat eine Einladung für { $uses } Personen erstellt.
    }
log-settings = { $named ->
        [true] { $by } hat die Einstellungen geändert. Name: { $club }. Registrierung: { $how }. Urlaubstage: { $days }.
       *[false] { $by } hat die Einstellungen geändert. Kein Name. Registrierung: { $how }. Urlaubstage: { $days }.
    }

## Games and progress that this device keeps

local-player = Spieler
local-no-such-game = Diese Partie gibt es auf diesem Gerät nicht. Eine offline gespielte Partie bleibt in dem Browser,
    in dem sie gespielt wurde. Um sie hierher zu holen, exportiere sie dort unter „Partien“.
local-no-module = Dafür fehlt ein Teil der App, der nicht geladen werden konnte. Prüfe deine Verbindung und lade die
    Seite neu.
local-no-engine = Der Computer wird noch geladen. Dieses eine Mal braucht er eine Verbindung.
local-broken = In der App ist etwas schiefgegangen. Lade die Seite neu.
local-not-stored = Der Speicher dieses Browsers ist voll oder ausgeschaltet. Du kannst weiterspielen, aber was du jetzt
    tust, geht beim Schließen dieses Tabs verloren.
    .link = Als Datei speichern
card-local = Auf diesem Gerät
games-none-here = Auf diesem Gerät läuft keine Partie. Die auf dem Server sind gerade nicht erreichbar.
games-offline = Die Partien auf dem Server erscheinen hier wieder, sobald er erreichbar ist.
setup-offline = Der Server ist gerade nicht erreichbar. Für eine Partie mit Leuten an anderen Geräten wird er gebraucht.
device-ready = Die App funktioniert auf diesem Gerät offline. Um sie zu installieren, suche im Menü deines Browsers nach
    „Installieren“ oder „Zum Home-Bildschirm“.
device-not-ready = { $why ->
        [insecure] Die App lässt sich nicht für den Offline-Betrieb speichern, denn Browser erlauben das nur über HTTPS.
       *[failed] Dieser Browser hat die App nicht für den Offline-Betrieb gespeichert. In einem privaten Fenster geht
            das oft nicht.
    }
device-kept = Deine Offline-Partien und Fortschritte liegen in diesem Browser. Er hat zugesagt, sie aufzubewahren.
device-may-be-cleared = Deine Offline-Partien und Fortschritte liegen in diesem Browser. Er kann sie löschen, wenn der
    Speicher knapp wird oder du lange wegbleibst. Sicher sind sie, wenn du die App installierst oder alles exportierst.
import-busy = Die Datei wird gelesen …
import-done = { $added ->
        [0] Die Datei ist eingelesen. Sie enthält keine neuen Partien.
        [one] Die Datei ist eingelesen, eine Partie wurde hinzugefügt.
       *[other] Die Datei ist eingelesen, { $added } Partien wurden hinzugefügt.
    }
import-known = { $known ->
        [one] Eine Partie war schon da.
       *[other] { $known } Partien waren schon da.
    }
import-damaged = { $damaged ->
        [one] Eine Partie ist beschädigt und wurde ausgelassen.
       *[other] { $damaged } Partien sind beschädigt und wurden ausgelassen.
    }
import-damaged-progress = Die Rätsel- und Solo-Daten der Datei sind beschädigt und wurden ausgelassen. Hinzugefügte
    Partien: { $added }.
import-not-ours = Das ist keine vollständige Datei aus „Alles exportieren“. Das Protokoll einer Partie öffnest du auf dem
    Analysebrett.
import-newer = Diese Datei stammt aus einer neueren Version der App. Schließe alle Tabs der App, öffne sie online wieder
    und versuche es noch einmal.
import-too-large = Diese Datei ist größer als { $most } MB. So groß ist kein Export.

## Profiles and the leaderboard

profile-since = Spielt hier seit { $date }
profile-rated-games = { $games ->
        [one] { $games } gewertete Partie
       *[other] { $games } gewertete Partien
    }
profile-no-games = Noch wurde keine öffentliche oder gewertete Partie beendet.
ranking-place = Platz
ranking-player = Spieler
ranking-games = Partien
ranking-rating = Wertung
ranking-empty = Noch wurde keine gewertete Partie gespielt.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = Neues Turnier
    .mine = Deine Turniere
    .current = Offen und laufend
    .over = Beendet
competitions-none = { $list ->
        [over] Noch ist keines beendet.
       *[other] Gerade gibt es keines zum Mitspielen oder Zuschauen. Wer ein Konto hat, kann eines ausrichten.
    }
competition-format = { $format ->
       *[league] Liga
        [knockout] K.-o.-Turnier
        [ladder] Rangliste
    }
competition-table-size = { $players } pro Tisch
competition-card = { $status ->
        [open] { $shut ->
            [true] Auf Einladung
           *[false] Offen für alle
        }
        [playing] Läuft
       *[over] Beendet
    } · { $players } Spieler
competition-part = { $part ->
        [invited] Du bist eingeladen
        [organising] Du leitest es
       *[playing] Du spielst mit
    }
competition-more = Mehr zeigen
shell-format = Modus
    .league = Liga
    .knockout = K. o.
    .ladder = Rangliste
shell-organise = Neues Turnier
    .name = Name
    .game = Spiel
    .players = Spieler pro Tisch
    .pace = Start der Partien
    .meetings = Begegnungen
    .group-size = Gruppen
    .reach = Herausfordern bis
    .challenges = Herausforderungen zugleich
    .wait = Pause bis zur nächsten Begegnung
    .invitation = Auf Einladung <small>Nur wen du einlädst, kann teilnehmen.</small>
    .play = Ich spiele mit
    .create = Turnier ausschreiben
organise-account = Um ein Turnier auszurichten, brauchst du ein Konto.
organise-format = { $format ->
       *[league] Alle spielen gegen alle. Wer die meisten Punkte hat, gewinnt.
        [knockout] Gesetzt wird nach Wertung. Wer ein Duell gewinnt, kommt weiter.
        [ladder] Die Rangliste endet nie. Man steigt unten ein und arbeitet sich mit Herausforderungen nach oben.
    }
organise-pace = { $pace ->
        [rounds] Runde für Runde
       *[once] Alle zugleich
    }
organise-meetings = { $meetings ->
        [1] Einmal
        [2] Zweimal
        [3] Dreimal
        [4] Viermal
       *[other] { $meetings }-mal
    }
organise-group = Je bis zu { $size } Spieler
organise-reach = { $reach ->
        [one] { $reach } Rang höher
       *[other] { $reach } Ränge höher
    }
organise-no-wait = Keine Pause

## A competition's page. $sides is how many players meet in a game.

shell-competition = Turnier
    .group = Gruppe
    .bracket = Turnierbaum
    .standings = Tabelle
    .cross = Kreuztabelle
    .games = Alle Partien
    .whose = Wessen Partien
    .terms = So wird gespielt
    .log = Verlauf
shell-downloads =
    .standings = Tabelle (CSV)
    .results = Ergebnisse (CSV)
    .records = Protokolle
competition-about = { $kind } · geleitet von { $name }
competition-open = { $shut ->
        [true] Teilnahme nur auf Einladung.
       *[false] Alle können teilnehmen.
    } { $players ->
        [0] Noch ist niemand dabei.
        [one] { $players } Person ist dabei. Die Turnierleitung gibt den Start frei.
       *[other] { $players } Personen sind dabei. Die Turnierleitung gibt den Start frei.
    }
competition-closed = { $started ->
        [true] Die Turnierleitung hat das Turnier beendet. Die Tabelle zeigt den letzten Stand.
       *[false] Das Turnier wurde vor dem Start abgesagt.
    }
competition-climbing = { $players ->
        [one] { $players } Person steht in der Rangliste.
       *[other] { $players } Personen stehen in der Rangliste.
    }
competition-won = { $groups ->
        [true] Das Turnier ist zu Ende. Der erste Platz in der obersten Gruppe geht an { $names }.
       *[false] Das Turnier ist zu Ende. Der erste Platz geht an { $names }.
    }
competition-progress = Beendete Partien: { $done } von { $games }.
competition-round = Runde { $round } von { $rounds } läuft.
competition-your-move = { $games ->
        [one] Du bist am Zug
       *[other] Du bist in { $games } Partien am Zug
    }
competition-join = Teilnehmen
competition-invitation-sent = { $name } ist eingeladen.
competition-log-in = Anmelden und teilnehmen
competition-withdraw = Aussteigen
competition-leave = Aus diesem Turnier aussteigen?
    .text = { $format ->
        [ladder] Du verlierst deinen Rang und deine laufenden Partien. Steigst du wieder ein, fängst du unten an.
       *[other] Du verlierst deine laufenden und alle kommenden Partien und kannst nicht wieder einsteigen.
    }
    .no = Dabeibleiben
competition-start = Starten
    .question = { $players ->
        [one] Mit { $players } Person starten?
       *[other] Mit { $players } Personen starten?
    }
    .text = { $format ->
        [ladder] Die Ränge werden nach Wertung vergeben. Andere können weiterhin unten einsteigen.
       *[other] Danach kann niemand mehr einsteigen, und die Uhren der ersten Partien laufen sofort.
    }
    .no = Noch nicht
competition-close = { $started ->
        [true] Jetzt beenden
       *[false] Absagen
    }
    .question = Dieses Turnier beenden?
    .text = { $started ->
        [true] Alle nicht beendeten Partien werden annulliert. Das lässt sich nicht rückgängig machen.
       *[false] Niemand wird darin spielen. Das lässt sich nicht rückgängig machen.
    }
    .yes = Beenden
    .no = Weiterführen
competition-challenge = { $name } herausfordern?
    .text = Die Partie beginnt sofort, und du ziehst zuerst. Sie lässt sich nicht abbrechen.
competition-group = Gruppe { $group }
competition-everyone = Alle Spieler
standings-heading = { $started ->
        [true] Tabelle
       *[false] Spieler
    }
standings-wins = Siege
standings-draws = Remis
standings-points = Punkte
standings-tiebreak = Tiebreak
standings-withdrawn = Ausgestiegen
standings-challenge = Fordern
standings-empty = Noch ist niemand dabei.
standings-invited = Eingeladen, aber noch nicht dabei: { $names }.
standings-help = { $format ->
        [knockout] Der Platz hängt davon ab, wie weit man gekommen ist. Wer in derselben Runde ausscheidet, teilt ihn sich.
        [ladder] Über den Platz entscheiden allein die Herausforderungen. Ein Sieg bringt 1 Punkt und ein Remis ½, doch
            Punkte ändern keinen Rang.
       *[league] { $sides ->
            [2] Ein Sieg bringt 1 Punkt, ein Remis ½.
           *[other] Der erste Platz bringt 1 Punkt, der letzte keinen, dazwischen wird gleichmäßig abgestuft. Wer sich
                einen Platz teilt, teilt auch die Punkte.
        } Bei Punktgleichheit liegt vorn, wer den höheren Tiebreak hat. Dafür werden die Punkte, die du gegen jemanden
            geholt hast, mit der Punktzahl dieser Person multipliziert und zusammengezählt. Siege gegen Starke zählen
            also mehr. Wer dann noch gleichauf liegt, teilt sich den Platz. Wer ausgestiegen ist, steht am Ende.
    }
    .seeds = Zum Start wird nach Wertung gesetzt.
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] Jede Zeile zeigt die Ergebnisse einer Person gegen die anderen, und jedes Ergebnis führt zur Partie. ● läuft
            gerade, · steht noch aus, × ist annulliert.
       *[other] Jede Zeile zeigt die Punkte einer Person in den Partien mit jeder anderen, dahinter die Zahl dieser Partien.
    }
bracket-round = { $ties ->
        [1] Finale
        [2] Halbfinale
        [4] Viertelfinale
       *[other] Runde { $round }
    }
bracket-bye = Freilos
bracket-unknown = Noch offen
bracket-through = gewinnt das Duell
bracket-help = Vor jedem Namen steht die Setznummer, dahinter stehen die Ergebnisse. Jedes Ergebnis führt zur Partie,
    und ● läuft gerade.
fixture-score = { $one } { $first }:{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] Steht noch aus
        [playing] Läuft
        [forfeited] Kampflos
        [decided] Von der Turnierleitung entschieden
        [void] Annulliert
       *[played] Gespielt
    }
fixture-title = { $pairing }: { $detail }
fixture-in-round = Runde { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] Alle treffen einmal aufeinander und beginnen etwa gleich oft.
            [2] Alle treffen zweimal aufeinander, einmal von jeder Seite.
           *[other] Alle treffen { $meetings }-mal aufeinander und beginnen abwechselnd.
        }
       *[other] Die Tische werden so besetzt, dass alle etwa gleich oft aufeinandertreffen und gleich oft auf jedem
            Platz sitzen.
    }
    .pace = { $rounds ->
        [true] Eine Runde beginnt, wenn in der Gruppe die letzte Partie der Runde davor beendet ist.
       *[false] Alle Partien beginnen mit dem Start.
    }
    .groups = Mehr als { $size } Spieler werden nach Wertung in Gruppen eingeteilt, die stärksten in die erste.
    .withdrawal = Wer aussteigt, behält die bisherigen Ergebnisse und verliert alle übrigen Partien.
terms-knockout = Freilose gehen an die am höchsten Gesetzten. Ein Duell besteht aus zwei Partien, eine von jeder Seite.
    Bei Gleichstand folgen zwei weitere. Steht es dann immer noch gleich, kommt weiter, wer höher gesetzt ist. Wer
    aussteigt, verliert das Duell.
terms-ladder = { $reach ->
        [one] Du kannst die Person direkt über dir herausfordern.
       *[other] Du kannst jede der { $reach } Personen über dir herausfordern.
    } Gewinnst du, übernimmst du ihren Rang. Sie und alle dazwischen rutschen einen Rang nach unten.
    .limit = { $live ->
        [true] Beide müssen auf der Website sein und dürfen keine andere Partie der Rangliste spielen.
       *[false] { $challenges ->
            [one] Du kannst eine eigene Herausforderung zugleich laufen haben und eine von unten.
           *[other] Du kannst { $challenges } eigene Herausforderungen zugleich laufen haben und { $challenges } von unten.
        }
    }
    .wait = Nach einer Partie müssen beide { $wait } warten, bevor sie wieder aufeinandertreffen.
terms-rules = Es gelten die Regeln { $rules }.
terms-no-show = Partien lassen sich nicht abbrechen. Wer den ersten Zug nicht rechtzeitig macht, verliert kampflos. Die
    Wertung bleibt dabei gleich.
terms-stay = Lass die Website offen: Sobald eine Partie beginnt, kommst du direkt ans Brett.
log-other = { $kind ->
        [started] Die Turnierleitung hat das Turnier gestartet.
        [joined] { $name } ist eingestiegen.
        [closed] Das Turnier wurde vorzeitig beendet.
       *[finished] Die letzte Partie ist zu Ende gegangen.
    }
log-withdrew = { $cause ->
        [removed] Die Turnierleitung hat { $name } aus dem Turnier genommen.
        [banned] { $name } wurde gesperrt und deshalb aus dem Turnier genommen.
        [deleted] Jemand hat das eigene Konto gelöscht und ist damit ausgestiegen.
       *[left] { $name } ist ausgestiegen.
    }
log-voided = Die Turnierleitung hat die Partie { $game } annulliert.
log-decided = { $names ->
        [0] Die Turnierleitung hat die Partie { $game } für remis erklärt.
       *[other] Die Turnierleitung hat die Partie { $game } zugunsten von { $names } entschieden.
    }
log-time = { $all ->
        [true] Die Turnierleitung hat allen in der Partie { $game } zusätzlich { $time } gegeben.
       *[false] Die Turnierleitung hat { $name } in der Partie { $game } zusätzlich { $time } gegeben.
    }
    .everywhere = { $all ->
        [true] Die Turnierleitung hat allen in jeder laufenden Partie zusätzlich { $time } gegeben.
       *[false] Die Turnierleitung hat { $name } in jeder laufenden Partie zusätzlich { $time } gegeben.
    }

## A competition's organiser

shell-organiser = Turnierleitung
    .about = Auf dieser Seite sehen alle, was du bei Partien und Spielern änderst.
    .link = Link zu dieser Seite
    .copy = Link kopieren
    .invite = Einladen
ruling-open = Eingreifen
ruling-title = Eingriff bei { $pairing }
ruling-cancel = Abbrechen
ruling-effect = { $playing ->
        [true] Die Partie endet sofort und wird nicht gewertet.
       *[false] Nur die Turnierpunkte ändern sich. Das Protokoll der Partie und die Wertungen bleiben, wie sie sind.
    }
ruling-tie = Die anderen Partien des Duells laufen weiter und zählen nach wie vor.
ruling-choose = Wählen …
ruling-time = Zeit geben
    .whom = Für
    .all = Alle
    .amount = Wie viel
    .text = { $everywhere ->
        [true] Die Zeit kommt in jeder laufenden Partie dazu.
       *[false] Die Zeit kommt nur in dieser Partie dazu.
    }
ruling-decide = Entscheiden
    .result = Ergebnis
    .wins = { $name } gewinnt
    .draw = Remis
ruling-void = Annullieren
    .text = Die Partie zählt dann für niemanden.
ruling-withdraw = Jemanden herausnehmen
    .invited = { $name } (eingeladen)
    .yes = Herausnehmen
    .text = { $started ->
        [true] Die Ergebnisse der Person bleiben stehen. Alle übrigen Partien verliert sie kampflos, ihre Wertung bleibt
            gleich.
       *[false] Die Person kann nur wieder teilnehmen, wenn du sie einlädst.
    }

## A table that waits for players

invite-friend = Freunde einladen
    .text = Verschicke diesen Link. Die Partie beginnt, sobald alle Plätze besetzt sind.
invite-waiting = Warten auf { $names }
    .text = Die Einladung ist unter „Partien“ oder über diesen Link zu finden. Die Partie beginnt, sobald alle
        Plätze besetzt sind.
invite-link = Link zu dieser Partie
invite-copy = Kopieren
invite-qr = QR-Code des Links
invite-loopback = Nur dieser Computer kann den Link öffnen. Damit andere in deinem Netzwerk mitspielen können, beende
    Halma, starte es mit { $command } und lade dann diese Seite neu. Die Partie bleibt erhalten.
invite-level = { $colour ->
       *[red] Stufe für Rot
        [green] Stufe für Grün
        [yellow] Stufe für Gelb
        [blue] Stufe für Blau
        [purple] Stufe für Lila
        [white] Stufe für Weiß
    }
invite-add-computer = Computer dazu
invite-cancel = Partie absagen
invite-leave = Tisch verlassen
invite-challenge = { $names ->
        [0] Jemand fordert dich heraus
        [one] { $names } fordert dich heraus
       *[other] { $names } fordern dich heraus
    }
invite-play-with = { $names ->
        [0] Nimm Platz
       *[other] Spiele mit { $names }
    }
invite-tutorial = Neu hier? Mach zuerst <a>die Einführung</a>.
invite-name = Dein Name <small>wenn du magst</small>
invite-join = Mitspielen
invite-log-in = Anmelden und mitspielen
invite-seats-kept = Die freien Plätze sind für andere reserviert.

## The players beside the board

player-you = du
player-connected = verbunden
player-away = abwesend
player-progress = Fortschritt von { $name }
player-in-goal = { $arrived } von { $pieces } im Ziel
player-at-home = { $left ->
        [one] { $pieces } im Starthaus, noch { $left } Zug
       *[other] { $pieces } im Starthaus, noch { $left } Züge
    }
player-out = { $why ->
       *[resigned] Aufgegeben
        [timeout] Zeit abgelaufen
        [away] Weggeblieben
        [no-show] Nicht angetreten
        [withdrawn] Ausgestiegen
        [deadline] Räumfrist verpasst
        [team-late] Team hat Räumfrist verpasst
        [partner] Mit dem Team ausgeschieden
        [parked] Wegen Blockade ausgeschlossen
    }
move-stayed-away = weggeblieben
chat-mute = Stumm
chat-unmute = Stumm aus

## The prompt beside the board

coin-question = Wer beginnt?
coin-decides = Die Münze entscheidet.
coin-result = { $you ->
        [true] Du beginnst
       *[false] { $name } beginnt
    }
coin-told = { $you ->
        [true] Die Münze ist gefallen. Du beginnst.
       *[false] Die Münze ist gefallen. { $name } beginnt.
    }
hint-looking = Ein guter Zug wird gesucht …
hint-piece = Tipp: Nimm den Stein auf { $cell }. Frag noch einmal, um den Weg zu sehen.
hint-path = Tipp: Ziehe von { $move }.
prompt-pick = { $colour ->
       *[red] Wähle einen roten Stein.
        [green] Wähle einen grünen Stein.
        [yellow] Wähle einen gelben Stein.
        [blue] Wähle einen blauen Stein.
        [purple] Wähle einen lila Stein.
        [white] Wähle einen weißen Stein.
    }
prompt-go = Ziehe direkt auf ein markiertes Feld oder Sprung für Sprung.
prompt-magnified = Tippe den Stein erneut an, um das ganze Brett zu sehen.
prompt-pass = Kein Zug möglich
    .detail = { $colour ->
       *[red] Kein roter Stein kann ziehen, also wird gepasst.
        [green] Kein grüner Stein kann ziehen, also wird gepasst.
        [yellow] Kein gelber Stein kann ziehen, also wird gepasst.
        [blue] Kein blauer Stein kann ziehen, also wird gepasst.
        [purple] Kein lila Stein kann ziehen, also wird gepasst.
        [white] Kein weißer Stein kann ziehen, also wird gepasst.
    }
prompt-clear-home = { $left ->
        [one] Räume dein Starthaus mit diesem Zug, sonst verlierst du:
       *[other] Räume dein Starthaus in { $left } Zügen, sonst verlierst du:
    } { $pieces ->
        [one] noch { $pieces } Stein.
       *[other] noch { $pieces } Steine.
    }
prompt-confirm = So ziehen?
    .yes = Bestätigen
    .no = Verwerfen
prompt-sending = Dein Zug wird gesendet …
prompt-kept = Dein Zug ist gespeichert
    .detail = Er wird gesendet, sobald die Verbindung wieder steht.
prompt-computer = Denkt nach …
    .detail = { $role ->
       *[playing] { $name } ist am Zug.
        [out] { $name } ist am Zug. Du bist ausgeschieden, die anderen spielen weiter.
        [finished] { $name } ist am Zug. Du bist im Ziel, die anderen spielen weiter.
        [watching] { $name } ist am Zug. Du schaust zu.
    }
prompt-person = { $role ->
       *[playing] Runde { $round }.
        [out] Runde { $round }. Du bist ausgeschieden, die anderen spielen weiter.
        [finished] Runde { $round }. Du bist im Ziel, die anderen spielen weiter.
        [watching] Runde { $round }. Du schaust zu.
    }
prompt-looking-back = Rückblick
    .detail = { $shown ->
        [0] Zu Beginn.
       *[other] Nach Zug { $shown } von { $moves }.
    }
    .return = Zurück zur Partie
prompt-out = Du bist ausgeschieden
prompt-watching = Du schaust zu
prompt-computers-play-on = Die Computer spielen weiter.
prompt-stop = Partie stoppen
prompt-start-again = Von vorn
prompt-review = Auswerten
prompt-new-game = Neue Partie
prompt-competition = Zum Turnier
prompt-next-game = Nächste Partie
rematch-offer = Revanche
rematch-offer-again = Erneut anbieten
rematch-accept = Revanche annehmen
rematch-go = Zur Revanche
rematch-offered = { $names ->
        [one] { $names } bietet eine Revanche an.
       *[other] { $names } bieten eine Revanche an.
    }
rematch-declined = { $you ->
        [true] Du hast die Revanche abgelehnt.
       *[false] { $name } hat die Revanche abgelehnt.
    }
rematch-off = Die Revanche wurde abgesagt.
rematch-impossible = Eine Revanche ist nicht möglich, weil jemand das eigene Konto gelöscht hat.

## What players can do besides moving

action-hint = Tipp
action-undo = Rückgängig
action-take-back = Rücknahme
action-offer-draw = Remis bieten
action-draw = Remis
action-abort = Abbrechen
action-resign = Aufgeben
action-turn = Drehen
action-record = Protokoll
draw-offered = { $others ->
        [0] { $name } bietet Remis an.
        [one] { $name } bietet Remis an. { $others } hat zugestimmt.
       *[other] { $name } bietet Remis an. { $others } haben zugestimmt.
    }
draw-waiting = Remis ist angeboten.
draw-off = Das Remisangebot gilt nicht mehr.
draw-question = Dem Remis zustimmen?
    .here = Wenn alle an diesem Gerät zustimmen, endet die Partie.
    .yes = Zustimmen
takeback-asked = { $moves ->
        [one] { $name } bittet darum, einen Zug zurückzunehmen.
       *[other] { $name } bittet darum, { $moves } Züge zurückzunehmen.
    }
takeback-waiting = { $moves ->
        [one] Die Rücknahme eines Zuges ist angefragt.
       *[other] Die Rücknahme von { $moves } Zügen ist angefragt.
    }
takeback-off = Es gibt keine Rücknahme.
takeback-question = Der Rücknahme zustimmen?
    .yes = Zustimmen
resign-question = { $you ->
        [true] Diese Partie aufgeben?
       *[false] Für { $name } aufgeben?
    }
    .partners = { $partners ->
        [0] { $follows }
        [one] { $partners } ist im selben Team und scheidet mit aus. { $follows }
       *[other] { $partners } sind im selben Team und scheiden mit aus. { $follows }
    }
    .text = { $others ->
        [0] Damit endet die Partie.
        [1] Damit endet die Partie.
       *[other] Die anderen spielen weiter.
    }
call-off-question = { $how ->
        [cancel] Diese Partie absagen?
       *[abort] Diese Partie abbrechen?
        [stop] Diese Partie stoppen?
    }
    .text = { $how ->
        [cancel] Dann kann niemand mehr mitspielen.
       *[abort] Sie endet sofort und zählt für niemanden.
        [stop] Die Computer spielen sie dann nicht zu Ende.
    }
    .yes = { $how ->
        [cancel] Partie absagen
       *[abort] Partie abbrechen
        [stop] Partie stoppen
    }
    .no = { $how ->
        [cancel] Weiter warten
       *[abort] Weiterspielen
        [stop] Weiter zuschauen
    }
claim-notice = { $name } ist weggeblieben.
claim-button = Beanspruchen
claim-question = Die Partie für dich beanspruchen?
    .text = { $name } scheidet aus und kann nicht in die Partie zurück.
    .yes = Beanspruchen
    .no = Weiter warten
connection-lost = { $clock ->
       *[none] Die Verbindung ist weg. Sie wird neu aufgebaut …
        [running] Du bist offline, und die Uhr läuft weiter. Die Verbindung wird neu aufgebaut …
        [unknown] Die Verbindung ist weg. Sie wird neu aufgebaut … Ist der Server ausgefallen, steht die Uhr. Liegt es
            nur an deiner Verbindung, läuft sie weiter.
    }

## Told as it happens, mostly by screen readers

told-move = { $name } zieht von { $move }.
told-pass = { $name } kann nicht ziehen und passt.
told-turn = { $you ->
        [true] Du bist am Zug.
       *[false] { $name } ist am Zug.
    }
told-clear-home = { $left ->
        [one] Noch { $left } Zug, um dein Starthaus zu räumen.
       *[other] Noch { $left } Züge, um dein Starthaus zu räumen.
    }
told-taken-back = { $moves ->
        [one] { $moves } Zug zurückgenommen.
       *[other] { $moves } Züge zurückgenommen.
    }
told-out = { $why ->
       *[resigned] { $name } scheidet aus: aufgegeben.
        [timeout] { $name } scheidet aus: Zeit abgelaufen.
        [away] { $name } scheidet aus: weggeblieben.
        [no-show] { $name } scheidet aus: keinen ersten Zug gemacht.
        [withdrawn] { $name } scheidet aus: nicht mehr im Turnier.
        [deadline] { $name } scheidet aus: Räumfrist verpasst.
        [team-late] { $name } scheidet aus: Das Team hat die Räumfrist verpasst.
        [partner] { $name } scheidet mit dem Team aus.
        [parked] { $name } scheidet aus: ein Ziel blockiert.
    }

## The form for a new game

setup-seat = Spieler { $number }
    .colour = Farbe von Spieler { $number }
    .kind = Spieler { $number } ist
    .level = Stufe von Spieler { $number }
    .name = Name von Spieler { $number }
setup-kind = { $kind ->
       *[me] Person hier
        [computer] Computer
        [open] Person per Link
        [invite] Person per Name
    }
setup-link-follows = Du bekommst einen Link zum Teilen.
setup-their-account = Kontoname
setup-your-name = Dein Name
setup-colours-moved = Jede Farbe hat ihr eigenes Dreieck, und alle brauchen ein Ziel gegenüber. Deshalb gilt: { $changes }.
setup-colours-swapped = Diese Farbe war vergeben. Deshalb gilt: { $changes }.
setup-now-colour = { $colour ->
       *[red] Spieler { $number } hat jetzt Rot
        [green] Spieler { $number } hat jetzt Grün
        [yellow] Spieler { $number } hat jetzt Gelb
        [blue] Spieler { $number } hat jetzt Blau
        [purple] Spieler { $number } hat jetzt Lila
        [white] Spieler { $number } hat jetzt Weiß
    }
setup-deadline = Die { $rounds }-Züge-Regel
    .help = Nach Zug { $rounds } muss dein Starthaus leer sein, sonst verlierst du. So kann niemand die Partie blockieren.
    .turned-on = { $rated ->
        [true] Die { $rounds }-Züge-Regel gilt jetzt, wie in jeder gewerteten Partie.
       *[false] Für die Lobby gilt die { $rounds }-Züge-Regel, damit Fremde die Partie nicht blockieren können.
    }
setup-start = Partie starten
setup-create = Partie erstellen
level-name = { $level ->
       *[1] 1 · Neuling
        [2] 2 · Leicht
        [3] 3 · Locker
        [4] 4 · Solide
        [5] 5 · Ehrgeizig
        [6] 6 · Stark
        [7] 7 · Experte
        [8] 8 · Meister
    }

## The menus of options. $value is as in a rules string.

option-size = Brett
    .help = Ein größeres Brett hat mehr Steine, und die Partie dauert länger. Zu viert spielt man auf dem größten.
    .value = { $value } × { $value }
option-seating = Sitzordnung
    .help = Wo der zweite von vier Spielern sitzt.
    .value = { $value ->
       *[near] Neben dem ersten
        [far] Ein Dreieck weiter
    }
option-pieces = Steine
    .help = Mit 15 bekommt jedes Dreieck eine fünfte Reihe.
    .value = Je { $value }
option-jumps = Sprünge
    .help = Ein weiter Sprung geht über einen entfernten Stein und landet ebenso weit dahinter, wenn der Weg frei ist.
    .value = { $value ->
       *[short] Kurze
        [long] Auch weite
    }
option-lock = Ein Stein im Ziel
    .help = Ob ein angekommener Stein wieder hinausdarf, und sei es mitten in einer Sprungkette.
    .value = { $value ->
       *[on] Bleibt dort
        [off] Darf hinaus
    }
option-corners = Andere Dreiecke
    .help = Was ein Stein in Dreiecken darf, die weder sein Starthaus noch sein Ziel sind.
    .value = { $value ->
       *[unused] Nur in ungenutzten halten
        [open] In allen halten
        [pass] Nur durchspringen
        [closed] Nie betreten
    }
option-goal = Zum Sieg müssen ins Ziel
    .help = Bei „Beliebige Steine“ zählt ein blockierender Stein für dich: Das Ziel muss voll sein, mit mindestens einem
        Stein von dir.
    .value = { $value ->
       *[all] Alle deine Steine
        [filled] Beliebige Steine
    }
option-deadline = Züge zum Räumen des Starthauses
    .help = Nach so vielen Zügen muss das Starthaus leer sein.
    .value = { $value ->
        [one] { $value } Zug
       *[other] { $value } Züge
    }
option-limit = Remis nach
    .help = Beendet eine Partie, die nicht vorankommt.
    .value = { $value ->
        [one] { $value } Runde
       *[other] { $value } Runden
    }
option-teams = Teams
    .help = Ein Team gewinnt, wenn alle seine Mitglieder im Ziel sind.
    .value = { $value ->
        [off] Keine Teams
       *[other] { $value } Teams
    }
option-places = Nach der ersten Ankunft
    .help = Die anderen können um den zweiten Platz weiterspielen, und so fort.
    .value = { $value ->
       *[off] Partie endet
        [on] Plätze ausspielen
    }
option-reply = Nachzug
    .help = Kommt die Seite zuerst an, die begonnen hat, darf die andere noch einmal ziehen. Kommt auch sie an, ist es
        remis.
    .value = { $value ->
       *[off] Keiner
        [on] Noch ein Zug
    }

## Solitaire

crossing-improved = Neuer Rekord!
crossing-assisted = Mit Tipp oder „Rückgängig“, daher kein Rekord
crossing-moves = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
crossing-best = dein Rekord { $moves }
crossing-best-known = Bestmarke { $moves }
crossing-board = { $shape ->
        [star] { $pieces } Steine
       *[square] { $size } × { $size }
    }
crossing-card = { $game }, { $board }
    .best = Dein Rekord
    .best-known = Bestmarke
    .play = Spielen
    .replay = Rekord ansehen

## Named games

named-game = { $name ->
       *[classic] Der Klassiker
        [sternhalma] Deutsche Variante
        [partners] Mit Partnern
        [two-colours] Je zwei Farben
        [three-colours] Je drei Farben
        [long-jumps] Weite Sprünge
    }
    .help = { $name ->
        [classic] Wer zuerst alle Steine hinüberbringt, gewinnt.
        [sternhalma] Zu dritt mit je 15 Steinen. Nach der ersten Ankunft spielen die anderen weiter.
        [partners] Zwei Teams. Ein Team gewinnt, wenn alle seine Mitglieder im Ziel sind.
        [two-colours] Für zwei Personen. Bring deine beiden Farben hinüber, um zu gewinnen.
        [three-colours] Für zwei Personen. Bring deine drei Farben hinüber, um zu gewinnen.
        [long-jumps] Ein Stein darf auch über einen entfernten springen und landet ebenso weit dahinter.
       *[other] Deine eigenen Regeln, wie unter „Mehr Optionen“ eingestellt.
    }
about-named = { $name ->
        [sternhalma] deutsche Variante
        [partners] mit Partnern
        [long-jumps] weite Sprünge
       *[other] Hausregeln
    }
about-colours-each = je { $colours } Farben
about-head-start = Vorsprung

## The computer, and head starts

computer-match-me = { $strength ->
        [0] Adaptiv
       *[other] Adaptiv: { $strength }
    }
    .help = { $strength ->
        [0] „Adaptiv“ findet deine Stärke, von 1 bis 80.
       *[other] „Adaptiv“ steht bei Stärke { $strength } von 80.
    } Sie steigt, wenn du gewinnst, und sinkt, wenn du verlierst.
computer-levels = Stufen
computer-strengths = Genaue Stärken
computer-strength = Stärke { $strength }
match-next = { $same ->
        [true] „Adaptiv“ bleibt bei Stärke { $next }.
       *[false] „Adaptiv“ hat mit Stärke { $was } gespielt und spielt nächstes Mal mit { $next }.
    }
setup-head-start = { $given ->
        [true] Mit Vorsprung, daher nicht gewertet
       *[false] Vorsprung
    }
    .label = Vorsprung für { $whose }
    .moves = { $moves ->
        [0] Keiner
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
    .unrated = Eine Partie mit Vorsprung wird nicht gewertet. „Gewertet“ ist deshalb jetzt aus.
player-head-start = { $moves ->
        [one] { $moves } Zug Vorsprung
       *[other] { $moves } Züge Vorsprung
    }

## Teams

team-name = Team { $team }
setup-more-colours = und
player-team = Team { $team }, mit { $partners }
side-computers = Computer { $colours }
card-against = { $one } gegen { $other }
cause-team-arrived = Alle Farben des Teams haben ihr Ziel erreicht.
cause-team-late = { $you ->
        [true] Du hattest nach Zug { $deadline } noch einen Stein im Starthaus.
       *[false] { $names } scheiden aus: Nach Zug { $deadline } darf kein Stein eines Teams mehr im Starthaus stehen.
    }
cause-partners-out = { $you ->
        [true] Du bist mit deinem Team ausgeschieden.
       *[false] { $names ->
            [one] { $names } ist mit dem Team ausgeschieden.
           *[other] { $names } sind mit dem Team ausgeschieden.
        }
    }
cause-colours-out = Alle Farben einer Person scheiden gemeinsam aus.

## Finishing, and places

place-short = { $place }.
place-long = { $place }. Platz
place-yours = { $shared ->
        [true] Du teilst dir den { $place }. Platz
       *[false] Du belegst den { $place }. Platz
    }
player-finished = Im Ziel
finish-told = { $you ->
        [true] { $place ->
            [0] Du bist im Ziel!
           *[other] Du bist im Ziel, auf Platz { $place }!
        }
       *[false] { $place ->
            [0] { $name } ist im Ziel!
           *[other] { $name } ist im Ziel, auf Platz { $place }!
        }
    }
prompt-finished = Du bist im Ziel!
    .detail = { $partnered ->
        [true] Die Computer spielen zu Ende, darunter dein Partner. Du musst nicht warten.
       *[false] Die Computer spielen zu Ende. Du musst nicht warten.
    }
cause-arrived-first = { $you ->
        [true] Du warst zuerst im Ziel.
       *[false] { $name } war zuerst im Ziel.
    }
cause-both-arrived = Beide sind mit gleich vielen Zügen angekommen.
reply-last-move = { $you ->
        [true] { $first } ist im Ziel, hat aber begonnen. Deshalb hast du noch einen Zug. Kommst auch du an, ist es remis.
       *[false] { $first } ist im Ziel, hat aber begonnen. Deshalb hat { $name } noch einen Zug. Führt er auch ins Ziel,
            ist es remis.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $cells ->
            [one] Dein Stein auf { $cells } droht eingeschlossen zu werden.
           *[other] Deine Steine auf { $cells } drohen eingeschlossen zu werden.
        }
       *[false] { $cells ->
            [one] Der Stein von { $name } auf { $cells } droht eingeschlossen zu werden.
           *[other] Die Steine von { $name } auf { $cells } drohen eingeschlossen zu werden.
        }
    } Nach Zug { $deadline } muss das Starthaus leer sein.
shut-out-warning = { $you ->
        [true] { $parker } blockiert { $cells }, deshalb kannst du dein Ziel nicht füllen.
       *[false] { $parker } blockiert { $cells }, deshalb kann { $name } das Ziel nicht füllen.
    }
shut-out-by-you = Du blockierst { $cells }, deshalb kann { $name } das Ziel nicht füllen. { $rival ->
        [true] Mach Platz, sonst kannst du ausgeschlossen werden.
       *[false] Mach Platz, damit alle Steine ins Ziel kommen.
    }
unblock-button = { $ends ->
        [true] Partie beenden
       *[false] { $name } ausschließen
    }
unblock-question = { $ends ->
        [true] Partie beenden?
       *[false] { $name } ausschließen?
    }
    .text = { $ends ->
        [true] { $name } wird wegen Blockade des Ziels ausgeschlossen. Damit endet die Partie.
       *[false] { $name } wird wegen Blockade des Ziels ausgeschlossen. Die anderen spielen weiter.
    }
cause-parked = { $you ->
        [true] Du wurdest wegen Blockade eines Ziels ausgeschlossen.
       *[false] { $names ->
            [one] { $names } wurde wegen Blockade eines Ziels ausgeschlossen.
           *[other] { $names } wurden wegen Blockade eines Ziels ausgeschlossen.
        }
    }
move-put-out = ausgeschlossen

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = Schritt
    .task = { $shape ->
        [star] Du hast Rot und willst ins obere Dreieck. Wähle den Stein am Pfeil, dann das freie Feld daneben.
       *[square] Du hast Rot und willst ins Haus oben links. Wähle den Stein am Pfeil, dann das freie Feld daneben.
    }
    .praise = { $shape ->
        [star] Das ist ein Schritt: ein Feld weit, in eine von sechs Richtungen.
       *[square] Das ist ein Schritt: ein Feld weit, in eine von acht Richtungen.
    }
    .miss = Das war ein Sprung, der kommt gleich dran. Ziehe zuerst einen Stein nur ein Feld weit.
lesson-jump = Sprung
    .task = Ein Stein kann über einen Nachbarn jeder Farbe auf das freie Feld direkt dahinter springen. Springe über den
        blauen.
    .praise = Doppelt so weit wie ein Schritt. Der blaue Stein bleibt stehen: Geschlagen wird nie.
    .miss = Das ist erlaubt, aber springe hier über den blauen Stein.
lesson-chain = Sprungkette
    .task = Mehrere Sprünge ergeben einen Zug, auch um die Ecke. Wähle den Stein am Pfeil, dann das Feld an der Pfeilspitze.
    .praise = Drei Sprünge in einem einzigen Zug. Das geht nur mit Sprüngen: Schritt und Sprung mischen sich nie.
    .miss = Das ist erlaubt, aber die Kette geht noch weiter. Folge dem Pfeil bis zum Ende.
lesson-stop = Früher halten
    .task = Du musst nie weiterspringen. Mach diesen Sprung und wähle dann „Hier halten“, denn der nächste führt zurück.
    .praise = Eine Kette darf nach jedem Sprung enden.
    .miss = Mach nur den einen Sprung am Pfeil und halte dort.
lesson-build = Leiter bauen
    .task = Steine in einer Reihe mit Lücken dazwischen sind eine Leiter. Dieser kleine Schritt setzt eine Sprosse ein.
    .praise = Jetzt kommt ein Stein von hinten weit nach vorn.
    .miss = Das ist erlaubt, ergibt aber keine Leiter. Mach den Schritt am Pfeil.
lesson-climb = Hochklettern
    .task = Schick den Stein von hinten deine ganze Leiter hinauf.
    .praise = Die Leiter bleibt für deinen nächsten Stein stehen. Vorsicht: Auch die Gegenseite darf sie nutzen.
    .miss = Die Leiter reicht noch höher. Folge dem Pfeil bis zum Ende.
lesson-triangles = Fremde Dreiecke
    .task = Durch ein fremdes Starthaus oder Ziel darfst du springen, aber nie dort halten. Springe hinein und wieder hinaus.
    .praise = Durchspringen ist in Ordnung. Dreiecke, die niemand nutzt, stehen allen offen.
    .miss = Das ist erlaubt, aber probiere den Weg durch das Ziel von Gelb.
lesson-lock = Kein Weg zurück
    .task = Ein Stein, der sein Zieldreieck erreicht hat, bleibt darin. Ziehe diesen tiefer hinein, um Platz zu machen.
    .praise = Drinnen darf er ziehen, aber nie hinaus, auch nicht mitten in einer Kette.
    .miss = Das ist erlaubt, aber ziehe hier den Stein am Pfeil tiefer ins Dreieck.
lesson-deadline = Die Räumfrist
    .task = Nach deinem { $deadline }. Zug muss dein Starthaus leer sein, sonst verlierst du. Dies ist Zug { $deadline }:
        Hol den letzten Stein heraus.
    .praise = { $shape ->
        [star] Gerade noch rechtzeitig. Dank dieser Regel kann niemand ein Dreieck ewig blockieren.
       *[square] Gerade noch rechtzeitig. Dank dieser Regel kann niemand ein Haus ewig blockieren.
    }
    .miss = So bleibt ein Stein im Starthaus, und die Partie wäre verloren.
lesson-stay-out = Draußen bleiben
    .task = Nach der Räumfrist verliert ein Zug, der wieder im Starthaus endet, sofort. Springe lieber davon weg.
    .praise = Gut. In einer Partie wirst du vorher gefragt, wenn ein Zug so verlieren würde.
    .miss = Das führt nach der Räumfrist ins Starthaus, und die Partie wäre verloren.
lesson-passing = Passen
    .task = Solange einer deiner Steine ziehen kann, darfst du nicht passen, selbst wenn jeder Zug schlecht ist. Mach einen.
    .praise = Nur wenn du gar nicht ziehen kannst, wird gepasst, und dann von selbst.
lesson-draws = Remis
    .task = Entsteht nach der Räumfrist dieselbe Stellung zum dritten Mal, ist es remis, also unentschieden. Darum: vorwärts!
    .praise = Remis ist es auch, wenn sich alle einigen, oder nach Runde { $limit }.
lesson-goal = Das Ziel
    .task = { $shape ->
        [star] Wer zuerst das Dreieck gegenüber mit eigenen Steinen füllt, gewinnt. Ein Feld fehlt noch.
       *[square] Wer zuerst das Haus gegenüber mit eigenen Steinen füllt, gewinnt. Ein Feld fehlt noch.
    }
    .praise = Gewonnen! Zu zweit ist das schon das ganze Spiel.
    .miss = { $shape ->
        [star] Noch nicht. Springe mit dem letzten Stein auf das einzige freie Feld im Dreieck gegenüber.
       *[square] Noch nicht. Springe mit dem letzten Stein auf das einzige freie Feld im Haus gegenüber.
    }

## Why a piece cannot move

check-hemmed-in = Der Stein auf { $cell } kann weder einen Schritt noch einen Sprung machen.
check-held-by-rules = Die Regeln lassen diesem Stein keinen Zug.

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] Rot
        [green] Grün
        [yellow] Gelb
        [blue] Blau
        [purple] Lila
       *[white] Weiß
    }
player-by-letter = Spieler { $player }
fault-no-such-player = Nach diesen Regeln gibt es keinen Spieler { $player }.
fault-piece-count = { $found ->
        [one] { $name } hat 1 Stein, braucht aber { $expected } (oder keinen, falls ausgeschieden).
       *[other] { $name } hat { $found } Steine, braucht aber { $expected } (oder keinen, falls ausgeschieden).
    }
fault-barred = { $name } hat einen Stein auf { $cell }, darf in diesem Dreieck aber nicht halten.
fault-shared-cell = Auf { $cell } stehen zwei Steine.
fault-too-few-players = Mindestens zwei Spieler müssen Steine haben, im Solo einer.
fault-mover-is-out = { $name } ist am Zug, hat aber keine Steine.
fault-round = Die Runde muss eine ganze Zahl von 1 bis 9999 sein.
fault-arrived = { $name } hat das Ziel gefüllt, die Partie ist also schon zu Ende.
fault-late = { $ends_game ->
        [true] { $name } steht nach der Räumfrist (Runde { $deadline }) im Starthaus, die Partie ist also schon zu Ende.
       *[false] { $name } steht nach der Räumfrist (Runde { $deadline }) im Starthaus, ist also schon ausgeschieden.
    }
fault-past-limit = Die Partie ist schon zu Ende: Nach Runde { $limit } endet sie remis.
fault-unplayable = So kann keine Partie stehen.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best } hätte sofort gewonnen.
reason-deadline = { $pieces ->
        [one] So bleibt 1 Stein im Starthaus,
       *[other] So bleiben { $pieces } Steine im Starthaus,
    } { $moves_left ->
        [0] und die Räumfrist ist um.
        [one] und die Räumfrist endet schon in 1 Zug.
       *[other] und die Räumfrist endet schon in { $moves_left } Zügen.
    }
reason-slower-finish = { $extra ->
        [one] So dauert es 1 Zug länger: im Ziel in { $slow }, mit { $best } aber in { $quick }.
       *[other] So dauert es { $extra } Züge länger: im Ziel in { $slow }, mit { $best } aber in { $quick }.
    }
reason-stopped-early = Die Kette hätte von { $stop } bis { $end } weitergehen können.
reason-longer-chain = { $played_jumps ->
        [0] Es gab eine Kette: { $best } macht { $jumps } Sprünge und kommt weiter voran.
       *[other] Es gab eine längere Kette: { $best } macht { $jumps } Sprünge und kommt weiter voran.
    }
reason-backward = Das führt rückwärts, während { $best } vorankommt.
reason-built-ladder = { $rivals ->
        [1] Das hat der Gegenseite eine Leiter gebaut: { $chain } springt über den Stein auf { $cell }.
       *[other] Das hat der nächsten Farbe eine Leiter gebaut: { $chain } springt über den Stein auf { $cell }.
    }
reason-opened-way = { $rivals ->
        [1] Der Wegzug von { $cell } hat der Gegenseite den Weg für { $chain } geöffnet.
       *[other] Der Wegzug von { $cell } hat der nächsten Farbe den Weg für { $chain } geöffnet.
    }
reason-missed-block = { $rivals ->
        [1] { $best } hätte die gegnerische Kette { $chain } verhindert.
       *[other] { $best } hätte die Kette { $chain } der nächsten Farbe verhindert.
    }
reason-straggler = So bleibt ein Nachzügler zurück: Der letzte Stein, auf { $cell }, ist { $gap } Schritte vom nächsten
    eigenen entfernt. { $best } holt ihn nach.
reason-missed-ladder = { $best } hätte die Kette { $chain } vorbereitet.
reason-estimate = { $moves ->
        [0] Die Engine bevorzugt { $best }.
       *[other] Die Engine hält { $best } für etwa { NUMBER($moves, minimumFractionDigits: 1) } Züge besser.
    }
reason-walled-in = Der Stein auf { $cell } wird eingesperrt und kann das Starthaus bis Zug { $deadline } nicht verlassen.
reason-missed-wall = { $best } hätte den Stein auf { $cell } über Zug { $deadline } hinaus im Starthaus gehalten und gewonnen.
reason-broke-ladder = Das zerstört die Kette { $chain }, die schon bereitlag.
reason-less-ground = { $more ->
        [one] { $best } kommt dem Ziel 1 Reihe näher.
       *[other] { $best } kommt dem Ziel { $more } Reihen näher.
    }
reason-later-chain = { $moves ->
        [one] Das erlaubt als Antwort gleich die Kette { $chain }.
       *[other] Das erlaubt binnen { $moves } Zügen als Antwort die Kette { $chain }.
    }
reason-later-ladder = { $moves ->
        [one] { $best } führt 1 Zug später zur Kette { $chain }.
       *[other] { $best } führt { $moves } Züge später zur Kette { $chain }.
    }
reason-front-runner = Dieser Stein war schon weit vorn. { $best } holt den auf { $cell } von hinten nach.
reason-edge = { $cell } liegt zum Rand hin, wo es weniger zu überspringen gibt. { $best } bleibt näher an der Mitte.

## Opening a record

reading-no-such-game = { $games ->
        [0] Das ist weder ein Protokoll noch eine Stellung.
       *[other] Die letzte Partie hat die Nummer { $games }.
    }

## Making a move

move-spoken = { $hops ->
        [1] { $from } nach { $to }
       *[other] { $from } nach { $to }, in { $hops } Sprüngen
    }
    .pass = Passen
move-picked = { $stop ->
        [true] Auf { $cell }. Wähle das Feld erneut, um hier zu halten.
       *[false] Auf { $cell }.
    } { $count ->
        [one] 1 Zielfeld: { $cells }.
       *[other] { $count } Zielfelder: { $cells }.
    }
chain-may-stop = Weiterspringen?
    .detail = Oder halte, wo du bist.
chain-must-go-on = Springe weiter
    .detail = Der Stein darf hier durch, aber nicht halten.
chain-back = Zurück
chain-stop = Hier halten
refused-no-piece = { $colour ->
       *[red] Wähle zuerst einen roten Stein.
        [green] Wähle zuerst einen grünen Stein.
        [yellow] Wähle zuerst einen gelben Stein.
        [blue] Wähle zuerst einen blauen Stein.
        [purple] Wähle zuerst einen lila Stein.
        [white] Wähle zuerst einen weißen Stein.
    }
refused-other-piece = Dieser Stein gehört { $name }. { $colour ->
       *[red] Wähle zuerst einen roten.
        [green] Wähle zuerst einen grünen.
        [yellow] Wähle zuerst einen gelben.
        [blue] Wähle zuerst einen blauen.
        [purple] Wähle zuerst einen lila Stein.
        [white] Wähle zuerst einen weißen.
    }
refused-nowhere-new = Dieser Sprung führt auf kein neues Feld.
refused-half-typed = Gib { $cell } ein, einen Bindestrich und das Zielfeld.
losing-move = Dieser Zug verliert die Partie
    .text = Ab Zug { $deadline } muss dein Starthaus leer sein. Dieser Zug bringt einen Stein wieder hinein.
    .yes = Ziehen und verlieren
    .no = Zurücknehmen
wait-for-seats = Die Partie beginnt, sobald alle Plätze besetzt sind.
wait-game-over = Die Partie ist zu Ende.
wait-watching = Du schaust bei dieser Partie zu.
wait-to-confirm = Bestätige den Zug oder verwirf ihn.
wait-sending = Dein Zug ist unterwegs.
wait-for-turn = { $name } ist am Zug.
wait-looking-back = Geh zurück zur Partie, um zu ziehen.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = Brett
board-picture = { $game ->
        [chinese-checkers] Sternhalma-Brett
       *[halma] Halma-Brett
    }
colour-word = { $colour ->
       *[red] Rot
        [green] Grün
        [yellow] Gelb
        [blue] Blau
        [purple] Lila
        [white] Weiß
    }
cell-empty = leer
cell-piece = { $colour ->
       *[red] roter Stein
        [green] grüner Stein
        [yellow] gelber Stein
        [blue] blauer Stein
        [purple] lila Stein
        [white] weißer Stein
    }
cell-goal = { $colour ->
       *[red] Ziel von Rot
        [green] Ziel von Grün
        [yellow] Ziel von Gelb
        [blue] Ziel von Blau
        [purple] Ziel von Lila
        [white] Ziel von Weiß
    }
cell-mark = { $kind ->
        [chosen] gewählt
        [destination] erreichbar
        [far] erreichbar
        [through] hier durchspringen
        [stop] erneut wählen, um hier zu halten
        [barred] gesperrt
        [shut-in] droht eingeschlossen zu werden
        [parked] blockiert den Weg
       *[noted] hervorgehoben
    }
cell-edited = { $cell }: { $content }.

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] gibt auf
        [timeout] Zeit abgelaufen
        [agreed] Remis vereinbart
       *[pass] passt
    }
grade-name = { $grade ->
        [brilliant] brillant
        [best] bester Zug
        [interesting] interessant
        [slow] langsam
        [inaccuracy] Ungenauigkeit
        [mistake] Fehler
        [blunder] Patzer
       *[good] gut
    }
count-of = { $count } von { $total }
dialog-cancel = Abbrechen
dialog-done = Fertig
to-analysis = Analysieren
copy-done = { $thing ->
        [position] Die Stellung ist kopiert.
        [record] Das Protokoll ist kopiert.
       *[link] Der Link ist kopiert.
    }
copy-by-hand = { $thing ->
        [position] Die Stellung ist markiert: Kopiere sie von dort.
        [record] Das Protokoll ist markiert: Kopiere es von dort.
       *[link] Der Link ist markiert: Kopiere ihn von dort.
    }
rating-graph = Wertung von { $first } bis { $last }, Höchststand { $best }
play-on = Weiterspielen
    .title = Von hier weiterspielen
    .start = Partie starten

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] Sternhalma lernen
       *[halma] Halma lernen
    }
tutorial-spoken = { $title }. { $task } Der Pfeil führt von { $move }.
tutorial-well-done = Gut gemacht
tutorial-finished = Jetzt kannst du spielen!
tutorial-next = Weiter
tutorial-to-puzzles = Rätsel
tutorial-to-computer = Gegen den Computer
tutorial-ticked = , erledigt
tutorial-again = Wiederholen
tutorial-missing = Einführungen gibt es nur für Halma und Sternhalma.

## The editor

editor-erase = Entfernen
editor-start = Startstellung
editor-clear = Leeren
editor-unchecked = Nicht geprüft
editor-faulty = Nicht spielbar
editor-ready = Bereit
    .detail = { $name } ist am Zug.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = Rätsel
puzzle-daily = Tagesrätsel
puzzle-grade = { $grade ->
        [medium] Mittel
        [hard] Schwer
       *[easy] Leicht
    }
puzzle-solved-before = Schon gelöst
puzzle-title = { $kind ->
        [home] { $length ->
            [one] In { $length } Zug ins Ziel
           *[other] In { $length } Zügen ins Ziel
        }
       *[best] Finde den besten Zug
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] Fülle das Dreieck gegenüber in { $length } Zügen mit Rot. Blau bleibt stehen.
           *[square] Fülle das Haus gegenüber in { $length } Zügen mit Rot. Blau bleibt stehen.
        }
       *[best] Rot ist am Zug. Ein Zug ist klar besser als alle anderen.
    }
puzzle-right = Richtig
puzzle-to-go = { $left ->
        [one] Noch 1 Zug.
       *[other] Noch { $left } Züge.
    }
puzzle-wrong = { $kind ->
        [home] Nein, { $move } ist zu langsam. Versuche einen anderen Zug.
       *[best] Nein, { $move } ist nicht der beste Zug. Versuche einen anderen.
    }
puzzle-solved = Gelöst!
puzzle-shown = So geht es
puzzle-summary = { $kind ->
        [home] Kein Weg ins Ziel ist kürzer als { $length } Züge.
       *[best] { $move } ist am besten.
    }
puzzle-copied = Du hast die Lösung gesehen, deshalb zählt das Rätsel nicht als gelöst.
puzzle-solution = Die Lösung
    .move = Zug { $number } von { $length }: { $move }.
    .play = Ziehen
puzzle-over = Wähle „Von vorn“, um es noch einmal zu spielen.
puzzle-again = Von vorn
puzzle-give-up = Lösung zeigen
puzzle-next = Nächstes Rätsel
puzzle-all = Alle Rätsel
puzzles-next = Als Nächstes
puzzles-solve = Lösen
puzzles-solved = Gelöst
puzzles-link = { $solved ->
        [true] Gelöst: { $heading }
       *[false] Lösen: { $heading }
    }
puzzles-set = { $kind ->
        [home] In N Zügen ins Ziel
       *[best] Finde den besten Zug
    }
    .about = { $kind ->
        [home] Fülle dein Ziel mit möglichst wenigen Zügen. Jeder kürzeste Weg ist richtig.
       *[best] Ein Zug ist klar besser als alle anderen.
    }
puzzles-entry = { $state ->
        [missed] { $number }, nicht geschafft
        [shown] { $number }, Lösung gezeigt
        [solved] { $number }, gelöst
       *[new] { $number }, neu
    }
standing-solved = Gelöst
standing-streak = Serie
standing-best-streak = Beste Serie
standing-days = Tage in Folge

## The analysis board

analysis-too-early = Eine Partie zwischen Leuten an verschiedenen Geräten lässt sich erst nach ihrem Ende analysieren.
analysis-turn = { $name } ist am Zug
    .round = Runde { $round }.
analysis-last-move = { $kind ->
        [pass] { $name } passt.
        [resign] { $name } gibt auf.
        [timeout] Die Zeit von { $name } ist abgelaufen.
        [agreed] Remis wurde vereinbart.
       *[move] { $name } zieht von { $move }.
    }
analysis-ending = { $result ->
        [draw] Remis
       *[won] { $name } gewinnt
    }
    .why = { $reason ->
        [arrived] Ein Ziel ist voll.
        [deadline] Die Räumfrist ist um, und ein Stein steht noch im Starthaus.
        [limit] Das Rundenlimit ist überschritten.
        [repetition] Dieselbe Stellung ist zum dritten Mal entstanden.
       *[other] { $last }
    }
analysis-pass = Passen
analysis-edit = Ändern
analysis-review = Auswerten
engine-for = { $colour ->
       *[red] Für Rot
        [green] Für Grün
        [yellow] Für Gelb
        [blue] Für Blau
        [purple] Für Lila
        [white] Für Weiß
    }
engine-depth = Tiefe { $depth }
engine-thinking = rechnet …
engine-off = Aus
engine-wins = Gewinnt in { $moves }
engine-loses = Verliert in { $moves }
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = Die Engine wählt { $move }: { $score }.
engine-home = im Ziel in { $moves }
    .spoken = { $moves ->
        [one] { $name } ist in einem Zug im Ziel.
       *[other] { $name } ist in { $moves } Zügen im Ziel.
    }
engine-cut-off = Die Verbindung ist abgerissen, bevor die Engine fertig war.
tree-comment = Kommentar
tree-variation = Variante
tree-promote = Variante aufwerten
tree-delete = Ab diesem Zug löschen
tree-delete-question = { $moves ->
        [one] 1 Zug löschen?
       *[other] { $moves } Züge löschen?
    }
    .text = Dieser Zug wird gelöscht, mit allen folgenden und ihren Kommentaren.
    .yes = Löschen
    .no = Behalten
open-title = Öffnen
open-text = Ein Protokoll oder eine Stellung
open-file = Oder eine Datei
open-nothing = Füge ein Protokoll oder eine Stellung ein oder wähle eine Datei.
open-too-large = Diese Datei ist größer als { $kilobytes } kB. Kopiere eine einzelne Partie heraus.
open-which = Das sind { $games } Partien. Welche soll es sein?
open-search = Name, Datum oder Turnier suchen
open-first-only = Nur die ersten { $games } sind aufgeführt.
open-reorient = So einlesen
open-reoriented = Mit gespiegeltem oder gedrehtem Brett eingelesen.
export-title = Export
export-field = { $thing ->
        [position] Die Stellung
        [record] Das Protokoll
       *[link] Der Link
    }
export-copy = Kopieren
    .label = { $thing ->
        [position] Stellung kopieren
        [record] Protokoll kopieren
       *[link] Link kopieren
    }
export-no-record = Das Protokoll lässt sich nicht schreiben. { $why }
export-no-picture = Dieser Browser konnte das Bild nicht erzeugen.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } ist der beste Zug
        [slow] { $move } kostet Zeit
        [inaccuracy] { $move } ist eine Ungenauigkeit
        [mistake] { $move } ist ein Fehler
        [blunder] { $move } ist ein Patzer
       *[good] { $move } ist ein guter Zug
    }
review-about = { $moves ->
        [one] { $game } · 1 Zug
       *[other] { $game } · { $moves } Züge
    }
review-working = Auswertung läuft …
    .waiting = Warten auf die Engine.
    .graded = { $total ->
        [one] { $graded } von 1 Zug bewertet.
       *[other] { $graded } von { $total } Zügen bewertet.
    }
review-broke-off = Die Auswertung wurde unterbrochen
    .go-on = Fortsetzen
review-summary = { $points ->
        [0] Kein Wendepunkt
        [one] 1 Wendepunkt
       *[other] { $points } Wendepunkte
    }
    .detail = Geh die Züge durch, um ihre Bewertung zu sehen.
review-first-point = Ersten zeigen
review-next-point = Nächster Wendepunkt
review-from-start = Von Anfang an
review-to-summary = Übersicht
review-to-game = Zur Partie
review-no-moving = Wähle „Neuer Versuch“, um einen besseren Zug zu finden, oder „Analysieren“, um frei zu ziehen.
review-ungraded = { $kind ->
        [pass] { $name } passt
        [resign] { $name } gibt auf
        [timeout] Die Zeit von { $name } ist abgelaufen
        [away] { $name } ist weggeblieben
        [agreed] Remis wird vereinbart
       *[move] { $name } { $move }
    }
    .detail = Noch nicht bewertet.
review-spoken = Runde { $round }, { $name }: { $grade }. { $detail }
review-better = Besser war { $move }.
review-best = Am besten war { $move }.
review-cost = { $move } hat { $name } { $loss } an Gewinnchancen gekostet.
review-chances = Die Chancen von { $name } liegen bei { $chance }.
review-accuracy = <b>{ $percent }</b> <small>Genauigkeit</small>
review-slow = kostet Zeit
review-no-points = Kein einzelner Zug hat diese Partie gekippt.
review-seeking-points = Sie werden gesucht …
graph-chances = Gewinnchancen von { $name }
    .label = Gewinnchancen von { $name }, anfangs { $first }, zuletzt { $last }, Höchststand { $best }, Tiefststand { $worst }
graph-progress = Fortschritt auf dem Brett
    .label = Fortschritt auf dem Brett: { $reached }
retry-start = Neuer Versuch
    .label = Neuer Versuch: { $move } in Runde { $round }
retry-task = Finde einen besseren Zug
    .detail = { $name } hat hier { $move } gespielt. { $colour ->
       *[red] Ziehe einen roten Stein.
        [green] Ziehe einen grünen Stein.
        [yellow] Ziehe einen gelben Stein.
        [blue] Ziehe einen blauen Stein.
        [purple] Ziehe einen lila Stein.
        [white] Ziehe einen weißen Stein.
    }
retry-give-up = Zeig es mir
retry-same = Das ist der Zug, der gespielt wurde.
retry-checking = Wird geprüft …
retry-missed = Noch nicht: { $grade }. Schau noch einmal.
retry-found = Gefunden!
    .detail = { $move } ist der beste Zug.
retry-good = Das ist auch gut
    .detail = { $move } ist ein guter Zug. Am besten war { $best }.
retry-compare = Vergleichen
retry-next = Zum nächsten
review-lessons = { $lessons ->
        [one] 1 Lehre aus dieser Partie
       *[other] { $lessons } Lehren aus dieser Partie
    }
habit-kind = { $kind ->
        [missed-win] Sieg übersehen
        [deadline] Starthaus zu spät geräumt
        [walled-in] Im Starthaus eingesperrt
        [missed-wall] Gefangenen Stein entwischen lassen
        [slower-finish] Langsam ins Ziel
        [stopped-early] Kette zu früh beendet
        [longer-chain] Längere Kette übersehen
        [backward] Rückwärts gezogen
        [built-ladder] Leitern für andere gebaut
        [opened-way] Anderen den Weg geöffnet
        [missed-block] Kette nicht blockiert
        [straggler] Nachzügler zurückgelassen
        [missed-ladder] Keine Leiter gebaut
        [broke-ladder] Eigene Leiter zerstört
        [less-ground] Zu wenig vorangekommen
        [later-chain] Lange Kette zugelassen
        [later-ladder] Keine Kette geplant
        [front-runner] Mit einem Stein vorgeprescht
        [edge] An den Rand geraten
       *[other] Kleine Ungenauigkeiten
    }
why-show = Zeig warum
why-line = Nach { $move }: { $count }
why-back = Zurück zur Partie
why-next-move = Nächster Zug
why-next-reason = Nächster Grund

## One's own mistakes, as puzzles

shell-practice = Deine Fehler
    .about = Fehler aus deinen Auswertungen kommen als Rätsel wieder.
practice-left = Noch { $count }
practice-none = Gerade nichts zu üben
    .detail = Werte deine Partien auf diesem Gerät aus, dann erscheinen ihre Fehler hier. Was du löst, kommt nach einigen Tagen wieder.
    .link = Meine Partien auswerten
practice-task = Du hast hier { $move } gespielt.
practice-answer = Die Lösung

## Choosing among finished games, and what they have in common

shell-filter = Filtern
    .any = Alle
    .opponent = Gegenseite
    .exact = Genau diese Regeln
    .result = Ergebnis
    .win = Gewonnen
    .draw = Remis
    .loss = Verloren
    .since = Von
    .until = Bis
    .clear = Zurücksetzen
    .download = Herunterladen
filter-no-games = Keine Partie passt zum Filter.
count-games = { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }
count-moves = { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
shell-insights = Einblicke
    .about = Was deine Partien gemeinsam haben: Genauigkeit, übliche Fehler und Eröffnungen.
    .count = Wie viele Partien
    .latest = Die letzten { $games } Partien
insights-of = Einblicke: { $name }
insights-working = Partien werden ausgewertet: { $done } von { $total } fertig …
insights-done = { $games ->
        [0] Es gibt keine beendete Partie, aus der sich lernen ließe.
        [one] Aus 1 Partie.
       *[other] Aus { $games } Partien.
    }
insights-practise = Fehler üben ({ $count })
insights-nothing = Bisher nichts.
insights-time = Genauigkeit im Verlauf
    .detail = Im Schnitt { $accuracy }, bei { $score } der Punkte.
    .label = Genauigkeit je Partie, die älteste zuerst: { $figures }
insights-phases = Genauigkeit nach Phase
insights-phase = { $phase ->
        [opening] Eröffnung
        [middle] Mittelspiel
       *[race] Endspurt
    }
insights-habits = Übliche Fehler
insights-openings = Wie die Eröffnungen punkten

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = Optionen
    .lines = Varianten
    .time = Zeit
    .seconds = { $seconds } Sekunden
    .infinite = Bis zum Stopp
    .threat = Drohung zeigen
engine-stop = Stopp
engine-go-on = Tiefer
engine-threat = { $name } droht { $move } ({ $score }).
shell-explorer = Eröffnungen
    .source = Quelle
    .book = Buch der Engine
    .public = Öffentliche Partien
    .player = Partien einer Person
    .side = Gespielt als
explorer-move = Zug
explorer-lead = Vorsprung in Zügen
explorer-games = Partien
explorer-score = Punkte
explorer-out-of-book = Diese Stellung steht nicht im Buch.
explorer-no-games = Keine Partie ging in ihren ersten 30 Zügen von hier weiter.
explorer-no-name = Gib den Namen des Kontos ein.
saved-save = Speichern
saved-name = Ein Name für diese Analyse
saved-no-name = Gib ihr einen Namen.
saved-as-copy = Als Kopie speichern
saved-done = Gespeichert
    .detail = Du findest sie unter „Öffnen“ wieder. Wer den Link hat, kann sie lesen.
    .here = Sie liegt auf diesem Gerät, unter „Öffnen“. Der Link enthält eine Kopie des jetzigen Stands.
saved-list = Gespeicherte Analysen
saved-delete = „{ $name }“ löschen
    .text = Sie wird endgültig gelöscht, mit Varianten und Kommentaren.

## Teams on the board

piece-of-team = { $piece }, Team { $team }
board-team = Team { $team }: { $names }
side-finished = Im Ziel: { $names }.

## The lessons on teams and places

lesson-partners = Partner
    .task = Vier können in zwei Teams spielen. Blau steht wie du auf Scheiben und ist dein Partner. Setze eine Sprosse in
        die Leiter von Blau.
    .praise = Jetzt hat Blau drei Sprünge. Ein Team gewinnt, sobald es vollzählig im Ziel ist.
    .miss = Das ist erlaubt, bringt Blau aber nichts. Mach den Schritt am Pfeil.
lesson-places = Plätze ausspielen
    .task = { $shape ->
        [star] Ab drei Spielern kann man die Plätze ausspielen. Gelb war zuerst im Ziel und zieht nicht mehr. Komm vor Lila an.
       *[square] Ab drei Spielern kann man die Plätze ausspielen. Grün war zuerst im Ziel und zieht nicht mehr. Komm vor
            den anderen an.
    }
    .praise = { $shape ->
        [star] Zweiter Platz! Jetzt ist nur noch Lila im Rennen, also ist die Partie zu Ende.
       *[square] Zweiter Platz! Deine Steine bleiben stehen, und die anderen beiden spielen um den dritten.
    }
    .miss = Das ist erlaubt, aber jemand könnte vor dir ankommen. Besetze das letzte Feld deines Ziels.

## Teams and places in the editor

shell-editor-finished = Im Ziel, in dieser Reihenfolge
    .help = Wer sonst noch ein volles Ziel hat, folgt danach.
editor-finisher = Als { $place } im Ziel
    .nobody = Niemand
fault-partner-is-out = { $name } hat keine Steine, ein Partner aber schon: Ein Team scheidet gemeinsam aus.
fault-too-few-teams = Mindestens zwei Teams müssen Steine haben.
fault-nobody-finishes = Wer im Ziel ist, wird nur in Partien mit Teams oder Platzierungen eingetragen.
fault-finished-twice = { $name } ist zweimal als im Ziel eingetragen.
fault-not-arrived = { $name } ist als im Ziel eingetragen, hat es aber nicht gefüllt.
fault-mover-has-finished = { $name } ist am Zug, ist aber schon im Ziel und zieht nicht mehr.
fault-team-arrived = Das ganze Team von { $name } ist im Ziel, die Partie ist also schon zu Ende.
fault-both-arrived = Beide haben ihr Ziel gefüllt, die Partie ist also schon remis.
fault-places-settled = Weniger als zwei Seiten sind noch im Rennen, die Partie ist also schon zu Ende.
fault-race-past-limit = Die Partie ist schon zu Ende: Das Rennen um die Plätze endet nach Runde { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } ist im Ziel, jetzt kommt der Nachzug.
analysis-places = Plätze: { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } haben ihre Ziele gefüllt.
analysis-both-arrived = Beide Ziele sind nach gleich vielen Zügen voll.
engine-for-team = Für Team { $team }
engine-for-place = Rennen um den { $place } Platz
engine-takes-place = { $place } Platz in { $moves }
engine-loses-place = Verliert { $place } Platz in { $moves }
review-place-cost = { $move } hat { $name } { $loss } an Chancen auf den { $place } Platz gekostet.
review-place-chances = Die Chancen von { $name } auf den { $place } Platz liegen bei { $chance }.
reason-missed-place = { $best } hätte sofort den { $place ->
        [2] zweiten
        [3] dritten
        [4] vierten
       *[5] fünften
    } Platz gebracht.

## Teams and places on the page of rules

guide-family = Partner und Plätze
guide-partners =
    <strong>Partner.</strong> Vier können in zwei Teams spielen, sechs in zwei oder drei. Die Steine von Partnern stehen
    auf Sockeln gleicher Form. Ein Team gewinnt, wenn alle seine Mitglieder im Ziel sind.
guide-fifteen =
    <strong>Zu dritt mit 15 Steinen,</strong> wie in der deutschen Variante. Die beiden äußeren Felder jedes Starthauses
    gehören auch zu den Zielen der anderen. Sie werden also gebraucht, sobald du sie verlassen hast.
guide-finishing =
    <strong>Ankommen.</strong> Geht es um Teams oder Plätze, gilt: Wer alle Steine drüben hat, ist <em>im Ziel</em>.
    Die Steine bleiben stehen und können übersprungen werden. Wer im Ziel ist, zieht nicht mehr und kann weder aufgeben noch die
    Zeit überschreiten oder die Räumfrist verpassen.
guide-team-out =
    <strong>Ein Team scheidet gemeinsam aus.</strong> Gibt ein Mitglied auf, überschreitet es die Zeit oder verpasst es
    die Räumfrist, scheiden auch die Partner aus, selbst wenn sie schon im Ziel sind. Eine Person darf alle Farben eines
    Teams spielen.
guide-places =
    <strong>Plätze.</strong> Drei oder mehr Spieler oder Teams können nach der ersten Ankunft weiterspielen, bis nur noch
    eine Seite im Rennen ist. Wer zuerst im Ziel ist, gewinnt, egal wie der Rest ausgeht. Wer am Ende noch im Rennen ist,
    teilt sich den nächsten Platz. Dahinter folgt, wer ausgeschieden ist: je später, desto besser.
guide-reply =
    <strong>Der Nachzug.</strong> Zu zweit kann man vereinbaren, dass beide gleich viele Züge bekommen. Kommt die Seite
    an, die begonnen hat, zieht die andere noch einmal. Füllt auch sie damit ihr Ziel, ist es remis.

## Refusals: a new game's settings

refusal-seat-count = „{ $rules }“ braucht einen Platz pro Spieler, insgesamt { $players }, nicht { $seats }. Die Option
    players=N ändert das: Halma erlaubt 1 oder 2, mit size=16 auch 4; Sternhalma erlaubt 1, 2, 3, 4 oder 6.
refusal-too-many-seats = Eine Partie hat höchstens 6 Plätze.
refusal-position-is-over = In dieser Stellung ist die Partie schon zu Ende.
refusal-same-colour = Zwei Plätze können nicht dieselbe Farbe haben.
refusal-colours-do-not-fit = { $players ->
        [2] Zu zweit sitzt man sich gegenüber: Rot und Blau, Grün und Lila oder Gelb und Weiß.
        [3] Zu dritt besetzt man jedes zweite Dreieck: Rot, Gelb und Lila oder Grün, Blau und Weiß.
       *[other] { $fixed ->
            [true] Diese Farben sitzen nicht so, wie es die Stellung und ihre Sitzordnung verlangen.
           *[false] Zu viert nimmt man zwei dieser gegenüberliegenden Paare: Rot und Blau, Grün und Lila, Gelb und Weiß.
        }
    }
refusal-colours-part-partners = Diese Farben passen nicht zu den Teams. Bei vier Spielern oder drei Teams sitzen sich
    Partner gegenüber. Zwei Dreierteams besetzen jeweils jedes zweite Dreieck.
refusal-team-not-whole = Spielt eine Person ein ganzes Team, müssen alle Plätze des Teams gleich besetzt sein.
refusal-head-start-length = Ein Vorsprung beträgt 1 bis 15 Züge.
refusal-head-start-with-position = Eine Partie, die aus einer Stellung beginnt, kann nicht auch noch einen Vorsprung haben.
refusal-no-such-strength = Die Stärke muss eine ganze Zahl von 1 bis 80 sein.
refusal-rated-rules = Eine gewertete Partie wird nach den Standardregeln und aus der üblichen Startstellung gespielt.
refusal-rated-seats = Eine gewertete Partie braucht mindestens zwei Plätze, jeden mit einer anderen Person.
refusal-clock-initial = Die Anfangszeit einer Uhr muss über 0 liegen und darf höchstens 86400 Sekunden betragen.
refusal-clock-increment = Der Zeitzuschlag einer Uhr muss 0 bis 3600 Sekunden betragen.
refusal-clock-days = Eine Uhr kann 1 bis 30 Tage geben, pro Zug oder als Guthaben.
refusal-clock-bank = Ein Guthaben an Tagen kann pro Zug um 0 bis 168 Stunden wachsen.
refusal-clock-fields = Eine Uhr hat entweder `initial` und `increment` oder `days`, die mit `increment_hours` ein Guthaben sind.
refusal-seat-fields = `level`, `strength` und `match_me` gelten für einen Computer, `invite` für einen freien Platz.
refusal-no-such-level = Die Stufe muss eine ganze Zahl von 1 bis 8 sein.
refusal-no-such-invitee = Niemand heißt hier „{ $name }“.
refusal-own-challenge = Du kannst dich nicht selbst herausfordern.
refusal-invited-twice = Eine Person kann nur auf einen Platz eingeladen werden.
refusal-name-of-account = „{ $name }“ ist der Name eines Kontos. Wähle einen anderen Namen.
refusal-idempotency-key = Ein Idempotency-Key hat 1 bis 255 Zeichen.

## Refusals: at a table

refusal-needs-server = Dafür braucht es einen Server, und die App hat keinen.
refusal-newer-format = Das hat eine neuere Version der App gespeichert. Schließe alle ihre Tabs und öffne sie online wieder.
refusal-damaged-game = Diese Partie kann nicht so gespielt worden sein, wie sie notiert ist.
refusal-unfinished-game = Nur eine zu Ende gespielte Partie kann zu den bisherigen Partien hinzukommen.
refusal-no-such-game = Diese Partie gibt es nicht. Prüfe den Link.
refusal-not-started = Die Partie hat noch nicht begonnen: Es fehlen noch Spieler.
refusal-being-played = Die Partie läuft.
refusal-game-over = Die Partie ist zu Ende.
refusal-called-off = Die Partie wurde abgesagt.
refusal-no-such-version = Diese Version der Partie gibt es nicht.
refusal-taken-back = Inzwischen wurde ein Zug zurückgenommen.
refusal-no-seat = Du hast keinen Platz an diesem Tisch.
refusal-you-are-out = Du bist aus dieser Partie ausgeschieden.
refusal-you-have-finished = Du bist im Ziel, die anderen spielen weiter.
refusal-not-shut-out = Kein gegnerischer Stein blockiert dein Ziel.
refusal-table-full = An diesem Tisch sind alle Plätze besetzt.
refusal-seats-kept = Die freien Plätze sind für Eingeladene reserviert.
refusal-account-needed = Für eine gewertete Partie brauchst du ein Konto.
refusal-not-invited = Du bist zu dieser Partie nicht eingeladen.
refusal-host-cannot-leave = Wer die Partie erstellt hat, kann den Tisch nicht verlassen, sie aber absagen.
refusal-only-host-gives-seats = Nur wer die Partie erstellt hat, kann einen Platz vergeben.
refusal-rated-computer = Der Computer kann in einer gewerteten Partie nicht mitspielen.
refusal-no-such-seat = Diesen Platz gibt es nicht.
refusal-seat-taken = Dieser Platz ist besetzt.
refusal-only-host-cancels = Nur wer die Partie erstellt hat, kann sie absagen.
refusal-too-late-to-abort = Die erste Runde ist vorbei, zum Abbrechen ist es zu spät. Du kannst aufgeben.
refusal-wrong-ply = Die Partie steht bei Halbzug { $now }, nicht bei Halbzug { $sent }.
refusal-not-your-turn = Du bist nicht am Zug.
refusal-not-your-seat = Das ist nicht dein Platz.
refusal-already-out = Diese Person ist schon ausgeschieden.
refusal-no-help = Der Computer hilft nicht, solange eine Partie gegen einen anderen Menschen läuft.
refusal-not-being-played = Die Partie läuft nicht.
refusal-nobody-to-draw = Es gibt niemanden, mit dem du Remis vereinbaren könntest.
refusal-computer-plays-on = Der Computer spielt bis zum Ende.
refusal-already-asked = Du hast bei diesem Zug schon gefragt. Nach dem nächsten kannst du wieder fragen.
refusal-only-moves-taken-back = Nur Züge lassen sich zurücknehmen.
refusal-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
refusal-rematch-too-early = Eine Revanche gibt es erst, wenn diese Partie zu Ende ist.
refusal-player-gone = Jemand aus dieser Partie ist nicht mehr auf diesem Server.
refusal-no-clock = Diese Partie hat keine Uhr.
refusal-nobody-to-give-time = Zeit kannst du nur einem Menschen schenken, der noch mitspielt, und nicht deiner eigenen Seite.
refusal-clock-full = So viel Zeit passt nicht auf diese Uhr.
refusal-has-clock = Die Uhr beendet diese Partie von selbst.
refusal-not-waiting-for-person = Die Partie wartet auf keine andere Person.
refusal-still-present = Die Person am Zug sitzt noch am Tisch.
refusal-too-early-to-claim = In { $minutes } min kannst du die Partie für dich beanspruchen.

## Refusals: competitions

refusal-no-such-competition = Dieses Turnier gibt es nicht.
refusal-competition-needs-account = Um ein Turnier auszurichten oder daran teilzunehmen, brauchst du ein Konto.
refusal-competition-name = Der Name eines Turniers hat 1 bis 80 Zeichen und keine Steuerzeichen.
refusal-format-fields = `by_rounds`, `meetings` und `group_size` gelten für eine Liga, `reach`, `challenges` und `wait`
    für eine Rangliste.
refusal-too-many-competitions = Du leitest schon 20 Turniere, mehr geht nicht. Beende zuerst eines.
refusal-competition-alone = Ein Turnier braucht ein Spiel für mindestens zwei.
refusal-two-sides-only = Ein K.-o.-Turnier oder eine Rangliste braucht ein Spiel für zwei Seiten. Wähle für mehr eine Liga.
refusal-live-all-at-once = Niemand kann mehrere Live-Partien zugleich spielen, deshalb läuft eine Live-Liga Runde für Runde.
refusal-setting-out-of-range = `{ $field }` muss zwischen { $least } und { $most } liegen.
refusal-competition-over = Das Turnier ist zu Ende.
refusal-competition-not-started = Das Turnier hat noch nicht begonnen.
refusal-competition-game = Eine Turnierpartie lässt sich nicht abbrechen. Du kannst sie aufgeben.
refusal-entry-by-invitation = Zum Teilnehmen brauchst du eine Einladung der Turnierleitung.
refusal-entries-closed = Das Turnier hat begonnen, niemand kann mehr einsteigen.
refusal-competition-full = Das Turnier ist voll: Es fasst 256 Spieler und 32 pro Gruppe.
refusal-joined-too-often = Niemand kann mehr als 10-mal in dasselbe Turnier einsteigen.
refusal-not-an-entrant = Du spielst in diesem Turnier nicht mit.
refusal-too-few-players = Für den Start braucht es mindestens { $least } Spieler.
refusal-only-organiser = Das kann nur die Turnierleitung.
refusal-not-its-game = Das ist keine Partie dieses Turniers.
refusal-no-game-in-play = Eine solche Partie läuft nicht, also gibt es keine Uhr, die Zeit bekommen könnte.
refusal-places-do-not-fit = Gib jeder der { $sides } Seiten eine Platzierung von 1 bis { $sides }.
refusal-tie-is-settled = Dieses Duell ist entschieden, und das K.-o.-Turnier ist schon weitergegangen.
refusal-log-full = Der Verlauf des Turniers ist mit 10.000 Einträgen voll.
refusal-not-a-ladder = Herausforderungen gibt es nur in einer Rangliste.
refusal-out-of-reach = { $reach ->
        [one] Du kannst nur die Person direkt über dir herausfordern.
       *[other] Du kannst nur die { $reach } Personen über dir herausfordern.
    }
refusal-already-meeting = Ihr spielt schon gegeneinander.
refusal-challenges-under-way = { $most ->
        [one] Beende zuerst deine Partie.
       *[other] Du hast { $most } laufende Herausforderungen. Beende zuerst eine.
    }
refusal-opponent-busy = Diese Person hat schon so viele Partien, wie die Rangliste erlaubt. Versuche es wieder, wenn eine
    zu Ende ist.
refusal-opponent-away = Diese Person ist nicht da. Eine Live-Partie kann nur beginnen, wenn beide auf der Website sind.
refusal-too-soon-again = { $unit ->
        [day] Ihr habt erst kürzlich gespielt. In { $count } Tagen könnt ihr wieder antreten.
        [hour] Ihr habt erst kürzlich gespielt. In { $count } Stunden könnt ihr wieder antreten.
       *[minute] { $count ->
            [one] Ihr habt erst kürzlich gespielt. In einer Minute könnt ihr wieder antreten.
           *[other] Ihr habt erst kürzlich gespielt. In { $count } Minuten könnt ihr wieder antreten.
        }
    }
refusal-ladder-full = In dieser Rangliste wurden 20.000 Partien gespielt, mehr geht nicht. Starte eine neue.

## Refusals: people and chat

refusal-no-session = Melde dich zuerst an oder beginne eine Sitzung als Gast.
refusal-wrong-login = Der Name oder das Passwort ist falsch.
refusal-wrong-password = Das ist nicht dein Passwort.
refusal-banned = Dieses Konto wurde gesperrt.
refusal-already-registered = Du hast schon ein Konto. Melde dich zuerst ab.
refusal-name-taken = Dieser Name ist schon vergeben.
refusal-guest-has-no-password = Gäste haben kein Passwort. Registriere dich zuerst.
refusal-no-such-player = Niemand heißt hier so.
refusal-account-name = Ein Name braucht 2 bis 20 Zeichen: Buchstaben beliebiger Schrift, Ziffern, - oder _.
refusal-name-invisible = Dieser Name enthält ein unsichtbares Zeichen. Tippe ihn neu ein, statt ihn einzufügen.
refusal-name-look-alike = Dieser Name ist leicht mit „{ $name }“ zu verwechseln, und der ist vergeben. Wähle einen anderen.
refusal-no-such-language = Diese Sprache gibt es hier nicht. Zur Wahl stehen { $languages }.
refusal-password-length = Ein Passwort braucht 8 bis 256 Zeichen.
refusal-name-too-long = Ein Name darf höchstens 40 Zeichen haben.
refusal-name-not-plain = Ein Name muss aus einer Zeile reinem Text bestehen.
refusal-message-too-long = Eine Nachricht darf höchstens 400 Zeichen haben.
refusal-message-empty = Die Nachricht ist leer.
refusal-message-not-plain = Eine Nachricht muss reiner Text sein.

## Refusals: the club

refusal-blocked = Diese Person nimmt keine Partien von dir an.
refusal-you-have-blocked = Du hast diese Person blockiert. Auf deiner Kontoseite kannst du das rückgängig machen.
refusal-registration-closed = Dieser Club nimmt gerade keine neuen Mitglieder auf.
refusal-invitation-needed = Um diesem Club beizutreten, brauchst du eine Einladung. Frag seine Admins.
refusal-bad-invitation = Diese Einladung ist falsch, aufgebraucht oder abgelaufen. Bitte die Admins um eine neue.
refusal-address-barred = An deiner Netzwerkadresse wurde kürzlich jemand gesperrt. Um dich jetzt zu registrieren, bitte
    die Admins um eine Einladung.
refusal-members-only = Hier können nur Mitglieder andere herausfordern und die Lobby nutzen. Gegen den Computer oder per
    Link mit Freunden kannst du trotzdem spielen.
refusal-admins-only = Das ist den Admins des Clubs vorbehalten.
refusal-is-admin = Diese Person ist Admin, deshalb kann das nur die Serververwaltung.
refusal-holiday-needs-account = Für Urlaub brauchst du ein Konto.
refusal-holiday-too-short = Ein Urlaub dauert mindestens einen Tag.
refusal-holiday-too-long = { $left ->
        [0] Du hast dieses Jahr keine Urlaubstage mehr.
        [one] Du hast dieses Jahr nur noch { $left } Urlaubstag.
       *[other] Du hast dieses Jahr nur noch { $left } Urlaubstage.
    }
refusal-already-on-holiday = Du bist schon im Urlaub.
refusal-holiday-allowance = Möglich sind 0 bis 365 Urlaubstage pro Jahr.
refusal-yourself = Du kannst dich nicht selbst blockieren oder melden.
refusal-nobody-in-seat = Auf diesem Platz sitzt kein Mensch.
refusal-no-such-line = Diese Nachricht gibt es im Chat der Partie nicht.
refusal-no-such-report = Diese Meldung gibt es nicht. Vielleicht wurde ein beteiligtes Konto gelöscht.
refusal-reason-needed = Schreib, was passiert ist, damit die Admins dem nachgehen können.
refusal-whom-fields = Gib entweder `name` an oder `game` mit höchstens einem von `player` und `line`.
refusal-ban-fields = Gib entweder `name` oder `report` an.
refusal-text-too-long = Dieser Text darf höchstens { $most } Zeichen haben.
refusal-text-not-plain = Das muss reiner Text ohne Steuerzeichen sein.
refusal-invitation-uses = Eine Einladung gilt für 1 bis { $most } Personen.
refusal-too-many-invitations = Es gibt schon { $most } Einladungen. Ziehe zuerst einige zurück.
refusal-too-many-challenges = Diese Person hat noch { $most } deiner Herausforderungen zu beantworten. Warte ab oder sage
    eine ab.
refusal-too-many-blocks = Du kannst höchstens { $most } Personen blockieren.
refusal-too-many-reports = Die Admins müssen erst noch { $most } deiner Meldungen lesen.

## Refusals: mail and push

refusal-no-mail = Dieser Server verschickt keine E-Mails.
refusal-guest-has-no-address = Gäste können keine Adresse angeben. Registriere dich zuerst.
refusal-mail-address = Das ist keine E-Mail-Adresse. Eine solche sieht aus wie name@example.org und hat höchstens 254 Zeichen.
refusal-link-void = Dieser Link funktioniert nicht: Er ist abgelaufen, wurde schon benutzt oder nicht vollständig kopiert.
refusal-unknown-push-service = Dieser Server kennt den Push-Dienst des Browsers nicht. Die Serververwaltung kann ihn zulassen.
refusal-push-endpoint-too-long = Ein Push-Endpunkt darf höchstens 2.000 Zeichen haben.
refusal-push-keys = Das sind nicht die Schlüssel eines Push-Abonnements.

## Refusals: study

refusal-not-a-cell = „{ $text }“ ist kein Feld: Ein Feld besteht aus Buchstabe und Zahl, etwa h3.
refusal-no-such-cell = Dieses Brett hat kein Feld { $cell }.
refusal-no-such-option = Kein Spiel hat eine Option „{ $name }“.
refusal-bad-position = Die Stellung ist nicht spielbar. { $why }
refusal-bad-move-in-line = Zug { $number } wird abgelehnt. { $why }
refusal-bad-node = Knoten { $number } wird abgelehnt. { $why }
refusal-game-in-play = Diese Stellung stammt aus einer Partie, die noch gespielt wird, oder kommt ihr sehr nahe. Der
    Computer kann sie sich ansehen, wenn die Partie weitergegangen oder zu Ende ist.
refusal-no-such-puzzle = Dieses Rätsel gibt es nicht.
refusal-no-puzzles-for-game = Rätsel gibt es für halma und chinese-checkers.
refusal-attempt-length = Gib mindestens einen Zug an und nicht mehr, als die Lösung hat.
refusal-no-such-review = Diese Auswertung gibt es nicht. Prüfe den Link.
refusal-analysis-lines = Eine Analyse hat 1 bis { $most } Varianten.
refusal-analysis-time = Die Zeit einer Analyse ist eine Sekundenzahl über 0.
refusal-not-a-date = „{ $text }“ ist kein Datum wie 2026-03-01.
refusal-explorer-fields = Gib entweder player oder mine an, und side nur mit einem davon.
refusal-no-such-analysis = Diese Analyse gibt es nicht. Vielleicht wurde sie gelöscht.
refusal-not-your-analysis = Diese Analyse gehört jemand anderem. Speichere sie als Kopie.
refusal-analysis-changed = Sie wurde inzwischen anderswo gespeichert. Speichere deine als Kopie.
refusal-analysis-name = Der Name einer Analyse hat 1 bis { $most } Zeichen, in einer Zeile.
refusal-analysis-too-large = Als Protokoll sind das über { $kilobytes } kB, zu viel zum Speichern. Exportiere sie stattdessen.
refusal-too-many-analyses = Du hast { $most } gespeicherte Analysen, mehr geht nicht. Lösche zuerst eine.
refusal-no-such-ply = Diesen Halbzug gibt es in der Partie nicht.
refusal-first-node = Der erste Knoten ist der Anfang, ohne Elternknoten und ohne Zug.
refusal-orphan-node = Er braucht einen Zug und einen früheren Knoten als Elternknoten.
refusal-repeated-node = Sein Elternknoten hat diesen Zug schon.
refusal-not-a-mark = Erlaubte Zeichen sind ! ? !! ?? !? ?!
refusal-too-many-nodes = Ein Baum darf höchstens 10.000 Knoten haben.
refusal-not-base64 = `base64` ist kein Base64.
refusal-text-or-base64 = Gib entweder `text` oder `base64` an.
refusal-unlisted-crossing = Rekorde werden für die Regeln geführt, die /api/solitaire auflistet.
refusal-incomplete-crossing = Eine Überquerung führt von der üblichen Startstellung bis zum vollen Ziel.
refusal-unknown-colour = Die Farben heißen red, green, yellow, blue, purple und white.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] Zu viele neue Gäste von dieser Adresse.
        [passwords] Zu viele Anmeldungen von dieser Adresse.
        [guesses] Zu viele Passwortversuche für dieses Konto.
        [games] Zu viele neue Partien.
        [challenges] Zu viele Herausforderungen an diese Person.
        [reports] Zu viele Meldungen.
        [chat] Zu viele Nachrichten.
        [mail] Zu viele E-Mails angefordert.
        [exports] Zu viele Exporte.
        [records] Zu viele Protokolle.
        [reviews] Zu viele neue Auswertungen.
       *[actions] Zu viele Anfragen.
    } Versuche es in { $seconds } s wieder.
refusal-too-many-games = Du hast zu viele unbeendete Partien. Beende zuerst einige.
refusal-too-many-sockets = Zu viele offene Verbindungen.
refusal-computer-time-used = Du hast deinen Anteil an der Rechenzeit aufgebraucht. Beende einige Partien oder warte.
refusal-computer-busy = Der Computer ist mit Partien ausgelastet. Versuche es gleich noch einmal.
refusal-stopping = Der Server wird heruntergefahren.
refusal-metrics-token = Diese Seite braucht das Token, das beim Einrichten des Servers festgelegt wurde.
refusal-unhealthy = Die Datenbank ist nicht nutzbar.
refusal-unavailable = Der Server kann seine Datenbank gerade nicht nutzen. Versuche es gleich noch einmal.
refusal-broken = Auf dem Server ist etwas schiefgegangen. Näheres steht in seiner Logdatei.
refusal-cross-site = Eine Seite einer anderen Website kann hier nichts auslösen.
refusal-no-such-route = Diese Route gibt es nicht. /api/openapi.json listet alle auf.
refusal-wrong-method = Diese Route erwartet eine andere Methode.
refusal-not-a-socket = Diese Route ist ein WebSocket.
refusal-body-too-large = Eine Anfrage darf höchstens 1 MB groß sein.
refusal-body-broke-off = Der Inhalt der Anfrage ist unvollständig.
refusal-not-an-object = Der Inhalt der Anfrage muss ein JSON-Objekt sein.
refusal-not-json = Der Inhalt der Anfrage ist kein JSON: { $why }.
refusal-bad-body = Der Inhalt der Anfrage stimmt nicht: { $why }.
refusal-bad-field = `{ $field }` stimmt nicht: { $why }.
refusal-bad-request = Die Anfrage ist nicht lesbar: { $why }.

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] Die Partie ist zu Ende: remis, weil nach der Räumfrist noch alle im Starthaus standen.
            [limit] Die Partie ist zu Ende: remis, weil die letzte Runde gespielt ist.
            [repetition] Die Partie ist zu Ende: remis durch Stellungswiederholung.
            [agreed] Die Partie ist zu Ende: remis durch Einigung.
           *[other] Die Partie ist zu Ende.
        }
       *[other] { $reason ->
            [deadline] Die Partie ist zu Ende: Spieler { $player } hat gewonnen, weil nach der Räumfrist noch Steine im
                Starthaus standen.
            [resigned] Die Partie ist zu Ende: Spieler { $player } hat durch Aufgabe gewonnen.
            [timeout] Die Partie ist zu Ende: Spieler { $player } hat auf Zeit gewonnen.
           *[arrived] Die Partie ist zu Ende: Spieler { $player } hat das Ziel gefüllt und gewonnen.
        }
    }
illegal-no-such-cell = Auf diesem Brett gibt es kein Feld { $cell }.
illegal-no-piece = Auf { $cell } steht kein Stein.
illegal-not-your-turn = { $colour ->
        [null] Der Stein auf { $cell } gehört Spieler { $player }, und { $player } ist nicht am Zug.
       *[red] Der Stein auf { $cell } ist rot, und Rot ist nicht am Zug.
        [green] Der Stein auf { $cell } ist grün, und Grün ist nicht am Zug.
        [yellow] Der Stein auf { $cell } ist gelb, und Gelb ist nicht am Zug.
        [blue] Der Stein auf { $cell } ist blau, und Blau ist nicht am Zug.
        [purple] Der Stein auf { $cell } ist lila, und Lila ist nicht am Zug.
        [white] Der Stein auf { $cell } ist weiß, und Weiß ist nicht am Zug.
    }
illegal-taken = Das Feld { $cell } ist besetzt.
illegal-goes-nowhere = Ein Zug kann nicht dort enden, wo er begonnen hat.
illegal-nothing-to-jump = In der Mitte zwischen { $cell } und { $to } steht nichts zum Überspringen.
illegal-way-blocked = Ein Sprung von { $cell } nach { $to } ginge über mehr als einen Stein.
illegal-not-in-line = { $shape ->
        [star] Der Weg von { $cell } nach { $to } folgt keiner der sechs Richtungen.
       *[square] Der Weg von { $cell } nach { $to } folgt keiner der acht Richtungen.
    }
illegal-out-of-reach = Kein Schritt oder Sprung führt von { $cell } nach { $to }.
illegal-step-in-chain = Von { $cell } nach { $to } ist es ein Schritt, und ein Schritt lässt sich nicht mit weiteren
    Schritten oder Sprüngen verbinden.
illegal-leaves-goal = { $shape ->
        [star] Ein Stein auf { $cell } darf sein Zieldreieck nicht verlassen.
       *[square] Ein Stein auf { $cell } darf sein Zielhaus nicht verlassen.
    }
illegal-other-triangle = { $cell } liegt in einem fremden Dreieck, in dem kein Zug enden darf.
illegal-barred-corner = { $cell } liegt in einer Ecke, die nach diesen Regeln gesperrt ist.
illegal-must-move = Du darfst nur passen, wenn du nicht ziehen kannst.
illegal-not-playing = Spieler { $player } ist nicht in der Partie.
illegal-not-a-turn = Hier kann nur gezogen oder gepasst werden.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = Das ist nicht lesbar.
notation-not-a-player = „{ $text }“ ist kein Spieler: Spieler sind die Buchstaben a bis f.
notation-not-a-move = „{ $text }“ ist kein Zug: Verbinde Felder mit Bindestrichen, etwa h3-g4 oder j5-h3-f5.
notation-path-too-long = „{ $text }“ ist kein Zug: Ein Weg darf höchstens { $most } Felder nennen.
notation-move-without-player = „{ $text }“ ist kein Zug: Spieler sind die Buchstaben a bis f.
options-unknown-game = „{ $text }“ ist kein Spiel: Die Spiele heißen halma und chinese-checkers, und Optionen folgen nach
    Kommas, wie in chinese-checkers,players=3.
options-unknown = { $game } hat keine Option „{ $text }“: Möglich sind { $first } oder { $last }, jeweils geschrieben als
    Name=Wert.
options-repeated = { $name } ist zweimal angegeben: Jede Option darf nur einmal vorkommen.
options-bad-value = { $name ->
        [deadline] deadline={ $text } ist nicht erlaubt: deadline darf 1 bis 1000 Runden oder off sein.
        [limit] limit={ $text } ist nicht erlaubt: limit darf 1 bis 1000 Runden sein.
       *[other] { $name }={ $text } ist nicht erlaubt: { $name } darf { $first } oder { $last } sein.
    }
options-size-for-four = players=4 braucht size=16: Bei size={ $value } darf players 1 oder 2 sein.
options-seating-for-four = seating (near oder far) gibt es nur bei players=4.
options-solitaire-deadline = Im Solo gibt es keine Räumfrist: Bei players=1 darf deadline nur off sein.
options-not-for-players = { $name }={ $value } passt nicht zu einem Spiel mit players={ $players }.
position-parts = Eine Stellung hat drei Teile: die Reihen, den Spieler am Zug und die Runde, wie in „{ $example }“.
position-rank-count = { $found ->
        [one] Die Stellung hat { $found } Reihe, das Brett von { $rules } aber { $expected }.
       *[other] Die Stellung hat { $found } Reihen, das Brett von { $rules } aber { $expected }.
    }
position-character = Reihe { $rank } enthält „{ $text }“. Das ist weder der Buchstabe eines Spielers noch eine Anzahl
    leerer Felder.
position-rank-length = { $found ->
        [one] Reihe { $rank } („{ $text }“) hat { $found } Feld statt { $expected }.
       *[other] Reihe { $rank } („{ $text }“) hat { $found } Felder statt { $expected }.
    }
position-no-such-player = Nach diesen Regeln gibt es keinen Spieler { $player }.
position-shared-cell = Auf { $cell } stehen zwei Steine.
position-piece-count = { $found ->
        [one] Spieler { $player } hat { $found } Stein, braucht aber { $expected } (oder keinen, falls ausgeschieden).
       *[other] Spieler { $player } hat { $found } Steine, braucht aber { $expected } (oder keinen, falls ausgeschieden).
    }
position-too-few-players = Mindestens zwei Spieler müssen Steine haben, im Solo einer.
position-mover-is-out = Spieler { $player } ist am Zug, hat aber keine Steine.
position-barred = Spieler { $player } hat einen Stein auf { $cell }, darf in diesem Dreieck aber nicht halten.
position-round = Die Runde muss eine Zahl von 1 bis 9999 sein.

## Records that cannot be read. $why is a whole sentence.

record-line = Zeile { $line }: { $why }
record-no-game = Hier steht keine Partie: Es wurde weder ein Tag noch ein Zug gefunden.
record-second-game = Eine zweite Partie beginnt, erwartet war nur eine.
record-too-long = Der Text einer Partie darf höchstens { $most } MiB lang sein.
record-malformed-tag = Das Tag { $name } muss so geschrieben werden: [{ $name } "Wert"].
record-who-resigns = „{ $text }“ ist kein Zug: Gib an, wer aufgibt, wie in resign:b.
record-stray-word = „{ $text }“ ist kein Zug: Setze Anmerkungen in {"{"}geschweifte Klammern{"}"} oder lösche sie.
record-illegal = { $why ->
        [null] { $text } ist in Runde { $round } nicht erlaubt.
       *[other] { $text } ist in Runde { $round } nicht erlaubt. { $why }
    }
record-unclosed-comment = Einem Kommentar fehlt die schließende Klammer „{"}"}“.
record-unclosed-variation = Einer Variante fehlt die schließende Klammer „)“.
record-unopened-variation = Eine Klammer „)“ schließt keine Variante.
record-misplaced-variation = Eine Variante muss auf den Zug folgen, den sie ersetzt.
record-empty-variation = Eine Variante hat keine Züge.
record-after-result = { $text } steht hinter dem Ergebnis, mit dem die Züge enden.
record-misplaced-result = Ein Ergebnis darf nur einmal stehen, nach dem letzten Zug der Partie.
record-not-a-result = „{ $text }“ ist kein Ergebnis: Schreib den Buchstaben der siegreichen Seite, draw oder *, bei zwei
    Spielern auch 1-0, 0-1 oder 1/2-1/2.
record-score-needs-two = Ein Punktestand ist ein Ergebnis für zwei Spieler: Schreib den Buchstaben der siegreichen Seite
    oder draw.
record-wrong-result = Das Ergebnis „{ $given }“ widerspricht dem Ausgang der Partie, „{ $result }“ ({ $reason }).
record-winner-is-out = Laut Ergebnis gewinnt Spieler { $player }, ist aber nicht in der Partie.
record-solitaire-unfinished = Laut Ergebnis gewinnt Spieler a, aber im Solo gewinnt man nur mit vollem Ziel.
record-too-many-moves = Ein Protokoll darf samt Varianten höchstens { $most } Züge enthalten.
record-too-deep = Varianten dürfen höchstens { $most } Ebenen tief verschachtelt sein.
record-too-many-tags = Ein Protokoll darf höchstens { $most } Tags enthalten.
record-tag-name = „{ $name }“ ist kein Name für ein Tag: Auf einen Buchstaben folgen Buchstaben, Ziffern, _ oder -.
record-derived-tag = Das Tag { $name } ergibt sich aus der Partie selbst und lässt sich nicht setzen.
advice-rules-tag = Die Partie ist regelgerecht, wenn das Tag [Rules "{ $rules }"] darübersteht.
advice-options = Mit { $options } ist die Partie regelgerecht, wie in [Rules "{ $rules }"].
advice-reorient = Die Partie ist regelgerecht, wenn man das Brett { $seen ->
        [MirroredLeftToRight] von links nach rechts spiegelt
        [MirroredTopToBottom] von oben nach unten spiegelt
        [QuarterClockwise] um 90 Grad im Uhrzeigersinn dreht
        [QuarterAnticlockwise] um 90 Grad gegen den Uhrzeigersinn dreht
        [MirroredInRisingDiagonal] an der steigenden Diagonale spiegelt
        [MirroredInFallingDiagonal] an der fallenden Diagonale spiegelt
        [SixthClockwise] um 60 Grad im Uhrzeigersinn dreht
        [SixthAnticlockwise] um 60 Grad gegen den Uhrzeigersinn dreht
        [ThirdClockwise] um 120 Grad im Uhrzeigersinn dreht
        [ThirdAnticlockwise] um 120 Grad gegen den Uhrzeigersinn dreht
        [MirroredSixthClockwise] spiegelt und um 60 Grad im Uhrzeigersinn dreht
        [MirroredSixthAnticlockwise] spiegelt und um 60 Grad gegen den Uhrzeigersinn dreht
        [MirroredThirdClockwise] spiegelt und um 120 Grad im Uhrzeigersinn dreht
        [MirroredThirdAnticlockwise] spiegelt und um 120 Grad gegen den Uhrzeigersinn dreht
       *[Turned] um 180 Grad dreht
    }.
advice-further = Die Partie kommt weiter, wenn man das Brett { $seen ->
        [MirroredLeftToRight] von links nach rechts spiegelt
        [MirroredTopToBottom] von oben nach unten spiegelt
        [QuarterClockwise] um 90 Grad im Uhrzeigersinn dreht
        [QuarterAnticlockwise] um 90 Grad gegen den Uhrzeigersinn dreht
        [MirroredInRisingDiagonal] an der steigenden Diagonale spiegelt
        [MirroredInFallingDiagonal] an der fallenden Diagonale spiegelt
        [SixthClockwise] um 60 Grad im Uhrzeigersinn dreht
        [SixthAnticlockwise] um 60 Grad gegen den Uhrzeigersinn dreht
        [ThirdClockwise] um 120 Grad im Uhrzeigersinn dreht
        [ThirdAnticlockwise] um 120 Grad gegen den Uhrzeigersinn dreht
        [MirroredSixthClockwise] spiegelt und um 60 Grad im Uhrzeigersinn dreht
        [MirroredSixthAnticlockwise] spiegelt und um 60 Grad gegen den Uhrzeigersinn dreht
        [MirroredThirdClockwise] spiegelt und um 120 Grad im Uhrzeigersinn dreht
        [MirroredThirdAnticlockwise] spiegelt und um 120 Grad gegen den Uhrzeigersinn dreht
       *[Turned] um 180 Grad dreht
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = Spieler { $player } ist im Ziel und kann weder aufgeben noch die Zeit überschreiten.
options-teams-for-players = teams={ $value } passt nicht zu players={ $players }: teams darf 2 sein bei 4 oder 6 Spielern,
    3 bei 6, oder off.
options-places-need-three = places=on braucht mindestens drei Seiten: 3, 4 oder 6 Spieler ohne Teams oder teams=3.
options-reply-needs-two = reply=on braucht players=2 und goal=all.
position-parts-and-finished = Eine Stellung hat drei Teile: die Reihen, den Spieler am Zug und die Runde, wie in
    „{ $example }“. Ein vierter kann nennen, wer im Ziel ist, wie in ac.
position-finished-letters = „{ $text }“ nennt nicht, wer im Ziel ist: Schreib die Buchstaben der Reihe nach, wie in ac.
position-partner-is-out = Spieler { $player } hat keine Steine, ein Partner aber schon: Ein Team scheidet gemeinsam aus.
position-too-few-teams = Mindestens zwei Teams müssen Steine haben.
position-nobody-finishes = Wer im Ziel ist, wird nur mit Teams oder places=on eingetragen.
position-finished-twice = Spieler { $player } ist zweimal als im Ziel eingetragen.
position-not-arrived = Spieler { $player } ist als im Ziel eingetragen, hat es aber nicht gefüllt.
position-mover-has-finished = Spieler { $player } ist im Ziel und zieht nicht mehr.
