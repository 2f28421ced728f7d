### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact } { $exact ->
        [one] fija
       *[other] fijas
    }, { $misplaced } { $misplaced ->
        [one] pica
       *[other] picas
    }
score-classic = { $exact } { $exact ->
        [one] toro
       *[other] toros
    }, { $misplaced } { $misplaced ->
        [one] vaca
       *[other] vacas
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } { $exact ->
        [one] strike
       *[other] strikes
    }, { $misplaced } { $misplaced ->
        [one] bola
       *[other] bolas
    }
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    fija: { legend-right } en su lugar
    pica: { legend-right } en otro lugar
legend-classic =
    toro: { legend-right } en su lugar
    vaca: { legend-right } en otro lugar
legend-ab =
    A: { legend-right } en su lugar
    B: { legend-right } en otro lugar
legend-baseball =
    strike: { legend-right } en su lugar
    bola: { legend-right } en otro lugar
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] letra correcta
        [colours] color correcto
       *[digits] cifra correcta
    }

shape-distinct = { $digits } cifras distintas, sin 0 al inicio
shape-distinct-zero = { $digits } cifras distintas, puede empezar con 0
shape-repeats = { $digits } cifras que pueden repetirse, sin 0 al inicio
shape-repeats-zero = { $digits } cifras que pueden repetirse, puede empezar con 0
shape-distinct-from-one = { $digits } cifras distintas del 1 al 9
shape-repeats-from-one = { $digits } cifras del 1 al 9 que pueden repetirse
shape-distinct-colours = { $digits } colores distintos de entre { $colours }
shape-repeats-colours = { $digits } fichas de entre { $colours }, que pueden repetirse
shape-word-english = an English word of { $digits } different letters
shape-word-spanish = a Spanish word of { $digits } different letters (Ñ is a letter of its own)
shape-word-portuguese = a Portuguese word of { $digits } different letters (accents do not count)
shape-word-french = a French word of { $digits } different letters (accents do not count)
shape-word-german = a German word of { $digits } different letters (Ä, Ö and Ü count as AE, OE and UE)
shape-word-russian = a Russian word of { $digits } different letters (Ё counts as Е)

deleted-player = Jugador eliminado
guesses = { $count } { $count ->
        [one] intento
       *[other] intentos
    }
points = ⭐ { $count } { $count ->
        [one] punto
       *[other] puntos
    }
points-limited = Las partidas en las que menos de tres personas ganan puntos dan a cada una un máximo de { $most } puntos al día. Aquí se alcanzó ese límite.
and-more = …y { $count } más, sin mostrar por falta de espacio.
earlier-guesses = …{ $count } { $count ->
        [one] intento anterior omitido
       *[other] intentos anteriores omitidos
    } por falta de espacio.

button-guess = Adivinar
button-again = Jugar de nuevo
button-review = Analizar
button-accept = Aceptar
button-decline = Rechazar
button-secret = Elegir secreto
button-share = Compartir
button-previous = Anterior
button-next = Siguiente
button-confirm = Confirmar
button-join = Unirse
button-keypad = Teclado
button-enter = Enviar
button-rules = Reglas
button-notes = Notes
button-join-red = Join Red
button-join-blue = Join Blue
button-begin = Start
button-challenge = Challenge
button-compare = Compare
button-refresh = Update
button-more-options = More options
button-yesterday = Yesterday's daily
button-start-teams = Teams
button-hint = Pista
button-hint-guess = Sugerir jugada
button-hint-nudge = Dame un dato
button-hint-codes = Ver los códigos
button-stop = Detener o rendirse
button-own-board = Mi tablero
button-channels-game = La partida del canal
button-learn = Aprender
button-menu = Menú
button-help = Ayuda
button-board = Ver la partida
button-daily = Reto diario
button-puzzle = Acertijo lógico
button-explain = Explicar
button-next-step = Next step
button-show-all = Show all
button-play = Jugar
button-retry = Reintentar
button-results = Resultados
button-remind = Recordármelo
button-stop-reminders = Quitar recordatorios
button-leave = Salir
button-standing = Mi posición
button-events = Todos los eventos
button-edit = Editar
button-skip = Saltar el próximo
button-event-cancel = Cancelar
button-event-show = Ver el evento
button-event-evidence = Elige a alguien para ver sus partidas
button-disqualify = Descalificar
button-reinstate = Readmitir
button-activity = Actividad
button-log = Registro
button-leaderboard = Clasificación
button-stats = Mis estadísticas
button-export = Exportar mis datos
button-erase = Borrar mis datos
button-start-together = Empezar partida
button-start-solo = Jugar en solitario
button-start-race = Carrera
button-start-open-duel = Duelo abierto
button-start-bot-duel = Duelo con el bot
button-start-host = Poner un secreto
form-guess = Haz un intento
form-guess-label = Tu intento
form-secret = Elige el secreto
form-secret-label = El secreto (solo tú lo ves)
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = Edita el evento
form-name = Nombre
form-prize = Premio
form-when = Cuándo
form-channel = Canal
form-contact = Contacto
edit-hint-start = Cuándo empieza, por ejemplo, fri 8pm ({ $zone })
edit-hint-end = Cuándo termina, por ejemplo, sun 8pm ({ $zone })
edit-hint-channel = Dónde publico sobre el evento. Esto no cambia qué partidas cuentan.
edit-hint-contact = La persona a la que deben pedir el premio quienes ganen

title-together = 🐮 Picas y Fijas
title-hosted = 🎩 Partida con anfitrión
title-race = 🏁 Carrera
title-duel = ⚔️ Duelo
title-daily = 📅 Reto diario
title-solo = 🧩 Partida en solitario
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 Tu primera partida
board-code = El secreto: { $shape }.
board-code-short = Secret: { $shape }
board-hard-short = hard mode
notice-guess-not-used = ⚠️ I did not use { $guess }. With even luck, I make your first guess for you. Look at its score, and then guess.
notice-text-not-used = ⚠️ I did not use what you typed. With even luck, I make your first guess for you. Look at its score, and then guess.
race-by-solving = Nobody else found their secret.
race-by-guesses = They needed the fewest guesses: { $own }, against { $next } for the next player.
race-by-time = The guesses were tied, so time decided it: { $own } against { $next }.
race-by-a-moment = The guesses were tied, and they were faster by less than a second.
duel-choose-by = The time to choose your secrets ends { $when }.
refused-race-goes-on = You have finished, but the race goes on so that the others can play too. It ends { $when } at the latest.
refused-channel-taken = Another game is being played here. Wait for it to end, play solo, or start yours in a thread or another channel.
board-attempts = Intentos usados: { $used }, **restantes: { $left }**
board-attempts-open = Intentos usados: { $used }, sin límite
board-shortened = Este tablero es largo y se resume en sus resultados.
board-secret = El secreto era { $secret }.
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-tally = 🌙 Tonight: { $list }
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = No había un secreto fijo: cada respuesta dejó tantos códigos como pudo. { $secret } encaja con todas.
board-dealt = de salida
board-hard = 🧱 Difícil: cada intento debe encajar con todos los resultados anteriores.
board-evasive = 🦊 Escurridizo: el secreto te esquiva mientras los resultados se lo permitan.
board-even = ⚖️ Suerte igualada: tu tablero empieza con un intento y su resultado, y todo el mundo tiene la misma suerte en cada turno.
board-idle = Termina { $when } si nadie juega.
board-idle-own = Si no haces ningún intento, tu tablero se cierra { $when }.
board-which = Tienes un tablero privado, y en este canal también hay una partida. ¿Para cuál es ese número? No gastaste ningún intento y nadie más lo ha visto.
board-cannot-post = No puedo publicar aquí por mi cuenta: usa `/cowbull board` para ver las novedades entre intentos.
unranked-direct-message = No puntúa: partida por mensaje directo.
unranked-hosted = No puntúa: una persona eligió el secreto.
unranked-solo = No puntúa: partida en solitario.
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because the secret could be passed on.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = No puntúa: partida contra el bot.
unranked-variant = No puntúa: se cambiaron las reglas.
unranked-hinted = No puntúa: se usó una pista.
unranked-unopposed = No puntúa con menos de dos participantes.
ended-out-of-attempts = 💥 **Se acabaron los intentos.**
ended-idle = ⌛ **Se acabó el tiempo**: nadie jugó en un buen rato.
ended-idle-own = ⌛ **Se acabó el tiempo**: este tablero pasó demasiado rato sin intentos.
ended-stopped = 🛑 **Se detuvo la partida.**
ended-stopped-by = La detuvo { $name }.
ended-downtime = 🔌 **El tiempo se acabó mientras yo estaba sin conexión.** Nadie pierde.

together-start = { $name } inició una partida. Cualquiera puede unirse: pulsa **Adivinar**.
hosted-start = { $name } eligió un secreto. Para descubrirlo, pulsa **Adivinar**.
hosted-by = Secreto elegido por { $name }.
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 { $name } fue quien más opciones descartó ({ $percent }%).
shared-won = 🎉 ¡**{ $name } gana** en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!

solo-start = Solo tú ves este tablero. Pulsa **Adivinar**.
lesson-start =
    Estoy pensando en un número y tú tienes que adivinarlo. Te daré el resultado de cada intento y te explicaré qué significa.
    Pulsa **Teclado** y prueba cualquier número, como `123`.
lesson-none = 💬 Ninguna de las cifras { $digits } está en el secreto, así que ya puedes descartarlas.
lesson-placed = 💬 De las cifras { $digits }, { $exact ->
        [one] una está en el secreto, y en su lugar. Las otras dos no están.
       *[other] dos están en el secreto, y en su lugar. La otra no está.
    } El resultado no dice cuál es cuál.
lesson-misplaced = 💬 De las cifras { $digits }, { $misplaced ->
        [one] una está en el secreto, pero en otro lugar. Las otras dos no están.
       *[other] dos están en el secreto, pero en otros lugares. La otra no está.
    } El resultado no dice cuál es cuál.
lesson-both = 💬 De las cifras { $digits }, una está en su lugar, otra va en otro lugar y otra no está en el secreto. El resultado no dice cuál es cuál.
lesson-all = 💬 ¡Ya tienes las tres cifras! Solo falla el orden: { $exact ->
        [0] todavía ninguna está en su lugar.
       *[other] una está en su lugar y hay que intercambiar las otras dos.
    }
lesson-left = Números que aún encajan con todos los resultados: **{ $count }**. ¿No sabes cómo seguir? Pulsa **Pista**.
lesson-done = ¡Así se juega! La partida habitual es de cuatro cifras. Pulsa **Menú** para elegir un modo de juego.

rules-title = 📖 Reglas de esta partida
rules-together = Todo el mundo juega en un mismo tablero y comparte los intentos. Gana quien acierte el secreto.
rules-hosted = { $name } eligió el secreto, y el resto adivina en un mismo tablero. Gana quien lo acierte.
rules-race = Cada quien tiene un tablero privado y su propio secreto. Gana quien use menos intentos y, si hay empate, quien tarde menos.
rules-duel = Cada quien elige el secreto de su rival, y adivinan por turnos. Gana quien acierte primero, pero las dos personas tienen el mismo número de turnos.
rules-daily = Hoy todo el mundo aquí tiene el mismo secreto, cada quien en un tablero privado. Resuelve el reto varios días seguidos para lograr una racha.
rules-solo = Un tablero privado, solo para ti. Pide las pistas que quieras: aquí nada puntúa.
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = El resultado solo da totales. Nunca dice a qué parte de tu intento corresponde cada ficha.

menu-title = 🐮 ¿A qué jugamos?
menu-body =
    ¿Es tu primera vez? Pulsa **Aprender** y sabrás jugar en un minuto.
    O elige las reglas aquí abajo y toca un modo de juego.
menu-options-body =
    The first two lists are for a race: its rounds, and its luck.
    The third list is for a duel with me: how well I play.
menu-rounds = Rounds in the race: { $count }

race-start = Cada quien tiene un tablero privado y su propio secreto. Gana quien use menos intentos. Pulsa **Adivinar** para entrar.
race-start-even = Cada quien tiene un tablero privado. Gana quien use menos intentos y, si hay empate, quien tarde menos. Pulsa **Unirse** para recibir el tuyo.
race-own-join = Pulsa **Unirse** para recibir el tablero de la ronda { $round }.
race-rounds = { $rounds } rondas; los intentos se suman.
race-limit = Intentos por tablero: { $count }.
race-nobody-yet = Aún no hay participantes.
race-ends = La carrera termina { $when }.
race-round = ronda { $round } de { $rounds }
race-solved-some = resolvió { $solved } de { $rounds }
race-playing = jugando
race-solved = lo resolvió
race-resigned = se rindió
race-unsolved = sin resolver
race-penalty = Un tablero sin resolver cuenta como { $count } { $count ->
        [one] intento
       *[other] intentos
    }.
race-won = 🎉 **¡{ $name } gana la carrera!**
race-no-winner = **La carrera terminó** y nadie llegó a la meta.
race-own-round = **Tu tablero, ronda { $round } de { $rounds }**
race-own-board = **Tu tablero**
board-solved = 🎉 ¡**Resuelto** en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!
race-own-next = Tu próximo intento abre la ronda { $round }, con un secreto nuevo.
race-own-done = Ya terminaste. El resultado se publicará al acabar la carrera.
race-own-resigned = 🏳️ Te rendiste en esta carrera.

duel-challenge = ¡**{ $challenger }** desafía a **{ $opponent }**! Cada quien elige un secreto para su rival, y gana quien adivine primero.
duel-challenge-open = ¡**{ $challenger }** busca rival para un duelo! Juega la primera persona que pulse **Aceptar**. Cada quien elige un secreto para su rival, y gana quien adivine primero.
duel-lapsed-open = ⌛ Nadie aceptó el desafío de { $challenger }.
duel-terms = Tiempo por turno: { $minutes } min.
duel-lapses = El desafío vence { $when }.
duel-accepted = ¡Hay duelo: **{ $challenger }** contra **{ $opponent }**! Cada quien debe pulsar **Elegir secreto** y poner el número que buscará su rival.
duel-secret-in = ✅ { $name } ya eligió.
duel-secret-taken = ✅ Tu secreto está listo. El duelo empezará cuando tu rival elija el suyo.
duel-no-guesses = Aún no hay intentos.
duel-turn = 👉 Le toca a **{ $name }**. El turno termina { $when }.
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **¡{ $name } gana el duelo!**
duel-solved-in = Resuelto en { $count } { $count ->
        [one] intento
       *[other] intentos
    }.
duel-drawn-solved = 🤝 **Empate**: lo resolvieron en el mismo turno.
duel-drawn-unsolved = 🤝 **Empate**: se quedaron sin intentos.
duel-forfeit = ⌛ { $name } se quedó sin tiempo.
duel-resigned = 🏳️ { $name } se rindió.
duel-declined = { $opponent } rechazó el desafío de { $challenger }.
duel-lapsed = ⌛ El duelo de { $challenger } contra { $opponent } no se preparó a tiempo.
duel-void = 🛑 **Se canceló el duelo.** Nadie pierde.
duel-rating = { $name }: puntuación **{ $rating }** ({ $change })
duel-unrated = Las puntuaciones quedan igual: cambian una vez al día por pareja, y solo si las dos personas hicieron algún intento.
team-red = 🔴 Team Red
team-blue = 🔷 Team Blue
teams-lobby = { $name } wants to play in teams. Join one, and press **Start** when everyone is in. To leave your team, press its button again.
teams-nobody = nobody yet
teams-first = { $team } guesses first.
teams-lobby-closes = If nobody presses **Start**, this game is called off { $when }.
teams-lapsed = ⌛ Nobody pressed **Start** in time, so this game is called off.
teams-won = 🎉 **{ $team } wins!**
challenge-start = **{ $name }** challenges you! Everyone gets the same secret, on a private board. Who needs the fewest guesses? Press **Play** whenever you like.
challenge-closes = The challenge closes { $when }.
challenge-closed = The challenge from **{ $name }** is closed.
challenge-won = 🎉 **{ $name } did best!**
challenge-hinted = with a hint
challenge-own-done = Press **Compare** to see how the others played.
compare-title = 👀 Everyone's guesses
compare-key = Each guess has its score beside it. `1/2` means { $score }.

daily-day = **Reto #{ $number }** · { $day }
daily-start = Hoy todo el mundo aquí tiene el mismo secreto, y cada quien un solo tablero privado para descubrirlo. Pulsa **Adivinar**.
daily-streak = 🔥 Racha: { $count } { $count ->
        [one] día
       *[other] días
    }
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ Puntos: +{ $count }
daily-next = El próximo reto llega { $when }.
daily-next-ready = Te espera un reto nuevo: `/daily`.
daily-shared-solved = ¡**{ $name }** resolvió el reto #{ $number } en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!
daily-shared-unsolved = El reto #{ $number } se le resistió a **{ $name }**.
daily-savers = 🛟 Salvavidas: { $count }. Cada uno cubre un día sin jugar.
daily-results-title = 📊 Resultados de hoy
daily-results-none = Nadie lo ha terminado aún.
daily-or-fewer = { $count } { $count ->
        [one] intento
       *[other] intentos
    } o menos
daily-unsolved = Sin resolver
morning-ready = **El reto #{ $number } está listo.** Un mismo secreto para todo el mundo y un tablero privado por persona.
morning-yesterday = **Ayer**
morning-streak = 🔥 Este servidor lleva { $count } { $count ->
        [one] día
       *[other] días seguidos
    } resolviéndolo.
morning-tournament = 🏟️ **{ $name }** es hoy. Empieza { $when } en { $channel }. Únete con `/cowbull events`.
morning-last-day = ⏳ Hoy es el último día de **{ $name }**. Termina { $when }.
morning-week = 📈 **La semana pasada** · participantes: { $players } · partidas: { $games }
reminder-your-server = tu servidor
reminders-on = Te escribiré tres horas antes de que pierdas tu racha. Ya va en camino un primer mensaje. Si no llega, permite los mensajes directos de este servidor y vuelve a pulsar.
reminders-off = No habrá más recordatorios de ese servidor.
reminder-confirmed = Recordatorios activados para el reto diario en { $channel }.
reminder = 🔥 Tu racha de { $count } { $count ->
        [one] día
       *[other] días
    } termina { $when }. Juega `/daily` en { $channel } para mantenerla.

contest-title-started = 📣 Empieza un concurso
contest-title-running = 📊 Clasificación del concurso
contest-title-ended = 🏆 Ganadores
contest-terms-server = Cuentan las victorias que puntúan en todo el servidor, y gana quien sume más. Termina { $when }.
contest-terms-points = Cuentan los puntos ganados en { $channel } y sus hilos. Termina { $when }.
contest-terms-points-server = Cuentan los puntos ganados en todo el servidor. Termina { $when }.
contest-every-week = Vuelve a empezar cada lunes.
contest-every-month = Vuelve a empezar el día 1 de cada mes.
contest-next-season = 🔄 Empezó la nueva temporada, y todo el mundo parte de cero.
contest-role = 🎖️ **Rol:** { $role }
contest-terms = Cuentan las victorias que puntúan en { $channel } y sus hilos, y gana quien sume más. Termina { $when }.
contest-rules = Solo cuentan las partidas de `{ $rules }`.
contest-places = Puestos ganadores: { $count }
contest-players = Personas que deben jugar en una partida para que cuente: { $count }
contest-cap = Máximo de partidas válidas por persona al día: { $count }
contest-prize = 🎁 **Premio para quien gane:** { $prize }
contest-prize-each = 🎁 **Premio para cada uno de los { $count } primeros puestos:** { $prize }
contest-title-corrected = ✏️ Una corrección
contest-corrected = Un organizador corrigió el resultado. Ahora ganan:
contest-corrected-nobody = Un organizador corrigió el resultado. Ahora no gana nadie.
contest-cannot-post = No puedo publicar aquí por mi cuenta, así que usa `/contest winners` cuando termine.
contest-organiser = Organiza { $name }.
contest-no-wins-yet = Aún no hay partidas válidas. Juega la primera: `/cowbull start`.
contest-over = El concurso terminó. ¡Gracias por jugar! Ganaron:
contest-no-winners = El concurso terminó sin partidas válidas.
contest-claim = ¡Felicidades! Escríbele a **{ $name }** para reclamar tu premio.
contest-disqualified = Se descalificó a { $name } de **{ $contest }**.
contest-reinstated = { $name } vuelve a **{ $contest }**, con todo lo que había ganado.
contest-export = La clasificación completa de **{ $contest }** está en el archivo.

title-round = 🏟️ Torneo
tournament-list-title = 🏟️ Torneos
tournament-none = No hay torneos programados. Un organizador puede crear uno con `/tournament create`.
tournament-show = Ver { $number }
tournament-under-way = En marcha.
tournament-starts = Empieza { $when }: { $time }.
tournament-every-day = 🔄 Se repite cada día.
tournament-every-week = 🔄 Se repite cada semana.
tournament-league = **Liga.** Rondas: { $rounds }, de hasta { $minutes } min. Todo el mundo tiene la misma suerte. Gana quien use menos intentos y, si hay empate, quien tarde menos.
tournament-knockout = **Eliminatoria.** Tableros por cruce: { $rounds }, en un máximo de { $minutes } min. Todo el mundo tiene la misma suerte. Avanza quien use menos intentos y, si hay empate, quien tarde menos.
tournament-entrants = **Participantes: { $count }** de un máximo de { $most }
tournament-joined = ¡Ya estás dentro! Empieza { $when } en { $channel }. No faltes: tendrás que pulsar **Adivinar**.
tournament-joined-late = ¡Ya estás dentro! La primera ronda ya empezó, así que pulsa **Adivinar** ahora.
tournament-next-pairs = **Siguiente ronda**
tournament-past-round = **Ronda { $round }** (intentos)
tournament-left = Ya no participas en este torneo.
tournament-begun = Empezó la primera ronda.
tournament-you-cancelled = Se canceló **{ $name }**, y no se repetirá.
tournament-round = **Ronda { $round } de { $rounds }**
tournament-play = Pulsa **Adivinar** para abrir tu tablero privado.
tournament-next-round = Terminó la ronda { $round }. La siguiente empieza { $when }.
tournament-byes = Cabezas de serie que se saltan esta ronda: { $count }
tournament-absent = no jugó
tournament-missed-rounds = sin jugar: { $count }
tournament-penalty = Una ronda sin jugar o sin resolver cuenta como { $count } { $count ->
        [one] intento
       *[other] intentos
    } y todo su tiempo.
tournament-won = 🏆 **¡{ $name } gana el torneo!**
tournament-no-winner = El torneo terminó sin ganador.
tournament-too-few = Cancelado: hacen falta dos participantes.
tournament-cancelled = Un organizador lo canceló.
tournament-missed = Cancelado: yo estaba sin conexión a la hora de empezar.
tournament-bracket = El cuadro, por número de cabeza de serie
tournament-entered = ✅ Participas en este torneo.
tournament-not-entered = No participas en este torneo.
tournament-own-bye = Pasas directamente a la ronda 2.
tournament-own-out = Quedaste fuera. ¡Gracias por jugar!
round-rival = ⚔️ Te enfrentas a { $name }.
round-own-board = **Tu tablero { $board } de { $boards }**
round-next-board = Pulsa **Unirse** para recibir un tablero.
round-ends = La ronda termina { $when }, o cuando todo el mundo acabe.
round-done = Ya terminaste esta ronda. La clasificación se publicará cuando acabe.
round-over = La ronda terminó. La clasificación está en el mensaje del torneo.
rules-round = En esta ronda cada quien tiene un tablero privado, con suerte igualada. Es mejor usar menos intentos y, si hay empate, tardar menos desde que recibes tu tablero.
events-title = 🏆 Eventos
events-none = No hay eventos, y aún no se ha jugado ninguno. Un organizador puede usar `/contest start` o `/tournament create`.
events-running = __**En marcha**__
events-coming = __**Próximamente**__
events-finished = __**Ganadores anteriores**__
events-pick = Elige un evento
event-ends = termina { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = se está jugando en { $channel }
event-called-off = cancelado
event-entrants = 👥 Participantes: { $count }
event-leader = { $name } va en cabeza: { $score }
event-no-leader = Aún no ha puntuado nadie.
event-no-winner = No ganó nadie.
event-nothing = No cambiaste nada.
event-edited = ✅ Se guardaron tus cambios. Los participantes y los puntos siguen igual.
event-edited-series = ✅ Se guardaron tus cambios para este evento y para el resto de la serie. Los participantes y los puntos siguen igual.
event-skipped = ✅ Ese torneo se salta. La serie continúa en la fecha de abajo, y quienes se unieron siguen dentro.
event-cancel = ¿Cancelar **{ $name }**? No ganará nadie, y se avisará a quienes se unieron. No se puede deshacer.
event-cancel-series = ¿Cancelar **{ $name }** y el resto de su serie? No ganará nadie, y se avisará a quienes se unieron. No se puede deshacer.
event-corrected = Corregí el resultado y voy a publicar quiénes ganan ahora.
event-notice-moved = **{ $name }** cambió de hora o de lugar. Sigues participando.
event-notice-cancelled = Un organizador canceló **{ $name }**. No gana nadie.
evidence-title = 🔎 Las partidas de una persona
evidence-heading = **{ $name }** en **{ $event }**
evidence-out = Esta persona está fuera del evento.
evidence-rounds = Tableros resueltos en el evento: { $solved } · intentos: { $guesses } · tiempo: { $time }
evidence-time = **Victorias y puntos en este servidor,** del { $from } al { $to }:
evidence-nothing = No tiene victorias que puntúen ni puntos.
evidence-partner = Jugó sobre todo con { $name }. Partidas en común: { $games } de { $all } con otras personas.
evidence-dailies = Retos diarios resueltos al primer o segundo intento: { $quick } de { $all }.
evidence-speed = Tiempo habitual desde el primer intento hasta resolver el tablero: { $time }.
evidence-caution = Son datos, no pruebas. Es normal jugar a menudo con amigos, y la suerte existe.
activity-title = 📈 Actividad
activity-heading = Cada línea es una semana, desde su lunes. Una persona cuenta en cuanto termina una partida.
activity-week = { $day } · participantes: **{ $players }** · partidas: **{ $games }**
activity-alt = Gráficos de barras de participantes y partidas en cada una de las últimas doce semanas
chart-players = Participantes
chart-games = Partidas
log-title = 📜 Registro
log-empty = Aún no se ha cambiado nada.
log-kept = El registro guarda los últimos { $days } días.
log-settings = { $name } cambió los ajustes.
log-morning = { $name } cambió el mensaje matutino.
log-created = { $name } creó **{ $event }**.
log-edited = { $name } editó **{ $event }**.
log-skipped = { $name } saltó un torneo de la serie **{ $event }**.
log-begun = { $name } inició **{ $event }** antes de tiempo.
log-stopped = { $name } terminó **{ $event }** antes de tiempo.
log-cancelled = { $name } canceló **{ $event }**.
log-blocked = { $name } bloqueó a { $player }.
log-unblocked = { $name } desbloqueó a { $player }.
log-disqualified = { $name } descalificó a { $player } de **{ $event }**.
log-reinstated = { $name } readmitió a { $player } en **{ $event }**.
log-reset-player = { $name } borró los resultados de { $player }.
log-reset-everyone = { $name } borró los resultados de todo el mundo.

stats-title = 📈 Estadísticas
stats-none = { $name } aún no ha terminado ninguna partida aquí. Empieza una con `/cowbull start`.
stats-games = Partidas: **{ $games }** · ganadas: **{ $wins }** ({ $percent }%)
stats-helped = Tableros compartidos que ayudó a resolver: **{ $count }**
stats-attempts = Intentos: promedio **{ $average }** · récord **{ $best }**
stats-streak = Victorias seguidas: **{ $current }** · récord **{ $best }**
stats-daily = Racha diaria: **{ $current }** · récord **{ $best }**
stats-rating = Puntuación de duelos: **{ $rating }**
stats-skill = Habilidad en partidas recientes: **{ $skill }** de 100
stats-puzzle-rating = Puntuación de acertijos: **{ $rating }**
stats-chart = { $count } { $count ->
        [one] tablero
       *[other] tableros
    } de `{ $rules }`, por número de intentos:
chart-attempts = intentos
chart-player = jugador
chart-failed = sin resolver
chart-perfect = juego perfecto
stats-bars-key = Entre paréntesis: la proporción con juego perfecto.
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = Gráfico de barras de tableros por número de intentos, junto al juego perfecto. Intentos y tableros: { $bars }.

export-ready = Todo lo que tengo guardado sobre ti está en el archivo.
forget-question =
    ¿Borrar todos tus datos en **todos** los servidores? Abandonarás tus partidas en curso y perderás tus victorias, puntuaciones y rachas. Las partidas compartidas mostrarán "Jugador eliminado".
    No se puede deshacer.
forget-done = ✅ Tus datos se borraron. Si vuelves a jugar, empezarás de cero.

bot-easy = 🤖 cowbull (fácil)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (perfecto)
hint-title = 💡 Pista
hint-possible = { $count ->
        [one] Queda **{ $count }** código posible.
       *[other] Quedan **{ $count }** códigos posibles.
    }
hint-possible-words = { $count ->
        [one] Queda **{ $count }** palabra común posible.
       *[other] Quedan **{ $count }** palabras comunes posibles.
    }
hint-some-codes = Aquí tienes { $count }:
nudge-nothing-yet = Aún no se sabe nada. Haz cualquier intento y vuelve a preguntar.
hint-best = La mejor jugada es { $guess }.
hint-good = Una buena jugada es { $guess }.
hint-unranked = Un tablero con pista no puntúa.
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I dealt you this guess.
review-told-much = Still, it was a useful test.
review-title = 🔍 Análisis
review-skill = Habilidad promedio: **{ $skill }**
review-row = { $before } → { $after } · habilidad { $skill } · suerte { $luck }
verdict-forced = Jugada forzada: no quedaba otro código.
verdict-toss-up = Jugada forzada: a cara o cruz entre dos códigos.
verdict-best = ⭐ **Óptima.**
verdict-good = 👍 **Buena.**
verdict-doubtful = 🤔 **Dudosa.**
verdict-blunder = ❌ **Error grave.**
review-best = La mejor era { $guess }.
review-better = Era mejor { $guess }.
review-worst = { $guess } habría dejado como mucho { $better }, y esta podía dejar { $played }.
review-slower = { $guess } splits the possible secrets a little better, so it usually finds the secret sooner.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, cost the most. { $best } would usually have finished the game sooner.
review-breakthrough = El momento clave fue el intento { $number }, { $guess }, que redujo los números posibles de { $before } a { $after }.
review-key =
    → números posibles antes y después
    La habilidad valora la elección: 100 es impecable.
    La suerte valora la respuesta: 50 es el promedio.

title-puzzle = 🧠 Acertijo lógico
puzzle-easy = **Fácil**: ve fila por fila.
puzzle-medium = **Medio**: compara las filas.
puzzle-hard = **Difícil**: supón algo y mira qué contradice.
puzzle-expert = **Experto**: sigue una suposición durante varios pasos.
puzzle-task = Solo un código encaja con todas estas filas. ¿Cuál?
puzzle-solved = 🎉 **¡Ese es!**
puzzle-stakes = Tu primera respuesta cambia tu puntuación de **{ $rating }**. Pedir una pista o pulsar **Explicar** o **Siguiente** antes de responder cuenta como rendirse.
puzzle-rated = Puntuación de acertijos: **{ $rating }** ({ $change })
hint-gives-up = Pedir una pista en un acertijo cuenta como rendirse.
puzzle-warm-up-practice = Your first three puzzles are practice, so they do not move your rating. Hints and explanations are free.
puzzle-chosen-practice = This puzzle is practice, so it does not move your rating. Hints and explanations are free.
notice-no-word-puzzles = There are no logic puzzles with words, so this one uses digits.
notice-puzzle-resumed = You have not answered this puzzle yet, so here it is again.

step-suppose = What if this were true? { $facts }
step-heading = **Step { $number } of { $count }**
step-quote-clues = Clue { $number }: { $row }
step-quote-guesses = Guess { $number }: { $row }
step-known = We already know this: { $facts }
step-with-last = Use this together with what we just found.
step-with-last-and = Use what we just found, and also this: { $facts }
step-so = ➡️ { $facts }
step-then = Then this would be true too: { $facts }
breach-guesses = { $own } could not be the secret, because guess { $number } scored { $score }.
breach-clues = { $own } cannot be the secret, because clue { $number } scored { $score }.
breach-right = That shows that the secret has { $count ->
        [0] none
       *[other] exactly { $count }
    } of { $list }.
breach-own-right = But { $own } has { $count ->
        [0] none
       *[other] { $count }
    } of them.
breach-places = That shows that the secret matches { $guess } in { $count ->
        [0] no place
        [one] exactly 1 place
       *[other] exactly { $count } places
    }.
breach-own-places = But { $own } matches it in { $count ->
        [0] no place
        [one] 1 place
       *[other] { $count } places
    }.
premise-room = If the secret has { $symbol }, it needs a place for it.
fact-not-at-any = { $symbols } { $count ->
        [1] is
       *[other] are
    } not in any of the places { $places }.
step-broken = These cannot all be true, so our "what if" was wrong.
premise-right = So the secret has { $count ->
        [0] none
       *[other] exactly { $count }
    } of the { $symbols } in { $guess }.
premise-in-place = So { $count ->
        [0] none of the { $symbols } in { $guess } is
        [one] exactly 1 of the { $symbols } in { $guess } is
       *[other] exactly { $count } of the { $symbols } in { $guess } are
    } in the right place.
premise-misplaced = So { $count ->
        [0] none of the { $symbols } in { $guess } belongs
        [one] exactly 1 of the { $symbols } in { $guess } belongs
       *[other] exactly { $count } of the { $symbols } in { $guess } belong
    } in a different place.
premise-length = El secreto solo tiene { $count } lugares
premise-place = Algo tiene que ir { $place } lugar
premise-outside = So the secret has { $count } of the { $symbols } in { $guess }, and its other { $rest } must come from outside that row.
premise-outside-both = Together these two rows give the secret { $count } of what it needs, so { $rest ->
        [0] nothing
       *[other] exactly { $rest }
    } must come from outside them.
premise-more-right = { $count ->
        [0] The secret shares as much with { $guess } as with { $other }, so look at what changed between them.
       *[other] The secret shares { $count } more with { $guess } than with { $other }, so look at what changed between them.
    }
premise-more-in-place = { $count ->
        [0] { $guess } and { $other } have the same number in the right place, so look at the places where they differ.
       *[other] { $guess } has { $count } more in the right place than { $other }, so look at the places where they differ.
    }
fact-in = { $symbols } { $count ->
        [1] está
       *[other] están
    } en el secreto
fact-out = { $symbols } { $count ->
        [1] queda fuera
       *[other] quedan fuera
    }
fact-at = { $symbol } va { $place } lugar
fact-not-at = { $symbols } { $count ->
        [1] no va
       *[other] no van
    } { $places } lugar
fact-at-least = { $symbol } aparece al menos { $count } veces
fact-at-most = { $symbol } aparece como mucho { $count ->
        [1] una vez
       *[other] { $count } veces
    }

leaderboard-all = 🏆 Clasificación
leaderboard-together = 🏆 Clasificación: en grupo
leaderboard-race = 🏆 Clasificación: carreras
leaderboard-duel = 🏆 Clasificación: duelos
leaderboard-daily = 🏆 Clasificación: rachas diarias
leaderboard-points = 🏆 Clasificación: puntos
leaderboard-rating = puntuación { $rating } · { $duels } { $duels ->
        [one] duelo
       *[other] duelos
    }
leaderboard-streak = { $count } { $count ->
        [one] día
       *[other] días
    }
leaderboard-wins = { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
leaderboard-average = prom. { $average }
leaderboard-empty = Aún no hay nadie en esta lista. ¡Estrénala! `/cowbull help` te explica cómo.
leaderboard-by-attempts = Primero el menor promedio de intentos. Victorias necesarias para aparecer: { $wins }.
leaderboard-by-rating = Puntuaciones actuales, de mayor a menor.
leaderboard-by-streak = Rachas actuales, de mayor a menor.
leaderboard-by-wins = Primero más victorias; luego, menor promedio de intentos.
leaderboard-page = Página { $page } de { $pages }
leaderboard-counts-all = Wins in shared games and races count, if they had the usual rules and no hint.
leaderboard-counts-together = Wins on a shared board count, if the game had the usual rules and no hint.
leaderboard-counts-race = Wins in races of two or more players count, if they had the usual rules.
leaderboard-counts-duel = Duels between two people count, if both made a guess.
leaderboard-counts-daily = A streak counts the days in a row on which you solved the daily.
leaderboard-counts-points = Points come from the daily, from tournaments, and from games with other people.
leaderboard-instead-daily = Nobody has won a shared game or a race yet, so here are the daily streaks.
leaderboard-instead-points = Nobody has won a shared game or a race yet, so here are the points.
leaderboard-instead-duel = Nobody has won a shared game or a race yet, so here are the duel ratings.

settings-title = ⚙️ Ajustes
settings-rules = **Reglas:** { $value }
settings-wording = **Términos:** { $value }
settings-pace = **Ritmo:** { $seconds } s entre intentos en un tablero concurrido
settings-language = **Idioma:** { $value }
settings-timezone = **Zona horaria:** { $value }
settings-tidy-on = **Limpieza:** activada, queda un solo mensaje por partida
settings-tidy-off = **Limpieza:** desactivada, se conservan todos los tableros
settings-channels = **Canales:** { $value }
settings-every-channel = todos
settings-turns-on = **Turnos:** activados, nadie hace dos intentos seguidos en menos de 30 s
settings-turns-off = **Turnos:** desactivados
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-max-minutes = **Partida más larga:** { $minutes } min, salvo que la inicie un moderador
settings-organisers = **Organizadores:** { $role }
settings-blocked = **Bloqueados ({ $count }):** { $names }
settings-morning = **Mensaje matutino:** en { $channel }, { $time } (hora del servidor)
settings-morning-off = **Mensaje matutino:** desactivado. Se activa con `/cowbull-admin daily`.
settings-ping = **Menciona a:** { $role }
settings-crown = **Corona:** { $role }
settings-closed-inboxes = **Recordatorios detenidos por mensajes directos cerrados:** { $count }
settings-events = **Eventos** (cámbialos con `/cowbull events`):
settings-no-events = **Eventos:** ninguno
morning-next = El próximo llega { $when }: { $time }.
morning-off = El mensaje matutino está desactivado.
trouble-morning = ⚠️ El mensaje matutino se detuvo porque no pude publicar en { $channel }. Dame permiso allí y vuelve a usar `/cowbull-admin daily`.
trouble-post = ⚠️ No pude publicar en { $channel }. Los resultados están a salvo en `/contest winners`.
trouble-role = ⚠️ No pude reasignar el rol { $role }, así que dejé de hacerlo. Dame Gestionar roles, pon mi rol por encima y pulsa **Reintentar**.
blocked = { $name } no puede jugar en este servidor hasta que uses `/cowbull-admin unblock`. También queda fuera de cualquier evento en marcha.
blocked-until = { $name } no puede jugar en este servidor. El bloqueo termina { $when }. También queda fuera de cualquier evento en marcha.
unblocked = { $name } puede jugar aquí.
reset-everyone = ¿Borrar las victorias de la clasificación, los puntos y las puntuaciones de duelos de **todo el mundo** en este servidor?
reset-player = ¿Borrar las victorias de la clasificación, los puntos y la puntuación de duelos de **{ $name }** en este servidor?
reset-terms = Se conservan las estadísticas, las rachas diarias y los concursos terminados. No se puede deshacer.
reset-done = ✅ Se borraron los resultados de la clasificación.

help-title = 🐮 Cómo jugar
help-rules = Descubre el secreto: { $shape }. Cada intento recibe solo dos totales:
help-example = **Supón que el secreto es** { $secret }:
help-example-why = El 8 está en su lugar y el 5 va en otro. Pero a ti solo se te dice **cuántas** cifras hay de cada tipo: las fichas nunca indican cuáles son.
help-start = Prueba `/cowbull menu`, o ve directo a `/cowbull start` y `/guess`.
help-topic-rules = Cómo jugar
help-topic-modes = Modos de juego
help-topic-commands = Durante la partida
help-topic-coach = Mejora tu juego
help-topic-anywhere = Juega en cualquier chat
help-topic-privacy = Tus datos
help-anywhere = **Juega en cualquier chat**
    Abre mi perfil y pulsa **Añadir aplicación** para agregarme a tu cuenta, si quien me administra lo permite. Así podrás empezar partidas en mensajes directos, chats de grupo y cualquier servidor.
    Tus amigos no necesitan nada: juegan con los botones. Cada chat tiene su propio reto diario, sus estadísticas y su clasificación.
help-modes = **Ways to play**
    🐮 `/cowbull start`: everyone shares one board. Whoever guesses the secret wins.
    🏁 `/cowbull start mode:race`: everyone has a private board. The fewest guesses win.
    🤝 `/cowbull start mode:teams`: two teams take turns.
    🎯 `/cowbull start mode:challenge`: friends play the same secret, each in their own time.
    🧩 `/cowbull start mode:solo`: a private board, just for you.
    🎩 `/cowbull host`: you choose the secret, and the others guess.
    ⚔️ `/cowbull duel`: you and one other player guess each other's secrets in turns.
    📅 `/daily`: one secret a day. Find it every day to build a streak.
help-commands = **In a game**
    To guess, use `/guess`, or press **Guess** or **Keypad**. A typing mistake costs nothing.
    `/cowbull board` shows the board. `/cowbull stop` ends the game, or lets you give up.
    `/leaderboard` shows who has won most, and `/stats` shows your own results. `/cowbull events` shows contests and tournaments.
help-coach = **Mejora tu juego**
    💡 `/cowbull hint` da una jugada, un dato o los códigos que quedan, y el tablero deja de puntuar.
    🔍 `/cowbull review` valora cada intento de la última partida.
    🧠 `/puzzle` da unas filas con las que solo encaja un código, y explica cómo deducirlo.
    🤖 `/cowbull duel level:perfect` te enfrenta a mí.
help-privacy = Guardo tu nombre y tus partidas. `/cowbull export` te envía una copia y `/cowbull forget` los borra.
help-topic-games = Más juegos
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = `hard`, `secret:evasive`, `digits`, `colours`, `repeats` y `attempts` cambian las reglas, y esas partidas no puntúan.

code-too-long = Eso tiene más de { $limit } caracteres. Escribe solo el código.
code-not-digits = El número solo lleva cifras del 0 al 9. Quita las letras y los signos.
code-length = Aquí el número lleva { $expected } cifras, y ese tiene { $found }.
code-leading-zero = Aquí el número no puede empezar con 0. Empieza con otra cifra.
code-repeated = La cifra { $digit } se repite. Aquí todas deben ser distintas.
code-zero = Aquí el número solo lleva cifras del 1 al 9.
code-not-letters = La palabra solo lleva letras de la A a la Z, sin Ñ ni tildes.
code-foreign-letter = The letter { $sign } that you typed comes from another alphabet. Check your keyboard's language. The secret is { $shape }.
code-word-length = Aquí la palabra lleva { $expected } letras, y esa tiene { $found }.
code-not-a-word = Eso no está en mi lista de palabras en inglés.
code-rare-word = El secreto debe ser una palabra común, y no un plural ni un verbo en pasado.
code-unknown-colour = Aquí los colores son { $colours }. Escribe sus letras o sus emojis.
code-peg-count = Aquí el código lleva { $expected } fichas, y ese tiene { $found }.
code-repeated-sign = { $sign } aparece más de una vez. Aquí nada puede repetirse.
clash-length = Con `{ $rules }`, `digits` debe estar entre { $least } y { $most }.
clash-one-length = With `{ $rules }`, every word has { $length } letters. Leave `digits` out.
clash-colours = `colours` solo sirve con `rules:colours`. Agrégalo o quita `colours`.
clash-words-repeat = Aquí las palabras no repiten letras. Quita `repeats`.
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = `secret:evasive` y `luck:even` admiten hasta { $most } códigos, y estas reglas tienen { $count }. Reduce `digits`.
clash-even-one-attempt = `luck:even` hace tu primer intento por ti, así que `attempts` debe ser al menos 2.
clash-even-needs-race = `luck:even` es para las carreras. Agrega `mode:race` o quita `luck`.
clash-even-evasive = Con un secreto escurridizo no hay suerte que igualar. Quita `secret` o `luck`.
clash-challenge = In a challenge, everyone has the same secret. Leave out `secret` and `luck`.
refused-marks = Your notes were not changed. Try again.
refused-team-full = That team is full, with { $limit } players.
refused-team-empty = Each team needs at least one player. Press **Start** when someone has joined each.
refused-teams-not-ready = The game has not begun yet. Join a team, and then press **Start**.
refused-teams-are-set = The game has begun, so nobody can change teams. If you have no team yet, press **Join** on the board.
refused-not-in-team = Join a team first. Then you can press **Start**.
refused-left-team = You have given up this game. You can play in the next one.
refused-challenge-closed = That challenge is closed. Press **Play again** to make a new one.
refused-challenge-full = This challenge is full, with { $capacity } players. You can make your own from the menu.
refused-challenge-done = You have played this challenge already. Everyone gets one board.
refused-not-your-challenge = Only the person who made this challenge, or a moderator, can close it.
refused-too-many-challenges = You have { $limit } open challenges, and that is the limit. To close one, press **Rules** on it, and then **Stop or resign**.
refused-too-early-to-compare = The others' guesses would give the secret away. Finish your own board first.
refused-day-unreadable = I cannot read that day. Try `yesterday`, or a date such as `2027-03-01`.
refused-day-ambiguous = The day and the month could be either way round. Type the date like this: `2027-03-01`.
refused-day-future = That day has not come yet. You can play today's daily, or one from the last { $days } days.
refused-day-too-old = That day is too long ago. You can play a daily from the last { $days } days.
refused-hard = En modo difícil, cada intento debe encajar con todos los resultados anteriores.
refused-no-keypad = Para las palabras no hay teclado. Pulsa **Adivinar** y escribe una.
refused-guess = No gastaste ningún intento: prueba otra vez.
refused-secret = Pulsa **Elegir secreto** para probar otra vez.
refused-already-guessed = { $guess } ya está en el tablero. No gastaste ningún intento: prueba con otro.
refused-too-soon = Deja que el resto lea el último resultado. Vuelve a intentarlo en { $seconds } s.
refused-over = Esa partida ya terminó.
refused-own-challenge = Ese desafío es tuyo. Espera a que otra persona lo acepte.
refused-open-with-opponent = Un duelo con `open` es para quien acepte primero. Quita `opponent` y `level`, o bien quita `open`.
refused-replies-hidden = En este servidor solo tú ves mis mensajes, porque no tienes el permiso Usar aplicaciones externas. El resto no vería una partida compartida, pero puedes jugar en solitario.
refused-hint-for-host = Tú elegiste este secreto, así que las pistas son para el resto.
refused-host-cannot-guess = Tú elegiste este secreto, así que le toca adivinar al resto. ¡Disfruta del espectáculo!
refused-may-not-stop = No puedes detener esa partida. Pídeselo a un moderador, o vuelve a intentarlo { $when } si nadie ha jugado para entonces.
refused-race-full = Esta carrera está llena, con { $capacity } participantes. Únete a la próxima o empieza una en otro canal.
refused-race-done = Tu participación en esta carrera terminó. El resultado se publicará cuando acabe.
refused-duel-with-self = No puedes desafiarte a ti. Elige a otra persona en `opponent`.
refused-not-in-duel = Ese duelo es entre otras dos personas. Empieza el tuyo con `/cowbull duel`.
refused-not-challenged = Solo puede responder quien recibió el desafío. Quien lo lanzó puede retirarlo con `/cowbull stop`.
refused-already-accepted = Ya aceptaste. `/cowbull board` muestra el duelo.
refused-duel-not-ready = El duelo no ha empezado: hay que aceptarlo y elegir ambos secretos. Mira `/cowbull board`.
refused-secret-already-chosen = Ya elegiste tu secreto y no se puede cambiar. Mira `/cowbull board`.
refused-not-your-turn = Es el turno de tu rival. Espera su jugada.
refused-no-game = Aquí no hay ninguna partida en curso.
refused-channel-busy = Aquí ya hay una partida en curso. Únete, juega en solitario o empieza la tuya en un hilo o en otro canal.
refused-channel-not-allowed = No se permite jugar en este canal. Prueba en { $channels }.
refused-unknown-game = La partida de ese botón ya no está.
refused-rounds-need-race = Solo las carreras tienen `rounds`. Agrega `mode:race` o quita `rounds`.
refused-opponent-is-bot = Ese bot no puede jugar. Elige a una persona en `opponent`, u omite la opción para jugar contra mí.
refused-opponent-erased = Tu rival de ese duelo ya no está. Desafía a alguien con `/cowbull duel`.
refused-level-needs-bot = `level` solo sirve en un duelo contra mí. Quita `level` u `opponent`.
refused-nothing-to-review = No hay nada que analizar: hace falta una partida terminada, con intentos en un tablero que puedas ver. Juega una con `/cowbull start`.
refused-no-puzzle = No tienes ningún acertijo por responder.
refused-one-at-a-time = Sigo con tu última solicitud. Vuelve a intentarlo cuando termine.
refused-hint-needs-shared-board = No hay pistas en el reto diario, en carreras, en torneos ni en duelos. Usa `/cowbull review` al terminar.
refused-hint-in-company = Con una pista, la partida tampoco puntuaría para el resto. Usa `/cowbull review` al terminar.
refused-daily-done = Ya jugaste el reto de hoy. El próximo llega { $when }.
refused-already-shared = Ya compartiste este resultado.
refused-cannot-remind = Solo puedo enviar recordatorios de un servidor del que soy miembro.
refused-cannot-post = No puedo publicar en ese canal por mi cuenta. Dame allí Ver canal, Enviar mensajes e Insertar enlaces, o usa otro canal.
refused-forum = Eso es un foro, y no puedo publicar en el foro mismo. Elige un canal de texto o una de las publicaciones del foro.
refused-private-thread = Ese hilo es privado, así que solo puedo publicar si soy miembro. Mencióname en el hilo para añadirme y luego usa este comando allí.
refused-unknown-zone = No conozco esa zona horaria, o podría referirse a varias. Elige una de la lista al escribir, como `Europe/Madrid` o `UTC+8`.
refused-unknown-player = Esa persona no tiene partidas terminadas aquí. Elige a alguien que haya jugado o quita `player`.
refused-not-a-player = Nunca he visto jugar aquí a esa persona. Elige a alguien de `/contest winners`.
refused-too-many-contests = Se alcanzó el máximo de concursos en marcha ({ $limit }). Termina uno primero con `/contest stop`.
refused-which-contest = Elige un concurso en marcha con `name`: { $names }.
refused-season-with-hours = Una temporada dura hasta el final de su semana o mes. Quita `hours` o `every`.
refused-not-disqualified = Esa persona no está descalificada de este evento.
refused-disqualified = Se te descalificó de **{ $contest }**, y este tablero cuenta para ese concurso. Aún puedes jugar en solitario.
refused-contest-name-taken = Otro evento ya tiene ese nombre. Elige uno distinto para poder encontrar ambas listas.
refused-no-contest-running = No hay ningún concurso en marcha. Quien gestione el servidor puede iniciar uno con `/contest start`.
refused-no-contests = Este servidor aún no ha tenido concursos. Quien lo gestione puede iniciar uno con `/contest start`.
refused-unknown-contest = Ningún concurso tiene ese nombre. Los más recientes son: { $names }.
refused-time-unreadable = No entiendo esa fecha u hora.
refused-time-unknown-word = No entiendo «{ $word }» en esa fecha u hora.
refused-time-no-clock = Ahí aparece el día, pero falta la hora.
refused-time-wrong-weekday = Esa fecha no cae en ese día de la semana.
refused-time-other-repeat = Ahí dice cada cuánto repetirlo, pero el evento no se repite así. Quita esas palabras.
refused-time-ambiguous-date-or-clock = Eso puede ser una fecha o una hora. Una fecha también necesita la hora, como en `15.03 20:00`.
refused-time-ambiguous-length = Eso puede ser el tiempo que falta o una hora del día.
refused-time-ambiguous-week = Eso puede ser esta semana o la próxima.
refused-time-readings = Escribe así el momento que quieres ({ $zone }):
refused-time-ambiguous-date = No queda claro cuál es el día y cuál es el mes.
refused-time-ambiguous-hour = Esa hora puede ser antes o después del mediodía.
refused-time-past = Ese momento ya pasó.
refused-time-too-far = Eso es dentro de más de { $days } { $days ->
        [one] día
       *[other] días
    }.
refused-time-examples = Prueba con `in 10m`, `20:00`, `fri 8pm` o `2027-01-08 20:00`. La zona horaria de este servidor es { $zone }.
refused-too-many-tournaments = Se alcanzó el máximo de torneos programados ({ $limit }). Cancela uno primero con `/tournament cancel`.
refused-tournament-name-taken = Un torneo programado o un concurso en marcha ya tiene ese nombre. Elige otro.
refused-which-tournament = Elige un torneo con `name`: { $names }.
refused-tournament-full = Este torneo está lleno, con { $limit } participantes.
refused-too-few-entrants = Hacen falta dos participantes. Espera a que pulsen **Unirse**.
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = No se cambió nada por un problema en el campo **{ $part }**. Pulsa **Editar** para volver a lo que escribiste.
refused-tournament-begun = Este torneo ya empezó, así que no se pueden cambiar su hora ni su canal.
refused-event-over = Ese evento ya terminó.
refused-event-changed = Ese evento cambió desde que apareció este botón, así que no hice nada. Vuelve a mirarlo.
refused-edited-meanwhile = Otra persona cambió eso mientras tenías el formulario abierto. Ahora es: { $value }
refused-seasons-end = Una temporada termina con su semana o su mes, así que su final no se puede mover.
refused-not-your-channel = Tú no puedes publicar en ese canal. Elige uno en el que sí puedas.
refused-contact-is-bot = El contacto debe ser una persona.
refused-not-in-event = Esa persona no participa en este evento.
refused-taken-out = Un organizador te sacó de este torneo.
refused-still-blocked = Esa persona está bloqueada. Usa primero `/cowbull-admin unblock`.
refused-too-late-to-correct = Un resultado solo se puede corregir durante los { $days } días siguientes al final.
refused-play-has-moved-on = El torneo siguió sin esa persona y su cruce ya no existe. Ya no se la puede readmitir.
refused-not-in-round = No tienes tablero en esta ronda. Pulsa **Mi posición** para ver por qué.
refused-text-length = `{ $option }` debe tener entre 1 y { $most } caracteres.
refused-file-too-big = Ese archivo es demasiado grande para Discord. Pide una copia a quien administra este bot.
refused-servers-only = Eso solo funciona en un servidor. Aquí puedes jugar con `/cowbull start`.
refused-managers-only = Eso requiere el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refused-organisers-only = Eso requiere el rol { $role } o el permiso Gestionar servidor.
refused-blocked = Quien gestiona este servidor te bloqueó el acceso a sus partidas.
refused-blocked-until = Quien gestiona este servidor te bloqueó el acceso a sus partidas. El bloqueo termina { $when }.
refused-too-long = Aquí las partidas duran como mucho { $most } min. Reduce `minutes` o quita la opción.
refused-everyone = Hace falta un rol específico, como `@Players`, y no todo el mundo.
refused-others-turn = Deja que juegue otra persona primero. Si nadie lo hace, podrás volver a intentarlo { $when }.
refused-roles-unknown = No pude consultar los roles de este servidor. Debo ser miembro para dar uno. Vuelve a intentarlo u omite el rol.
refused-role-unknown = No encuentro el rol { $role }. Elige otro.
refused-role-managed = { $role } pertenece a una aplicación o a Discord, así que nadie puede darlo. Crea un rol normal, como `@Champion`.
refused-role-powerful = { $role } tiene permisos de moderación, así que no puede ser un premio. Crea un rol sin permisos, como `@Champion`.
refused-role-above-caller = { $role } no está por debajo de tu rol más alto. Elige uno inferior.
refused-role-above-bot = { $role } no está por debajo de mi rol. En Ajustes del servidor > Roles, arrastra el mío por encima y vuelve a intentarlo.
refused-role-no-permission = Necesito Gestionar roles para dar { $role }. [Agrega ese permiso]({ $link }) y vuelve a intentarlo.
refused-too-many-channels = La lista admite hasta { $limit } canales. Quita uno primero con `remove-channel`.
refused-channel-not-listed = Ese canal no está en la lista. `/cowbull-admin settings` muestra cuáles están.
refused-category = Eso es una categoría. Elige uno de sus canales.
refused-out-of-range = `{ $option }` debe estar entre { $least } y { $most }.
refused-missing-option = Ese comando necesita `{ $option }`. Agrega la opción y vuelve a intentarlo.
refused-bad-option = `{ $option }` no admite ese valor. Corrígelo y vuelve a intentarlo.
refused-bad-choice = `{ $option }` debe ser uno de estos valores: { $choices }.
refused-unknown-command = No conozco ese comando, opción o botón. `/cowbull help` muestra lo que sé hacer.
refused-crowded = Ahora mismo hay mucha gente aquí pidiéndome listas y análisis. Inténtalo de nuevo en un momento.
refused-busy = Ahora tengo demasiado trabajo y no se cambió nada. Vuelve a intentarlo en un momento.
refused-fault = Lo siento, algo falló de mi lado y no se cambió nada. Vuelve a intentarlo en un momento.

terminal-welcome =
    Escribe un número, como `4851`, para empezar una partida. `menu` muestra todos los modos de juego y `help`, las reglas.
    Para pulsar un botón, escribe su nombre. Con `bob: 4851` juegas como otra persona. Con `quit` sales.
terminal-private = solo para { $name }
terminal-saved = Guardado como { $file }.
terminal-in-seconds = en { $count } s
terminal-in-minutes = en { $count } min
terminal-in-hours = en { $count } h

typed-time =
    filler: a, a las, a la, las, la, el, al, de, del, este, y, los
    count: una, un; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce
    half: media
    in: en, dentro de
    seconds: segundo, segundos
    minutes: minuto, minutos
    half-hour: media hora
    hours: hora, horas
    days: día, días
    weeks: semana, semanas
    yesterday: ayer
    today: hoy
    tonight: esta noche
    tomorrow: mañana
    day-after: pasado mañana
    weekday: lunes, lun; martes, mar; miércoles, mié; jueves, jue; viernes, vie; sábado, sáb, sábados; domingo, dom, domingos
    month: enero, ene; febrero; marzo; abril, abr; mayo; junio; julio; agosto, ago; septiembre; octubre; noviembre; diciembre, dic
    next: próximo, que viene
    next-week: próxima semana, semana que viene
    every: cada, todos los
    every-day: cada día, todos los días
    morning: de la mañana, por la mañana, madrugada, a. m
    afternoon: tarde, por la tarde, p. m
    night: noche, por la noche
    noon: mediodía
    midnight: medianoche
    hour-mark: horas, hs, en punto

command-cowbull = Juega a Picas y Fijas
command-cowbull-start = Empieza una partida en este canal
command-cowbull-menu = Elige un modo de juego o aprende a jugar
command-cowbull-host = Elige un secreto para que el resto lo adivine
command-cowbull-duel = Desafía a alguien a un duelo
command-cowbull-board = Muestra el tablero en el que estás jugando
command-cowbull-stop = Termina la partida de este canal o ríndete
command-cowbull-hint = Pide ayuda para el próximo intento (el tablero deja de puntuar)
command-cowbull-review = Mira qué tan bueno fue cada intento de la última partida
command-cowbull-help = Aprende a jugar
command-cowbull-events = Mira los concursos y los torneos, y únete a uno
command-cowbull-export = Obtén una copia de todo lo guardado sobre ti
command-cowbull-forget = Borra todo lo guardado sobre ti
command-daily = Juega el reto de hoy en privado
command-puzzle = Deduce el código a partir de unos pocos resultados
command-stats = Mira las estadísticas de alguien
command-contest = Concursos con premios
command-contest-start = Inicia un concurso en este canal (organizadores)
command-contest-stop = Termina ya el concurso y anuncia a los ganadores (organizadores)
command-contest-disqualify = Descalifica a alguien de un concurso o un torneo (organizadores)
command-contest-reinstate = Anula una descalificación (organizadores)
command-contest-winners = Mira la clasificación o los ganadores de un concurso
command-contest-export = Obtén la clasificación de un concurso como hoja de cálculo (organizadores)
command-guess = Adivina el secreto
command-tournament = Ligas y eliminatorias programadas
command-tournament-create = Programa un torneo en este canal (organizadores)
command-tournament-list = Mira los próximos torneos y únete a uno
command-tournament-begin = Empieza ya un torneo (organizadores)
command-tournament-cancel = Cancela un torneo y sus repeticiones (organizadores)
command-leaderboard = Mira la clasificación de este servidor
command-cowbull-admin = Gestiona Picas y Fijas en este servidor
command-cowbull-admin-block = Deja a alguien fuera de las partidas de este servidor
command-cowbull-admin-unblock = Deja que alguien vuelva a jugar
command-cowbull-admin-daily = Publica cada mañana el reto diario y los resultados de ayer
command-cowbull-admin-settings = Muestra o cambia los ajustes de este servidor
command-cowbull-admin-reset = Borra los resultados de la clasificación
option-number = Tu intento, por ejemplo 4851
option-mode = Jugar en un solo tablero, competir en tableros privados o jugar en solitario
option-day = Play a past daily, just for fun: yesterday, or a date from the last 30 days
option-open = Dejar que tu rival sea quien acepte primero
option-tidy = Dejar un solo mensaje por partida y borrar los tableros a los que reemplaza
user-command-Duel = Duelo
user-command-Stats = Estadísticas
option-rules = Con qué reglas jugar
option-digits = Cuántas cifras, letras o fichas tiene el código (si lo cambias, la partida no puntúa)
option-colours = Cuántos colores hay con las reglas colours (si lo cambias, la partida no puntúa)
option-hard = Cada intento debe encajar con todos los resultados anteriores (la partida no puntúa)
option-secret = Si el secreto es fijo o esquiva tus intentos
option-luck = Si todo el mundo tiene la misma suerte en la carrera
option-repeats = Permitir cifras repetidas (la partida no puntúa)
option-attempts = Cuántos intentos admite un tablero (si lo cambias, la partida no puntúa)
option-minutes = Minutos sin intentos para que termine la partida, o duración de una carrera
option-turn-minutes = Minutos por turno (por defecto, 2)
option-hint-kind = Qué tipo de ayuda dar
option-puzzle-level = Dificultad del acertijo (por defecto, según tu puntuación)
option-practice = Play without moving your rating
option-rounds = Cuántos secretos debe descubrir cada participante de la carrera
option-opponent = A quién desafiar (por defecto, al bot)
option-level = Nivel de juego del bot
option-counted-rules = Contar solo las partidas con estas reglas
option-category = Qué partidas contar
option-page = Qué página mostrar
option-period = Qué periodo contar
option-sort = Cómo ordenar la clasificación
option-stats-player = De quién mostrar las estadísticas (por defecto, las tuyas)
option-contest-name = Cómo se llama el concurso
option-prize = Qué reciben los ganadores
option-hours = Cuántas horas dura (por defecto, 24)
option-winners = Cuántos puestos ganan (por defecto, 3)
option-players = Cuántas personas deben jugar en una partida para que cuente (por defecto, 2)
option-daily-cap = Máximo de partidas válidas por persona al día
option-disqualify-player = A quién descalificar
option-running-contest = Qué concurso, si hay varios en marcha
option-ruled-event = Qué concurso o torneo (por defecto, el único concurso en marcha)
option-scoring = Con qué se gana (por defecto, victorias)
option-scope = Dónde cuentan las partidas (por defecto, en este canal)
option-season = Convertirlo en una temporada que se reinicia sola
option-role = Un rol que pasa a los ganadores
option-tournament-name = Cómo se llama el torneo
option-when = Por ejemplo: in 10m, 20:00, fri 8pm o 2027-01-08 20:00 (en la zona horaria del servidor)
option-repeat = Repetirlo siempre a la misma hora local
option-format = Cómo se decide (por defecto, liga)
option-tournament-rounds = Rondas de una liga (por defecto, 3) o tableros por cruce de una eliminatoria (1)
option-round-minutes = Minutos por ronda (por defecto, 5 por tablero)
option-tournament-ping = Un rol al que mencionar al abrir la inscripción y al empezar
option-which-tournament = Qué torneo, si hay varios
option-which-contest = Nombre del concurso (por defecto, el más reciente)
option-language = Idioma de los mensajes que ve todo el mundo
option-timezone = Zona horaria que marca el inicio del día en el servidor, como Europe/Madrid
option-default-rules = Reglas para las partidas que no indiquen otras
option-wording = Con qué palabras se dan los resultados
option-pace = Segundos entre intentos cuando más personas se unen a un tablero
option-allow-channel = Agrega un canal donde se puedan iniciar partidas (si no hay ninguno, valen todos)
option-remove-channel = Quita un canal de esa lista
option-all-channels = Vaciar esa lista para poder jugar en cualquier canal
option-turns = Impedir dos intentos seguidos de alguien en menos de 30 segundos si juega más gente
option-variety = Let the daily change between digits, words and colours through the week
option-max-minutes = Partida más larga que puede iniciar quien no modera (1440 quita el límite)
option-organisers = Un rol que puede organizar concursos y torneos (@everyone lo quita)
option-morning-channel = Dónde publicar (al principio, aquí; luego sigue donde esté, salvo que elijas otro canal)
option-hour = Hora del día, en la zona horaria del servidor (por defecto, 9)
option-morning-ping = Un rol al que mencionar (@everyone lo quita)
option-crown = Un rol que pasa a los mejores de ayer (@everyone lo quita)
option-off = Desactivar el mensaje matutino
option-block-player = A quién bloquear
option-block-hours = Cuántas horas (por defecto, hasta que quites el bloqueo)
option-unblock-player = A quién desbloquear
option-reset-player = De quién borrar los resultados (por defecto, de todo el mundo)
choice-mode-together = together: un solo tablero, en grupo
choice-mode-race = race: un tablero privado por persona
choice-mode-solo = solo: un tablero privado, no puntúa
choice-mode-teams = teams: two teams take turns
choice-mode-challenge = challenge: friends play the same secret, each in their own time
choice-mode-all = all: en grupo y carreras
choice-mode-duel = duel: por puntuación
choice-mode-daily = daily: por racha
choice-mode-points = points: puntos para quienes jugaron bien
choice-scoring-wins = wins: más victorias que puntúan
choice-scoring-points = points: puntos para quienes jugaron bien
choice-scope-channel = channel: aquí y en sus hilos
choice-scope-server = server: en todos los canales
choice-season-week = week: de lunes a domingo
choice-season-month = month: cada mes del calendario
choice-repeat-day = cada día
choice-repeat-week = cada semana
choice-format-league = league: liga, todo el mundo juega todas las rondas
choice-format-knockout = knockout: uno contra uno, y quien pierde queda fuera
choice-period-all = Desde siempre
choice-period-today = Hoy
choice-period-week = Esta semana
choice-period-month = Este mes
choice-sort-wins = wins: más victorias primero
choice-sort-attempts = attempts: menor promedio de intentos primero
choice-language-auto = auto (el idioma del servidor o, si no, el de quien inicia la partida)
choice-language-en = English
choice-language-zh-TW = 繁體中文
choice-language-zh-CN = 简体中文
choice-language-ja = 日本語
choice-language-ko = 한국어
choice-language-es = Español
choice-language-ru = Русский
choice-language-pt-BR = Português (Brasil)
choice-language-fr = Français
choice-language-de = Deutsch
choice-kind-guess = guess: la mejor jugada siguiente
choice-kind-nudge = nudge: un dato seguro y su porqué
choice-kind-codes = codes: los códigos que aún son posibles
choice-difficulty-easy = easy: fila por fila
choice-difficulty-medium = medium: hay que comparar filas
choice-difficulty-hard = hard: hay que suponer algo
choice-difficulty-expert = expert: suposiciones de varios pasos
choice-level-easy = easy: olvida sus resultados más antiguos
choice-level-normal = normal: prueba cualquier número que encaje
choice-level-perfect = perfect: sigue la estrategia óptima
choice-rules-cowbull = cowbull (10 intentos, sin 0 al inicio)
choice-rules-1a2b = 1a2b (sin límite, puede empezar con 0)
choice-rules-words = words (en inglés, 4 letras distintas)
choice-rules-colours = colours (4 fichas de 6 colores)
choice-rules-baseball = baseball (3 cifras del 1 al 9)
choice-rules-hitblow = hitblow (3 digits, it can start with 0)
choice-rules-words-es = words-es (Spanish, 4 different letters)
choice-rules-words-pt = words-pt (Portuguese, 4 different letters)
choice-rules-words-fr = words-fr (French, 4 different letters)
choice-rules-words-de = words-de (German, 4 different letters)
choice-rules-words-ru = words-ru (Russian, 4 different letters)
choice-secret-fixed = fixed: se sortea al inicio
choice-secret-evasive = evasive: cada respuesta deja el máximo de códigos (no puntúa)
choice-luck-own = own: un secreto por persona, y la suerte cuenta
choice-luck-even = even: todo el mundo tiene la misma suerte en cada turno
choice-wording-baseball = baseball (un strike es una cifra en su lugar)
choice-wording-hitblow = hitblow (a hit is the right place)
choice-wording-auto = auto (según las reglas)
choice-wording-cowbull = cowbull (una fija es una cifra en su lugar)
choice-wording-classic = classic (un toro es una cifra en su lugar)
choice-wording-ab = ab (A es una cifra en su lugar, como en 1A2B)
