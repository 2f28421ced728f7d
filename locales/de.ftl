### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact } { $exact ->
        [one] Kuh
       *[other] Kühe
    }, { $misplaced } { $misplaced ->
        [one] Bulle
       *[other] Bullen
    }
score-classic = { $exact } { $exact ->
        [one] Bulle
       *[other] Bullen
    }, { $misplaced } { $misplaced ->
        [one] Kuh
       *[other] Kühe
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } { $exact ->
        [one] Strike
       *[other] Strikes
    }, { $misplaced } { $misplaced ->
        [one] Ball
       *[other] Balls
    }
score-hitblow = { $exact } { $exact ->
        [one] Hit
       *[other] Hits
    }, { $misplaced } { $misplaced ->
        [one] Blow
       *[other] Blows
    }

legend-cowbull =
    Kuh: { legend-right }, richtige Stelle
    Bulle: { legend-right }, falsche Stelle
legend-classic =
    Bulle: { legend-right }, richtige Stelle
    Kuh: { legend-right }, falsche Stelle
legend-ab =
    A: { legend-right }, richtige Stelle
    B: { legend-right }, falsche Stelle
legend-baseball =
    Strike: { legend-right }, richtige Stelle
    Ball: { legend-right }, falsche Stelle
legend-hitblow =
    Hit: { legend-right }, richtige Stelle
    Blow: { legend-right }, falsche Stelle
legend-right = { $symbols ->
        [letters] richtiger Buchstabe
        [colours] richtige Farbe
       *[digits] richtige Ziffer
    }

shape-distinct = { $digits } verschiedene Ziffern, keine 0 am Anfang
shape-distinct-zero = { $digits } verschiedene Ziffern, die 0 darf am Anfang stehen
shape-repeats = { $digits } Ziffern, die sich wiederholen dürfen, keine 0 am Anfang
shape-repeats-zero = { $digits } Ziffern, die sich wiederholen dürfen, die 0 darf am Anfang stehen
shape-distinct-from-one = { $digits } verschiedene Ziffern von 1 bis 9
shape-repeats-from-one = { $digits } Ziffern von 1 bis 9, die sich wiederholen dürfen
shape-distinct-colours = { $digits } verschiedene Farben aus { $colours }
shape-repeats-colours = { $digits } Farben aus { $colours }, die sich wiederholen dürfen
shape-word-english = ein englisches Wort aus { $digits } verschiedenen Buchstaben
shape-word-spanish = ein spanisches Wort aus { $digits } verschiedenen Buchstaben (Ñ ist ein eigener Buchstabe)
shape-word-portuguese = ein portugiesisches Wort aus { $digits } verschiedenen Buchstaben (Akzente zählen nicht)
shape-word-french = ein französisches Wort aus { $digits } verschiedenen Buchstaben (Akzente zählen nicht)
shape-word-german = ein deutsches Wort aus { $digits } verschiedenen Buchstaben (Ä, Ö, Ü zählen als AE, OE, UE)
shape-word-russian = ein russisches Wort aus { $digits } verschiedenen Buchstaben (Ё zählt als Е)

deleted-player = Gelöschter Spieler
guesses = { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }
points = ⭐ { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
points-limited = Spiele, in denen weniger als drei Leute Punkte holen, bringen pro Person höchstens { $most } Punkte am Tag. Dieses Limit wurde hier erreicht.
points-lowered = ⭐ +{ $points } (statt { $earned })
points-worn = Es gibt weniger Punkte, weil diese Leute heute schon zusammen gespielt haben.
points-found-out = { $percent } % herausgefunden
points-last-guess = der letzte Versuch
points-rule-shared = Der letzte Versuch bringt { $last } Punkte. Die früheren teilen sich { $shared }, je nachdem, wie viel sie herausgefunden haben.
points-rule-race = Jedes gelöste Brett bringt { $solved } Punkte, und bis zu { $most } mehr, wenn du die anderen Löser schlägst.
points-rule-tournament = Wer ein Brett gelöst hat, bekommt { $solved } Punkte, und bis zu { $most } mehr fürs Schlagen der anderen Löser.
new-accounts = Ein Konto, das jünger als { $days } Tage ist, lässt das Spiel der anderen weder zählen noch mehr einbringen.
and-more = …und noch { $count } mehr, aber dafür ist hier kein Platz.
earlier-guesses = …{ $count } { $count ->
        [one] früherer Versuch passt
       *[other] frühere Versuche passen
    } hier nicht mehr hin.

button-guess = Raten
button-again = Nochmal spielen
button-review = Analyse
button-accept = Annehmen
button-decline = Ablehnen
button-secret = Code wählen
button-share = Teilen
button-previous = Zurück
button-next = Weiter
button-confirm = Bestätigen
button-join = Mitmachen
button-next-board = Nächstes Brett
button-keypad = Tastenfeld
button-enter = Abschicken
button-rules = Regeln
button-notes = Notizen
button-join-red = Zu Team Rot
button-join-blue = Zu Team Blau
button-begin = Start
button-challenge = Challenge
button-close = Challenge beenden
button-compare = Vergleichen
button-refresh = Aktualisieren
button-more-options = Mehr Optionen
button-other-word-games = Andere Wortspiele…
button-yesterday = Rätsel von gestern
button-start-teams = Teams
button-hint = Tipp
button-hint-guess = Versuch vorschlagen
button-hint-nudge = Nenn mir einen Fakt
button-hint-codes = Codes auflisten
button-stop = Beenden/aufgeben
button-own-board = Mein Brett
button-new-solo = Neues Solospiel
button-keep-playing = Weiterspielen
button-channels-game = Das Spiel im Kanal
button-learn = Lernen
button-menu = Menü
button-help = Hilfe
button-board = Spiel anzeigen
button-daily = Tagesrätsel
button-puzzle = Logikrätsel
button-explain = Erklären
button-new-puzzle = Neues Rätsel
button-next-step = Nächster Schritt
button-show-all = Alles zeigen
button-play = Spielen
button-retry = Nochmal probieren
button-results = Ergebnisse
button-remind = Erinnere mich
button-stop-reminders = Erinnerungen aus
button-leave = Verlassen
button-standing = Mein Stand
button-events = Alle Events
button-edit = Bearbeiten
button-more-settings = Weitere Einstellungen
button-skip = Nächstes auslassen
button-event-cancel = Absagen
button-event-show = Event anzeigen
button-event-evidence = Wessen Spiele willst du sehen?
button-disqualify = Disqualifizieren
button-reinstate = Wieder zulassen
button-clear-and-block = Löschen und sperren
button-block-only = Nur sperren
button-activity = Aktivität
button-log = Protokoll
button-setup = Einrichten
button-leaderboard = Rangliste
button-stats = Meine Statistik
button-history = Verlauf
button-progress = Fortschritt
button-mistakes = Meine Fehler
button-lessons = Lektionen
button-practise = Üben
button-retry-guess = Zug wiederholen
button-export = Daten exportieren
button-erase = Meine Daten löschen
button-start-together = Spiel starten
button-start-solo = Solo spielen
button-start-race = Rennen
button-start-open-duel = Offenes Duell
button-start-bot-duel = Duell gegen den Bot
button-start-host = Code ausdenken
form-guess = Rate den Code
form-guess-label = Dein Versuch
form-secret = Wähle den Code
form-secret-label = Der Code (nur du siehst ihn)
form-notes = Deine Notizen (nur du siehst sie)
form-notes-out = Nicht drin
form-notes-in = Drin
form-notes-ideas = Ideen
edit-hint-out = Was deiner Meinung nach nicht im Code ist
edit-hint-in = Was deiner Meinung nach im Code ist
edit-hint-ideas = Alles, was du dir merken willst
form-edit = Event bearbeiten
form-name = Name
form-prize = Preis
form-when = Wann
form-channel = Kanal
form-contact = Kontakt
form-role = Rolle
form-winners = Gewinner
form-daily-cap = Tageslimit
form-requires = Voraussetzung
form-zone = Zeitzone
form-turn-on = Einschalten
edit-hint-start = Wann es losgeht, z. B. Freitag 20:00 ({ $zone })
edit-hint-end = Wann es endet, z. B. Sonntag 20:00 ({ $zone })
edit-hint-channel = Wo ich dazu poste. Das ändert nichts daran, welche Spiele zählen.
edit-hint-contact = Die Person, bei der die Gewinner ihren Preis bekommen
edit-hint-role = Die Rolle, die die Gewinner bekommen
edit-hint-winners = Wie viele Plätze gewinnen
edit-hint-daily-cap = So viele Spiele zählen pro Person und Tag höchstens. Leer heißt: kein Limit.
edit-hint-requires = Eine Rolle, die man zum Mitmachen braucht

title-together = 🐮 Kühe und Bullen
title-hosted = 🎩 Spiel mit Gastgeber
title-race = 🏁 Rennen
title-duel = ⚔️ Duell
title-daily = 📅 Tagesrätsel
title-solo = 🧩 Solospiel
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Altes Tagesrätsel
title-lesson = 🎓 Dein erstes Spiel
title-exercise = 📚 Übung
title-retry = 🔁 Zweiter Anlauf
board-code = Der geheime Code: { $shape }.
board-code-short = Code: { $shape }
board-hard-short = schwerer Modus
notice-guess-not-used = ⚠️ Ich habe { $guess } nicht verwendet. Damit alle gleich viel Glück haben, mache ich den ersten Versuch für dich. Schau dir seine Wertung an und rate dann.
notice-text-not-used = ⚠️ Ich habe deine Eingabe nicht verwendet. Damit alle gleich viel Glück haben, mache ich den ersten Versuch für dich. Schau dir seine Wertung an und rate dann.
race-by-solving = Sonst hat niemand seinen Code gefunden.
race-by-guesses = Das waren die wenigsten Versuche: { $own }, gegenüber { $next } auf Platz zwei.
race-by-time = Gleich viele Versuche, also hat die Zeit entschieden: { $own } gegen { $next }.
race-by-a-moment = Gleich viele Versuche, und am Ende hat weniger als eine Sekunde entschieden.
duel-choose-by = Die Zeit zum Wählen eurer Codes endet { $when }.
refused-race-goes-on = Du bist fertig, aber das Rennen läuft weiter, damit die anderen auch spielen können. Es endet spätestens { $when }.
refused-channel-taken = Hier läuft gerade ein anderes Spiel. Warte, bis es vorbei ist, oder spiel solo.
advice-other-channel = Du kannst deins auch in einem Thread oder einem anderen Kanal starten.
advice-moderator = Ein Moderator kann es jederzeit beenden.
board-attempts = Versuche: { $used } verbraucht, **{ $left } übrig**
board-attempts-open = Versuche: { $used } verbraucht, kein Limit
board-untried = 🔤 Noch nicht probiert: { $letters }
board-shortened = Dieses Brett ist lang, darum zeigt es nur die Versuche und ihre Wertungen.
board-secret = Der Code war { $secret }.
board-own-secret = 🤫 Du hast den Code { $secret } gewählt.
board-evening = 🌙 Heute Abend: { $list } (gewonnene Spiele)
notes-out = 📝 Nicht drin: { $list }
notes-in = 📝 Drin: { $list }
notes-ideas = 📝 Ideen: { $text }
board-secret-evasive = Ich habe den Code immer wieder geändert, aber nie eine falsche Wertung gegeben. { $secret } passt zu allen.
board-dealt = für dich geraten
board-hard = 🧱 Schwerer Modus: Jeder Versuch muss ein Code sein, der noch möglich ist.
board-evasive = 🦊 Ich ändere den Code immer wieder, um dir zu entwischen, aber jede Wertung bleibt wahr.
board-even = ⚖️ Alle haben gleich viel Glück, also gewinnt, wer am klügsten rät. Den ersten Versuch mache ich für dich.
board-idle = Das Spiel endet { $when }, wenn niemand rät.
board-idle-own = Dein Brett wird { $when } geschlossen, wenn du nicht rätst.
board-which = Für welches Spiel ist dieser Versuch? Du hast ein privates Brett, und in diesem Kanal läuft auch ein Spiel. Der Versuch ist noch nicht verbraucht, und niemand sonst hat ihn gesehen.
board-which-won = **{ $name }** hat das Spiel in diesem Kanal gewonnen, es ist also vorbei.
board-which-ended = Das Spiel in diesem Kanal ist vorbei.
board-which-late = Dein Versuch ist nicht verbraucht. War er für dein privates Brett? Dann drück auf **Mein Brett**, um ihn dort zu spielen.
offer-for-guess = Dein Versuch ist nicht verbraucht. Willst du ihn auf einem privaten Brett spielen, das noch offen ist? Dann drück auf dieses Brett.
offer-boards = Willst du auf einem privaten Brett weiterspielen, das noch offen ist? Dann drück auf dieses Brett.
confirm-daily = **Dein Tagesrätsel aufgeben?** Es zählt dann als nicht gelöst, und du bekommst keine zweite Chance.
confirm-streak = Damit endet deine Serie von { $count } { $count ->
        [one] Tag
       *[other] Tagen
    }.
confirm-puzzle = **Dein Logikrätsel aufgeben?** Das zählt als falsche Antwort und senkt dein Logikrätsel-Rating.
confirm-round = **Diese Turnierrunde aufgeben?** Sie zählt dann als nicht gelöst, und du kannst nicht zurück.
confirm-board = Das Spiel in diesem Kanal ist vorbei. **Auch dein privates Brett beenden?**
confirm-challenge = **Deine Challenge ist hier noch offen.** Wenn du sie beendest, kann niemand weiterspielen.
confirm-hint = **Einen Tipp nehmen?** Dann zählt dieses Spiel nicht mehr für die Rangliste, weder für dich noch für alle, die mitspielen.
confirm-puzzle-hint = **Einen Tipp für dein Logikrätsel nehmen?** Das zählt als falsche Antwort und senkt dein Logikrätsel-Rating.
board-cannot-post = Ich darf hier nicht von selbst posten. Wenn das Spiel zwischen zwei Versuchen endet, siehst du das mit `/cowbull board`.
unranked-direct-message = Zählt nicht für die Rangliste, weil das eine Direktnachricht ist.
unranked-hosted = Zählt nicht für die Rangliste, weil ein Mensch den Code gewählt hat.
unranked-solo = Zählt nicht für die Rangliste, weil das ein Solospiel ist.
unranked-teams = Zählt nicht für die Rangliste, weil in Teams gespielt wird.
unranked-challenge = Zählt nicht für die Rangliste, weil dir ein Freund den Code verraten könnte.
unranked-replay = Ein altes Tagesrätsel bringt keine Punkte und keine Serie.
unranked-against-bot = Zählt nicht für die Rangliste, weil es gegen den Bot geht.
unranked-variant = Zählt nicht für die Rangliste, weil die Regeln geändert wurden.
unranked-hinted = Zählt nicht für die Rangliste, weil sich jemand einen Tipp geholt hat.
unranked-unopposed = Ein Rennen zählt nur für die Rangliste, wenn mindestens zwei Leute mitspielen.
ended-out-of-attempts = 💥 **Alle Versuche sind verbraucht.**
ended-idle = ⌛ **Die Zeit ist um**, weil zu lange niemand geraten hat.
ended-idle-own = ⌛ **Die Zeit ist um**, weil du zu lange nicht geraten hast.
ended-stopped = 🛑 **Das Spiel wurde beendet.**
ended-stopped-by = { $name } hat es beendet.
ended-downtime = 🔌 **Die Zeit ist abgelaufen, als ich offline war.** Niemand verliert.

together-start = { $name } hat ein Spiel gestartet. Alle können mitspielen: Drück auf **Raten**. Wer den Code errät, gewinnt.
hosted-start = { $name } hat einen geheimen Code gewählt. Alle anderen können auf **Raten** drücken, um ihn zu finden.
hosted-by = { $name } hat den Code gewählt.
hosted-next = 🎩 { $name }, jetzt darfst du einen Code wählen. Drück auf **Nochmal spielen**.
shared-credit = 🔎 { $name } hat am meisten herausgefunden ({ $percent } % von allem).
shared-won = 🎉 **{ $name } gewinnt** mit { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    }!

solo-start = Nur du siehst dieses Brett. Drück auf **Raten** und such den Code.
lesson-start =
    Ich habe einen geheimen Code, und du findest ihn durch Raten. Nach jedem Versuch gebe ich dir eine Wertung und erkläre, was sie dir verrät.
    Drück auf **Raten** und gib irgendeinen Versuch ein, zum Beispiel `123`.
lesson-none = 💬 Keine der Ziffern { $digits } ist im Code, also lass sie ab jetzt weg.
lesson-placed = 💬 Schau dir { $digits } an. { $exact ->
        [one] Eine davon ist im Code, und sie steht an der richtigen Stelle. Die anderen beiden sind nicht im Code.
       *[other] Zwei davon sind im Code, und sie stehen an der richtigen Stelle. Die andere ist nicht im Code.
    } Welche das sind, verrät die Wertung nicht.
lesson-misplaced = 💬 Schau dir { $digits } an. { $misplaced ->
        [one] Eine davon ist im Code, aber an einer anderen Stelle. Die anderen beiden sind nicht im Code.
       *[other] Zwei davon sind im Code, aber an anderen Stellen. Die andere ist nicht im Code.
    } Welche das sind, verrät die Wertung nicht.
lesson-both = 💬 Schau dir { $digits } an. Eine davon steht an der richtigen Stelle, eine gehört an eine andere Stelle, und eine ist nicht im Code. Welche das sind, verrät die Wertung nicht.
lesson-all = 💬 Du hast alle drei Ziffern, aber die Reihenfolge stimmt nicht. { $exact ->
        [0] Noch keine steht an der richtigen Stelle.
       *[other] Eine steht an der richtigen Stelle, und die anderen beiden musst du tauschen.
    }
lesson-left = Noch mögliche Codes: **{ $count }**. Wenn du nicht weiterkommst, drück auf **Tipp**.
lesson-done = Das ist schon das ganze Spiel! Normalerweise hat der Code vier Ziffern. Drück auf **Menü** und wähle eine Spielart.

rules-title = 📖 Die Regeln für dieses Spiel
rules-together = Alle spielen auf einem Brett und teilen sich die Versuche. Wer den Code errät, gewinnt.
rules-hosted = { $name } hat den Code gewählt, und alle anderen spielen auf einem Brett. Wer den Code errät, gewinnt.
rules-race = Jeder hat ein privates Brett mit einem anderen Code. Wer die wenigsten Versuche braucht, gewinnt. Bei Gleichstand gewinnt, wer schneller war.
rules-duel = Beide wählen einen Code und raten dann abwechselnd. Wer zuerst den Code des Gegners errät, gewinnt. Beide sind immer gleich oft dran.
rules-daily = Alle hier haben heute denselben Code, jeder auf einem privaten Brett. Finde ihn Tag für Tag, dann wächst deine Serie.
rules-daily-own = Heute hat jeder einen anderen Code, auf einem privaten Brett. Finde deinen Tag für Tag, um eine Serie aufzubauen.
rules-solo = Dieses Brett ist nur für dich. Es zählt nicht für die Rangliste, also kosten Tipps nichts.
rules-teams = Jedes Team sucht seinen eigenen Code, und die Teams wechseln sich ab. Jeder im Team darf den Versuch machen. Das Team, das seinen Code zuerst findet, gewinnt. Beide Teams sind immer gleich oft dran.
rules-challenge = Alle haben denselben Code, und jeder bekommt dafür genau ein privates Brett. Spiel, wann du willst. Wer die wenigsten Versuche braucht, gewinnt.
rules-counts = Eine Wertung sagt dir, wie viele richtig sind, aber nicht, welche.

menu-title = 🐮 Was wollen wir spielen?
menu-body =
    Bist du neu hier? Drück auf **Lernen**, dann zeige ich dir das Spiel in einer Minute.
    Oder wähle in der Liste die Regeln und drück dann auf eine Spielart.
menu-options-body = Ändere in den Listen, was du magst. Drück dann auf **Rennen** oder **Duell gegen den Bot**.
menu-rounds = Runden im Rennen: { $count }
menu-luck-own = Rennen mit einem zufälligen Code für jeden
menu-luck-even = Rennen mit gleich viel Glück für alle

race-start = Jeder bekommt ein privates Brett mit einem anderen Code. Wer die wenigsten Versuche braucht, gewinnt. Drück auf **Raten**, um mitzumachen.
race-start-even = Jeder bekommt ein privates Brett. Wer die wenigsten Versuche braucht, gewinnt. Bei Gleichstand gewinnt, wer schneller war. Drück auf **Mitmachen**, dann bekommst du dein Brett.
race-own-join = Drück auf **Nächstes Brett**, dann bekommst du dein Brett für Runde { $round }.
race-rounds = Es gibt { $rounds } Runden, und deine Versuche aus allen werden zusammengezählt.
race-limit = Erlaubte Versuche pro Brett: { $count }.
race-nobody-yet = Noch macht niemand mit.
race-ends = Das Rennen endet { $when }.
race-round = Runde { $round } von { $rounds }
race-solved-some = { $solved } von { $rounds } gelöst
race-playing = spielt noch
race-solved = gelöst
race-resigned = aufgegeben
race-unsolved = nicht gelöst
race-penalty = Ein ungelöstes Brett zählt als { $count } Versuche.
race-won = 🎉 **{ $name } gewinnt das Rennen!**
race-no-winner = **Das Rennen ist vorbei**, und niemand hat seinen Code gefunden.
race-downtime = 🔌 Die Zeit lief ab, während ich offline war. Wer fertig war, behält sein Ergebnis, und ein offenes Brett zählt nicht als Niederlage.
race-own-round = **Dein Brett, Runde { $round } von { $rounds }**
race-own-board = **Dein Brett**
board-solved = 🎉 **Gelöst** mit { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    }!
race-own-next = Mit deinem nächsten Versuch beginnt Runde { $round }, mit einem neuen Code.
race-own-done = Du bist fertig. Ich poste das Ergebnis, wenn das Rennen vorbei ist.
race-own-resigned = 🏳️ Du hast dieses Rennen aufgegeben.

duel-challenge = **{ $challenger }** fordert **{ $opponent }** zum Duell! Ihr wählt beide einen Code. Wer zuerst den Code des Gegners errät, gewinnt.
duel-challenge-open = **{ $challenger }** sucht jemanden für ein Duell! Drück auf **Annehmen**, um zu spielen. Ihr wählt beide einen Code. Wer zuerst den Code des Gegners errät, gewinnt.
duel-lapsed-open = ⌛ Niemand hat das Duell gegen { $challenger } angenommen.
duel-terms = Minuten pro Zug: { $minutes }.
duel-lapses = Diese Einladung endet { $when }.
duel-accepted = Das Duell zwischen **{ $challenger }** und **{ $opponent }** beginnt! Drückt beide auf **Code wählen**. Jeder muss dann den Code des anderen erraten.
duel-accepted-bot = Das Duell zwischen **{ $challenger }** und **{ $opponent }** steht! Drück auf **Code wählen**, dann versuche ich, deinen Code zu erraten.
duel-secret-in = ✅ { $name } hat gewählt.
duel-secret-of = Der Code, den { $name } gewählt hat, war { $secret }.
duel-secret-taken = ✅ Dein Code ist gespeichert. Das Duell beginnt, sobald dein Gegner auch gewählt hat.
duel-no-guesses = Noch keine Versuche.
duel-turn = 👉 **{ $name }** ist dran. Der Zug endet { $when }.
turn-half-gone = ⏳ Die Hälfte deiner Zugzeit ist um. Sie endet { $when }.
duel-last-chance = { $name } hat den Code gefunden! { $other } hat noch einen letzten Versuch für ein Unentschieden.
duel-won = 🎉 **{ $name } gewinnt das Duell!**
duel-solved-in = Geschafft mit { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    }.
duel-drawn-solved = 🤝 **Unentschieden**, denn beide haben den Code im selben Zug gefunden.
duel-drawn-unsolved = 🤝 **Unentschieden**, denn beide haben keine Versuche mehr.
duel-forfeit = ⌛ Für { $name } ist die Zeit abgelaufen.
duel-resigned = 🏳️ { $name } hat aufgegeben.
duel-declined = { $opponent } hat das Duell gegen { $challenger } abgelehnt.
duel-lapsed = ⌛ Das Duell zwischen { $challenger } und { $opponent } hat nicht rechtzeitig begonnen.
duel-void = 🛑 **Das Duell wurde abgesagt.** Niemand verliert.
duel-rating = { $name }: Rating **{ $rating }** ({ $change })
duel-rival-new = { $name }: Rating unverändert, weil die andere Person ein neues Konto hat oder neu angefangen hat
duel-unrated-today = Die Ratings bleiben gleich, denn für dieselben zwei Spieler ändern sie sich nur einmal am Tag.
duel-unrated-no-guess = Die Ratings bleiben gleich, weil niemand geraten hat.
team-red = 🔴 Team Rot
team-blue = 🔷 Team Blau
teams-lobby = { $name } will in Teams spielen. Such dir eins aus und drück auf **Start**, wenn alle dabei sind. Um dein Team zu verlassen, drück nochmal auf seinen Button.
teams-nobody = noch niemand
teams-own-secrets = Jedes Team sucht einen anderen Code, also achte nur auf die Wertungen deines Teams.
teams-first = { $team } rät zuerst.
teams-lobby-closes = Wenn niemand auf **Start** drückt, wird dieses Spiel { $when } abgesagt.
teams-lapsed = ⌛ Niemand hat rechtzeitig auf **Start** gedrückt, darum ist dieses Spiel abgesagt.
teams-won = 🎉 **{ $team } gewinnt!**
challenge-start = **{ $name }** hat eine Challenge für euch! Alle bekommen denselben Code, jeder auf einem privaten Brett. Wer braucht die wenigsten Versuche? Drück auf **Spielen**, wann du willst.
challenge-closes = Die Challenge endet { $when }.
challenge-closed = Die Challenge von **{ $name }** ist beendet.
challenge-won = 🎉 **{ $name } war am besten!**
challenge-hinted = mit Tipp
challenge-own-done = Drück auf **Vergleichen** und schau, wie die anderen gespielt haben.
compare-title = 👀 Die Versuche von allen
compare-key = Neben jedem Versuch steht seine Wertung. `1/2` heißt: { $score }.
compare-figures = Können { $skill } · Glück { $luck }
compare-average = 📊 Schnitt aller { $players }: { $guesses } Versuche
compare-scores-only = Ein Brett mit Fragezeichen wurde begonnen, bevor andere die Versuche sehen konnten. Es zeigt darum nur die Wertungen.

daily-day = **Tagesrätsel Nr. { $number }** · { $day }
daily-start = Alle hier haben heute denselben Code. Du bekommst genau ein privates Brett, um ihn zu finden. Drück auf **Raten**.
daily-start-own = Heute hat jeder einen anderen Code. Du bekommst genau ein privates Brett, um deinen zu finden. Drück auf **Raten**.
daily-others-see = 👀 Andere hier sehen deine Versuche, sobald sie dieses Tagesrätsel nicht mehr spielen können.
daily-put-away = Dein Brett ist weggelegt. Du hast nicht geraten, also bleibt der Code geheim und du kannst später spielen.
daily-streak = 🔥 Serie: { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
daily-milestone = 🏅 **Eine Serie von { $days } Tagen!** Gut gemacht.
daily-streak-ended = 💔 Deine Serie von { $count } { $count ->
        [one] Tag
       *[other] Tagen
    } ist zu Ende.
daily-saver-used = 🛟 { $count ->
        [one] Du hast einen Tag verpasst, und ein Joker hat deine Serie gerettet.
       *[other] Du hast { $count } Tage verpasst, und deine Joker haben deine Serie gerettet.
    }
replay-start = Das ist das Tagesrätsel von einem früheren Tag. Du kannst es nur zum Spaß spielen, auf einem privaten Brett.
daily-points = ⭐ Punkte: +{ $count }. Bis zu { $guesses } Versuche bringen { $most }, mehr bringen weniger.
daily-next = Das nächste Tagesrätsel kommt { $when }.
daily-next-ready = Ein neues Tagesrätsel wartet auf dich: `/daily`.
daily-shared-solved = **{ $name }** hat Tagesrätsel Nr. { $number } mit { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    } gelöst!
daily-shared-unsolved = **{ $name }** hat Tagesrätsel Nr. { $number } nicht gelöst.
share-key = { $exact } richtige Stelle · { $misplaced } falsche Stelle · { $miss } nicht im Code. Jede Zeile ist sortiert und verrät keine Stellen.
share-again = Das hast du schon gepostet. Kopiere den Text oben, um es woanders zu teilen.
daily-savers = 🛟 Joker: { $count }. Wenn du einen Tag verpasst, rettet ein Joker deine Serie.
daily-results-title = 📊 Ergebnisse des Tagesrätsels
daily-results-none = Noch ist niemand damit fertig.
daily-or-fewer = { $count } Versuche oder weniger
daily-unsolved = Nicht gelöst
morning-ready = **Tagesrätsel Nr. { $number } ist da.** Alle haben denselben Code, jeder auf einem privaten Brett.
morning-ready-own = **Tagesrätsel Nr. { $number } ist da.** Jeder hat einen anderen Code, auf einem privaten Brett.
morning-yesterday = **Gestern**
morning-streak = 🔥 Die Serie dieses Servers: { $count } { $count ->
        [one] Tag
       *[other] Tage
    } in Folge hat mindestens eine Person das Tagesrätsel gelöst.
morning-tournament = 🏟️ Heute ist **{ $name }**. Es geht { $when } in { $channel } los. Mitmachen kannst du mit `/cowbull events`.
morning-last-day = ⏳ Heute ist der letzte Tag von **{ $name }**. Schluss ist { $when }.
morning-week = 📈 **Letzte Woche** · Spieler: { $players } · Spiele: { $games }
reminder-your-server = deinem Server
reminder-this-chat = diesem Chat
reminders-on = Ich schicke dir eine Direktnachricht, drei Stunden bevor deine Serie enden oder einen Joker verlieren würde.
reminders-test = Ich schicke jetzt eine Testnachricht. Kommt sie nicht an, erlaube Direktnachrichten von diesem Server und drück nochmal.
reminders-off = Ich erinnere dich nicht mehr an diese Serie.
reminder-confirmed = Die Erinnerungen für das Tagesrätsel in { $channel } sind an.
reminder = 🔥 Deine Serie von { $count } { $count ->
        [one] Tag
       *[other] Tagen
    } endet { $when }. Spiel `/daily` in { $channel }, damit sie weitergeht.
reminder-saver = 🛟 Das heutige Tagesrätsel endet { $when }. Spiel `/daily` in { $channel }, sonst kostet deine Serie einen Joker. Tage bisher: { $count }.

contest-title-started = 📣 Ein Wettbewerb beginnt
contest-title-running = 📊 Stand im Wettbewerb
contest-title-ended = 🏆 Die Gewinner
contest-terms-server = Es zählen Siege überall auf diesem Server, wenn sie für die Rangliste zählen. Wer die meisten hat, gewinnt den Wettbewerb. Er endet { $when }.
contest-terms-points = Es zählen Punkte aus { $channel } und den Threads darin. Der Wettbewerb endet { $when }.
contest-terms-points-server = Es zählen Punkte von überall auf diesem Server. Der Wettbewerb endet { $when }.
contest-terms-daily = Es zählen nur Punkte aus Tagesrätseln, ab dem vom { $day }. Weniger Versuche bringen mehr Punkte. Der Wettbewerb endet { $when }.
contest-dailies-here = Ein Tagesrätsel zählt nur, wenn du es in { $channel } oder den Threads darin beginnst.
contest-every-week = Er beginnt jeden Montag neu.
contest-every-month = Er beginnt am Ersten jedes Monats neu.
contest-next-season = 🔄 Die nächste Saison hat begonnen, und alle fangen bei null an.
contest-role = 🎖️ **Rolle:** { $role }
event-requires = 🔒 Nur Mitglieder mit der Rolle { $role } nehmen teil.
contest-terms = Es zählen Siege in { $channel } und den Threads darin, wenn sie für die Rangliste zählen. Wer die meisten hat, gewinnt den Wettbewerb. Er endet { $when }.
contest-rules = Nur Spiele mit den Regeln `{ $rules }` zählen.
contest-places = Anzahl der Gewinner: { $count }
contest-players = Ein Spiel zählt nur, wenn mindestens { $count ->
        [one] eine Person miträt
       *[other] { $count } Leute mitraten
    }.
contest-daily-counts-too = Das Tagesrätsel zählt auch, obwohl du es allein spielst.
contest-cap = Spiele, die pro Person und Tag zählen: höchstens { $count }
contest-own-secrets = An jedem neuen Tag dieses Wettbewerbs bekommt jeder im Tagesrätsel einen eigenen Code.
contest-same-secret = ⚠️ Im Tagesrätsel haben alle denselben Code, er lässt sich also weitersagen. Ein Admin kann das mit `daily-secret` ändern.
contest-prize = 🎁 **Preis für Platz 1:** { $prize }
contest-prize-each = 🎁 **Preis für jeden in den Top { $count }:** { $prize }
contest-title-corrected = ✏️ Eine Korrektur
contest-corrected = Die Spielleitung hat das Ergebnis korrigiert. Die Gewinner sind jetzt:
contest-corrected-nobody = Die Spielleitung hat das Ergebnis korrigiert. Jetzt gibt es keinen Gewinner.
contest-cannot-post = Ich darf hier nicht von selbst posten. Am Ende siehst du das Ergebnis mit `/contest winners`.
contest-organiser = Organisiert von { $name }.
contest-no-wins-yet = Bisher hat noch kein Spiel gezählt. Mach den Anfang: `/cowbull start`.
contest-no-dailies-yet = Noch hat kein Tagesrätsel gezählt. Mach den Anfang: `/daily`.
contest-over = Der Wettbewerb ist vorbei. Danke an alle fürs Mitspielen! Die Gewinner sind:
contest-no-winners = Der Wettbewerb ist vorbei. Niemand hat gewonnen, weil kein Spiel gezählt hat.
contest-claim = Glückwunsch! Melde dich bei **{ $name }**, um deinen Preis zu bekommen.
contest-claim-from-manager = Glückwunsch! Frag die Serververwaltung nach deinem Preis.
contest-disqualified = { $name } ist bei **{ $contest }** disqualifiziert.
which-to-disqualify = Wo soll ich { $name } disqualifizieren?
which-to-reinstate = Wo soll ich { $name } wieder zulassen?
offer-to-block = Du kannst die Person auch für die Spiele dieses Servers sperren. Löschen nimmt zusätzlich ihre Siege, Punkte und Wertung aus den Bestenlisten und lässt sich nicht rückgängig machen.
contest-reinstated = { $name } ist bei **{ $contest }** wieder dabei, mit allen bisherigen Ergebnissen.
contest-export = Der komplette Stand von **{ $contest }** ist in der Datei.

title-round = 🏟️ Turnier
tournament-list-title = 🏟️ Turniere
tournament-none = Es ist kein Turnier geplant. Die Spielleitung kann mit `/tournament create` eins erstellen.
tournament-show = Nr. { $number } anzeigen
tournament-under-way = Läuft gerade.
tournament-starts = Es beginnt { $when }, am { $time }.
tournament-every-day = 🔄 Es findet jeden Tag statt.
tournament-every-week = 🔄 Es findet jede Woche statt.
tournament-league = **Liga:** Alle spielen jede Runde. Runden: { $rounds }. Minuten pro Runde: { $minutes }. Alle haben gleich viel Glück. Wer die wenigsten Versuche braucht, gewinnt. Bei Gleichstand gewinnt, wer schneller war.
tournament-knockout = **K.-o.-System:** Ihr spielt eins gegen eins, und wer verliert, ist raus. Bretter pro Match: { $rounds }. Minuten pro Match: { $minutes }. Alle haben gleich viel Glück. Wer weniger Versuche braucht, gewinnt. Bei Gleichstand gewinnt, wer schneller war.
tournament-entrants = **Dabei: { $count }** von höchstens { $most }
tournament-joined = Du bist dabei! Es geht { $when } in { $channel } los. Sei dann da und drück auf **Raten**.
tournament-joined-late = Du bist dabei! Die erste Runde läuft schon, also drück jetzt auf **Raten**.
tournament-next-pairs = **Nächste Runde**
tournament-past-round = **Runde { $round }** (Versuche)
tournament-left = Du hast dieses Turnier verlassen.
tournament-begun = Die erste Runde hat begonnen.
tournament-you-cancelled = **{ $name }** ist abgesagt und wird nicht wiederholt.
tournament-round = **Runde { $round } von { $rounds }**
tournament-play = Drück auf **Raten**, dann bekommst du dein privates Brett.
tournament-next-round = Runde { $round } ist vorbei. Die nächste beginnt { $when }.
tournament-byes = Spieler, die ohne Match weiterkommen: { $count }
tournament-absent = nicht gespielt
tournament-missed-rounds = verpasste Runden: { $count }
tournament-penalty = Wenn du eine Runde verpasst oder ihren Code nicht findest, zählt das als { $count } Versuche und als die volle Zeit der Runde.
tournament-won = 🏆 **{ $name } gewinnt das Turnier!**
tournament-no-winner = Das Turnier ist vorbei, ohne Gewinner.
tournament-too-few = Dieses Turnier ist abgesagt, weil es mindestens zwei Spieler braucht.
tournament-cancelled = Die Spielleitung hat es abgesagt.
tournament-missed = Dieses Turnier ist abgesagt, weil ich offline war, als es beginnen sollte.
tournament-bracket = Ein Turnierbaum mit der Nummer und den Versuchen jedes Spielers
tournament-entered = ✅ Du bist bei diesem Turnier dabei.
tournament-not-entered = Du bist bei diesem Turnier nicht dabei.
tournament-own-bye = Du kommst ohne Match direkt in die nächste Runde.
tournament-own-out = Du bist ausgeschieden. Danke fürs Mitspielen!
round-rival = ⚔️ Du spielst gegen { $name }.
round-own-board = **Dein Brett { $board } von { $boards }**
round-next-board = Drück auf **Nächstes Brett**, dann bekommst du dein nächstes Brett.
round-ends = Die Runde endet { $when } oder sobald alle fertig sind.
round-done = Du bist mit dieser Runde fertig. Ich poste die Ergebnisse, wenn sie vorbei ist.
round-over = Die Runde ist vorbei. Die Ergebnisse stehen in der Nachricht zum Turnier.
rules-round = In dieser Runde hat jeder ein privates Brett, und alle haben gleich viel Glück. Wer die wenigsten Versuche braucht, gewinnt. Bei Gleichstand gewinnt, wer schneller war. Deine Zeit läuft, sobald du dein Brett hast.
events-title = 🏆 Events
events-none = Gerade läuft nichts, und es gab auch noch kein Event. Die Spielleitung kann `/contest start` oder `/tournament create` benutzen.
events-running = __**Läuft gerade**__
events-coming = __**Demnächst**__
events-finished = __**Frühere Gewinner**__
events-pick = Wähle ein Event
event-ends = endet { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = läuft gerade in { $channel }
event-called-off = abgesagt
event-entrants = 👥 Dabei: { $count }
event-leader = { $name } führt: { $score }
event-no-leader = Noch hat niemand gepunktet.
event-no-winner = Niemand hat gewonnen.
event-nothing = Du hast nichts geändert.
event-edited = ✅ Deine Änderungen sind gespeichert. Spieler und Punkte bleiben, wie sie waren.
event-edited-series = ✅ Deine Änderungen sind gespeichert, für diesen Termin und alle weiteren. Spieler und Punkte bleiben, wie sie waren.
event-skipped = ✅ Dieser Termin fällt aus. Der nächste steht unten, und wer schon dabei ist, bleibt dabei.
event-cancel = **{ $name }** absagen? Dann gewinnt niemand, und alle, die dabei sind, bekommen Bescheid. Das kannst du nicht rückgängig machen.
event-cancel-series = **{ $name }** und alle weiteren Termine absagen? Dann gewinnt niemand, und alle, die dabei sind, bekommen Bescheid. Das kannst du nicht rückgängig machen.
season-stop = **{ $name }** jetzt beenden? Wer vorne liegt, gewinnt, und **es folgt keine weitere Saison.** Das lässt sich nicht rückgängig machen.
season-stopped = **{ $name }** ist beendet, und ich poste die Gewinner. Es folgt keine weitere Saison.
event-corrected = Ich habe das Ergebnis korrigiert und poste die neuen Gewinner.
event-notice-moved = Bei **{ $name }** hat sich die Zeit oder der Kanal geändert. Du bist weiter dabei.
event-notice-cancelled = Die Spielleitung hat **{ $name }** abgesagt. Niemand gewinnt.
evidence-title = 🔎 Die Spiele einer Person
evidence-heading = **{ $name }** bei **{ $event }**
evidence-out = Diese Person ist aus diesem Event raus.
evidence-rounds = Darin gelöste Bretter: { $solved } · Versuche: { $guesses } · Zeit: { $time }
evidence-time = **Siege und Punkte auf diesem Server,** vom { $from } bis zum { $to }:
evidence-nothing = Diese Person hat keine Ranglisten-Siege und keine Punkte.
evidence-beside = **Im Vergleich zum Server,** mit { $rules }:
evidence-guesses-win = Versuche pro Sieg im Schnitt: **{ $own }** (Server: { $server })
evidence-guesses-daily = Versuche pro Tagesrätsel im Schnitt: **{ $own }** (Server: { $server })
evidence-quick = Tagesrätsel in höchstens { $guesses } Versuchen gelöst: **{ $own } %** (Server: { $server } %)
evidence-perfect = Perfektes Spiel löst { $percent } % so schnell.
evidence-partner = Am häufigsten hat diese Person mit { $name } gespielt: in { $games } ihrer Spiele mit anderen (insgesamt { $all }).
evidence-new-accounts = Neue Konten unter den Mitspielern: { $count } von { $all }.
evidence-erased = Spiele mit Leuten, die ihre Daten inzwischen gelöscht haben: { $games }.
evidence-dailies = Im ersten oder zweiten Versuch gelöste Tagesrätsel: { $quick } von { $all }.
evidence-speed = Übliche Zeit vom ersten Versuch auf einem Brett bis zur Lösung: { $time }.
evidence-caution = Das sind Fakten, keine Beweise. Freunde spielen oft zusammen, und manchmal hat man einfach Glück.
activity-title = 📈 Aktivität
activity-heading = Jede Zeile ist eine Woche, ab Montag. Ein Spieler zählt, sobald er ein Spiel zu Ende gespielt hat.
activity-week = { $day } · Spieler: **{ $players }** · Spiele: **{ $games }**
activity-alt = Balkendiagramme der Spieler und der Spiele in jeder der letzten zwölf Wochen
chart-players = Spieler
chart-games = Spiele
log-title = 📜 Protokoll
log-empty = Bisher wurde nichts geändert.
log-kept = Das Protokoll reicht { $days } Tage zurück.
log-settings = { $name } hat die Einstellungen geändert.
log-morning = { $name } hat die Morgennachricht geändert.
log-created = { $name } hat **{ $event }** erstellt.
log-edited = { $name } hat **{ $event }** bearbeitet.
log-skipped = { $name } hat einen Termin von **{ $event }** ausgelassen.
log-begun = { $name } hat **{ $event }** früher gestartet.
log-stopped = { $name } hat **{ $event }** früher beendet.
log-cancelled = { $name } hat **{ $event }** abgesagt.
log-blocked = { $name } hat { $player } gesperrt.
log-unblocked = { $name } hat { $player } entsperrt.
log-disqualified = { $name } hat { $player } bei **{ $event }** disqualifiziert.
log-reinstated = { $name } hat { $player } bei **{ $event }** wieder zugelassen.
log-reset-player = { $name } hat die Ergebnisse von { $player } zurückgesetzt.
log-reset-everyone = { $name } hat die Ergebnisse von allen zurückgesetzt.

stats-title = 📈 Statistik
stats-none = { $name } hat hier noch kein Spiel zu Ende gespielt. Starte eins mit `/cowbull start`.
stats-games = Spiele: **{ $games }** · gewonnen: **{ $wins }** ({ $percent } %)
stats-helped = Anderen zum Sieg verholfen: **{ $count }**
stats-attempts = Benötigte Versuche: Schnitt **{ $average }** · Rekord **{ $best }**
stats-streak = Siege in Folge: **{ $current }** · Rekord **{ $best }**
stats-daily = Tagesrätsel-Serie: **{ $current }** · Rekord **{ $best }**
stats-rating = Duell-Rating: **{ $rating }**
rating-provisional = { $rating }, vorläufig
stats-skill = Können in den letzten Spielen: **{ $skill }** von 100
stats-puzzle-rating = Logikrätsel-Rating: **{ $rating }**
stats-chart = Benötigte Versuche auf { $count } { $count ->
        [one] Brett
       *[other] Brettern
    } mit den Regeln `{ $rules }`:
chart-attempts = Versuche
chart-player = Spieler
chart-failed = nicht gelöst
chart-perfect = perfektes Spiel
stats-bars-key = Die Zahlen in Klammern würde ein perfekter Spieler schaffen.
stats-calendar = **Tagesrätsel.** Jede Zeile ist eine Woche, ab Montag.
stats-calendar-key = ✅ gelöst · ❌ nicht gelöst · ▫️ nicht gespielt
stats-alt = Ein Balkendiagramm der Versuche pro Brett, im Vergleich mit einem perfekten Spieler. Versuche und Bretter: { $bars }.

export-ready = Alles, was ich über dich gespeichert habe, ist in der Datei.
forget-question =
    Soll ich alles über dich löschen, auf **allen** Servern? Du gibst deine laufenden Spiele auf und verlierst deine Siege, Ratings und Serien. In Spielen mit anderen steht dann „Gelöschter Spieler“.
    Das kannst du nicht rückgängig machen.
forget-done = ✅ Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du bei null an.

bot-easy = 🤖 cowbull (leicht)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (perfekt)
hint-title = 💡 Tipp
hint-possible = **{ $count }** { $count ->
        [one] Code ist
       *[other] Codes sind
    } noch möglich.
hint-possible-words = **{ $count }** { $count ->
        [one] Wort ist
       *[other] Wörter sind
    } noch möglich.
hint-some-codes = Hier sind { $count } davon:
nudge-nothing-yet = Noch wissen wir nichts. Mach irgendeinen Versuch und frag dann nochmal.
hint-best = Der beste Versuch ist { $guess }.
hint-good = Ein starker Versuch ist { $guess }.
hint-unranked = Wegen des Tipps zählt dieses Spiel nicht mehr für die Rangliste.
hint-in-challenge = Bei deinem Ergebnis steht dann, dass du einen Tipp hattest.
nudge-no-more = Ich habe keinen neuen Fakt für dich. Bisher ist nur das sicher, was jede Wertung schon allein zeigt.
nudge-why = **Warum?**
nudge-by-counting = Ich habe alle noch möglichen Codes geprüft ({ $count }), und es stimmt bei jedem.
review-dealt = Diesen Versuch habe ich für dich gemacht.
review-title = 🔍 Analyse
review-skill = Können im Schnitt: **{ $skill }**
review-row = Mögliche Codes: { $before } → { $after } · Können { $skill } · Glück { $luck }
verdict-forced = Nur ein Code war möglich, und du hast ihn gewählt.
verdict-toss-up = Zwei Codes waren möglich, und du hast einen davon gewählt.
verdict-toss-up-lost = Zwei Codes waren möglich. Deine Wahl war vernünftig, aber es war der andere.
verdict-best = ⭐ **Beste Wahl.**
verdict-best-known = ⭐ **Beste Wahl,** soweit ich sehe.
verdict-good = 👍 **Gut.**
verdict-doubtful = 🤔 **Das geht besser.**
verdict-blunder = ❌ **Ein Fehler.**
verdict-lucky = 🍀 **Du hast den Code gefunden!** Das war Glück, denn es waren noch { $count } Codes möglich. { $guess } wäre sicherer gewesen.
review-even = In diesem Spiel hatten alle bei jedem Versuch gleich viel Glück.
review-best = Der beste Versuch wäre { $guess } gewesen.
review-better = Besser wäre { $guess } gewesen.
review-slightly-better = { $guess } war nur wenig besser.
review-only = Nur { $guess } passte zu allen Wertungen.
review-tests = Anders als deiner prüft er { $list }.
review-tests-places = Er probiert dieselben an anderen Stellen.
review-could-win = { $guess } hätte sofort gewinnen können, dein Versuch nicht.
review-only-a-test = { $guess } kann nicht der Code sein, aber die Wertung verrät dir mehr.
review-worst = Mit Pech bleiben nach deinem Versuch { $played } mögliche Codes übrig. { $guess } würde höchstens { $better } übrig lassen.
review-chance = Deine Gewinnchance war { $played } von { $count }. Mit { $guess } wäre sie { $better } von { $count } gewesen.
review-cost = Im Schnitt kostet deine Wahl etwa { $guesses } Versuche mehr.
review-cost-whole = Im Schnitt kostet deine Wahl einen ganzen Versuch oder mehr.
review-slip = 📌 **Daraus kannst du lernen:** Versuch { $number }, { $guess }, war dein schwächster. Im Schnitt ist so ein Spiel mit { $best } früher fertig.
review-slip-certain = 📌 **Daraus kannst du lernen:** Bei Versuch { $number } war nur noch { $best } möglich. Damit hättest du gewonnen.
review-slip-late = 📌 **Daraus kannst du lernen:** Versuch { $number }, { $guess }, war dein schwächster. Bei so wenigen übrigen Versuchen war { $best } der bessere Weg zum Sieg.
review-breakthrough = 📌 **Der entscheidende Moment:** Versuch { $number }, { $guess }, hat die möglichen Codes von { $before } auf { $after } verringert.
review-key =
    Können zeigt, wie gut deine Wahl war. 100 ist perfekt.
    Glück zeigt, wie hilfreich die Wertung war. 50 ist normal.
history-title = 🗂️ Deine Spiele
history-pick = Wähle ein Spiel, um seine Analyse zu sehen
training-no-games = Hier gibt es noch kein beendetes Spiel von dir. Spiel eins und komm wieder.
training-unjudged = Spiele, die ich noch auswerte: { $count }. Öffne das gleich nochmal, dann sind sie dabei.
progress-title = 📈 Dein Fortschritt
progress-recent = Können in deinen letzten Spielen ({ $games }): **{ $skill }**
progress-earlier = Können in den Spielen davor ({ $games }): **{ $skill }**
progress-each = Jedes Spiel, das älteste zuerst: { $list }
progress-best-skill = 🏅 Bestes Können in einem dieser Spiele: **{ $skill }**
progress-fewest = 🎯 Wenigste Versuche bisher: **{ $count }**
progress-streak = 🔥 Längste Serie im Tagesrätsel: **{ $count }**
progress-habit = 📌 **Das kostet dich am meisten,** etwa { $guesses } Versuche pro Spiel:
habit-wrong-symbols = Du rätst Zeichen, die frühere Wertungen schon ausschließen. Zähl vor dem Absenden, wie viele dein Versuch mit jeder früheren Zeile teilt.
habit-wrong-places = Du wählst mögliche Zeichen, setzt sie aber an Stellen, die frühere Wertungen ausschließen. Zähl vor dem Absenden, an wie vielen Stellen dein Versuch jeder früheren Zeile gleicht.
habit-weak-tests = Deine Versuche verraten zu wenig, weil die meisten möglichen Codes dieselbe Wertung ergäben. Wähle einen, dessen Wertung ganz verschieden ausfallen kann.
progress-no-habit = 🌟 Keine Art von Fehler kostet dich viel.
progress-key = Können zeigt, wie gut du gewählt hast, unabhängig vom Glück. 100 ist perfekt.
progress-chart = Ein Diagramm mit einem Punkt für dein Können in jedem Spiel und einer Linie für den gleitenden Schnitt
chart-skill = Können pro Spiel · Linie: Schnitt aus zehn
mistakes-title = 🛠️ Deine Fehler
mistakes-none = Du hast keine Fehler zum Üben. Spiel weiter, dann suche ich nach neuen.
mistakes-some = Noch zu lösen: **{ $count }**. Das sind Stellungen, in denen du übersehen hast, was die Wertungen schon zeigten, und Logikrätsel, die du falsch hattest.
mistakes-pick = Oder wähle einen aus
refused-mistake-mended = Das gehört nicht mehr zu deinen Fehlern.
exercise-of-lesson = **{ $name }** · Rätsel { $number } von { $count }
exercise-of-position = **Aus einem deiner Spiele.** Dein nächster Versuch passte dort nicht zu diesen Wertungen.
exercise-of-puzzle = **Ein Logikrätsel, das du falsch hattest.** Diesmal ändert es kein Rating.
exercise-task = Finde irgendeinen Code, der zu allen Wertungen passt, und drück auf **Raten**.
exercise-fits = 🎉 **Das passt zu allen Wertungen!**
exercise-mended = Das steht jetzt nicht mehr bei deinen Fehlern.
retry-start = Du stehst wieder vor dem Versuch, der am meisten gekostet hat. Rate neu, und ich sage dir, wie gut die Wahl ist. Der Code kann ein anderer sein, passt aber zu allen Wertungen. Dieses Spiel zählt nicht.
lessons-title = 📚 Lektionen
lessons-intro = Sechs Techniken lösen jedes Logikrätsel und helfen in jedem Spiel. Jede Lektion hat ein Beispiel und drei kleine Rätsel. Die leichteste kommt zuerst.
lessons-pick = Wähle eine Lektion
lesson-example = **Ein Beispiel** mit einem Code aus drei verschiedenen Ziffern:
lesson-finished = Du hast diese Lektion geschafft.
lesson-empty-row = Sind beide Zahlen einer Wertung null, ist keine Ziffer dieser Zeile im Code. Streich sie in allen anderen Zeilen. Such zuerst nach so einer Zeile.
lesson-counting = Addiere die zwei Zahlen einer Wertung: So viele Ziffern der Zeile sind im Code. Sind nur noch so viele nicht gestrichen, sind sie alle drin. Kennst du schon so viele, ist der Rest der Zeile raus. Und kennst du alle Ziffern des Codes, sind alle anderen raus.
lesson-placing = Betrachte nun die zwei Zahlen einzeln. Steht in einer Zeile nichts richtig, steht keine ihrer Ziffern an ihrer Stelle dort. Steht nichts falsch, steht jede enthaltene Ziffer genau dort. Bleibt für eine enthaltene Ziffer nur eine Stelle, gehört sie dorthin, ebenso die letzte mögliche Ziffer einer Stelle. Eine Ziffer, für die keine Stelle bleibt, ist raus.
lesson-leftovers = Eine Zeile verrät auch etwas über die Ziffern, die sie nicht hat: Sie müssen den Rest des Codes stellen. Zwei Zeilen, die keine oder nur gestrichene Ziffern teilen, kannst du addieren. Decken sie den ganzen Code ab, sind alle anderen Ziffern raus.
lesson-comparing = Such zwei Zeilen, die fast gleich sind. Was sie teilen, zählt in beiden gleich, also kommt jeder Unterschied der Wertungen von dem, worin sie sich unterscheiden. Das gilt für die Summen und für die Zahl an der richtigen Stelle.
lesson-what-if = Wenn sonst nichts geht, nimm etwas an, etwa dass eine Ziffer drin ist. Verfolge das mit den anderen Techniken. Hat eine Zeile dann zu viele oder zu wenige, war die Annahme falsch, und das Gegenteil stimmt.

title-puzzle = 🧠 Logikrätsel
puzzle-easy = **Leicht**: wenige Schritte, ein Hinweis nach dem anderen.
puzzle-medium = **Mittel**: Du musst zwei Hinweise vergleichen oder ansehen, was ein Hinweis auslässt.
puzzle-hard = **Schwer**: Du musst „Was wäre, wenn?“ fragen und schauen, was dann nicht passt.
puzzle-expert = **Profi**: Du musst ein „Was wäre, wenn?“ über mehrere Schritte verfolgen.
puzzle-task = Jeder Hinweis ist ein Versuch mit seiner Wertung. Nur ein Code passt zu allen. Drück auf **Raten**, wenn du ihn gefunden hast.
puzzle-solved = 🎉 **Genau richtig!**
puzzle-stakes = Dein Rating ist **{ $rating }**, und deine erste Antwort verändert es. Wenn du vorher auf **Tipp**, **Erklären** oder **Neues Rätsel** drückst, zählt das als falsche Antwort.
puzzle-rated = Logikrätsel-Rating: **{ $rating }** ({ $change })
hint-gives-up = Wegen des Tipps zählt dieses Logikrätsel als falsch beantwortet.
puzzle-warm-up-practice = Deine ersten drei Logikrätsel sind zum Üben und verändern dein Rating nicht. Tipps und Erklärungen kosten nichts.
puzzle-chosen-practice = Dieses Logikrätsel ist zum Üben und verändert dein Rating nicht. Tipps und Erklärungen kosten nichts.
notice-no-word-puzzles = Es gibt keine Logikrätsel mit Wörtern, darum bekommst du eins mit Ziffern.
notice-puzzle-resumed = Du hast dieses Logikrätsel noch nicht beantwortet, also kommt es hier nochmal.

step-suppose = Nehmen wir mal kurz an: { $facts }
technique-empty-row = Eine Zeile ohne Treffer
technique-counting = Abzählen
technique-placing = Die Stelle finden
technique-leftovers = Was übrig bleibt
technique-comparing = Zwei Zeilen vergleichen
technique-what-if = Was wäre, wenn?
step-but = Aber wir haben das hier: { $facts }
step-too-many = Das sind zu viele. Also kann unsere Annahme nicht stimmen.
step-too-few = Dann bleiben zu wenige übrig. Also kann unsere Annahme nicht stimmen.
step-no-leading-zero = Nach den Regeln beginnt der Code nicht mit 0.
step-none-left = Dann bleibt nichts übrig. Also kann unsere Annahme nicht stimmen.
premise-placed = Schau dir die Stellen an, an denen { $symbol } schon steht.
step-heading = **Schritt { $number } von { $count }**
step-quote-clues = Hinweis { $number }: { $row }
step-quote-guesses = Versuch { $number }: { $row }
step-known = Das wissen wir schon: { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 Bisher bekannt: { $facts }
known-in = drin, aber noch ohne Stelle: { $list }
known-out = raus: { $list }
known-barred = { $symbol } nicht an Stelle { $places }
step-then = Dann würde auch das stimmen: { $facts }
breach-guesses = { $own } konnte nicht der Code sein, denn Versuch { $number } hatte die Wertung „{ $score }“.
breach-clues = { $own } kann nicht der Code sein, denn Hinweis { $number } hat die Wertung „{ $score }“.
breach-right = Das zeigt, dass { $count ->
        [0] keins dieser Zeichen im Code ist
        [1] genau eins dieser Zeichen im Code ist
        [2] genau zwei dieser Zeichen im Code sind
        [3] genau drei dieser Zeichen im Code sind
       *[other] genau { $count } dieser Zeichen im Code sind
    }: { $list }.
breach-own-right = Aber { $own } enthält { $count ->
        [0] keins
        [1] eins
        [2] zwei
        [3] drei
       *[other] { $count }
    } davon.
breach-places = Das zeigt: Der Code stimmt mit { $guess } an { $count ->
        [0] keiner Stelle
        [one] genau 1 Stelle
       *[other] genau { $count } Stellen
    } überein.
breach-own-places = Aber { $own } stimmt damit an { $count ->
        [0] keiner Stelle
        [one] 1 Stelle
       *[other] { $count } Stellen
    } überein.
premise-room = Schau dir die Stellen an, die für { $symbol } noch übrig sind.
fact-not-at-any = { $symbols } { $count ->
        [1] steht
       *[other] stehen
    } an keiner der Stellen { $places }.
premise-right = Also enthält der Code { $count ->
        [0] { $symbols ->
            [letters] keinen der Buchstaben
            [colours] keine der Farben
           *[digits] keine der Ziffern
        }
       *[other] genau { $count } der { $symbols ->
            [letters] Buchstaben
            [colours] Farben
           *[digits] Ziffern
        }
    } aus { $guess }.
premise-total = Die zwei Zahlen von { $guess } ergeben { $count }, also hat der Code { $count } seiner Zeichen.
premise-in-place = Also { $count ->
        [0] steht in { $guess } { $symbols ->
            [letters] kein Buchstabe
            [colours] keine Farbe
           *[digits] keine Ziffer
        }
        [one] steht in { $guess } genau 1 { $symbols ->
            [letters] Buchstabe
            [colours] Farbe
           *[digits] Ziffer
        }
       *[other] stehen in { $guess } genau { $count } { $symbols ->
            [letters] Buchstaben
            [colours] Farben
           *[digits] Ziffern
        }
    } an der richtigen Stelle.
premise-misplaced = { $count ->
        [one] Also gehört genau { $symbols ->
            [letters] ein Buchstabe
            [colours] eine Farbe
           *[digits] eine Ziffer
        } aus { $guess } an eine andere Stelle.
       *[other] Also gehören genau { $count } { $symbols ->
            [letters] Buchstaben
            [colours] Farben
           *[digits] Ziffern
        } aus { $guess } an eine andere Stelle.
    }
premise-none-misplaced = Also steht nichts aus { $guess } an einer falschen Stelle. Was der Code davon enthält, steht bei beiden an derselben Stelle.
premise-length = Im Code sind genau { $count } Stellen zu füllen.
premise-place = An Stelle { $place } muss etwas stehen.
premise-outside = Also enthält der Code { $count } der { $symbols ->
        [letters] Buchstaben
        [colours] Farben
       *[digits] Ziffern
    } aus { $guess }. { $rest ->
        [0] Andere enthält er nicht.
        [one] Er braucht noch genau { $symbols ->
            [letters] einen Buchstaben
            [colours] eine Farbe
           *[digits] eine Ziffer
        } von woanders.
       *[other] Er braucht noch genau { $rest } weitere von woanders.
    }
premise-rest = Außerhalb davon gibt es: { $list }.
premise-outside-both = Kein Zeichen des Codes steht in beiden Zeilen, also enthalten sie zusammen { $count } davon. Für Zeichen, die in keiner der beiden stehen, bleiben { $rest }.
premise-more-right = { $guess } hat { $added }, wo { $other } { $dropped } hat, und der Rest ist gleich. { $count ->
        [0] Dieser Tausch hat also nichts gebracht und nichts gekostet.
       *[other] Allein dieser Tausch hat also { $count } gebracht.
    }
premise-more-in-place = { $guess } und { $other } unterscheiden sich nur an diesen Stellen: { $places }. { $count ->
        [0] Dort müssen beide gleich viele Zeichen an der richtigen Stelle haben.
       *[other] Dort muss { $guess } genau { $count } Zeichen mehr an der richtigen Stelle haben als { $other }.
    }
fact-in = { $symbols } { $count ->
        [1] ist
       *[other] sind
    } im Code.
fact-out = { $symbols } { $count ->
        [1] ist
       *[other] sind
    } nicht im Code.
fact-at = { $symbol } steht an Stelle { $place }.
fact-not-at = { $symbols } { $count ->
        [1] steht
       *[other] stehen
    } nicht an Stelle { $places }.
fact-at-least = Der Code enthält { $symbol } mindestens { $count }-mal.
fact-at-most = Der Code enthält { $symbol } höchstens { $count ->
        [1] einmal
       *[other] { $count }-mal
    }.

leaderboard-all = 🏆 Rangliste
leaderboard-together = 🏆 Rangliste: gemeinsam
leaderboard-race = 🏆 Rangliste: Rennen
leaderboard-duel = 🏆 Rangliste: Duelle
leaderboard-daily = 🏆 Rangliste: Tagesrätsel-Serien
leaderboard-points = 🏆 Rangliste: Punkte
leaderboard-rating = Rating { $rating } · { $duels } { $duels ->
        [one] Duell
       *[other] Duelle
    }
leaderboard-streak = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
leaderboard-wins = { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
leaderboard-average = Ø { $average }
leaderboard-empty = Auf dieser Liste steht noch niemand. Mach den Anfang! `/cowbull help` zeigt dir, wie.
leaderboard-by-attempts = Oben steht, wer im Schnitt die wenigsten Versuche braucht. Für die Liste brauchst du { $wins } Siege.
leaderboard-by-rating = Das höchste Rating steht oben.
leaderboard-by-streak = Die längste Serie steht oben.
leaderboard-by-wins = Oben steht, wer die meisten Siege hat. Bei Gleichstand liegt vorn, wer im Schnitt weniger Versuche braucht.
leaderboard-page = Seite { $page } von { $pages }
leaderboard-counts-all = Es zählen Siege in gemeinsamen Spielen und Rennen, mit den normalen Regeln und ohne Tipp.
leaderboard-counts-together = Es zählen Siege auf einem gemeinsamen Brett, mit den normalen Regeln und ohne Tipp.
leaderboard-counts-race = Es zählen Siege in Rennen mit mindestens zwei Spielern und den normalen Regeln.
leaderboard-counts-duel = Es zählen Duelle zwischen zwei Menschen, für dasselbe Paar einmal am Tag.
leaderboard-counts-daily = Eine Serie zählt die Tage in Folge, an denen du das Tagesrätsel gelöst hast.
leaderboard-counts-points = Punkte gibt es für das Tagesrätsel, für Turniere und für Spiele mit anderen.
leaderboard-instead-daily = Noch hat niemand ein gemeinsames Spiel oder ein Rennen gewonnen, darum siehst du hier die Tagesrätsel-Serien.
leaderboard-instead-points = Noch hat niemand ein gemeinsames Spiel oder ein Rennen gewonnen, darum siehst du hier die Punkte.
leaderboard-instead-duel = Noch hat niemand ein gemeinsames Spiel oder ein Rennen gewonnen, darum siehst du hier die Duell-Ratings.

settings-title = ⚙️ Einstellungen
settings-rules = **Regeln:** { $value }
settings-wording = **Wörter für die Wertung:** { $value }
settings-pace = **Tempo:** { $seconds } s zwischen den Versuchen, wenn sich mehrere ein Brett teilen
settings-language = **Sprache:** { $value }
settings-timezone = **Zeitzone:** { $value }
settings-tidy-on = **Aufräumen:** an, von jedem Spiel bleibt also eine Nachricht
settings-tidy-off = **Aufräumen:** aus, jedes Brett bleibt also stehen
settings-channels = **Kanäle:** { $value }
settings-every-channel = alle
settings-no-channel = keine, weil alle erlaubten Kanäle gelöscht wurden. Nutze `allow-channel` oder `all-channels`.
settings-turns-on = **Abwechseln:** an, vor dem zweiten Versuch in Folge wartet man also 30 s
settings-turns-off = **Abwechseln:** aus
settings-variety = **Vielfalt:** an, das Tagesrätsel hat also dienstags und samstags Wörter, mittwochs und sonntags Farben
settings-daily-secret = **Code im Tagesrätsel:** { $value }
settings-max-minutes = **Längstes Spiel:** { $minutes } Min., außer ein Moderator startet es
settings-organisers = **Spielleitung:** { $role }
settings-blocked = **Gesperrt ({ $count }):** { $names }
settings-morning = **Morgennachricht:** in { $channel } um { $time }, Serverzeit
settings-morning-off = **Morgennachricht:** aus. `/cowbull-admin daily` schaltet sie ein.
settings-ping = **Gepingt wird:** { $role }
settings-crown = **Rolle für die Besten von gestern:** { $role }
settings-closed-inboxes = **Leute, deren Erinnerungen aus sind, weil ich ihnen nicht schreiben kann:** { $count }
settings-events = **Events** (ändere sie mit `/cowbull events`):
settings-no-events = **Events:** keine
morning-next = Die nächste kommt { $when }, am { $time }.
morning-off = Die Morgennachricht ist aus.
welcome-players = Ich denke mir ein Geheimnis aus, und du findest es durch Raten. **Lernen** zeigt dir in einer Minute, wie es geht.
welcome-managers = Die Serverleitung bekommt mit **Einrichten** eine Morgennachricht, ein Wochenturnier und eine Monatssaison.
setup-title = 🛠️ Einrichten
setup-hint-channel = Wo ich poste
setup-hint-zone = Stadt, Land oder Abstand, etwa Berlin oder UTC+1. Dort beginnt um Mitternacht das Tagesrätsel.
setup-hint-turn-on = Die Zeiten wählst du danach. Bis du bestätigst, ändert sich nichts.
setup-hint-prize = Was der Sieger jeder Saison von dir bekommt, falls es etwas gibt
setup-tick-morning = Morgennachricht
setup-tick-tournament = Wochenturnier
setup-tick-season = Monatssaison
setup-tick-roles = Rollen
setup-preview = **Drück Bestätigen, dann mache ich das** in { $channel }. Die Zeiten gelten für { $zone }.
setup-done = ✅ **Dein Server ist eingerichtet.** Ich poste in { $channel }, und die Zeiten gelten für { $zone }.
setup-morning = 📅 **Jeden Tag um { $time }:** eine Nachricht mit dem neuen Tagesrätsel und den Ergebnissen von gestern.
setup-tournament = 🏟️ **Jeden { $day } um { $time }:** das Turnier **{ $name }**. Das nächste beginnt { $when }.
setup-season = 🏆 **Jeden Monat:** der Wettbewerb **{ $name }**. Nur die Punkte aus Tagesrätseln zählen, Zweitkonten bringen also nichts. Dieser endet { $when }.
setup-last-season = 🏆 Die Saison dieses Monats läuft weiter und endet { $when }. Danach folgt keine mehr.
setup-crown = 👑 Die Rolle **{ $role }** geht an die Besten jedes Tages.
setup-champion-of-season = 🥇 Die Rolle **{ $role }** geht an den Sieger jeder Saison.
setup-champion-of-tournament = 🥇 Die Rolle **{ $role }** geht an den Sieger jedes Turniers.
setup-no-roles = ⚠️ Für die Rollen brauche ich „Rollen verwalten“, darum lasse ich sie weg. [Füge die Berechtigung hinzu]({ $link }) und richte dann mit Haken bei **Rollen** ein.
setup-off = ⏹️ Ausgeschaltet: **{ $piece }**
setup-by-command = **{ $piece }** wurde per Befehl eingerichtet und bleibt deshalb unverändert.
setup-tournament-name = Wochenpokal
setup-season-name = Saison
setup-crown-name = Krone
setup-champion-name = Champion
trouble-morning = ⚠️ Die Morgennachricht ist gestoppt, weil ich in { $channel } nicht posten konnte. Erlaube mir, dort zu posten, und benutze nochmal `/cowbull-admin daily`.
trouble-post = ⚠️ Ich konnte in { $channel } nicht posten. Die Ergebnisse findest du weiter unter `/contest winners`.
trouble-role = ⚠️ Ich konnte die Rolle { $role } nicht vergeben oder wegnehmen und probiere es nicht weiter. Gib mir „Rollen verwalten“, schieb meine Rolle über diese und drück auf **Nochmal probieren**.
blocked = { $name } kann auf diesem Server nicht spielen, bis du `/cowbull-admin unblock` benutzt. Die Person ist auch aus allen laufenden Events raus.
blocked-until = { $name } kann auf diesem Server nicht spielen. Die Sperre endet { $when }. Die Person ist auch aus allen laufenden Events raus.
unblocked = { $name } darf hier spielen.
reset-everyone = Die Ranglisten-Siege, Punkte und Duell-Ratings von **allen** auf diesem Server löschen?
reset-player = Die Ranglisten-Siege, die Punkte und das Duell-Rating von **{ $name }** auf diesem Server löschen?
reset-contests = ⚠️ Diese Ergebnisse zählen dann auch in diesen laufenden Wettbewerben nicht mehr: { $names }
reset-terms = Statistiken, Tagesrätsel-Serien und beendete Wettbewerbe bleiben. Das kannst du nicht rückgängig machen.
reset-done = ✅ Diese Siege, Punkte und Ratings sind gelöscht.

help-title = 🐮 So geht's
help-rules = Errate meinen geheimen Code. So sieht er aus: { $shape }. Jeder Versuch bekommt eine Wertung aus zwei Zahlen:
help-example = **Sagen wir, der Code ist** { $secret }:
help-example-why = Die 8 steht an der richtigen Stelle, und die 5 gehört an eine andere Stelle. Aber eine Wertung sagt dir nur, **wie viele** richtig sind, und nie, welche.
help-start = Probier `/cowbull menu`. Oder leg sofort mit `/cowbull start` los und benutze dann `/guess`.
help-embeds = Sehen meine Nachrichten leer aus? Schalte in Discords Chat-Einstellungen Einbettungen und Linkvorschauen ein.
help-topic-rules = So geht's
help-topic-modes = Spielarten
help-topic-commands = Im Spiel
help-topic-coach = Besser werden
help-topic-anywhere = In jedem Chat spielen
help-topic-privacy = Deine Daten
help-topic-managers = Für die Serverleitung
help-managers = **Für die Serverleitung.** Drück **Einrichten**, und ein Formular bringt dir Morgennachricht, Wochenturnier und Monatssaison. Mit `/cowbull events` bearbeitest du ein Event oder prüfst jemanden, mit `/cowbull-admin settings` änderst du Sprache, Kanäle und Regeln.
help-anywhere = **In jedem Chat spielen**
    Öffne mein Profil und drück auf **App hinzufügen**, um mich zu deinem Konto hinzuzufügen, falls die Person, die mich betreibt, das erlaubt. Dann kannst du Spiele in Direktnachrichten, in Gruppenchats und auf jedem Server starten.
    Deine Freunde müssen mich nicht hinzufügen, denn sie können mit den Buttons spielen. Jeder Chat hat sein eigenes Tagesrätsel, seine eigene Statistik und seine eigene Rangliste.
help-modes = **Spielarten**
    🐮 `/cowbull start`: Alle teilen sich ein Brett. Wer den Code errät, gewinnt.
    🏁 `/cowbull start mode:race`: Jeder hat ein privates Brett. Wer die wenigsten Versuche braucht, gewinnt.
    🤝 `/cowbull start mode:teams`: Zwei Teams wechseln sich ab.
    🎯 `/cowbull start mode:challenge`: Freunde suchen denselben Code, jeder, wann er will.
    🧩 `/cowbull start mode:solo`: Ein privates Brett, nur für dich.
    🎩 `/cowbull host`: Du wählst den Code, und die anderen raten.
    ⚔️ `/cowbull duel`: Ihr spielt zu zweit und ratet abwechselnd den Code des anderen.
    📅 `/daily`: Ein Code pro Tag. Finde ihn jeden Tag, dann wächst deine Serie.
help-commands = **Im Spiel**
    Zum Raten benutzt du `/guess`, oder du drückst auf **Raten** oder **Tastenfeld**. Verschreiben kostet nichts.
    Drück auf **Notizen**, um etwas durchzustreichen, wie auf Papier. Nur du siehst deine Notizen.
    `/cowbull board` zeigt das Brett. Mit `/cowbull stop` beendest du das Spiel oder gibst auf.
    `/leaderboard` zeigt, wer am meisten gewonnen hat, und `/stats` zeigt deine eigenen Ergebnisse. `/cowbull events` zeigt Wettbewerbe und Turniere.
help-coach = **Besser werden**
    💡 `/cowbull hint` verrät dir einen guten Versuch, einen Fakt oder die möglichen Codes. Das Spiel zählt dann nicht für die Rangliste.
    🔍 `/cowbull review` zeigt, wie gut jeder Versuch im letzten Spiel war.
    🧠 `/puzzle` gibt dir Hinweise, die nur zu einem Code passen, und kann dir erklären, wie du ihn findest.
    🤖 Mit `/cowbull duel level:perfect` spielst du gegen mich.
help-privacy = Ich speichere deinen Namen und deine Spiele. `/cowbull export` schickt dir eine Kopie, und `/cowbull forget` löscht alles.
help-topic-games = Mehr Spiele
help-games = **Mehr Spiele.** Wähle eins mit `rules`.
    🔤 `words`: Der Code ist ein englisches Wort aus vier verschiedenen Buchstaben.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` und `words-ru`: Dasselbe Spiel auf Spanisch, Portugiesisch, Französisch, Deutsch und Russisch.
    🎨 `colours`: Der Code ist eine Reihe aus vier Farben. Gib ihre Buchstaben, Namen oder Emojis ein.
    ⚾ `baseball`: Der Code hat drei Ziffern, und gewertet wird in Strikes und Balls.
    💥 `hitblow`: Der Code hat drei Ziffern, und gewertet wird in Hits und Blows.
    ⚖️ Im Rennen haben mit `luck:even` alle gleich viel Glück.
help-variants = Du kannst die Regeln auch mit `hard`, `secret:evasive`, `digits`, `colours`, `repeats` und `attempts` ändern. Solche Spiele zählen nicht für die Rangliste.

code-too-long = Das sind mehr als { $limit } Zeichen. Gib nur ein, was du für den Code hältst.
code-not-digits = Der Code hat nur die Ziffern 0 bis 9. Lass Buchstaben und andere Zeichen weg.
code-length = Der Code hat { $expected } Ziffern.
code-too-few = Das ist zu kurz.
code-too-many = Das ist zu lang.
code-leading-zero = Der Code kann nicht mit 0 anfangen. Fang mit einer anderen Ziffer an.
code-repeated = Du hast die Ziffer { $digit } mehr als einmal eingegeben. In diesem Spiel müssen alle Ziffern verschieden sein.
code-zero = Der Code hat nur die Ziffern 1 bis 9.
code-not-letters = Der Code ist ein Wort, also gib nur Buchstaben ein.
code-foreign-letter = Dein Buchstabe { $sign } kommt aus einem anderen Alphabet. Prüf die Sprache deiner Tastatur. Der Code ist { $shape }.
code-word-length = Der Code hat { $expected } Buchstaben.
code-not-a-word = Dieses Wort steht nicht auf meiner Liste.
code-rare-word = Wähle ein Wort aus dem Alltag. Mehrzahl und Vergangenheit gehen nicht.
code-unknown-colour = Die Farben in diesem Spiel sind { $colours }. Gib ihre Buchstaben, Namen oder Emojis ein.
code-peg-count = Der Code hat { $expected } Farben.
code-repeated-sign = Du hast { $sign } mehr als einmal eingegeben. In diesem Spiel darf sich nichts wiederholen.
clash-length = Bei `{ $rules }` muss `digits` zwischen { $least } und { $most } liegen.
clash-one-length = Bei `{ $rules }` hat jedes Wort { $length } Buchstaben. Lass `digits` weg.
clash-colours = `colours` geht nur mit `rules:colours`. Füg das hinzu oder lass `colours` weg.
clash-words-repeat = In den Wörtern hier kommt kein Buchstabe doppelt vor. Lass `repeats` weg.
clash-too-few-colours = Wenn sich Farben nicht wiederholen dürfen, muss `colours` mindestens so groß sein wie `digits`.
clash-too-many-codes = `secret:evasive` und `luck:even` gehen mit bis zu { $most } möglichen Codes, aber diese Regeln haben { $count }. Mach `digits` kleiner.
clash-even-one-attempt = Bei `luck:even` mache ich deinen ersten Versuch, also muss `attempts` mindestens 2 sein.
clash-even-needs-race = `luck:even` ist für Rennen. Füg `mode:race` hinzu oder lass `luck` weg.
clash-even-evasive = `secret` und `luck` gehen so nicht zusammen. Lass eins davon weg.
clash-challenge = In einer Challenge haben alle denselben Code. Lass `secret` und `luck` weg.
refused-marks = Deine Notizen wurden nicht geändert. Probier es nochmal.
refused-team-full = Dieses Team ist mit { $capacity } Spielern voll.
refused-team-empty = Jedes Team braucht mindestens einen Spieler. Drück auf **Start**, wenn in beiden jemand ist.
refused-teams-not-ready = Das Spiel hat noch nicht begonnen. Geh in ein Team und drück dann auf **Start**.
refused-teams-are-set = Das Spiel hat begonnen, darum kann niemand mehr das Team wechseln. Wenn du noch kein Team hast, drück beim Brett auf **Mitmachen**.
refused-not-in-team = Geh zuerst in ein Team. Dann kannst du auf **Start** drücken.
refused-left-team = Du hast dieses Spiel aufgegeben. Beim nächsten kannst du wieder mitspielen.
refused-challenge-closed = Diese Challenge ist beendet. Drück auf **Nochmal spielen**, um eine neue zu starten.
refused-challenge-full = Diese Challenge ist mit { $capacity } Spielern voll. Im Menü kannst du deine eigene starten.
refused-challenge-done = Du hast diese Challenge schon gespielt. Jeder bekommt nur ein Brett.
refused-not-your-challenge = Du kannst keine Challenge beenden, die jemand anderes gestartet hat.
refused-nothing-to-give-up = Du hast in dieser Challenge kein offenes Spiel, also gibt es nichts aufzugeben.
refused-too-many-challenges = Du hast { $limit } offene Challenges, und mehr geht nicht. Um eine zu beenden, drück dort auf **Regeln** und dann auf **Challenge beenden**.
refused-too-early-to-compare = Die Versuche der anderen würden den Code verraten. Spiel erst dein eigenes Brett zu Ende.
refused-compare-daily = Du kannst dieses Tagesrätsel noch spielen, und die Versuche der anderen könnten dir helfen. Spiel erst deins zu Ende.
refused-cannot-remind = Für diesen Chat kann ich nicht erinnern. Das geht auf einem Server, auf dem ich Mitglied bin, und in deinen Direktnachrichten mit mir.
refused-day-unreadable = Diesen Tag verstehe ich nicht. Probier `yesterday` oder ein Datum wie `2027-03-01`.
refused-day-ambiguous = Ich weiß nicht, was der Tag und was der Monat ist. Gib das Datum so ein: `2027-03-01`.
refused-day-future = Dieser Tag kommt erst noch. Du kannst das Tagesrätsel von heute spielen oder eins aus den letzten { $days } Tagen.
refused-day-too-old = Dieser Tag ist zu lange her. Du kannst ein Tagesrätsel aus den letzten { $days } Tagen spielen.
refused-hard = Im schweren Modus muss jeder Versuch ein Code sein, der noch möglich ist.
refused-no-keypad = Für Wörter gibt es kein Tastenfeld. Drück auf **Raten** und gib eins ein.
refused-guess = Das hat keinen Versuch gekostet. Probier es nochmal.
refused-secret = Drück auf **Code wählen** und probier es nochmal.
refused-already-guessed = { $guess } steht schon auf dem Brett. Das hat keinen Versuch gekostet, also probier etwas anderes.
refused-too-soon = Lass allen kurz Zeit, die letzte Wertung zu lesen. Rate in { $seconds } s nochmal.
refused-over = Dieses Spiel ist vorbei.
refused-own-challenge = Du hast selbst zu diesem Duell eingeladen. Warte, bis jemand anderes es annimmt.
refused-open-with-opponent = Bei einem Duell mit `open` spielst du gegen die Person, die zuerst annimmt. Lass `opponent` und `level` weg oder lass `open` weg.
refused-replies-hidden = Auf diesem Server siehst nur du meine Nachrichten, weil dir die Berechtigung „Externe Apps verwenden“ fehlt. Darum kannst du hier kein gemeinsames Spiel starten, aber du kannst solo spielen.
refused-hint-for-host = Du hast diesen Code gewählt, also sind die Tipps für die anderen.
refused-host-cannot-guess = Du hast diesen Code gewählt, also dürfen nur die anderen raten. Viel Spaß beim Zuschauen!
refused-may-not-stop = Du kannst dieses Spiel jetzt nicht beenden, weil andere es spielen. Probier es { $when } nochmal, falls bis dahin niemand geraten hat.
refused-own-clock = Du kannst dieses Spiel nicht beenden, weil es seine eigene Uhr hat. Wenn niemand weiterspielt, endet es { $when }.
refused-race-full = Dieses Rennen ist mit { $capacity } Spielern voll. Mach beim nächsten mit oder starte eins in einem anderen Kanal.
refused-race-done = Du bist mit diesem Rennen fertig. Ich poste das Ergebnis, wenn es vorbei ist.
refused-duel-with-self = Ein Duell gegen dich selbst geht nicht. Wähle bei `opponent` jemand anderen.
refused-not-in-duel = Das ist ein Duell zwischen zwei anderen Spielern. Starte dein eigenes mit `/cowbull duel`.
refused-not-challenged = Nur wer zum Duell eingeladen wurde, kann antworten. Wer die Einladung geschickt hat, kann sie mit `/cowbull stop` zurücknehmen.
refused-already-accepted = Du hast schon angenommen. `/cowbull board` zeigt das Duell.
refused-duel-not-ready = Das Duell hat noch nicht begonnen. Es muss angenommen werden, und beide müssen ihren Code wählen. `/cowbull board` zeigt, was noch fehlt.
refused-secret-already-chosen = Du hast deinen Code schon gewählt und kannst ihn nicht mehr ändern. Schau bei `/cowbull board`.
refused-not-your-turn = Du bist noch nicht dran. Warte, bis die andere Seite geraten hat.
refused-no-game = Hier läuft gerade kein Spiel.
refused-solo-is-open = Dein letztes Solospiel hier ist noch nicht zu Ende.
refused-channel-busy = Hier läuft schon ein Spiel. Mach mit oder spiel solo.
refused-channel-not-allowed = In diesem Kanal sind keine Spiele erlaubt. Probier es in { $channels }.
refused-no-channel = Der Kanal für Spiele wurde gelöscht. Bitte die Serververwaltung, mit `/cowbull-admin settings` einen anderen zu wählen.
refused-unknown-game = Das Spiel zu diesem Button gibt es nicht mehr.
refused-rounds-need-race = `rounds` gibt es nur im Rennen. Füg `mode:race` hinzu oder lass `rounds` weg.
refused-opponent-is-bot = Dieser Bot kann nicht mitspielen. Wähle bei `opponent` einen Menschen oder lass es weg, dann spielst du gegen mich.
refused-opponent-erased = Dein Gegner aus diesem Duell ist nicht mehr da. Lade mit `/cowbull duel` jemand anderen ein.
refused-level-needs-bot = `level` ist nur für ein Duell gegen mich. Lass entweder `level` oder `opponent` weg.
refused-nothing-to-review = Es gibt noch nichts zu analysieren. Ich kann ein Spiel analysieren, wenn es vorbei ist und Versuche hat, die du sehen darfst.
refused-review-later = Deine Analyse muss warten, bis dieses Rennen oder diese Runde vorbei ist. Alle darin haben dasselbe Glück, also könnte eine Analyse denen helfen, die noch spielen.
refused-mirror-own = Beende zuerst dein laufendes Tagesrätsel, Rennen, Duell oder deine Runde. Dort gibt es keine Tipps, und mit diesem Spiel ließen sich die Wertungen nachstellen. Bis dahin kann ich hier nicht helfen.
refused-mirror-chooser = Bei diesem Spiel kann ich noch nicht helfen. Jemand, der dafür einen Code gewählt hat, steckt mitten in einem Spiel ohne Tipps, und dieses hier könnte dessen Wertungen nachstellen. Frag nochmal, wenn die Person fertig ist.
refused-no-puzzle = Du hast gerade kein offenes Logikrätsel.
refused-one-at-a-time = Ich arbeite noch an deiner letzten Anfrage. Probier es nochmal, wenn ich fertig bin.
refused-hint-needs-shared-board = In dieser Spielart gibt es keine Tipps. Nach dem Spiel zeigt dir `/cowbull review`, wie gut du warst.
refused-hint-in-company = Solange andere mitspielen, bekommst du keinen Tipp, denn das Spiel würde dann für alle nicht mehr zählen. Benutze nach dem Spiel `/cowbull review`.
refused-daily-done = Du hast das Tagesrätsel von heute schon gespielt. Das nächste kommt { $when }.
refused-already-shared = Das hast du schon geteilt.
refused-cannot-post = In diesem Kanal kann ich nicht von selbst posten. Gib mir dort „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“ oder nimm einen anderen Kanal.
refused-forum = Das ist ein Forum, und direkt im Forum kann ich nicht posten. Wähle einen Textkanal oder einen Post im Forum.
refused-private-thread = Das ist ein privater Thread, dort kann ich nur als Mitglied posten. Erwähne mich im Thread, um mich hinzuzufügen, und benutze den Befehl dann dort.
refused-locked-thread = Dieser Thread ist gesperrt, dort kann ich nicht posten. Entsperre ihn oder nimm einen anderen Kanal.
silent-role = ⚠️ Meine Pings an { $role } benachrichtigen noch niemanden. Erlaube in den Servereinstellungen dieser Rolle allen, sie zu erwähnen.
refused-unknown-zone = Diese Zeitzone kenne ich nicht, oder es könnten mehrere gemeint sein. Wähle beim Schreiben eine aus der Liste, zum Beispiel `Europe/Madrid` oder `UTC+8`.
refused-setup-zone = Diese Zeitzone kenne ich nicht, oder sie ist mehrdeutig. Gib eine große Stadt in deiner Nähe oder einen Abstand ein, etwa { $names }.
refused-prize-without-season = Der Preis ist für den Sieger der Saison. Setz den Haken bei **Monatssaison** oder lass den Preis leer.
refused-prize-by-command = Deine Monatssaison wurde per Befehl eingerichtet. Lass den Preis hier leer und ändere ihn mit `/cowbull events`.
refused-setup-over = Diese Vorschau ist schon bestätigt oder veraltet, darum habe ich nichts weiter geändert. Drück **Einrichten**, um den Stand zu sehen.
refused-unknown-player = Diese Person hat hier noch kein Spiel zu Ende gespielt. Wähle jemanden, der schon gespielt hat, oder lass `player` weg.
refused-not-a-player = Diese Person habe ich hier noch nie spielen sehen. Wähle jemanden aus `/contest winners`.
refused-too-many-contests = Es laufen schon { $limit } Wettbewerbe, und mehr geht nicht. Beende zuerst einen mit `/contest stop`.
refused-which-contest = Wähle mit `name` einen laufenden Wettbewerb: { $names }.
refused-season-with-hours = Eine Saison dauert bis zum Ende ihrer Woche oder ihres Monats. Lass `hours` oder `every` weg.
refused-no-daily-in-time = Das heutige Tagesrätsel hat schon begonnen, also kann erst das von morgen zählen. Gib dem Wettbewerb mehr `hours`.
refused-not-disqualified = Diese Person ist bei diesem Event nicht disqualifiziert.
refused-disqualified = Du bist bei **{ $contest }** disqualifiziert, und dieses Spiel zählt dafür. Du kannst aber solo spielen.
refused-contest-name-taken = So heißt schon ein anderes Event. Wähle einen anderen Namen.
refused-no-contest-running = Gerade läuft kein Wettbewerb. Ein Admin kann mit `/contest start` einen starten.
refused-no-contests = Auf diesem Server gab es noch keinen Wettbewerb. Ein Admin kann mit `/contest start` einen starten.
refused-unknown-contest = So heißt kein Wettbewerb. Die neuesten sind: { $names }.
refused-time-unreadable = Diese Zeitangabe verstehe ich nicht.
refused-time-unknown-word = In dieser Zeitangabe verstehe ich „{ $word }“ nicht.
refused-time-no-clock = Da steht ein Tag, aber keine Uhrzeit.
refused-time-wrong-weekday = Dieses Datum fällt nicht auf diesen Wochentag.
refused-time-other-repeat = Diese Zeitangabe nennt eine Wiederholung, aber so wiederholt sich das Event nicht. Lass diese Wörter weg.
refused-time-ambiguous-date-or-clock = Das könnte ein Datum oder eine Uhrzeit sein. Zu einem Datum gehört auch eine Uhrzeit, wie in `2027-03-15 20:00`.
refused-time-ambiguous-length = Das könnte eine Dauer ab jetzt oder eine Uhrzeit sein.
refused-time-ambiguous-week = Das könnte diese oder nächste Woche sein.
refused-time-readings = Gib die Zeit, die du meinst, so ein ({ $zone }):
refused-time-ambiguous-date = Ich weiß nicht, was der Tag und was der Monat ist.
refused-time-ambiguous-hour = Diese Uhrzeit könnte morgens oder abends sein.
refused-time-ambiguous-word = Ein Wort in dieser Zeitangabe kann zweierlei bedeuten.
refused-time-past = Dieser Zeitpunkt ist schon vorbei.
refused-time-too-far = Bis dahin sind es mehr als { $days } Tage.
refused-time-examples = Probier `in 10m`, `20:00`, `fri 8pm` oder `2027-01-08 20:00`. Die Zeitzone dieses Servers ist { $zone }.
refused-too-many-tournaments = Es sind schon { $limit } Turniere geplant, und mehr geht nicht. Sag zuerst eins mit `/tournament cancel` ab.
refused-tournament-name-taken = So heißt schon ein geplantes Turnier oder ein laufender Wettbewerb. Wähle einen anderen Namen.
refused-which-tournament = Wähle mit `name` ein Turnier: { $names }.
refused-tournament-full = Dieses Turnier ist mit { $limit } Spielern voll.
refused-too-few-entrants = Ein Turnier braucht mindestens zwei Spieler. Warte, bis sie auf **Mitmachen** gedrückt haben.
refused-lobby-closed = Dieses Turnier hat schon begonnen oder ist vorbei. `/cowbull events` zeigt die nächsten.
refused-part = Nichts wurde geändert. Das liegt am Feld **{ $part }**. Drück auf **Bearbeiten**, um zu deiner Eingabe zurückzukommen.
refused-tournament-begun = Dieses Turnier hat begonnen, darum lassen sich Zeit und Kanal nicht mehr ändern.
refused-event-over = Dieses Event ist vorbei.
refused-event-changed = Das Event hat sich geändert, seit dieser Button angezeigt wurde, darum habe ich nichts gemacht. Schau es dir nochmal an.
refused-edited-meanwhile = Jemand anderes hat das geändert, während dein Formular offen war. Jetzt steht dort: { $value }
refused-seasons-end = Eine Saison endet mit ihrer Woche oder ihrem Monat, darum lässt sich ihr Ende nicht verschieben.
refused-not-your-channel = In diesem Kanal kannst du selbst nicht posten. Wähle einen, in dem du das kannst.
refused-contact-is-bot = Der Kontakt muss ein Mensch sein.
refused-not-in-event = Diese Person ist bei diesem Event nicht dabei.
refused-taken-out = Die Spielleitung hat dich aus diesem Turnier genommen.
refused-role-required = Für dieses Turnier brauchst du die Rolle { $role }. Frag einen Admin, wie du sie bekommst.
refused-no-second-go = Du warst hier schon dabei, bevor deine Daten gelöscht wurden, und kannst nicht nochmal einsteigen. Beim nächsten Mal kannst du wieder mitspielen.
refused-still-blocked = Diese Person ist gesperrt. Benutze zuerst `/cowbull-admin unblock`.
refused-too-late-to-correct = Ein Ergebnis lässt sich nur bis { $days } Tage nach dem Ende korrigieren.
refused-play-has-moved-on = Das Match dieser Person gibt es nicht mehr, weil es ohne sie weiterging. Sie kann jetzt nicht wieder zugelassen werden.
refused-not-in-round = Du hast in dieser Runde kein Brett. Drück auf **Mein Stand**, dann siehst du, warum.
refused-text-length = `{ $option }` muss 1 bis { $most } Zeichen lang sein, und mindestens eines muss sichtbar sein.
refused-file-too-big = Diese Datei ist zu groß für Discord. Bitte die Person, die diesen Bot betreibt, um eine Kopie.
refused-servers-only = Das geht nur auf einem Server. Hier kannst du mit `/cowbull start` spielen.
refused-managers-only = Dafür brauchst du die Berechtigung „Server verwalten“. Frag jemanden, der sie hat.
refused-organisers-only = Dafür brauchst du die Rolle { $role } oder die Berechtigung „Server verwalten“.
refused-blocked = Ein Admin hat dich für die Spiele auf diesem Server gesperrt.
refused-blocked-until = Ein Admin hat dich für die Spiele auf diesem Server gesperrt. Die Sperre endet { $when }.
refused-too-long = Spiele dauern hier höchstens { $most } Min. Mach `minutes` kleiner oder lass es weg.
refused-everyone = Wähle dafür eine eigene Rolle, zum Beispiel `@Players`. Die Rolle für alle geht nicht.
refused-others-turn = Lass erst jemand anderen raten. Wenn das niemand tut, darfst du { $when } wieder raten.
refused-roles-unknown = Ich konnte die Rollen dieses Servers nicht abrufen. Um eine zu vergeben, muss ich hier Mitglied sein. Probier es nochmal oder lass die Rolle weg.
refused-role-unknown = Ich finde die Rolle { $role } nicht. Wähle eine andere.
refused-role-managed = { $role } gehört zu einer App oder zu Discord, darum kann niemand diese Rolle vergeben. Erstelle eine einfache Rolle, zum Beispiel `@Champion`.
refused-role-powerful = { $role } hat Moderator-Berechtigungen und kann darum kein Preis sein. Erstelle eine Rolle ohne Berechtigungen, zum Beispiel `@Champion`.
refused-role-above-caller = { $role } steht nicht unter deiner höchsten Rolle. Wähle eine niedrigere.
refused-role-above-bot = { $role } steht nicht unter meiner Rolle. Zieh meine in Servereinstellungen > Rollen darüber und probier es nochmal.
refused-role-no-permission = Ich brauche „Rollen verwalten“, um { $role } zu vergeben. [Gib mir diese Berechtigung]({ $link }) und probier es nochmal.
refused-too-many-channels = Auf die Liste passen höchstens { $limit } Kanäle. Entferne zuerst einen mit `remove-channel`.
refused-channel-not-listed = Dieser Kanal steht nicht auf der Liste. `/cowbull-admin settings` zeigt, welche darauf stehen.
refused-category = Das ist eine Kategorie. Wähle einen ihrer Kanäle.
refused-out-of-range = `{ $option }` muss zwischen { $least } und { $most } liegen.
refused-missing-option = Dieser Befehl braucht `{ $option }`. Füg das hinzu und probier es nochmal.
refused-bad-option = `{ $option }` kann diesen Wert nicht haben. Korrigiere ihn und probier es nochmal.
refused-bad-choice = `{ $option }` muss eins davon sein: { $choices }.
refused-unknown-command = Diesen Befehl, diese Option oder diesen Button kenne ich nicht. `/cowbull help` zeigt, was ich kann.
refused-old-button = Dieser Button ist zu alt und funktioniert nicht mehr. Drück **Menü**, um weiterzumachen.
refused-crowded = Gerade wollen hier viele Leute Listen und Analysen von mir. Bitte probier es gleich nochmal.
refused-busy = Ich habe gerade zu viel zu tun, und es wurde nichts geändert. Bitte probier es gleich nochmal.
refused-fault = Tut mir leid, bei mir ist etwas schiefgegangen, und es wurde nichts geändert. Bitte probier es gleich nochmal.
reply-refused = Discord hat meine Antwort blockiert, vielleicht wegen AutoMod auf diesem Server. Deine Aktion zählt trotzdem.

terminal-welcome =
    Gib einen Versuch wie `4851` ein, um ein Spiel zu starten. `menu` zeigt alle Spielarten und `help` die Regeln.
    Um einen Button zu drücken, gib seinen Namen ein. Mit `bob: 4851` spielst du als jemand anderes. Mit `quit` hörst du auf.
terminal-private = nur für { $name }
terminal-saved = Gespeichert als { $file }.
terminal-did-you-mean = Das ist weder ein Versuch noch ein Befehl. Meintest du { $name }?
terminal-in-seconds = in { $count } s
terminal-in-minutes = in { $count } min
terminal-in-hours = in { $count } h

typed-time =
    filler: am, den, der, diesen
    joiner: und
    at: um, ab
    count: einer, eine, einem, ein, eins; zwei; drei; vier; fünf; sechs; sieben; acht; neun; zehn; elf; zwölf
    in: in
    seconds: Sekunde, Sekunden, Sek
    minutes: Minute, Minuten
    half-hour: einer halben Stunde, halbe Stunde
    hours: Stunde, Stunden, Std
    days: Tag, Tage, Tagen
    weeks: Woche, Wochen
    ago: vor
    day-before: vorgestern
    yesterday: gestern
    today: heute
    tonight: heute Abend, heute Nacht
    tomorrow: morgen
    day-after: übermorgen
    weekday: Montag, Mo; Dienstag, Di; Mittwoch, Mi; Donnerstag, Do; Freitag, Fr; Samstag, Sa, Sonnabend; Sonntag, So
    weekdays: montags; dienstags; mittwochs; donnerstags; freitags; samstags; sonntags
    month: Januar; Februar; März, Mär; April; Mai; Juni; Juli; August; September; Oktober, Okt; November; Dezember, Dez
    next: nächsten, nächster
    next-week: nächste Woche
    every: jeden
    weekly: wöchentlich, jede Woche
    every-day: jeden Tag, täglich
    morning: morgens, früh, vormittags, Vormittag
    morning-of: Morgen
    afternoon: nachmittags, Nachmittag
    evening: abends, Abend
    night: nachts, Nacht
    noon: Mittag, mittags
    midnight: Mitternacht
    fraction: Viertel nach; ; Viertel vor, dreiviertel, drei viertel; halb
    hour-mark: Uhr
