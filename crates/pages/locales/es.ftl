### Spanish. Model-translated from en.ftl: docs/translating.md says how to correct it.
###
### Halma = Halma
### Chinese Checkers = damas chinas
### board = tablero
### cell = casilla
### piece = ficha
### stone (Halma's piece) = ficha
### peg (the star's) = ficha
### camp = campo
### triangle = triángulo
### home = casa
### goal = meta (also where the English "get home" means arriving)
### step = paso
### jump = salto, saltar
### hop = salto
### chain = cadena
### ladder (of pieces) = escalera; its rung = peldaño
### move = jugada, mover
### ply = turno
### round (of a game) = ronda
### round (of a competition) = ronda
### turn = turno
### pass = pasar, pase
### deadline = plazo
### game = partida (one that is played), juego (Halma or Chinese Checkers)
### table = mesa
### seat = asiento
### side = bando
### team = equipo
### partner = compañero (for a named player: de su equipo)
### place = puesto
### draw = empate
### resign = rendirse
### abort = anular (cancel, call off = cancelar; void = invalidar)
### take back = rectificar (undo = deshacer)
### rematch = revancha
### challenge = desafío, desafiar
### rating = puntuación
### rated = puntuable
### level = nivel
### strength = fuerza
### head start = ventaja
### hint = pista
### review = revisión, revisar
### analysis = análisis
### engine = motor
### computer (the opponent) = máquina, since ordenador and computadora are regional
### record = registro (so register = crear cuenta, and registration = admisión)
### puzzle = problema
### solitaire = solitario; a crossing = travesía
### lobby = sala
### competition = torneo
### league = liga
### knockout = eliminatoria
### ladder (the competition) = escalera; its step = peldaño
### tie (of a knockout) = cruce
### organiser = la organización (admins = la administración)
### holiday = vacaciones
### notice = aviso
### block (a person) = bloquear
### ban = suspender, suspensión
### report = denunciar, denuncia
### The reader is "tú", never "vosotros", in words for both Spain and Latin America, and is given no gender.

## The language

language-name = Español
language-direction = ltr
format-locale = es
format-decimal-mark = {","}
format-comma = {", "}
format-and = {" y "}
format-space = {" "}

## Round every page

shell-app-name = Halma y damas chinas
shell-site-name = Halma
shell-title = { $page } · Halma
shell-description = Juega al Halma y a las damas chinas.
shell-skip = Ir al contenido
shell-no-script = Para jugar hace falta JavaScript, y está desactivado.
nav-site = Sitio
nav-menu = Menú
nav-new = Nueva partida
nav-lobby = Sala
nav-games = Mis partidas
nav-competitions = Torneos
nav-learn = Aprender
nav-puzzles = Problemas
nav-leaderboard = Ranking
nav-members = Miembros
nav-admin = Admin
nav-rules = Reglas
nav-notices = Avisos
nav-log-in = Entrar

## Settings

settings-title = Ajustes
settings-language = Idioma
    .not-here = Cada idioma necesita conexión la primera vez. Se usará en cuanto la haya.
settings-theme = Tema
    .auto = Auto
    .light = Claro
    .dark = Oscuro
settings-confirm = Confirmar cada jugada <small>Mírala en el tablero antes de enviarla.</small>
settings-notify = Avisarme <small>De mis turnos, desafíos y resultados, incluso con Halma cerrado.</small>
    .device = Notificaciones en este dispositivo <small>Funcionan con Halma cerrado.</small>
settings-sound = Sonidos <small>Un toque suave en cada salto.</small>
settings-coordinates = Coordenadas <small>Letras y números junto a las casillas.</small>
settings-magnify = Ampliar <small>Acercar el tablero al tocar una ficha si las casillas son pequeñas.</small>
settings-done = Listo

## A page that does not exist

missing-title = Página no encontrada
missing-heading = Esa página no existe
missing-advice = Comprueba la dirección o ve a <a>la página de inicio</a>.

## A page that needs the server, when that cannot be reached

offline-title = Esta página necesita el servidor
offline-advice = Ahora no hay conexión con el servidor. Las partidas que tienes allí están a salvo. Mientras tanto,
    puedes jugar en este dispositivo contra la máquina o con otras personas, y todo lo de aprender sigue funcionando.
offline-play = Jugar aquí
offline-puzzles = Resolver un problema
offline-retry = Reintentar

## The front page

shell-home = Jugar
    .heading = Avanza, salta y llega antes.
    .about = Dos carreras clásicas para jugar en familia o con amigos, sin crear cuenta. <a>Aprende las reglas</a> en
        dos minutos.
    .computer = Contra la máquina
    .share = En una pantalla
    .invite = Invitar a alguien
    .current = Seguir jugando
shell-offer = { $game ->
        [chinese-checkers] Cruza la estrella. De dos a seis jugadores.
       *[halma] Lleva tus fichas de esquina a esquina.
    }
    .new = { $game ->
        [chinese-checkers] Nueva partida de damas chinas
       *[halma] Nueva partida de Halma
    }
shell-welcome = <strong>¿Es tu primera vez?</strong> Haz un breve tutorial en el tablero de verdad.
    .decline = No, gracias

## The form for a new game

shell-which-game = Juego
shell-players = Jugadores
shell-places = Puestos
shell-new =
    .named = Modalidad
    .head-start = Un jugador empieza con sus primeras jugadas ya hechas. Una partida así no es puntuable.
    .whole = Un jugador por equipo <small>Cada cual lleva todos los colores de su equipo.</small>
    .clock = Reloj
    .order = Quién empieza
    .coin = Por sorteo
    .first = Jugador 1
    .public = Mostrar en la sala <small>Cualquiera puede unirse o mirar. Si no la muestras, solo se entra con tu enlace.</small>
    .rated = Puntuable <small>Requiere una cuenta en cada asiento y las reglas habituales.</small>
    .options = Más opciones
    .start = Empezar la partida

## Lists of games and players

shell-games =
    .current = En juego
    .finished = Terminadas
    .here = Terminadas en este dispositivo
    .here-about = Se jugaron sin conexión. Las que llegaron hasta el final pasan a tu historial cuando inicias sesión.
shell-device = Este dispositivo
    .loading = Descargando lo necesario para jugar sin conexión…
    .install = Instalar la app
    .export = Exportar todo
    .import = Importar un archivo
shell-lobby =
    .offer = Ofrecer partida
    .open = Partidas abiertas
    .playing = Partidas para mirar
shell-challenge = Desafiar
    .heading = Desafía a alguien
    .about = Escribe el nombre de su cuenta o elige entre <a>los miembros</a>. Verá el desafío en «Mis partidas».
    .name = Nombre del jugador
shell-leaderboard =
    La puntuación sale de las partidas puntuables entre cuentas. Un signo de interrogación indica que aún hay pocas
    partidas para que sea fiable. Un bot es el programa de alguien.
shell-player = Jugador
    .games = Partidas

## An account

shell-account = Cuenta
    .heading = Tu cuenta
    .profile = Mi perfil
    .log-out = Cerrar sesión
shell-name = Nombre
    .new = Nombre <small>De 2 a 20 letras de cualquier alfabeto, cifras, - o _</small>
shell-password = Contraseña
    .first = Contraseña <small>8 caracteres o más</small>
    .old = Contraseña actual
    .new = Nueva contraseña <small>8 caracteres o más</small>
    .change = Cambiar contraseña
shell-register = Crear cuenta
    .heading = ¿Es tu primera vez?
    .about = Con una cuenta tienes puntuación y conservas tus partidas, también las ya jugadas, en cualquier dispositivo.
shell-export = Exportar
    .about =
        Los registros de tus partidas en un solo archivo, con su chat y sus puntuaciones. Lo demás, como los problemas
        que has resuelto, va en otro archivo.
    .games = Exportar todas las partidas
    .rest = Exportar mis otros datos
shell-delete = Eliminar
    .about = Te rindes en tus partidas en juego y se borran tu nombre, tu correo, tu chat y tus puntuaciones.
    .button = Eliminar mi cuenta

## Beside a board. Most name a part of the page, for screen readers.

shell-game = Partida
    .invitation = Invitación
    .log = Jugadas y chat
shell-keys =
    Las flechas van de casilla en casilla y Enter elige una. N va a la siguiente ficha o al siguiente destino.
    Retroceso deshace un salto y Escape suelta la ficha.
shell-turn = Turno
shell-moves = Jugadas
    .none = Aún no hay jugadas.
    .type = Tu jugada
    .first = Ir al principio
    .previous = Jugada anterior
    .next = Jugada siguiente
    .last = Ir a la última jugada
shell-chat = Chat
    .none = Solo los jugadores pueden leer esto.
    .message = Mensaje
    .placeholder = Di algo amable
    .send = Enviar
    .mute = Silenciar

## The ways into learning

shell-learn =
    .about = Desde tu primer salto hasta esa última jugada que te costó la partida.
    .rules = Todas en una página, con diagramas.
    .puzzles = Llega a tiempo a la meta o encuentra la mejor jugada. Uno nuevo cada día.
shell-tutorial = Tutorial
    .about = Aprende las reglas jugando, en menos de tres minutos.
    .start = Empezar el tutorial
    .leave = Salir
    .lessons = Lecciones
shell-puzzle = Problema
shell-solitaire = Solitario
    .about = Cruza el tablero vacío en el menor número de jugadas.
    .advice = Cruza el tablero vacío en el menor número de jugadas. El truco es construir una escalera y llevarla
        contigo. Si pides una pista o deshaces una jugada, la travesía no vale como récord.
shell-review = Revisión
    .link = Revisar una partida
    .about = Abre cualquier partida terminada para ver dónde se decidió y por qué.
    .whole = Toda la partida
    .progress = Jugadas revisadas
    .accuracy = Precisión
    .points = Momentos clave
    .moves = Todas las jugadas
shell-analysis = Análisis
    .link = Tablero de análisis
    .about = Prueba jugadas y mira las tres mejores del motor.
    .engine = Motor
    .empty = Mueve con cualquier bando, o pega un registro de partida o una posición.
shell-editor = Editor
    .about = Crea cualquier posición para estudiarla o jugar a partir de ella.
    .keys =
        Las flechas van de casilla en casilla. Enter pone o quita una ficha, igual que las letras de los jugadores, de
        la A a la F. Supr vacía la casilla.
    .palette = Ficha para poner
    .turn = Mueve
    .round = Ronda
    .more = Más reglas
    .deadline = El plazo <small>Hay que vaciar la casa a tiempo.</small>
    .rules = Código de las reglas
    .position = Código de la posición

## The page of rules

guide-heading = Cómo se juega
guide-aim =
    El Halma y las damas chinas son carreras. Tus fichas salen de tu <em>casa</em>, y gana quien primero las lleve
    todas a su <em>meta</em>, justo al otro lado del tablero. Nunca se come ninguna ficha.
guide-halma =
    <strong>Halma.</strong> Dos jugadores, con 15 fichas cada uno. Las tuyas van del campo inferior derecho al superior
    izquierdo y se mueven en ocho direcciones.
guide-star =
    <strong>Damas chinas.</strong> Dos, tres, cuatro o seis jugadores, con 10 fichas cada uno. Las tuyas van del
    triángulo de abajo al de arriba y se mueven en seis direcciones.
guide-moving = Cómo mover
guide-turns =
    Una moneda decide quién empieza, y se juega en el sentido de las agujas del reloj. En tu turno mueves una ficha, con
    un paso o con saltos, nunca de las dos formas. Solo pasas si no tienes ninguna jugada.
guide-step = <strong>Da un paso</strong> a cualquier casilla vecina vacía.
guide-jump = <strong>Salta</strong> sobre una ficha vecina, tuya o ajena, a la casilla vacía que haya justo detrás.
guide-chain = <strong>Encadena</strong> todos los saltos que quieras, incluso cambiando de dirección. Puedes parar
    después de cualquiera.
guide-ladders =
    Las partidas se ganan con cadenas. Deja huecos entre tus fichas para formar una <em>escalera</em> por la que suban
    las demás, aprovecha las escaleras de tu rival y no dejes ninguna ficha rezagada.
guide-triangles = Dos reglas más en la estrella
guide-lock =
    <strong>La ficha que llega se queda.</strong> Puede moverse dentro de su triángulo de meta, pero nunca salir de él.
guide-corner =
    <strong>No te quedes en triángulos ajenos.</strong> Una cadena puede pasar por ellos, pero ninguna jugada puede
    terminar allí. Los triángulos que nadie usa son libres.
guide-endings = Cómo termina una partida
guide-arrival = <strong>Llegada.</strong> Si llenas tu meta con tus fichas, ganas.
guide-deadline =
    <strong>La regla de las 50 jugadas.</strong> Tu casa debe estar vacía tras tu jugada 50 (la 80 en el tablero más
    grande), para que nadie pueda ganar bloqueándola. Si no, quedas fuera, y también si más tarde terminas una jugada en
    ella. Si nadie sale a tiempo, hay empate.
guide-out =
    <strong>Rendirse o agotar el tiempo.</strong> Quedas fuera. Si solo queda un jugador, gana; mientras queden dos o
    más, siguen jugando y tus fichas se retiran del tablero.
guide-draw =
    <strong>Empate.</strong> De común acuerdo; tras 500 rondas; o cuando se da la misma posición por tercera vez
    después de la jugada 50 (o en cualquier momento, si se juega sin esa regla).
guide-controls = En el tablero
    .aim = Para
    .pointer = Ratón o dedo
    .keys = Teclado
guide-pick = Elegir una ficha
    .pointer = Haz clic en ella o tócala
    .keys = Flechas o N, y luego Enter
guide-move = Moverla
    .pointer = Haz clic en una casilla marcada o arrastra la ficha hasta allí
    .keys = Flechas o N, y luego Enter
guide-hop = Ir salto a salto
    .pointer = Haz clic en cada casilla del camino
    .keys = Enter en cada casilla del camino
guide-stop = Parar a media cadena
    .pointer = Otro clic en la ficha, o «Parar aquí»
    .keys = Enter otra vez
guide-back = Dar marcha atrás
    .pointer = «Atrás», o elige otra ficha
    .keys = Retroceso o Escape
guide-other = Otras formas de jugar
guide-options =
    En <em>Más opciones</em>, una <a>nueva partida</a> ofrece tableros más pequeños y más grandes, 15 fichas, saltos
    largos y otras reglas a medida, cada una con su explicación. Con un solo jugador es un rompecabezas: cruza el
    tablero en el menor número de jugadas.

## Games and seats

game-name = { $game ->
        [chinese-checkers] Damas chinas
       *[halma] Halma
    }
seat-open = Asiento libre
seat-deleted = Cuenta eliminada
seat-guest = Visitante { $number }
seat-level = nivel { $level }
seat-strength = fuerza { $strength }
seat-computer = Máquina, { $grade }
seat-computer-at = Máquina { $strength }
seat-computer-of-several = { $colour ->
       *[red] Máquina roja, { $grade }
        [green] Máquina verde, { $grade }
        [yellow] Máquina amarilla, { $grade }
        [blue] Máquina azul, { $grade }
        [purple] Máquina morada, { $grade }
        [white] Máquina blanca, { $grade }
    }
seat-namesake = { $colour ->
       *[red] { $name } (rojo)
        [green] { $name } (verde)
        [yellow] { $name } (amarillo)
        [blue] { $name } (azul)
        [purple] { $name } (morado)
        [white] { $name } (blanco)
    }
seat-bot = { $name } (bot)
about-competition = Torneo
about-rated = puntuable
about-watched = { $spectators ->
        [0] { $about }
       *[other] { $about } · { $spectators } mirando
    }
rating-figure = { $provisional ->
        [true] { $rating }?
       *[false] { $rating }
    }

## Clocks, and staying away

clock-none = Sin reloj
clock-days = { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
clock-bank = { $days ->
        [one] { $days } día + { $hours } h
       *[other] { $days } días + { $hours } h
    }
clock-minutes = { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
clock-seconds = { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
time-days = { $days }d{"\u00A0"}{ $hours }h
time-hours = { $hours }h{"\u00A0"}{ $minutes }min
terms-claim = Sin reloj, si alguien lleva { $wait } sin mover y no tiene abierta ninguna página de este sitio, los demás
    pueden reclamar la partida.
terms-live-offer = Esta oferta solo dura mientras tengas abierta una página de este sitio. Cuando alguien la acepte, te
    llevaremos al tablero.

## How a game ended. $you is true when the player is the one who reads it.

verdict-wins = { $you ->
        [all] ¡Ganaste!
        [team] ¡Gana tu equipo!
       *[no] { $many ->
            [true] Ganan { $names }
           *[false] Gana { $names }
        }
    }
verdict-won = { $you ->
        [all] Ganaste
        [team] Ganó tu equipo
       *[no] Victoria de { $names }
    }
verdict-draw = Empate
verdict-others-drew = Perdiste
verdict-over = Fin de la partida
verdict-across = { $moves ->
        [one] Travesía en { $moves } jugada
       *[other] Travesía en { $moves } jugadas
    }
verdict-off = { $cause ->
        [stopped] Partida detenida
        [voided] Partida invalidada
        [decided] Decidida por la organización
       *[other] Partida cancelada
    }
ending-in-full = { $stop ->
       *[true] { $verdict }. { $cause }
        [false] { $verdict } { $cause }
    }
cause-arrived = { $you ->
        [true] Todas tus fichas llegaron a la meta.
       *[false] Todas las fichas de { $name } llegaron a la meta.
    }
cause-filled = { $you ->
        [true] La meta está llena, con { $own } de tus fichas dentro.
       *[false] La meta está llena, con { $own } de las fichas de { $name } dentro.
    }
cause-deadline = { $you ->
        [true] Tenías una ficha en casa tras la jugada { $deadline }.
       *[false] { $names ->
            [one] { $names } tenía una ficha en casa tras la jugada { $deadline }.
           *[other] { $names } tenían alguna ficha en casa tras la jugada { $deadline }.
        }
    }
cause-limit = { $limit ->
        [one] La partida llegó a su límite de { $limit } ronda.
       *[other] La partida llegó a su límite de { $limit } rondas.
    }
cause-repetition = Se dio la misma posición por tercera vez.
cause-resigned = { $you ->
        [true] Te rendiste.
       *[false] { $names ->
            [one] { $names } se rindió.
           *[other] { $names } se rindieron.
        }
    }
cause-timeout = { $you ->
        [true] Te quedaste sin tiempo.
       *[false] { $names ->
            [one] { $names } se quedó sin tiempo.
           *[other] { $names } se quedaron sin tiempo.
        }
    }
cause-no-show = { $you ->
        [true] No hiciste tu primera jugada a tiempo y pierdes por incomparecencia. Tu puntuación no cambia.
       *[false] { $names ->
            [one] { $names } no hizo su primera jugada a tiempo y pierde por incomparecencia. La partida no puntúa.
           *[other] { $names } no hicieron su primera jugada a tiempo y pierden por incomparecencia. La partida no puntúa.
        }
    }
cause-withdrawn = { $you ->
        [true] Estás fuera del torneo y pierdes por incomparecencia. Tu puntuación no cambia.
       *[false] { $names ->
            [one] { $names } dejó el torneo y pierde por incomparecencia. La partida no puntúa.
           *[other] { $names } dejaron el torneo y pierden por incomparecencia. La partida no puntúa.
        }
    }
cause-claimed = { $you ->
        [true] Te ausentaste y se reclamó la partida.
       *[false] { $names ->
            [one] { $names } se ausentó y se reclamó la partida.
           *[other] { $names } se ausentaron y se reclamó la partida.
        }
    }
cause-agreed = Los jugadores lo acordaron.
cause-others-agreed = Cuando ya estabas fuera, los demás acordaron un empate.
called-off-plain = No cuenta para nadie.
called-off-cancelled = { $you ->
        [true] Cancelaste la partida.
       *[false] { $name } canceló la partida.
    }
called-off-declined = { $name } rechazó el desafío.
called-off-aborted = { $you ->
        [true] Anulaste la partida. No cuenta para nadie.
       *[false] { $name } anuló la partida. No cuenta para nadie.
    }
called-off-stopped = { $you ->
        [true] Detuviste la partida cuando solo jugaban las máquinas.
       *[false] { $name } detuvo la partida cuando solo jugaban las máquinas.
    }
called-off-unplayed = { $you ->
        [true] No hiciste tu primera jugada a tiempo. La partida no cuenta para nadie.
       *[false] { $name } no hizo su primera jugada a tiempo. La partida no cuenta para nadie.
    }
called-off-host-left = { $host ->
        [true] Tu oferta terminó cuando saliste del sitio.
       *[false] La oferta terminó cuando quien la hizo salió del sitio.
    }
called-off-voided = La organización invalidó la partida. No cuenta para nadie.
called-off-decided = La organización le dio un resultado, que figura en la página del torneo.
called-off-expired = Los asientos no se ocuparon a tiempo.

## On every page

title-of-site = { $title } · Halma
title-of-game = { $game }: { $names }
title-your-move = ● Te toca · { $title }
title-begun = ● Empezó tu partida · { $title }
title-games-wait = ({ $games }) Te toca · { $title }
news-begun = Empezó tu partida
news-challenged = Tienes un desafío
news-game-with = { $game } con { $names }
news-another-begun = Empezó otra de tus partidas.
news-go = Ir a ella
notifications-missing =
    Este navegador no puede mostrar notificaciones aquí. Hace falta un sitio https y, en un iPhone o iPad, tener Halma
    en la pantalla de inicio.
notifications-no-push = { $why } Por eso solo recibirás avisos mientras tengas Halma abierto en una pestaña.
    .why = El servicio push del navegador no responde o está desactivado.
notifications-blocked = El navegador bloquea las notificaciones de este sitio.
bot-mark = bot
    .title = Con este nombre juega un programa
failure-unreachable = No se puede conectar con el servidor. Comprueba tu conexión y vuelve a intentarlo.
failure-status = El servidor respondió { $status }.
failure-heading = No hay nada que mostrar
failure-way-out = Ir a la página de inicio
answer-accept = Aceptar
answer-decline = Rechazar
answer-withdraw = Retirar
answer-play-on = Seguir jugando
turn-yours = Te toca
turn-of = Mueve { $name }

## Accounts

account-log-in = Entrar
account-link = Entrar o crear cuenta
account-logged-out = Tu sesión se ha cerrado.
account-log-in-again = Volver a entrar
account-password-changed = Se cambió tu contraseña y se cerró la sesión en tus otros dispositivos.
account-delete-question = ¿Eliminar tu cuenta?
    .text = No se puede deshacer.
    .yes = Eliminarla
    .no = Conservarla

## Notices, on the site, in a push and in a mail. $names is a list of the $people others at the table.

notice-turn = Te toca mover en tu partida con { $names }.
notice-time-low = { $hours ->
        [0] Se te acaba el tiempo en tu partida con { $names }.
        [one] Te queda menos de una hora para mover en tu partida con { $names }.
       *[other] Te quedan menos de { $hours } horas para mover en tu partida con { $names }.
    }
notice-challenge = { $people ->
        [0] Te invitan a una partida.
        [one] { $names } te desafía a una partida.
       *[other] Te invitan a una partida con { $names }.
    }
notice-declined = Tu partida con { $names } no se jugará, porque se rechazó el desafío.
notice-called-off = Se canceló tu partida con { $names }.
notice-voided = La organización invalidó tu partida con { $names }.
notice-decided = La organización decidió el resultado de tu partida con { $names }.
notice-won = Ganaste tu partida con { $names }.
notice-lost = Perdiste tu partida con { $names }.
notice-drawn = Tu partida con { $names } terminó en empate.
notice-placed = Quedaste en el puesto { $place } en tu partida con { $names }.
notice-round = Empezó la ronda { $round } de { $name }.
notice-organised = { $deed ->
        [invited] Te invitan a jugar en { $name }.
        [removed] La organización te retiró de { $name }.
        [ruled] La organización de { $name } tomó una decisión sobre una de tus partidas.
       *[closed] La organización puso fin a { $name }.
    }
push-title = { $kind ->
        [turn] Te toca
        [time-low] Queda poco tiempo
        [challenge] Un desafío
        [round] Novedades de un torneo
       *[result] Terminó una partida
    }
    .several = { $count } avisos nuevos

## The list of notices, and choosing what is sent

shell-notices = Elige qué quieres recibir
notices-none = No hay avisos. Aquí aparecerán tus turnos, desafíos y resultados.
notices-new = Nuevo · { $date }
sending-kind = { $kind ->
        [turn] Mi turno
        [time-low] Queda poco tiempo
        [challenge] Un desafío
        [result] Un resultado
       *[round] Novedades de un torneo
    }
sending-channel = { $channel ->
        [push] Push
       *[mail] Correo
    }
sending-choice = { $channel ->
        [push] { $kind }, por notificación push
       *[mail] { $kind }, por correo
    }
sending-no-address = Con una dirección puedes recibir avisos por correo, y una contraseña nueva si olvidas la tuya.
    Ningún otro jugador la ve.
sending-confirmed = El correo se envía a { $address }.
sending-unconfirmed = Te enviamos un enlace a { $address }. Ábrelo para confirmar la dirección.
shell-email = Correo
    .field = Nueva dirección
    .send = Enviar enlace de confirmación
    .remove = Quitar mi dirección
    .unsubscribe = Darme de baja

## The pages that links in mail lead to

mail-confirmed = Dirección confirmada
    .text = Cuando tengas algo pendiente y no estés en el sitio, recibirás un correo.
mail-expired = Este enlace no funciona
    .text = Ya caducó, o se indicó después otra dirección. Puedes pedir otro enlace en la página de tu cuenta.
mail-unsubscribe = ¿Dejar de recibir avisos por correo?
    .text = Ya no te escribiremos cuando te toque mover o te quede poco tiempo. Tu dirección se conserva por si olvidas
        la contraseña.
mail-unsubscribed = Te diste de baja
    .text = No recibirás más avisos por correo. Puedes volver a activarlos en la página de tu cuenta.
shell-forgotten = Nueva contraseña
    .link = ¿Olvidaste tu contraseña?
    .heading = Recibe un enlace por correo
    .account = Nombre o dirección de correo
    .send = Enviar el enlace
    .set = Elígela
    .set-and-log-in = Guardarla y entrar
password-asked =
    Si esa cuenta tiene una dirección confirmada, ya va un enlace en camino. Si no llega, la administración de este
    servidor puede crearte uno.
password-no-mail = Este servidor no envía correo. Pide a su administración un enlace para elegir una contraseña nueva.

## Mail. A message is its subject. A link follows .before, .choose and .unsubscribe. $club is the club's name, or Halma.

letter-greeting = Hola, { $name }:
letter-confirmation = Confirma tu dirección en { $club }
    .before = Para recibir correos sobre tus partidas en { $club }, abre este enlace:
    .after = Funciona durante { $hours } horas. Si no lo pediste, no hagas nada y no se enviará ningún aviso a esta
        dirección.
letter-password = Elige una contraseña nueva en { $club }
    .before = Alguien pidió una contraseña nueva para tu cuenta de { $club }. Para elegirla, abre este enlace:
    .after = Funciona una sola vez, en los próximos { $minutes } minutos. Si no fuiste tú, no hagas nada y tu contraseña
        seguirá igual.
letter-notices = { $more ->
        [0] { $club }: { $first }
       *[other] { $club }: { $first } (y { $more } más)
    }
    .choose = Elige qué quieres recibir:
    .unsubscribe = Deja de recibir avisos por correo:

## Lists of games

card-players = { $names }
card-with = Con { $names }
card-invitation = Tu invitación
card-challenges = Te desafía
card-waiting = { $open ->
        [one] Falta { $open } jugador
       *[other] Faltan { $open } jugadores
    }
card-seats = { $seats ->
        [one] { $seats } jugador
       *[other] { $seats } jugadores
    }
card-round = Ronda { $round }
card-round-and-time = Ronda { $round } · quedan { $time }
card-join = Unirme
card-older = Ver partidas anteriores
games-none-in-play = No tienes ninguna partida en juego.
games-none-finished = Aquí se guardarán las partidas terminadas.
games-none-open = Ahora no hay nadie esperando. Ofrece una partida y aparecerá aquí.
games-none-to-watch = No se está jugando ninguna partida pública.

## Correspondence. $until and $when are a day and a time, such as "Tue 29 Dec, 14:05".

due = Límite: { $when }
due-after-holiday = De vacaciones; límite: { $when }
give-day = Dar un día
give-seconds = Dar 15 s
told-time-given = { $you ->
        [true] Te dieron { $time } más.
       *[false] { $name } recibió { $time } más.
    }
shell-holiday = Vacaciones
    .about = Las vacaciones paran tu reloj en las partidas cuyo tiempo se cuenta en días, y tus rivales ven que no
        estás. Aun así, puedes mover.
    .days = Días
holiday-would-end = Desde ahora hasta el { $until }
holiday-days-left = { $left ->
        [one] Te queda { $left } día de { $allowance } este año.
       *[other] Te quedan { $left } días de { $allowance } este año.
    }
holiday-yours = Estás de vacaciones hasta el { $until }. Si vuelves antes, recuperas los días que no hayan empezado.
holiday-begin = Empezar mis vacaciones
holiday-end = Terminar mis vacaciones
holiday-until = De vacaciones hasta el { $until }
holiday-offer = ¿Te vas unos días? <a>Tómate unas vacaciones</a> y tus relojes se pararán.
holiday-reminder = Tus relojes están parados hasta el { $until }. <a>Terminar las vacaciones</a>
player-on-holiday = De vacaciones hasta el { $date }
action-try = Probar
shell-trial = Probar jugadas
    .leave = Volver a la partida
    .empty = Aquí aparecen las jugadas que pruebes.
trial-about = Puedes mover por cualquier jugador. Nadie más ve este tablero.
trial-clear = Reiniciar
trial-play = Jugar { $move }
trial-moved-on = La partida ha avanzado, y este tablero con ella.

## Members, blocking and reporting

shell-members-search = Buscar por nombre
shell-members-all = Ver todos los miembros
members-none = Nadie ha creado una cuenta todavía.
members-no-match = Ningún miembro se llama así.
member-admin = admin
member-rating = { $game } { $rating }
member-challenge = Desafiar
    .label = Desafiar a { $name }
list-more = Ver más
profile-banned = Esta cuenta está suspendida.
shell-invitation-code = Invitación <small>El código de tu enlace</small>
registration-note = { $registration ->
        [closed] Este club no admite nuevos miembros por ahora.
       *[invitation] Para unirte a este club necesitas una invitación de su administración.
    }
action-others = Jugadores
    .title = Los demás jugadores
block = Bloquear
block-question = ¿Bloquear a { $name }?
    .text = No podrá desafiarte ni unirse a tus mesas, y no verás sus mensajes. Las partidas ya empezadas continúan.
        Puedes deshacerlo en la página de tu cuenta.
block-host = quien envió esto
block-done = Bloqueaste a { $name }.
block-since = Bloqueo desde el { $date }
block-lift = Desbloquear
shell-blocks = Jugadores bloqueados
report = Denunciar
    .title = Denunciar a { $name }
    .about = La denuncia llega a la administración del club. No se avisa a esa persona.
    .about-game = La denuncia llega a la administración del club, que podrá leer el chat de esta partida. No se avisa a
        esa persona.
    .reason = ¿Qué pasó?
    .remark = ¿Algo más?
    .block = Bloquear también a { $name }
    .send = Enviar la denuncia
report-line = Denunciar este mensaje
report-done = La administración ya tiene tu denuncia.

## The admins' page

admin-only = Esta página es para la administración del club.
shell-admin =
    .reports = Denuncias
    .people = Personas
    .club = Club
    .log = Actividad
    .closed = Denuncias cerradas
    .banned = Cuentas suspendidas
reports-none-open = No hay denuncias pendientes.
reports-none-closed = No se ha cerrado ninguna denuncia.
report-of = { $banned ->
        [true] { $name } (cuenta suspendida)
       *[false] { $name }
    }
report-by = Denuncia de { $reporter }, { $when }
report-chat = El chat en el que se denunció a { $name }
report-game = Ver la partida
report-close = Cerrar la denuncia
    .title = ¿Cerrar la denuncia contra { $name }?
admin-note = Una nota para el historial de actividad, si quieres
ban = Suspender
ban-question = ¿Suspender a { $name }?
    .text = Se cierra su sesión y no podrá entrar. Se retiran sus desafíos, pierde sus partidas por rendición y sale de
        sus torneos, y nada de eso se deshace al levantar la suspensión.
ban-done = La cuenta de { $name } está suspendida.
ban-lift = Levantar la suspensión
ban-lifted = La cuenta de { $name } ya no está suspendida.
bans-none = No hay cuentas suspendidas.
admin-password-link = Enlace de contraseña
    .title = Enlace de contraseña para { $name }
    .about = Quien tenga este enlace puede cambiar la contraseña de la cuenta, una sola vez y durante un día. Envíalo
        solo si sabes con certeza quién lo pide.
shell-club = Ajustes
    .name = Nombre del club <small>Se muestra en la página de inicio</small>
    .registration = Admisión <small>Si no está abierta, los visitantes no pueden desafiar a los miembros ni usar la sala.</small>
    .holidays = Días de vacaciones al año
    .save = Guardar
club-registration = { $registration ->
        [invitation] Por invitación
        [closed] Cerrada
       *[open] Abierta a todos
    }
club-saved = Ajustes guardados.
shell-invitations = Invitaciones
    .note = Para quién <small>Solo lo ve la administración</small>
    .uses = Cuántas personas pueden usarla
    .make = Crear un enlace
invitations-about = { $registration ->
        [invitation] Un enlace dura 14 días.
        [closed] Ningún enlace funciona mientras la admisión esté cerrada.
       *[open] Con la admisión abierta, solo necesita un enlace quien comparta dirección de red con una cuenta
            suspendida hace poco.
    }
invitation-unnamed = Una invitación
invitation-state = { $uses ->
        [one] Para { $uses } persona más, hasta el { $until }
       *[other] Para { $uses } personas más, hasta el { $until }
    }
invitation-made = El enlace de la invitación
    .about = Cópialo ahora: no se volverá a mostrar.
log-empty = La administración aún no ha hecho nada.
log-host = Quien gestiona el servidor
log-deed = { $deed ->
        [banned] { $by } suspendió a { $name }.
        [unbanned] { $by } levantó la suspensión de { $name }.
        [report-closed] { $by } cerró una denuncia contra { $name }.
        [password-link] { $by } creó un enlace de contraseña para { $name }.
        [password-reset] { $by } restableció la contraseña de { $name }.
        [granted] { $by } nombró admin a { $name }.
        [revoked] { $by } quitó a { $name } los permisos de admin.
       *[invitation-withdrawn] { $by } retiró una invitación.
    }
log-invited = { $uses ->
        [one] { $by } creó una invitación para { $uses } persona.
       *[other] { $by } creó una invitación para { $uses } personas.
    }
log-settings = { $named ->
        [true] { $by } cambió los ajustes. Nombre: { $club }. Admisión: { $how }. Días de vacaciones: { $days }.
       *[false] { $by } cambió los ajustes. Sin nombre. Admisión: { $how }. Días de vacaciones: { $days }.
    }

## Games and progress that this device keeps

local-player = Jugador
local-no-such-game = Esa partida no está en este dispositivo. Una partida sin conexión se queda en el navegador donde se
    jugó. Para traerla aquí, expórtala allí desde «Mis partidas».
local-no-module = Hace falta una parte de la app que no se pudo cargar. Comprueba tu conexión y recarga la página.
local-no-engine = La máquina aún se está descargando. Necesita conexión solo esta vez.
local-broken = Algo falló en la app. Recarga la página.
local-not-stored = El almacenamiento de este navegador está lleno o desactivado. Puedes seguir jugando, pero lo que
    hagas ahora se perderá al cerrar esta pestaña.
    .link = Guardarlo en un archivo
card-local = En este dispositivo
games-none-here = No hay partidas en juego en este dispositivo. Las del servidor no están disponibles ahora.
games-offline = Las partidas del servidor volverán a aparecer aquí cuando haya conexión con él.
setup-offline = Ahora no hay conexión con el servidor, y hace falta para jugar con gente a distancia.
device-ready = La app funciona sin conexión en este dispositivo. Para instalarla, busca en el menú del navegador
    «Instalar» o la opción de agregarla a la pantalla de inicio.
device-not-ready = { $why ->
        [insecure] No se puede guardar la app para usarla sin conexión, porque los navegadores solo lo permiten con HTTPS.
       *[failed] Este navegador no guardó la app para usarla sin conexión. Puede pasar en una ventana privada.
    }
device-kept = Tus partidas y tu progreso sin conexión se guardan en este navegador, que se ha comprometido a
    conservarlos.
device-may-be-cleared = Tus partidas y tu progreso sin conexión se guardan en este navegador, que puede borrarlos si le
    falta espacio o si tardas en volver. Para tenerlos a salvo, instala la app o expórtalos.
import-busy = Leyendo el archivo…
import-done = { $added ->
        [0] Archivo leído. No tiene partidas nuevas.
        [one] Archivo leído. Se añadió una partida.
       *[other] Archivo leído. Se añadieron { $added } partidas.
    }
import-known = { $known ->
        [one] Una partida ya estaba aquí.
       *[other] { $known } partidas ya estaban aquí.
    }
import-damaged = { $damaged ->
        [one] Una partida está dañada y se omitió.
       *[other] { $damaged } partidas están dañadas y se omitieron.
    }
import-damaged-progress = Los problemas y el solitario del archivo están dañados y se omitieron. Partidas añadidas: { $added }.
import-not-ours = Esto no es un archivo completo de «Exportar todo». Para abrir el registro de una partida, usa el
    tablero de análisis.
import-newer = Este archivo es de una versión más reciente de la app. Cierra todas sus pestañas, ábrela de nuevo con
    conexión y vuelve a intentarlo.
import-too-large = Este archivo ocupa más de { $most } MB, y ninguna exportación es tan grande.

## Profiles and the leaderboard

profile-since = Juega aquí desde el { $date }
profile-rated-games = { $games ->
        [one] { $games } partida puntuable
       *[other] { $games } partidas puntuables
    }
profile-no-games = Aún no ha terminado ninguna partida pública ni puntuable.
ranking-place = Puesto
ranking-player = Jugador
ranking-games = Partidas
ranking-rating = Punt.
ranking-empty = Aún no se ha jugado ninguna partida puntuable.

## Competitions: the list and the form. $format is `league`, `knockout` or `ladder`.

shell-competitions =
    .new = Organizar uno
    .mine = Los tuyos
    .current = Abiertos y en curso
    .over = Terminados
competitions-none = { $list ->
        [over] Aún no ha terminado ninguno.
       *[other] Ahora no hay ninguno para jugar o mirar. Cualquiera que tenga cuenta puede organizar uno.
    }
competition-format = { $format ->
       *[league] Liga
        [knockout] Eliminatoria
        [ladder] Escalera
    }
competition-table-size = { $players } por mesa
competition-card = { $status ->
        [open] { $shut ->
            [true] Por invitación
           *[false] Inscripción abierta
        }
        [playing] En curso
       *[over] Terminado
    } · { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
competition-part = { $part ->
        [invited] Tienes invitación
        [organising] Lo organizas tú
       *[playing] Participas
    }
competition-more = Ver más
shell-format = Formato
    .league = Liga
    .knockout = Eliminatoria
    .ladder = Escalera
shell-organise = Nuevo torneo
    .name = Nombre
    .game = Juego
    .players = Jugadores por mesa
    .pace = Las partidas empiezan
    .meetings = Los jugadores se enfrentan
    .group-size = Grupos
    .reach = Se puede desafiar hasta
    .challenges = Desafíos a la vez
    .wait = Espera para repetir rival
    .invitation = Por invitación <small>Solo pueden inscribirse quienes tú invites.</small>
    .play = Yo también juego
    .create = Abrir la inscripción
organise-account = Necesitas una cuenta para organizar un torneo.
organise-format = { $format ->
       *[league] Todos contra todos. Gana quien suma más puntos.
        [knockout] Los jugadores se ordenan por puntuación, y avanza quien gana cada cruce.
        [ladder] No termina nunca. Se entra por abajo y se sube a base de desafíos.
    }
organise-pace = { $pace ->
        [rounds] Ronda a ronda
       *[once] Todas a la vez
    }
organise-meetings = { $meetings ->
        [1] Una vez
        [2] Dos veces
       *[other] { $meetings } veces
    }
organise-group = De hasta { $size } jugadores
organise-reach = { $reach ->
        [one] { $reach } peldaño más arriba
       *[other] { $reach } peldaños más arriba
    }
organise-no-wait = Sin espera

## A competition's page. $sides is how many players meet in a game.

shell-competition = Torneo
    .group = Grupo
    .bracket = Cuadro
    .standings = Clasificación
    .cross = Tabla cruzada
    .games = Todas las partidas
    .whose = Partidas de
    .terms = Cómo se juega
    .log = Lo que ha pasado
shell-downloads =
    .standings = Clasificación (CSV)
    .results = Resultados (CSV)
    .records = Registros
competition-about = { $kind } · organiza { $name }
competition-open = { $shut ->
        [true] La inscripción es por invitación.
       *[false] La inscripción está abierta.
    } { $players ->
        [0] Aún no se ha inscrito nadie.
        [one] Se ha inscrito { $players } jugador, y la organización dará comienzo al torneo.
       *[other] Se han inscrito { $players } jugadores, y la organización dará comienzo al torneo.
    }
competition-closed = { $started ->
        [true] La organización lo cerró. Así quedó la clasificación.
       *[false] Se canceló antes de empezar.
    }
competition-climbing = { $players ->
        [one] Hay { $players } jugador en la escalera.
       *[other] Hay { $players } jugadores en la escalera.
    }
competition-won = { $groups ->
        [true] Ya terminó. El primer puesto del grupo superior es para { $names }.
       *[false] Ya terminó. El primer puesto es para { $names }.
    }
competition-progress = Partidas terminadas: { $done } de { $games }.
competition-round = Se está jugando la ronda { $round } de { $rounds }.
competition-your-move = { $games ->
        [one] Te toca
       *[other] Te toca en { $games } partidas
    }
competition-join = Inscribirme
competition-invitation-sent = Invitaste a { $name }.
competition-log-in = Entra para inscribirte
competition-withdraw = Retirarme
competition-leave = ¿Retirarte de este torneo?
    .text = { $format ->
        [ladder] Pierdes tu peldaño y tus partidas en juego. Si vuelves a inscribirte, empiezas desde abajo.
       *[other] Pierdes tus partidas en juego y todas las que faltan, y no podrás volver a inscribirte.
    }
    .no = Quedarme
competition-start = Empezar
    .question = { $players ->
        [one] ¿Empezar con { $players } jugador?
       *[other] ¿Empezar con { $players } jugadores?
    }
    .text = { $format ->
        [ladder] Los peldaños se reparten por puntuación. Aún podrán inscribirse otros, por abajo.
       *[other] Se cierra la inscripción y los relojes de las primeras partidas se ponen en marcha de inmediato.
    }
    .no = Todavía no
competition-close = { $started ->
        [true] Terminarlo ya
       *[false] Cancelarlo
    }
    .question = ¿Poner fin a este torneo?
    .text = { $started ->
        [true] Se invalidan todas las partidas sin terminar. No se puede deshacer.
       *[false] Nadie jugará en él. No se puede deshacer.
    }
    .yes = Ponerle fin
    .no = Que siga
competition-challenge = ¿Desafiar a { $name }?
    .text = La partida empieza de inmediato y tú mueves primero. No se puede anular.
competition-group = Grupo { $group }
competition-everyone = Todos
standings-heading = { $started ->
        [true] Clasificación
       *[false] Jugadores
    }
standings-wins = Gan.
standings-draws = Emp.
standings-points = Puntos
standings-tiebreak = Des.
standings-withdrawn = Baja
standings-challenge = Desafiar
standings-empty = Aún no hay jugadores.
standings-invited = Con invitación y aún sin inscribirse: { $names }.
standings-help = { $format ->
        [knockout] El puesto depende de hasta dónde llegó cada cual. Quienes cayeron en la misma ronda lo comparten.
        [ladder] El puesto depende solo de los desafíos. Una victoria vale 1 punto y un empate ½, pero los puntos no
            hacen subir ni bajar.
       *[league] { $sides ->
            [2] Una victoria vale 1 punto y un empate ½.
           *[other] El primer puesto vale 1 punto, el último ninguno, y los demás se escalonan por igual. Quienes
                empatan se reparten los suyos.
        } A igualdad de puntos, va delante quien tiene mejor desempate. Este suma los puntos que le ganaste a cada
            rival, multiplicados por los puntos de ese rival, así que vencer a los fuertes vale más. Quienes siguen
            igualados comparten el puesto. Quienes se retiraron van al final.
    }
    .seeds = Al empezar, los jugadores se ordenan por puntuación.
cross-row = { $number }. { $name }
cross-share = { $points }/{ $games }
cross-help = { $sides ->
        [2] Cada fila muestra los resultados de un jugador contra los demás, y cada resultado lleva a su partida. ● está
            en juego, · está pendiente y × se invalidó.
       *[other] Cada fila muestra los puntos de un jugador en las partidas con cada uno de los demás, y cuántas fueron.
    }
bracket-round = { $ties ->
        [1] Final
        [2] Semifinales
        [4] Cuartos de final
       *[other] Ronda { $round }
    }
bracket-bye = Pase directo
bracket-unknown = Por decidir
bracket-through = gana el cruce
bracket-help = Cada nombre lleva delante su número de cabeza de serie y detrás sus resultados. Cada resultado lleva a su
    partida, y ● indica que está en juego.
fixture-score = { $one } { $first }–{ $second } { $other }
fixture-share = { $name } ({ $points })
fixture-sign = { $state ->
        [playing] ●
        [void] ×
       *[planned] ·
    }
fixture-state = { $state ->
        [planned] Pendiente
        [playing] En juego
        [forfeited] Por incomparecencia
        [decided] Decidida por la organización
        [void] Invalidada
       *[played] Terminada
    }
fixture-title = { $pairing }: { $detail }
fixture-in-round = Ronda { $round } · { $detail }
terms-league = { $sides ->
        [2] { $meetings ->
            [1] Cada jugador se enfrenta una vez a cada rival, y todos empiezan más o menos las mismas veces.
            [2] Cada jugador se enfrenta dos veces a cada rival, una con cada bando.
           *[other] Cada jugador se enfrenta { $meetings } veces a cada rival, y se turnan para empezar.
        }
       *[other] Las mesas se forman para que todos coincidan más o menos por igual y ocupen cada asiento las mismas veces.
    }
    .pace = { $rounds ->
        [true] Cada ronda empieza cuando termina la última partida del grupo en la ronda anterior.
       *[false] Todas las partidas empiezan a la vez.
    }
    .groups = Con más de { $size } jugadores se forman grupos por puntuación, con los más fuertes en el primero.
    .withdrawal = Si alguien se retira, sus resultados se mantienen y pierde todas sus demás partidas.
terms-knockout = Los pases directos son para los mejores cabezas de serie. Un cruce son dos partidas, una con cada
    bando. Si hay empate se juegan dos más y, si persiste, avanza el mejor cabeza de serie. Quien se retira pierde el
    cruce.
terms-ladder = { $reach ->
        [one] Puedes desafiar a quien tienes justo encima.
       *[other] Puedes desafiar a cualquiera de los { $reach } jugadores que tienes encima.
    } Si ganas, ocupas su peldaño, y tu rival y quienes estaban en medio bajan uno.
    .limit = { $live ->
        [true] Ambos jugadores deben estar en el sitio y sin otra partida de la escalera en juego.
       *[false] { $challenges ->
            [one] Puedes tener a la vez un desafío tuyo y otro desde abajo.
           *[other] Puedes tener a la vez { $challenges } desafíos tuyos y { $challenges } desde abajo.
        }
    }
    .wait = Tras una partida, sus jugadores esperan { $wait } para volver a enfrentarse.
terms-rules = Las reglas son { $rules }.
terms-no-show = Las partidas no se pueden anular. Quien no hace su primera jugada a tiempo pierde por incomparecencia y
    conserva su puntuación.
terms-stay = Deja el sitio abierto: te llevaremos a cada partida cuando empiece.
log-other = { $kind ->
        [started] La organización dio comienzo al torneo.
        [joined] { $name } se inscribió.
        [closed] El torneo se cerró antes de tiempo.
       *[finished] Terminó la última partida.
    }
log-withdrew = { $cause ->
        [removed] La organización retiró a { $name }.
        [banned] Se suspendió a { $name }, que queda fuera del torneo.
        [deleted] Alguien eliminó su cuenta y queda fuera del torneo.
       *[left] { $name } se retiró.
    }
log-voided = La organización invalidó la partida { $game }.
log-decided = { $names ->
        [0] La organización declaró empate en la partida { $game }.
       *[other] La organización decidió la partida { $game } a favor de { $names }.
    }
log-time = { $all ->
        [true] La organización dio { $time } más a cada jugador en la partida { $game }.
       *[false] La organización dio { $time } más a { $name } en la partida { $game }.
    }
    .everywhere = { $all ->
        [true] La organización dio { $time } más a cada jugador en todas las partidas en juego.
       *[false] La organización dio { $time } más a { $name } en todas las partidas en juego.
    }

## A competition's organiser

shell-organiser = Organización
    .about = Todo el mundo puede ver en esta página lo que haces con las partidas y los jugadores.
    .link = Enlace de esta página
    .copy = Copiar enlace
    .invite = Invitar
ruling-open = Arbitrar
ruling-title = Arbitrar { $pairing }
ruling-cancel = Cancelar
ruling-effect = { $playing ->
        [true] La partida se detiene de inmediato y no puntúa.
       *[false] Solo cambian los puntos del torneo. El registro de la partida y las puntuaciones quedan igual.
    }
ruling-tie = Las demás partidas del cruce continúan y siguen contando.
ruling-choose = Elige…
ruling-time = Dar tiempo
    .whom = Para
    .all = Todos los jugadores
    .amount = Cuánto
    .text = { $everywhere ->
        [true] Se suma en todas las partidas en juego.
       *[false] Se suma solo en esta partida.
    }
ruling-decide = Decidir
    .result = Resultado
    .wins = Gana { $name }
    .draw = Empate
ruling-void = Invalidar
    .text = La partida no contará para nadie.
ruling-withdraw = Retirar a alguien
    .invited = { $name } (con invitación)
    .yes = Retirar
    .text = { $started ->
        [true] Sus resultados se mantienen. Pierde las demás partidas por incomparecencia y conserva su puntuación.
       *[false] Solo podrá volver a inscribirse con una invitación tuya.
    }

## A table that waits for players

invite-friend = Invita a alguien
    .text = Envía este enlace. La partida empieza cuando se ocupen todos los asientos.
invite-waiting = Esperando a { $names }
    .text = La invitación aparece en «Mis partidas» y en este enlace. La partida empieza cuando se ocupen todos los
        asientos.
invite-link = Enlace a esta partida
invite-copy = Copiar
invite-qr = Código QR del enlace
invite-loopback = Ese enlace solo se abre en este dispositivo. Para que se unan otras personas de tu red, detén Halma,
    inícialo con { $command } y recarga esta página. La partida seguirá aquí.
invite-level = { $colour ->
       *[red] Nivel para el asiento rojo
        [green] Nivel para el asiento verde
        [yellow] Nivel para el asiento amarillo
        [blue] Nivel para el asiento azul
        [purple] Nivel para el asiento morado
        [white] Nivel para el asiento blanco
    }
invite-add-computer = Añadir máquina
invite-cancel = Cancelar la partida
invite-leave = Dejar la mesa
invite-challenge = { $names ->
        [0] Alguien te desafía
        [one] { $names } te desafía
       *[other] { $names } te desafían
    }
invite-play-with = { $names ->
        [0] Toma asiento
       *[other] Juega con { $names }
    }
invite-tutorial = ¿Es tu primera vez? <a>Haz el tutorial</a> antes.
invite-name = Tu nombre <small>si quieres</small>
invite-join = Unirme a la partida
invite-log-in = Entra para unirte
invite-seats-kept = Los asientos libres están reservados para otras personas.

## The players beside the board

player-you = tú
player-connected = en línea
player-away = ausente
player-progress = Progreso de { $name }
player-in-goal = { $arrived } de { $pieces } en la meta
player-at-home = { $left ->
        [one] { $pieces } en casa, queda { $left } jugada
       *[other] { $pieces } en casa, quedan { $left } jugadas
    }
player-out = { $why ->
       *[resigned] Se rindió
        [timeout] Sin tiempo
        [away] Se ausentó
        [no-show] No se presentó
        [withdrawn] Baja
        [deadline] No salió a tiempo
        [team-late] Su equipo no salió a tiempo
        [partner] Fuera con su equipo
        [parked] Fuera por bloquear
    }
move-stayed-away = se ausentó
chat-mute = Silenciar
chat-unmute = Reactivar

## The prompt beside the board

coin-question = ¿Quién empieza?
coin-decides = Lo decide una moneda.
coin-result = { $you ->
        [true] Empiezas tú
       *[false] Empieza { $name }
    }
coin-told = { $you ->
        [true] Se lanzó la moneda. Empiezas tú.
       *[false] Se lanzó la moneda. Empieza { $name }.
    }
hint-looking = Buscando una buena jugada…
hint-piece = Pista: mueve la ficha de { $cell }. Pide otra para ver el camino.
hint-path = Pista: mueve { $move }.
prompt-pick = { $colour ->
       *[red] Elige una ficha roja.
        [green] Elige una ficha verde.
        [yellow] Elige una ficha amarilla.
        [blue] Elige una ficha azul.
        [purple] Elige una ficha morada.
        [white] Elige una ficha blanca.
    }
prompt-go = Ve directamente a una casilla marcada, o salto a salto.
prompt-magnified = Toca otra vez la ficha para ver todo el tablero.
prompt-pass = No hay jugada posible
    .detail = { $colour ->
       *[red] Ninguna ficha roja puede moverse, así que pasa el turno.
        [green] Ninguna ficha verde puede moverse, así que pasa el turno.
        [yellow] Ninguna ficha amarilla puede moverse, así que pasa el turno.
        [blue] Ninguna ficha azul puede moverse, así que pasa el turno.
        [purple] Ninguna ficha morada puede moverse, así que pasa el turno.
        [white] Ninguna ficha blanca puede moverse, así que pasa el turno.
    }
prompt-clear-home = { $left ->
        [one] Vacía tu casa con esta jugada o perderás:
       *[other] Vacía tu casa en { $left } jugadas o perderás:
    } { $pieces ->
        [one] falta { $pieces } ficha.
       *[other] faltan { $pieces } fichas.
    }
prompt-confirm = ¿Haces esta jugada?
    .yes = Confirmar
    .no = Cancelar
prompt-sending = Enviando tu jugada…
prompt-kept = Tu jugada está guardada
    .detail = Se enviará cuando vuelva la conexión.
prompt-computer = Pensando…
    .detail = { $role ->
       *[playing] Mueve { $name }.
        [out] Mueve { $name }. Estás fuera y los demás siguen jugando.
        [finished] Mueve { $name }. Ya terminaste y los demás siguen jugando.
        [watching] Mueve { $name }. Estás mirando.
    }
prompt-person = { $role ->
       *[playing] Ronda { $round }.
        [out] Ronda { $round }. Estás fuera y los demás siguen jugando.
        [finished] Ronda { $round }. Ya terminaste y los demás siguen jugando.
        [watching] Ronda { $round }. Estás mirando.
    }
prompt-looking-back = Repasando
    .detail = { $shown ->
        [0] Al principio.
       *[other] Tras la jugada { $shown } de { $moves }.
    }
    .return = Volver a la partida
prompt-out = Estás fuera
prompt-watching = Estás mirando
prompt-computers-play-on = Las máquinas siguen jugando.
prompt-stop = Detener la partida
prompt-start-again = Reiniciar
prompt-review = Revisar
prompt-new-game = Nueva partida
prompt-competition = Ir al torneo
prompt-next-game = Siguiente partida
rematch-offer = Revancha
rematch-offer-again = Ofrecer de nuevo
rematch-accept = Aceptar la revancha
rematch-go = Ir a la revancha
rematch-offered = { $names ->
        [one] { $names } ofrece la revancha.
       *[other] { $names } ofrecen la revancha.
    }
rematch-declined = { $you ->
        [true] Rechazaste la revancha.
       *[false] { $name } rechazó la revancha.
    }
rematch-off = Se canceló la revancha.
rematch-impossible = No puede haber revancha, porque alguien eliminó su cuenta.

## What players can do besides moving

action-hint = Pista
action-undo = Deshacer
action-take-back = Rectificar
action-offer-draw = Ofrecer empate
action-draw = Empate
action-abort = Anular
action-resign = Rendirse
action-turn = Girar
action-record = Descargar
draw-offered = { $others ->
        [0] { $name } ofrece un empate.
        [one] { $name } ofrece un empate. { $others } ya aceptó.
       *[other] { $name } ofrece un empate. { $others } ya aceptaron.
    }
draw-waiting = Hay una oferta de empate.
draw-off = Se descartó el empate.
draw-question = ¿Acordar un empate?
    .here = Si todos los que juegan en esta pantalla aceptan, la partida termina.
    .yes = Aceptar
takeback-asked = { $moves ->
        [one] { $name } pide rectificar una jugada.
       *[other] { $name } pide rectificar { $moves } jugadas.
    }
takeback-waiting = { $moves ->
        [one] Se ha pedido rectificar una jugada.
       *[other] Se ha pedido rectificar { $moves } jugadas.
    }
takeback-off = Se descartó la rectificación.
takeback-question = ¿Aceptar la rectificación?
    .yes = Aceptar
resign-question = { $you ->
        [true] ¿Rendirte en esta partida?
       *[false] ¿Rendirte en nombre de { $name }?
    }
    .partners = { $partners ->
        [0] { $follows }
        [one] { $partners } también queda fuera, por ser del mismo equipo. { $follows }
       *[other] { $partners } también quedan fuera, por ser del mismo equipo. { $follows }
    }
    .text = { $others ->
        [0] Con eso termina la partida.
        [1] Con eso termina la partida.
       *[other] Los demás seguirán jugando.
    }
call-off-question = { $how ->
        [cancel] ¿Cancelar esta partida?
       *[abort] ¿Anular esta partida?
        [stop] ¿Detener esta partida?
    }
    .text = { $how ->
        [cancel] Nadie podrá unirse a ella.
       *[abort] Termina ahora y no cuenta para nadie.
        [stop] Las máquinas no la jugarán hasta el final.
    }
    .yes = { $how ->
        [cancel] Cancelar la partida
       *[abort] Anular
        [stop] Detener la partida
    }
    .no = { $how ->
        [cancel] Seguir esperando
       *[abort] Seguir jugando
        [stop] Seguir mirando
    }
claim-notice = { $name } sigue ausente.
claim-button = Reclamar
claim-question = ¿Reclamar la partida?
    .text = { $name } quedará fuera y no podrá volver a ella.
    .yes = Reclamar
    .no = Seguir esperando
connection-lost = { $clock ->
       *[none] Se perdió la conexión. Reconectando…
        [running] Estás sin conexión y el reloj sigue corriendo. Reconectando…
        [unknown] Se perdió la conexión. Reconectando… Si falla el servidor, el reloj está parado; si solo falla tu
            conexión, sigue corriendo.
    }

## Told as it happens, mostly by screen readers

told-move = { $name } mueve { $move }.
told-pass = { $name } no tiene jugada y pasa.
told-turn = { $you ->
        [true] Te toca.
       *[false] Mueve { $name }.
    }
told-clear-home = { $left ->
        [one] Te queda { $left } jugada para vaciar tu casa.
       *[other] Te quedan { $left } jugadas para vaciar tu casa.
    }
told-taken-back = { $moves ->
        [one] Se deshizo { $moves } jugada.
       *[other] Se deshicieron { $moves } jugadas.
    }
told-out = { $why ->
       *[resigned] { $name } queda fuera: se rindió.
        [timeout] { $name } queda fuera: agotó su tiempo.
        [away] { $name } queda fuera: se ausentó.
        [no-show] { $name } queda fuera: no hizo su primera jugada.
        [withdrawn] { $name } queda fuera: ya no está en el torneo.
        [deadline] { $name } queda fuera: no salió de casa a tiempo.
        [team-late] { $name } queda fuera: su equipo no salió de casa a tiempo.
        [partner] { $name } queda fuera con su equipo.
        [parked] { $name } queda fuera: bloqueaba una meta.
    }

## The form for a new game

setup-seat = Jugador { $number }
    .colour = Color del jugador { $number }
    .kind = Quién es el jugador { $number }
    .level = Nivel del jugador { $number }
    .name = Nombre del jugador { $number }
setup-kind = { $kind ->
       *[me] Alguien aquí
        [computer] Máquina
        [open] Por enlace
        [invite] Por su nombre
    }
setup-link-follows = Tendrás un enlace para enviar.
setup-their-account = Su cuenta
setup-your-name = Tu nombre
setup-colours-moved = Cada color tiene su triángulo y todos necesitan una meta enfrente, así que { $changes }.
setup-colours-swapped = Ese color ya estaba ocupado, así que { $changes }.
setup-now-colour = { $colour ->
       *[red] el jugador { $number } pasa al rojo
        [green] el jugador { $number } pasa al verde
        [yellow] el jugador { $number } pasa al amarillo
        [blue] el jugador { $number } pasa al azul
        [purple] el jugador { $number } pasa al morado
        [white] el jugador { $number } pasa al blanco
    }
setup-deadline = { $rounds ->
        [one] Regla de { $rounds } jugada
       *[other] Regla de las { $rounds } jugadas
    }
    .help = { $rounds ->
        [one] Tu casa debe estar vacía tras { $rounds } jugada, o pierdes.
       *[other] Tu casa debe estar vacía tras { $rounds } jugadas, o pierdes.
    } Así nadie puede bloquear la partida.
    .turned-on = { $rated ->
        [true] Se activó la regla de las { $rounds } jugadas, como en toda partida puntuable.
       *[false] Se activó la regla de las { $rounds } jugadas para la sala, y así ningún desconocido podrá bloquear la partida.
    }
setup-start = Empezar la partida
setup-create = Crear la partida
level-name = { $level ->
       *[1] 1 · Principiante
        [2] 2 · Fácil
        [3] 3 · Relajado
        [4] 4 · Medio
        [5] 5 · Avanzado
        [6] 6 · Fuerte
        [7] 7 · Experto
        [8] 8 · Maestro
    }

## The menus of options. $value is as in a rules string.

option-size = Tablero
    .help = Un tablero más grande lleva más fichas y alarga la partida. Con cuatro jugadores se usa el mayor.
    .value = { $value } × { $value }
option-seating = Asientos
    .help = Dónde se sienta el segundo de cuatro jugadores.
    .value = { $value ->
       *[near] Junto al primero
        [far] Un triángulo más allá
    }
option-pieces = Fichas
    .help = Con quince, cada triángulo tiene una quinta fila.
    .value = { $value } por jugador
option-jumps = Saltos
    .help = Un salto largo pasa sobre una ficha lejana y cae a la misma distancia por detrás, si el camino está libre.
    .value = { $value ->
       *[short] Cortos
        [long] También largos
    }
option-lock = Una ficha en su meta
    .help = Indica si una ficha que ya llegó puede volver a salir, aunque sea a media cadena.
    .value = { $value ->
       *[on] Se queda allí
        [off] Puede salir
    }
option-corners = Otros triángulos
    .help = Qué puede hacer una ficha en los triángulos que no son ni su casa ni su meta.
    .value = { $value ->
       *[unused] Parar solo si nadie los usa
        [open] Parar en cualquiera
        [pass] Solo pasar saltando
        [closed] No entrar nunca
    }
option-goal = Ganas al llenar tu meta con
    .help = Con «Cualquier ficha», las que te bloquean cuentan a tu favor: la meta debe estar llena, con al menos una
        ficha tuya.
    .value = { $value ->
       *[all] Todas tus fichas
        [filled] Cualquier ficha
    }
option-deadline = Jugadas para vaciar tu casa
    .help = Tu casa debe estar vacía tras este número de jugadas.
    .value = { $value ->
        [one] { $value } jugada
       *[other] { $value } jugadas
    }
option-limit = Empate tras
    .help = Pone fin a una partida que no avanza.
    .value = { $value ->
        [one] { $value } ronda
       *[other] { $value } rondas
    }
option-teams = Equipos
    .help = Un equipo gana cuando han terminado todos sus jugadores.
    .value = { $value ->
        [off] Sin equipos
       *[other] { $value } equipos
    }
option-places = Cuando alguien termina
    .help = Los demás pueden seguir la carrera por el segundo puesto, y así sucesivamente.
    .value = { $value ->
       *[off] Se acaba la partida
        [on] Se sigue por los puestos
    }
option-reply = Última respuesta
    .help = Si quien empezó llega primero, su rival tiene una jugada más, y empata si también llega.
    .value = { $value ->
       *[off] No hay
        [on] Una jugada más
    }

## Solitaire

crossing-improved = ¡Nuevo récord!
crossing-assisted = Usaste una pista o deshiciste una jugada, así que no vale como récord
crossing-moves = { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
crossing-best = tu récord: { $moves }
crossing-best-known = récord conocido: { $moves }
crossing-board = { $shape ->
        [star] { $pieces } fichas
       *[square] { $size } × { $size }
    }
crossing-card = { $game }, { $board }
    .best = Tu récord
    .best-known = Récord conocido
    .play = Jugar
    .replay = Ver tu récord

## Named games

named-game = { $name ->
       *[classic] La clásica
        [sternhalma] Sternhalma alemán
        [partners] Por equipos
        [two-colours] Dos colores por jugador
        [three-colours] Tres colores por jugador
        [long-jumps] Saltos largos
    }
    .help = { $name ->
        [classic] Gana quien primero lleve todas sus fichas al otro lado.
        [sternhalma] Tres jugadores, con 15 fichas cada uno. Cuando termina el primero, los demás siguen la carrera.
        [partners] Dos equipos. Un equipo gana cuando han terminado todos sus jugadores.
        [two-colours] Para dos personas. Para ganar, lleva tus dos colores al otro lado.
        [three-colours] Para dos personas. Para ganar, lleva tus tres colores al otro lado.
        [long-jumps] Una ficha también puede saltar sobre otra lejana y caer a la misma distancia por detrás.
       *[other] Tus propias reglas, elegidas en «Más opciones».
    }
about-named = { $name ->
        [sternhalma] Sternhalma
        [partners] por equipos
        [long-jumps] saltos largos
       *[other] reglas a medida
    }
about-colours-each = { $colours } colores por jugador
about-head-start = con ventaja

## The computer, and head starts

computer-match-me = { $strength ->
        [0] A mi nivel
       *[other] A mi nivel: { $strength }
    }
    .help = { $strength ->
        [0] «A mi nivel» busca tu fuerza, de 1 a 80.
       *[other] «A mi nivel» está en fuerza { $strength } de 80.
    } Sube cuando ganas y baja cuando pierdes.
computer-levels = Niveles
computer-strengths = Fuerza exacta
computer-strength = Fuerza { $strength }
match-next = { $same ->
        [true] «A mi nivel» sigue en fuerza { $next }.
       *[false] «A mi nivel» jugó con fuerza { $was }, y la próxima vez jugará con { $next }.
    }
setup-head-start = { $given ->
        [true] Con ventaja: no puntuable
       *[false] Ventaja
    }
    .label = Ventaja de { $whose }
    .moves = { $moves ->
        [0] Ninguna
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
    .unrated = Una partida con ventaja no puntúa, así que se desactivó «Puntuable».
player-head-start = { $moves ->
        [one] { $moves } jugada de ventaja
       *[other] { $moves } jugadas de ventaja
    }

## Teams

team-name = Equipo { $team }
setup-more-colours = y
player-team = Equipo { $team }, con { $partners }
side-computers = Máquinas ({ $colours })
card-against = { $one } contra { $other }
cause-team-arrived = Todos los colores del equipo llegaron a su meta.
cause-team-late = { $you ->
        [true] Tenías una ficha en casa tras la jugada { $deadline }.
       *[false] { $names } quedan fuera: cada equipo debe tener todas sus fichas fuera de casa tras la jugada { $deadline }.
    }
cause-partners-out = { $you ->
        [true] Quedaste fuera con tu equipo.
       *[false] { $names ->
            [one] { $names } quedó fuera con su equipo.
           *[other] { $names } quedaron fuera con su equipo.
        }
    }
cause-colours-out = Todos los colores de un jugador quedan fuera a la vez.

## Finishing, and places

place-short = { $place }.º
place-long = { $place }.º
place-yours = { $shared ->
        [true] Compartes el
       *[false] Quedaste en
    } { $place ->
        [1] primer puesto
        [2] segundo puesto
        [3] tercer puesto
        [4] cuarto puesto
        [5] quinto puesto
        [6] sexto puesto
       *[other] { $place }.º puesto
    }
player-finished = Terminó
finish-told = { $you ->
        [true] { $place ->
            [0] ¡Terminaste!
            [1] ¡Terminaste en primer puesto!
            [2] ¡Terminaste en segundo puesto!
            [3] ¡Terminaste en tercer puesto!
            [4] ¡Terminaste en cuarto puesto!
           *[5] ¡Terminaste en quinto puesto!
        }
       *[false] { $place ->
            [0] ¡{ $name } terminó!
            [1] ¡{ $name } terminó en primer puesto!
            [2] ¡{ $name } terminó en segundo puesto!
            [3] ¡{ $name } terminó en tercer puesto!
            [4] ¡{ $name } terminó en cuarto puesto!
           *[5] ¡{ $name } terminó en quinto puesto!
        }
    }
prompt-finished = ¡Terminaste!
    .detail = { $partnered ->
        [true] Las máquinas, incluida la de tu equipo, están acabando la partida. No hace falta que esperes.
       *[false] Las máquinas están acabando la partida. No hace falta que esperes.
    }
cause-arrived-first = { $you ->
        [true] Terminaste antes que nadie.
       *[false] { $name } terminó antes que nadie.
    }
cause-both-arrived = Ambos jugadores llegaron en el mismo número de jugadas.
reply-last-move = { $you ->
        [true] { $first } ya llegó, pero movió primero, así que tienes una última jugada. Si también llegas, hay empate.
       *[false] { $first } ya llegó, pero movió primero, así que { $name } tiene una última jugada. Si también llega, hay empate.
    }

## Pieces in the way. $cells is a list.

shut-in-warning = { $you ->
        [true] { $cells ->
            [one] Tu ficha en { $cells } puede quedar encerrada.
           *[other] Tus fichas en { $cells } pueden quedar encerradas.
        }
       *[false] { $cells ->
            [one] La ficha de { $name } en { $cells } puede quedar encerrada.
           *[other] Las fichas de { $name } en { $cells } pueden quedar encerradas.
        }
    } La casa debe estar vacía tras la jugada { $deadline }.
shut-out-warning = { $you ->
        [true] { $parker } se ha plantado en { $cells }, así que no puedes llenar tu meta.
       *[false] { $parker } se ha plantado en { $cells }, así que { $name } no puede llenar su meta.
    }
shut-out-by-you = Te has plantado en { $cells }, así que { $name } no puede llenar su meta. { $rival ->
        [true] Apártate o podrá dejarte fuera.
       *[false] Apártate para que pueda terminar.
    }
unblock-button = { $ends ->
        [true] Terminar la partida
       *[false] Dejar fuera a { $name }
    }
unblock-question = { $ends ->
        [true] ¿Terminar la partida?
       *[false] ¿Dejar fuera a { $name }?
    }
    .text = { $ends ->
        [true] { $name } queda fuera por bloquear la meta, y con eso termina la partida.
       *[false] { $name } queda fuera por bloquear la meta, y los demás siguen jugando.
    }
cause-parked = { $you ->
        [true] Quedaste fuera por bloquear una meta.
       *[false] { $names ->
            [one] { $names } quedó fuera por bloquear una meta.
           *[other] { $names } quedaron fuera por bloquear una meta.
        }
    }
move-put-out = queda fuera

## The lessons of the tutorials
## Each has a title, a task, praise, and what is said to a legal move that misses the point.

lesson-step = El paso
    .task = { $shape ->
        [star] Llevas las rojas y vas al triángulo de arriba. Elige la ficha de la flecha y luego la casilla vacía de al lado.
       *[square] Llevas las rojas y vas al campo superior izquierdo. Elige la ficha de la flecha y luego la casilla vacía de al lado.
    }
    .praise = { $shape ->
        [star] Eso es un paso: una casilla, en cualquiera de las seis direcciones.
       *[square] Eso es un paso: una casilla, en cualquiera de las ocho direcciones.
    }
    .miss = Eso fue un salto, que viene después. Primero mueve una ficha una sola casilla.
lesson-jump = El salto
    .task = Una ficha puede saltar sobre una vecina de cualquier color a la casilla vacía de detrás. Salta sobre la azul.
    .praise = El doble que un paso. La ficha azul se queda: nunca se come ninguna.
    .miss = Se puede, pero ahora salta sobre la ficha azul.
lesson-chain = La cadena
    .task = Los saltos se encadenan en una jugada y pueden cambiar de dirección. Elige la ficha marcada y luego la punta de la flecha.
    .praise = Tres saltos en una sola jugada. Solo se encadenan saltos: un paso y un salto nunca se mezclan.
    .miss = Se puede, pero la cadena llega más lejos. Sigue la flecha hasta el final.
lesson-stop = Parar antes
    .task = Nunca es obligatorio seguir saltando. Da este salto y elige «Parar aquí», porque el siguiente te haría retroceder.
    .praise = Una cadena puede terminar tras cualquiera de sus saltos.
    .miss = Da solo el salto de la flecha y detente ahí.
lesson-build = Haz una escalera
    .task = Varias fichas en fila, con huecos entre ellas, forman una escalera. Este pequeño paso coloca un peldaño.
    .praise = Ahora una ficha de atrás puede subir muy lejos.
    .miss = Se puede, pero así no se forma una escalera. Da el paso de la flecha.
lesson-climb = Súbela
    .task = Lleva la ficha de atrás hasta lo más alto de tu escalera.
    .praise = La escalera queda ahí para tu próxima ficha. Cuidado: tu rival también puede usarla.
    .miss = La escalera llega más arriba. Sigue la flecha hasta el final.
lesson-triangles = Triángulos ajenos
    .task = Puedes pasar saltando por la casa o la meta de otro jugador, pero nunca parar allí. Entra y vuelve a salir.
    .praise = Se pueden atravesar. Los triángulos que nadie usa son libres.
    .miss = Se puede, pero prueba el camino que cruza la meta de las amarillas.
lesson-lock = Sin vuelta atrás
    .task = La ficha que llega a su triángulo de meta se queda en él. Lleva esta más adentro para dejar espacio.
    .praise = Puede moverse por dentro, pero nunca salir, ni siquiera a media cadena.
    .miss = Se puede, pero ahora lleva la ficha de la flecha más adentro del triángulo.
lesson-deadline = El plazo
    .task = { $shape ->
        [star] Tu triángulo debe estar vacío tras tu jugada { $deadline }, o pierdes. Esta es la jugada { $deadline }: saca la última ficha.
       *[square] Tu campo debe estar vacío tras tu jugada { $deadline }, o pierdes. Esta es la jugada { $deadline }: saca la última ficha.
    }
    .praise = { $shape ->
        [star] Justo a tiempo. Esta regla impide bloquear un triángulo para siempre.
       *[square] Justo a tiempo. Esta regla impide bloquear un campo para siempre.
    }
    .miss = Así queda una ficha en casa y perderías la partida.
lesson-stay-out = No vuelvas
    .task = Pasado el plazo, si terminas una jugada en tu casa, pierdes en el acto. Mejor salta para alejarte.
    .praise = Bien. En una partida, si una jugada te hace perder así, te pedimos que la confirmes.
    .miss = Así vuelves a casa pasado el plazo y perderías la partida.
lesson-passing = Pasar
    .task = No puedes pasar mientras alguna de tus fichas pueda moverse, aunque todas las jugadas sean malas. Haz una.
    .praise = Tu turno solo pasa cuando no tienes ninguna jugada, y lo hace automáticamente.
lesson-draws = Empates
    .task = Pasado el plazo, hay empate si se da la misma posición por tercera vez. Así que avanza.
    .praise = También hay empate si todos lo acuerdan, o tras la ronda { $limit }.
lesson-goal = La meta
    .task = { $shape ->
        [star] Gana quien primero llene el triángulo opuesto con sus fichas. Falta una casilla.
       *[square] Gana quien primero llene el campo opuesto con sus fichas. Falta una casilla.
    }
    .praise = Ganaste. Con dos jugadores, ese es todo el juego.
    .miss = { $shape ->
        [star] Todavía no. Salta con la última ficha a la única casilla vacía del triángulo opuesto.
       *[square] Todavía no. Salta con la última ficha a la única casilla vacía del campo opuesto.
    }

## Why a piece cannot move

check-hemmed-in = La ficha de { $cell } no puede dar ningún paso ni salto.
check-held-by-rules = Las reglas no le dejan ninguna jugada a esta ficha.

## What is wrong with a position in the editor

player-by-colour = { $colour ->
        [red] Rojo
        [green] Verde
        [yellow] Amarillo
        [blue] Azul
        [purple] Morado
       *[white] Blanco
    }
player-by-letter = Jugador { $player }
fault-no-such-player = Con estas reglas no hay jugador { $player }.
fault-piece-count = { $found ->
        [one] { $name } tiene 1 ficha, pero debe tener { $expected }, o ninguna si está fuera.
       *[other] { $name } tiene { $found } fichas, pero debe tener { $expected }, o ninguna si está fuera.
    }
fault-barred = { $name } tiene una ficha en { $cell }, en un triángulo donde no puede parar.
fault-shared-cell = Hay dos fichas en { $cell }.
fault-too-few-players = Al menos dos jugadores deben tener fichas, o uno en el solitario.
fault-mover-is-out = Le toca a { $name }, pero no tiene fichas.
fault-round = La ronda debe ser un número entero de 1 a 9999.
fault-arrived = { $name } ha llenado su meta, así que la partida ya terminó.
fault-late = { $ends_game ->
        [true] { $name } sigue en casa pasado el plazo, la ronda { $deadline }, así que la partida ya terminó.
       *[false] { $name } sigue en casa pasado el plazo, la ronda { $deadline }, así que ya está fuera.
    }
fault-past-limit = La partida ya terminó: acaba en empate tras la ronda { $limit }.
fault-unplayable = Ninguna partida puede estar así.

## A review's reasons
## $best is the best move and $chain another; $rivals is how many players race for other sides.

reason-missed-win = { $best } habría ganado en el acto.
reason-deadline = { $pieces ->
        [one] Esto deja 1 ficha en casa
       *[other] Esto deja { $pieces } fichas en casa
    } { $moves_left ->
        [0] al cumplirse el plazo.
        [one] a solo 1 jugada de cumplirse el plazo.
       *[other] a solo { $moves_left } jugadas de cumplirse el plazo.
    }
reason-slower-finish = { $extra ->
        [one] Este final lleva 1 jugada más: se llega en { $slow }, y con { $best }, en { $quick }.
       *[other] Este final lleva { $extra } jugadas más: se llega en { $slow }, y con { $best }, en { $quick }.
    }
reason-stopped-early = La cadena podía seguir de { $stop } a { $end }.
reason-longer-chain = { $played_jumps ->
        [0] Había una cadena: { $best } da { $jumps } saltos y gana más terreno.
       *[other] Había una cadena más larga: { $best } da { $jumps } saltos y gana más terreno.
    }
reason-backward = Esta jugada retrocede, mientras que { $best } gana terreno.
reason-built-ladder = { $rivals ->
        [1] Esto le hizo una escalera al rival: { $chain } salta sobre la ficha de { $cell }.
       *[other] Esto le hizo una escalera al siguiente jugador: { $chain } salta sobre la ficha de { $cell }.
    }
reason-opened-way = { $rivals ->
        [1] Dejar { $cell } le abrió al rival el camino para { $chain }.
       *[other] Dejar { $cell } le abrió al siguiente jugador el camino para { $chain }.
    }
reason-missed-block = { $rivals ->
        [1] { $best } habría impedido la cadena { $chain } del rival.
       *[other] { $best } habría impedido la cadena { $chain } del siguiente jugador.
    }
reason-straggler = Esto dejó una ficha rezagada: la última, en { $cell }, está a { $gap } pasos de la más cercana de su
    color. { $best } la hace avanzar.
reason-missed-ladder = { $best } habría preparado la cadena { $chain }.
reason-estimate = { $moves ->
        [0] El motor prefiere { $best }.
       *[other] El motor estima que { $best } es mejor por cerca de { NUMBER($moves, minimumFractionDigits: 1) } jugadas.
    }
reason-walled-in = La ficha de { $cell } queda encerrada y no puede salir de casa para la jugada { $deadline }.
reason-missed-wall = { $best } habría retenido en casa la ficha de { $cell } más allá de la jugada { $deadline }, y habría ganado.
reason-broke-ladder = Esto estropea la cadena { $chain }, que ya estaba lista.
reason-less-ground = { $more ->
        [one] { $best } avanza 1 fila más hacia la meta.
       *[other] { $best } avanza { $more } filas más hacia la meta.
    }
reason-later-chain = { $moves ->
        [one] Esto permite responder enseguida con la cadena { $chain }.
       *[other] Esto permite responder con la cadena { $chain } en { $moves } jugadas.
    }
reason-later-ladder = { $moves ->
        [one] { $best } lleva a la cadena { $chain }, 1 jugada después.
       *[other] { $best } lleva a la cadena { $chain }, { $moves } jugadas después.
    }
reason-front-runner = Esta ficha ya iba muy adelantada. { $best } trae la de { $cell } desde atrás.
reason-edge = { $cell } queda hacia el borde, con menos que saltar. { $best } se mantiene más cerca del centro.

## Opening a record

reading-no-such-game = { $games ->
        [0] Esto no es ni un registro de partida ni una posición.
       *[other] La última partida es la número { $games }.
    }

## Making a move

move-spoken = { $hops ->
        [1] de { $from } a { $to }
       *[other] de { $from } a { $to }, en { $hops } saltos
    }
    .pass = un pase
move-picked = { $stop ->
        [true] En { $cell }. Elígela otra vez para parar.
       *[false] En { $cell }.
    } { $count ->
        [one] 1 destino: { $cells }.
       *[other] { $count } destinos: { $cells }.
    }
chain-may-stop = ¿Sigues saltando?
    .detail = O quédate donde estás.
chain-must-go-on = Sigue saltando
    .detail = La ficha puede pasar por aquí, pero no parar.
chain-back = Atrás
chain-stop = Parar aquí
refused-no-piece = { $colour ->
       *[red] Primero elige una ficha roja.
        [green] Primero elige una ficha verde.
        [yellow] Primero elige una ficha amarilla.
        [blue] Primero elige una ficha azul.
        [purple] Primero elige una ficha morada.
        [white] Primero elige una ficha blanca.
    }
refused-other-piece = { $colour ->
       *[red] Esa ficha es de { $name }. Primero elige una ficha roja.
        [green] Esa ficha es de { $name }. Primero elige una ficha verde.
        [yellow] Esa ficha es de { $name }. Primero elige una ficha amarilla.
        [blue] Esa ficha es de { $name }. Primero elige una ficha azul.
        [purple] Esa ficha es de { $name }. Primero elige una ficha morada.
        [white] Esa ficha es de { $name }. Primero elige una ficha blanca.
    }
refused-nowhere-new = Ese salto no lleva a ninguna casilla nueva.
refused-half-typed = Escribe { $cell }, un guion y la casilla de destino.
losing-move = Con esta jugada pierdes la partida
    .text = Desde la jugada { $deadline }, tu casa debe estar vacía. Esta jugada vuelve a meter una ficha en ella.
    .yes = Mover y perder
    .no = Rectificar
wait-for-seats = La partida empieza cuando se ocupen todos los asientos.
wait-game-over = La partida terminó.
wait-watching = Estás mirando esta partida.
wait-to-confirm = Confirma la jugada o cancélala.
wait-sending = Tu jugada va en camino.
wait-for-turn = Es el turno de { $name }.
wait-looking-back = Vuelve a la partida para mover.
prompt-spoken = { $stop ->
        [true] { $title }. { $detail }
       *[false] { $title } { $detail }
    }

## The board, as a screen reader says it. A cell's name and these are joined by commas.

board-name = Tablero
board-picture = { $game ->
        [chinese-checkers] Tablero de damas chinas
       *[halma] Tablero de Halma
    }
colour-word = { $colour ->
       *[red] rojo
        [green] verde
        [yellow] amarillo
        [blue] azul
        [purple] morado
        [white] blanco
    }
cell-empty = vacía
cell-piece = { $colour ->
       *[red] ficha roja
        [green] ficha verde
        [yellow] ficha amarilla
        [blue] ficha azul
        [purple] ficha morada
        [white] ficha blanca
    }
cell-goal = { $colour ->
       *[red] meta roja
        [green] meta verde
        [yellow] meta amarilla
        [blue] meta azul
        [purple] meta morada
        [white] meta blanca
    }
cell-mark = { $kind ->
        [chosen] elegida
        [destination] destino
        [far] destino
        [through] pasar saltando por aquí
        [stop] elígela otra vez para parar aquí
        [barred] prohibida
        [shut-in] puede quedar encerrada
        [parked] plantada en el camino
       *[noted] señalada
    }
cell-edited = { $cell }: { $content }.

## Lists of moves, and other things that several pages have

move-listed = { $kind ->
        [resign] se rinde
        [timeout] agota su tiempo
        [agreed] empate acordado
       *[pass] pasa
    }
grade-name = { $grade ->
        [brilliant] brillante
        [best] la mejor
        [interesting] interesante
        [slow] lenta
        [inaccuracy] imprecisión
        [mistake] error
        [blunder] error grave
       *[good] buena
    }
count-of = { $count } de { $total }
dialog-cancel = Cancelar
dialog-done = Listo
to-analysis = Analizar
copy-done = { $thing ->
        [position] Posición copiada.
        [record] Registro copiado.
       *[link] Enlace copiado.
    }
copy-by-hand = { $thing ->
        [position] La posición está seleccionada: cópiala desde ahí.
        [record] El registro está seleccionado: cópialo desde ahí.
       *[link] El enlace está seleccionado: cópialo desde ahí.
    }
rating-graph = Puntuación de { $first } a { $last }, con un máximo de { $best }
play-on = Jugar
    .title = Jugar desde aquí
    .start = Empezar la partida

## The tutorial's page

tutorial-title = { $game ->
        [chinese-checkers] Aprende damas chinas
       *[halma] Aprende Halma
    }
tutorial-spoken = { $title }. { $task } La flecha va { $move }.
tutorial-well-done = Muy bien
tutorial-finished = ¡Ya sabes jugar!
tutorial-next = Siguiente
tutorial-to-puzzles = Problemas
tutorial-to-computer = Contra la máquina
tutorial-ticked = , completada
tutorial-again = Repetirlo
tutorial-missing = Solo hay tutoriales de Halma y de damas chinas.

## The editor

editor-erase = Borrar
editor-start = Posición inicial
editor-clear = Vaciar
editor-unchecked = Sin comprobar
editor-faulty = No se puede jugar
editor-ready = Posición válida
    .detail = Mueve { $name }.

## Puzzles. $kind is `home` or `best`, and $length is the solution's, in moves.

puzzle-any = Problema
puzzle-daily = Problema del día
puzzle-grade = { $grade ->
        [medium] Medio
        [hard] Difícil
       *[easy] Fácil
    }
puzzle-solved-before = Ya resuelto
puzzle-title = { $kind ->
        [home] A la meta en { $length }
       *[best] Encuentra la mejor jugada
    }
puzzle-task = { $kind ->
        [home] { $shape ->
            [star] Llena el triángulo opuesto con las rojas en { $length } jugadas. Las azules no se mueven.
           *[square] Llena el campo opuesto con las rojas en { $length } jugadas. Las azules no se mueven.
        }
       *[best] Mueven las rojas. Una jugada es claramente mejor que todas las demás.
    }
puzzle-right = Correcto
puzzle-to-go = { $left ->
        [one] Falta 1 jugada.
       *[other] Faltan { $left } jugadas.
    }
puzzle-wrong = { $kind ->
        [home] No: { $move } es demasiado lenta. Prueba otra.
       *[best] No: { $move } no es la mejor jugada. Prueba otra.
    }
puzzle-solved = ¡Resuelto!
puzzle-shown = Así se hace
puzzle-summary = { $kind ->
        [home] No se puede llegar a la meta en menos de { $length } jugadas.
       *[best] { $move } es la mejor.
    }
puzzle-copied = Viste la solución, así que no cuenta como resuelto.
puzzle-solution = La solución
    .move = Jugada { $number } de { $length }: { $move }.
    .play = Jugarla
puzzle-over = Elige «Reiniciar» para jugarlo otra vez.
puzzle-again = Reiniciar
puzzle-give-up = Ver solución
puzzle-next = Otro problema
puzzle-all = Ver todos
puzzles-next = Siguiente problema
puzzles-solve = Resolver
puzzles-solved = Resuelto
puzzles-link = { $solved ->
        [true] Resuelto: { $heading }
       *[false] Resolver: { $heading }
    }
puzzles-set = { $kind ->
        [home] A la meta en N
       *[best] Encuentra la mejor jugada
    }
    .about = { $kind ->
        [home] Llena tu meta en el menor número de jugadas. Vale cualquiera de los caminos más cortos.
       *[best] Una jugada supera claramente a todas las demás.
    }
puzzles-entry = { $state ->
        [missed] { $number }, fallado
        [shown] { $number }, solución vista
        [solved] { $number }, resuelto
       *[new] { $number }, nuevo
    }
standing-solved = Resueltos
standing-streak = Racha
standing-best-streak = Mejor racha
standing-days = Días seguidos

## The analysis board

analysis-too-early = Una partida entre personas en distintas pantallas se puede analizar cuando haya terminado.
analysis-turn = Mueve { $name }
    .round = Ronda { $round }.
analysis-last-move = { $kind ->
        [pass] { $name } pasa.
        [resign] { $name } se rinde.
        [timeout] { $name } agota su tiempo.
        [agreed] Se acordó un empate.
       *[move] { $name } mueve { $move }.
    }
analysis-ending = { $result ->
        [draw] Empate
       *[won] Gana { $name }
    }
    .why = { $reason ->
        [arrived] Una meta está llena.
        [deadline] Se cumplió el plazo con una ficha todavía en casa.
        [limit] Se superó el límite de rondas.
        [repetition] Se dio la misma posición por tercera vez.
       *[other] { $last }
    }
analysis-pass = Pasar
analysis-edit = Editar
analysis-review = Revisar
engine-for = { $colour ->
       *[red] Para el rojo
        [green] Para el verde
        [yellow] Para el amarillo
        [blue] Para el azul
        [purple] Para el morado
        [white] Para el blanco
    }
engine-depth = prof. { $depth }
engine-thinking = pensando…
engine-off = Apagado
engine-wins = Gana en { $moves }
engine-loses = Pierde en { $moves }
engine-ahead = +{ NUMBER($moves, minimumFractionDigits: 1) }
engine-behind = −{ NUMBER($moves, minimumFractionDigits: 1) }
engine-plays = El motor juega { $move }: { $score }.
engine-home = llega en { $moves }
    .spoken = { $moves ->
        [one] { $name } llega a la meta en 1 jugada.
       *[other] { $name } llega a la meta en { $moves } jugadas.
    }
engine-cut-off = Se perdió la conexión antes de que el motor terminara.
tree-comment = Comentario
tree-variation = Variante
tree-promote = Ascender esta variante
tree-delete = Eliminar desde esta jugada
tree-delete-question = { $moves ->
        [one] ¿Eliminar 1 jugada?
       *[other] ¿Eliminar { $moves } jugadas?
    }
    .text = Se elimina esta jugada, con todas las que la siguen y sus comentarios.
    .yes = Eliminar
    .no = Conservar
open-title = Abrir
open-text = Un registro de partida o una posición
open-file = O un archivo
open-nothing = Pega un registro de partida o una posición, o elige un archivo.
open-too-large = Ese archivo ocupa más de { $kilobytes } kB; copia de él una sola partida.
open-which = Aquí hay { $games } partidas. ¿Cuál quieres?
open-search = Buscar un nombre, fecha o torneo
open-first-only = Solo se muestran las primeras { $games }.
open-reorient = Leerlo así
open-reoriented = Leído con el tablero reflejado o girado.
export-title = Exportar
export-field = { $thing ->
        [position] La posición
        [record] El registro
       *[link] El enlace
    }
export-copy = Copiar
    .label = { $thing ->
        [position] Copiar la posición
        [record] Copiar el registro
       *[link] Copiar el enlace
    }
export-no-record = No se puede escribir el registro. { $why }
export-no-picture = Este navegador no pudo crear la imagen.

## A review. Chances come as percentages.

grade-of-move = { $grade ->
        [best] { $move } es la mejor jugada
        [slow] { $move } pierde tiempo
        [inaccuracy] { $move } es una imprecisión
        [mistake] { $move } es un error
        [blunder] { $move } es un error grave
       *[good] { $move } es una buena jugada
    }
review-about = { $moves ->
        [one] { $game } · 1 jugada
       *[other] { $game } · { $moves } jugadas
    }
review-working = Revisando…
    .waiting = Esperando al motor.
    .graded = Jugadas evaluadas: { $graded } de { $total }.
review-broke-off = La revisión se interrumpió
    .go-on = Continuar
review-summary = { $points ->
        [0] Ningún momento clave
        [one] 1 momento clave
       *[other] { $points } momentos clave
    }
    .detail = Recorre las jugadas para ver la evaluación de cada una.
review-first-point = Ver el primero
review-next-point = Siguiente momento
review-from-start = Desde el inicio
review-to-summary = Resumen
review-to-game = La partida
review-no-moving = Elige «Reintentar» para buscar una jugada mejor, o «Analizar» para mover libremente.
review-ungraded = { $kind ->
        [pass] { $name } pasa
        [resign] { $name } se rinde
        [timeout] { $name } agota su tiempo
        [away] { $name } se ausentó
        [agreed] Se acuerda un empate
       *[move] { $name } { $move }
    }
    .detail = Aún sin evaluar.
review-spoken = Ronda { $round }, { $name }: { $grade }. { $detail }
review-better = Era mejor { $move }.
review-best = La mejor era { $move }.
review-cost = { $move } le costó a { $name } un { $loss } de probabilidad de ganar.
review-chances = { $name } tiene un { $chance } de probabilidad de ganar.
review-accuracy = <b>{ $percent }</b> <small>de{"\u00A0"}precisión</small>
review-slow = pierde tiempo
review-no-points = Ninguna jugada decidió por sí sola esta partida.
review-seeking-points = Buscándolos…
graph-chances = Probabilidad de que gane { $name }
    .label = Probabilidad de que gane { $name }: del { $first } al { $last }, con un máximo del { $best } y un mínimo del { $worst }
graph-progress = Avance por el tablero
    .label = Avance por el tablero: { $reached }
retry-start = Reintentar
    .label = Reintentar: { $move } en la ronda { $round }
retry-task = Encuentra una jugada mejor
    .detail = { $colour ->
       *[red] Aquí { $name } jugó { $move }. Mueve una ficha roja.
        [green] Aquí { $name } jugó { $move }. Mueve una ficha verde.
        [yellow] Aquí { $name } jugó { $move }. Mueve una ficha amarilla.
        [blue] Aquí { $name } jugó { $move }. Mueve una ficha azul.
        [purple] Aquí { $name } jugó { $move }. Mueve una ficha morada.
        [white] Aquí { $name } jugó { $move }. Mueve una ficha blanca.
    }
retry-give-up = Muéstramela
retry-same = Esa es la jugada que se hizo.
retry-checking = Comprobando…
retry-missed = Todavía no: { $grade }. Mira otra vez.
retry-found = ¡La encontraste!
    .detail = { $move } es la mejor jugada.
retry-good = Esa también es buena
    .detail = { $move } es una buena jugada. La mejor era { $best }.
retry-compare = Comparar
retry-next = Probar la siguiente
review-lessons = { $lessons ->
        [one] 1 lección de esta partida
       *[other] { $lessons } lecciones de esta partida
    }
habit-kind = { $kind ->
        [missed-win] No ver una victoria
        [deadline] Salir tarde de casa
        [walled-in] Quedar encerrado en casa
        [missed-wall] Dejar escapar una ficha atrapada
        [slower-finish] Terminar despacio
        [stopped-early] Cortar pronto una cadena
        [longer-chain] No ver una cadena más larga
        [backward] Retroceder
        [built-ladder] Hacer escaleras a otros
        [opened-way] Abrir el camino a otros
        [missed-block] No bloquear una cadena
        [straggler] Dejar una ficha rezagada
        [missed-ladder] No hacer escaleras
        [broke-ladder] Romper la propia escalera
        [less-ground] Ganar poco terreno
        [later-chain] Permitir una cadena larga
        [later-ladder] No preparar una cadena
        [front-runner] Adelantarse con una sola ficha
        [edge] Desviarse hacia el borde
       *[other] Pequeñas imprecisiones
    }
why-show = Ver por qué
why-line = Tras { $move }: { $count }
why-back = Volver a la partida
why-next-move = Siguiente jugada
why-next-reason = Siguiente motivo

## One's own mistakes, as puzzles

shell-practice = Tus errores
    .about = Los errores de tus revisiones vuelven como problemas.
practice-left = Quedan: { $count }
practice-none = Nada que practicar por ahora
    .detail = Revisa tus partidas en este dispositivo y sus errores aparecerán aquí. El que resuelvas volverá al cabo de unos días.
    .link = Revisar mis partidas
practice-task = Aquí jugaste { $move }.
practice-answer = La solución

## Choosing among finished games, and what they have in common

shell-filter = Filtrar
    .any = Cualquiera
    .opponent = Rival
    .exact = Exactamente estas reglas
    .result = Resultado
    .win = Victoria
    .draw = Empate
    .loss = Derrota
    .since = Desde
    .until = Hasta
    .clear = Borrar
    .download = Descargar
filter-no-games = Ninguna partida coincide con el filtro.
count-games = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
count-moves = { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
shell-insights = Tendencias
    .about = Lo que tus partidas tienen en común: precisión, errores habituales y aperturas.
    .count = Cuántas partidas
    .latest = Las últimas { $games } partidas
insights-of = Tendencias: { $name }
insights-working = Revisando las partidas: { $done } de { $total }…
insights-done = { $games ->
        [0] No hay ninguna partida terminada de la que aprender.
        [one] A partir de 1 partida.
       *[other] A partir de { $games } partidas.
    }
insights-practise = Practicar tus errores ({ $count })
insights-nothing = Nada por ahora.
insights-time = Precisión a lo largo del tiempo
    .detail = { $accuracy } de media, con el { $score } de los puntos.
    .label = Precisión en cada partida, desde la más antigua: { $figures }
insights-phases = Precisión por fase
insights-phase = { $phase ->
        [opening] Apertura
        [middle] Medio juego
       *[race] Carrera final
    }
insights-habits = Errores habituales
insights-openings = Resultados de las aperturas

## The analysis board's engine options, opening explorer and saved analyses

shell-engine = Opciones
    .lines = Variantes
    .time = Tiempo
    .seconds = { $seconds } segundos
    .infinite = Hasta detenerlo
    .threat = Mostrar la amenaza
engine-stop = Detener
engine-go-on = Profundizar
engine-threat = { $name } amenaza { $move } ({ $score }).
shell-explorer = Explorador de aperturas
    .source = Fuente
    .book = Libro del motor
    .public = Partidas públicas
    .player = Partidas de un jugador
    .side = Jugando con
explorer-move = Jugada
explorer-lead = Ventaja en jugadas
explorer-games = Partidas
explorer-score = Puntos
explorer-out-of-book = El libro no tiene esta posición.
explorer-no-games = Ninguna partida pasó por aquí en sus primeras 30 jugadas.
explorer-no-name = Escribe el nombre de su cuenta.
saved-save = Guardar
saved-name = Un nombre para este análisis
saved-no-name = Ponle un nombre.
saved-as-copy = Guardar como copia
saved-done = Guardado
    .detail = Lo encontrarás en “Abrir”. Cualquiera que tenga el enlace puede leerlo.
    .here = Se guarda en este dispositivo, en “Abrir”. El enlace contiene una copia de su estado actual.
saved-list = Análisis guardados
saved-delete = Eliminar “{ $name }”
    .text = Desaparece para siempre, con sus variantes y comentarios.

## Teams on the board

piece-of-team = { $piece }, equipo { $team }
board-team = Equipo { $team }: { $names }
side-finished = Orden de llegada: { $names }.

## The lessons on teams and places

lesson-partners = Por equipos
    .task = Entre cuatro se puede jugar en dos equipos. Las azules van sobre discos, como las tuyas: son de tu equipo.
        Pon un peldaño en su escalera.
    .praise = Ahora las azules tienen tres saltos. Un equipo gana cuando ha llegado entero.
    .miss = Se puede, pero no ayuda a las azules. Da el paso de la flecha.
lesson-places = Jugar por los puestos
    .task = { $shape ->
        [star] Entre tres o más se puede seguir por los puestos. Las amarillas terminaron primero y ya no juegan. Termina antes que las moradas.
       *[square] Entre tres o más se puede seguir por los puestos. Las verdes terminaron primero y ya no juegan. Termina tú a continuación.
    }
    .praise = { $shape ->
        [star] ¡Segundo puesto! Como solo las moradas siguen en carrera, la partida termina.
       *[square] ¡Segundo puesto! Tus fichas se quedan, y los otros dos siguen la carrera por el tercero.
    }
    .miss = Se puede, pero alguien podría terminar antes que tú. Llena la última casilla de tu meta.

## Teams and places in the editor

shell-editor-finished = Terminaron, en este orden
    .help = Cualquier otro jugador con la meta llena termina después de estos.
editor-finisher = { $place } en terminar
    .nobody = Nadie
fault-partner-is-out = { $name } no tiene fichas, pero alguien de su equipo sí: un equipo queda fuera entero.
fault-too-few-teams = Al menos dos equipos deben tener fichas.
fault-nobody-finishes = Solo se indica quiénes terminaron en las partidas con equipos o puestos.
fault-finished-twice = { $name } figura dos veces entre quienes terminaron.
fault-not-arrived = { $name } figura entre quienes terminaron, pero no ha llenado su meta.
fault-mover-has-finished = Le toca a { $name }, pero ya terminó y no juega más turnos.
fault-team-arrived = Todo el equipo de { $name } ha llegado, así que la partida ya terminó.
fault-both-arrived = Ambos jugadores han llenado su meta, así que la partida ya es un empate.
fault-places-settled = Quedan menos de dos bandos en carrera, así que la partida ya terminó.
fault-race-past-limit = La partida ya terminó: la carrera por los puestos acaba tras la ronda { $limit }.

## Places on the analysis board and in a review. $place is place-short: the best place that is still open.

analysis-reply = { $name } ya llegó, y esta es la última respuesta.
analysis-places = Puestos: { $places }.
analysis-placed = { $place } { $name }
analysis-team-arrived = { $names } han llenado sus metas.
analysis-both-arrived = Las dos metas se llenaron en el mismo número de jugadas.
engine-for-team = Para el equipo { $team }
engine-for-place = carrera por el puesto { $place }
engine-takes-place = { $place } en { $moves }
engine-loses-place = Pierde el { $place } en { $moves }
review-place-cost = { $move } le costó a { $name } un { $loss } de probabilidad de lograr el puesto { $place }.
review-place-chances = { $name } tiene un { $chance } de probabilidad de lograr el puesto { $place }.
reason-missed-place = { $best } habría logrado en el acto el { $place ->
        [2] segundo
        [3] tercer
        [4] cuarto
       *[5] quinto
    } puesto.

## Teams and places on the page of rules

guide-family = Equipos y puestos
guide-partners =
    <strong>Por equipos.</strong> Entre cuatro se puede jugar en dos equipos, y entre seis, en dos o tres. Las fichas de
    los compañeros van sobre bases de la misma forma. Un equipo gana cuando han llegado todos sus jugadores.
guide-fifteen =
    <strong>Tres con 15 fichas,</strong> como en el Sternhalma alemán. Las dos casillas de los extremos de cada casa
    también forman parte de las metas de los demás, que las necesitarán cuando las dejes.
guide-finishing =
    <strong>Terminar.</strong> Con equipos o puestos, quien llega ha <em>terminado</em>. Ya no juega más turnos, pero sus
    fichas se quedan y se puede saltar sobre ellas. No puede rendirse, agotar el tiempo ni incumplir el plazo.
guide-team-out =
    <strong>Un equipo queda fuera entero.</strong> Si un jugador se rinde, agota el tiempo o incumple el plazo, sus
    compañeros también quedan fuera, aunque ya hayan terminado. Una sola persona puede llevar todos los colores de un
    equipo.
guide-places =
    <strong>Puestos.</strong> Con tres o más jugadores o equipos, se puede seguir jugando cuando termina el primero,
    hasta que solo quede uno en carrera. Gana quien termina primero, pase lo que pase después. Quienes siguen en carrera
    al final comparten el puesto siguiente, y quienes quedaron fuera van detrás: cuanto más duraron, mejor puesto.
guide-reply =
    <strong>La última respuesta.</strong> Dos jugadores pueden acordar tener el mismo número de jugadas. Cuando llega
    quien empezó, su rival mueve una vez más. Si con eso también llena su meta, hay empate.

## Refusals: a new game's settings

refusal-seat-count = «{ $rules }» necesita un asiento por jugador, { $players } en total, no { $seats }. Eso se cambia
    con la opción players=N: el Halma admite 1 o 2, o 4 con size=16; las damas chinas admiten 1, 2, 3, 4 o 6.
refusal-too-many-seats = Una partida tiene 6 asientos como máximo.
refusal-position-is-over = En esa posición la partida ya terminó.
refusal-same-colour = Dos asientos no pueden tener el mismo color.
refusal-colours-do-not-fit = { $players ->
        [2] Dos jugadores se sientan frente a frente: rojo y azul, verde y morado, o amarillo y blanco.
        [3] Tres jugadores ocupan triángulos alternos: rojo, amarillo y morado, o verde, azul y blanco.
       *[other] { $fixed ->
            [true] Estos colores no están colocados como indican la posición y su opción de asientos.
           *[false] Cuatro jugadores ocupan dos de estas parejas opuestas: rojo y azul, verde y morado, amarillo y blanco.
        }
    }
refusal-colours-part-partners = Estos colores no encajan con los equipos. Con cuatro jugadores o tres equipos, los
    compañeros se sientan frente a frente. Dos equipos de tres ocupan triángulos alternos.
refusal-team-not-whole = Si una persona lleva un equipo entero, todos los asientos de ese equipo deben ser iguales.
refusal-head-start-length = La ventaja es de 1 a 15 jugadas.
refusal-head-start-with-position = Una partida que empieza desde una posición no puede tener además ventaja.
refusal-no-such-strength = La fuerza debe ser un número entero de 1 a 80.
refusal-rated-rules = Una partida puntuable se juega con las reglas habituales y desde la posición inicial.
refusal-rated-seats = Una partida puntuable necesita dos o más asientos, con una persona distinta en cada uno.
refusal-clock-initial = El tiempo inicial de un reloj debe ser mayor que 0 y de hasta 86 400 segundos.
refusal-clock-increment = El incremento de un reloj debe ser de 0 a 3600 segundos.
refusal-clock-days = Un reloj puede dar de 1 a 30 días, por jugada o como reserva.
refusal-clock-bank = Una reserva de días puede ganar de 0 a 168 horas por jugada.
refusal-clock-fields = Un reloj tiene `initial` e `increment`, o bien `days`, que con `increment_hours` es una reserva.
refusal-seat-fields = `level`, `strength` y `match_me` son para una máquina, e `invite`, para un asiento libre.
refusal-no-such-level = El nivel debe ser un número entero de 1 a 8.
refusal-no-such-invitee = Ningún jugador se llama «{ $name }».
refusal-own-challenge = No puedes desafiar a tu propia cuenta.
refusal-invited-twice = A cada persona solo se la puede invitar a un asiento.
refusal-name-of-account = «{ $name }» es el nombre de una cuenta. Elige otro.
refusal-idempotency-key = Una Idempotency-Key tiene de 1 a 255 caracteres.

## Refusals: at a table

refusal-needs-server = Para esto hace falta un servidor, y la app no tiene ninguno.
refusal-newer-format = Esto lo guardó una versión más reciente de la app. Cierra todas sus pestañas y ábrela de nuevo con
    conexión.
refusal-damaged-game = Esta partida no pudo jugarse tal como está escrita.
refusal-unfinished-game = Solo las partidas jugadas hasta el final pueden pasar a un historial.
refusal-no-such-game = Esa partida no existe. Comprueba el enlace.
refusal-not-started = La partida no ha empezado: faltan jugadores.
refusal-being-played = La partida está en juego.
refusal-game-over = La partida terminó.
refusal-called-off = La partida se canceló.
refusal-no-such-version = La partida no tiene esa versión.
refusal-taken-back = Mientras tanto se rectificó una jugada.
refusal-no-seat = No tienes asiento en esta mesa.
refusal-you-are-out = Estás fuera de esta partida.
refusal-you-have-finished = Ya terminaste y los demás siguen jugando.
refusal-not-shut-out = No hay ninguna ficha rival plantada en tu meta.
refusal-table-full = Todos los asientos de esta mesa están ocupados.
refusal-seats-kept = Los asientos libres están reservados para quienes tienen invitación.
refusal-account-needed = Para una partida puntuable hace falta una cuenta.
refusal-not-invited = No tienes invitación para esta partida.
refusal-host-cannot-leave = Quien creó la partida no puede dejarla, pero sí cancelarla.
refusal-only-host-gives-seats = Solo quien creó la partida puede ceder un asiento.
refusal-rated-computer = La máquina no puede jugar una partida puntuable.
refusal-no-such-seat = Ese asiento no existe.
refusal-seat-taken = Ese asiento está ocupado.
refusal-only-host-cancels = Solo quien creó la partida puede cancelarla.
refusal-too-late-to-abort = Ya pasó la primera ronda, así que es tarde para anular. Puedes rendirte.
refusal-wrong-ply = La partida va por el turno { $now }, no por el { $sent }.
refusal-not-your-turn = No es tu turno.
refusal-not-your-seat = Ese asiento no es tuyo.
refusal-already-out = Ese jugador ya está fuera.
refusal-no-help = La máquina no ayuda mientras se juega una partida contra otra persona.
refusal-not-being-played = La partida no está en juego.
refusal-nobody-to-draw = No hay nadie con quien empatar.
refusal-computer-plays-on = La máquina juega hasta el final.
refusal-already-asked = Ya lo pediste en esta jugada. Podrás volver a pedirlo tras la siguiente.
refusal-only-moves-taken-back = Solo se pueden rectificar jugadas.
refusal-nothing-to-take-back = No tienes ninguna jugada que rectificar.
refusal-rematch-too-early = La revancha tiene que esperar a que termine esta partida.
refusal-player-gone = Un jugador de esta partida ya no está en este servidor.
refusal-no-clock = Esta partida no tiene reloj.
refusal-nobody-to-give-time = Solo puedes dar tiempo a una persona que siga jugando y no sea de tu bando.
refusal-clock-full = Ese reloj no admite tanto tiempo.
refusal-has-clock = El reloj pondrá fin a esta partida por sí solo.
refusal-not-waiting-for-person = La partida no está esperando a otra persona.
refusal-still-present = Quien tiene el turno sigue en la mesa.
refusal-too-early-to-claim = Podrás reclamar la partida en { $minutes } min.

## Refusals: competitions

refusal-no-such-competition = Ese torneo no existe.
refusal-competition-needs-account = Necesitas una cuenta para organizar un torneo o inscribirte en uno.
refusal-competition-name = El nombre de un torneo tiene de 1 a 80 caracteres, y ninguno de control.
refusal-format-fields = `by_rounds`, `meetings` y `group_size` son para una liga, y `reach`, `challenges` y `wait`, para
    una escalera.
refusal-too-many-competitions = Ya organizas 20 torneos, que es el máximo. Cierra uno primero.
refusal-competition-alone = Un torneo necesita un juego para dos o más jugadores.
refusal-two-sides-only = Una eliminatoria o una escalera necesita un juego de dos bandos. Para más, elige una liga.
refusal-live-all-at-once = Nadie puede jugar varias partidas en vivo a la vez, así que una liga en vivo va ronda a ronda.
refusal-setting-out-of-range = `{ $field }` debe estar entre { $least } y { $most }.
refusal-competition-over = El torneo terminó.
refusal-competition-not-started = El torneo aún no ha empezado.
refusal-competition-game = Una partida de torneo no se puede anular. Puedes rendirte.
refusal-entry-by-invitation = Para inscribirte necesitas una invitación de la organización.
refusal-entries-closed = El torneo ya empezó y la inscripción está cerrada.
refusal-competition-full = El torneo está completo: admite 256 jugadores, y 32 por grupo.
refusal-joined-too-often = Nadie puede inscribirse más de 10 veces en el mismo torneo.
refusal-not-an-entrant = No juegas en este torneo.
refusal-too-few-players = Hacen falta al menos { $least } jugadores para empezar.
refusal-only-organiser = Solo la organización puede hacer eso.
refusal-not-its-game = Esa partida no es de este torneo.
refusal-no-game-in-play = No hay ninguna partida así en juego, de modo que no hay reloj al que sumar tiempo.
refusal-places-do-not-fit = Da a cada uno de los { $sides } bandos un puesto del 1 al { $sides }.
refusal-tie-is-settled = Ese cruce ya está decidido y la eliminatoria ha seguido adelante.
refusal-log-full = El historial de actividad del torneo admite 10 000 entradas y está lleno.
refusal-not-a-ladder = Solo hay desafíos en una escalera.
refusal-out-of-reach = { $reach ->
        [one] Solo puedes desafiar a quien tienes justo encima.
       *[other] Solo puedes desafiar a los { $reach } jugadores que tienes encima.
    }
refusal-already-meeting = Ya estás jugando contra esa persona.
refusal-challenges-under-way = { $most ->
        [one] Termina primero tu partida.
       *[other] Tienes { $most } desafíos en curso. Termina uno primero.
    }
refusal-opponent-busy = Esa persona ya tiene todas las partidas que permite la escalera. Vuelve a intentarlo cuando
    termine alguna.
refusal-opponent-away = Esa persona no está. Una partida en vivo solo puede empezar si ambos jugadores están en el sitio.
refusal-too-soon-again = { $unit ->
        [day] Jugaste hace poco contra esa persona. Podrás repetir en { $count } días.
        [hour] Jugaste hace poco contra esa persona. Podrás repetir en { $count } horas.
       *[minute] { $count ->
            [one] Jugaste hace poco contra esa persona. Podrás repetir en un minuto.
           *[other] Jugaste hace poco contra esa persona. Podrás repetir en { $count } minutos.
        }
    }
refusal-ladder-full = Esta escalera ya tiene 20 000 partidas, que es el máximo. Empieza otra.

## Refusals: people and chat

refusal-no-session = Primero inicia sesión, con tu cuenta o como visitante.
refusal-wrong-login = El nombre o la contraseña no son correctos.
refusal-wrong-password = Esa no es tu contraseña.
refusal-banned = Esta cuenta está suspendida.
refusal-already-registered = Ya tienes una cuenta. Cierra la sesión primero.
refusal-name-taken = Ese nombre ya está en uso.
refusal-guest-has-no-password = Los visitantes no tienen contraseña. Crea una cuenta primero.
refusal-no-such-player = Ningún jugador se llama así.
refusal-account-name = Un nombre debe tener de 2 a 20 caracteres: letras de cualquier alfabeto, cifras, - o _.
refusal-name-invisible = Ese nombre contiene un carácter invisible. Escríbelo de nuevo en vez de pegarlo.
refusal-name-look-alike = Ese nombre podría confundirse con «{ $name }», que ya está en uso. Elige otro.
refusal-no-such-language = Ese idioma no está disponible. Los idiomas son { $languages }.
refusal-password-length = Una contraseña debe tener de 8 a 256 caracteres.
refusal-name-too-long = Un nombre puede tener 40 caracteres como máximo.
refusal-name-not-plain = Un nombre debe ser una sola línea de texto simple.
refusal-message-too-long = Un mensaje puede tener 400 caracteres como máximo.
refusal-message-empty = El mensaje está vacío.
refusal-message-not-plain = Un mensaje debe ser texto simple.

## Refusals: the club

refusal-blocked = Esa persona no acepta partidas contigo.
refusal-you-have-blocked = Bloqueaste a esa persona. Puedes deshacerlo en la página de tu cuenta.
refusal-registration-closed = Este club no admite nuevos miembros por ahora.
refusal-invitation-needed = Necesitas una invitación para unirte a este club. Pídela a su administración.
refusal-bad-invitation = Esa invitación no es correcta, se agotó o caducó. Pide otra a la administración.
refusal-address-barred = Hace poco se suspendió a alguien con tu misma dirección de red. Para crear una cuenta ahora,
    pide una invitación a la administración.
refusal-members-only = Aquí solo los miembros pueden desafiar a otros y usar la sala. Aun así, puedes jugar contra la
    máquina o invitar a alguien con un enlace.
refusal-admins-only = Esto es para la administración del club.
refusal-is-admin = Esa persona es admin, así que solo puede hacerlo quien gestiona el servidor.
refusal-holiday-needs-account = Para tomar vacaciones hace falta una cuenta.
refusal-holiday-too-short = Las vacaciones duran al menos un día.
refusal-holiday-too-long = { $left ->
        [0] No te quedan días de vacaciones este año.
        [one] Solo te queda { $left } día de vacaciones este año.
       *[other] Solo te quedan { $left } días de vacaciones este año.
    }
refusal-already-on-holiday = Ya estás de vacaciones.
refusal-holiday-allowance = El cupo de vacaciones es de 0 a 365 días al año.
refusal-yourself = No puedes bloquear ni denunciar tu propia cuenta.
refusal-nobody-in-seat = En ese asiento no hay ninguna persona.
refusal-no-such-line = Ese mensaje no está en el chat de esta partida.
refusal-no-such-report = Esa denuncia no existe. Puede que alguna de las partes haya eliminado su cuenta.
refusal-reason-needed = Cuenta qué pasó para que la administración pueda investigarlo.
refusal-whom-fields = Indica `name`, o bien `game` con uno como máximo de `player` y `line`.
refusal-ban-fields = Indica `name` o bien `report`.
refusal-text-too-long = Ese texto puede tener { $most } caracteres como máximo.
refusal-text-not-plain = Debe ser texto simple, sin caracteres de control.
refusal-invitation-uses = Una invitación sirve para entre 1 y { $most } personas.
refusal-too-many-invitations = Ya hay { $most } invitaciones. Retira alguna primero.
refusal-too-many-challenges = Esa persona tiene { $most } desafíos tuyos sin responder. Espera o cancela alguno.
refusal-too-many-blocks = Puedes bloquear a { $most } jugadores como máximo.
refusal-too-many-reports = La administración tiene que leer antes { $most } denuncias tuyas.

## Refusals: mail and push

refusal-no-mail = Este servidor no envía correo.
refusal-guest-has-no-address = Los visitantes no pueden dar una dirección. Crea una cuenta primero.
refusal-mail-address = Eso no es una dirección de correo. Debe ser como nombre@example.org y tener 254 caracteres como
    máximo.
refusal-link-void = Este enlace no funciona: caducó, ya se usó o no se copió entero.
refusal-unknown-push-service = Este servidor no conoce el servicio push del navegador. Quien lo gestiona puede
    autorizarlo.
refusal-push-endpoint-too-long = Un endpoint de push puede tener 2000 caracteres como máximo.
refusal-push-keys = Esas no son las claves de una suscripción push.

## Refusals: study

refusal-not-a-cell = «{ $text }» no es una casilla: una casilla es una letra y un número, como h3.
refusal-no-such-cell = Este tablero no tiene la casilla { $cell }.
refusal-no-such-option = Ningún juego tiene la opción «{ $name }».
refusal-bad-position = La posición no se puede jugar. { $why }
refusal-bad-move-in-line = No se acepta la jugada { $number }. { $why }
refusal-bad-node = No se acepta el nodo { $number }. { $why }
refusal-game-in-play = Esta posición es de una partida que aún se está jugando entre personas, o se le parece mucho. La
    máquina podrá estudiarla cuando esa partida avance o termine.
refusal-no-such-puzzle = Ese problema no existe.
refusal-no-puzzles-for-game = Hay problemas de halma y de chinese-checkers.
refusal-attempt-length = Indica al menos una jugada, y no más de las que tiene la solución.
refusal-no-such-review = Esa revisión no existe. Comprueba el enlace.
refusal-analysis-lines = Un análisis tiene de 1 a { $most } variantes.
refusal-analysis-time = El tiempo de un análisis es un número de segundos mayor que 0.
refusal-not-a-date = “{ $text }” no es una fecha como 2026-03-01.
refusal-explorer-fields = Indica player o mine, y side solo con uno de ellos.
refusal-no-such-analysis = Ese análisis no existe. Puede que se haya eliminado.
refusal-not-your-analysis = Ese análisis es de otra persona. Guárdalo como copia.
refusal-analysis-changed = Se ha guardado en otro sitio desde que lo abriste. Guarda el tuyo como copia.
refusal-analysis-name = El nombre de un análisis tiene de 1 a { $most } caracteres, en una línea.
refusal-analysis-too-large = Su registro supera los { $kilobytes } kB, demasiado para guardarlo. Expórtalo.
refusal-too-many-analyses = Tienes { $most } análisis guardados, que es el máximo. Elimina uno primero.
refusal-no-such-ply = La partida no tiene ese turno.
refusal-first-node = El primer nodo es el inicio, sin nodo padre ni jugada.
refusal-orphan-node = Necesita una jugada, y un nodo anterior como padre.
refusal-repeated-node = Su nodo padre ya tiene esa jugada.
refusal-not-a-mark = Los signos posibles son ! ? !! ?? !? ?!
refusal-too-many-nodes = Un árbol puede tener 10 000 nodos como máximo.
refusal-not-base64 = `base64` no está en Base64.
refusal-text-or-base64 = Indica `text` o bien `base64`.
refusal-unlisted-crossing = Se guardan récords para las reglas que enumera /api/solitaire.
refusal-incomplete-crossing = Una travesía va de la posición inicial a la meta llena.
refusal-unknown-colour = Los colores son red, green, yellow, blue, purple y white.

## Refusals: limits, and requests that only a program would make

refusal-too-often = { $what ->
        [guests] Demasiados visitantes nuevos desde esta dirección. Vuelve a intentarlo en { $seconds } s.
        [passwords] Demasiados inicios de sesión desde esta dirección. Vuelve a intentarlo en { $seconds } s.
        [guesses] Demasiados intentos con la contraseña de esta cuenta. Vuelve a intentarlo en { $seconds } s.
        [games] Demasiadas partidas nuevas. Vuelve a intentarlo en { $seconds } s.
        [challenges] Demasiados desafíos a esa persona. Vuelve a intentarlo en { $seconds } s.
        [reports] Demasiadas denuncias. Vuelve a intentarlo en { $seconds } s.
        [chat] Demasiados mensajes. Vuelve a intentarlo en { $seconds } s.
        [mail] Se han pedido demasiados correos. Vuelve a intentarlo en { $seconds } s.
        [exports] Demasiadas exportaciones. Vuelve a intentarlo en { $seconds } s.
        [records] Demasiados registros de partidas. Vuelve a intentarlo en { $seconds } s.
        [reviews] Demasiadas revisiones nuevas. Vuelve a intentarlo en { $seconds } s.
       *[actions] Demasiadas solicitudes. Vuelve a intentarlo en { $seconds } s.
    }
refusal-too-many-games = Tienes demasiadas partidas sin terminar. Termina alguna primero.
refusal-too-many-sockets = Hay demasiadas conexiones abiertas.
refusal-computer-time-used = Agotaste tu parte del tiempo de la máquina. Termina alguna partida o espera.
refusal-computer-busy = La máquina está ocupada con otras partidas. Vuelve a intentarlo en un momento.
refusal-stopping = El servidor se está deteniendo.
refusal-metrics-token = Esta página requiere el token que ha fijado quien aloja el servidor.
refusal-unhealthy = No se puede usar la base de datos.
refusal-unavailable = El servidor no puede usar ahora su base de datos. Vuelve a intentarlo en un momento.
refusal-broken = Algo falló en el servidor. Su archivo de log indica qué fue.
refusal-cross-site = Una página de otro sitio no puede actuar en este.
refusal-no-such-route = Esa ruta no existe. /api/openapi.json las enumera.
refusal-wrong-method = Esta ruta usa otro método.
refusal-not-a-socket = Esta ruta es un WebSocket.
refusal-body-too-large = Una solicitud puede ocupar 1 MB como máximo.
refusal-body-broke-off = El cuerpo llegó cortado.
refusal-not-an-object = El cuerpo debe ser un objeto JSON.
refusal-not-json = El cuerpo no es JSON: { $why }.
refusal-bad-body = El cuerpo no es correcto: { $why }.
refusal-bad-field = `{ $field }` no es correcto: { $why }.
refusal-bad-request = No se puede leer la solicitud: { $why }.

## Illegal moves

illegal-game-over = { $player ->
        [null] { $reason ->
            [deadline] La partida terminó en empate: todos seguían en casa pasado el plazo.
            [limit] La partida terminó en empate: ya se jugó la última ronda.
            [repetition] La partida terminó en empate por repetición.
            [agreed] La partida terminó en empate de común acuerdo.
           *[other] La partida terminó.
        }
       *[other] { $reason ->
            [deadline] La partida terminó: ganó el jugador { $player }, porque había fichas en casa pasado el plazo.
            [resigned] La partida terminó: ganó el jugador { $player } por rendición.
            [timeout] La partida terminó: ganó el jugador { $player } por tiempo.
           *[arrived] La partida terminó: ganó el jugador { $player } al llenar su meta.
        }
    }
illegal-no-such-cell = Este tablero no tiene la casilla { $cell }.
illegal-no-piece = No hay ninguna ficha en { $cell }.
illegal-not-your-turn = { $colour ->
        [null] La ficha de { $cell } es del jugador { $player }, y no es su turno.
       *[red] La ficha de { $cell } es roja, y no es el turno de las rojas.
        [green] La ficha de { $cell } es verde, y no es el turno de las verdes.
        [yellow] La ficha de { $cell } es amarilla, y no es el turno de las amarillas.
        [blue] La ficha de { $cell } es azul, y no es el turno de las azules.
        [purple] La ficha de { $cell } es morada, y no es el turno de las moradas.
        [white] La ficha de { $cell } es blanca, y no es el turno de las blancas.
    }
illegal-taken = La casilla { $cell } está ocupada.
illegal-goes-nowhere = Una jugada no puede terminar donde empezó.
illegal-nothing-to-jump = No hay nada que saltar a medio camino entre { $cell } y { $to }.
illegal-way-blocked = Un salto de { $cell } a { $to } pasaría sobre más de una ficha.
illegal-not-in-line = { $shape ->
        [star] Ir de { $cell } a { $to } no sigue ninguna de las seis direcciones.
       *[square] Ir de { $cell } a { $to } no sigue ninguna de las ocho direcciones.
    }
illegal-out-of-reach = Ningún paso ni salto lleva de { $cell } a { $to }.
illegal-step-in-chain = Ir de { $cell } a { $to } es un paso, y un paso no se puede combinar con saltos ni con otros pasos.
illegal-leaves-goal = { $shape ->
        [star] La ficha de { $cell } no puede salir de su triángulo de meta.
       *[square] La ficha de { $cell } no puede salir de su campo de meta.
    }
illegal-other-triangle = { $cell } está en el triángulo de otro jugador, donde no puede terminar una jugada.
illegal-barred-corner = { $cell } está en una punta que estas reglas prohíben.
illegal-must-move = Solo puedes pasar si no tienes ninguna jugada.
illegal-not-playing = El jugador { $player } no está en la partida.
illegal-not-a-turn = Aquí solo se puede mover o pasar.

## Notation that cannot be read. $text is what was written. Notation itself is never translated.

notation-unreadable = Eso no se puede leer.
notation-not-a-player = «{ $text }» no es un jugador: los jugadores son las letras de la a a la f.
notation-not-a-move = «{ $text }» no es una jugada: escribe casillas unidas por guiones, como h3-g4 o j5-h3-f5.
notation-path-too-long = «{ $text }» no es una jugada: un camino puede tener { $most } casillas como máximo.
notation-move-without-player = «{ $text }» no es una jugada: los jugadores son las letras de la a a la f.
options-unknown-game = «{ $text }» no es un juego: los juegos son halma y chinese-checkers, y las opciones van después,
    separadas por comas, como en chinese-checkers,players=3.
options-unknown = { $game } no tiene la opción «{ $text }»: admite { $first } o { $last }, escritas como nombre=valor.
options-repeated = { $name } aparece dos veces: cada opción solo puede indicarse una vez.
options-bad-value = { $name ->
        [deadline] No se admite deadline={ $text }: deadline puede ser de 1 a 1000 rondas, o bien off.
        [limit] No se admite limit={ $text }: limit puede ser de 1 a 1000 rondas.
       *[other] No se admite { $name }={ $text }: { $name } puede ser { $first } o bien { $last }.
    }
options-size-for-four = players=4 necesita size=16: con size={ $value }, players puede ser 1 o 2.
options-seating-for-four = seating (near o far) es solo para players=4.
options-solitaire-deadline = El solitario no tiene plazo: con players=1, deadline solo puede ser off.
options-not-for-players = { $name }={ $value } no sirve para una partida con players={ $players }.
position-parts = Una posición tiene tres partes: las filas, el jugador que mueve y la ronda, como en «{ $example }».
position-rank-count = { $found ->
        [one] La posición tiene { $found } fila, pero el tablero de { $rules } tiene { $expected }.
       *[other] La posición tiene { $found } filas, pero el tablero de { $rules } tiene { $expected }.
    }
position-character = La fila { $rank } contiene «{ $text }», que no es ni la letra de un jugador ni un número de casillas
    vacías.
position-rank-length = { $found ->
        [one] La fila { $rank } («{ $text }») tiene { $found } casilla, no { $expected }.
       *[other] La fila { $rank } («{ $text }») tiene { $found } casillas, no { $expected }.
    }
position-no-such-player = Con estas reglas no hay jugador { $player }.
position-shared-cell = Hay dos fichas en { $cell }.
position-piece-count = { $found ->
        [one] El jugador { $player } tiene { $found } ficha, pero debe tener { $expected }, o ninguna si está fuera.
       *[other] El jugador { $player } tiene { $found } fichas, pero debe tener { $expected }, o ninguna si está fuera.
    }
position-too-few-players = Al menos dos jugadores deben tener fichas, o uno en el solitario.
position-mover-is-out = Le toca al jugador { $player }, pero no tiene fichas.
position-barred = El jugador { $player } tiene una ficha en { $cell }, en un triángulo donde no puede parar.
position-round = La ronda debe ser un número de 1 a 9999.

## Records that cannot be read. $why is a whole sentence.

record-line = Línea { $line }: { $why }
record-no-game = No hay ninguna partida: no se encontraron etiquetas ni jugadas.
record-second-game = Empieza una segunda partida, y se esperaba solo una.
record-too-long = El texto de una partida puede ocupar { $most } MiB como máximo.
record-malformed-tag = La etiqueta { $name } debe escribirse [{ $name } "valor"].
record-who-resigns = «{ $text }» no es una jugada: escribe quién se rinde, como en resign:b.
record-stray-word = «{ $text }» no es una jugada: pon los comentarios entre {"{"}llaves{"}"} o bórralos.
record-illegal = { $why ->
        [null] { $text } es ilegal en la ronda { $round }.
       *[other] { $text } es ilegal en la ronda { $round }. { $why }
    }
record-unclosed-comment = A un comentario le falta la «{"}"}» de cierre.
record-unclosed-variation = A una variante le falta el «)» de cierre.
record-unopened-variation = Hay un «)» que no cierra ninguna variante.
record-misplaced-variation = Una variante debe ir después de la jugada a la que sustituye.
record-empty-variation = Hay una variante sin jugadas.
record-after-result = { $text } aparece después del resultado, que pone fin a las jugadas.
record-misplaced-result = El resultado solo puede aparecer una vez, tras la última jugada de la partida.
record-not-a-result = «{ $text }» no es un resultado: escribe la letra de quien gana, draw o *, o bien, con dos
    jugadores, 1-0, 0-1 o 1/2-1/2.
record-score-needs-two = Un marcador solo sirve como resultado con dos jugadores: escribe la letra de quien gana o draw.
record-wrong-result = El resultado «{ $given }» contradice el final de la partida, «{ $result }» ({ $reason }).
record-winner-is-out = El resultado da la victoria al jugador { $player }, pero ese jugador no está en la partida.
record-solitaire-unfinished = El resultado da la victoria al jugador a, pero el solitario solo se gana llenando la meta.
record-too-many-moves = Un registro puede tener { $most } jugadas como máximo, incluidas las variantes.
record-too-deep = Las variantes pueden anidarse { $most } niveles como máximo.
record-too-many-tags = Un registro puede tener { $most } etiquetas como máximo.
record-tag-name = «{ $name }» no sirve como nombre de etiqueta: debe ser una letra seguida de letras, cifras, _ o -.
record-derived-tag = La etiqueta { $name } se obtiene de la propia partida y no se puede fijar.
advice-rules-tag = La partida es legal si lleva encima la etiqueta [Rules "{ $rules }"].
advice-options = La partida es legal con { $options }, como en [Rules "{ $rules }"].
advice-reorient = La partida es legal con el tablero { $seen ->
        [MirroredLeftToRight] reflejado de izquierda a derecha
        [MirroredTopToBottom] reflejado de arriba abajo
        [QuarterClockwise] girado un cuarto de vuelta en sentido horario
        [QuarterAnticlockwise] girado un cuarto de vuelta en sentido antihorario
        [MirroredInRisingDiagonal] reflejado en su diagonal ascendente
        [MirroredInFallingDiagonal] reflejado en su diagonal descendente
        [SixthClockwise] girado un sexto de vuelta en sentido horario
        [SixthAnticlockwise] girado un sexto de vuelta en sentido antihorario
        [ThirdClockwise] girado un tercio de vuelta en sentido horario
        [ThirdAnticlockwise] girado un tercio de vuelta en sentido antihorario
        [MirroredSixthClockwise] reflejado y girado un sexto de vuelta en sentido horario
        [MirroredSixthAnticlockwise] reflejado y girado un sexto de vuelta en sentido antihorario
        [MirroredThirdClockwise] reflejado y girado un tercio de vuelta en sentido horario
        [MirroredThirdAnticlockwise] reflejado y girado un tercio de vuelta en sentido antihorario
       *[Turned] girado media vuelta
    }.
advice-further = La partida llega más lejos con el tablero { $seen ->
        [MirroredLeftToRight] reflejado de izquierda a derecha
        [MirroredTopToBottom] reflejado de arriba abajo
        [QuarterClockwise] girado un cuarto de vuelta en sentido horario
        [QuarterAnticlockwise] girado un cuarto de vuelta en sentido antihorario
        [MirroredInRisingDiagonal] reflejado en su diagonal ascendente
        [MirroredInFallingDiagonal] reflejado en su diagonal descendente
        [SixthClockwise] girado un sexto de vuelta en sentido horario
        [SixthAnticlockwise] girado un sexto de vuelta en sentido antihorario
        [ThirdClockwise] girado un tercio de vuelta en sentido horario
        [ThirdAnticlockwise] girado un tercio de vuelta en sentido antihorario
        [MirroredSixthClockwise] reflejado y girado un sexto de vuelta en sentido horario
        [MirroredSixthAnticlockwise] reflejado y girado un sexto de vuelta en sentido antihorario
        [MirroredThirdClockwise] reflejado y girado un tercio de vuelta en sentido horario
        [MirroredThirdAnticlockwise] reflejado y girado un tercio de vuelta en sentido antihorario
       *[Turned] girado media vuelta
    }.

## Faults in games with teams, places or a last reply. $player is a letter. Notation is never translated.

illegal-has-finished = El jugador { $player } ya terminó y no puede rendirse ni agotar el tiempo.
options-teams-for-players = teams={ $value } no sirve para players={ $players }: teams puede ser 2 con 4 o 6 jugadores,
    3 con 6, o bien off.
options-places-need-three = places=on necesita tres o más bandos: 3, 4 o 6 jugadores sin equipos, o teams=3.
options-reply-needs-two = reply=on necesita players=2 y goal=all.
position-parts-and-finished = Una posición tiene tres partes: las filas, el jugador que mueve y la ronda, como en
    «{ $example }». Una cuarta puede indicar quiénes terminaron, como en ac.
position-finished-letters = «{ $text }» no indica quiénes terminaron: escribe sus letras en orden, como en ac.
position-partner-is-out = El jugador { $player } no tiene fichas, pero alguien de su equipo sí: un equipo queda fuera
    entero.
position-too-few-teams = Al menos dos equipos deben tener fichas.
position-nobody-finishes = Solo se indica quiénes terminaron si hay equipos o con places=on.
position-finished-twice = El jugador { $player } figura dos veces entre quienes terminaron.
position-not-arrived = El jugador { $player } figura entre quienes terminaron, pero no ha llenado su meta.
position-mover-has-finished = El jugador { $player } ya terminó y no juega más turnos.
