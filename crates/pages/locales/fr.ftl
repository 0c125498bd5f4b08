### French. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = Halma (le Halma)
### Chinese Checkers = dames chinoises
### board = plateau
### cell = case
### piece = pion
### stone = pion
### peg = pion
### camp = camp
### triangle = triangle
### home = zone de départ (short: départ)
### goal = zone d'arrivée (short: arrivée)
### step = pas
### jump = saut
### hop = saut
### chain = enchaînement
### ladder (of pieces) = échelle
### move = coup
### ply = demi-coup
### round (of a game) = tour
### round (of a competition) = ronde
### turn = tour (à vous de jouer), trait
### pass = passer
### deadline = échéance
### game = partie (one that is played), jeu (Halma or Chinese Checkers)
### table = table
### seat = place
### side = camp
### team = équipe
### partner = partenaire
### place = place (1re place), rang in tables, places d'honneur when playing on for them
### draw = nulle, partie nulle
### resign = abandonner
### abort = annuler
### void = invalider
### undo = défaire
### take back = reprendre, reprise
### out = hors jeu
### rematch = revanche
### challenge = défi, défier
### rating = cote
### rated = classée
### level = niveau
### strength = force
### Match me = Sur mesure
### head start = avance, coups d'avance
### hint = indice
### review = bilan
### analysis = analyse
### engine = moteur
### record = feuille de partie (short: feuille)
### puzzle = problème
### solitaire = solitaire
### lobby = salon
### competition = compétition
### league = championnat
### knockout = coupe
### ladder (the competition) = échelle, with échelons
### tie (of a knockout) = match
### organiser = organisateur
### holiday = congé
### notice = notification
### block (a person) = bloquer
### ban = bannir
### report = signaler, signalement
###
### The reader is "vous". No adjective or participle agrees with the reader or with a named player.
### A no-break space (U+00A0) stands before ! ? : ; and inside « », never in notation. 0 is `one` in plurals.

## The language

language-name = Français
language-direction = ltr
format-locale = fr
format-decimal-mark = {","}
format-comma = {", "}
format-and = {" et "}
format-space = {" "}

## Round every page

shell-app-name = Halma et dames chinoises
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = Jouez au Halma et aux dames chinoises.
shell-skip = Aller au contenu
shell-no-script = Pour jouer, il faut JavaScript, qui est désactivé.
nav-site = Site
nav-menu = Menu
nav-new = Nouvelle partie
nav-lobby = Salon
nav-games = Mes parties
nav-competitions = Compétitions
nav-learn = Apprendre
nav-puzzles = Problèmes
nav-leaderboard = Classement
nav-members = Membres
nav-admin = Admin
nav-rules = Règles
nav-notices = Notifications
nav-log-in = Connexion

## Settings

settings-title = Réglages
settings-language = Langue
    .not-here = La première fois, il faut une connexion pour charger une langue. Elle s’appliquera au retour du réseau.
settings-theme = Thème
    .auto = Auto
    .light = Clair
    .dark = Sombre
settings-confirm = Confirmer chaque coup <small>Pour le voir sur le plateau avant de l’envoyer.</small>
settings-notify = M’avertir <small>Tours de jeu, défis et résultats, même quand Halma est fermé.</small>
    .device = Push sur cet appareil <small>Fonctionne même quand Halma est fermé.</small>
settings-sound = Sons <small>Un léger clic à chaque saut.</small>
settings-coordinates = Coordonnées <small>Lettres et chiffres à côté des cases.</small>
settings-magnify = Loupe <small>Zoomer quand je touche un pion et que les cases sont petites.</small>
settings-done = Terminé

## A page that does not exist

missing-title = Page introuvable
missing-heading = Cette page n’existe pas
missing-advice = Vérifiez l’adresse, ou allez à <a>l’accueil</a>.

## A page that needs the server, when that cannot be reached

offline-title = Cette page a besoin du serveur
offline-advice = Le serveur est injoignable pour le moment. Vos parties y sont en sécurité. En attendant, vous pouvez
    jouer contre l’ordinateur ou entre vous sur cet appareil, et tous les outils pour apprendre restent disponibles.
offline-play = Jouer ici
offline-puzzles = Résoudre un problème
offline-retry = Réessayer

## The front page

shell-home = Jouer
    .heading = Avancez, sautez, arrivez en tête.
    .about = Deux jeux de course classiques, en famille ou entre amis, sans inscription. <a>Apprenez les règles</a> en
        deux minutes.
    .computer = Contre l’ordinateur
    .share = Sur un seul écran
    .invite = Inviter un proche
    .current = Continuer à jouer
shell-offer = { $game ->
        [chinese-checkers] Traversez l’étoile. De deux à six joueurs.
       *[halma] Menez vos pions d’un coin à l’autre.
    }
    .new = { $game ->
        [chinese-checkers] Nouvelle partie de dames chinoises
       *[halma] Nouvelle partie de Halma
    }
shell-welcome = <strong>Première visite ?</strong> Suivez un court tutoriel sur le vrai plateau.
    .decline = Non merci

## The form for a new game

shell-which-game = Jeu
shell-players = Joueurs
shell-places = Classement
shell-new =
    .named = Façon de jouer
    .head-start = Les premiers coups d’un joueur sont joués pour lui avant le début. La partie n’est alors pas classée.
    .whole = Un seul joueur par équipe <small>Chacun joue toutes les couleurs de son équipe.</small>
    .clock = Cadence
    .order = Qui commence
    .coin = Pile ou face
    .first = Joueur 1
    .public = Afficher dans le salon <small>Tout le monde peut jouer ou regarder. Sinon, seul votre lien y mène.</small>
    .rated = Classée <small>Exige un compte pour chaque joueur, et les règles habituelles.</small>
    .options = Plus d’options
    .start = Lancer la partie

## Lists of games and players

shell-games =
    .current = En cours
    .finished = Terminées
    .here = Terminées sur cet appareil
    .here-about = Ces parties ont été jouées hors ligne. Celles qui sont allées à leur terme rejoignent votre historique
        dès que vous vous connectez.
shell-device = Cet appareil
    .loading = Préparation du jeu hors ligne…
    .install = Installer l’appli
    .export = Tout exporter
    .import = Importer un fichier
shell-lobby =
    .offer = Proposer une partie
    .open = Parties ouvertes
    .playing = Parties à regarder
shell-challenge = Défier
    .heading = Défier un joueur
    .about = Indiquez le nom de son compte, ou choisissez parmi <a>les membres</a>. Votre défi l’attendra dans « Mes
        parties ».
    .name = Nom du joueur
shell-leaderboard = Les cotes viennent des parties classées entre comptes. Un point d’interrogation signale une cote
    encore incertaine, faute de parties. Un bot est le programme de quelqu’un.
shell-player = Joueur
    .games = Parties

## An account

shell-account = Compte
    .heading = Votre compte
    .profile = Mon profil
    .log-out = Se déconnecter
shell-name = Nom
    .new = Nom <small>2 à 20 lettres de toute écriture, chiffres, - ou _</small>
shell-password = Mot de passe
    .first = Mot de passe <small>8 caractères ou plus</small>
    .old = Mot de passe actuel
    .new = Nouveau mot de passe <small>8 caractères ou plus</small>
    .change = Changer de mot de passe
shell-register = S’inscrire
    .heading = Première visite ?
    .about = Avec un compte, vous retrouvez vos parties, même celles déjà jouées, sur tous vos appareils, et vous obtenez
        une cote.
shell-export = Exporter
    .about = Vos feuilles de partie en un seul fichier, avec le chat et les cotes. Le reste, comme vos problèmes
        résolus, est dans un second fichier.
    .games = Exporter toutes les parties
    .rest = Exporter le reste
shell-delete = Supprimer
    .about = Vos parties en cours seront abandonnées. Votre nom, votre adresse e-mail, vos messages et vos cotes seront
        effacés.
    .button = Supprimer mon compte

## Beside a board. Most name a part of the page, for screen readers.

shell-game = Partie
    .invitation = Invitation
    .log = Coups et chat
shell-keys = Les flèches vont de case en case, et Entrée en choisit une. N passe au pion suivant ou à la destination
    suivante. Retour arrière défait un saut, et Échap repose le pion.
shell-turn = Tour de jeu
shell-moves = Coups
    .none = Aucun coup pour l’instant.
    .type = Votre coup
    .first = Aller au début
    .previous = Coup précédent
    .next = Coup suivant
    .last = Aller au dernier coup
shell-chat = Chat
    .none = Seuls les joueurs peuvent lire ces messages.
    .message = Message
    .placeholder = Un petit mot gentil
    .send = Envoyer
    .mute = Masquer

## The ways into learning

shell-learn =
    .about = De votre premier saut au dernier coup qui vous a coûté la partie.
    .rules = Toutes sur une seule page, avec des diagrammes.
    .puzzles = Arrivez à temps, ou trouvez le meilleur coup. Un nouveau problème chaque jour.
shell-tutorial = Tutoriel
    .about = Apprenez les règles en jouant, en moins de trois minutes.
    .start = Lancer le tutoriel
    .leave = Quitter
    .lessons = Leçons
shell-puzzle = Problème
shell-solitaire = Solitaire
    .about = Traversez le plateau vide en un minimum de coups.
    .advice = Traversez le plateau vide en un minimum de coups. L’astuce est de construire une échelle et de la faire
        avancer avec vous. Une traversée avec un indice ou un coup défait ne compte pas comme record.
shell-review = Bilan
    .link = Bilan d’une partie
    .about = Ouvrez une partie terminée pour voir où elle a basculé, et pourquoi.
    .whole = Toute la partie
    .progress = Coups examinés
    .accuracy = Précision
    .points = Tournants
    .moves = Tous les coups
shell-analysis = Analyse
    .link = Plateau d’analyse
    .about = Essayez des coups, avec les trois meilleurs selon le moteur.
    .engine = Moteur
    .empty = Jouez pour n’importe quel camp, ou collez une feuille de partie ou une position.
shell-editor = Éditeur
    .about = Composez une position, pour l’étudier ou pour la jouer.
    .keys = Les flèches vont de case en case. Entrée pose ou retire un pion, tout comme les lettres des joueurs, de A à
        F. Suppr vide la case.
    .palette = Pion à poser
    .turn = Au trait
    .round = Tour
    .more = Autres règles
    .deadline = L’échéance <small>La zone de départ doit être vidée à temps.</small>
    .rules = Code des règles
    .position = Code de la position

## The page of rules

guide-heading = Comment jouer
guide-aim = Le Halma et les dames chinoises sont des courses. Vos pions partent de votre <em>zone de départ</em>, et le
    premier joueur qui les amène tous dans la <em>zone d’arrivée</em>, juste en face, a gagné. Aucun pion n’est jamais
    pris.
guide-halma = <strong>Halma.</strong> Deux joueurs ont 15 pions chacun. Les vôtres vont du camp en bas à droite à celui
    en haut à gauche, et se déplacent dans les huit directions.
guide-star = <strong>Dames chinoises.</strong> Deux, trois, quatre ou six joueurs ont 10 pions chacun. Les vôtres vont
    du triangle du bas à celui du haut, et se déplacent dans les six directions.
guide-moving = Les déplacements
guide-turns = On tire à pile ou face qui commence, puis on joue dans le sens des aiguilles d’une montre. À votre tour,
    vous déplacez un seul pion, d’un pas ou par sauts, jamais les deux. Vous ne passez que si vous n’avez aucun coup
    possible.
guide-step = <strong>Faites un pas</strong> vers n’importe quelle case voisine libre.
guide-jump = <strong>Sautez</strong> par-dessus un pion voisin, à vous ou non, jusqu’à la case libre juste derrière.
guide-chain = <strong>Enchaînez</strong> autant de sauts que vous voulez, en changeant de direction au besoin. Vous
    pouvez vous arrêter après chacun.
guide-ladders = Ce sont les enchaînements qui font gagner. Espacez vos pions pour former une <em>échelle</em> que les
    suivants grimperont, profitez des échelles adverses, et ne laissez aucun pion à la traîne.
guide-triangles = Deux règles de plus sur l’étoile
guide-lock = <strong>Un pion arrivé ne repart pas.</strong> Il peut bouger dans son triangle d’arrivée, mais jamais en
    sortir.
guide-corner = <strong>Pas d’arrêt dans les triangles des autres.</strong> Un enchaînement peut y passer, mais aucun
    coup ne peut s’y terminer. Les triangles que personne n’utilise sont ouverts à tous.
guide-endings = La fin de la partie
guide-arrival = <strong>L’arrivée.</strong> Remplissez votre zone d’arrivée avec vos propres pions, et vous gagnez.
guide-deadline = <strong>La règle des 50 coups.</strong> Votre zone de départ doit être vide après votre 50e coup (le
    80e sur le plus grand plateau), pour que personne ne puisse gagner en la bloquant. Sinon, ou si vous y terminez un
    coup par la suite, vous êtes hors jeu. Si tout le monde est en retard, la partie est nulle.
guide-out = <strong>L’abandon, ou le temps écoulé.</strong> Vous êtes hors jeu. Le dernier joueur en lice gagne ; s’il
    en reste au moins deux, ils continuent, et vos pions quittent le plateau.
guide-draw = <strong>La partie nulle.</strong> D’un commun accord, après 500 tours, ou quand la même position apparaît
    pour la troisième fois après le 50e coup (à tout moment, si la règle des 50 coups est désactivée).
guide-controls = Sur le plateau
    .aim = Pour
    .pointer = Souris ou doigt
    .keys = Clavier
guide-pick = Choisir un pion
    .pointer = Cliquez dessus ou touchez-le
    .keys = Flèches ou N, puis Entrée
guide-move = Le déplacer
    .pointer = Cliquez sur une case marquée, ou faites-y glisser le pion
    .keys = Flèches ou N, puis Entrée
guide-hop = Aller saut par saut
    .pointer = Cliquez sur chaque étape
    .keys = Entrée à chaque étape
guide-stop = S’arrêter en chemin
    .pointer = Recliquez sur le pion, ou « S’arrêter ici »
    .keys = Entrée à nouveau
guide-back = Se raviser
    .pointer = « Retour », ou choisissez un autre pion
    .keys = Retour arrière, ou Échap
guide-other = D’autres façons de jouer
guide-options = Sous <em>Plus d’options</em>, une <a>nouvelle partie</a> propose des plateaux plus petits ou plus
    grands, 15 pions, les sauts longs et d’autres règles maison, toutes expliquées sur place. À un seul joueur, c’est un
    casse-tête : traversez le plateau en un minimum de coups.

## Games and seats

game-name = { $game ->
        [chinese-checkers] Dames chinoises
       *[halma] Halma
    }
seat-open = Place libre
seat-deleted = Compte supprimé
seat-guest = Invité { $number }
seat-level = niveau { $level }
seat-strength = force { $strength }
seat-computer = Ordinateur, { $grade }
seat-computer-at = Ordi { $strength }
seat-computer-of-several = { $colour ->
       *[red] Ordi rouge, { $grade }
        [green] Ordi vert, { $grade }
        [yellow] Ordi jaune, { $grade }
        [blue] Ordi bleu, { $grade }
        [purple] Ordi violet, { $grade }
        [white] Ordi blanc, { $grade }
    }
seat-namesake = { $colour ->
       *[red] { $name } (rouge)
        [green] { $name } (vert)
        [yellow] { $name } (jaune)
        [blue] { $name } (bleu)
        [purple] { $name } (violet)
        [white] { $name } (blanc)
    }
seat-bot = { $name } (bot)
about-competition = Compétition
about-rated = classée
about-watched = { $spectators ->
        [0] { $about }
        [one] { $about } · { $spectators } spectateur
       *[other] { $about } · { $spectators } spectateurs
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = Sans pendule
clock-days = { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
clock-bank = { $days ->
        [one] { $days } jour + { $hours } h
       *[other] { $days } jours + { $hours } h
    }
clock-minutes = { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
clock-seconds = { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
time-days = { $days }j { $hours }h
time-hours = { $hours }h { $minutes }min
terms-claim = Sans pendule, les autres peuvent réclamer la partie contre un joueur qui n’a pas joué depuis { $wait } et
    n’a aucune page de ce site ouverte.
terms-live-offer = Cette proposition ne dure que tant que vous gardez une page de ce site ouverte. Dès qu’elle est
    acceptée, le plateau s’affiche.

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] Vous gagnez !
        [team] Votre équipe gagne !
       *[no] { $many ->
            [true] { $names } gagnent
           *[false] { $names } gagne
        }
    }
verdict-won = { $you ->
        [all] Vous avez gagné
        [team] Votre équipe a gagné
       *[no] Victoire : { $names }
    }
verdict-draw = Partie nulle
verdict-others-drew = Vous avez perdu
verdict-over = Partie terminée
verdict-across = { $moves ->
        [one] Traversée en { $moves } coup
       *[other] Traversée en { $moves } coups
    }
verdict-off = { $cause ->
        [stopped] Partie arrêtée
        [voided] Partie invalidée
        [decided] Décision de l’organisateur
       *[other] Partie annulée
    }
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $shape ->
        [star] { $you ->
            [true] Tous vos pions ont atteint le triangle opposé.
           *[false] { $name } a amené tous ses pions dans le triangle opposé.
        }
       *[square] { $you ->
            [true] Tous vos pions ont atteint le camp opposé.
           *[false] { $name } a amené tous ses pions dans le camp opposé.
        }
    }
cause-filled = { $shape ->
        [star] { $you ->
            [true] Le triangle opposé est plein, et vous y avez { $own } de vos pions.
           *[false] Le triangle opposé est plein, et { $name } y a { $own } de ses pions.
        }
       *[square] { $you ->
            [true] Le camp opposé est plein, et vous y avez { $own } de vos pions.
           *[false] Le camp opposé est plein, et { $name } y a { $own } de ses pions.
        }
    }
cause-deadline = { $you ->
        [true] Vous aviez un pion en zone de départ après le coup { $deadline }.
       *[false] { $names ->
            [one] { $names } avait un pion en zone de départ après le coup { $deadline }.
           *[other] { $names } avaient un pion en zone de départ après le coup { $deadline }.
        }
    }
cause-limit = { $limit ->
        [one] La partie a atteint sa limite de { $limit } tour.
       *[other] La partie a atteint sa limite de { $limit } tours.
    }
cause-repetition = La même position est apparue pour la troisième fois.
cause-resigned = { $you ->
        [true] Vous avez abandonné.
       *[false] { $names ->
            [one] { $names } a abandonné.
           *[other] { $names } ont abandonné.
        }
    }
cause-timeout = { $you ->
        [true] Vous avez perdu au temps.
       *[false] { $names ->
            [one] { $names } a perdu au temps.
           *[other] { $names } ont perdu au temps.
        }
    }
cause-no-show = { $you ->
        [true] Vous n’avez pas joué votre premier coup à temps et perdez par forfait. Votre cote ne change pas.
       *[false] { $names ->
            [one] { $names } n’a pas joué son premier coup à temps : c’est un forfait, sans effet sur les cotes.
           *[other] { $names } n’ont pas joué leur premier coup à temps : c’est un forfait, sans effet sur les cotes.
        }
    }
cause-withdrawn = { $you ->
        [true] Vous ne faites plus partie de la compétition et perdez par forfait. Votre cote ne change pas.
       *[false] { $names ->
            [one] { $names } a quitté la compétition : c’est un forfait, sans effet sur les cotes.
           *[other] { $names } ont quitté la compétition : c’est un forfait, sans effet sur les cotes.
        }
    }
cause-claimed = { $you ->
        [true] Votre absence a trop duré, et la partie a été réclamée.
       *[false] { $names ->
            [one] { $names } ne jouait plus, et la partie a été réclamée.
           *[other] { $names } ne jouaient plus, et la partie a été réclamée.
        }
    }
cause-agreed = Les joueurs en ont décidé ainsi d’un commun accord.
cause-others-agreed = Après votre élimination, les autres ont conclu la nulle.
called-off-plain = Elle ne compte pour personne.
called-off-cancelled = { $you ->
        [true] Vous avez annulé la partie.
       *[false] { $name } a annulé la partie.
    }
called-off-declined = { $name } a refusé le défi.
called-off-aborted = { $you ->
        [true] Vous avez annulé la partie. Elle ne compte pour personne.
       *[false] { $name } a annulé la partie. Elle ne compte pour personne.
    }
called-off-stopped = { $you ->
        [true] Vous avez arrêté la partie alors que seuls des ordinateurs jouaient.
       *[false] { $name } a arrêté la partie alors que seuls des ordinateurs jouaient.
    }
called-off-unplayed = { $you ->
        [true] Vous n’avez pas joué votre premier coup à temps. La partie ne compte pour personne.
       *[false] { $name } n’a pas joué son premier coup à temps. La partie ne compte pour personne.
    }
called-off-host-left = { $host ->
        [true] Votre proposition a pris fin quand vous avez quitté le site.
       *[false] La proposition a pris fin quand la personne qui l’avait faite a quitté le site.
    }
called-off-voided = L’organisateur a invalidé la partie. Elle ne compte pour personne.
called-off-decided = L’organisateur a fixé le résultat, qui figure sur la page de la compétition.
called-off-expired = Les places n’ont pas toutes été prises à temps.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game } : { $names }
title-your-move = ● À vous · { $title }
title-begun = ● Votre partie a commencé · { $title }
title-games-wait = ({ $games }) À vous · { $title }
news-begun = Votre partie a commencé
news-challenged = On vous lance un défi
news-game-with = { $game } avec { $names }
news-another-begun = Une autre de vos parties a commencé.
news-go = Y aller
notifications-missing = Ce navigateur ne peut pas afficher de notifications ici. Il faut un site en https et, sur iPhone
    ou iPad, avoir ajouté Halma à l’écran d’accueil.
notifications-no-push = { $why } Vous ne recevez donc de notifications que si Halma est ouvert dans un onglet.
    .why = Le service push du navigateur est injoignable ou désactivé.
notifications-blocked = Le navigateur bloque les notifications de ce site.
bot-mark = bot
    .title = Un programme joue sous ce nom
failure-unreachable = Le serveur est injoignable. Vérifiez votre connexion et réessayez.
failure-status = Le serveur a répondu { $status }.
failure-heading = Rien à afficher
failure-way-out = Aller à l’accueil
answer-accept = Accepter
answer-decline = Refuser
answer-withdraw = Retirer
answer-play-on = Continuer
turn-yours = À vous de jouer
turn-of = À { $name } de jouer

## Accounts

account-log-in = Se connecter
account-link = Connexion ou inscription
account-logged-out = Votre session est fermée.
account-log-in-again = Se reconnecter
account-password-changed = Votre mot de passe est modifié, et vos autres appareils sont déconnectés.
account-delete-question = Supprimer votre compte ?
    .text = C’est irréversible.
    .yes = Le supprimer
    .no = Le garder

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = C’est à vous de jouer dans votre partie avec { $names }.
notice-time-low = { $hours ->
        [0] Votre temps est presque écoulé dans votre partie avec { $names }.
        [one] Il vous reste moins d’une heure pour jouer dans votre partie avec { $names }.
       *[other] Il vous reste moins de { $hours } heures pour jouer dans votre partie avec { $names }.
    }
notice-challenge = { $people ->
        [0] On vous invite à une partie.
        [one] { $names } vous lance un défi.
       *[other] On vous invite à une partie avec { $names }.
    }
notice-declined = Votre partie avec { $names } n’aura pas lieu, car le défi a été refusé.
notice-called-off = Votre partie avec { $names } a été annulée.
notice-voided = L’organisateur a invalidé votre partie avec { $names }.
notice-decided = L’organisateur a fixé le résultat de votre partie avec { $names }.
notice-won = Vous avez gagné votre partie avec { $names }.
notice-lost = Vous avez perdu votre partie avec { $names }.
notice-drawn = Votre partie avec { $names } se termine par une nulle.
notice-placed = { $place ->
        [1] Vous avez terminé à la { $place }re place dans votre partie avec { $names }.
       *[other] Vous avez terminé à la { $place }e place dans votre partie avec { $names }.
    }
notice-round = La ronde { $round } de la compétition « { $name } » a commencé.
notice-organised = { $deed ->
        [invited] On vous invite à la compétition « { $name } ».
        [removed] L’organisateur a mis fin à votre participation à la compétition « { $name } ».
        [ruled] L’organisateur de la compétition « { $name } » a arbitré l’une de vos parties.
       *[closed] L’organisateur a mis fin à la compétition « { $name } ».
    }
push-title = { $kind ->
        [turn] À vous de jouer
        [time-low] Le temps presse
        [challenge] Un défi
        [round] Du nouveau en compétition
       *[result] Une partie est terminée
    }
    .several = { $count } nouvelles notifications

## The list of notices, and choosing what is sent

shell-notices = Choisir ce que vous recevez
notices-none = Aucune notification. Vos tours de jeu, défis et résultats s’afficheront ici.
notices-new = Nouveau · { $date }
sending-kind = { $kind ->
        [turn] À moi de jouer
        [time-low] Temps presque écoulé
        [challenge] Un défi
        [result] Un résultat
       *[round] Du nouveau en compétition
    }
sending-channel = { $channel ->
        [push] Push
       *[mail] E-mail
    }
sending-choice = { $channel ->
        [push] { $kind }, par push
       *[mail] { $kind }, par e-mail
    }
sending-no-address = Une adresse vous permet de recevoir les notifications par e-mail, et un nouveau mot de passe si
    vous oubliez le vôtre. Aucun autre joueur ne la voit.
sending-confirmed = Les e-mails sont envoyés à { $address }.
sending-unconfirmed = Un lien est en route vers { $address }. Ouvrez-le pour confirmer l’adresse.
shell-email = E-mail
    .field = Nouvelle adresse
    .send = Envoyer un lien de confirmation
    .remove = Retirer mon adresse
    .unsubscribe = Se désabonner

## The pages that links in mail lead to

mail-confirmed = Adresse confirmée
    .text = Quand quelque chose vous attend et que vous n’êtes pas sur le site, vous recevez un e-mail.
mail-expired = Ce lien ne fonctionne pas
    .text = Il a expiré, ou une autre adresse a été donnée depuis. Vous pouvez en demander un nouveau sur la page de
        votre compte.
mail-unsubscribe = Arrêter toutes les notifications par e-mail ?
    .text = Vous ne recevrez plus d’e-mail quand c’est à vous de jouer ou que le temps presse. Votre adresse est
        conservée, au cas où vous oublieriez votre mot de passe.
mail-unsubscribed = Désabonnement confirmé
    .text = Vous ne recevrez plus de notifications par e-mail. Vous pouvez les réactiver sur la page de votre compte.
shell-forgotten = Nouveau mot de passe
    .link = Mot de passe oublié ?
    .heading = Recevoir un lien par e-mail
    .account = Nom ou adresse e-mail
    .send = Envoyer le lien
    .set = Choisissez-le
    .set-and-log-in = Valider et se connecter
password-asked = Si ce compte a une adresse confirmée, un lien vient d’y être envoyé. Si rien n’arrive, un admin de ce
    serveur peut vous en créer un.
password-no-mail = Ce serveur n’envoie pas d’e-mails. Demandez à l’un de ses admins un lien pour choisir un nouveau mot
    de passe.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = Bonjour { $name },
letter-confirmation = Confirmez votre adresse pour { $club }
    .before = Pour recevoir des e-mails au sujet de vos parties sur { $club }, ouvrez ce lien :
    .after = Il est valable { $hours } heures. Si vous n’avez rien demandé, ne faites rien : aucune notification ne sera
        envoyée à cette adresse.
letter-password = Choisissez un nouveau mot de passe pour { $club }
    .before = Quelqu’un a demandé un nouveau mot de passe pour votre compte sur { $club }. Pour le choisir, ouvrez ce
        lien :
    .after = Il ne sert qu’une fois, dans les { $minutes } minutes. Si la demande ne vient pas de vous, ne faites rien :
        votre mot de passe restera le même.
letter-notices = { $more ->
        [0] { $club } : { $first }
        [one] { $club } : { $first } (et { $more } autre)
       *[other] { $club } : { $first } (et { $more } autres)
    }
    .choose = Choisir ce que vous recevez :
    .unsubscribe = Arrêter toutes les notifications par e-mail :

## Lists of games

card-players = { $names }
card-with = Avec { $names }
card-invitation = Votre invitation
card-challenges = Vous lance un défi
card-waiting = { $open ->
        [one] Il manque { $open } joueur
       *[other] Il manque { $open } joueurs
    }
card-seats = { $seats ->
        [one] { $seats } joueur
       *[other] { $seats } joueurs
    }
card-round = Tour { $round }
card-round-and-time = Tour { $round } · reste { $time }
card-join = Rejoindre
card-older = Voir les parties plus anciennes
games-none-in-play = Vous n’avez aucune partie en cours.
games-none-finished = Les parties terminées seront conservées ici.
games-none-open = Personne n’attend pour le moment. Proposez une partie, et elle apparaîtra ici.
games-none-to-watch = Aucune partie publique n’est en cours.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = Date limite : { $when }
due-after-holiday = En congé, date limite : { $when }
give-day = Donner un jour
give-seconds = Donner 15 s
told-time-given = { $you ->
        [true] Vous avez reçu { $time } de plus.
       *[false] { $name } a reçu { $time } de plus.
    }
shell-holiday = Congé
    .about = Un congé arrête votre pendule dans toutes les parties qui se comptent en jours, et vos adversaires voient
        votre absence. Vous pouvez quand même jouer.
    .days = Jours
holiday-would-end = De maintenant jusqu’au { $until }
holiday-days-left = { $left ->
        [one] Il vous reste { $left } jour sur { $allowance } cette année.
       *[other] Il vous reste { $left } jours sur { $allowance } cette année.
    }
holiday-yours = Vous êtes en congé jusqu’au { $until }. Si vous y mettez fin plus tôt, vous récupérez les jours non
    entamés.
holiday-begin = Partir en congé
holiday-end = Terminer mon congé
holiday-until = En congé jusqu’au { $until }
holiday-offer = Vous vous absentez ? <a>Prenez un congé</a>, et vos pendules s’arrêtent.
holiday-reminder = Vos pendules sont arrêtées jusqu’au { $until }. <a>Terminer votre congé</a>
player-on-holiday = En congé jusqu’au { $date }
action-try = Essayer
shell-trial = Essayer des coups
    .leave = Retour à la partie
    .empty = Les coups que vous essayez s’affichent ici.
trial-about = Jouez pour qui vous voulez. Personne d’autre ne voit ce plateau.
trial-clear = Recommencer
trial-play = Jouer { $move }
trial-moved-on = La partie a avancé, et ce plateau avec elle.

## Members, blocking and reporting

shell-members-search = Chercher par nom
shell-members-all = Voir tous les membres
members-none = Personne ne s’est encore inscrit.
members-no-match = Aucun membre ne porte ce nom.
member-admin = admin
member-rating = { $game } { $rating }
member-challenge = Défier
    .label = Défier { $name }
list-more = Voir plus
profile-banned = Ce compte est banni.
shell-invitation-code = Invitation <small>Le code de votre lien</small>
registration-note = { $registration ->
        [closed] Ce club n’accepte pas de nouveaux membres pour le moment.
       *[invitation] Pour rejoindre ce club, il vous faut une invitation de l’un de ses admins.
    }
action-others = Joueurs
    .title = Les autres joueurs
block = Bloquer
block-question = Bloquer { $name } ?
    .text = Cette personne ne pourra plus vous défier ni rejoindre vos tables, et vous ne verrez plus ses messages. Les
        parties commencées continuent. Vous pourrez la débloquer sur la page de votre compte.
block-host = la personne à l’origine de ce défi
block-done = Vous avez bloqué { $name }.
block-since = Compte bloqué depuis le { $date }
block-lift = Débloquer
shell-blocks = Joueurs bloqués
report = Signaler
    .title = Signaler { $name }
    .about = Ce signalement va aux admins du club. La personne concernée n’en est pas informée.
    .about-game = Ce signalement va aux admins du club, qui pourront alors lire le chat de cette partie. La personne
        concernée n’en est pas informée.
    .reason = Que s’est-il passé ?
    .remark = Quelque chose à ajouter ?
    .block = Bloquer aussi { $name }
    .send = Envoyer le signalement
report-line = Signaler ce message
report-done = Les admins ont reçu votre signalement.

## The admins' page

admin-only = Cette page est réservée aux admins du club.
shell-admin =
    .reports = Signalements
    .people = Membres
    .club = Club
    .log = Journal
    .closed = Signalements clos
    .banned = Comptes bannis
reports-none-open = Aucun signalement en attente.
reports-none-closed = Aucun signalement n’a été clos.
report-of = { $banned ->
        [true] { $name } (compte banni)
       *[false] { $name }
    }
report-by = Signalement fait par { $reporter }, { $when }
report-chat = Le chat visé par le signalement contre { $name }
report-game = Voir la partie
report-close = Clore le signalement
    .title = Clore le signalement contre { $name } ?
admin-note = Une note pour le journal, si vous voulez
ban = Bannir
ban-question = Bannir { $name } ?
    .text = Cette personne est déconnectée et ne peut plus revenir. Ses défis sont retirés, ses parties abandonnées, et
        elle quitte ses compétitions. Lever le bannissement n’y changera rien.
ban-done = Le compte { $name } est banni.
ban-lift = Lever le bannissement
ban-lifted = Le compte { $name } n’est plus banni.
bans-none = Personne n’est banni.
admin-password-link = Lien de mot de passe
    .title = Lien de mot de passe pour { $name }
    .about = Quiconque a ce lien peut changer le mot de passe du compte, une seule fois, dans les 24 heures. Ne
        l’envoyez que si vous savez avec certitude qui le demande.
shell-club = Réglages
    .name = Nom du club <small>Affiché sur la page d’accueil</small>
    .registration = Inscriptions <small>Si elles ne sont pas ouvertes, les visiteurs sans compte ne peuvent ni défier
        les membres ni utiliser le salon.</small>
    .holidays = Jours de congé par an
    .save = Enregistrer
club-registration = { $registration ->
        [invitation] Sur invitation
        [closed] Fermées
       *[open] Ouvertes à tous
    }
club-saved = Les réglages sont enregistrés.
shell-invitations = Invitations
    .note = Pour qui <small>Seuls les admins le voient</small>
    .uses = Combien de personnes peuvent l’utiliser
    .make = Créer un lien
invitations-about = { $registration ->
        [invitation] Un lien est valable 14 jours.
        [closed] Aucun lien ne fonctionne tant que les inscriptions sont fermées.
       *[open] Tant que les inscriptions sont ouvertes, un lien n’est nécessaire que depuis une adresse réseau où
            quelqu’un a été banni récemment.
    }
invitation-unnamed = Une invitation
invitation-state = { $uses ->
        [one] Pour encore { $uses } personne, jusqu’au { $until }
       *[other] Pour encore { $uses } personnes, jusqu’au { $until }
    }
invitation-made = Le lien de l’invitation
    .about = Copiez-le maintenant : il ne sera plus affiché.
log-empty = Aucun admin n’a encore rien fait.
log-host = L’hébergeur du serveur
log-deed = { $deed ->
        [banned] { $by } a banni { $name }.
        [unbanned] { $by } a levé le bannissement du compte { $name }.
        [report-closed] { $by } a clos un signalement contre { $name }.
        [password-link] { $by } a créé un lien de mot de passe pour { $name }.
        [password-reset] { $by } a réinitialisé le mot de passe du compte { $name }.
        [granted] { $by } a nommé { $name } admin.
        [revoked] { $by } a retiré les droits d’admin à { $name }.
       *[invitation-withdrawn] { $by } a retiré une invitation.
    }
log-invited = { $uses ->
        [one] { $by } a créé une invitation pour { $uses } personne.
       *[other] { $by } a créé une invitation pour { $uses } personnes.
    }
log-settings = { $named ->
        [true] { $by } a modifié les réglages. Nom : { $club }. Inscriptions : { $how }. Jours de congé : { $days }.
       *[false] { $by } a modifié les réglages. Pas de nom. Inscriptions : { $how }. Jours de congé : { $days }.
    }

## Games and progress that this device keeps

local-player = Joueur
local-no-such-game = Cette partie n’est pas sur cet appareil. Une partie jouée hors ligne reste dans le navigateur où
    elle a été jouée. Pour la récupérer ici, exportez-la là-bas depuis « Mes parties ».
local-no-module = Un élément nécessaire de l’appli n’a pas pu être chargé. Vérifiez votre connexion et rechargez la
    page.
local-no-engine = L’ordinateur est encore en cours de téléchargement. Il faut une connexion, juste cette fois.
local-broken = Une erreur s’est produite dans l’appli. Rechargez la page.
local-not-stored = Le stockage de ce navigateur est plein ou désactivé. Vous pouvez continuer à jouer, mais ce que vous
    faites maintenant sera perdu à la fermeture de l’onglet.
    .link = Enregistrer dans un fichier
card-local = Sur cet appareil
games-none-here = Aucune partie en cours sur cet appareil. Celles du serveur sont inaccessibles pour le moment.
games-offline = Les parties du serveur réapparaîtront ici dès qu’il sera joignable.
setup-offline = Le serveur est injoignable pour le moment, et une partie à distance en a besoin.
device-ready = L’appli fonctionne hors ligne sur cet appareil. Pour l’installer, cherchez « Installer » ou « Ajouter à
    l’écran d’accueil » dans le menu de votre navigateur.
device-not-ready = { $why ->
        [insecure] L’appli ne peut pas être conservée pour jouer hors ligne, car les navigateurs ne le permettent qu’en
            HTTPS.
       *[failed] Ce navigateur n’a pas conservé l’appli pour jouer hors ligne. Cela peut arriver en navigation privée.
    }
device-kept = Vos parties et vos progrès hors ligne sont stockés dans ce navigateur, qui s’est engagé à les conserver.
device-may-be-cleared = Vos parties et vos progrès hors ligne sont stockés dans ce navigateur, qui peut les effacer s’il
    manque de place ou après une longue absence. Installez l’appli ou exportez-les pour les mettre à l’abri.
import-busy = Lecture du fichier…
import-done = { $added ->
        [0] Le fichier a été lu. Il ne contient aucune nouvelle partie.
        [one] Le fichier a été lu, et une partie a été ajoutée.
       *[other] Le fichier a été lu, et { $added } parties ont été ajoutées.
    }
import-known = { $known ->
        [one] { $known } partie était déjà là.
       *[other] { $known } parties étaient déjà là.
    }
import-damaged = { $damaged ->
        [one] { $damaged } partie est endommagée et a été ignorée.
       *[other] { $damaged } parties sont endommagées et ont été ignorées.
    }
import-damaged-progress = Les problèmes et le solitaire de ce fichier sont endommagés et ont été ignorés. Parties
    ajoutées : { $added }.
import-not-ours = Ce n’est pas un fichier complet issu de « Tout exporter ». Pour ouvrir une feuille de partie, utilisez
    le plateau d’analyse.
import-newer = Ce fichier vient d’une version plus récente de l’appli. Fermez tous ses onglets, rouvrez-la en ligne,
    puis réessayez.
import-too-large = Ce fichier dépasse { $most } Mo, ce qui n’est le cas d’aucun export.

## Profiles and the leaderboard

profile-since = Joue ici depuis le { $date }
profile-rated-games = { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
profile-no-games = Aucune partie publique ou classée n’a encore été terminée.
ranking-place = Rang
ranking-player = Joueur
ranking-games = Parties
ranking-rating = Cote
ranking-empty = Aucune partie classée n’a encore été jouée.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = Organiser
    .mine = Les vôtres
    .current = Ouvertes et en cours
    .over = Terminées
competitions-none = { $list ->
        [over] Aucune n’est encore terminée.
       *[other] Il n’y en a aucune à rejoindre ou à suivre pour le moment. Il suffit d’un compte pour en organiser une.
    }
competition-format = { $format ->
       *[league] Championnat
        [knockout] Coupe
        [ladder] Échelle
    }
competition-table-size = { $players } par table
competition-card = { $status ->
        [open] { $shut ->
            [true] Sur invitation
           *[false] Inscriptions ouvertes
        }
        [playing] En cours
       *[over] Terminée
    } · { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
competition-part = { $part ->
        [invited] On vous y invite
        [organising] Vous l’organisez
       *[playing] Vous y participez
    }
competition-more = Voir plus
shell-format = Formule
    .league = Championnat
    .knockout = Coupe
    .ladder = Échelle
shell-organise = Nouvelle compétition
    .name = Nom
    .game = Jeu
    .players = Joueurs par table
    .pace = Début des parties
    .meetings = Les joueurs se rencontrent
    .group-size = Groupes
    .reach = Portée d’un défi
    .challenges = Défis simultanés
    .wait = Délai avant de se réaffronter
    .invitation = Sur invitation <small>Seules les personnes que vous invitez peuvent s’inscrire.</small>
    .play = Je joue aussi
    .create = Ouvrir les inscriptions
organise-account = Il vous faut un compte pour organiser une compétition.
organise-format = { $format ->
       *[league] Chacun rencontre tous les autres, et le plus grand total de points l’emporte.
        [knockout] Élimination directe : les têtes de série suivent la cote, et qui gagne son match se qualifie.
        [ladder] Elle ne finit jamais. On entre tout en bas, et on grimpe à force de défis.
    }
organise-pace = { $pace ->
        [rounds] Ronde par ronde
       *[once] Toutes à la fois
    }
organise-meetings = { $meetings ->
        [1] Une fois
        [2] Deux fois
       *[other] { $meetings } fois
    }
organise-group = Jusqu’à { $size } joueurs chacun
organise-reach = { $reach ->
        [one] { $reach } échelon plus haut
       *[other] { $reach } échelons plus haut
    }
organise-no-wait = Aucun délai

## A competition's page. $sides is how many players meet in a game.

shell-competition = Compétition
    .group = Groupe
    .bracket = Tableau
    .standings = Classement
    .cross = Grille des résultats
    .games = Toutes les parties
    .whose = Parties de
    .terms = Règlement
    .log = Historique
shell-downloads =
    .standings = Classement (CSV)
    .results = Résultats (CSV)
    .records = Feuilles de partie
competition-about = { $kind } · organisation : { $name }
competition-open = { $shut ->
        [true] Les inscriptions se font sur invitation.
       *[false] Les inscriptions sont ouvertes.
    } { $players ->
        [0] Personne ne s’est encore inscrit.
        [one] { $players } personne est inscrite, et l’organisateur donnera le départ.
       *[other] { $players } personnes sont inscrites, et l’organisateur donnera le départ.
    }
competition-closed = { $started ->
        [true] L’organisateur y a mis fin. Voici le classement à ce moment-là.
       *[false] Elle a été annulée avant de commencer.
    }
competition-climbing = { $players ->
        [one] { $players } joueur est sur l’échelle.
       *[other] { $players } joueurs sont sur l’échelle.
    }
competition-won = { $groups ->
        [true] C’est terminé. La première place du premier groupe revient à { $names }.
       *[false] C’est terminé. La première place revient à { $names }.
    }
competition-progress = Parties terminées : { $done } sur { $games }.
competition-round = La ronde { $round } sur { $rounds } est en cours.
competition-your-move = { $games ->
        [one] À vous de jouer
       *[other] À vous dans { $games } parties
    }
competition-join = Participer
competition-invitation-sent = Invitation envoyée à { $name }.
competition-log-in = Se connecter pour participer
competition-withdraw = Se retirer
competition-leave = Vous retirer de cette compétition ?
    .text = { $format ->
        [ladder] Vous perdez votre échelon et vos parties en cours. Si vous revenez, vous repartez d’en bas.
       *[other] Vous perdez vos parties en cours et toutes celles à venir, et ne pourrez pas vous réinscrire.
    }
    .no = Rester
competition-start = Lancer
    .question = { $players ->
        [one] Lancer avec { $players } joueur ?
       *[other] Lancer avec { $players } joueurs ?
    }
    .text = { $format ->
        [ladder] Les échelons sont attribués selon la cote. D’autres pourront encore entrer, tout en bas.
       *[other] Les inscriptions ferment, et les pendules des premières parties démarrent aussitôt.
    }
    .no = Pas encore
competition-close = { $started ->
        [true] Y mettre fin
       *[false] L’annuler
    }
    .question = Mettre fin à cette compétition ?
    .text = { $started ->
        [true] Toutes les parties non terminées seront invalidées. C’est irréversible.
       *[false] Personne n’y jouera. C’est irréversible.
    }
    .yes = Y mettre fin
    .no = La maintenir
competition-challenge = Défier { $name } ?
    .text = La partie commence aussitôt, et le premier coup est à vous. Elle ne peut pas être annulée.
competition-group = Groupe { $group }
competition-everyone = Tout le monde
standings-heading = { $started ->
        [true] Classement
       *[false] Joueurs
    }
standings-wins = Vict.
standings-draws = Nulles
standings-points = Points
standings-tiebreak = Dép.
standings-withdrawn = Forfait
standings-challenge = Défier
standings-empty = Il n’y a pas encore de joueurs.
standings-invited = Invitations en attente : { $names }.
standings-help = { $format ->
        [knockout] Le rang dépend du stade atteint. Les joueurs éliminés à la même ronde sont ex æquo.
        [ladder] Le rang ne dépend que des défis. Une victoire vaut 1 point et une nulle ½, mais les points ne font
            monter personne.
       *[league] { $sides ->
            [2] Une victoire vaut 1 point et une nulle ½.
           *[other] La première place vaut 1 point et la dernière 0, avec des écarts réguliers entre les deux. Les ex
                æquo se partagent leurs points.
        } À égalité de points, le meilleur départage (Dép.) l’emporte. C’est la somme des points pris à chaque
            adversaire, multipliés par le total de cet adversaire : battre les plus forts rapporte donc davantage. Si
            l’égalité persiste, les joueurs sont ex æquo. Ceux qui se sont retirés sont classés derniers.
    }
    .seeds = Au départ, les joueurs sont rangés selon leur cote.
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] Chaque ligne donne les résultats d’un joueur contre les autres, et chaque résultat mène à sa partie. ●
            indique une partie en cours, · une partie à venir, et × une partie invalidée.
       *[other] Chaque ligne donne les points d’un joueur dans ses parties avec chacun des autres, sur le nombre de ces
            parties.
    }
bracket-round = { $ties ->
        [1] Finale
        [2] Demi-finales
        [4] Quarts de finale
       *[other] Ronde { $round }
    }
bracket-bye = Exempt
bracket-unknown = À déterminer
bracket-through = remporte le match
bracket-help = Chaque nom est précédé de son numéro de tête de série et suivi de ses résultats. Chaque résultat mène à
    sa partie, et ● indique une partie en cours.
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] À venir
        [playing] En cours
        [forfeited] Par forfait
        [decided] Décision de l’organisateur
        [void] Invalidée
       *[played] Jouée
    }
fixture-title = { $pairing } : { $detail }
fixture-in-round = Ronde { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] Chacun rencontre tous les autres une fois, et joue en premier environ une partie sur deux.
            [2] Chacun rencontre tous les autres deux fois, une dans chaque camp.
           *[other] Chacun rencontre tous les autres { $meetings } fois, en commençant à tour de rôle.
        }
       *[other] Les joueurs sont répartis pour se rencontrer à peu près aussi souvent, et occuper chaque place autant de
            fois.
    }
    .pace = { $rounds ->
        [true] Une ronde commence quand le groupe a terminé la dernière partie de la précédente.
       *[false] Toutes les parties commencent dès le départ.
    }
    .groups = Au-delà de { $size } joueurs, des groupes sont formés selon la cote, les plus forts dans le premier.
    .withdrawal = Qui se retire garde ses résultats et perd toutes ses autres parties.
terms-knockout = Les exemptions vont aux meilleures têtes de série. Un match se joue en deux parties, une dans chaque
    camp. En cas d’égalité, on en joue deux autres, et si l’égalité persiste, la meilleure tête de série se qualifie.
    Qui se retire perd le match.
terms-ladder = { $reach ->
        [one] Vous pouvez défier le joueur juste au-dessus de vous.
       *[other] Vous pouvez défier l’un des { $reach } joueurs au-dessus de vous.
    } Si vous gagnez, vous prenez son échelon, et votre adversaire descend d’un cran, comme ceux qui vous séparaient.
    .limit = { $live ->
        [true] Les deux joueurs doivent être sur le site, et dans aucune autre partie de l’échelle.
       *[false] { $challenges ->
            [one] Vous pouvez avoir en même temps un défi lancé et un défi reçu.
           *[other] Vous pouvez avoir en même temps { $challenges } défis lancés et { $challenges } défis reçus.
        }
    }
    .wait = Après une partie, ses joueurs attendent { $wait } avant de se réaffronter.
terms-rules = Les règles sont { $rules }.
terms-no-show = Les parties ne peuvent pas être annulées. Qui ne joue pas son premier coup à temps perd par forfait, et
    garde sa cote.
terms-stay = Gardez le site ouvert : chaque partie s’affiche dès qu’elle commence.
log-other = { $kind ->
        [started] L’organisateur a lancé la compétition.
        [joined] { $name } a rejoint la compétition.
        [closed] La compétition a été arrêtée avant son terme.
       *[finished] La dernière partie s’est terminée.
    }
log-withdrew = { $cause ->
        [removed] L’organisateur a retiré { $name } de la compétition.
        [banned] Le compte { $name } a été banni, et donc retiré de la compétition.
        [deleted] Quelqu’un a supprimé son compte, et donc quitté la compétition.
       *[left] { $name } a quitté la compétition.
    }
log-voided = L’organisateur a invalidé la partie { $game }.
log-decided = { $names ->
        [0] L’organisateur a déclaré nulle la partie { $game }.
       *[other] L’organisateur a attribué la partie { $game } à { $names }.
    }
log-time = { $all ->
        [true] L’organisateur a donné { $time } de plus à chaque joueur dans la partie { $game }.
       *[false] L’organisateur a donné { $time } de plus à { $name } dans la partie { $game }.
    }
    .everywhere = { $all ->
        [true] L’organisateur a donné { $time } de plus à chaque joueur dans toutes les parties en cours.
       *[false] L’organisateur a donné { $time } de plus à { $name } dans toutes les parties en cours.
    }

## A competition's organiser

shell-organiser = Organisation
    .about = Tout le monde voit sur cette page vos décisions sur les parties et les joueurs.
    .link = Lien de cette page
    .copy = Copier le lien
    .invite = Inviter
ruling-open = Arbitrer
ruling-title = Arbitrage : { $pairing }
ruling-cancel = Annuler
ruling-effect = { $playing ->
        [true] La partie s’arrête aussitôt, et n’est pas classée.
       *[false] Seuls les points de la compétition changent. La feuille de partie et les cotes restent telles quelles.
    }
ruling-tie = Les autres parties du match continuent, et comptent toujours.
ruling-choose = Choisir…
ruling-time = Ajouter du temps
    .whom = Pour
    .all = Tous les joueurs
    .amount = Combien
    .text = { $everywhere ->
        [true] Il est ajouté dans toutes les parties en cours.
       *[false] Il n’est ajouté que dans cette partie.
    }
ruling-decide = Trancher
    .result = Résultat
    .wins = { $name } gagne
    .draw = Partie nulle
ruling-void = Invalider
    .text = La partie ne comptera pour personne.
ruling-withdraw = Retirer un joueur
    .invited = { $name } (invitation en attente)
    .yes = Retirer
    .text = { $started ->
        [true] Cette personne garde ses résultats et sa cote, et perd toutes ses autres parties par forfait.
       *[false] Cette personne ne pourra se réinscrire que si vous l’invitez.
    }

## A table that waits for players

invite-friend = Inviter un proche
    .text = Envoyez ce lien. La partie commence quand toutes les places sont prises.
invite-waiting = On attend { $names }
    .text = L’invitation est accessible dans « Mes parties » ou par ce lien. La partie commence quand toutes les places
        sont prises.
invite-link = Lien de cette partie
invite-copy = Copier
invite-qr = Code QR du lien
invite-loopback = Seul cet ordinateur peut ouvrir ce lien. Pour accueillir d’autres joueurs de votre réseau, arrêtez
    Halma, relancez-le avec { $command }, puis rechargez cette page. La partie sera toujours là.
invite-level = { $colour ->
       *[red] Niveau pour la place rouge
        [green] Niveau pour la place verte
        [yellow] Niveau pour la place jaune
        [blue] Niveau pour la place bleue
        [purple] Niveau pour la place violette
        [white] Niveau pour la place blanche
    }
invite-add-computer = Ajouter un ordi
invite-cancel = Annuler la partie
invite-leave = Quitter la table
invite-challenge = { $names ->
        [0] Quelqu’un vous défie
        [one] { $names } vous défie
       *[other] { $names } vous défient
    }
invite-play-with = { $names ->
        [0] Prenez place
       *[other] Jouez avec { $names }
    }
invite-tutorial = Première visite ? <a>Suivez d’abord le tutoriel</a>.
invite-name = Votre nom <small>si vous voulez</small>
invite-join = Rejoindre la partie
invite-log-in = Se connecter pour jouer
invite-seats-kept = Les places libres sont réservées à d’autres.

## The players beside the board

player-you = vous
player-connected = en ligne
player-away = hors ligne
player-progress = { $name } : progression
player-in-goal = { $arrived } sur { $pieces } à l’arrivée
player-at-home = { $left ->
        [one] { $pieces } au départ, reste { $left } coup
       *[other] { $pieces } au départ, reste { $left } coups
    }
player-out = { $why ->
       *[resigned] Abandon
        [timeout] Temps écoulé
        [away] Absence prolongée
        [no-show] Forfait
        [withdrawn] Retrait
        [deadline] Sortie trop tardive
        [team-late] Équipe sortie trop tard
        [partner] Hors jeu avec l’équipe
        [parked] Hors jeu pour blocage
    }
move-stayed-away = absence prolongée
chat-mute = Masquer
chat-unmute = Réafficher

## The prompt beside the board

coin-question = Qui commence ?
coin-decides = On tire à pile ou face.
coin-result = { $you ->
        [true] Vous commencez
       *[false] { $name } commence
    }
coin-told = { $you ->
        [true] La pièce est lancée. Vous commencez.
       *[false] La pièce est lancée. { $name } commence.
    }
hint-looking = Recherche d’un bon coup…
hint-piece = Indice : déplacez le pion en { $cell }. Redemandez pour voir son trajet.
hint-path = Indice : jouez { $move }.
prompt-pick = { $colour ->
       *[red] Choisissez un pion rouge.
        [green] Choisissez un pion vert.
        [yellow] Choisissez un pion jaune.
        [blue] Choisissez un pion bleu.
        [purple] Choisissez un pion violet.
        [white] Choisissez un pion blanc.
    }
prompt-go = Allez directement sur une case marquée, ou saut par saut.
prompt-magnified = Touchez à nouveau le pion pour revoir tout le plateau.
prompt-pass = Aucun coup possible
    .detail = { $colour ->
       *[red] Aucun pion rouge ne peut bouger : le tour passe.
        [green] Aucun pion vert ne peut bouger : le tour passe.
        [yellow] Aucun pion jaune ne peut bouger : le tour passe.
        [blue] Aucun pion bleu ne peut bouger : le tour passe.
        [purple] Aucun pion violet ne peut bouger : le tour passe.
        [white] Aucun pion blanc ne peut bouger : le tour passe.
    }
prompt-clear-home = { $left ->
        [one] Videz votre zone de départ dès ce coup, ou vous perdez :
       *[other] Videz votre zone de départ d’ici { $left } coups, ou vous perdez :
    } { $pieces ->
        [one] encore { $pieces } pion.
       *[other] encore { $pieces } pions.
    }
prompt-confirm = Jouer ce coup ?
    .yes = Confirmer
    .no = Annuler
prompt-sending = Envoi de votre coup…
prompt-kept = Votre coup est conservé
    .detail = Il sera envoyé au retour de la connexion.
prompt-computer = Réflexion…
    .detail = { $role ->
       *[playing] { $name } doit jouer.
        [out] { $name } doit jouer. Vous êtes hors jeu, et les autres continuent.
        [finished] { $name } doit jouer. Vous avez terminé, et les autres continuent.
        [watching] { $name } doit jouer. Vous regardez la partie.
    }
prompt-person = { $role ->
       *[playing] Tour { $round }.
        [out] Tour { $round }. Vous êtes hors jeu, et les autres continuent.
        [finished] Tour { $round }. Vous avez terminé, et les autres continuent.
        [watching] Tour { $round }. Vous regardez la partie.
    }
prompt-looking-back = Retour en arrière
    .detail = { $shown ->
        [0] Position de départ.
       *[other] Après le coup { $shown } sur { $moves }.
    }
    .return = Retour à la partie
prompt-out = Vous êtes hors jeu
prompt-watching = Vous regardez la partie
prompt-computers-play-on = Les ordinateurs continuent.
prompt-stop = Arrêter la partie
prompt-start-again = Recommencer
prompt-review = Bilan
prompt-new-game = Nouvelle partie
prompt-competition = Voir la compétition
prompt-next-game = Partie suivante
rematch-offer = Revanche
rematch-offer-again = Reproposer
rematch-accept = Accepter la revanche
rematch-go = Aller à la revanche
rematch-offered = { $names ->
        [one] { $names } propose une revanche.
       *[other] { $names } proposent une revanche.
    }
rematch-declined = { $you ->
        [true] Vous avez refusé la revanche.
       *[false] { $name } a refusé la revanche.
    }
rematch-off = La revanche a été annulée.
rematch-impossible = Pas de revanche possible : un joueur a supprimé son compte.

## What players can do besides moving

action-hint = Indice
action-undo = Défaire
action-take-back = Reprendre
action-offer-draw = Proposer nulle
action-draw = Nulle
action-abort = Annuler
action-resign = Abandon
action-turn = Pivoter
action-record = Feuille
draw-offered = { $others ->
        [0] { $name } propose la nulle.
        [one] { $name } propose la nulle. { $others } a accepté.
       *[other] { $name } propose la nulle. { $others } ont accepté.
    }
draw-waiting = La nulle est proposée.
draw-off = La proposition de nulle ne tient plus.
draw-question = Accepter la nulle ?
    .here = Si tout le monde devant cet écran est d’accord, la partie se termine.
    .yes = Accepter
takeback-asked = { $moves ->
        [one] { $name } demande à reprendre un coup.
       *[other] { $name } demande à reprendre { $moves } coups.
    }
takeback-waiting = { $moves ->
        [one] La reprise d’un coup est demandée.
       *[other] La reprise de { $moves } coups est demandée.
    }
takeback-off = La demande de reprise ne tient plus.
takeback-question = Accepter la reprise ?
    .yes = Accepter
resign-question = { $you ->
        [true] Abandonner cette partie ?
       *[false] Abandonner pour { $name } ?
    }
    .partners = { $partners ->
        [0] { $follows }
        [one] { $partners }, de la même équipe, sera aussi hors jeu. { $follows }
       *[other] { $partners }, de la même équipe, seront aussi hors jeu. { $follows }
    }
    .text = { $others ->
        [0] Cela met fin à la partie.
        [1] Cela met fin à la partie.
       *[other] Les autres continueront.
    }
call-off-question = { $how ->
        [cancel] Annuler cette partie ?
       *[abort] Annuler cette partie ?
        [stop] Arrêter cette partie ?
    }
    .text = { $how ->
        [cancel] Personne ne pourra plus la rejoindre.
       *[abort] Elle s’arrête là, et ne compte pour personne.
        [stop] Les ordinateurs ne la joueront pas jusqu’au bout.
    }
    .yes = { $how ->
        [cancel] Annuler la partie
       *[abort] Annuler la partie
        [stop] Arrêter la partie
    }
    .no = { $how ->
        [cancel] Attendre encore
       *[abort] Continuer
        [stop] Regarder encore
    }
claim-notice = { $name } ne joue plus depuis un moment.
claim-button = Réclamer la partie
claim-question = Réclamer la partie ?
    .text = { $name } sera hors jeu, et ne pourra pas y revenir.
    .yes = Réclamer
    .no = Attendre encore
connection-lost = { $clock ->
       *[none] Connexion perdue. Reconnexion…
        [running] Vous êtes hors ligne, et la pendule tourne toujours. Reconnexion…
        [unknown] Connexion perdue. Reconnexion… La pendule est arrêtée si le serveur est en panne, mais elle tourne si
            c’est seulement votre connexion.
    }

## Told as it happens, mostly by screen readers

told-move = { $name } joue { $move }.
told-pass = { $name } n’a aucun coup possible, et passe.
told-turn = { $you ->
        [true] À vous de jouer.
       *[false] À { $name } de jouer.
    }
told-clear-home = { $left ->
        [one] Plus que { $left } coup pour vider votre zone de départ.
       *[other] Plus que { $left } coups pour vider votre zone de départ.
    }
told-taken-back = { $moves ->
        [one] { $moves } coup repris.
       *[other] { $moves } coups repris.
    }
told-out = { $why ->
       *[resigned] { $name } est hors jeu : abandon.
        [timeout] { $name } est hors jeu : temps écoulé.
        [away] { $name } est hors jeu : absence prolongée.
        [no-show] { $name } est hors jeu : premier coup non joué.
        [withdrawn] { $name } est hors jeu : retrait de la compétition.
        [deadline] { $name } est hors jeu : zone de départ non vidée à temps.
        [team-late] { $name } est hors jeu : l’équipe n’a pas vidé ses zones de départ à temps.
        [partner] { $name } est hors jeu avec son équipe.
        [parked] { $name } est hors jeu : blocage d’une zone d’arrivée.
    }

## The form for a new game

setup-seat = Joueur { $number }
    .colour = Couleur du joueur { $number }
    .kind = Le joueur { $number } est
    .level = Niveau du joueur { $number }
    .name = Nom du joueur { $number }
setup-kind = { $kind ->
       *[me] Joueur ici
        [computer] Ordinateur
        [open] Proche, par lien
        [invite] Joueur, par nom
    }
setup-link-follows = Vous aurez un lien à envoyer.
setup-their-account = Son compte
setup-your-name = Votre nom
setup-colours-moved = Chaque couleur a son triangle, et il faut à chacun une arrivée en face, donc { $changes }.
setup-colours-swapped = Cette couleur était prise, donc { $changes }.
setup-now-colour = { $colour ->
       *[red] le joueur { $number } passe en rouge
        [green] le joueur { $number } passe en vert
        [yellow] le joueur { $number } passe en jaune
        [blue] le joueur { $number } passe en bleu
        [purple] le joueur { $number } passe en violet
        [white] le joueur { $number } passe en blanc
    }
setup-deadline = La règle des { $rounds } coups
    .help = Votre zone de départ doit être vide après { $rounds } coups, ou vous perdez. Ainsi, personne ne peut bloquer
        la partie.
    .turned-on = { $rated ->
        [true] La règle des { $rounds } coups est activée, comme dans toute partie classée.
       *[false] La règle des { $rounds } coups est activée pour le salon, afin qu’un inconnu ne puisse pas bloquer la
            partie.
    }
setup-start = Lancer la partie
setup-create = Créer la partie
level-name = { $level ->
       *[1] 1 · Débutant
        [2] 2 · Facile
        [3] 3 · Amateur
        [4] 4 · Solide
        [5] 5 · Confirmé
        [6] 6 · Fort
        [7] 7 · Expert
        [8] 8 · Maître
    }

## The menus of options. $value is as in a rules string.

option-size = Plateau
    .help = Un plateau plus grand a plus de pions, et la partie dure plus longtemps. À quatre, on prend le plus grand.
    .value = { $value } × { $value }
option-seating = Placement
    .help = Où s’installe le deuxième des quatre joueurs.
    .value = { $value ->
       *[near] À côté du premier
        [far] Un triangle plus loin
    }
option-pieces = Pions
    .help = Avec quinze, chaque triangle gagne une cinquième rangée.
    .value = { $value } chacun
option-jumps = Sauts
    .help = Un saut long franchit un pion éloigné et retombe à la même distance derrière lui, si la voie est libre.
    .value = { $value ->
       *[short] Courts
        [long] Longs aussi
    }
option-lock = Un pion à l’arrivée
    .help = Indique si un pion arrivé peut ressortir, même en plein enchaînement.
    .value = { $value ->
       *[on] Y reste
        [off] Peut ressortir
    }
option-corners = Autres triangles
    .help = Ce qu’un pion peut faire dans les triangles qui ne sont ni son départ ni son arrivée.
    .value = { $value ->
       *[unused] Arrêt si inutilisés
        [open] Arrêt partout
        [pass] Passage seulement
        [closed] Entrée interdite
    }
option-goal = Pour gagner, l’arrivée contient
    .help = Avec « N’importe quels pions », un pion qui vous bloque compte pour vous : la zone d’arrivée doit être
        pleine, avec au moins un pion à vous.
    .value = { $value ->
       *[all] Tous vos pions
        [filled] N’importe quels pions
    }
option-deadline = Coups pour vider le départ
    .help = Le départ doit être vide après ce nombre de coups.
    .value = { $value ->
        [one] { $value } coup
       *[other] { $value } coups
    }
option-limit = Nulle après
    .help = Met fin à une partie qui ne mène nulle part.
    .value = { $value ->
        [one] { $value } tour
       *[other] { $value } tours
    }
option-teams = Équipes
    .help = Une équipe gagne quand tous ses joueurs ont terminé.
    .value = { $value ->
        [off] Sans équipes
       *[other] { $value } équipes
    }
option-places = Quand le premier a terminé
    .help = Les autres peuvent se disputer la deuxième place, et ainsi de suite.
    .value = { $value ->
       *[off] La partie s’arrête
        [on] Les autres continuent
    }
option-reply = Dernière réplique
    .help = Si le joueur qui a commencé arrive le premier, l’autre a encore un coup, et fait nulle en arrivant aussi.
    .value = { $value ->
       *[off] Aucune
        [on] Un coup de plus
    }

## Solitaire

crossing-improved = Nouveau record !
crossing-assisted = Indice utilisé ou coup défait : pas de record
crossing-moves = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
crossing-best = votre record : { $moves }
crossing-best-known = record connu : { $moves }
crossing-board = { $shape ->
        [star] { $pieces } pions
       *[square] { $size } × { $size }
    }
crossing-card = { $game }, { $board }
    .best = Votre record
    .best-known = Record connu
    .play = Jouer
    .replay = Revoir votre record

## Named games

named-game = { $name ->
       *[classic] Classique
        [sternhalma] Sternhalma allemand
        [partners] En équipes
        [two-colours] Deux couleurs chacun
        [three-colours] Trois couleurs chacun
        [long-jumps] Sauts longs
    }
    .help = { $name ->
        [classic] Le premier à faire traverser tous ses pions gagne.
        [sternhalma] Trois joueurs, 15 pions chacun. Quand le premier a terminé, les autres poursuivent la course.
        [partners] Deux équipes. Une équipe gagne quand tous ses joueurs ont terminé.
        [two-colours] À deux. Faites traverser vos deux couleurs pour gagner.
        [three-colours] À deux. Faites traverser vos trois couleurs pour gagner.
        [long-jumps] Un pion peut aussi sauter un pion éloigné, et retomber à la même distance derrière lui.
       *[other] Vos propres règles, choisies sous « Plus d’options ».
    }
about-named = { $name ->
        [sternhalma] Sternhalma
        [partners] en équipes
        [long-jumps] sauts longs
       *[other] règles maison
    }
about-colours-each = { $colours } couleurs chacun
about-head-start = avec avance

## The computer, and head starts

computer-match-me = { $strength ->
        [0] Sur mesure
       *[other] Sur mesure : { $strength }
    }
    .help = { $strength ->
        [0] « Sur mesure » trouve votre force, de 1 à 80.
       *[other] « Sur mesure » joue à la force { $strength } sur 80.
    } Cette force monte quand vous gagnez, et baisse quand vous perdez.
computer-levels = Niveaux
computer-strengths = Forces précises
computer-strength = Force { $strength }
match-next = { $same ->
        [true] « Sur mesure » reste à la force { $next }.
       *[false] « Sur mesure » a joué à la force { $was }, et passe à { $next }.
    }
setup-head-start = { $given ->
        [true] Avance accordée : partie non classée
       *[false] Coups d’avance
    }
    .label = Avance pour { $whose }
    .moves = { $moves ->
        [0] Aucun
        [one] { $moves } coup
       *[other] { $moves } coups
    }
    .unrated = Une partie avec des coups d’avance n’est pas classée : l’option « Classée » a donc été désactivée.
player-head-start = { $moves ->
        [one] { $moves } coup d’avance
       *[other] { $moves } coups d’avance
    }

## Teams

team-name = Équipe { $team }
setup-more-colours = et
player-team = Équipe { $team }, avec { $partners }
side-computers = Les ordinateurs { $colours }
card-against = { $one } contre { $other }
cause-team-arrived = { $shape ->
        [star] Chaque couleur de l’équipe a atteint son triangle d’arrivée.
       *[square] Chaque couleur de l’équipe a atteint son camp d’arrivée.
    }
cause-team-late = { $you ->
        [true] Vous aviez un pion en zone de départ après le coup { $deadline }.
       *[false] { $names ->
            [one] { $names } est hors jeu : chaque équipe doit avoir vidé ses zones de départ après le coup
                { $deadline }.
           *[other] { $names } sont hors jeu : chaque équipe doit avoir vidé ses zones de départ après le coup
                { $deadline }.
        }
    }
cause-partners-out = { $you ->
        [true] Vous êtes hors jeu avec votre équipe.
       *[false] { $names ->
            [one] { $names } est hors jeu avec son équipe.
           *[other] { $names } sont hors jeu avec leur équipe.
        }
    }
cause-colours-out = Toutes les couleurs d’un joueur sont mises hors jeu ensemble.

## Finishing, and places

place-short = { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
place-long = { NUMBER($place, type: "ordinal") ->
        [one] { $place }re place
       *[other] { $place }e place
    }
place-yours = { $shared ->
        [true] Vous partagez la
       *[false] Vous prenez la
    } { NUMBER($place, type: "ordinal") ->
        [one] { $place }re place
       *[other] { $place }e place
    }
player-finished = A terminé
finish-told = { $you ->
        [true] Vous avez
       *[false] { $name } a
    } { $place ->
        [0] terminé !
        [1] terminé à la première place !
        [2] terminé à la deuxième place !
        [3] terminé à la troisième place !
        [4] terminé à la quatrième place !
       *[5] terminé à la cinquième place !
    }
prompt-finished = Vous avez terminé !
    .detail = { $partnered ->
        [true] Les ordinateurs, dont votre partenaire, finissent la partie. Inutile d’attendre.
       *[false] Les ordinateurs finissent la partie. Inutile d’attendre.
    }
cause-arrived-first = { $you ->
        [true] Vous avez terminé en tête.
       *[false] { $name } a terminé en tête.
    }
cause-both-arrived = Les deux joueurs sont arrivés en autant de coups l’un que l’autre.
reply-last-move = { $you ->
        [true] { $first } a atteint l’arrivée, mais avait commencé : vous avez donc un dernier coup. Arrivez aussi, et
            la partie est nulle.
       *[false] { $first } a atteint l’arrivée, mais avait commencé : { $name } a donc un dernier coup pour arriver
            aussi et faire nulle.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $cells ->
            [one] Votre pion en { $cells } risque d’être enfermé.
           *[other] Vos pions en { $cells } risquent d’être enfermés.
        }
       *[false] { $cells ->
            [one] { $name } risque de voir son pion en { $cells } enfermé.
           *[other] { $name } risque de voir ses pions en { $cells } enfermés.
        }
    } La zone de départ doit être vide après le coup { $deadline }.
shut-out-warning = { $you ->
        [true] { $parker } stationne en { $cells } : vous ne pouvez pas remplir votre zone d’arrivée.
       *[false] { $parker } stationne en { $cells } : { $name } ne peut pas remplir sa zone d’arrivée.
    }
shut-out-by-you = Vous stationnez en { $cells } : { $name } ne peut pas remplir sa zone d’arrivée. { $rival ->
        [true] Libérez la place, ou votre adversaire pourra vous mettre hors jeu.
       *[false] Libérez la place pour lui permettre de terminer.
    }
unblock-button = { $ends ->
        [true] Terminer la partie
       *[false] Mettre { $name } hors jeu
    }
unblock-question = { $ends ->
        [true] Terminer la partie ?
       *[false] Mettre { $name } hors jeu ?
    }
    .text = { $ends ->
        [true] { $name } sera hors jeu pour avoir bloqué la zone d’arrivée, ce qui mettra fin à la partie.
       *[false] { $name } sera hors jeu pour avoir bloqué la zone d’arrivée, et les autres continueront.
    }
cause-parked = { $you ->
        [true] Vous êtes hors jeu pour avoir bloqué une zone d’arrivée.
       *[false] { $names ->
            [one] { $names } est hors jeu pour avoir bloqué une zone d’arrivée.
           *[other] { $names } sont hors jeu pour avoir bloqué une zone d’arrivée.
        }
    }
move-put-out = hors jeu

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = Le pas
    .task = { $shape ->
        [star] Vous avez les rouges et visez le triangle du haut. Choisissez le pion au pied de la flèche, puis la case
            libre à côté.
       *[square] Vous avez les rouges et visez le camp en haut à gauche. Choisissez le pion au pied de la flèche, puis
            la case libre à côté.
    }
    .praise = { $shape ->
        [star] Voilà un pas : une case, dans l’une des six directions.
       *[square] Voilà un pas : une case, dans l’une des huit directions.
    }
    .miss = C’était un saut, que nous verrons ensuite. Déplacez d’abord un pion d’une seule case.
lesson-jump = Le saut
    .task = Un pion peut sauter un voisin de toute couleur, jusqu’à la case libre juste derrière. Sautez le bleu.
    .praise = Deux fois plus loin qu’un pas. Le pion bleu reste là : aucun pion n’est jamais pris.
    .miss = C’est permis, mais ici, sautez par-dessus le pion bleu.
lesson-chain = L’enchaînement
    .task = Les sauts s’enchaînent en un seul coup, virages compris. Choisissez le pion au pied de la flèche, puis la
        case à sa pointe.
    .praise = Trois sauts en un seul coup. Seuls les sauts s’enchaînent : on ne mêle jamais pas et saut.
    .miss = C’est permis, mais l’enchaînement va plus loin. Suivez la flèche jusqu’au bout.
lesson-stop = S’arrêter en chemin
    .task = Rien n’oblige à enchaîner. Faites ce saut, puis choisissez « S’arrêter ici », car le suivant vous ferait
        reculer.
    .praise = Un enchaînement peut s’arrêter après n’importe quel saut.
    .miss = Faites seulement le saut indiqué par la flèche, et arrêtez-vous là.
lesson-build = Construire une échelle
    .task = Des pions alignés et espacés forment une échelle. Ce petit pas met un barreau en place.
    .praise = Un pion de l’arrière peut maintenant monter très haut.
    .miss = C’est permis, mais cela ne fait pas d’échelle. Faites le pas indiqué par la flèche.
lesson-climb = Y grimper
    .task = Faites grimper le pion de l’arrière tout en haut de votre échelle.
    .praise = L’échelle reste en place pour le pion suivant. Attention : votre adversaire peut s’en servir aussi.
    .miss = L’échelle monte plus haut. Suivez la flèche jusqu’au bout.
lesson-triangles = Les triangles des autres
    .task = Vos sauts peuvent traverser le départ ou l’arrivée d’un autre joueur, mais jamais s’y arrêter. Entrez, puis
        ressortez.
    .praise = Y passer est permis. Les triangles que personne n’utilise sont ouverts à tous.
    .miss = C’est permis, mais essayez de passer par la zone d’arrivée des jaunes.
lesson-lock = Sans retour
    .task = Un pion qui a atteint son triangle d’arrivée y reste. Avancez celui-ci vers le fond, pour faire de la place.
    .praise = Il peut bouger à l’intérieur, mais jamais sortir, même en plein enchaînement.
    .miss = C’est permis, mais ici, avancez le pion indiqué par la flèche vers le fond du triangle.
lesson-deadline = L’échéance
    .task = { $shape ->
        [star] Votre triangle de départ doit être vide après votre { $deadline }e coup, sinon vous perdez. Voici le
            { $deadline }e : sortez le dernier pion.
       *[square] Votre camp de départ doit être vide après votre { $deadline }e coup, sinon vous perdez. Voici le
            { $deadline }e : sortez le dernier pion.
    }
    .praise = { $shape ->
        [star] Juste à temps. Cette règle empêche de bloquer un triangle indéfiniment.
       *[square] Juste à temps. Cette règle empêche de bloquer un camp indéfiniment.
    }
    .miss = Ce coup laisse un pion en zone de départ, et vous ferait perdre la partie.
lesson-stay-out = Ne pas revenir
    .task = Après l’échéance, un coup qui finit dans votre zone de départ perd aussitôt. Sautez plutôt pour vous en
        éloigner.
    .praise = Bien. En partie, une confirmation vous est demandée avant un coup qui perdrait ainsi.
    .miss = Ce coup revient en zone de départ après l’échéance, et vous ferait perdre la partie.
lesson-passing = Passer son tour
    .task = Vous ne pouvez pas passer tant qu’un de vos pions peut bouger, même si tous les coups sont mauvais. Jouez-en
        un.
    .praise = Votre tour ne passe que si vous n’avez aucun coup possible, et cela se fait tout seul.
lesson-draws = Les parties nulles
    .task = Après l’échéance, la partie est nulle si la même position apparaît une troisième fois. Alors, avancez.
    .praise = Elle est nulle aussi si tout le monde est d’accord, ou après le tour { $limit }.
lesson-goal = L’arrivée
    .task = { $shape ->
        [star] Le premier à remplir le triangle opposé avec ses propres pions gagne. Il reste une case.
       *[square] Le premier à remplir le camp opposé avec ses propres pions gagne. Il reste une case.
    }
    .praise = Vous gagnez. Pour jouer à deux, il n’y a rien d’autre à savoir.
    .miss = { $shape ->
        [star] Pas encore. Faites sauter le dernier pion dans la seule case libre du triangle opposé.
       *[square] Pas encore. Faites sauter le dernier pion dans la seule case libre du camp opposé.
    }

## Why a piece cannot move

check-hemmed-in = Le pion en { $cell } ne peut faire ni pas ni saut.
check-held-by-rules = Les règles ne laissent aucun coup à ce pion.

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] Rouge
        [green] Vert
        [yellow] Jaune
        [blue] Bleu
        [purple] Violet
       *[white] Blanc
    }
player-by-letter = Joueur { $player }
fault-no-such-player = Il n’y a pas de joueur { $player } avec ces règles.
fault-piece-count = { $found ->
        [one] { $name } a { $found } pion mais doit en avoir { $expected }, ou aucun pour être hors jeu.
       *[other] { $name } a { $found } pions mais doit en avoir { $expected }, ou aucun pour être hors jeu.
    }
fault-barred = { $name } a un pion en { $cell }, dans un triangle où il lui est interdit de s’arrêter.
fault-shared-cell = Il y a deux pions en { $cell }.
fault-too-few-players = Au moins deux joueurs doivent avoir des pions, ou un seul en solitaire.
fault-mover-is-out = { $name } a le trait, mais aucun pion.
fault-round = Le tour doit être un nombre entier de 1 à 9999.
fault-arrived = { $name } a rempli sa zone d’arrivée : la partie est déjà terminée.
fault-late = { $ends_game ->
        [true] { $name } est en zone de départ après l’échéance du tour { $deadline } : la partie est déjà terminée.
       *[false] { $name } est en zone de départ après l’échéance du tour { $deadline }, et donc déjà hors jeu.
    }
fault-past-limit = La partie est déjà terminée : elle est nulle après le tour { $limit }.
fault-unplayable = Aucune partie ne peut mener à cette position.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best } gagnait aussitôt.
reason-deadline = { $pieces ->
        [one] Ce coup laisse { $pieces } pion en zone de départ,
       *[other] Ce coup laisse { $pieces } pions en zone de départ,
    } { $moves_left ->
        [0] alors que l’échéance est là.
        [one] à { $moves_left } coup seulement de l’échéance.
       *[other] à { $moves_left } coups seulement de l’échéance.
    }
reason-slower-finish = { $extra ->
        [one] Cette fin demande { $extra } coup de plus : arrivée en { $slow }, contre { $quick } avec { $best }.
       *[other] Cette fin demande { $extra } coups de plus : arrivée en { $slow }, contre { $quick } avec { $best }.
    }
reason-stopped-early = L’enchaînement pouvait continuer de { $stop } à { $end }.
reason-longer-chain = { $played_jumps ->
        [0] Il y avait un enchaînement : { $best } fait { $jumps } sauts et gagne plus de terrain.
       *[other] Il y avait un enchaînement plus long : { $best } fait { $jumps } sauts et gagne plus de terrain.
    }
reason-backward = Ce coup recule, alors que { $best } gagne du terrain.
reason-built-ladder = { $rivals ->
        [1] Ce coup a offert une échelle à l’adversaire : { $chain } saute le pion en { $cell }.
       *[other] Ce coup a offert une échelle au joueur suivant : { $chain } saute le pion en { $cell }.
    }
reason-opened-way = { $rivals ->
        [1] Quitter { $cell } a ouvert la voie à { $chain } pour l’adversaire.
       *[other] Quitter { $cell } a ouvert la voie à { $chain } pour le joueur suivant.
    }
reason-missed-block = { $rivals ->
        [1] { $best } aurait empêché l’enchaînement { $chain } de l’adversaire.
       *[other] { $best } aurait empêché l’enchaînement { $chain } du joueur suivant.
    }
reason-straggler = Ce coup laisse un pion à la traîne : le dernier, en { $cell }, est à { $gap } pas du plus proche des
    siens. { $best } le fait avancer.
reason-missed-ladder = { $best } aurait préparé l’enchaînement { $chain }.
reason-estimate = { $moves ->
        [0] Le moteur préfère { $best }.
        [one] Selon le moteur, { $best } fait gagner environ { NUMBER($moves, minimumFractionDigits: 1) } coup.
       *[other] Selon le moteur, { $best } fait gagner environ { NUMBER($moves, minimumFractionDigits: 1) } coups.
    }
reason-walled-in = Le pion en { $cell } se fait enfermer et ne peut plus quitter le départ avant la fin du coup { $deadline }.
reason-missed-wall = { $best } gagnait en retenant le pion en { $cell } au départ au-delà du coup { $deadline }.
reason-broke-ladder = Ce coup casse l’enchaînement { $chain }, qui était prêt.
reason-less-ground = { $more ->
        [one] { $best } avance de { $more } rangée de plus vers l’arrivée.
       *[other] { $best } avance de { $more } rangées de plus vers l’arrivée.
    }
reason-later-chain = { $moves ->
        [one] Ce coup permet aussitôt la riposte { $chain }.
       *[other] Ce coup permet la riposte { $chain } d’ici { $moves } coups.
    }
reason-later-ladder = { $moves ->
        [one] { $best } mène à l’enchaînement { $chain }, { $moves } coup plus tard.
       *[other] { $best } mène à l’enchaînement { $chain }, { $moves } coups plus tard.
    }
reason-front-runner = Ce pion était déjà bien en avant. { $best } fait avancer celui de { $cell }, resté à l’arrière.
reason-edge = { $cell } est vers le bord, où il y a moins à sauter. { $best } reste plus près du centre.

## Opening a record

reading-no-such-game = { $games ->
        [0] Ce n’est ni une feuille de partie ni une position.
       *[other] La dernière partie porte le numéro { $games }.
    }

## Making a move

move-spoken = { $hops ->
        [1] { $from } vers { $to }
       *[other] { $from } vers { $to }, en { $hops } sauts
    }
    .pass = une passe
move-picked = { $stop ->
        [true] En { $cell }. Choisissez à nouveau cette case pour vous arrêter.
       *[false] En { $cell }.
    } { $count ->
        [one] { $count } destination : { $cells }.
       *[other] { $count } destinations : { $cells }.
    }
chain-may-stop = Encore un saut ?
    .detail = Ou arrêtez-vous là.
chain-must-go-on = Sautez encore
    .detail = Le pion peut passer ici, mais pas s’y arrêter.
chain-back = Retour
chain-stop = S’arrêter ici
refused-no-piece = { $colour ->
       *[red] Choisissez d’abord un pion rouge.
        [green] Choisissez d’abord un pion vert.
        [yellow] Choisissez d’abord un pion jaune.
        [blue] Choisissez d’abord un pion bleu.
        [purple] Choisissez d’abord un pion violet.
        [white] Choisissez d’abord un pion blanc.
    }
refused-other-piece = { $colour ->
       *[red] Ce pion appartient à { $name }. Choisissez d’abord un pion rouge.
        [green] Ce pion appartient à { $name }. Choisissez d’abord un pion vert.
        [yellow] Ce pion appartient à { $name }. Choisissez d’abord un pion jaune.
        [blue] Ce pion appartient à { $name }. Choisissez d’abord un pion bleu.
        [purple] Ce pion appartient à { $name }. Choisissez d’abord un pion violet.
        [white] Ce pion appartient à { $name }. Choisissez d’abord un pion blanc.
    }
refused-nowhere-new = Ce saut ne mène à aucune nouvelle case.
refused-half-typed = Saisissez { $cell }, un tiret, puis la destination.
losing-move = Ce coup fait perdre la partie
    .text = À partir du coup { $deadline }, votre zone de départ doit être vide. Ce coup y ramène un pion.
    .yes = Jouer et perdre
    .no = Le reprendre
wait-for-seats = La partie commence quand toutes les places sont prises.
wait-game-over = La partie est terminée.
wait-watching = Vous regardez cette partie.
wait-to-confirm = Confirmez le coup, ou annulez-le.
wait-sending = Votre coup est en cours d’envoi.
wait-for-turn = C’est à { $name } de jouer.
wait-looking-back = Revenez à la partie pour jouer.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = Plateau
board-picture = { $game ->
        [chinese-checkers] Plateau de dames chinoises
       *[halma] Plateau de Halma
    }
colour-word = { $colour ->
       *[red] rouge
        [green] vert
        [yellow] jaune
        [blue] bleu
        [purple] violet
        [white] blanc
    }
cell-empty = vide
cell-piece = { $colour ->
       *[red] pion rouge
        [green] pion vert
        [yellow] pion jaune
        [blue] pion bleu
        [purple] pion violet
        [white] pion blanc
    }
cell-goal = { $colour ->
       *[red] arrivée des rouges
        [green] arrivée des verts
        [yellow] arrivée des jaunes
        [blue] arrivée des bleus
        [purple] arrivée des violets
        [white] arrivée des blancs
    }
cell-mark = { $kind ->
        [chosen] choisi
        [destination] destination
        [far] destination
        [through] case de passage
        [stop] choisir à nouveau pour s’arrêter ici
        [barred] case interdite
        [shut-in] risque d’être enfermé
        [parked] stationne et bloque la place
       *[noted] case indiquée
    }
cell-edited = { $cell } : { $content }.

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] abandon
        [timeout] perd au temps
        [agreed] nulle par accord
       *[pass] passe
    }
grade-name = { $grade ->
        [brilliant] brillant
        [best] meilleur coup
        [interesting] intéressant
        [slow] lent
        [inaccuracy] imprécision
        [mistake] erreur
        [blunder] gaffe
       *[good] bon coup
    }
count-of = { $count } sur { $total }
dialog-cancel = Annuler
dialog-done = Terminé
to-analysis = Analyser
copy-done = { $thing ->
        [position] La position est copiée.
        [record] La feuille de partie est copiée.
       *[link] Le lien est copié.
    }
copy-by-hand = { $thing ->
        [position] La position est sélectionnée : il ne reste qu’à la copier.
        [record] La feuille de partie est sélectionnée : il ne reste qu’à la copier.
       *[link] Le lien est sélectionné : il ne reste qu’à le copier.
    }
rating-graph = Cote passée de { $first } à { $last }, au plus haut { $best }
play-on = Jouer la suite
    .title = Jouer à partir d’ici
    .start = Lancer la partie

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] Apprendre les dames chinoises
       *[halma] Apprendre le Halma
    }
tutorial-spoken = { $title }. { $task } La flèche indique { $move }.
tutorial-well-done = Bravo
tutorial-finished = Vous savez jouer !
tutorial-next = Suivant
tutorial-to-puzzles = Problèmes
tutorial-to-computer = Contre l’ordinateur
tutorial-ticked = , terminée
tutorial-again = Le refaire
tutorial-missing = Il n’y a de tutoriels que pour le Halma et les dames chinoises.

## The editor

editor-erase = Effacer
editor-start = Position initiale
editor-clear = Vider
editor-unchecked = Non vérifiée
editor-faulty = Injouable
editor-ready = Position prête
    .detail = À { $name } de jouer.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = Problème
puzzle-daily = Problème du jour
puzzle-grade = { $grade ->
        [medium] Moyen
        [hard] Difficile
       *[easy] Facile
    }
puzzle-solved-before = Déjà résolu
puzzle-title = { $kind ->
        [home] { $length ->
            [one] Arrivez en { $length } coup
           *[other] Arrivez en { $length } coups
        }
       *[best] Trouvez le meilleur coup
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] Remplissez le triangle opposé avec les rouges en { $length } coups. Les bleus ne bougent pas.
           *[square] Remplissez le camp opposé avec les rouges en { $length } coups. Les bleus ne bougent pas.
        }
       *[best] Aux rouges de jouer. Un coup est nettement meilleur que tous les autres.
    }
puzzle-right = Exact
puzzle-to-go = { $left ->
        [one] Encore { $left } coup.
       *[other] Encore { $left } coups.
    }
puzzle-wrong = { $kind ->
        [home] Non : { $move } est trop lent. Essayez autre chose.
       *[best] Non : { $move } n’est pas le meilleur coup. Essayez autre chose.
    }
puzzle-solved = Résolu !
puzzle-shown = Voilà comment faire
puzzle-summary = { $kind ->
        [home] Impossible d’arriver en moins de { $length } coups.
       *[best] { $move } est le meilleur coup.
    }
puzzle-copied = Vous avez vu la solution : le problème ne compte donc pas comme résolu.
puzzle-solution = La solution
    .move = Coup { $number } sur { $length } : { $move }.
    .play = Le jouer
puzzle-over = Choisissez « Recommencer » pour le rejouer.
puzzle-again = Recommencer
puzzle-give-up = Voir la solution
puzzle-next = Problème suivant
puzzle-all = Tous les problèmes
puzzles-next = À suivre
puzzles-solve = Résoudre
puzzles-solved = Résolu
puzzles-link = { $solved ->
        [true] Résolu : { $heading }
       *[false] Résoudre : { $heading }
    }
puzzles-set = { $kind ->
        [home] Arrivez en N coups
       *[best] Trouvez le meilleur coup
    }
    .about = { $kind ->
        [home] Remplissez votre zone d’arrivée en un minimum de coups. Toutes les solutions optimales comptent.
       *[best] Un coup l’emporte nettement sur tous les autres.
    }
puzzles-entry = { $state ->
        [missed] { $number }, manqué
        [shown] { $number }, solution vue
        [solved] { $number }, résolu
       *[new] { $number }, nouveau
    }
standing-solved = Résolus
standing-streak = Série
standing-best-streak = Meilleure série
standing-days = Jours d’affilée

## The analysis board

analysis-too-early = Une partie entre joueurs à distance ne peut être analysée qu’une fois terminée.
analysis-turn = À { $name } de jouer
    .round = Tour { $round }.
analysis-last-move = { $kind ->
        [pass] { $name } passe.
        [resign] { $name } abandonne.
        [timeout] { $name } perd au temps.
        [agreed] Nulle d’un commun accord.
       *[move] { $name } joue { $move }.
    }
analysis-ending = { $result ->
        [draw] Partie nulle
       *[won] { $name } gagne
    }
    .why = { $reason ->
        [arrived] Une zone d’arrivée est pleine.
        [deadline] L’échéance est passée avec un pion encore en zone de départ.
        [limit] La limite de tours est dépassée.
        [repetition] La même position est apparue pour la troisième fois.
       *[other] { $last }
    }
analysis-pass = Passer
analysis-edit = Modifier
analysis-review = Bilan
engine-for = { $colour ->
       *[red] Pour les rouges
        [green] Pour les verts
        [yellow] Pour les jaunes
        [blue] Pour les bleus
        [purple] Pour les violets
        [white] Pour les blancs
    }
engine-depth = profondeur { $depth }
engine-thinking = calcul…
engine-off = Désactivé
engine-wins = Gagne en { $moves }
engine-loses = Perd en { $moves }
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = Le moteur joue { $move } : { $score }.
engine-home = arrive en { $moves }
    .spoken = { $moves ->
        [one] { $name } arrive en { $moves } coup.
       *[other] { $name } arrive en { $moves } coups.
    }
engine-cut-off = La connexion a été perdue avant que le moteur ait fini.
tree-comment = Commentaire
tree-variation = Variante
tree-promote = Promouvoir cette variante
tree-delete = Supprimer à partir de ce coup
tree-delete-question = { $moves ->
        [one] Supprimer { $moves } coup ?
       *[other] Supprimer { $moves } coups ?
    }
    .text = Ce coup disparaît, avec tous ceux qui le suivent et leurs commentaires.
    .yes = Supprimer
    .no = Garder
open-title = Ouvrir
open-text = Une feuille de partie ou une position
open-file = Ou un fichier
open-nothing = Collez une feuille de partie ou une position, ou choisissez un fichier.
open-too-large = Ce fichier dépasse { $kilobytes } ko ; copiez-en une seule partie.
open-which = Il y a ici { $games } parties. Laquelle ouvrir ?
open-search = Chercher un nom, une date ou un tournoi
open-first-only = Seules les { $games } premières sont listées.
open-reorient = La lire ainsi
open-reoriented = Partie lue avec le plateau inversé ou pivoté.
export-title = Exporter
export-field = { $thing ->
        [position] La position
        [record] La feuille de partie
       *[link] Le lien
    }
export-copy = Copier
    .label = { $thing ->
        [position] Copier la position
        [record] Copier la feuille de partie
       *[link] Copier le lien
    }
export-no-record = Impossible d’écrire la feuille de partie. { $why }
export-no-picture = Ce navigateur n’a pas pu créer l’image.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } est le meilleur coup
        [slow] { $move } perd du temps
        [inaccuracy] { $move } est une imprécision
        [mistake] { $move } est une erreur
        [blunder] { $move } est une gaffe
       *[good] { $move } est un bon coup
    }
review-about = { $moves ->
        [one] { $game } · { $moves } coup
       *[other] { $game } · { $moves } coups
    }
review-working = Bilan en cours…
    .waiting = En attente du moteur.
    .graded = { $graded ->
        [one] { $graded } coup évalué sur { $total }.
       *[other] { $graded } coups évalués sur { $total }.
    }
review-broke-off = Le bilan s’est interrompu
    .go-on = Continuer
review-summary = { $points ->
        [0] Aucun tournant
        [one] { $points } tournant
       *[other] { $points } tournants
    }
    .detail = Parcourez les coups pour voir l’évaluation de chacun.
review-first-point = Voir le premier
review-next-point = Tournant suivant
review-from-start = Depuis le début
review-to-summary = Résumé
review-to-game = La partie
review-no-moving = Choisissez « Réessayer » pour chercher un meilleur coup, ou « Analyser » pour jouer librement.
review-ungraded = { $kind ->
        [pass] { $name } passe
        [resign] { $name } abandonne
        [timeout] { $name } perd au temps
        [away] { $name } ne joue plus
        [agreed] Nulle d’un commun accord
       *[move] { $name } { $move }
    }
    .detail = Pas encore évalué.
review-spoken = Tour { $round }, { $name } : { $grade }. { $detail }
review-better = Mieux valait { $move }.
review-best = Le meilleur coup était { $move }.
review-cost = Avec { $move }, { $name } a perdu { $loss } de chances de gagner.
review-chances = { $name } a { $chance } de chances de gagner.
review-accuracy = <b>{ $percent }</b> <small>de précision</small>
review-slow = perd du temps
review-no-points = Aucun coup n’a fait basculer cette partie à lui seul.
review-seeking-points = Recherche en cours…
graph-chances = { $name } : chances de gagner
    .label = { $name } : chances de gagner, de { $first } à { $last }, au mieux { $best } et au pire { $worst }
graph-progress = Progression sur le plateau
    .label = Progression sur le plateau : { $reached }
retry-start = Réessayer
    .label = Réessayer : { $move } au tour { $round }
retry-task = Trouvez un meilleur coup
    .detail = { $colour ->
       *[red] { $name } a joué ici { $move }. Déplacez un pion rouge.
        [green] { $name } a joué ici { $move }. Déplacez un pion vert.
        [yellow] { $name } a joué ici { $move }. Déplacez un pion jaune.
        [blue] { $name } a joué ici { $move }. Déplacez un pion bleu.
        [purple] { $name } a joué ici { $move }. Déplacez un pion violet.
        [white] { $name } a joué ici { $move }. Déplacez un pion blanc.
    }
retry-give-up = Montrez-moi
retry-same = C’est le coup qui a été joué.
retry-checking = Vérification…
retry-missed = Pas encore : { $grade }. Cherchez bien.
retry-found = Vous avez trouvé !
    .detail = { $move } est le meilleur coup.
retry-good = C’est bien aussi
    .detail = { $move } est un bon coup. Le meilleur était { $best }.
retry-compare = Comparer
retry-next = Au suivant
review-lessons = { $lessons ->
        [one] { $lessons } leçon de cette partie
       *[other] { $lessons } leçons de cette partie
    }
habit-kind = { $kind ->
        [missed-win] Manquer un gain
        [deadline] Quitter le départ trop tard
        [walled-in] Se faire enfermer au départ
        [missed-wall] Laisser filer un pion piégé
        [slower-finish] Finir lentement
        [stopped-early] Arrêter un enchaînement trop tôt
        [longer-chain] Manquer un enchaînement plus long
        [backward] Reculer
        [built-ladder] Offrir des échelles
        [opened-way] Ouvrir la voie aux autres
        [missed-block] Ne pas bloquer un enchaînement
        [straggler] Laisser un traînard
        [missed-ladder] Ne pas bâtir d’échelle
        [broke-ladder] Casser sa propre échelle
        [less-ground] Gagner trop peu de terrain
        [later-chain] Permettre un long enchaînement
        [later-ladder] Ne pas préparer d’enchaînement
        [front-runner] Filer avec un seul pion
        [edge] Dériver vers le bord
       *[other] Petites imprécisions
    }
why-show = Voir pourquoi
why-line = Après { $move } : { $count }
why-back = Retour à la partie
why-next-move = Coup suivant
why-next-reason = Raison suivante

## One's own mistakes, as puzzles

shell-practice = Vos erreurs
    .about = Les erreurs de vos bilans reviennent sous forme de problèmes.
practice-left = Encore { $count }
practice-none = Rien à travailler pour l’instant
    .detail = Faites le bilan de vos parties sur cet appareil, et leurs erreurs viendront ici. Un problème résolu revient après quelques jours.
    .link = Faire le bilan de mes parties
practice-task = Vous avez joué ici { $move }.
practice-answer = La solution

## Choosing among finished games, and what they have in common

shell-filter = Filtrer
    .any = Tout
    .opponent = Adversaire
    .exact = Exactement ces règles
    .result = Résultat
    .win = Victoire
    .draw = Nulle
    .loss = Défaite
    .since = Du
    .until = Au
    .clear = Effacer
    .download = Télécharger
filter-no-games = Aucune partie ne correspond au filtre.
count-games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
count-moves = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
shell-insights = Tendances
    .about = Ce que vos parties ont en commun : précision, erreurs habituelles et ouvertures.
    .count = Nombre de parties
    .latest = Les { $games } dernières parties
insights-of = Tendances : { $name }
insights-working = Bilan des parties : { $done } sur { $total }…
insights-done = { $games ->
        [0] Aucune partie terminée à étudier.
        [one] D’après { $games } partie.
       *[other] D’après { $games } parties.
    }
insights-practise = Travailler vos erreurs ({ $count })
insights-nothing = Rien pour l’instant.
insights-time = Précision au fil du temps
    .detail = { $accuracy } en moyenne, avec { $score } des points.
    .label = Précision par partie, de la plus ancienne à la plus récente : { $figures }
insights-phases = Précision par phase
insights-phase = { $phase ->
        [opening] Ouverture
        [middle] Milieu de partie
       *[race] Course finale
    }
insights-habits = Erreurs habituelles
insights-openings = Résultats des ouvertures

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = Options
    .lines = Variantes
    .time = Durée
    .seconds = { $seconds } secondes
    .infinite = Jusqu’à l’arrêt
    .threat = Montrer la menace
engine-stop = Arrêter
engine-go-on = Approfondir
engine-threat = { $name } menace { $move } ({ $score }).
shell-explorer = Explorateur d’ouvertures
    .source = Source
    .book = Livre du moteur
    .public = Parties publiques
    .player = Parties d’un joueur
    .side = Avec
explorer-move = Coup
explorer-lead = Avance en coups
explorer-games = Parties
explorer-score = Score
explorer-out-of-book = Le livre ne contient pas cette position.
explorer-no-games = Aucune partie n’est passée par ici dans ses 30 premiers coups.
explorer-no-name = Saisissez le nom de son compte.
saved-save = Enregistrer
saved-name = Un nom pour cette analyse
saved-no-name = Donnez-lui un nom.
saved-as-copy = Enregistrer une copie
saved-done = Analyse enregistrée
    .detail = Vous la retrouverez sous « Ouvrir ». Quiconque a le lien peut la lire.
    .here = Elle est gardée sur cet appareil, sous « Ouvrir ». Le lien en contient une copie dans son état actuel.
saved-list = Analyses enregistrées
saved-delete = Supprimer “{ $name }”
    .text = Elle disparaît pour de bon, avec ses variantes et ses commentaires.

## Teams on the board

piece-of-team = { $piece }, équipe { $team }
board-team = Équipe { $team } : { $names }
side-finished = { $names ->
        [one] A terminé : { $names }.
       *[other] Ont terminé : { $names }.
    }

## The lessons on teams and places

lesson-partners = En équipes
    .task = À quatre, on peut former deux équipes. Les bleus, posés sur des disques comme vos pions, jouent avec vous.
        Ajoutez un barreau à leur échelle.
    .praise = Les bleus ont maintenant trois sauts. Une équipe gagne quand elle est arrivée au complet.
    .miss = C’est permis, mais cela n’aide pas les bleus. Faites le pas indiqué par la flèche.
lesson-places = Les places d’honneur
    .task = { $shape ->
        [star] À trois ou plus, on peut continuer pour les places d’honneur. Les jaunes ont terminé en tête et ne jouent
            plus. Terminez avant les violets.
       *[square] À trois ou plus, on peut continuer pour les places d’honneur. Les verts ont terminé en tête et ne
            jouent plus. Terminez juste après eux.
    }
    .praise = { $shape ->
        [star] Deuxième place ! Seuls les violets sont encore en course : la partie est terminée.
       *[square] Deuxième place ! Vos pions restent là, et les deux autres se disputent la troisième.
    }
    .miss = C’est permis, mais un autre joueur pourrait terminer avant vous. Remplissez la dernière case de votre zone
        d’arrivée.

## Teams and places in the editor

shell-editor-finished = Ont terminé, dans cet ordre
    .help = Tout autre joueur dont la zone d’arrivée est pleine termine après eux.
editor-finisher = { $place } à terminer
    .nobody = Personne
fault-partner-is-out = { $name } n’a pas de pions, mais son équipe en a encore : une équipe est mise hors jeu en bloc.
fault-too-few-teams = Au moins deux équipes doivent avoir des pions.
fault-nobody-finishes = On n’indique qui a terminé que dans une partie en équipes ou avec places d’honneur.
fault-finished-twice = { $name } figure deux fois parmi ceux qui ont terminé.
fault-not-arrived = { $name } figure parmi ceux qui ont terminé, mais n’a pas rempli sa zone d’arrivée.
fault-mover-has-finished = { $name } a le trait, mais a terminé et ne joue plus.
fault-team-arrived = { $name } et toute son équipe ont terminé : la partie est déjà finie.
fault-both-arrived = Les deux joueurs ont rempli leur zone d’arrivée : la partie est déjà nulle.
fault-places-settled = Il reste moins de deux camps en course : la partie est déjà terminée.
fault-race-past-limit = La partie est déjà terminée : la course aux places d’honneur s’arrête après le tour { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } a atteint l’arrivée, et voici la dernière réplique.
analysis-places = Classement : { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } ont rempli leurs zones d’arrivée.
analysis-both-arrived = Les deux zones d’arrivée sont pleines après le même nombre de coups.
engine-for-team = Pour l’équipe { $team }
engine-for-place = course à la { $place } place
engine-takes-place = { $place } en { $moves }
engine-loses-place = Perd la { $place } place en { $moves }
review-place-cost = Avec { $move }, { $name } a perdu { $loss } de chances de finir { $place }.
review-place-chances = { $name } a { $chance } de chances de finir { $place }.
reason-missed-place = { $best } assurait aussitôt la { $place ->
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    } place.

## Teams and places on the page of rules

guide-family = Équipes et places d’honneur
guide-partners = <strong>En équipes.</strong> À quatre, on peut former deux équipes, et à six, deux ou trois. Les pions
    des partenaires ont des socles de même forme. Une équipe gagne quand tous ses joueurs sont arrivés.
guide-fifteen = <strong>À trois avec 15 pions,</strong> comme au Sternhalma allemand. Les deux cases extérieures de
    chaque zone de départ font aussi partie des zones d’arrivée des autres, qui en auront besoin une fois que vous les
    aurez quittées.
guide-finishing = <strong>Terminer.</strong> En équipes ou avec places d’honneur, quiconque arrive a <em>terminé</em>.
    Ses pions restent et peuvent être sautés, et son tour ne revient plus. Il ne lui est plus possible d’abandonner, de perdre
    au temps ni de manquer l’échéance.
guide-team-out = <strong>Une équipe est mise hors jeu en bloc.</strong> Si un joueur abandonne, perd au temps ou manque
    l’échéance, ses partenaires sont hors jeu aussi, même ceux qui ont terminé. Une seule personne peut jouer toutes les
    couleurs d’une équipe.
guide-places = <strong>Les places d’honneur.</strong> À trois joueurs ou équipes, ou plus, on peut continuer après la
    première arrivée, jusqu’à ce qu’il ne reste qu’un camp en course. Le premier à terminer gagne, quelle que soit la
    suite. Ceux qui sont encore en course à la fin partagent la place suivante, et ceux qui sont hors jeu viennent en
    dernier, d’autant mieux classés qu’ils ont tenu longtemps.
guide-reply = <strong>La dernière réplique.</strong> Deux joueurs peuvent convenir d’avoir autant de coups l’un que
    l’autre. Quand celui qui a commencé arrive, l’autre joue encore une fois. Si ce coup remplit aussi sa zone
    d’arrivée, la partie est nulle.

## Refusals: a new game's settings

refusal-seat-count = « { $rules } » demande une place par joueur, soit { $players } en tout, et non { $seats }. L’option
    players=N change ce nombre : le Halma se joue à 1 ou 2, ou à 4 avec size=16 ; les dames chinoises, à 1, 2, 3, 4 ou
    6.
refusal-too-many-seats = Une partie a au plus 6 places.
refusal-position-is-over = Dans cette position, la partie est déjà terminée.
refusal-same-colour = Deux places ne peuvent pas avoir la même couleur.
refusal-colours-do-not-fit = { $players ->
        [2] Deux joueurs se font face : rouge et bleu, vert et violet, ou jaune et blanc.
        [3] Trois joueurs prennent un triangle sur deux : rouge, jaune et violet, ou vert, bleu et blanc.
       *[other] { $fixed ->
            [true] Ces couleurs ne sont pas placées comme l’exigent la position et son option de placement.
           *[false] Quatre joueurs prennent deux paires opposées parmi rouge et bleu, vert et violet, jaune et blanc.
        }
    }
refusal-colours-part-partners = Ces couleurs ne conviennent pas aux équipes. À quatre joueurs ou à trois équipes, les
    partenaires se font face. Deux équipes de trois prennent un triangle sur deux.
refusal-team-not-whole = Si une seule personne tient toute une équipe, toutes ses places doivent être identiques.
refusal-head-start-length = Une avance va de 1 à 15 coups.
refusal-head-start-with-position = Une partie qui part d’une position ne peut pas avoir en plus des coups d’avance.
refusal-no-such-strength = La force doit être un nombre entier de 1 à 80.
refusal-rated-rules = Une partie classée se joue avec les règles par défaut, depuis la position initiale.
refusal-rated-seats = Une partie classée demande au moins deux places, avec une personne différente à chacune.
refusal-clock-initial = Le temps initial d’une pendule doit être supérieur à 0, sans dépasser 86400 secondes.
refusal-clock-increment = L’incrément d’une pendule doit aller de 0 à 3600 secondes.
refusal-clock-days = Une pendule peut donner de 1 à 30 jours, par coup ou en réserve.
refusal-clock-bank = Une réserve de jours peut gagner de 0 à 168 heures par coup.
refusal-clock-fields = Une pendule a soit `initial` et `increment`, soit `days`, qui forme une réserve avec
    `increment_hours`.
refusal-seat-fields = `level`, `strength` et `match_me` valent pour un ordinateur, `invite` pour une place libre.
refusal-no-such-level = Le niveau doit être un nombre entier de 1 à 8.
refusal-no-such-invitee = Aucun joueur ne s’appelle « { $name } ».
refusal-own-challenge = Vous ne pouvez pas vous défier vous-même.
refusal-invited-twice = Un joueur ne peut être invité qu’à une seule place.
refusal-name-of-account = « { $name } » est le nom d’un compte. Choisissez-en un autre.
refusal-idempotency-key = Une Idempotency-Key compte de 1 à 255 caractères.

## Refusals: at a table

refusal-needs-server = Il faut pour cela un serveur, et l’appli n’en a pas.
refusal-newer-format = Ces données viennent d’une version plus récente de l’appli. Fermez tous ses onglets, puis
    rouvrez-la en ligne.
refusal-damaged-game = Cette partie ne peut pas avoir été jouée telle qu’elle est notée.
refusal-unfinished-game = Seule une partie jouée jusqu’au bout peut rejoindre un historique.
refusal-no-such-game = Cette partie n’existe pas. Vérifiez le lien.
refusal-not-started = La partie n’a pas commencé : elle attend des joueurs.
refusal-being-played = La partie est en cours.
refusal-game-over = La partie est terminée.
refusal-called-off = La partie a été annulée.
refusal-no-such-version = Cette version de la partie n’existe pas.
refusal-taken-back = Un coup a été repris entre-temps.
refusal-no-seat = Vous n’avez pas de place à cette table.
refusal-you-are-out = Vous êtes hors jeu dans cette partie.
refusal-you-have-finished = Vous avez terminé, et les autres continuent.
refusal-not-shut-out = Aucun pion adverse ne stationne dans votre zone d’arrivée.
refusal-table-full = Toutes les places de cette table sont prises.
refusal-seats-kept = Les places libres sont réservées aux joueurs invités.
refusal-account-needed = Il faut un compte pour jouer une partie classée.
refusal-not-invited = Vous n’avez pas d’invitation pour cette partie.
refusal-host-cannot-leave = L’hôte ne peut pas quitter la table, mais peut annuler la partie.
refusal-only-host-gives-seats = Il faut être l’hôte pour attribuer une place.
refusal-rated-computer = L’ordinateur ne peut pas jouer dans une partie classée.
refusal-no-such-seat = Cette place n’existe pas.
refusal-seat-taken = Cette place est prise.
refusal-only-host-cancels = Il faut être l’hôte pour annuler la partie.
refusal-too-late-to-abort = Le premier tour est passé : il est trop tard pour annuler. Vous pouvez abandonner.
refusal-wrong-ply = La partie en est au demi-coup { $now }, et non au demi-coup { $sent }.
refusal-not-your-turn = Ce n’est pas à vous de jouer.
refusal-not-your-seat = Cette place n’est pas la vôtre.
refusal-already-out = Ce joueur est déjà hors jeu.
refusal-no-help = L’ordinateur n’aide pas pendant une partie contre une autre personne.
refusal-not-being-played = La partie n’est pas en cours.
refusal-nobody-to-draw = Il n’y a personne avec qui faire nulle.
refusal-computer-plays-on = L’ordinateur joue jusqu’au bout.
refusal-already-asked = Vous l’avez déjà demandé à ce coup. Vous pourrez redemander après le suivant.
refusal-only-moves-taken-back = Seuls les coups peuvent être repris.
refusal-nothing-to-take-back = Vous n’avez aucun coup à reprendre.
refusal-rematch-too-early = La revanche doit attendre la fin de cette partie.
refusal-player-gone = Un joueur de cette partie n’est plus sur ce serveur.
refusal-no-clock = Cette partie se joue sans pendule.
refusal-nobody-to-give-time = On ne peut donner du temps qu’à une personne encore en jeu, et pas à son propre camp.
refusal-clock-full = Cette pendule ne peut pas contenir autant de temps.
refusal-has-clock = La pendule mettra fin d’elle-même à cette partie.
refusal-not-waiting-for-person = La partie n’attend pas une autre personne.
refusal-still-present = Le joueur au trait est toujours à la table.
refusal-too-early-to-claim = Vous pourrez réclamer la partie dans { $minutes } min.

## Refusals: competitions

refusal-no-such-competition = Cette compétition n’existe pas.
refusal-competition-needs-account = Il vous faut un compte pour organiser une compétition ou y participer.
refusal-competition-name = Le nom d’une compétition compte de 1 à 80 caractères, sans caractère de contrôle.
refusal-format-fields = `by_rounds`, `meetings` et `group_size` valent pour un championnat, et `reach`, `challenges` et
    `wait` pour une échelle.
refusal-too-many-competitions = Vous organisez 20 compétitions, ce qui est le maximum. Mettez d’abord fin à l’une
    d’elles.
refusal-competition-alone = Une compétition demande un jeu à deux joueurs ou plus.
refusal-two-sides-only = Une coupe ou une échelle demande un jeu à deux camps. Au-delà, choisissez un championnat.
refusal-live-all-at-once = Personne ne peut jouer plusieurs parties en direct à la fois : un championnat en direct se
    joue donc ronde par ronde.
refusal-setting-out-of-range = `{ $field }` doit aller de { $least } à { $most }.
refusal-competition-over = La compétition est terminée.
refusal-competition-not-started = La compétition n’a pas encore commencé.
refusal-competition-game = Une partie de compétition ne peut pas être annulée. Vous pouvez abandonner.
refusal-entry-by-invitation = Il vous faut une invitation de l’organisateur pour participer.
refusal-entries-closed = La compétition a commencé, et les inscriptions sont closes.
refusal-competition-full = La compétition est complète : elle accueille 256 joueurs, et 32 par groupe.
refusal-joined-too-often = Personne ne peut s’inscrire plus de 10 fois à la même compétition.
refusal-not-an-entrant = Vous ne participez pas à cette compétition.
refusal-too-few-players = Il faut au moins { $least } joueurs pour commencer.
refusal-only-organiser = Seul l’organisateur peut faire cela.
refusal-not-its-game = Ce n’est pas une partie de cette compétition.
refusal-no-game-in-play = Aucune partie correspondante n’est en cours : il n’y a pas de pendule à laquelle ajouter du
    temps.
refusal-places-do-not-fit = Donnez à chacun des { $sides } camps une place de 1 à { $sides }.
refusal-tie-is-settled = Ce match est réglé, et la coupe a avancé depuis.
refusal-log-full = L’historique de la compétition est plein : il contient 10 000 entrées.
refusal-not-a-ladder = Les défis n’existent que dans une échelle.
refusal-out-of-reach = { $reach ->
        [one] Vous ne pouvez défier que le joueur juste au-dessus de vous.
       *[other] Vous ne pouvez défier que les { $reach } joueurs au-dessus de vous.
    }
refusal-already-meeting = Vous jouez déjà une partie ensemble.
refusal-challenges-under-way = { $most ->
        [one] Terminez d’abord votre partie.
       *[other] Vous avez { $most } défis en cours. Terminez-en un d’abord.
    }
refusal-opponent-busy = Ce joueur a déjà autant de parties que l’échelle le permet. Réessayez quand l’une d’elles sera
    terminée.
refusal-opponent-away = Ce joueur n’est pas là. Une partie en direct ne peut commencer que si les deux joueurs sont sur
    le site.
refusal-too-soon-again = { $unit ->
        [day] Votre dernière rencontre est récente. Vous pourrez rejouer ensemble dans { $count } jours.
        [hour] Votre dernière rencontre est récente. Vous pourrez rejouer ensemble dans { $count } heures.
       *[minute] { $count ->
            [one] Votre dernière rencontre est récente. Vous pourrez rejouer ensemble dans une minute.
           *[other] Votre dernière rencontre est récente. Vous pourrez rejouer ensemble dans { $count } minutes.
        }
    }
refusal-ladder-full = Cette échelle a atteint le maximum de 20 000 parties. Lancez-en une nouvelle.

## Refusals: people and chat

refusal-no-session = Connectez-vous d’abord, ou ouvrez une session en mode invité.
refusal-wrong-login = Le nom ou le mot de passe est incorrect.
refusal-wrong-password = Ce n’est pas votre mot de passe.
refusal-banned = Ce compte a été banni.
refusal-already-registered = Vous avez déjà un compte. Déconnectez-vous d’abord.
refusal-name-taken = Ce nom est déjà pris.
refusal-guest-has-no-password = Un invité n’a pas de mot de passe. Inscrivez-vous d’abord.
refusal-no-such-player = Aucun joueur ne porte ce nom.
refusal-account-name = Un nom compte de 2 à 20 caractères : lettres de toute écriture, chiffres, - ou _.
refusal-name-invisible = Ce nom contient un caractère invisible. Saisissez-le au lieu de le coller.
refusal-name-look-alike = Ce nom pourrait être confondu avec « { $name } », qui est déjà pris. Choisissez-en un autre.
refusal-no-such-language = Cette langue n’est pas proposée ici. Les langues sont { $languages }.
refusal-password-length = Un mot de passe compte de 8 à 256 caractères.
refusal-name-too-long = Un nom compte au plus 40 caractères.
refusal-name-not-plain = Un nom doit tenir sur une ligne de texte brut.
refusal-message-too-long = Un message compte au plus 400 caractères.
refusal-message-empty = Le message est vide.
refusal-message-not-plain = Un message doit être en texte brut.

## Refusals: the club

refusal-blocked = Ce joueur n’accepte pas de parties de votre part.
refusal-you-have-blocked = Vous avez bloqué ce joueur. Vous pouvez le débloquer sur la page de votre compte.
refusal-registration-closed = Ce club n’accepte pas de nouveaux membres pour le moment.
refusal-invitation-needed = Il vous faut une invitation pour rejoindre ce club. Demandez à l’un de ses admins.
refusal-bad-invitation = Cette invitation est incorrecte, épuisée ou expirée. Demandez-en une nouvelle à un admin.
refusal-address-barred = Quelqu’un a été banni récemment à votre adresse réseau. Pour vous inscrire maintenant, demandez
    une invitation à un admin.
refusal-members-only = Ici, seuls les membres peuvent lancer des défis et utiliser le salon. Vous pouvez quand même
    jouer contre l’ordinateur, ou avec un proche grâce à un lien.
refusal-admins-only = C’est réservé aux admins du club.
refusal-is-admin = Cette personne est admin : seul l’hébergeur du serveur peut faire cela.
refusal-holiday-needs-account = Il faut un compte pour prendre un congé.
refusal-holiday-too-short = Un congé dure au moins un jour.
refusal-holiday-too-long = { $left ->
        [0] Il ne vous reste aucun jour de congé cette année.
        [one] Il ne vous reste que { $left } jour de congé cette année.
       *[other] Il ne vous reste que { $left } jours de congé cette année.
    }
refusal-already-on-holiday = Vous êtes déjà en congé.
refusal-holiday-allowance = Les congés accordés vont de 0 à 365 jours par an.
refusal-yourself = Vous ne pouvez pas vous bloquer ni vous signaler vous-même.
refusal-nobody-in-seat = Cette place n’est pas occupée par une personne.
refusal-no-such-line = Ce message ne figure pas dans le chat de cette partie.
refusal-no-such-report = Ce signalement n’existe pas. Une personne concernée a peut-être supprimé son compte.
refusal-reason-needed = Dites ce qui s’est passé, pour que les admins puissent l’examiner.
refusal-whom-fields = Indiquez soit `name`, soit `game` avec au plus un champ parmi `player` et `line`.
refusal-ban-fields = Indiquez soit `name`, soit `report`.
refusal-text-too-long = Ce texte doit compter au plus { $most } caractères.
refusal-text-not-plain = Il faut du texte brut, sans caractère de contrôle.
refusal-invitation-uses = Une invitation vaut pour 1 à { $most } personnes.
refusal-too-many-invitations = Il y a déjà { $most } invitations. Retirez-en d’abord quelques-unes.
refusal-too-many-challenges = Ce joueur a déjà { $most } de vos défis en attente. Attendez sa réponse, ou annulez-en un.
refusal-too-many-blocks = Vous pouvez bloquer au plus { $most } joueurs.
refusal-too-many-reports = Les admins ont encore { $most } de vos signalements à lire.

## Refusals: mail and push

refusal-no-mail = Ce serveur n’envoie pas d’e-mails.
refusal-guest-has-no-address = Un invité ne peut pas donner d’adresse. Inscrivez-vous d’abord.
refusal-mail-address = Ce n’est pas une adresse e-mail. Une adresse ressemble à nom@example.org, et compte au plus 254
    caractères.
refusal-link-void = Ce lien ne fonctionne pas : il a expiré, a déjà servi, ou n’a pas été copié en entier.
refusal-unknown-push-service = Ce serveur ne connaît pas le service push du navigateur. Son hébergeur peut l’autoriser.
refusal-push-endpoint-too-long = Un point de terminaison push compte au plus 2 000 caractères.
refusal-push-keys = Ce ne sont pas les clés d’un abonnement push.

## Refusals: study

refusal-not-a-cell = « { $text } » n’est pas une case : une case s’écrit avec une lettre et un nombre, comme h3.
refusal-no-such-cell = Ce plateau n’a pas de case { $cell }.
refusal-no-such-option = Aucun jeu n’a d’option « { $name } ».
refusal-bad-position = Cette position est injouable. { $why }
refusal-bad-move-in-line = Le coup { $number } est refusé. { $why }
refusal-bad-node = Le nœud { $number } est refusé. { $why }
refusal-game-in-play = Cette position vient d’une partie encore en cours entre des personnes, ou en est très proche.
    L’ordinateur pourra l’examiner quand cette partie aura avancé ou sera terminée.
refusal-no-such-puzzle = Ce problème n’existe pas.
refusal-no-puzzles-for-game = Il y a des problèmes pour halma et chinese-checkers.
refusal-attempt-length = Donnez au moins un coup, et pas plus que n’en compte la solution.
refusal-no-such-review = Ce bilan n’existe pas. Vérifiez le lien.
refusal-analysis-lines = Une analyse compte de 1 à { $most } variantes.
refusal-analysis-time = La durée d’une analyse est un nombre de secondes supérieur à 0.
refusal-not-a-date = “{ $text }” n’est pas une date comme 2026-03-01.
refusal-explorer-fields = Donnez soit player, soit mine, et side seulement avec l’un des deux.
refusal-no-such-analysis = Cette analyse n’existe pas. Elle a peut-être été supprimée.
refusal-not-your-analysis = Cette analyse est à quelqu’un d’autre. Enregistrez-en une copie.
refusal-analysis-changed = Elle a été enregistrée ailleurs entre-temps. Enregistrez la vôtre comme copie.
refusal-analysis-name = Le nom d’une analyse compte de 1 à { $most } caractères, sur une ligne.
refusal-analysis-too-large = Sa feuille dépasse { $kilobytes } ko, c’est trop pour l’enregistrer. Exportez-la plutôt.
refusal-too-many-analyses = Vous avez { $most } analyses enregistrées, c’est le maximum. Supprimez-en d’abord une.
refusal-no-such-ply = Ce demi-coup n’existe pas dans la partie.
refusal-first-node = Le premier nœud est le départ, sans parent ni coup.
refusal-orphan-node = Il lui faut un coup, et un nœud antérieur pour parent.
refusal-repeated-node = Son parent a déjà ce coup.
refusal-not-a-mark = Une annotation est l’un de ces signes : ! ? !! ?? !? ?!
refusal-too-many-nodes = Un arbre compte au plus 10 000 nœuds.
refusal-not-base64 = `base64` n’est pas du Base64.
refusal-text-or-base64 = Indiquez soit `text`, soit `base64`.
refusal-unlisted-crossing = Les scores sont conservés pour les règles que liste /api/solitaire.
refusal-incomplete-crossing = Une traversée va de la position initiale à une zone d’arrivée pleine.
refusal-unknown-colour = Les couleurs sont red, green, yellow, blue, purple et white.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] Trop de nouveaux invités depuis cette adresse. Réessayez dans { $seconds } s.
        [passwords] Trop de tentatives de connexion depuis cette adresse. Réessayez dans { $seconds } s.
        [guesses] Trop d’essais de mot de passe pour ce compte. Réessayez dans { $seconds } s.
        [games] Trop de nouvelles parties. Réessayez dans { $seconds } s.
        [challenges] Trop de défis lancés à ce joueur. Réessayez dans { $seconds } s.
        [reports] Trop de signalements. Réessayez dans { $seconds } s.
        [chat] Trop de messages. Réessayez dans { $seconds } s.
        [mail] Trop d’e-mails demandés. Réessayez dans { $seconds } s.
        [exports] Trop d’exports. Réessayez dans { $seconds } s.
        [records] Trop de feuilles de partie. Réessayez dans { $seconds } s.
        [reviews] Trop de nouveaux bilans. Réessayez dans { $seconds } s.
       *[actions] Trop de requêtes. Réessayez dans { $seconds } s.
    }
refusal-too-many-games = Vous avez trop de parties inachevées. Terminez-en d’abord quelques-unes.
refusal-too-many-sockets = Trop de connexions ouvertes.
refusal-computer-time-used = Vous avez épuisé votre part du temps de calcul de l’ordinateur. Terminez des parties, ou
    patientez.
refusal-computer-busy = L’ordinateur est occupé par des parties. Réessayez dans un instant.
refusal-stopping = Le serveur est en train de s’arrêter.
refusal-metrics-token = Cette page demande le jeton défini par l’hébergeur du serveur.
refusal-unhealthy = La base de données est inutilisable.
refusal-unavailable = Le serveur n’a pas accès à sa base de données pour le moment. Réessayez dans un instant.
refusal-broken = Une erreur s’est produite sur le serveur. Son journal en donne le détail.
refusal-cross-site = Une page d’un autre site ne peut pas agir sur celui-ci.
refusal-no-such-route = Cette route n’existe pas. /api/openapi.json en donne la liste.
refusal-wrong-method = Cette route attend une autre méthode.
refusal-not-a-socket = Cette route est un WebSocket.
refusal-body-too-large = Une requête ne peut pas dépasser 1 Mo.
refusal-body-broke-off = Le corps de la requête s’est interrompu.
refusal-not-an-object = Le corps de la requête doit être un objet JSON.
refusal-not-json = Le corps de la requête n’est pas du JSON : { $why }.
refusal-bad-body = Le corps de la requête est incorrect : { $why }.
refusal-bad-field = `{ $field }` est incorrect : { $why }.
refusal-bad-request = La requête est illisible : { $why }.

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] La partie est terminée : elle est nulle, car tous étaient en zone de départ après l’échéance.
            [limit] La partie est terminée : elle est nulle, car le dernier tour a été joué.
            [repetition] La partie est terminée : elle est nulle par répétition.
            [agreed] La partie est terminée : elle est nulle d’un commun accord.
           *[other] La partie est terminée.
        }
       *[other] { $reason ->
            [deadline] La partie est terminée : le joueur { $player } a gagné, car des pions adverses étaient en zone
                de départ après l’échéance.
            [resigned] La partie est terminée : le joueur { $player } a gagné par abandon.
            [timeout] La partie est terminée : le joueur { $player } a gagné au temps.
           *[arrived] La partie est terminée : le joueur { $player } a gagné en remplissant sa zone d’arrivée.
        }
    }
illegal-no-such-cell = Il n’y a pas de case { $cell } sur ce plateau.
illegal-no-piece = Il n’y a pas de pion en { $cell }.
illegal-not-your-turn = { $colour ->
        [null] Le pion en { $cell } est au joueur { $player }, et ce n’est pas son tour.
       *[red] Le pion en { $cell } est rouge, et ce n’est pas aux rouges de jouer.
        [green] Le pion en { $cell } est vert, et ce n’est pas aux verts de jouer.
        [yellow] Le pion en { $cell } est jaune, et ce n’est pas aux jaunes de jouer.
        [blue] Le pion en { $cell } est bleu, et ce n’est pas aux bleus de jouer.
        [purple] Le pion en { $cell } est violet, et ce n’est pas aux violets de jouer.
        [white] Le pion en { $cell } est blanc, et ce n’est pas aux blancs de jouer.
    }
illegal-taken = La case { $cell } est occupée.
illegal-goes-nowhere = Un coup ne peut pas finir là où il a commencé.
illegal-nothing-to-jump = Il n’y a rien à sauter à mi-chemin entre { $cell } et { $to }.
illegal-way-blocked = Un saut de { $cell } à { $to } franchirait plus d’un pion.
illegal-not-in-line = { $shape ->
        [star] Le trajet de { $cell } à { $to } ne suit aucune des six directions.
       *[square] Le trajet de { $cell } à { $to } ne suit aucune des huit directions.
    }
illegal-out-of-reach = Aucun pas ni aucun saut ne mène de { $cell } à { $to }.
illegal-step-in-chain = Aller de { $cell } à { $to } est un pas, et un pas ne se combine avec aucun autre déplacement.
illegal-leaves-goal = { $shape ->
        [star] Un pion en { $cell } ne peut pas quitter son triangle d’arrivée.
       *[square] Un pion en { $cell } ne peut pas quitter son camp d’arrivée.
    }
illegal-other-triangle = { $cell } est dans le triangle d’un autre joueur, où un coup ne peut pas se terminer.
illegal-barred-corner = { $cell } est dans un triangle que ces règles interdisent.
illegal-must-move = Vous ne pouvez passer que si vous n’avez aucun coup possible.
illegal-not-playing = Le joueur { $player } n’est pas dans la partie.
illegal-not-a-turn = Ici, on ne peut que jouer un coup ou passer.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = Ce texte est illisible.
notation-not-a-player = « { $text } » n’est pas un joueur : les joueurs sont les lettres de a à f.
notation-not-a-move = « { $text } » n’est pas un coup : écrivez des cases reliées par des tirets, comme h3-g4 ou
    j5-h3-f5.
notation-path-too-long = « { $text } » n’est pas un coup : un trajet compte au plus { $most } cases.
notation-move-without-player = « { $text } » n’est pas un coup : les joueurs sont les lettres de a à f.
options-unknown-game = « { $text } » n’est pas un jeu : les jeux sont halma et chinese-checkers, et les options suivent
    après des virgules, comme dans chinese-checkers,players=3.
options-unknown = { $game } n’a pas d’option « { $text } » : ce jeu accepte { $first } ou { $last }, sous la forme
    nom=valeur.
options-repeated = L’option { $name } est donnée deux fois : chacune ne peut l’être qu’une fois.
options-bad-value = { $name ->
        [deadline] deadline={ $text } n’est pas permis : deadline peut valoir de 1 à 1000 tours, ou off.
        [limit] limit={ $text } n’est pas permis : limit peut valoir de 1 à 1000 tours.
       *[other] { $name }={ $text } n’est pas permis : { $name } peut valoir { $first } ou { $last }.
    }
options-size-for-four = players=4 exige size=16 : avec size={ $value }, players peut valoir 1 ou 2.
options-seating-for-four = seating (near ou far) ne vaut que pour players=4.
options-solitaire-deadline = Le solitaire n’a pas d’échéance : avec players=1, deadline ne peut valoir que off.
options-not-for-players = { $name }={ $value } ne convient pas à une partie avec players={ $players }.
position-parts = Une position comporte trois éléments : les rangées, le joueur au trait et le tour, comme dans
    « { $example } ».
position-rank-count = { $found ->
        [one] La position a { $found } rangée, mais le plateau de { $rules } en a { $expected }.
       *[other] La position a { $found } rangées, mais le plateau de { $rules } en a { $expected }.
    }
position-character = La rangée { $rank } contient « { $text } », qui n’est ni la lettre d’un joueur ni un nombre de
    cases vides.
position-rank-length = { $found ->
        [one] La rangée { $rank } (« { $text } ») a { $found } case au lieu de { $expected }.
       *[other] La rangée { $rank } (« { $text } ») a { $found } cases au lieu de { $expected }.
    }
position-no-such-player = Il n’y a pas de joueur { $player } avec ces règles.
position-shared-cell = Il y a deux pions en { $cell }.
position-piece-count = { $found ->
        [one] Le joueur { $player } a { $found } pion mais doit en avoir { $expected }, ou aucun pour être hors jeu.
       *[other] Le joueur { $player } a { $found } pions mais doit en avoir { $expected }, ou aucun pour être hors jeu.
    }
position-too-few-players = Au moins deux joueurs doivent avoir des pions, ou un seul en solitaire.
position-mover-is-out = Le joueur { $player } a le trait, mais aucun pion.
position-barred = Le joueur { $player } a un pion en { $cell }, dans un triangle où il lui est interdit de s’arrêter.
position-round = Le tour doit être un nombre de 1 à 9999.

## Records that cannot be read. $why is a whole sentence.

record-line = Ligne { $line } : { $why }
record-no-game = Il n’y a pas de partie : aucune balise ni aucun coup n’a été trouvé.
record-second-game = Une seconde partie commence, alors qu’une seule était attendue.
record-too-long = Le texte d’une partie ne peut pas dépasser { $most } Mio.
record-malformed-tag = La balise { $name } doit s’écrire [{ $name } "valeur"].
record-who-resigns = « { $text } » n’est pas un coup : indiquez qui abandonne, comme dans resign:b.
record-stray-word = « { $text } » n’est pas un coup : mettez les remarques entre {"{"}accolades{"}"}, ou supprimez-les.
record-illegal = { $why ->
        [null] { $text } est illégal au tour { $round }.
       *[other] { $text } est illégal au tour { $round }. { $why }
    }
record-unclosed-comment = Il manque « {"}"} » à la fin d’un commentaire.
record-unclosed-variation = Il manque « ) » à la fin d’une variante.
record-unopened-variation = Une « ) » ne ferme aucune variante.
record-misplaced-variation = Une variante doit suivre le coup qu’elle remplace.
record-empty-variation = Une variante ne contient aucun coup.
record-after-result = { $text } se trouve après le résultat, qui clôt la liste des coups.
record-misplaced-result = Un résultat ne peut figurer qu’une fois, après le dernier coup de la partie.
record-not-a-result = « { $text } » n’est pas un résultat : écrivez la lettre du vainqueur, draw ou *, ou, à deux
    joueurs, 1-0, 0-1 ou 1/2-1/2.
record-score-needs-two = Un score est un résultat à deux joueurs : écrivez la lettre du vainqueur ou draw.
record-wrong-result = Le résultat « { $given } » contredit la fin de la partie, « { $result } » ({ $reason }).
record-winner-is-out = Le résultat donne la victoire au joueur { $player }, qui n’est pas dans la partie.
record-solitaire-unfinished = Le résultat donne la victoire au joueur a, mais le solitaire ne se gagne qu’en remplissant
    la zone d’arrivée.
record-too-many-moves = Une feuille de partie contient au plus { $most } coups, variantes comprises.
record-too-deep = Les variantes s’imbriquent sur { $most } niveaux au plus.
record-too-many-tags = Une feuille de partie contient au plus { $most } balises.
record-tag-name = « { $name } » ne peut pas nommer une balise : un nom est une lettre, suivie de lettres, de chiffres,
    de _ ou de -.
record-derived-tag = La balise { $name } est déduite de la partie elle-même, et ne peut pas être définie.
advice-rules-tag = La partie est valide si elle est précédée de la balise [Rules "{ $rules }"].
advice-options = La partie est valide avec { $options }, comme dans [Rules "{ $rules }"].
advice-reorient = La partie est valide avec le plateau { $seen ->
        [MirroredLeftToRight] inversé de gauche à droite
        [MirroredTopToBottom] inversé de haut en bas
        [QuarterClockwise] pivoté d’un quart de tour dans le sens horaire
        [QuarterAnticlockwise] pivoté d’un quart de tour dans le sens antihoraire
        [MirroredInRisingDiagonal] inversé selon sa diagonale montante
        [MirroredInFallingDiagonal] inversé selon sa diagonale descendante
        [SixthClockwise] pivoté d’un sixième de tour dans le sens horaire
        [SixthAnticlockwise] pivoté d’un sixième de tour dans le sens antihoraire
        [ThirdClockwise] pivoté d’un tiers de tour dans le sens horaire
        [ThirdAnticlockwise] pivoté d’un tiers de tour dans le sens antihoraire
        [MirroredSixthClockwise] inversé et pivoté d’un sixième de tour dans le sens horaire
        [MirroredSixthAnticlockwise] inversé et pivoté d’un sixième de tour dans le sens antihoraire
        [MirroredThirdClockwise] inversé et pivoté d’un tiers de tour dans le sens horaire
        [MirroredThirdAnticlockwise] inversé et pivoté d’un tiers de tour dans le sens antihoraire
       *[Turned] pivoté d’un demi-tour
    }.
advice-further = La partie va plus loin avec le plateau { $seen ->
        [MirroredLeftToRight] inversé de gauche à droite
        [MirroredTopToBottom] inversé de haut en bas
        [QuarterClockwise] pivoté d’un quart de tour dans le sens horaire
        [QuarterAnticlockwise] pivoté d’un quart de tour dans le sens antihoraire
        [MirroredInRisingDiagonal] inversé selon sa diagonale montante
        [MirroredInFallingDiagonal] inversé selon sa diagonale descendante
        [SixthClockwise] pivoté d’un sixième de tour dans le sens horaire
        [SixthAnticlockwise] pivoté d’un sixième de tour dans le sens antihoraire
        [ThirdClockwise] pivoté d’un tiers de tour dans le sens horaire
        [ThirdAnticlockwise] pivoté d’un tiers de tour dans le sens antihoraire
        [MirroredSixthClockwise] inversé et pivoté d’un sixième de tour dans le sens horaire
        [MirroredSixthAnticlockwise] inversé et pivoté d’un sixième de tour dans le sens antihoraire
        [MirroredThirdClockwise] inversé et pivoté d’un tiers de tour dans le sens horaire
        [MirroredThirdAnticlockwise] inversé et pivoté d’un tiers de tour dans le sens antihoraire
       *[Turned] pivoté d’un demi-tour
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = Le joueur { $player } a terminé, et ne peut ni abandonner ni perdre au temps.
options-teams-for-players = teams={ $value } ne convient pas à players={ $players } : teams peut valoir 2 avec 4 ou 6
    joueurs, 3 avec 6, ou off.
options-places-need-three = places=on exige au moins trois camps : 3, 4 ou 6 joueurs sans équipes, ou teams=3.
options-reply-needs-two = reply=on exige players=2 et goal=all.
position-parts-and-finished = Une position comporte trois éléments : les rangées, le joueur au trait et le tour, comme
    dans « { $example } ». Un quatrième peut indiquer qui a terminé, comme dans ac.
position-finished-letters = « { $text } » n’indique pas qui a terminé : écrivez les lettres de ces joueurs dans l’ordre,
    comme dans ac.
position-partner-is-out = Le joueur { $player } n’a pas de pions, mais son équipe en a encore : une équipe est mise hors
    jeu en bloc.
position-too-few-teams = Au moins deux équipes doivent avoir des pions.
position-nobody-finishes = On n’indique qui a terminé qu’avec teams ou places=on.
position-finished-twice = Le joueur { $player } figure deux fois parmi ceux qui ont terminé.
position-not-arrived = Le joueur { $player } figure parmi ceux qui ont terminé, mais n’a pas rempli sa zone d’arrivée.
position-mover-has-finished = Le joueur { $player } a terminé, et ne joue plus.
