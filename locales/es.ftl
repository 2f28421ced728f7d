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
    fija: { legend-right }, en su lugar
    pica: { legend-right }, en otro lugar
legend-classic =
    toro: { legend-right }, en su lugar
    vaca: { legend-right }, en otro lugar
legend-ab =
    A: { legend-right }, en su lugar
    B: { legend-right }, en otro lugar
legend-baseball =
    strike: { legend-right }, en su lugar
    bola: { legend-right }, en otro lugar
legend-hitblow =
    hit: { legend-right }, en su lugar
    blow: { legend-right }, en otro lugar
legend-right = { $symbols ->
        [letters] letra correcta
        [colours] color correcto
       *[digits] cifra correcta
    }

shape-distinct = { $digits } cifras distintas, y no puede empezar con 0
shape-distinct-zero = { $digits } cifras distintas, y puede empezar con 0
shape-repeats = { $digits } cifras que pueden repetirse, y no puede empezar con 0
shape-repeats-zero = { $digits } cifras que pueden repetirse, y puede empezar con 0
shape-distinct-from-one = { $digits } cifras distintas del 1 al 9
shape-repeats-from-one = { $digits } cifras del 1 al 9 que pueden repetirse
shape-distinct-colours = { $digits } colores distintos de entre { $colours }
shape-repeats-colours = { $digits } colores de entre { $colours }, y pueden repetirse
shape-word-english = una palabra en inglés de { $digits } letras distintas
shape-word-spanish = una palabra en español de { $digits } letras distintas (la Ñ es una letra aparte)
shape-word-portuguese = una palabra en portugués de { $digits } letras distintas (los acentos no cuentan)
shape-word-french = una palabra en francés de { $digits } letras distintas (los acentos no cuentan)
shape-word-german = una palabra en alemán de { $digits } letras distintas (Ä, Ö y Ü cuentan como AE, OE y UE)
shape-word-russian = una palabra en ruso de { $digits } letras distintas (Ё cuenta como Е)

deleted-player = Jugador eliminado
guesses = { $count } { $count ->
        [one] intento
       *[other] intentos
    }
points = ⭐ { $count } { $count ->
        [one] punto
       *[other] puntos
    }
points-limited = Las partidas en las que ganan puntos menos de tres personas dan a cada una un máximo de { $most } puntos al día. Aquí se llegó a ese límite.
points-lowered = ⭐ +{ $points } (en vez de { $earned })
points-worn = Los puntos se redujeron porque estas personas ya han jugado juntas hoy.
points-found-out = descubrió el { $percent } %
points-last-guess = el último intento
points-rule-shared = El último intento da { $last } puntos. Los anteriores se reparten { $shared }, según cuánto descubrió cada uno.
points-rule-race = Cada tablero resuelto da { $solved } puntos, y hasta { $most } más por superar a quienes también lo resolvieron.
points-rule-tournament = Quien resolvió un tablero gana { $solved } puntos, y hasta { $most } más por superar a quienes también resolvieron alguno.
new-accounts = Una cuenta de menos de { $days } días no hace que la partida de otros cuente ni dé más puntos.
and-more = …y { $count } más, pero ya no queda espacio.
earlier-guesses = …aquí no { $count ->
        [one] cabe { $count } intento anterior
       *[other] caben { $count } intentos anteriores
    }.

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
button-next-board = Siguiente tablero
button-keypad = Teclado
button-enter = Enviar
button-rules = Reglas
button-notes = Notas
button-join-red = Unirse al Rojo
button-join-blue = Unirse al Azul
button-begin = Empezar
button-challenge = Desafío
button-close = Cerrar el desafío
button-compare = Comparar
button-refresh = Actualizar
button-more-options = Más opciones
button-other-word-games = Otros juegos de palabras…
button-yesterday = Reto de ayer
button-start-teams = Equipos
button-hint = Pista
button-hint-guess = Sugerir intento
button-hint-nudge = Dame un dato
button-hint-codes = Listar los secretos
button-stop = Detener o rendirse
button-own-board = Mi tablero
button-new-solo = Nueva partida en solitario
button-keep-playing = Seguir jugando
button-channels-game = La partida del canal
button-learn = Aprender
button-menu = Menú
button-help = Ayuda
button-board = Ver la partida
button-daily = Reto diario
button-puzzle = Acertijo lógico
button-explain = Explicar
button-new-puzzle = Otro acertijo
button-next-step = Siguiente paso
button-show-all = Ver todo
button-play = Jugar
button-retry = Reintentar
button-results = Resultados
button-remind = Recordármelo
button-stop-reminders = Quitar recordatorios
button-leave = Salir
button-standing = Mi posición
button-events = Todos los eventos
button-edit = Editar
button-more-settings = Más ajustes
button-skip = Saltar el próximo
button-event-cancel = Cancelar
button-event-show = Ver el evento
button-event-evidence = Ver las partidas de…
button-disqualify = Descalificar
button-reinstate = Readmitir
button-clear-and-block = Borrar y bloquear
button-block-only = Solo bloquear
button-activity = Actividad
button-log = Registro
button-setup = Configurar
button-leaderboard = Clasificación
button-stats = Mis estadísticas
button-history = Historial
button-progress = Progreso
button-mistakes = Mis errores
button-lessons = Lecciones
button-practise = Practicar
button-retry-guess = Repetir jugada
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
form-notes = Tus notas (solo tú las ves)
form-notes-out = No está
form-notes-in = Sí está
form-notes-ideas = Ideas
edit-hint-out = Lo que crees que no está en el secreto
edit-hint-in = Lo que crees que sí está en el secreto
edit-hint-ideas = Cualquier cosa que quieras recordar
form-edit = Edita el evento
form-name = Nombre
form-prize = Premio
form-when = Cuándo
form-channel = Canal
form-contact = Contacto
form-role = Rol
form-winners = Ganadores
form-daily-cap = Límite diario
form-requires = Requisito
form-zone = Zona horaria
form-turn-on = Activar
edit-hint-start = Cuándo empieza, por ejemplo, fri 8pm ({ $zone })
edit-hint-end = Cuándo termina, por ejemplo, sun 8pm ({ $zone })
edit-hint-channel = Dónde publico sobre el evento. No cambia qué partidas cuentan.
edit-hint-contact = La persona a la que los ganadores deben pedir su premio
edit-hint-role = El rol que reciben los ganadores
edit-hint-winners = Cuántos puestos ganan
edit-hint-daily-cap = Máximo de partidas que cuentan por persona y día. Déjalo vacío para no poner límite.
edit-hint-requires = Un rol necesario para participar

title-together = 🐮 Picas y Fijas
title-hosted = 🎩 Partida con anfitrión
title-race = 🏁 Carrera
title-duel = ⚔️ Duelo
title-daily = 📅 Reto diario
title-solo = 🧩 Partida en solitario
title-teams = 🤝 Equipos
title-challenge = 🎯 Desafío
title-replay = 📅 Reto diario pasado
title-lesson = 🎓 Tu primera partida
title-exercise = 📚 Práctica
title-retry = 🔁 Segunda oportunidad
board-code = Así es el secreto: { $shape }.
board-code-short = Secreto: { $shape }
board-hard-short = modo difícil
notice-guess-not-used = ⚠️ No usé { $guess }. Con la suerte igualada, yo hago el primer intento por ti. Mira su resultado y luego haz el tuyo.
notice-text-not-used = ⚠️ No usé lo que escribiste. Con la suerte igualada, yo hago el primer intento por ti. Mira su resultado y luego haz el tuyo.
race-by-solving = Nadie más descubrió el secreto de su tablero.
race-by-guesses = Fue quien usó menos intentos: { $own }, contra { $next } del segundo puesto.
race-by-time = Hubo empate en intentos, así que decidió el tiempo: { $own } contra { $next }.
race-by-a-moment = Hubo empate en intentos, y ganó por menos de un segundo.
duel-choose-by = El tiempo para elegir los secretos termina { $when }.
refused-race-goes-on = Ya terminaste, pero la carrera sigue para que los demás también puedan jugar. Termina { $when } como muy tarde.
refused-channel-taken = Aquí se está jugando otra partida. Espera a que termine o juega en solitario.
advice-other-channel = También puedes empezar la tuya en un hilo o en otro canal.
advice-moderator = Un moderador puede ponerle fin en cualquier momento.
board-attempts = Intentos usados: { $used }, **restantes: { $left }**
board-attempts-open = Intentos usados: { $used }, sin límite
board-untried = 🔤 Sin probar: { $letters }
board-shortened = Este tablero es largo, así que solo muestra los intentos y sus resultados.
board-secret = El secreto era { $secret }.
board-own-secret = 🤫 El secreto que elegiste es { $secret }.
board-evening = 🌙 Esta noche: { $list } (partidas ganadas)
notes-out = 📝 No está: { $list }
notes-in = 📝 Sí está: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = Fui cambiando el secreto, pero nunca di un resultado falso. { $secret } encaja con todos.
board-dealt = intento hecho por el bot
board-hard = 🧱 Modo difícil: cada intento debe ser un secreto que aún sea posible.
board-evasive = 🦊 Iré cambiando el secreto para escaparme de ti, pero todos los resultados seguirán siendo verdad.
board-even = ⚖️ Todos tienen la misma suerte, así que gana quien elige mejor. Yo hago el primer intento por ti.
board-idle = La partida termina { $when } si nadie hace un intento.
board-idle-own = Tu tablero se cierra { $when } si no haces un intento.
board-which = ¿Para qué partida es ese intento? Tienes un tablero privado, y en este canal también hay una partida. Aún no usé el intento y nadie más lo ha visto.
board-which-won = **{ $name }** ganó la partida de este canal, así que ya terminó.
board-which-ended = La partida de este canal ya terminó.
board-which-late = No usé tu intento. Si era para tu tablero privado, pulsa **Mi tablero** para jugarlo allí.
offer-for-guess = No usé tu intento. Para jugarlo en un tablero privado que dejaste abierto, pulsa ese tablero.
offer-boards = Para seguir con un tablero privado que dejaste abierto, pulsa ese tablero.
confirm-daily = **¿Te rindes en tu reto diario?** Contará como no resuelto, y no tendrás otra oportunidad.
confirm-streak = Así termina tu racha de { $count } { $count ->
        [one] día
       *[other] días
    }.
confirm-puzzle = **¿Te rindes en tu acertijo lógico?** Cuenta como una respuesta incorrecta y baja tu puntuación en acertijos.
confirm-round = **¿Te rindes en esta ronda del torneo?** Contará como no resuelta, y no podrás volver a ella.
confirm-board = La partida de este canal ya terminó. **¿Detienes también tu tablero privado?**
confirm-challenge = **Tu desafío sigue abierto aquí.** Si lo cierras, nadie podrá seguir jugando.
confirm-hint = **¿Quieres una pista?** Esta partida dejará de contar para la clasificación, para ti y para quienes se unan.
confirm-puzzle-hint = **¿Quieres una pista para tu acertijo lógico?** Cuenta como una respuesta incorrecta y baja tu puntuación en acertijos.
board-cannot-post = No tengo permiso para publicar aquí por mi cuenta. Si la partida termina entre un intento y otro, lo verás con `/cowbull board`.
unranked-direct-message = No cuenta para la clasificación, porque esto es un mensaje directo.
unranked-hosted = No cuenta para la clasificación, porque una persona eligió el secreto.
unranked-solo = No cuenta para la clasificación, porque es una partida en solitario.
unranked-teams = No cuenta para la clasificación, porque se juega en equipos.
unranked-challenge = No cuenta para la clasificación, porque un amigo podría decirte el secreto.
unranked-replay = Un reto diario pasado no da puntos ni suma a la racha.
unranked-against-bot = No cuenta para la clasificación, porque se juega contra el bot.
unranked-variant = No cuenta para la clasificación, porque se cambiaron las reglas.
unranked-hinted = No cuenta para la clasificación, porque alguien pidió una pista.
unranked-unopposed = Una carrera solo cuenta para la clasificación si juegan al menos dos personas.
ended-out-of-attempts = 💥 **Se acabaron los intentos.**
ended-idle = ⌛ **Se acabó el tiempo**, porque nadie hizo un intento en mucho rato.
ended-idle-own = ⌛ **Se acabó el tiempo**, porque pasaste mucho rato sin hacer un intento.
ended-stopped = 🛑 **Se detuvo la partida.**
ended-stopped-by = La detuvo { $name }.
ended-downtime = 🔌 **El tiempo se acabó mientras yo estaba sin conexión.** Nadie pierde.

together-start = { $name } empezó una partida. Cualquiera puede jugar: pulsa **Adivinar**. Gana quien adivine el secreto.
hosted-start = { $name } eligió un secreto. Los demás pueden pulsar **Adivinar** para descubrirlo.
hosted-by = { $name } eligió el secreto.
hosted-next = 🎩 { $name }, te toca elegir un secreto. Pulsa **Jugar de nuevo**.
shared-credit = 🔎 { $name } fue quien más averiguó ({ $percent }% de lo que se descubrió).
shared-won = 🎉 ¡**{ $name } gana** en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!

solo-start = Solo tú ves este tablero. Pulsa **Adivinar** para empezar a buscar el secreto.
lesson-start =
    Tengo un secreto y tú tienes que adivinarlo. Después de cada intento te doy un resultado y te explico qué significa.
    Pulsa **Adivinar** y haz cualquier intento, como `123`.
lesson-none = 💬 Ninguna de las cifras { $digits } está en el secreto, así que ya no las uses.
lesson-placed = 💬 Mira las cifras { $digits }. { $exact ->
        [one] Una está en el secreto, y en su lugar. Las otras dos no están en el secreto.
       *[other] Dos están en el secreto, y en su lugar. La otra no está en el secreto.
    } El resultado no dice cuál es cuál.
lesson-misplaced = 💬 Mira las cifras { $digits }. { $misplaced ->
        [one] Una está en el secreto, pero en otro lugar. Las otras dos no están en el secreto.
       *[other] Dos están en el secreto, pero en otros lugares. La otra no está en el secreto.
    } El resultado no dice cuál es cuál.
lesson-both = 💬 Mira las cifras { $digits }. Una está en su lugar, otra va en otro lugar y otra no está en el secreto. El resultado no dice cuál es cuál.
lesson-all = 💬 Ya tienes las tres cifras, pero el orden está mal. { $exact ->
        [0] Todavía ninguna está en su lugar.
       *[other] Una está en su lugar, y hay que intercambiar las otras dos.
    }
lesson-left = Secretos que aún son posibles: **{ $count }**. Si no sabes cómo seguir, pulsa **Pista**.
lesson-done = ¡Así se juega! El secreto normal tiene cuatro cifras. Pulsa **Menú** para elegir un modo de juego.

rules-title = 📖 Reglas de esta partida
rules-together = Todos juegan en un mismo tablero y comparten los intentos. Gana quien adivine el secreto.
rules-hosted = { $name } eligió el secreto, y los demás juegan en un mismo tablero. Gana quien adivine el secreto.
rules-race = Cada persona tiene un tablero privado con un secreto distinto. Gana quien use menos intentos. Si hay empate, gana quien tarde menos.
rules-duel = Cada jugador elige un secreto, y se juega por turnos. Gana quien adivine primero el secreto de su rival. Los dos tienen siempre la misma cantidad de turnos.
rules-daily = Hoy todos aquí tienen el mismo secreto, cada uno en un tablero privado. Descúbrelo día tras día para lograr una racha.
rules-daily-own = Hoy cada jugador tiene un secreto distinto, en un tablero privado. Descubre el tuyo día tras día para hacer una racha.
rules-solo = Este tablero es solo para ti. No cuenta para la clasificación, así que las pistas son gratis.
rules-teams = Cada equipo busca su propio secreto, y se juega por turnos. Cualquiera del equipo puede hacer el intento. Gana el primer equipo que descubra su secreto. Los dos equipos tienen siempre la misma cantidad de turnos.
rules-challenge = Todos tienen el mismo secreto y un solo tablero privado para descubrirlo. Juega cuando quieras. Gana quien use menos intentos.
rules-counts = El resultado te dice cuántos aciertos tienes, pero no cuáles son.

menu-title = 🐮 ¿A qué jugamos?
menu-body =
    ¿Es tu primera vez? Pulsa **Aprender** y te enseño en un minuto.
    O elige las reglas en la lista y luego pulsa un modo de juego.
menu-options-body = Cambia lo que quieras en las listas. Luego pulsa **Carrera** o **Duelo con el bot**.
menu-rounds = Rondas de la carrera: { $count }
menu-luck-own = Carrera con un secreto al azar para cada uno
menu-luck-even = Carrera con la misma suerte para todos

race-start = Cada persona tiene un tablero privado con un secreto distinto. Gana quien use menos intentos. Pulsa **Adivinar** para unirte.
race-start-even = Cada persona tiene un tablero privado. Gana quien use menos intentos y, si hay empate, quien tarde menos. Pulsa **Unirse** para recibir tu tablero.
race-own-join = Pulsa **Siguiente tablero** para recibir tu tablero de la ronda { $round }.
race-rounds = Hay { $rounds } rondas, y se suman los intentos que hagas en todas.
race-limit = Intentos permitidos en cada tablero: { $count }.
race-nobody-yet = Todavía no se ha unido nadie.
race-ends = La carrera termina { $when }.
race-round = ronda { $round } de { $rounds }
race-solved-some = resolvió { $solved } de { $rounds }
race-playing = jugando
race-solved = lo resolvió
race-resigned = se rindió
race-unsolved = sin resolver
race-penalty = Un tablero sin resolver cuenta como { $count } intentos.
race-won = 🎉 **¡{ $name } gana la carrera!**
race-no-winner = **La carrera terminó**, y nadie descubrió su secreto.
race-downtime = 🔌 El tiempo se acabó mientras yo estaba desconectado. Quienes habían terminado conservan su resultado, y un tablero sin terminar no cuenta como derrota.
race-own-round = **Tu tablero, ronda { $round } de { $rounds }**
race-own-board = **Tu tablero**
board-solved = 🎉 ¡**Resuelto** en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!
race-own-next = Con tu próximo intento empieza la ronda { $round }, con un secreto nuevo.
race-own-done = Ya terminaste. Publicaré los resultados cuando acabe la carrera.
race-own-resigned = 🏳️ Te rendiste en esta carrera.

duel-challenge = ¡**{ $challenger }** invita a **{ $opponent }** a un duelo! Cada uno elige un secreto. Gana quien adivine primero el de su rival.
duel-challenge-open = ¡**{ $challenger }** busca rival para un duelo! Pulsa **Aceptar** para jugar. Cada uno elige un secreto. Gana quien adivine primero el de su rival.
duel-lapsed-open = ⌛ Nadie aceptó el duelo con { $challenger }.
duel-terms = Minutos por turno: { $minutes }.
duel-lapses = Esta invitación vence { $when }.
duel-accepted = ¡Hay duelo: **{ $challenger }** contra **{ $opponent }**! Cada uno debe pulsar **Elegir secreto**. Tu rival tendrá que adivinar el tuyo.
duel-accepted-bot = ¡Hay duelo: **{ $challenger }** contra **{ $opponent }**! Pulsa **Elegir secreto**, y yo trataré de adivinarlo.
duel-secret-in = ✅ { $name } ya eligió.
duel-secret-of = El secreto que eligió { $name } era { $secret }.
duel-secret-taken = ✅ Guardé tu secreto. El duelo empieza cuando tu rival elija el suyo.
duel-no-guesses = Aún no hay intentos.
duel-turn = 👉 Juega **{ $name }**. El turno termina { $when }.
turn-half-gone = ⏳ Ya pasó la mitad de tu turno. Termina { $when }.
duel-last-chance = ¡{ $name } descubrió el secreto! { $other } tiene un último intento para empatar.
duel-won = 🎉 **¡{ $name } gana el duelo!**
duel-solved-in = Lo logró en { $count } { $count ->
        [one] intento
       *[other] intentos
    }.
duel-drawn-solved = 🤝 **Es un empate**, porque los dos descubrieron el secreto en el mismo turno.
duel-drawn-unsolved = 🤝 **Es un empate**, porque los dos se quedaron sin intentos.
duel-forfeit = ⌛ { $name } se quedó sin tiempo.
duel-resigned = 🏳️ { $name } se rindió.
duel-declined = { $opponent } rechazó el duelo con { $challenger }.
duel-lapsed = ⌛ El duelo de { $challenger } contra { $opponent } no empezó a tiempo.
duel-void = 🛑 **Se canceló el duelo.** Nadie pierde.
duel-rating = { $name }: puntuación **{ $rating }** ({ $change })
duel-rival-new = { $name }: la puntuación no cambia, porque la otra persona tiene una cuenta nueva o empezó de cero
duel-unrated-today = Las puntuaciones no cambiaron, porque entre las mismas dos personas solo cambian una vez al día.
duel-unrated-no-guess = Las puntuaciones no cambiaron, porque nadie hizo ningún intento.
team-red = 🔴 Equipo Rojo
team-blue = 🔷 Equipo Azul
teams-lobby = { $name } quiere jugar en equipos. Únete a uno y pulsa **Empezar** cuando estén todos. Para salir de tu equipo, pulsa su botón otra vez.
teams-nobody = nadie todavía
teams-own-secrets = Cada equipo busca un secreto distinto, así que usa solo los resultados de tu equipo.
teams-first = Juega primero: { $team }.
teams-lobby-closes = Si nadie pulsa **Empezar**, esta partida se cancela { $when }.
teams-lapsed = ⌛ Nadie pulsó **Empezar** a tiempo, así que se canceló la partida.
teams-won = 🎉 **¡{ $team } gana!**
challenge-start = ¡**{ $name }** te desafía! Todos tienen el mismo secreto, en un tablero privado. ¿Quién usará menos intentos? Pulsa **Jugar** cuando quieras.
challenge-closes = El desafío se cierra { $when }.
challenge-closed = El desafío de **{ $name }** está cerrado.
challenge-won = 🎉 **¡{ $name } lo hizo mejor que nadie!**
challenge-hinted = con pista
challenge-own-done = Pulsa **Comparar** para ver cómo jugaron los demás.
compare-title = 👀 Los intentos de todos
compare-key = Cada intento tiene su resultado al lado. `1/2` significa { $score }.
compare-figures = habilidad { $skill } · suerte { $luck }
compare-average = 📊 Media de los { $players }: { $guesses } intentos
compare-scores-only = Un tablero con interrogaciones se empezó antes de que los intentos se mostraran a otros, así que solo muestra sus resultados.

daily-day = **Reto #{ $number }** · { $day }
daily-start = Hoy todos aquí tienen el mismo secreto. Tienes un solo tablero privado para descubrirlo. Pulsa **Adivinar**.
daily-start-own = Hoy cada jugador tiene un secreto distinto. Tienes un solo tablero privado para descubrir el tuyo. Pulsa **Adivinar**.
daily-others-see = 👀 Los demás verán tus intentos cuando ya no puedan jugar este reto diario.
daily-put-away = Guardé tu tablero. No hiciste ningún intento, así que el secreto sigue oculto y puedes jugar más tarde.
daily-streak = 🔥 Racha: { $count } { $count ->
        [one] día
       *[other] días
    }
daily-milestone = 🏅 **¡Una racha de { $days } días!** Muy bien.
daily-streak-ended = 💔 Tu racha de { $count } { $count ->
        [one] día
       *[other] días
    } ha terminado.
daily-saver-used = 🛟 { $count ->
        [one] Faltaste un día, y un salvavidas mantuvo tu racha.
       *[other] Faltaste { $count } días, y tus salvavidas mantuvieron tu racha.
    }
replay-start = Este es el reto diario de un día que ya pasó. Puedes jugarlo solo por diversión, en un tablero privado.
daily-points = ⭐ Puntos: +{ $count }. Hasta { $guesses } intentos dan { $most }, y más intentos dan menos.
daily-next = El próximo reto diario llega { $when }.
daily-next-ready = Te espera un nuevo reto diario: `/daily`.
daily-shared-solved = ¡**{ $name }** resolvió el reto #{ $number } en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!
daily-shared-unsolved = **{ $name }** no resolvió el reto #{ $number }.
share-key = { $exact } en su lugar · { $misplaced } en otro lugar · { $miss } no está. Cada fila está ordenada, así que no indica posiciones.
share-again = Ya publicaste este. Para compartirlo en otro sitio, copia el texto de arriba.
daily-savers = 🛟 Salvavidas: { $count }. Si faltas un día, un salvavidas mantiene tu racha.
daily-results-title = 📊 Resultados del reto diario
daily-results-none = Todavía nadie lo ha terminado.
daily-or-fewer = { $count } intentos o menos
daily-unsolved = Sin resolver
morning-ready = **El reto #{ $number } está listo.** Todos tienen el mismo secreto, cada uno en un tablero privado.
morning-ready-own = **El reto #{ $number } está listo.** Cada jugador tiene un secreto distinto, en un tablero privado.
morning-yesterday = **Ayer**
morning-streak = 🔥 Racha de este servidor: { $count } { $count ->
        [one] día
       *[other] días seguidos
    } con al menos una persona que resolvió el reto.
morning-tournament = 🏟️ Hoy se juega **{ $name }**. Empieza { $when } en { $channel }. Únete con `/cowbull events`.
morning-last-day = ⏳ Hoy es el último día de **{ $name }**. Termina { $when }.
morning-week = 📈 **La semana pasada** · jugadores: { $players } · partidas: { $games }
reminder-your-server = tu servidor
reminder-this-chat = este chat
reminders-on = Te enviaré un mensaje directo tres horas antes de que tu racha termine o pierda un salvavidas.
reminders-test = Ahora te envío un mensaje de prueba. Si no llega, permite los mensajes directos de este servidor y vuelve a pulsar.
reminders-off = Ya no te recordaré esa racha.
reminder-confirmed = Activaste los recordatorios del reto diario en { $channel }.
reminder = 🔥 Tu racha de { $count } { $count ->
        [one] día
       *[other] días
    } termina { $when }. Juega `/daily` en { $channel } para mantenerla.
reminder-saver = 🛟 El reto de hoy termina { $when }. Juega `/daily` en { $channel }, o tu racha gastará un salvavidas. Días hasta ahora: { $count }.

contest-title-started = 📣 Empieza un concurso
contest-title-running = 📊 Posiciones del concurso
contest-title-ended = 🏆 Los ganadores
contest-terms-server = Valen las victorias en todo este servidor, si cuentan para la clasificación. Gana el concurso quien tenga más. Termina { $when }.
contest-terms-points = Valen los puntos ganados en { $channel } y sus hilos. Termina { $when }.
contest-terms-points-server = Valen los puntos ganados en todo este servidor. Termina { $when }.
contest-terms-daily = Solo valen los puntos del reto diario, desde el del { $day }. Con menos intentos se ganan más puntos. Termina { $when }.
contest-dailies-here = Un reto diario solo vale si lo empiezas en { $channel } o sus hilos.
contest-every-week = Vuelve a empezar cada lunes.
contest-every-month = Vuelve a empezar el primer día de cada mes.
contest-next-season = 🔄 Ya empezó la nueva temporada, y todos parten de cero.
contest-role = 🎖️ **Rol:** { $role }
event-requires = 🔒 Solo participan los miembros con el rol { $role }.
contest-terms = Valen las victorias en { $channel } y sus hilos, si cuentan para la clasificación. Gana el concurso quien tenga más. Termina { $when }.
contest-rules = Solo cuentan las partidas de `{ $rules }`.
contest-places = Número de ganadores: { $count }
contest-players = Una partida solo cuenta si { $count ->
        [one] al menos una persona hace
       *[other] al menos { $count } personas hacen
    } un intento.
contest-daily-counts-too = El reto diario también vale, aunque se juega a solas.
contest-cap = Partidas que cuentan por persona al día: { $count } como máximo
contest-own-secrets = En cada nuevo día de este concurso, el reto diario da a cada jugador su propio secreto.
contest-same-secret = ⚠️ Todos tienen el mismo secreto en el reto diario, así que se puede pasar a otros. Un administrador puede cambiarlo con `daily-secret`.
contest-prize = 🎁 **Premio para quien gane:** { $prize }
contest-prize-each = 🎁 **Premio para cada uno de los { $count } primeros:** { $prize }
contest-title-corrected = ✏️ Una corrección
contest-corrected = Un organizador corrigió los resultados. Ahora los ganadores son:
contest-corrected-nobody = Un organizador corrigió los resultados. Ahora no gana nadie.
contest-cannot-post = No tengo permiso para publicar aquí por mi cuenta. Cuando termine, verás los resultados con `/contest winners`.
contest-organiser = Organiza: { $name }.
contest-no-wins-yet = Aún no hay ninguna partida que cuente. Juega tú la primera: `/cowbull start`.
contest-no-dailies-yet = Aún no ha contado ningún reto diario. Empieza tú: `/daily`.
contest-over = El concurso terminó. ¡Gracias a todos por jugar! Los ganadores son:
contest-no-winners = El concurso terminó. No ganó nadie, porque ninguna partida contó.
contest-claim = ¡Felicidades! Habla con **{ $name }** para pedir tu premio.
contest-claim-from-manager = ¡Felicidades! Pide tu premio a quien administre este servidor.
contest-disqualified = Se descalificó a { $name } de **{ $contest }**.
which-to-disqualify = ¿De cuál de estos descalifico a { $name }?
which-to-reinstate = ¿En cuál de estos readmito a { $name }?
offer-to-block = También puedes bloquear a esta persona en las partidas del servidor. Al borrar, sus victorias, puntos y puntuación salen además de las clasificaciones, y no se puede deshacer.
contest-reinstated = { $name } vuelve a **{ $contest }**, con todo lo que había ganado.
contest-export = Todas las posiciones de **{ $contest }** están en el archivo.

title-round = 🏟️ Torneo
tournament-list-title = 🏟️ Torneos
tournament-none = No hay ningún torneo programado. Un organizador puede crear uno con `/tournament create`.
tournament-show = Ver { $number }
tournament-under-way = En curso.
tournament-starts = Empieza { $when } ({ $time }).
tournament-every-day = 🔄 Se repite cada día.
tournament-every-week = 🔄 Se repite cada semana.
tournament-league = **Liga:** todos juegan todas las rondas. Rondas: { $rounds }. Minutos por ronda: { $minutes }. Todos tienen la misma suerte. Gana quien use menos intentos y, si hay empate, quien tarde menos.
tournament-knockout = **Eliminatoria:** se juega uno contra uno, y quien pierde queda fuera. Tableros por enfrentamiento: { $rounds }. Minutos por enfrentamiento: { $minutes }. Todos tienen la misma suerte. Gana quien use menos intentos y, si hay empate, quien tarde menos.
tournament-entrants = **Participantes: { $count }** de un máximo de { $most }
tournament-joined = ¡Ya estás dentro! Empieza { $when } en { $channel }. Llega a tiempo y pulsa **Adivinar**.
tournament-joined-late = ¡Ya estás dentro! La primera ronda ya empezó, así que pulsa **Adivinar** ahora.
tournament-next-pairs = **Próxima ronda**
tournament-past-round = **Ronda { $round }** (intentos)
tournament-left = Saliste de este torneo.
tournament-begun = Ya empezó la primera ronda.
tournament-you-cancelled = Se canceló **{ $name }**, y no se repetirá.
tournament-round = **Ronda { $round } de { $rounds }**
tournament-play = Pulsa **Adivinar** para recibir tu tablero privado.
tournament-next-round = La ronda { $round } terminó. La próxima empieza { $when }.
tournament-byes = Jugadores que pasan de ronda sin jugar: { $count }
tournament-absent = no jugó
tournament-missed-rounds = rondas sin jugar: { $count }
tournament-penalty = Si faltas a una ronda o no descubres su secreto, cuenta como { $count } intentos y todo el tiempo de la ronda.
tournament-won = 🏆 **¡{ $name } gana el torneo!**
tournament-no-winner = El torneo terminó sin ganador.
tournament-too-few = Este torneo se canceló, porque hacen falta al menos dos jugadores.
tournament-cancelled = Un organizador lo canceló.
tournament-missed = Este torneo se canceló, porque yo estaba sin conexión cuando tenía que empezar.
tournament-bracket = Un cuadro de los enfrentamientos, con el número y los intentos de cada jugador
tournament-entered = ✅ Estás en este torneo.
tournament-not-entered = No estás en este torneo.
tournament-own-bye = Pasas directamente a la próxima ronda, sin jugar.
tournament-own-out = Quedaste fuera. ¡Gracias por jugar!
round-rival = ⚔️ Te toca jugar contra { $name }.
round-own-board = **Tu tablero { $board } de { $boards }**
round-next-board = Pulsa **Siguiente tablero** para recibir tu siguiente tablero.
round-ends = La ronda termina { $when }, o cuando todos hayan acabado.
round-done = Ya terminaste esta ronda. Publicaré los resultados cuando acabe.
round-over = La ronda terminó. Los resultados están en el mensaje del torneo.
rules-round = En esta ronda cada persona tiene un tablero privado, y todos tienen la misma suerte. Gana quien use menos intentos. Si hay empate, gana quien tarde menos desde que recibe su tablero.
events-title = 🏆 Eventos
events-none = No hay ningún evento ahora, y aún no se ha jugado ninguno. Un organizador puede usar `/contest start` o `/tournament create`.
events-running = __**En curso**__
events-coming = __**Próximamente**__
events-finished = __**Ganadores anteriores**__
events-pick = Elige un evento
event-ends = termina { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = se está jugando en { $channel }
event-called-off = cancelado
event-entrants = 👥 Participantes: { $count }
event-leader = { $name } va ganando: { $score }
event-no-leader = Todavía nadie ha sumado nada.
event-no-winner = No ganó nadie.
event-nothing = No cambiaste nada.
event-edited = ✅ Guardé tus cambios. Los jugadores y los puntos siguen igual.
event-edited-series = ✅ Guardé tus cambios, para este evento y para el resto de la serie. Los jugadores y los puntos siguen igual.
event-skipped = ✅ Ese no se jugará. La serie sigue en la fecha de abajo, y quienes se unieron siguen dentro.
event-cancel = ¿Cancelar **{ $name }**? No ganará nadie, y avisaré a quienes se unieron. No se puede deshacer.
event-cancel-series = ¿Cancelar **{ $name }** y el resto de su serie? No ganará nadie, y avisaré a quienes se unieron. No se puede deshacer.
season-stop = ¿Terminar **{ $name }** ahora? Ganarán quienes van primero y **no habrá más temporadas.** No se puede deshacer.
season-stopped = **{ $name }** ha terminado y voy a publicar a los ganadores. No habrá más temporadas.
event-corrected = Corregí los resultados, y ahora publico los nuevos ganadores.
event-notice-moved = **{ $name }** cambió de horario o de canal. Sigues dentro.
event-notice-cancelled = Un organizador canceló **{ $name }**. No gana nadie.
evidence-title = 🔎 Partidas de un jugador
evidence-heading = **{ $name }** en **{ $event }**
evidence-out = Está fuera de este evento.
evidence-rounds = Tableros resueltos en el evento: { $solved } · intentos: { $guesses } · tiempo: { $time }
evidence-time = **Victorias y puntos en este servidor,** del { $from } al { $to }:
evidence-nothing = No tiene puntos ni victorias que cuenten para la clasificación.
evidence-beside = **Comparado con el servidor,** con { $rules }:
evidence-guesses-win = Media de intentos por victoria: **{ $own }** (servidor: { $server })
evidence-guesses-daily = Media de intentos por reto diario: **{ $own }** (servidor: { $server })
evidence-quick = Retos diarios resueltos en { $guesses } intentos o menos: **{ $own } %** (servidor: { $server } %)
evidence-perfect = El juego perfecto resuelve así de rápido el { $percent } %.
evidence-partner = Jugó sobre todo con { $name }. Partidas en común: { $games } de { $all } con otras personas.
evidence-new-accounts = Cuentas nuevas entre las personas con las que jugó: { $count } de { $all }.
evidence-erased = Partidas con personas que después borraron sus datos: { $games }.
evidence-dailies = Retos diarios resueltos al primer o segundo intento: { $quick } de { $all }.
evidence-speed = Lo que suele tardar desde el primer intento hasta resolver el tablero: { $time }.
evidence-caution = Son datos, no pruebas. Los amigos suelen jugar juntos, y la suerte existe.
activity-title = 📈 Actividad
activity-heading = Cada línea es una semana, desde el lunes. Un jugador cuenta cuando termina una partida.
activity-week = { $day } · jugadores: **{ $players }** · partidas: **{ $games }**
activity-alt = Gráficos de barras de los jugadores y las partidas de cada una de las últimas doce semanas
chart-players = Jugadores
chart-games = Partidas
log-title = 📜 Registro
log-empty = Todavía no se ha cambiado nada.
log-kept = El registro guarda { $days } días.
log-settings = { $name } cambió los ajustes.
log-morning = { $name } cambió el mensaje de la mañana.
log-created = { $name } creó **{ $event }**.
log-edited = { $name } editó **{ $event }**.
log-skipped = { $name } suspendió una edición de **{ $event }**.
log-begun = { $name } empezó **{ $event }** antes de tiempo.
log-stopped = { $name } terminó **{ $event }** antes de tiempo.
log-cancelled = { $name } canceló **{ $event }**.
log-blocked = { $name } bloqueó a { $player }.
log-unblocked = { $name } desbloqueó a { $player }.
log-disqualified = { $name } descalificó a { $player } de **{ $event }**.
log-reinstated = { $name } readmitió a { $player } en **{ $event }**.
log-reset-player = { $name } borró los resultados de { $player }.
log-reset-everyone = { $name } borró los resultados de todos.

stats-title = 📈 Estadísticas
stats-none = { $name } aún no ha terminado ninguna partida aquí. Empieza una con `/cowbull start`.
stats-games = Partidas: **{ $games }** · ganadas: **{ $wins }** ({ $percent }%)
stats-helped = Veces que ayudó a alguien a ganar: **{ $count }**
stats-attempts = Intentos usados: promedio **{ $average }** · récord **{ $best }**
stats-streak = Victorias seguidas: **{ $current }** · récord **{ $best }**
stats-daily = Racha del reto diario: **{ $current }** · récord **{ $best }**
stats-rating = Puntuación en duelos: **{ $rating }**
rating-provisional = { $rating }, provisional
stats-skill = Habilidad en las últimas partidas: **{ $skill }** de 100
stats-puzzle-rating = Puntuación en acertijos: **{ $rating }**
stats-chart = Intentos usados en { $count } { $count ->
        [one] tablero
       *[other] tableros
    } de `{ $rules }`:
chart-attempts = intentos
chart-player = jugador
chart-failed = sin resolver
chart-perfect = juego perfecto
stats-bars-key = Entre paréntesis está lo que lograría un jugador perfecto.
stats-calendar = **Retos diarios.** Cada línea es una semana, desde el lunes.
stats-calendar-key = ✅ resuelto · ❌ sin resolver · ▫️ sin jugar
stats-alt = Un gráfico de barras de los intentos usados en cada tablero, junto a los de un jugador perfecto. Intentos y tableros: { $bars }.

export-ready = Todo lo que tengo guardado sobre ti está en el archivo.
forget-question =
    ¿Quieres que borre todo sobre ti, en **todos** los servidores? Te rendirás en tus partidas en curso y perderás tus victorias, puntuaciones y rachas. En las partidas con otras personas aparecerá «Jugador eliminado».
    No se puede deshacer.
forget-done = ✅ Borré tus datos. Si vuelves a jugar, empezarás de cero.

bot-easy = 🤖 cowbull (fácil)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (perfecto)
hint-title = 💡 Pista
hint-possible = { $count ->
        [one] Queda **{ $count }** secreto posible.
       *[other] Quedan **{ $count }** secretos posibles.
    }
hint-possible-words = { $count ->
        [one] Queda **{ $count }** palabra posible.
       *[other] Quedan **{ $count }** palabras posibles.
    }
hint-some-codes = Aquí tienes { $count }:
nudge-nothing-yet = Todavía no se sabe nada. Haz cualquier intento y vuelve a preguntar.
hint-best = El mejor intento es { $guess }.
hint-good = Un buen intento es { $guess }.
hint-unranked = Por la pista, esta partida ya no cuenta para la clasificación.
hint-in-challenge = Junto a tu nombre se verá que usaste una pista.
nudge-no-more = No tengo ningún dato nuevo para ti. Por ahora, lo único seguro es lo que dice cada resultado por sí solo.
nudge-why = **¿Por qué?**
nudge-by-counting = Revisé todos los secretos que aún son posibles ({ $count }), y se cumple en todos.
review-dealt = Este intento lo hice yo por ti.
review-title = 🔍 Análisis
review-skill = Habilidad promedio: **{ $skill }**
review-row = Secretos posibles: { $before } → { $after } · habilidad { $skill } · suerte { $luck }
verdict-forced = Solo había un secreto posible, y lo elegiste.
verdict-toss-up = Había dos secretos posibles, y elegiste uno.
verdict-toss-up-lost = Había dos secretos posibles. Elegiste bien, pero era el otro.
verdict-best = ⭐ **El mejor.**
verdict-best-known = ⭐ **El mejor** que pude encontrar.
verdict-good = 👍 **Bueno.**
verdict-doubtful = 🤔 **Podría ser mejor.**
verdict-blunder = ❌ **Un error.**
verdict-lucky = 🍀 **¡Lo descubriste!** Tuviste suerte, porque aún había { $count } secretos posibles. Habría sido más seguro intentar { $guess }.
review-even = En esta partida, todos tuvieron la misma suerte en cada intento.
review-best = El mejor intento era { $guess }.
review-better = Era mejor intentar { $guess }.
review-slightly-better = { $guess } era solo un poco mejor.
review-only = Solo { $guess } encajaba con todos los resultados.
review-tests = A diferencia del tuyo, prueba { $list }.
review-tests-places = Prueba lo mismo en otras posiciones.
review-could-win = { $guess } podía ganar en el acto, y tu intento no.
review-only-a-test = { $guess } no puede ser el secreto, pero su resultado te dice más.
review-worst = Con mala suerte, tu intento deja { $played } secretos posibles. { $guess } dejaría { $better } como máximo.
review-chance = Tu probabilidad de ganar era de { $played } entre { $count }. Con { $guess }, habría sido de { $better } entre { $count }.
review-cost = De media, tu elección cuesta unos { $guesses } intentos más.
review-cost-whole = De media, tu elección cuesta un intento entero o más.
review-slip = 📌 **Para aprender:** el intento { $number }, { $guess }, fue el más flojo que hiciste. De media, con { $best } una partida así termina antes.
review-slip-certain = 📌 **Para aprender:** en el intento { $number }, { $best } era el único secreto posible, así que habría ganado.
review-slip-late = 📌 **Para aprender:** el intento { $number }, { $guess }, fue el más flojo que hiciste. Con tan pocos intentos restantes, { $best } era mejor camino para ganar.
review-breakthrough = 📌 **El momento clave:** el intento { $number }, { $guess }, bajó los secretos posibles de { $before } a { $after }.
review-key =
    La habilidad mide si elegiste bien. 100 es perfecto.
    La suerte mide cuánto te ayudó el resultado. 50 es lo normal.
history-title = 🗂️ Tus partidas
history-pick = Elige una partida para ver su análisis
training-no-games = No tienes ninguna partida terminada que mostrar. Juega una y vuelve.
training-unjudged = Partidas que aún estoy analizando: { $count }. Abre esto otra vez en un momento para verlas también.
progress-title = 📈 Tu progreso
progress-recent = Habilidad en tus últimas partidas ({ $games }): **{ $skill }**
progress-earlier = Habilidad en las anteriores ({ $games }): **{ $skill }**
progress-each = Cada partida, de la más antigua a la última: { $list }
progress-best-skill = 🏅 Mejor habilidad en una de estas partidas: **{ $skill }**
progress-fewest = 🎯 Menos intentos hasta ahora: **{ $count }**
progress-streak = 🔥 Racha diaria más larga: **{ $count }**
progress-habit = 📌 **Esto es lo que más te cuesta,** unos { $guesses } intentos por partida:
habit-wrong-symbols = Pruebas cifras, letras o colores que los resultados anteriores ya descartan. Antes de enviar un intento, cuenta cuántos comparte con cada fila anterior.
habit-wrong-places = Eliges elementos posibles, pero en lugares que los resultados anteriores ya descartan. Antes de enviar un intento, cuenta en cuántos lugares coincide con cada fila anterior.
habit-weak-tests = Tus intentos te dicen muy poco, porque casi todos los secretos posibles darían el mismo resultado. Elige uno cuyo resultado pueda salir de muchas maneras.
progress-no-habit = 🌟 Ningún tipo de error te cuesta mucho.
progress-key = La habilidad mide lo buenas que fueron tus decisiones, sin contar la suerte. 100 es perfecto.
progress-chart = Un gráfico con un punto para tu habilidad en cada partida y una línea para su media móvil
chart-skill = habilidad por partida · línea: media de diez
mistakes-title = 🛠️ Tus errores
mistakes-none = No tienes errores que practicar. Sigue jugando y buscaré otros.
mistakes-some = Por resolver: **{ $count }**. Son posiciones en las que no viste lo que ya mostraban los resultados, y acertijos que fallaste.
mistakes-pick = O elige uno
refused-mistake-mended = Ese ya no está entre tus errores.
exercise-of-lesson = **{ $name }** · acertijo { $number } de { $count }
exercise-of-position = **De una de tus partidas.** Tu siguiente intento no encajaba con estos resultados.
exercise-of-puzzle = **Un acertijo que fallaste.** Esta vez no cambia tu puntuación.
exercise-task = Busca cualquier secreto que encaje con todos los resultados y pulsa **Adivinar**.
exercise-fits = 🎉 **¡Encaja con todos los resultados!**
exercise-mended = Ya no está entre tus errores.
retry-start = Vuelves a justo antes del intento que más te costó. Prueba otra vez y te diré qué tal es la elección. El secreto puede ser otro, pero encaja con todos los resultados. Esta partida no cuenta para nada.
lessons-title = 📚 Lecciones
lessons-intro = Seis técnicas resuelven cualquier acertijo y ayudan en todas las partidas. Cada lección tiene un ejemplo y tres acertijos pequeños. La más fácil va primero.
lessons-pick = Elige una lección
lesson-example = **Por ejemplo,** con un secreto de tres cifras distintas:
lesson-finished = Has terminado esta lección.
lesson-empty-row = Si los dos números de un resultado son cero, ninguna cifra de esa fila está en el secreto. Táchalas en las demás filas. Busca primero una fila así.
lesson-counting = Suma los dos números de un resultado: esas son las cifras de la fila que están en el secreto. Si solo quedan esas sin tachar, están todas. Si ya conoces esas, el resto de la fila no está. Y cuando conoces todas las cifras del secreto, las demás no están.
lesson-placing = Ahora mira los dos números por separado. Si una fila no tiene ninguna en su lugar, ninguna de sus cifras va donde está en la fila. Si no tiene ninguna fuera de lugar, cada cifra que está va justo ahí. Una cifra que está y a la que le queda un solo lugar va ahí, igual que la única cifra que queda para un lugar. Una cifra a la que no le queda lugar no está.
lesson-leftovers = Una fila también informa de las cifras que no tiene: ellas deben completar el secreto. Puedes sumar dos filas que no compartan cifras, o solo cifras descartadas. Si entre las dos cubren todo el secreto, ninguna otra cifra está.
lesson-comparing = Busca dos filas casi iguales. Lo que comparten puntúa igual en ambas, así que cualquier diferencia entre sus resultados viene de aquello en lo que difieren. Vale para los totales y para las que están en su lugar.
lesson-what-if = Cuando nada más funcione, supón una cosa, como que una cifra está. Síguela con las otras técnicas. Si entonces a una fila le sobran o le faltan, la suposición era falsa y lo contrario es cierto.

title-puzzle = 🧠 Acertijo lógico
puzzle-easy = **Fácil**: pocos pasos, con un indicio cada vez.
puzzle-medium = **Medio**: tendrás que comparar dos indicios, o fijarte en lo que uno deja fuera.
puzzle-hard = **Difícil**: tendrás que preguntarte «¿y si…?» y ver qué falla.
puzzle-expert = **Experto**: tendrás que seguir un «¿y si…?» durante varios pasos.
puzzle-task = Cada indicio es un intento con su resultado. Solo un secreto encaja con todos. Pulsa **Adivinar** cuando lo descubras.
puzzle-solved = 🎉 **¡Eso es!**
puzzle-stakes = Tu puntuación es **{ $rating }**, y cambia con tu primera respuesta. Si antes pulsas **Pista**, **Explicar** o **Otro acertijo**, cuenta como una respuesta incorrecta.
puzzle-rated = Puntuación en acertijos: **{ $rating }** ({ $change })
hint-gives-up = Por la pista, este acertijo cuenta como una respuesta incorrecta.
puzzle-warm-up-practice = Tus tres primeros acertijos son de práctica, así que no cambian tu puntuación. Las pistas y las explicaciones son gratis.
puzzle-chosen-practice = Este acertijo es de práctica, así que no cambia tu puntuación. Las pistas y las explicaciones son gratis.
notice-no-word-puzzles = No hay acertijos lógicos con palabras, así que este usa cifras.
notice-puzzle-resumed = Aún no has respondido este acertijo, así que aquí lo tienes otra vez.

step-suppose = Imaginemos esto por un momento: { $facts }
technique-empty-row = Una fila sin aciertos
technique-counting = Contar
technique-placing = Buscar el lugar
technique-leftovers = Lo que queda fuera
technique-comparing = Comparar dos filas
technique-what-if = ¿Y si…?
step-but = Pero tenemos esto: { $facts }
step-too-many = Son demasiados. Así que lo que imaginamos no puede ser verdad.
step-too-few = Entonces no quedan suficientes. Así que lo que imaginamos no puede ser verdad.
step-no-leading-zero = Según las reglas, el secreto no puede empezar por 0.
step-none-left = Entonces no queda nada. Así que lo que imaginamos no puede ser verdad.
premise-placed = Mira los lugares que { $symbol } ya ocupa.
step-heading = **Paso { $number } de { $count }**
step-quote-clues = Indicio { $number }: { $row }
step-quote-guesses = Intento { $number }: { $row }
step-known = Ya sabemos esto: { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 Lo que sabemos: { $facts }
known-in = están, aún sin lugar: { $list }
known-out = no están: { $list }
known-barred = { $symbol } no va en el lugar { $places }
step-then = Entonces esto también sería verdad: { $facts }
breach-guesses = { $own } no podía ser el secreto, porque el intento { $number } dio { $score }.
breach-clues = { $own } no puede ser el secreto, porque el indicio { $number } dio { $score }.
breach-right = Eso muestra que el secreto { $count ->
        [0] no tiene ningún elemento
        [1] tiene exactamente un elemento
        [2] tiene exactamente dos elementos
        [3] tiene exactamente tres elementos
       *[other] tiene exactamente { $count } elementos
    } de esta lista: { $list }.
breach-own-right = Pero { $own } { $count ->
        [0] no tiene ninguno
        [1] tiene uno
        [2] tiene dos
        [3] tiene tres
       *[other] tiene { $count }
    } de ellos.
breach-places = Eso muestra que el secreto { $count ->
        [0] no coincide con { $guess } en ningún lugar
        [one] coincide con { $guess } en exactamente 1 lugar
       *[other] coincide con { $guess } en exactamente { $count } lugares
    }.
breach-own-places = Pero { $own } { $count ->
        [0] no coincide en ningún lugar
        [one] coincide en 1 lugar
       *[other] coincide en { $count } lugares
    }.
premise-room = Mira los lugares que quedan para { $symbol }.
fact-not-at-any = { $symbols } no { $count ->
        [1] está
       *[other] están
    } en ninguno de los lugares { $places }.
premise-right = Así que el secreto { $count ->
        [0] no tiene { $symbols ->
            [letters] ninguna letra
            [colours] ningún color
           *[digits] ninguna cifra
        }
       *[other] tiene exactamente { $count } de { $symbols ->
            [letters] las letras
            [colours] los colores
           *[digits] las cifras
        }
    } de { $guess }.
premise-total = Los dos números de { $guess } suman { $count }, así que el secreto tiene { $count } de sus elementos.
premise-in-place = Así que { $count ->
        [0] { $symbols ->
            [letters] ninguna letra
            [colours] ningún color
           *[digits] ninguna cifra
        } de { $guess } está
        [one] exactamente 1 { $symbols ->
            [letters] letra
            [colours] color
           *[digits] cifra
        } de { $guess } está
       *[other] exactamente { $count } { $symbols ->
            [letters] letras
            [colours] colores
           *[digits] cifras
        } de { $guess } están
    } en su lugar.
premise-misplaced = { $count ->
        [one] Así que exactamente { $symbols ->
            [letters] una letra
            [colours] un color
           *[digits] una cifra
        } de { $guess } va en otro lugar.
       *[other] Así que exactamente { $count } { $symbols ->
            [letters] letras
            [colours] colores
           *[digits] cifras
        } de { $guess } van en otro lugar.
    }
premise-none-misplaced = Así que nada de { $guess } está en un lugar equivocado. Lo que el secreto comparte con ese intento ocupa el mismo lugar en ambos.
premise-length = El secreto tiene exactamente { $count } lugares que llenar.
premise-place = Algo tiene que ir en el lugar { $place }.
premise-outside = Así que el secreto tiene { $count } de { $symbols ->
        [letters] las letras
        [colours] los colores
       *[digits] las cifras
    } de { $guess }. { $rest ->
        [0] No tiene nada más.
        [one] Necesita exactamente { $symbols ->
            [letters] una letra
            [colours] un color
           *[digits] una cifra
        } más, de fuera de esa fila.
       *[other] Necesita exactamente { $rest } más, de fuera de esa fila.
    }
premise-rest = Fuera de eso quedan: { $list }.
premise-outside-both = Nada del secreto está en las dos filas, así que juntas tienen { $count } de sus elementos. Para lo que no está en ninguna quedan { $rest }.
premise-more-right = { $guess } tiene { $added } donde { $other } tiene { $dropped }, y el resto es común. { $count ->
        [0] Así que ese cambio no sumó ni restó nada.
       *[other] Así que solo ese cambio sumó { $count }.
    }
premise-more-in-place = { $guess } y { $other } solo se diferencian en estos lugares: { $places }. { $count ->
        [0] Ahí, las dos filas deben tener la misma cantidad de aciertos en su lugar.
        [one] Ahí, { $guess } debe tener un acierto más en su lugar que { $other }.
       *[other] Ahí, { $guess } debe tener { $count } aciertos más en su lugar que { $other }.
    }
fact-in = { $symbols } { $count ->
        [1] está
       *[other] están
    } en el secreto.
fact-out = { $symbols } no { $count ->
        [1] está
       *[other] están
    } en el secreto.
fact-at = { $symbol } está en el lugar { $place }.
fact-not-at = { $symbols } no { $count ->
        [1] está
       *[other] están
    } en el lugar { $places }.
fact-at-least = { $symbol } aparece en el secreto al menos { $count } veces.
fact-at-most = { $symbol } aparece en el secreto como máximo { $count ->
        [1] una vez
       *[other] { $count } veces
    }.

leaderboard-all = 🏆 Clasificación
leaderboard-together = 🏆 Clasificación: en grupo
leaderboard-race = 🏆 Clasificación: carreras
leaderboard-duel = 🏆 Clasificación: duelos
leaderboard-daily = 🏆 Clasificación: rachas del reto diario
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
leaderboard-empty = Aún no hay nadie en esta lista. ¡Estrénala tú! `/cowbull help` te explica cómo.
leaderboard-by-attempts = Primero va el promedio de intentos más bajo. Necesitas { $wins } victorias para aparecer.
leaderboard-by-rating = Primero va la puntuación más alta.
leaderboard-by-streak = Primero va la racha más larga.
leaderboard-by-wins = Primero va quien tiene más victorias. Si hay empate, gana el promedio de intentos más bajo.
leaderboard-page = Página { $page } de { $pages }
leaderboard-counts-all = Cuentan las victorias en partidas en grupo y en carreras, con las reglas normales y sin pistas.
leaderboard-counts-together = Cuentan las victorias en un tablero compartido, con las reglas normales y sin pistas.
leaderboard-counts-race = Cuentan las victorias en carreras de dos o más jugadores, con las reglas normales.
leaderboard-counts-duel = Cuentan los duelos entre dos personas, una vez al día para la misma pareja.
leaderboard-counts-daily = La racha cuenta los días seguidos en que resolviste el reto diario.
leaderboard-counts-points = Los puntos se ganan en el reto diario, en los torneos y en las partidas con otras personas.
leaderboard-instead-daily = Nadie ha ganado aún una partida en grupo ni una carrera, así que aquí tienes las rachas del reto diario.
leaderboard-instead-points = Nadie ha ganado aún una partida en grupo ni una carrera, así que aquí tienes los puntos.
leaderboard-instead-duel = Nadie ha ganado aún una partida en grupo ni una carrera, así que aquí tienes las puntuaciones en duelos.

settings-title = ⚙️ Ajustes
settings-rules = **Reglas:** { $value }
settings-wording = **Términos:** { $value }
settings-pace = **Ritmo:** { $seconds } s entre intentos cuando varias personas comparten un tablero
settings-language = **Idioma:** { $value }
settings-timezone = **Zona horaria:** { $value }
settings-tidy-on = **Limpieza:** activada, así que queda un solo mensaje por partida
settings-tidy-off = **Limpieza:** desactivada, así que se quedan todos los tableros
settings-channels = **Canales:** { $value }
settings-every-channel = todos
settings-no-channel = ninguno, porque se borraron todos los canales permitidos. Usa `allow-channel` o `all-channels`.
settings-turns-on = **Turnos:** activados, así que hay que esperar 30 s para hacer dos intentos seguidos
settings-turns-off = **Turnos:** desactivados
settings-variety = **Variedad:** activada, así que el reto diario es de palabras los martes y sábados, y de colores los miércoles y domingos
settings-daily-secret = **Secreto del reto diario:** { $value }
settings-max-minutes = **Partida más larga:** { $minutes } min, salvo que la empiece un moderador
settings-organisers = **Organizadores:** { $role }
settings-blocked = **Personas bloqueadas ({ $count }):** { $names }
settings-morning = **Mensaje de la mañana:** en { $channel }, { $time } (hora del servidor)
settings-morning-off = **Mensaje de la mañana:** desactivado. Se activa con `/cowbull-admin daily`.
settings-ping = **Menciona a:** { $role }
settings-crown = **Rol para los mejores de ayer:** { $role }
settings-closed-inboxes = **Personas que ya no reciben recordatorios porque no puedo escribirles:** { $count }
settings-events = **Eventos** (cámbialos con `/cowbull events`):
settings-no-events = **Eventos:** ninguno
morning-next = El próximo llega { $when } ({ $time }).
morning-off = El mensaje de la mañana está desactivado.
welcome-players = Yo pienso un secreto y tú lo descubres probando. **Aprender** te enseña cómo en un minuto.
welcome-managers = Los administradores pueden pulsar **Configurar** para tener un mensaje cada mañana, un torneo semanal y una temporada mensual.
setup-title = 🛠️ Configuración
setup-hint-channel = Dónde publico
setup-hint-zone = Una ciudad, un país o un desfase, como Madrid o UTC-5. El reto diario cambia a medianoche allí.
setup-hint-turn-on = Los horarios se eligen después. Nada cambia hasta que confirmes.
setup-hint-prize = Lo que le das a quien gane cada temporada, si das algo
setup-tick-morning = Mensaje de la mañana
setup-tick-tournament = Torneo semanal
setup-tick-season = Temporada mensual
setup-tick-roles = Roles
setup-preview = **Pulsa Confirmar y haré esto** en { $channel }. Las horas son de { $zone }.
setup-done = ✅ **Tu servidor está configurado.** Publico en { $channel }, y las horas son de { $zone }.
setup-morning = 📅 **Cada día a las { $time }:** un mensaje con el nuevo reto diario y los resultados de ayer.
setup-tournament = 🏟️ **Cada { $day } a las { $time }:** el torneo **{ $name }**. El próximo empieza { $when }.
setup-season = 🏆 **Cada mes:** el concurso **{ $name }**. Solo cuentan los puntos de los retos diarios, así que las cuentas extra no suman. Este termina { $when }.
setup-last-season = 🏆 La temporada de este mes sigue y termina { $when }. Después no habrá otra.
setup-crown = 👑 El rol **{ $role }** es para los mejores de cada día.
setup-champion-of-season = 🥇 El rol **{ $role }** es para quien gane cada temporada.
setup-champion-of-tournament = 🥇 El rol **{ $role }** es para quien gane cada torneo.
setup-no-roles = ⚠️ Necesito Gestionar roles para crear los roles, así que los omito. [Añade ese permiso]({ $link }) y luego configura con **Roles** marcado.
setup-off = ⏹️ Se desactiva: **{ $piece }**
setup-by-command = **{ $piece }** se configuró con un comando, así que no lo toco.
setup-tournament-name = Copa semanal
setup-season-name = Temporada
setup-crown-name = Corona
setup-champion-name = Campeón
trouble-morning = ⚠️ El mensaje de la mañana se detuvo porque no pude publicar en { $channel }. Dame permiso para publicar allí y usa `/cowbull-admin daily` otra vez.
trouble-post = ⚠️ No pude publicar en { $channel }. Los resultados están a salvo en `/contest winners`.
trouble-role = ⚠️ No pude dar o quitar el rol { $role }, así que dejé de intentarlo. Dame el permiso Gestionar roles, pon mi rol por encima de ese y pulsa **Reintentar**.
blocked = { $name } no puede jugar en este servidor hasta que uses `/cowbull-admin unblock`. También queda fuera de los eventos en curso.
blocked-until = { $name } no puede jugar en este servidor. El bloqueo termina { $when }. También queda fuera de los eventos en curso.
unblocked = { $name } ya puede jugar aquí.
reset-everyone = ¿Borrar las victorias de la clasificación, los puntos y las puntuaciones en duelos de **todos** en este servidor?
reset-player = ¿Borrar las victorias de la clasificación, los puntos y la puntuación en duelos de **{ $name }** en este servidor?
reset-contests = ⚠️ Esos resultados también dejarán de contar en estos concursos en curso: { $names }
reset-terms = Se conservan las estadísticas, las rachas del reto diario y los concursos terminados. No se puede deshacer.
reset-done = ✅ Borré esas victorias, puntos y puntuaciones.

help-title = 🐮 Cómo se juega
help-rules = Adivina mi secreto. Es así: { $shape }. Cada intento recibe un resultado que cuenta dos cosas:
help-example = **Imagina que el secreto es** { $secret }:
help-example-why = El 8 está en su lugar, y el 5 va en otro lugar. Pero el resultado solo te dice **cuántos** aciertos tienes, nunca cuáles son.
help-start = Prueba `/cowbull menu`. O empieza ya con `/cowbull start` y luego usa `/guess`.
help-embeds = ¿Ves mis mensajes vacíos? Activa las inserciones y vistas previas de enlaces en los ajustes de chat de Discord.
help-topic-rules = Cómo se juega
help-topic-modes = Modos de juego
help-topic-commands = Durante la partida
help-topic-coach = Para mejorar
help-topic-anywhere = Juega en cualquier chat
help-topic-privacy = Tus datos
help-topic-managers = Para administradores
help-managers = **Para administradores.** Pulsa **Configurar** para tener un mensaje de la mañana, un torneo semanal y una temporada mensual con un solo formulario. Usa `/cowbull events` para editar un evento o revisar a alguien, y `/cowbull-admin settings` para el idioma, los canales y las reglas.
help-anywhere = **Juega en cualquier chat**
    Abre mi perfil y pulsa **Añadir aplicación** para añadirme a tu cuenta, si quien me administra lo permite. Así podrás empezar partidas en mensajes directos, en chats de grupo y en cualquier servidor.
    Tus amigos no necesitan añadirme, porque pueden jugar con los botones. Cada chat tiene su reto diario, sus estadísticas y su clasificación.
help-modes = **Modos de juego**
    🐮 `/cowbull start`: todos comparten un tablero. Gana quien adivine el secreto.
    🏁 `/cowbull start mode:race`: cada persona tiene un tablero privado. Gana quien use menos intentos.
    🤝 `/cowbull start mode:teams`: dos equipos juegan por turnos.
    🎯 `/cowbull start mode:challenge`: varios amigos buscan el mismo secreto, cada uno cuando quiera.
    🧩 `/cowbull start mode:solo`: un tablero privado, solo para ti.
    🎩 `/cowbull host`: tú eliges el secreto y los demás lo adivinan.
    ⚔️ `/cowbull duel`: tú buscas el secreto de tu rival y tu rival busca el tuyo, por turnos.
    📅 `/daily`: un secreto al día. Descúbrelo todos los días para lograr una racha.
help-commands = **Durante la partida**
    Para hacer un intento, usa `/guess` o pulsa **Adivinar** o **Teclado**. Si escribes algo mal, no pierdes nada.
    Pulsa **Notas** para tachar cosas, como en un papel. Solo tú ves tus notas.
    `/cowbull board` muestra el tablero. `/cowbull stop` termina la partida o te deja rendirte.
    `/leaderboard` muestra quién ha ganado más, y `/stats` muestra tus estadísticas. `/cowbull events` muestra los concursos y los torneos.
help-coach = **Para mejorar**
    💡 `/cowbull hint` te da un buen intento, un dato o los secretos posibles. Esa partida ya no cuenta para la clasificación.
    🔍 `/cowbull review` muestra qué tal estuvo cada intento de la última partida.
    🧠 `/puzzle` te da indicios que encajan con un solo secreto, y puede explicarte cómo descubrirlo.
    🤖 `/cowbull duel level:perfect` te deja jugar contra mí.
help-privacy = Guardo tu nombre y tus partidas. `/cowbull export` te envía una copia, y `/cowbull forget` lo borra todo.
help-topic-games = Más juegos
help-games = **Más juegos.** Elige uno con `rules`.
    🔤 `words`: el secreto es una palabra en inglés de cuatro letras distintas.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` y `words-ru`: el mismo juego en español, portugués, francés, alemán y ruso.
    🎨 `colours`: el secreto es una fila de cuatro colores. Escribe sus letras, sus nombres o sus emojis.
    ⚾ `baseball`: el secreto tiene tres cifras, y los resultados son strikes y bolas.
    💥 `hitblow`: el secreto tiene tres cifras, y los resultados son hits y blows.
    ⚖️ En una carrera, `luck:even` da a todos la misma suerte.
help-variants = También puedes cambiar las reglas con `hard`, `secret:evasive`, `digits`, `colours`, `repeats` y `attempts`. Esas partidas no cuentan para la clasificación.

code-too-long = Eso tiene más de { $limit } caracteres. Escribe solo lo que crees que es el secreto.
code-not-digits = El secreto solo tiene cifras del 0 al 9. No pongas letras ni otros signos.
code-length = El secreto tiene { $expected } cifras.
code-too-few = Es demasiado corto.
code-too-many = Es demasiado largo.
code-leading-zero = El secreto no puede empezar con 0. Empieza con otra cifra.
code-repeated = Escribiste la cifra { $digit } más de una vez. En esta partida, todas las cifras deben ser distintas.
code-zero = El secreto solo tiene cifras del 1 al 9.
code-not-letters = El secreto es una palabra, así que escribe solo letras.
code-foreign-letter = La letra { $sign } que escribiste es de otro alfabeto. Revisa el idioma de tu teclado. Así es el secreto: { $shape }.
code-word-length = El secreto tiene { $expected } letras.
code-not-a-word = Esa palabra no está en mi lista.
code-rare-word = Elige una palabra de todos los días. No puede ser un plural ni un verbo en pasado.
code-unknown-colour = Los colores de esta partida son { $colours }. Escribe sus letras, sus nombres o sus emojis.
code-peg-count = El secreto tiene { $expected } colores.
code-repeated-sign = Escribiste { $sign } más de una vez. En esta partida no se puede repetir nada.
clash-length = Con `{ $rules }`, `digits` debe estar entre { $least } y { $most }.
clash-one-length = Con `{ $rules }`, todas las palabras tienen { $length } letras. Quita `digits`.
clash-colours = `colours` solo sirve con `rules:colours`. Añade eso o quita `colours`.
clash-words-repeat = Aquí las palabras no repiten letras. Quita `repeats`.
clash-too-few-colours = Si los colores no pueden repetirse, `colours` debe ser igual o mayor que `digits`.
clash-too-many-codes = `secret:evasive` y `luck:even` funcionan con hasta { $most } secretos posibles, pero con estas reglas hay { $count }. Baja el valor de `digits`.
clash-even-one-attempt = Con `luck:even` yo hago tu primer intento, así que `attempts` debe ser al menos 2.
clash-even-needs-race = `luck:even` es para carreras. Añade `mode:race` o quita `luck`.
clash-even-evasive = `secret` y `luck` no se pueden combinar así. Quita una de las dos opciones.
clash-challenge = En un desafío, todos tienen el mismo secreto. Quita `secret` y `luck`.
refused-marks = Tus notas no cambiaron. Prueba otra vez.
refused-team-full = Ese equipo está lleno: ya tiene { $capacity } jugadores.
refused-team-empty = Cada equipo necesita al menos un jugador. Pulsa **Empezar** cuando haya alguien en los dos.
refused-teams-not-ready = La partida aún no ha empezado. Únete a un equipo y luego pulsa **Empezar**.
refused-teams-are-set = La partida ya empezó, así que nadie puede cambiar de equipo. Si aún no tienes equipo, pulsa **Unirse** en el tablero.
refused-not-in-team = Primero únete a un equipo. Luego podrás pulsar **Empezar**.
refused-left-team = Te rendiste en esta partida. Puedes jugar en la próxima.
refused-challenge-closed = Ese desafío está cerrado. Pulsa **Jugar de nuevo** para crear otro.
refused-challenge-full = Este desafío está lleno: ya tiene { $capacity } jugadores. Puedes crear el tuyo desde el menú.
refused-challenge-done = Ya jugaste este desafío. Cada persona tiene un solo tablero.
refused-not-your-challenge = No puedes cerrar un desafío que creó otra persona.
refused-nothing-to-give-up = No tienes un tablero abierto en este desafío, así que no puedes rendirte.
refused-too-many-challenges = Tienes { $limit } desafíos abiertos, y ese es el límite. Para cerrar uno, pulsa **Reglas** en él y luego **Cerrar el desafío**.
refused-too-early-to-compare = Los intentos de los demás te revelarían el secreto. Primero termina tu tablero.
refused-compare-daily = Aún puedes jugar ese reto diario, y los intentos de los demás podrían ayudarte. Termina primero el tuyo.
refused-cannot-remind = No puedo enviar recordatorios para este chat. Funcionan en un servidor del que soy miembro y en tus mensajes directos conmigo.
refused-day-unreadable = No entiendo ese día. Prueba con `yesterday` o con una fecha como `2027-03-01`.
refused-day-ambiguous = No sé cuál es el día y cuál es el mes. Escribe la fecha así: `2027-03-01`.
refused-day-future = Ese día aún no ha llegado. Puedes jugar el reto diario de hoy o uno de los últimos { $days } días.
refused-day-too-old = Ese día fue hace demasiado. Puedes jugar un reto diario de los últimos { $days } días.
refused-hard = En el modo difícil, cada intento debe ser un secreto que aún sea posible.
refused-no-keypad = No hay teclado para las palabras. Pulsa **Adivinar** y escribe una.
refused-guess = No gastaste ningún intento. Prueba otra vez.
refused-secret = Pulsa **Elegir secreto** para probar otra vez.
refused-already-guessed = { $guess } ya está en el tablero. No gastaste ningún intento, así que prueba con otro.
refused-too-soon = Deja un momento para que todos lean el último resultado. Haz otro intento en { $seconds } s.
refused-over = Esa partida ya terminó.
refused-own-challenge = Este duelo lo propusiste tú. Espera a que otra persona lo acepte.
refused-open-with-opponent = Un duelo con `open` es para quien lo acepte primero. Quita `opponent` y `level`, o quita `open`.
refused-replies-hidden = En este servidor solo tú ves mis mensajes, porque no tienes el permiso Usar aplicaciones externas. Por eso no puedes empezar una partida en grupo aquí, pero sí jugar en solitario.
refused-hint-for-host = Tú elegiste este secreto, así que las pistas son para los demás.
refused-host-cannot-guess = Tú elegiste este secreto, así que solo los demás pueden adivinar. ¡Disfruta del espectáculo!
refused-may-not-stop = No puedes detener esa partida ahora, porque hay otras personas jugando. Prueba otra vez { $when } si nadie hace un intento antes.
refused-own-clock = No puedes detener esa partida, porque tiene su propio reloj. Si nadie sigue jugando, termina { $when }.
refused-race-full = Esta carrera está llena: ya tiene { $capacity } jugadores. Únete a la próxima o empieza una en otro canal.
refused-race-done = Ya terminaste esta carrera. Publicaré los resultados cuando acabe.
refused-duel-with-self = No puedes ser tu propio rival en un duelo. Elige a otra persona en `opponent`.
refused-not-in-duel = Ese duelo es entre otras dos personas. Empieza el tuyo con `/cowbull duel`.
refused-not-challenged = Solo puede responder quien recibió la invitación al duelo. Quien la envió puede retirarla con `/cowbull stop`.
refused-already-accepted = Ya aceptaste. `/cowbull board` muestra el duelo.
refused-duel-not-ready = El duelo aún no ha empezado. Hay que aceptarlo, y los dos jugadores deben elegir su secreto. `/cowbull board` muestra qué falta.
refused-secret-already-chosen = Ya elegiste tu secreto, y no se puede cambiar. Mira `/cowbull board`.
refused-not-your-turn = Aún no es tu turno. Espera a que tu rival haga su intento.
refused-no-game = Aquí no hay ninguna partida en curso.
refused-solo-is-open = Aún no terminaste tu última partida en solitario aquí.
refused-channel-busy = Aquí ya hay una partida en curso. Únete o juega en solitario.
refused-channel-not-allowed = En este canal no se puede jugar. Prueba en { $channels }.
refused-no-channel = Se borró el canal para jugar. Pide a un administrador que elija otro con `/cowbull-admin settings`.
refused-unknown-game = La partida de ese botón ya no está aquí.
refused-rounds-need-race = Solo las carreras tienen `rounds`. Añade `mode:race` o quita `rounds`.
refused-opponent-is-bot = Ese bot no puede jugar. Elige a una persona en `opponent`, o quita esa opción para jugar un duelo conmigo.
refused-opponent-erased = Tu rival de ese duelo ya no está. Invita a otra persona con `/cowbull duel`.
refused-level-needs-bot = `level` es solo para un duelo conmigo. Quita `level` o quita `opponent`.
refused-nothing-to-review = Aún no hay nada que analizar. Puedo analizar una partida cuando termina, si tiene intentos que tú puedas ver.
refused-review-later = Tu análisis debe esperar a que termine esta carrera o ronda. Todos tienen la misma suerte en ella, así que un análisis podría ayudar a quienes aún juegan.
refused-mirror-own = Termina primero el reto diario, la carrera, la ronda o el duelo que tienes a medias. Allí no hay pistas, y esta partida podría servir para copiar sus resultados, así que hasta entonces no puedo ayudarte aquí.
refused-mirror-chooser = Aún no puedo ayudar con esta partida. Alguien que eligió un secreto para ella tiene a medias una partida sin pistas, y esta podría copiar sus resultados. Pídelo otra vez cuando haya terminado.
refused-no-puzzle = No tienes ningún acertijo pendiente.
refused-one-at-a-time = Todavía estoy con lo último que me pediste. Prueba otra vez cuando termine.
refused-hint-needs-shared-board = En este tipo de partida no hay pistas. Cuando termine, `/cowbull review` te muestra cómo te fue.
refused-hint-in-company = No puedes pedir una pista mientras juegan otros, porque la partida dejaría de contar para todos. Cuando termine, usa `/cowbull review`.
refused-daily-done = Ya jugaste el reto diario de hoy. El próximo llega { $when }.
refused-already-shared = Esto ya lo compartiste.
refused-cannot-post = No puedo publicar en ese canal por mi cuenta. Dame allí los permisos Ver canal, Enviar mensajes e Insertar enlaces, o usa otro canal.
refused-forum = Eso es un foro, y no puedo publicar directamente en un foro. Elige un canal de texto o una de las publicaciones del foro.
refused-private-thread = Ese hilo es privado, así que solo puedo publicar allí si soy miembro. Mencióname en el hilo para añadirme y luego usa este comando allí.
refused-locked-thread = Ese hilo está bloqueado, así que no puedo publicar allí. Desbloquéalo o usa otro canal.
silent-role = ⚠️ Mis menciones a { $role } aún no avisarán a nadie. En los ajustes de ese rol, permite que cualquiera lo mencione.
refused-unknown-zone = No conozco esa zona horaria, o podría ser más de una. Elige una de la lista mientras escribes, como `Europe/Madrid` o `UTC+8`.
refused-setup-zone = No conozco esa zona horaria, o puede ser más de una. Escribe una ciudad grande cercana o un desfase, como { $names }.
refused-prize-without-season = El premio es para quien gane la temporada. Marca **Temporada mensual** o deja el premio vacío.
refused-prize-by-command = Tu temporada mensual se configuró con un comando. Deja aquí el premio vacío y cámbialo con `/cowbull events`.
refused-setup-over = Esa vista previa ya se confirmó o está desactualizada, así que no he cambiado nada más. Pulsa **Configurar** para ver cómo está todo.
refused-unknown-player = Esa persona no ha terminado ninguna partida aquí. Elige a alguien que haya jugado o quita `player`.
refused-not-a-player = Nunca he visto a esa persona jugar aquí. Elige a alguien de `/contest winners`.
refused-too-many-contests = Ya hay { $limit } concursos en curso, y ese es el límite. Primero termina uno con `/contest stop`.
refused-which-contest = Elige un concurso en curso con `name`: { $names }.
refused-season-with-hours = Una temporada dura hasta el final de su semana o de su mes. Quita `hours` o quita `every`.
refused-no-daily-in-time = El reto de hoy ya empezó, así que solo puede contar el de mañana. Dale más `hours` al concurso.
refused-not-disqualified = Esa persona no está descalificada de este evento.
refused-disqualified = Te descalificaron de **{ $contest }**, y esta partida cuenta para ese concurso. Aún puedes jugar en solitario.
refused-contest-name-taken = Otro evento ya tiene ese nombre. Elige uno distinto.
refused-no-contest-running = No hay ningún concurso en curso. Un administrador puede empezar uno con `/contest start`.
refused-no-contests = En este servidor aún no ha habido concursos. Un administrador puede empezar uno con `/contest start`.
refused-unknown-contest = Ningún concurso tiene ese nombre. Los últimos son: { $names }.
refused-time-unreadable = No entiendo esa fecha u hora.
refused-time-unknown-word = No entiendo «{ $word }» en esa fecha u hora.
refused-time-no-clock = Ahí dice el día, pero falta la hora.
refused-time-wrong-weekday = Esa fecha no cae en ese día de la semana.
refused-time-other-repeat = Ahí dice cada cuánto repetir, y el evento no se repite así. Quita esas palabras.
refused-time-ambiguous-date-or-clock = Eso podría ser una fecha o una hora. Una fecha también necesita la hora, como en `2027-03-15 20:00`.
refused-time-ambiguous-length = Eso podría ser cuánto falta o una hora del día.
refused-time-ambiguous-week = Eso podría ser esta semana o la próxima.
refused-time-readings = Escribe así la fecha y la hora que quieres ({ $zone }):
refused-time-ambiguous-date = No sé cuál es el día y cuál es el mes.
refused-time-ambiguous-hour = Esa hora podría ser antes o después del mediodía.
refused-time-ambiguous-word = Una palabra de esa hora puede significar dos cosas.
refused-time-past = Ese momento ya pasó.
refused-time-too-far = Para eso faltan más de { $days } días.
refused-time-examples = Prueba con `in 10m`, `20:00`, `fri 8pm` o `2027-01-08 20:00`. La zona horaria de este servidor es { $zone }.
refused-too-many-tournaments = Ya hay { $limit } torneos programados, y ese es el límite. Primero cancela uno con `/tournament cancel`.
refused-tournament-name-taken = Ya hay un torneo programado o un concurso en curso con ese nombre. Elige otro.
refused-which-tournament = Elige un torneo con `name`: { $names }.
refused-tournament-full = Este torneo está lleno: ya tiene { $limit } jugadores.
refused-too-few-entrants = Un torneo necesita al menos dos jugadores. Espera a que pulsen **Unirse**.
refused-lobby-closed = Este torneo ya empezó o ya terminó. `/cowbull events` muestra los próximos.
refused-part = No cambié nada, porque hay un problema en **{ $part }**. Pulsa **Editar** para volver a lo que escribiste.
refused-tournament-begun = Este torneo ya empezó, así que no se puede cambiar su hora ni su canal.
refused-event-over = Ese evento ya terminó.
refused-event-changed = Ese evento cambió después de que apareciera este botón, así que no hice nada. Míralo otra vez.
refused-edited-meanwhile = Otra persona cambió eso mientras tenías abierto el formulario. Ahora es: { $value }
refused-seasons-end = Una temporada termina con su semana o su mes, así que su final no se puede mover.
refused-not-your-channel = Tú no puedes publicar en ese canal. Elige uno donde sí puedas.
refused-contact-is-bot = El contacto debe ser una persona.
refused-not-in-event = Esa persona no participa en este evento.
refused-taken-out = Un organizador te sacó de este torneo.
refused-role-required = Necesitas el rol { $role } para unirte a este torneo. Pregunta a un administrador cómo conseguirlo.
refused-no-second-go = Ya participabas aquí antes de que se borraran tus datos, así que no puedes volver a entrar. Podrás jugar la próxima vez.
refused-still-blocked = Esa persona está bloqueada. Primero usa `/cowbull-admin unblock`.
refused-too-late-to-correct = Los resultados solo se pueden corregir hasta { $days } días después del final.
refused-play-has-moved-on = El torneo siguió sin esa persona y su enfrentamiento ya no existe. Ya no se la puede readmitir.
refused-not-in-round = No tienes tablero en esta ronda. Pulsa **Mi posición** para ver por qué.
refused-text-length = `{ $option }` debe tener entre 1 y { $most } caracteres, y al menos uno debe ser visible.
refused-file-too-big = Ese archivo es demasiado grande para Discord. Pide una copia a quien administra este bot.
refused-servers-only = Eso solo funciona en un servidor. Aquí puedes jugar con `/cowbull start`.
refused-managers-only = Para eso hace falta el permiso Gestionar servidor. Pide ayuda a alguien que lo tenga.
refused-organisers-only = Para eso hace falta el rol { $role } o el permiso Gestionar servidor.
refused-blocked = Un administrador te bloqueó en las partidas de este servidor.
refused-blocked-until = Un administrador te bloqueó en las partidas de este servidor. El bloqueo termina { $when }.
refused-too-long = Aquí las partidas duran { $most } min como máximo. Baja el valor de `minutes` o quita esa opción.
refused-everyone = Elige un rol creado para eso, como `@Players`. No puede ser el de todo el mundo.
refused-others-turn = Deja que otra persona haga un intento primero. Si nadie lo hace, puedes volver a jugar { $when }.
refused-roles-unknown = No pude consultar los roles de este servidor. Tengo que ser miembro para dar uno. Prueba otra vez o no pongas el rol.
refused-role-unknown = No encuentro el rol { $role }. Elige otro.
refused-role-managed = { $role } es de una aplicación o de Discord, así que nadie puede darlo. Crea un rol normal, como `@Champion`.
refused-role-powerful = { $role } tiene permisos de moderador, así que no puede ser un premio. Crea un rol sin permisos, como `@Champion`.
refused-role-above-caller = { $role } no está por debajo de tu rol más alto. Elige uno más bajo.
refused-role-above-bot = { $role } no está por debajo de mi rol. En Ajustes del servidor > Roles, arrastra el mío por encima y prueba otra vez.
refused-role-no-permission = Necesito Gestionar roles para dar { $role }. [Añade ese permiso]({ $link }) y prueba otra vez.
refused-too-many-channels = En la lista caben { $limit } canales como máximo. Primero quita uno con `remove-channel`.
refused-channel-not-listed = Ese canal no está en la lista. `/cowbull-admin settings` muestra cuáles están.
refused-category = Eso es una categoría. Elige uno de sus canales.
refused-out-of-range = `{ $option }` debe estar entre { $least } y { $most }.
refused-missing-option = Ese comando necesita la opción `{ $option }`. Añádela y prueba otra vez.
refused-bad-option = `{ $option }` no puede tener ese valor. Corrígelo y prueba otra vez.
refused-bad-choice = `{ $option }` debe tener uno de estos valores: { $choices }.
refused-unknown-command = No conozco ese comando, opción o botón. `/cowbull help` muestra lo que sé hacer.
refused-old-button = Ese botón es demasiado antiguo y ya no funciona. Pulsa **Menú** para seguir.
refused-crowded = Ahora mismo mucha gente de aquí me está pidiendo listas y análisis. Prueba otra vez en un momento.
refused-busy = Ahora mismo tengo demasiado trabajo, y no cambié nada. Prueba otra vez en un momento.
refused-fault = Lo siento, algo falló por mi parte, y no cambié nada. Prueba otra vez en un momento.
reply-refused = Discord bloqueó mi respuesta, quizá por el AutoMod de este servidor. Lo que hiciste sí cuenta.

terminal-welcome =
    Escribe un intento como `4851` para empezar una partida. `menu` muestra todos los modos de juego, y `help`, las reglas.
    Para pulsar un botón, escribe su nombre. Con `bob: 4851` juegas como otra persona. Con `quit` sales.
terminal-private = solo para { $name }
terminal-saved = Se guardó como { $file }.
terminal-did-you-mean = Eso no es un intento ni un comando. ¿Querías decir { $name }?
terminal-in-seconds = en { $count } s
terminal-in-minutes = en { $count } min
terminal-in-hours = en { $count } h

typed-time =
    filler: las, la, el, al, de, del, este
    joiner: y
    at: a, a las, a la
    count: una, un; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce
    half: media
    in: en, dentro de
    seconds: segundo, segundos
    minutes: minuto, minutos
    half-hour: media hora
    hours: hora, horas
    days: día, días
    weeks: semana, semanas
    ago: hace
    day-before: anteayer, antier
    yesterday: ayer
    today: hoy
    tonight: esta noche
    tomorrow: mañana
    day-after: pasado mañana
    weekday: lunes, lun; martes, mar; miércoles, mié; jueves, jue; viernes, vie; sábado, sáb; domingo, dom
    weekdays: ; ; ; ; ; sábados; domingos
    month: enero, ene; febrero; marzo, mar; abril, abr; mayo; junio; julio; agosto, ago; septiembre; octubre; noviembre; diciembre, dic
    next: próximo, que viene
    next-week: próxima semana, semana que viene
    every: cada, todos los, los, todas las
    weekly: cada semana, todas las semanas
    every-day: cada día, todos los días
    morning: de la mañana, por la mañana, madrugada, a. m
    afternoon: tarde, por la tarde, p. m, tardes
    night: noche, por la noche, noches
    noon: mediodía
    midnight: medianoche
    fraction: y cuarto; ; menos cuarto
    hour-mark: horas, hs, en punto, hr, hrs
