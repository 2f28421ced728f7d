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
legend-cowbull =
    🟢 fija: cifra correcta en su lugar
    🟡 pica: cifra correcta en otro lugar
legend-classic =
    🟢 toro: cifra correcta en su lugar
    🟡 vaca: cifra correcta en otro lugar
legend-ab =
    🟢 A: cifra correcta en su lugar
    🟡 B: cifra correcta en otro lugar

shape-distinct = { $digits } cifras distintas, sin 0 al inicio
shape-distinct-zero = { $digits } cifras distintas, puede empezar con 0
shape-repeats = { $digits } cifras que pueden repetirse, sin 0 al inicio
shape-repeats-zero = { $digits } cifras que pueden repetirse, puede empezar con 0

deleted-player = Jugador eliminado
guesses = { $count } { $count ->
        [one] intento
       *[other] intentos
    }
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
form-guess = Haz un intento
form-guess-label = Tu número
form-secret = Elige el secreto
form-secret-label = El secreto (solo tú lo ves)

title-together = 🐮 Picas y Fijas
title-hosted = 🎩 Partida con anfitrión
title-race = 🏁 Carrera
title-duel = ⚔️ Duelo
title-daily = 📅 Reto diario
board-code = El secreto: { $shape }.
board-attempts = Intentos usados: { $used }, **restantes: { $left }**
board-attempts-open = Intentos usados: { $used }, sin límite
board-shortened = Este tablero es largo y se resume en sus resultados.
board-secret = El secreto era { $secret }.
board-idle = Termina { $when } si nadie juega.
board-cannot-post = No puedo publicar aquí por mi cuenta: usa `/cowbull board` para ver las novedades entre intentos.
unranked-direct-message = No puntúa: partida por mensaje directo.
unranked-hosted = No puntúa: una persona eligió el secreto.
unranked-against-bot = No puntúa: partida contra el bot.
unranked-variant = No puntúa: se cambiaron las reglas.
unranked-hinted = No puntúa: se usó una pista.
unranked-unopposed = No puntúa con menos de dos participantes.
ended-out-of-attempts = 💥 **Se acabaron los intentos.**
ended-idle = ⌛ **Se acabó el tiempo**: nadie jugó en un buen rato.
ended-stopped = 🛑 **Se detuvo la partida.**
ended-downtime = 🔌 **El tiempo se acabó mientras yo estaba sin conexión.** Nadie pierde.

together-start = { $name } inició una partida. Cualquiera puede unirse: pulsa **Adivinar** o escribe `/guess`.
hosted-start = { $name } eligió un secreto. Para descubrirlo, pulsa **Adivinar** o escribe `/guess`.
hosted-by = Secreto elegido por { $name }.
shared-credit = 🔎 { $name } fue quien más opciones descartó ({ $percent }%).
shared-won = 🎉 ¡**{ $name } gana** en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!

race-start = Cada quien tiene un tablero privado y su propio secreto. Gana quien use menos intentos. Pulsa **Adivinar** o escribe `/guess` para entrar.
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
duel-terms = Tiempo por turno: { $minutes } min.
duel-lapses = El desafío vence { $when }.
duel-accepted = ¡Hay duelo: **{ $challenger }** contra **{ $opponent }**! Cada quien debe pulsar **Elegir secreto** y poner el número que buscará su rival.
duel-secret-in = ✅ { $name } ya eligió.
duel-secret-taken = ✅ Tu secreto está listo. El duelo empezará cuando tu rival elija el suyo.
duel-no-guesses = Aún no hay intentos.
duel-turn = 👉 Le toca a **{ $name }**. El turno termina { $when }.
duel-last-chance = ¡{ $name } lo resolvió! Si su rival acierta ahora, hay empate.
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

daily-day = **Reto del { $day }**
daily-start = Hoy todo el mundo aquí tiene el mismo secreto y una sola partida para descubrirlo. Pulsa **Adivinar** o escribe `/daily` con un número.
daily-streak = 🔥 Racha: { $count } { $count ->
        [one] día
       *[other] días
    }
daily-next = El próximo reto llega { $when }.
daily-next-ready = Te espera un reto nuevo: `/daily`.
daily-shared-solved = ¡**{ $name }** resolvió el reto del { $day } en { $count } { $count ->
        [one] intento
       *[other] intentos
    }!
daily-shared-unsolved = El reto del { $day } se le resistió a **{ $name }**.
daily-invite = Te toca: `/daily`

contest-title-started = 📣 Empieza un concurso
contest-title-running = 📊 Clasificación del concurso
contest-title-ended = 🏆 Ganadores
contest-terms = Cuentan las victorias que puntúan en { $channel }, y gana quien sume más. Termina { $when }.
contest-places = Puestos ganadores: { $count }
contest-players = Personas que deben jugar en una partida para que cuente: { $count }
contest-cap = Máximo de victorias válidas por persona al día: { $count }
contest-prize = 🎁 **Premio:** { $prize }
contest-cannot-post = No puedo publicar aquí por mi cuenta, así que usa `/contest winners` cuando termine.
contest-organiser = Organiza { $name }.
contest-no-wins-yet = Aún no hay victorias válidas. Consigue la primera: `/cowbull start`.
contest-over = El concurso terminó. ¡Gracias por jugar! Ganaron:
contest-no-winners = El concurso terminó sin victorias válidas.
contest-claim = ¡Felicidades! Escríbele a **{ $name }** para reclamar tu premio.
contest-disqualified = Se descalificó a { $name } de **{ $contest }**.
contest-export = La clasificación completa de **{ $contest }** está en el archivo.

stats-title = 📈 Estadísticas
stats-none = { $name } aún no ha terminado ninguna partida aquí. Empieza una con `/cowbull start`.
stats-games = Partidas: **{ $games }** · ganadas: **{ $wins }** ({ $percent }%)
stats-attempts = Intentos: promedio **{ $average }** · récord **{ $best }**
stats-streak = Victorias seguidas: **{ $current }** · récord **{ $best }**
stats-daily = Racha diaria: **{ $current }** · récord **{ $best }**
stats-rating = Puntuación de duelos: **{ $rating }**
stats-skill = Habilidad en partidas recientes: **{ $skill }** de 100
stats-chart = Tableros resueltos, por número de intentos:
stats-chart-key = 🟦 { $name } · 🟧 juego perfecto
stats-bars-key = Entre paréntesis: la proporción con juego perfecto.
stats-alt = Gráfico de barras de tableros resueltos por número de intentos, junto al juego perfecto. Intentos y tableros: { $bars }.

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
        [one] Queda **{ $count }** número posible.
       *[other] Quedan **{ $count }** números posibles.
    }
hint-best = La mejor jugada es { $guess }.
hint-good = Una buena jugada es { $guess }.
hint-unranked = Un tablero con pista no puntúa.
review-title = 🔍 Análisis
review-skill = Habilidad promedio: **{ $skill }**
review-row = { $before } → { $after } · habilidad { $skill } · suerte { $luck }
review-was-best = ⭐ la mejor jugada posible
review-was-good = ⭐ no encontré otra que la supere
review-best = óptima: { $guess }
review-better = más fuerte: { $guess }
review-slip = El momento clave fue el intento { $number }, { $guess }: jugar { $best } habría ahorrado { $loss } intentos en promedio.
review-breakthrough = El momento clave fue el intento { $number }, { $guess }, que redujo los números posibles de { $before } a { $after }.
review-key =
    → números posibles antes y después
    La habilidad valora la elección: 100 es impecable.
    La suerte valora la respuesta: 50 es el promedio.

leaderboard-all = 🏆 Clasificación
leaderboard-together = 🏆 Clasificación: en grupo
leaderboard-race = 🏆 Clasificación: carreras
leaderboard-duel = 🏆 Clasificación: duelos
leaderboard-daily = 🏆 Clasificación: rachas diarias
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
    } · prom. { $average }
leaderboard-empty = Aún no hay nadie en esta lista. ¡Estrénala! `/cowbull help` te explica cómo.
leaderboard-by-attempts = Primero el menor promedio de intentos. Victorias necesarias para aparecer: { $wins }.
leaderboard-by-rating = Puntuaciones actuales, de mayor a menor.
leaderboard-by-streak = Rachas actuales, de mayor a menor.
leaderboard-by-wins = Primero más victorias; luego, menor promedio de intentos.
leaderboard-page = Página { $page } de { $pages }

settings-title = ⚙️ Ajustes
settings-rules = **Reglas:** { $value }
settings-wording = **Términos:** { $value }
settings-pace = **Ritmo:** { $seconds } s entre intentos en un tablero concurrido
settings-language = **Idioma:** { $value }
settings-timezone = **Zona horaria:** { $value }
settings-channels = **Canales:** { $value }
settings-every-channel = todos
reset-everyone = ¿Borrar las victorias de la clasificación y las puntuaciones de duelos de **todo el mundo** en este servidor?
reset-player = ¿Borrar las victorias de la clasificación y la puntuación de duelos de **{ $name }** en este servidor?
reset-terms = Se conservan las estadísticas, las rachas diarias y los concursos terminados. No se puede deshacer.
reset-done = ✅ Se borraron los resultados de la clasificación.

help-title = 🐮 Cómo jugar
help-rules = Descubre el secreto: { $shape }. Cada intento se evalúa por sus cifras:
help-example = **Supón que el secreto es** { $secret }:
help-example-why = En el último intento, el 4 está en su lugar, y el 8 y el 5 están fuera de lugar.
help-modes = **Modos de juego**
    🐮 `/cowbull start`: un tablero para todo el canal. Gana quien acierte el secreto.
    🏁 `/cowbull start mode:race`: un tablero privado por persona. Gana quien use menos intentos.
    🎩 `/cowbull host`: tú eliges el secreto y el resto adivina.
    ⚔️ `/cowbull duel`: tu rival y tú eligen un secreto cada quien y adivinan por turnos.
    📅 `/daily`: un reto privado al día. Mantén viva tu racha.
help-commands = **Durante la partida**
    Haz un intento con `/guess` o el botón **Adivinar**. Si está mal escrito, no cuenta.
    `/cowbull board` muestra el tablero, y con `/cowbull stop` terminas o te rindes.
    `/leaderboard` muestra la clasificación; `/stats`, tus estadísticas; y `/contest winners`, un concurso.
help-coach = **Mejora tu juego**
    💡 `/cowbull hint` sugiere una jugada, y el tablero deja de puntuar.
    🔍 `/cowbull review` valora cada intento de la última partida.
    🤖 `/cowbull duel level:perfect` te enfrenta a mí.
help-privacy = Guardo tu nombre y tus partidas. `/cowbull export` te envía una copia y `/cowbull forget` los borra.
help-variants = Las opciones `digits`, `repeats` y `attempts` cambian las reglas, y esas partidas no puntúan.

code-too-long = Eso tiene más de { $limit } caracteres. Escribe solo las cifras.
code-not-digits = El número solo lleva cifras del 0 al 9. Quita las letras y los signos.
code-length = Aquí el número lleva { $expected } cifras, y ese tiene { $found }.
code-leading-zero = Aquí el número no puede empezar con 0. Empieza con otra cifra.
code-repeated = La cifra { $digit } se repite. Aquí todas deben ser distintas.
refused-guess = No gastaste ningún intento: prueba otra vez.
refused-secret = Pulsa **Elegir secreto** para probar otra vez.
refused-already-guessed = { $guess } ya está en el tablero. No gastaste ningún intento: prueba con otro.
refused-too-soon = Deja que el resto lea el último resultado. Vuelve a intentarlo en { $seconds } s.
refused-over = Esa partida ya terminó. `/cowbull board` muestra la más reciente y `/cowbull start` empieza otra.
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
refused-no-game = Aquí no hay ninguna partida en curso. Empieza una con `/cowbull start`.
refused-channel-busy = Aquí ya hay una partida en curso. Mírala con `/cowbull board`, o empieza la tuya en un hilo o en otro canal.
refused-channel-not-allowed = No se permite jugar en este canal. Prueba en { $channels }.
refused-unknown-game = La partida de ese botón ya no está. Empieza una con `/cowbull start`.
refused-rounds-need-race = Solo las carreras tienen `rounds`. Agrega `mode:race` o quita `rounds`.
refused-opponent-is-bot = Ese bot no puede jugar. Elige a una persona en `opponent`, u omite la opción para jugar contra mí.
refused-opponent-erased = Tu rival de ese duelo ya no está. Desafía a alguien con `/cowbull duel`.
refused-level-needs-bot = `level` solo sirve en un duelo contra mí. Quita `level` u `opponent`.
refused-nothing-to-review = No hay nada que analizar: hace falta una partida terminada, con intentos en un tablero que puedas ver. Juega una con `/cowbull start`.
refused-one-at-a-time = Sigo con tu última solicitud. Vuelve a intentarlo cuando termine.
refused-hint-needs-shared-board = No hay pistas en carreras ni en duelos. Usa `/cowbull review` al terminar.
refused-hint-in-company = Con una pista, la partida tampoco puntuaría para el resto. Usa `/cowbull review` al terminar.
refused-daily-done = Ya jugaste el reto de hoy. El próximo llega { $when }.
refused-unknown-zone = No conozco esa zona horaria. Elige una de la lista al escribir, como `Europe/Madrid` o `Asia/Taipei`.
refused-unknown-player = Esa persona no tiene partidas terminadas aquí. Elige a alguien que haya jugado o quita `player`.
refused-not-a-player = Nunca he visto jugar aquí a esa persona. Elige a alguien de `/contest winners`.
refused-contest-running = Ya hay un concurso en marcha en este servidor. Termínalo primero con `/contest stop`.
refused-contest-name-taken = Un concurso anterior ya tiene ese nombre. Elige otro para poder encontrar ambas listas.
refused-no-contest-running = No hay ningún concurso en marcha. Quien gestione el servidor puede iniciar uno con `/contest start`.
refused-no-contests = Este servidor aún no ha tenido concursos. Quien lo gestione puede iniciar uno con `/contest start`.
refused-unknown-contest = Ningún concurso tiene ese nombre. Los más recientes son: { $names }.
refused-text-length = `{ $option }` debe tener entre 1 y { $most } caracteres.
refused-file-too-big = Ese archivo es demasiado grande para Discord. Pide una copia a quien administra este bot.
refused-servers-only = Eso solo funciona en un servidor. Aquí puedes jugar con `/cowbull start`.
refused-managers-only = Eso requiere el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refused-too-many-channels = La lista admite hasta { $limit } canales. Quita uno primero con `remove-channel`.
refused-channel-not-listed = Ese canal no está en la lista. `/cowbull-admin settings` muestra cuáles están.
refused-out-of-range = `{ $option }` debe estar entre { $least } y { $most }.
refused-missing-option = Ese comando necesita `{ $option }`. Agrega la opción y vuelve a intentarlo.
refused-bad-option = `{ $option }` no admite ese valor. Corrígelo y vuelve a intentarlo.
refused-bad-choice = `{ $option }` debe ser uno de estos valores: { $choices }.
refused-unknown-command = No conozco ese comando, opción o botón. `/cowbull help` muestra lo que sé hacer.
refused-crowded = Ahora mismo hay mucha gente aquí pidiéndome listas y análisis. Inténtalo de nuevo en un momento.
refused-busy = Ahora tengo demasiado trabajo y no se cambió nada. Vuelve a intentarlo en un momento.
refused-fault = Lo siento, algo falló de mi lado y no se cambió nada. Vuelve a intentarlo en un momento.

terminal-welcome =
    Escribe `/cowbull start` y luego un número, como `4851`. `/cowbull help` te enseña el resto.
    Para pulsar un botón, escribe su nombre. Con `bob: 4851` juegas como otra persona. Con `quit` sales.
terminal-private = solo para { $name }
terminal-saved = Guardado como { $file }.
terminal-in-seconds = en { $count } s
terminal-in-minutes = en { $count } min
terminal-in-hours = en { $count } h

command-cowbull = Juega a Picas y Fijas
command-cowbull-start = Empieza una partida en este canal
command-cowbull-host = Elige un secreto para que el resto lo adivine
command-cowbull-duel = Desafía a alguien a un duelo
command-cowbull-board = Muestra la partida de este canal
command-cowbull-stop = Termina la partida de este canal o ríndete
command-cowbull-hint = Pide una sugerencia para el próximo intento (el tablero deja de puntuar)
command-cowbull-review = Mira qué tan bueno fue cada intento de la última partida
command-cowbull-help = Aprende a jugar
command-cowbull-export = Obtén una copia de todo lo guardado sobre ti
command-cowbull-forget = Borra todo lo guardado sobre ti
command-daily = Juega el reto de hoy en privado
command-stats = Mira las estadísticas de alguien
command-contest = Concursos con premios
command-contest-start = Inicia un concurso en este canal (Gestionar servidor)
command-contest-stop = Termina ya el concurso y anuncia a los ganadores (Gestionar servidor)
command-contest-disqualify = Descalifica a alguien del concurso en marcha (Gestionar servidor)
command-contest-winners = Mira la clasificación o los ganadores de un concurso
command-contest-export = Obtén la clasificación de un concurso como hoja de cálculo (Gestionar servidor)
command-guess = Adivina el secreto
command-leaderboard = Mira la clasificación de este servidor
command-cowbull-admin = Gestiona Picas y Fijas en este servidor
command-cowbull-admin-settings = Muestra o cambia los ajustes de este servidor
command-cowbull-admin-reset = Borra los resultados de la clasificación
option-number = Tu intento, por ejemplo 4851
option-mode = Jugar en un solo tablero o competir en tableros privados
option-rules = Con qué reglas jugar
option-digits = Cuántas cifras tiene el número (si lo cambias, la partida no puntúa)
option-repeats = Permitir cifras repetidas (la partida no puntúa)
option-attempts = Cuántos intentos admite un tablero (si lo cambias, la partida no puntúa)
option-minutes = Minutos sin intentos para que termine la partida, o duración de una carrera
option-turn-minutes = Minutos por turno (por defecto, 2)
option-rounds = Cuántos secretos debe descubrir cada participante de la carrera
option-opponent = A quién desafiar (por defecto, al bot)
option-level = Nivel de juego del bot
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
option-daily-cap = Máximo de victorias válidas por persona al día
option-disqualify-player = A quién descalificar
option-which-contest = Nombre del concurso (por defecto, el más reciente)
option-language = Idioma de los mensajes que ve todo el mundo
option-timezone = Zona horaria que marca el inicio del día en el servidor, como Europe/Madrid
option-default-rules = Reglas para las partidas que no indiquen otras
option-wording = Con qué palabras se dan los resultados
option-pace = Segundos entre intentos cuando más personas se unen a un tablero
option-allow-channel = Agrega un canal donde se puedan iniciar partidas (si no hay ninguno, valen todos)
option-remove-channel = Quita un canal de esa lista
option-all-channels = Vaciar esa lista para poder jugar en cualquier canal
option-reset-player = De quién borrar los resultados (por defecto, de todo el mundo)
choice-mode-together = together: un solo tablero, en grupo
choice-mode-race = race: un tablero privado por persona
choice-mode-all = all: en grupo y carreras
choice-mode-duel = duel: por puntuación
choice-mode-daily = daily: por racha
choice-period-all = Desde siempre
choice-period-today = Hoy
choice-period-week = Esta semana
choice-period-month = Este mes
choice-sort-wins = wins: más victorias primero
choice-sort-attempts = attempts: menor promedio de intentos primero
choice-language-auto = auto: el idioma del servidor en Discord
choice-language-en = English
choice-language-zh-TW = 繁體中文
choice-language-zh-CN = 简体中文
choice-language-ja = 日本語
choice-language-ko = 한국어
choice-language-es = Español
choice-language-ru = Русский
choice-level-easy = easy: olvida sus resultados más antiguos
choice-level-normal = normal: prueba cualquier número que encaje
choice-level-perfect = perfect: sigue la estrategia óptima
choice-rules-cowbull = cowbull: 10 intentos, sin 0 al inicio
choice-rules-1a2b = 1a2b: sin límite, puede empezar con 0
choice-wording-auto = auto: según las reglas
choice-wording-cowbull = cowbull: una fija es una cifra en su lugar
choice-wording-classic = classic: un toro es una cifra en su lugar
choice-wording-ab = ab: A es una cifra en su lugar, como en 1A2B
