### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact } { $exact ->
        [one] vache
       *[other] vaches
    }, { $misplaced } { $misplaced ->
        [one] taureau
       *[other] taureaux
    }
score-classic = { $exact } { $exact ->
        [one] taureau
       *[other] taureaux
    }, { $misplaced } { $misplaced ->
        [one] vache
       *[other] vaches
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } { $exact ->
        [one] strike
       *[other] strikes
    }, { $misplaced } { $misplaced ->
        [one] balle
       *[other] balles
    }
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    vache : { legend-right }, bonne place
    taureau : { legend-right }, mauvaise place
legend-classic =
    taureau : { legend-right }, bonne place
    vache : { legend-right }, mauvaise place
legend-ab =
    A : { legend-right }, bonne place
    B : { legend-right }, mauvaise place
legend-baseball =
    strike : { legend-right }, bonne place
    balle : { legend-right }, mauvaise place
legend-hitblow =
    hit : { legend-right }, bonne place
    blow : { legend-right }, mauvaise place
legend-right = { $symbols ->
        [letters] bonne lettre
        [colours] bonne couleur
       *[digits] bon chiffre
    }

shape-distinct = { $digits } chiffres différents, sans 0 au début
shape-distinct-zero = { $digits } chiffres différents, avec 0 possible au début
shape-repeats = { $digits } chiffres qui peuvent se répéter, sans 0 au début
shape-repeats-zero = { $digits } chiffres qui peuvent se répéter, avec 0 possible au début
shape-distinct-from-one = { $digits } chiffres différents, de 1 à 9
shape-repeats-from-one = { $digits } chiffres de 1 à 9 qui peuvent se répéter
shape-distinct-colours = { $digits } couleurs différentes parmi { $colours }
shape-repeats-colours = { $digits } couleurs parmi { $colours }, qui peuvent se répéter
shape-word-english = un mot anglais de { $digits } lettres différentes
shape-word-spanish = un mot espagnol de { $digits } lettres différentes (le Ñ est une lettre à part)
shape-word-portuguese = un mot portugais de { $digits } lettres différentes (les accents ne comptent pas)
shape-word-french = un mot français de { $digits } lettres différentes (les accents ne comptent pas)
shape-word-german = un mot allemand de { $digits } lettres différentes (Ä, Ö et Ü valent AE, OE et UE)
shape-word-russian = un mot russe de { $digits } lettres différentes (Ё compte comme Е)

deleted-player = Joueur supprimé
guesses = { $count } { $count ->
        [one] essai
       *[other] essais
    }
points = ⭐ { $count } { $count ->
        [one] point
       *[other] points
    }
points-limited = Les parties où moins de trois personnes gagnent des points rapportent au plus { $most } points par jour à chaque joueur. Cette limite a été atteinte ici.
points-lowered = ⭐ +{ $points } (au lieu de { $earned })
points-worn = Les points sont réduits, car ces personnes ont déjà joué ensemble aujourd'hui.
points-found-out = a découvert { $percent } %
points-last-guess = le dernier essai
points-rule-shared = Le dernier essai rapporte { $last } points. Les précédents s'en partagent { $shared }, selon ce que chacun a découvert.
points-rule-race = Chaque grille résolue rapporte { $solved } points, et jusqu'à { $most } de plus si tu bats les autres qui ont trouvé.
points-rule-tournament = Qui a résolu une grille gagne { $solved } points, et jusqu'à { $most } de plus en battant les autres qui ont trouvé.
new-accounts = Un compte de moins de { $days } jours ne fait ni compter ni rapporter plus la partie des autres.
and-more = …et { $count } de plus, mais la place manque ici.
earlier-guesses = …{ $count } { $count ->
        [one] essai plus ancien ne tient
       *[other] essais plus anciens ne tiennent
    } pas ici.

button-guess = Deviner
button-again = Rejouer
button-review = Analyse
button-accept = Accepter
button-decline = Refuser
button-secret = Choisir le secret
button-share = Partager
button-previous = Précédent
button-next = Suivant
button-confirm = Confirmer
button-join = Rejoindre
button-next-board = Grille suivante
button-keypad = Clavier
button-enter = Valider
button-rules = Règles
button-notes = Notes
button-join-red = Rejoindre les rouges
button-join-blue = Rejoindre les bleus
button-begin = Commencer
button-challenge = Défi
button-close = Terminer le défi
button-compare = Comparer
button-refresh = Actualiser
button-more-options = Plus d'options
button-other-word-games = Autres jeux de lettres…
button-yesterday = Énigme d'hier
button-start-teams = Équipes
button-hint = Coup de pouce
button-hint-guess = Suggère un essai
button-hint-nudge = Donne-moi une info
button-hint-codes = Liste les secrets
button-stop = Arrêter/abandonner
button-own-board = Ma grille
button-new-solo = Nouvelle partie solo
button-keep-playing = Continuer à jouer
button-channels-game = La partie du salon
button-learn = Apprendre
button-menu = Menu
button-help = Aide
button-board = Voir la partie
button-daily = Énigme du jour
button-puzzle = Casse-tête
button-explain = Expliquer
button-new-puzzle = Autre casse-tête
button-next-step = Étape suivante
button-show-all = Tout afficher
button-play = Jouer
button-retry = Réessayer
button-results = Résultats
button-remind = Activer les rappels
button-stop-reminders = Couper les rappels
button-leave = Quitter
button-standing = Où j'en suis
button-events = Tous les événements
button-edit = Modifier
button-more-settings = Plus de réglages
button-skip = Sauter le prochain
button-event-cancel = Annuler l'événement
button-event-show = Voir l'événement
button-event-evidence = Voir les parties d'un joueur
button-disqualify = Disqualifier
button-reinstate = Réintégrer
button-clear-and-block = Effacer et bloquer
button-block-only = Bloquer seulement
button-activity = Activité
button-log = Journal
button-setup = Configurer
button-leaderboard = Classement
button-stats = Mes stats
button-history = Historique
button-progress = Progrès
button-mistakes = Mes erreurs
button-lessons = Leçons
button-practise = S'entraîner
button-retry-guess = Rejouer le coup
button-export = Exporter mes données
button-erase = Effacer mes données
button-start-together = Lancer une partie
button-start-solo = Jouer en solo
button-start-race = Course
button-start-open-duel = Duel ouvert à tous
button-start-bot-duel = Duel contre le bot
button-start-host = Faire deviner
form-guess = Fais un essai
form-guess-label = Ton essai
form-secret = Choisis le secret
form-secret-label = Le secret (personne d'autre ne le voit)
form-notes = Tes notes (personne d'autre ne les voit)
form-notes-out = Absents
form-notes-in = Présents
form-notes-ideas = Idées
edit-hint-out = Ce qui n'est pas dans le secret, à ton avis
edit-hint-in = Ce qui est dans le secret, à ton avis
edit-hint-ideas = Tout ce que tu veux retenir
form-edit = Modifier l'événement
form-name = Nom
form-prize = Prix
form-when = Quand
form-channel = Salon
form-contact = Contact
form-role = Rôle
form-winners = Gagnants
form-daily-cap = Plafond par jour
form-requires = Rôle requis
form-zone = Fuseau horaire
form-turn-on = Activer
edit-hint-start = Le début, par exemple vendredi 20h ({ $zone })
edit-hint-end = La fin, par exemple dimanche 20h ({ $zone })
edit-hint-channel = Là où je publie les annonces. Les parties qui comptent restent les mêmes.
edit-hint-contact = La personne à qui les gagnants demandent leur prix
edit-hint-role = Le rôle que reçoivent les gagnants
edit-hint-winners = Combien de places gagnent
edit-hint-daily-cap = Nombre maximal de parties comptées par personne et par jour. Vide : pas de plafond.
edit-hint-requires = Un rôle nécessaire pour participer

title-together = 🐮 Vaches et Taureaux
title-hosted = 🎩 Partie avec hôte
title-race = 🏁 Course
title-duel = ⚔️ Duel
title-daily = 📅 Énigme du jour
title-solo = 🧩 Partie solo
title-teams = 🤝 Équipes
title-challenge = 🎯 Défi
title-replay = 📅 Ancienne énigme du jour
title-lesson = 🎓 Ta première partie
title-exercise = 📚 Exercice
title-retry = 🔁 Deuxième chance
board-code = Le secret, c'est { $shape }.
board-code-short = Secret : { $shape }
board-hard-short = mode difficile
notice-guess-not-used = ⚠️ Je n'ai pas joué { $guess }. Pour que tout le monde ait la même chance, je fais ton premier essai pour toi. Regarde son score, puis joue.
notice-text-not-used = ⚠️ Je n'ai pas joué ce que tu as tapé. Pour que tout le monde ait la même chance, je fais ton premier essai pour toi. Regarde son score, puis joue.
race-by-solving = Personne d'autre n'a trouvé son secret.
race-by-guesses = C'est le plus petit nombre d'essais : { $own }, contre { $next } pour le joueur suivant.
race-by-time = Égalité aux essais, alors le temps a décidé : { $own } contre { $next }.
race-by-a-moment = Égalité aux essais, et ça s'est joué à moins d'une seconde.
duel-choose-by = Le temps pour choisir vos secrets se termine { $when }.
refused-race-goes-on = Tu as fini, mais la course continue pour que les autres puissent jouer aussi. Elle se termine au plus tard { $when }.
refused-channel-taken = Une autre partie est en cours ici. Attends la fin, ou joue en solo.
advice-other-channel = Tu peux aussi lancer la tienne dans un fil ou un autre salon.
advice-moderator = Un modérateur peut y mettre fin à tout moment.
board-attempts = Essais faits : { $used }, **il en reste { $left }**
board-attempts-open = Essais faits : { $used }, sans limite
board-untried = 🔤 Pas encore essayées : { $letters }
board-shortened = Cette grille est longue, alors elle ne montre que les essais et leurs scores.
board-secret = Le secret était { $secret }.
board-own-secret = 🤫 Le secret que tu as choisi est { $secret }.
board-evening = 🌙 Ce soir : { $list } (parties gagnées)
notes-out = 📝 Absents : { $list }
notes-in = 📝 Présents : { $list }
notes-ideas = 📝 Idées : { $text }
board-secret-evasive = Je n'ai pas arrêté de changer le secret, mais je n'ai jamais donné de faux score. { $secret } colle avec tous les scores.
board-dealt = fait pour toi
board-hard = 🧱 Mode difficile : chaque essai doit être un secret encore possible.
board-evasive = 🦊 Je vais changer le secret sans arrêt pour t'échapper, mais tous les scores restent vrais.
board-even = ⚖️ Tout le monde a la même chance, alors ce sont les meilleurs choix qui gagnent. Je fais ton premier essai pour toi.
board-idle = La partie se termine { $when } si personne ne joue.
board-idle-own = Ta grille se ferme { $when } si tu ne joues pas.
board-which = Cet essai est pour quelle partie ? Tu as une grille privée, et il y a aussi une partie dans ce salon. Ton essai n'est pas encore joué, et personne d'autre ne l'a vu.
board-which-won = **{ $name }** a gagné la partie de ce salon, elle est donc finie.
board-which-ended = La partie de ce salon est finie.
board-which-late = Ton essai n'a pas été joué. S'il était pour ta grille privée, appuie sur **Ma grille** pour l'y jouer.
offer-for-guess = Ton essai n'a pas été joué. Pour le jouer sur une grille privée encore ouverte, appuie sur cette grille.
offer-boards = Pour reprendre une grille privée encore ouverte, appuie sur cette grille.
confirm-daily = **Abandonner ton énigme du jour ?** Elle comptera comme non résolue, et tu n'auras pas de deuxième chance.
confirm-streak = Ça met fin à ta série de { $count } { $count ->
        [one] jour
       *[other] jours
    }.
confirm-puzzle = **Abandonner ton casse-tête ?** Ça compte comme une mauvaise réponse, et ta cote aux casse-têtes baisse.
confirm-round = **Abandonner cette manche du tournoi ?** Elle comptera comme non résolue, et tu ne pourras pas y revenir.
confirm-board = La partie de ce salon est finie. **Arrêter aussi ta grille privée ?**
confirm-challenge = **Ton défi est encore ouvert ici.** Si tu le termines, plus personne ne pourra jouer.
confirm-hint = **Prendre un coup de pouce ?** Cette partie ne comptera plus pour le classement, ni pour toi ni pour ceux qui la rejoindront.
confirm-puzzle-hint = **Prendre un coup de pouce pour ton casse-tête ?** Ça compte comme une mauvaise réponse, et ta cote aux casse-têtes baisse.
board-cannot-post = Je n'ai pas le droit de publier ici tout seul. Si la partie se termine entre deux essais, tu le verras avec `/cowbull board`.
unranked-direct-message = Hors classement, car c'est un message privé.
unranked-hosted = Hors classement, car c'est une personne qui a choisi le secret.
unranked-solo = Hors classement, car c'est une partie solo.
unranked-teams = Hors classement, car on joue en équipes.
unranked-challenge = Hors classement, car un ami pourrait te dire le secret.
unranked-replay = Une ancienne énigme du jour ne donne ni points ni série.
unranked-against-bot = Hors classement, car c'est une partie contre le bot.
unranked-variant = Hors classement, car les règles ont été changées.
unranked-hinted = Hors classement, car quelqu'un a demandé un coup de pouce.
unranked-unopposed = Une course ne compte pour le classement que si au moins deux personnes jouent.
ended-out-of-attempts = 💥 **Il ne reste plus d'essais.**
ended-idle = ⌛ **Le temps est écoulé** : personne n'a joué depuis trop longtemps.
ended-idle-own = ⌛ **Le temps est écoulé** : tu n'as pas joué depuis trop longtemps.
ended-stopped = 🛑 **La partie a été arrêtée.**
ended-stopped-by = { $name } y a mis fin.
ended-downtime = 🔌 **Le temps imparti a expiré pendant que j'étais hors ligne.** Personne ne perd.

together-start = { $name } a lancé une partie. Tout le monde peut jouer : appuie sur **Deviner**. Celui qui trouve le secret gagne.
hosted-start = { $name } a choisi un secret. Les autres peuvent appuyer sur **Deviner** pour le trouver.
hosted-by = { $name } a choisi le secret.
hosted-next = 🎩 { $name }, à toi de choisir un secret. Appuie sur **Rejouer**.
shared-credit = 🔎 { $name } a le plus fait avancer la partie ({ $percent } % des découvertes).
shared-won = 🎉 **{ $name } gagne** en { $count } { $count ->
        [one] essai
       *[other] essais
    } !

solo-start = Personne d'autre ne voit cette grille. Appuie sur **Deviner** pour chercher le secret.
lesson-start =
    J'ai un secret, et tu dois le trouver en faisant des essais. Après chaque essai, je te donne un score et je t'explique ce qu'il veut dire.
    Appuie sur **Deviner** et tape n'importe quel essai, par exemple `123`.
lesson-none = 💬 Aucun des chiffres { $digits } n'est dans le secret, alors ne les utilise plus.
lesson-placed = 💬 Regarde { $digits }. { $exact ->
        [one] L'un d'eux est dans le secret, et il est à la bonne place. Les deux autres ne sont pas dans le secret.
       *[other] Deux d'entre eux sont dans le secret, et ils sont à la bonne place. L'autre n'est pas dans le secret.
    } Le score ne dit pas lesquels.
lesson-misplaced = 💬 Regarde { $digits }. { $misplaced ->
        [one] L'un d'eux est dans le secret, mais à une autre place. Les deux autres ne sont pas dans le secret.
       *[other] Deux d'entre eux sont dans le secret, mais à d'autres places. L'autre n'est pas dans le secret.
    } Le score ne dit pas lesquels.
lesson-both = 💬 Regarde { $digits }. L'un est à la bonne place, un autre doit changer de place, et un autre n'est pas dans le secret. Le score ne dit pas lesquels.
lesson-all = 💬 Tu as les trois chiffres, mais pas dans le bon ordre. { $exact ->
        [0] Aucun n'est encore à la bonne place.
       *[other] L'un est à la bonne place, et il faut échanger les deux autres.
    }
lesson-left = Secrets encore possibles : **{ $count }**. Si tu bloques, appuie sur **Coup de pouce**.
lesson-done = Et voilà, tu sais jouer ! D'habitude, le secret a quatre chiffres. Appuie sur **Menu** pour choisir un mode de jeu.

rules-title = 📖 Les règles de cette partie
rules-together = Tout le monde joue sur la même grille et se partage les essais. Celui qui trouve le secret gagne.
rules-hosted = { $name } a choisi le secret, et les autres jouent sur la même grille. Celui qui trouve le secret gagne.
rules-race = Chacun a une grille privée avec un secret différent. Celui qui trouve avec le moins d'essais gagne. En cas d'égalité, le plus rapide gagne.
rules-duel = Chaque joueur choisit un secret, puis on devine chacun son tour. Le premier qui trouve le secret de l'autre gagne. Les deux ont toujours le même nombre de tours.
rules-daily = Aujourd'hui, tout le monde ici a le même secret, chacun sur une grille privée. Trouve-le jour après jour pour faire une série.
rules-daily-own = Aujourd'hui, chacun a un secret différent, sur une grille privée. Trouve le tien jour après jour pour faire une série.
rules-solo = Cette grille est rien que pour toi. Elle ne compte pas pour le classement, alors les coups de pouce sont gratuits.
rules-teams = Chaque équipe a son secret à trouver, et les équipes jouent à tour de rôle. N'importe quel membre peut faire l'essai de son équipe. La première équipe qui trouve son secret gagne. Les deux équipes ont toujours le même nombre de tours.
rules-challenge = Tout le monde a le même secret, et une seule grille privée pour le trouver. Joue quand tu veux. Celui qui trouve avec le moins d'essais gagne.
rules-counts = Un score te dit combien sont bons, mais pas lesquels.

menu-title = 🐮 On joue à quoi ?
menu-body =
    Tu débutes ? Appuie sur **Apprendre**, et je t'explique tout en une minute.
    Sinon, choisis les règles dans la liste, puis appuie sur un mode de jeu.
menu-options-body = Change ce que tu veux dans les listes. Appuie ensuite sur **Course** ou **Duel contre le bot**.
menu-rounds = Manches de la course : { $count }
menu-luck-own = Course avec un secret au hasard pour chacun
menu-luck-even = Course avec la même chance pour tous

race-start = Chacun reçoit une grille privée avec un secret différent. Celui qui trouve avec le moins d'essais gagne. Appuie sur **Deviner** pour participer.
race-start-even = Chacun reçoit une grille privée. Celui qui trouve avec le moins d'essais gagne, et en cas d'égalité, c'est le plus rapide. Appuie sur **Rejoindre** pour avoir ta grille.
race-own-join = Appuie sur **Grille suivante** pour avoir ta grille de la manche { $round }.
race-rounds = Il y a { $rounds } manches, et on additionne tous tes essais.
race-limit = Essais permis par grille : { $count }.
race-nobody-yet = Personne ne participe pour l'instant.
race-ends = La course se termine { $when }.
race-round = manche { $round } sur { $rounds }
race-solved-some = trouvés : { $solved } sur { $rounds }
race-playing = en jeu
race-solved = trouvé
race-resigned = abandon
race-unsolved = pas trouvé
race-penalty = Une grille dont le secret n'est pas trouvé compte pour { $count } essais.
race-won = 🎉 **{ $name } gagne la course !**
race-no-winner = **La course est finie**, et personne n'a trouvé son secret.
race-downtime = 🔌 Le temps a expiré pendant que j'étais hors ligne. Ceux qui avaient fini gardent leur résultat, et une grille inachevée ne compte pas comme une défaite.
race-own-round = **Ta grille, manche { $round } sur { $rounds }**
race-own-board = **Ta grille**
board-solved = 🎉 **Trouvé** en { $count } { $count ->
        [one] essai
       *[other] essais
    } !
race-own-next = Ton prochain essai lance la manche { $round }, avec un nouveau secret.
race-own-done = Tu as fini. Je publierai le résultat à la fin de la course.
race-own-resigned = 🏳️ Tu as abandonné cette course.

duel-challenge = **{ $challenger }** provoque **{ $opponent }** en duel ! Vous choisissez chacun un secret. Le premier qui trouve celui de l'autre gagne.
duel-challenge-open = **{ $challenger }** cherche un duel ! Appuie sur **Accepter** pour jouer. Vous choisissez chacun un secret. Le premier qui trouve celui de l'autre gagne.
duel-lapsed-open = ⌛ Personne n'a accepté le duel contre { $challenger }.
duel-terms = Minutes par tour : { $minutes }.
duel-lapses = Cette invitation expire { $when }.
duel-accepted = Le duel entre **{ $challenger }** et **{ $opponent }** est lancé ! Appuyez chacun sur **Choisir le secret**. Votre adversaire devra le deviner.
duel-accepted-bot = Le duel entre **{ $challenger }** et **{ $opponent }** est lancé ! Appuie sur **Choisir le secret**, et j'essaierai de le deviner.
duel-secret-in = ✅ { $name } a choisi.
duel-secret-of = Le secret choisi par { $name } était { $secret }.
duel-secret-taken = ✅ Ton secret est enregistré. Le duel commence dès que ton adversaire a choisi le sien.
duel-no-guesses = Pas encore d'essai.
duel-turn = 👉 À toi de jouer, **{ $name }**. Le tour se termine { $when }.
turn-half-gone = ⏳ La moitié de ton tour est passée. Il se termine { $when }.
duel-last-chance = { $name } a trouvé le secret ! { $other } a un dernier essai pour faire match nul.
duel-won = 🎉 **{ $name } gagne le duel !**
duel-solved-in = Il a fallu { $count } { $count ->
        [one] essai
       *[other] essais
    }.
duel-drawn-solved = 🤝 **Match nul** : les deux ont trouvé le secret au même tour.
duel-drawn-unsolved = 🤝 **Match nul** : les deux joueurs ont utilisé tous leurs essais.
duel-forfeit = ⌛ { $name } n'a pas joué à temps.
duel-resigned = 🏳️ { $name } a abandonné.
duel-declined = { $opponent } a refusé le duel contre { $challenger }.
duel-lapsed = ⌛ Le duel entre { $challenger } et { $opponent } n'a pas commencé à temps.
duel-void = 🛑 **Le duel est annulé.** Personne ne perd.
duel-rating = { $name } : cote **{ $rating }** ({ $change })
duel-rival-new = { $name } : cote inchangée, car l'autre personne a un compte récent ou est repartie de zéro
duel-unrated-today = Les cotes n'ont pas changé, car pour les deux mêmes joueurs elles ne changent qu'une fois par jour.
duel-unrated-no-guess = Les cotes n'ont pas changé, car personne n'a fait d'essai.
team-red = 🔴 Équipe rouge
team-blue = 🔷 Équipe bleue
teams-lobby = { $name } veut jouer en équipes. Rejoins-en une, puis appuie sur **Commencer** quand tout le monde est là. Pour quitter ton équipe, appuie de nouveau sur son bouton.
teams-nobody = encore personne
teams-own-secrets = Chaque équipe cherche un secret différent, alors utilise seulement les scores de ton équipe.
teams-first = Premier essai : { $team }.
teams-lobby-closes = Si personne n'appuie sur **Commencer**, cette partie sera annulée { $when }.
teams-lapsed = ⌛ Personne n'a appuyé sur **Commencer** à temps, alors cette partie est annulée.
teams-won = 🎉 **Victoire : { $team } !**
challenge-start = **{ $name }** te lance un défi ! Tout le monde a le même secret, sur une grille privée. Qui trouvera avec le moins d'essais ? Appuie sur **Jouer** quand tu veux.
challenge-closes = Le défi se termine { $when }.
challenge-closed = Le défi lancé par **{ $name }** est terminé.
challenge-won = 🎉 **{ $name } a le meilleur résultat !**
challenge-hinted = avec un coup de pouce
challenge-own-done = Appuie sur **Comparer** pour voir comment les autres ont joué.
compare-title = 👀 Les essais de tout le monde
compare-key = Le score est à côté de chaque essai. `1/2` veut dire { $score }.
compare-figures = précision { $skill } · chance { $luck }
compare-average = 📊 Moyenne des { $players } : { $guesses } essais
compare-scores-only = Une grille avec des points d'interrogation date d'avant que les essais soient montrés aux autres. Elle ne montre donc que ses résultats.

daily-day = **Énigme n° { $number }** · { $day }
daily-start = Aujourd'hui, tout le monde ici a le même secret. Tu as une seule grille privée pour le trouver. Appuie sur **Deviner**.
daily-start-own = Aujourd'hui, chacun a un secret différent. Tu as une seule grille privée pour trouver le tien. Appuie sur **Deviner**.
daily-others-see = 👀 Les autres verront tes essais quand ils ne pourront plus jouer cette énigme du jour.
daily-put-away = Ta grille est rangée. Tu n'as fait aucun essai, donc le secret reste caché et tu peux jouer plus tard.
daily-streak = 🔥 Série : { $count } { $count ->
        [one] jour
       *[other] jours
    }
daily-milestone = 🏅 **Une série de { $days } jours !** Bravo.
daily-streak-ended = 💔 Ta série de { $count } { $count ->
        [one] jour
       *[other] jours
    } est terminée.
daily-saver-used = 🛟 { $count ->
        [one] Tu as manqué un jour, et un joker a sauvé ta série.
       *[other] Tu as manqué { $count } jours, et tes jokers ont sauvé ta série.
    }
replay-start = C'est l'énigme d'un jour passé. Tu peux y jouer pour le plaisir, sur une grille privée.
daily-points = ⭐ Points : +{ $count }. Jusqu'à { $guesses } essais en rapportent { $most }, et au-delà, moins.
daily-next = La prochaine énigme du jour arrive { $when }.
daily-next-ready = Une nouvelle énigme du jour t'attend : `/daily`.
daily-shared-solved = **{ $name }** a résolu l'énigme n° { $number } en { $count } { $count ->
        [one] essai
       *[other] essais
    } !
daily-shared-unsolved = **{ $name }** n'a pas résolu l'énigme n° { $number }.
share-key = { $exact } bien placé · { $misplaced } mal placé · { $miss } absent. Chaque ligne est triée, donc elle ne montre aucune position.
share-again = Tu as déjà publié celle-ci. Pour la partager ailleurs, copie le texte ci-dessus.
daily-savers = 🛟 Jokers : { $count }. Si tu manques un jour, un joker sauve ta série.
daily-results-title = 📊 Résultats de l'énigme du jour
daily-results-none = Personne ne l'a encore finie.
daily-or-fewer = { $count } essais ou moins
daily-unsolved = Pas trouvé
morning-ready = **L'énigme n° { $number } est prête.** Tout le monde a le même secret, chacun sur une grille privée.
morning-ready-own = **L'énigme n° { $number } est prête.** Chacun a un secret différent, sur une grille privée.
morning-yesterday = **Hier**
morning-streak = 🔥 Série du serveur : { $count } { $count ->
        [one] jour
       *[other] jours
    } de suite où au moins une personne a résolu l'énigme.
morning-tournament = 🏟️ **{ $name }**, c'est aujourd'hui. Ça commence { $when } dans { $channel }. Inscris-toi avec `/cowbull events`.
morning-last-day = ⏳ Dernier jour pour **{ $name }**. Ça se termine { $when }.
morning-week = 📈 **La semaine dernière** · joueurs : { $players } · parties : { $games }
reminder-your-server = ton serveur
reminder-this-chat = cette conversation
reminders-on = Je t'enverrai un message privé trois heures avant que ta série s'arrête ou perde un joker.
reminders-test = Je t'envoie un message de test. S'il n'arrive pas, autorise les messages privés de ce serveur et appuie de nouveau.
reminders-off = Je ne te rappellerai plus cette série.
reminder-confirmed = Les rappels sont activés pour l'énigme du jour dans { $channel }.
reminder = 🔥 Ta série de { $count } { $count ->
        [one] jour
       *[other] jours
    } s'arrête { $when }. Joue à `/daily` dans { $channel } pour la garder.
reminder-saver = 🛟 L'énigme du jour se termine { $when }. Joue à `/daily` dans { $channel }, sinon ta série coûtera un joker. Jours jusqu'ici : { $count }.

contest-title-started = 📣 Un concours commence
contest-title-running = 📊 Classement du concours
contest-title-ended = 🏆 Les gagnants
contest-terms-server = Les victoires comptent partout sur ce serveur, si elles comptent pour le classement. Celui qui en a le plus gagne le concours. Il se termine { $when }.
contest-terms-points = Les points gagnés dans { $channel } et ses fils comptent. Le concours se termine { $when }.
contest-terms-points-server = Les points gagnés partout sur ce serveur comptent. Le concours se termine { $when }.
contest-terms-daily = Seuls les points de l'énigme du jour comptent, à partir de celle du { $day }. Moins il faut d'essais, plus on gagne de points. Le concours se termine { $when }.
contest-dailies-here = Une énigme du jour ne compte que si tu la commences dans { $channel } ou ses fils.
contest-every-week = Il recommence chaque lundi.
contest-every-month = Il recommence le premier de chaque mois.
contest-next-season = 🔄 La nouvelle saison a commencé, et tout le monde repart de zéro.
contest-role = 🎖️ **Rôle :** { $role }
event-requires = 🔒 Seuls les membres qui ont le rôle { $role } participent.
contest-terms = Les victoires dans { $channel } et ses fils comptent, si elles comptent pour le classement. Celui qui en a le plus gagne le concours. Il se termine { $when }.
contest-rules = Seules les parties avec les règles `{ $rules }` comptent.
contest-places = Nombre de gagnants : { $count }
contest-players = Une partie ne compte que si au moins { $count ->
        [one] une personne y fait
       *[other] { $count } personnes y font
    } un essai.
contest-daily-counts-too = L'énigme du jour compte aussi, même si on y joue seul.
contest-cap = Parties comptées par joueur et par jour : { $count } au plus
contest-own-secrets = À chaque nouveau jour de ce concours, l'énigme du jour donne à chacun son propre secret.
contest-same-secret = ⚠️ Tout le monde a le même secret dans l'énigme du jour, on peut donc se le passer. Un admin peut changer ça avec `daily-secret`.
contest-prize = 🎁 **Prix pour la première place :** { $prize }
contest-prize-each = 🎁 **Prix pour chacun des { $count } premiers :** { $prize }
contest-title-corrected = ✏️ Une correction
contest-corrected = Un organisateur a corrigé le résultat. Voici maintenant les gagnants :
contest-corrected-nobody = Un organisateur a corrigé le résultat. Il n'y a plus de gagnant.
contest-cannot-post = Je n'ai pas le droit de publier ici tout seul. À la fin, tu verras le résultat avec `/contest winners`.
contest-organiser = Organisé par { $name }.
contest-no-wins-yet = Aucune partie n'a encore compté. Lance-toi : `/cowbull start`.
contest-no-dailies-yet = Aucune énigme du jour n'a encore compté. Lance-toi : `/daily`.
contest-over = Le concours est fini. Merci à tous d'avoir joué ! Voici les gagnants :
contest-no-winners = Le concours est fini. Personne n'a gagné, car aucune partie n'a compté.
contest-claim = Félicitations ! Contacte **{ $name }** pour recevoir ton prix.
contest-claim-from-manager = Félicitations ! Demande ton prix à un responsable de ce serveur.
contest-disqualified = Disqualification : { $name } ne participe plus à l'événement **{ $contest }**.
which-to-disqualify = Où dois-je disqualifier { $name } ?
which-to-reinstate = Où dois-je réintégrer { $name } ?
offer-to-block = Tu peux aussi bloquer cette personne dans les parties du serveur. Effacer retire en plus ses victoires, ses points et sa cote des classements, et c'est irréversible.
contest-reinstated = { $name } est de retour dans **{ $contest }**, et retrouve tous ses résultats.
contest-export = Le classement complet pour **{ $contest }** est dans le fichier.

title-round = 🏟️ Tournoi
tournament-list-title = 🏟️ Tournois
tournament-none = Aucun tournoi n'est prévu. Un organisateur peut en créer un avec `/tournament create`.
tournament-show = Voir le n° { $number }
tournament-under-way = En cours.
tournament-starts = Il commence { $when }, le { $time }.
tournament-every-day = 🔄 Il revient chaque jour.
tournament-every-week = 🔄 Il revient chaque semaine.
tournament-league = **Championnat :** tout le monde joue toutes les manches. Manches : { $rounds }. Minutes par manche : { $minutes }. Tout le monde a la même chance. Celui qui fait le moins d'essais gagne, et en cas d'égalité, c'est le plus rapide.
tournament-knockout = **Élimination directe :** on joue à un contre un, et le perdant est éliminé. Grilles par match : { $rounds }. Minutes par match : { $minutes }. Tout le monde a la même chance. Celui qui fait le moins d'essais gagne, et en cas d'égalité, c'est le plus rapide.
tournament-entrants = **Inscrits : { $count }** sur { $most } au plus
tournament-joined = Tu participes ! Ça commence { $when } dans { $channel }. Sois là à l'heure, et appuie sur **Deviner**.
tournament-joined-late = Tu participes ! La première manche a déjà commencé, alors appuie vite sur **Deviner**.
tournament-next-pairs = **Prochaine manche**
tournament-past-round = **Manche { $round }** (essais)
tournament-left = Tu as quitté ce tournoi.
tournament-begun = La première manche a commencé.
tournament-you-cancelled = Le tournoi **{ $name }** est annulé, et il ne reviendra pas.
tournament-round = **Manche { $round } sur { $rounds }**
tournament-play = Appuie sur **Deviner** pour avoir ta grille privée.
tournament-next-round = La manche { $round } est finie. La suivante commence { $when }.
tournament-byes = Joueurs qualifiés sans match : { $count }
tournament-absent = n'a pas joué
tournament-missed-rounds = manches manquées : { $count }
tournament-penalty = Si tu manques une manche ou si tu ne trouves pas son secret, on te compte { $count } essais et tout le temps de la manche.
tournament-won = 🏆 **{ $name } gagne le tournoi !**
tournament-no-winner = Le tournoi est fini, sans gagnant.
tournament-too-few = Ce tournoi est annulé, car il faut au moins deux joueurs.
tournament-cancelled = Un organisateur l'a annulé.
tournament-missed = Ce tournoi est annulé, car j'étais hors ligne quand il devait commencer.
tournament-bracket = Le tableau des matchs, avec le numéro et les essais de chaque joueur
tournament-entered = ✅ Tu participes à ce tournoi.
tournament-not-entered = Tu ne participes pas à ce tournoi.
tournament-own-bye = Tu passes directement à la manche suivante, sans match.
tournament-own-out = Le tournoi s'arrête là pour toi. Merci d'avoir joué !
round-rival = ⚔️ Tu joues contre { $name }.
round-own-board = **Ta grille { $board } sur { $boards }**
round-next-board = Appuie sur **Grille suivante** pour avoir ta prochaine grille.
round-ends = La manche se termine { $when }, ou dès que tout le monde a fini.
round-done = Tu as fini cette manche. Je publierai les résultats à la fin.
round-over = La manche est finie. Les résultats sont dans le message du tournoi.
rules-round = Dans cette manche, chacun a une grille privée, et tout le monde a la même chance. Celui qui fait le moins d'essais gagne. En cas d'égalité, le plus rapide gagne. Ton chrono démarre quand tu reçois ta grille.
events-title = 🏆 Événements
events-none = Il n'y a rien en cours, et rien n'a encore eu lieu. Un organisateur peut utiliser `/contest start` ou `/tournament create`.
events-running = __**En ce moment**__
events-coming = __**À venir**__
events-finished = __**Anciens gagnants**__
events-pick = Choisis un événement
event-ends = se termine { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = en cours dans { $channel }
event-called-off = annulé
event-entrants = 👥 Inscrits : { $count }
event-leader = { $name } est en tête : { $score }
event-no-leader = Personne n'a encore marqué.
event-no-winner = Personne n'a gagné.
event-nothing = Tu n'as rien changé.
event-edited = ✅ Tes changements sont enregistrés. Les joueurs et les points restent les mêmes.
event-edited-series = ✅ Tes changements sont enregistrés, pour cette édition et les suivantes. Les joueurs et les points restent les mêmes.
event-skipped = ✅ Cette édition n'aura pas lieu. La suivante aura lieu à la date ci-dessous, et les inscrits gardent leur place.
event-cancel = Annuler **{ $name }** ? Personne ne gagnera, et les inscrits seront prévenus. C'est définitif.
event-cancel-series = Annuler **{ $name }** et toutes ses prochaines éditions ? Personne ne gagnera, et les inscrits seront prévenus. C'est définitif.
season-stop = Terminer **{ $name }** maintenant ? Les personnes en tête gagneront, et **aucune autre saison ne suivra.** C'est irréversible.
season-stopped = **{ $name }** a pris fin, et je publie les gagnants. Aucune autre saison ne suivra.
event-corrected = J'ai corrigé le résultat, et je publie les nouveaux gagnants.
event-notice-moved = L'événement **{ $name }** a changé d'horaire ou de salon. Tu y participes toujours.
event-notice-cancelled = Un organisateur a annulé **{ $name }**. Personne ne gagne.
evidence-title = 🔎 Les parties d'un joueur
evidence-heading = **{ $name }** dans **{ $event }**
evidence-out = Cette personne ne participe plus à cet événement.
evidence-rounds = Grilles résolues dans l'événement : { $solved } · essais : { $guesses } · temps : { $time }
evidence-time = **Victoires et points sur ce serveur,** du { $from } au { $to } :
evidence-nothing = Cette personne n'a ni victoires classées ni points.
evidence-beside = **Par rapport au serveur,** avec { $rules } :
evidence-guesses-win = Essais par victoire, en moyenne : **{ $own }** (serveur : { $server })
evidence-guesses-daily = Essais par énigme du jour, en moyenne : **{ $own }** (serveur : { $server })
evidence-quick = Énigmes du jour résolues en { $guesses } essais au plus : **{ $own } %** (serveur : { $server } %)
evidence-perfect = Le jeu parfait en résout { $percent } % aussi vite.
evidence-partner = Cette personne a surtout joué avec { $name } : { $games } de ses parties à plusieurs, sur { $all } en tout.
evidence-new-accounts = Nouveaux comptes parmi ses partenaires de jeu : { $count } sur { $all }.
evidence-erased = Parties avec des personnes qui ont depuis effacé leurs données : { $games }.
evidence-dailies = Énigmes du jour résolues au premier ou au deuxième essai : { $quick } sur { $all }.
evidence-speed = Temps habituel entre le premier essai d'une grille et sa solution : { $time }.
evidence-caution = Ce sont des faits, pas des preuves. Les amis jouent souvent ensemble, et la chance, ça existe.
activity-title = 📈 Activité
activity-heading = Chaque ligne est une semaine, à partir du lundi. Un joueur compte dès qu'il finit une partie.
activity-week = { $day } · joueurs : **{ $players }** · parties : **{ $games }**
activity-alt = Graphiques en barres des joueurs et des parties pour chacune des douze dernières semaines
chart-players = Joueurs
chart-games = Parties
log-title = 📜 Journal
log-empty = Rien n'a encore été modifié.
log-kept = Le journal garde les { $days } derniers jours.
log-settings = { $name } a modifié les paramètres.
log-morning = { $name } a modifié le message du matin.
log-created = { $name } a créé **{ $event }**.
log-edited = { $name } a modifié **{ $event }**.
log-skipped = { $name } a sauté une édition du tournoi **{ $event }**.
log-begun = { $name } a lancé **{ $event }** en avance.
log-stopped = { $name } a terminé **{ $event }** en avance.
log-cancelled = { $name } a annulé **{ $event }**.
log-blocked = { $name } a bloqué { $player }.
log-unblocked = { $name } a débloqué { $player }.
log-disqualified = { $name } a disqualifié { $player } de l'événement **{ $event }**.
log-reinstated = { $name } a réintégré { $player } dans **{ $event }**.
log-reset-player = { $name } a remis les résultats à zéro pour { $player }.
log-reset-everyone = { $name } a remis les résultats à zéro pour tout le monde.

stats-title = 📈 Stats
stats-none = { $name } n'a encore fini aucune partie ici. Lances-en une avec `/cowbull start`.
stats-games = Parties : **{ $games }** · gagnées : **{ $wins }** ({ $percent } %)
stats-helped = A aidé quelqu'un à gagner : **{ $count }**
stats-attempts = Essais pour trouver : moyenne **{ $average }** · record **{ $best }**
stats-streak = Victoires de suite : **{ $current }** · record **{ $best }**
stats-daily = Série d'énigmes du jour : **{ $current }** · record **{ $best }**
stats-rating = Cote en duel : **{ $rating }**
rating-provisional = { $rating }, provisoire
stats-skill = Précision des dernières parties : **{ $skill }** sur 100
stats-puzzle-rating = Cote aux casse-têtes : **{ $rating }**
stats-chart = Essais pour trouver, sur { $count } { $count ->
        [one] grille
       *[other] grilles
    } avec les règles `{ $rules }` :
chart-attempts = essais
chart-player = joueur
chart-failed = pas trouvé
chart-perfect = jeu parfait
stats-bars-key = Les nombres entre parenthèses sont ceux qu'aurait un joueur parfait.
stats-calendar = **Énigmes du jour.** Chaque ligne est une semaine, à partir du lundi.
stats-calendar-key = ✅ trouvé · ❌ pas trouvé · ▫️ pas joué
stats-alt = Un graphique en barres du nombre d'essais par grille, comparé à un joueur parfait. Essais et grilles : { $bars }.

export-ready = Tout ce que j'ai enregistré sur toi est dans le fichier.
forget-question =
    Tu veux que j'efface tout ce qui te concerne, sur **tous** les serveurs ? Tu abandonneras tes parties en cours, et tu perdras tes victoires, tes cotes et tes séries. Les parties avec d'autres personnes afficheront « Joueur supprimé ».
    C'est définitif.
forget-done = ✅ Tes données sont effacées. Si tu rejoues, tu repars de zéro.

bot-easy = 🤖 cowbull (facile)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (parfait)
hint-title = 💡 Coup de pouce
hint-possible = **{ $count }** { $count ->
        [one] secret est encore possible
       *[other] secrets sont encore possibles
    }.
hint-possible-words = **{ $count }** { $count ->
        [one] mot est encore possible
       *[other] mots sont encore possibles
    }.
hint-some-codes = En voici { $count } :
nudge-nothing-yet = On ne sait encore rien. Fais n'importe quel essai, puis redemande-moi.
hint-best = Le meilleur essai est { $guess }.
hint-good = Voici un très bon essai : { $guess }.
hint-unranked = À cause du coup de pouce, cette partie ne compte plus pour le classement.
hint-in-challenge = Ton résultat dira que tu as eu un coup de pouce.
nudge-no-more = Je n'ai pas de nouvelle info pour toi. Pour l'instant, rien n'est sûr, à part ce que chaque score montre déjà.
nudge-why = **Pourquoi ?**
nudge-by-counting = J'ai vérifié tous les secrets encore possibles ({ $count }), et c'est vrai pour chacun.
review-dealt = J'ai fait cet essai pour toi.
review-title = 🔍 Analyse
review-skill = Précision moyenne : **{ $skill }**
review-row = Secrets possibles : { $before } → { $after } · précision { $skill } · chance { $luck }
verdict-forced = Un seul secret était possible, et tu l'as choisi.
verdict-toss-up = Deux secrets étaient possibles, et tu en as choisi un.
verdict-toss-up-lost = Deux secrets étaient possibles. Ton choix se tenait, mais c'était l'autre.
verdict-best = ⭐ **Le meilleur.**
verdict-best-known = ⭐ **Le meilleur** que j'aie trouvé.
verdict-good = 👍 **Bien.**
verdict-doubtful = 🤔 **Il y avait mieux.**
verdict-blunder = ❌ **Une erreur.**
verdict-lucky = 🍀 **Tu as trouvé !** Tu as eu de la chance, car { $count } secrets étaient encore possibles. { $guess } aurait été moins risqué.
review-even = Dans cette partie, tous les joueurs ont eu la même chance à chaque essai.
review-best = Le meilleur essai était { $guess }.
review-better = Il valait mieux essayer { $guess }.
review-slightly-better = { $guess } n'était qu'un peu meilleur.
review-only = Seul { $guess } collait avec tous les scores.
review-tests = Contrairement au tien, il teste { $list }.
review-tests-places = Il essaie les mêmes à d'autres places.
review-could-win = { $guess } pouvait gagner tout de suite, et pas ton essai.
review-only-a-test = { $guess } ne peut pas être le secret, mais son score t'en apprend plus.
review-worst = Si tu n'as pas de chance, ton essai laisse { $played } secrets possibles. { $guess } en laisserait au plus { $better }.
review-chance = Tes chances de gagner étaient de { $played } sur { $count }. Avec { $guess }, elles auraient été de { $better } sur { $count }.
review-cost = En moyenne, ton choix coûte environ { $guesses } essai de plus.
review-cost-whole = En moyenne, ton choix coûte un essai entier, ou plus.
review-slip = 📌 **À retenir :** ton essai le moins bon était le n° { $number }, { $guess }. En moyenne, une telle partie finit plus tôt avec { $best }.
review-slip-certain = 📌 **À retenir :** à l'essai { $number }, { $best } était le seul secret possible, et aurait donc gagné.
review-slip-late = 📌 **À retenir :** ton essai le moins bon était le n° { $number }, { $guess }. Avec si peu d'essais restants, { $best } était le meilleur moyen de gagner.
review-breakthrough = 📌 **Le moment clé :** l'essai { $number }, { $guess }, a fait passer les secrets possibles de { $before } à { $after }.
review-key =
    La précision dit si ton choix était bon. 100, c'est parfait.
    La chance dit si le score t'a été utile. 50, c'est normal.
history-title = 🗂️ Tes parties
history-pick = Choisis une partie pour voir son analyse
training-no-games = Tu n'as aucune partie terminée à montrer ici. Joues-en une, puis reviens.
training-unjudged = Parties que j'analyse encore : { $count }. Rouvre ceci dans un instant pour les voir aussi.
progress-title = 📈 Tes progrès
progress-recent = Précision de tes dernières parties ({ $games }) : **{ $skill }**
progress-earlier = Précision des parties d'avant ({ $games }) : **{ $skill }**
progress-each = Chaque partie, de la plus ancienne à la dernière : { $list }
progress-best-skill = 🏅 Meilleure précision dans l'une de ces parties : **{ $skill }**
progress-fewest = 🎯 Record du moins d'essais : **{ $count }**
progress-streak = 🔥 Plus longue série d'énigmes du jour : **{ $count }**
progress-habit = 📌 **Voici ce qui te coûte le plus,** environ { $guesses } essai(s) par partie :
habit-wrong-symbols = Tu essaies des éléments que les scores précédents ont déjà exclus. Avant d'envoyer un essai, compte combien il en partage avec chaque ligne précédente.
habit-wrong-places = Tu choisis des éléments possibles, mais à des positions que les scores précédents ont exclues. Avant d'envoyer un essai, compte les positions qu'il partage avec chaque ligne précédente.
habit-weak-tests = Tes essais t'apprennent trop peu, car la plupart des secrets possibles donneraient le même score. Choisis-en un dont le score peut beaucoup varier.
progress-no-habit = 🌟 Aucun type d'erreur ne te coûte beaucoup.
progress-key = La précision mesure la qualité de tes choix, quelle que soit ta chance. 100, c'est parfait.
progress-chart = Un graphique avec un point pour ta précision à chaque partie et une ligne pour sa moyenne glissante
chart-skill = précision par partie · ligne : moyenne sur dix
mistakes-title = 🛠️ Tes erreurs
mistakes-none = Tu n'as aucune erreur à retravailler. Joue encore, et j'en chercherai de nouvelles.
mistakes-some = À résoudre : **{ $count }**. Ce sont des positions où tu as manqué ce que les scores montraient déjà, et des casse-tête que tu as ratés.
mistakes-pick = Ou choisis-en une
refused-mistake-mended = Celle-ci n'est plus dans tes erreurs.
exercise-of-lesson = **{ $name }** · casse-tête { $number } sur { $count }
exercise-of-position = **D'une de tes parties.** Ton essai suivant ne collait pas avec ces scores.
exercise-of-puzzle = **Un casse-tête que tu as raté.** Cette fois, ta cote ne bouge pas.
exercise-task = Trouve n'importe quel secret qui colle avec tous les scores, et appuie sur **Deviner**.
exercise-fits = 🎉 **Ça colle avec tous les scores !**
exercise-mended = Ce n'est plus dans tes erreurs.
retry-start = Te revoilà avant l'essai qui a coûté le plus. Rejoue, et je te dirai ce que vaut ton choix. Le secret peut avoir changé, mais il colle avec tous les scores. Cette partie ne compte pas.
lessons-title = 📚 Leçons
lessons-intro = Six techniques résolvent tous les casse-tête et aident dans chaque partie. Chaque leçon a un exemple et trois petits casse-tête. La plus facile vient en premier.
lessons-pick = Choisis une leçon
lesson-example = **Par exemple,** avec un secret de trois chiffres différents :
lesson-finished = Tu as terminé cette leçon.
lesson-empty-row = Si les deux nombres d'un score valent zéro, aucun chiffre de cette ligne n'est dans le secret. Raye-les dans toutes les autres lignes. Cherche d'abord une telle ligne.
lesson-counting = Additionne les deux nombres d'un score : c'est le nombre de chiffres de la ligne présents dans le secret. S'il n'en reste que ce nombre non rayés, ils y sont tous. Si tu en connais déjà autant, le reste de la ligne est absent. Et quand tu connais tous les chiffres du secret, tous les autres sont absents.
lesson-placing = Regarde maintenant les deux nombres séparément. Si rien n'est bien placé dans une ligne, aucun de ses chiffres n'est à cette position. Si rien n'est mal placé, chaque chiffre présent est exactement là. Un chiffre présent à qui il reste une seule position y va, comme le seul chiffre qui reste pour une position. Un chiffre à qui il ne reste aucune position est absent.
lesson-leftovers = Une ligne renseigne aussi sur les chiffres qu'elle n'a pas : ils doivent fournir le reste du secret. Tu peux additionner deux lignes qui ne partagent aucun chiffre, ou seulement des chiffres rayés. Si elles couvrent tout le secret, tous les autres chiffres sont absents.
lesson-comparing = Cherche deux lignes presque identiques. Ce qu'elles partagent compte autant dans les deux, donc tout écart entre leurs scores vient de ce qui les distingue. Cela vaut pour les totaux et pour les chiffres bien placés.
lesson-what-if = Quand rien d'autre ne marche, suppose une chose, par exemple qu'un chiffre est présent. Poursuis avec les autres techniques. Si une ligne en a alors trop ou trop peu, ta supposition était fausse, et le contraire est vrai.

title-puzzle = 🧠 Casse-tête
puzzle-easy = **Facile** : quelques étapes, un indice à la fois.
puzzle-medium = **Moyen** : il faudra comparer deux indices, ou regarder ce qu'un indice laisse de côté.
puzzle-hard = **Difficile** : il faudra te demander « et si ? » et voir ce qui cloche.
puzzle-expert = **Expert** : il faudra suivre un « et si ? » sur plusieurs étapes.
puzzle-task = Chaque indice est un essai avec son score. Un seul secret colle avec tous les indices. Appuie sur **Deviner** quand tu l'as trouvé.
puzzle-solved = 🎉 **C'est ça !**
puzzle-stakes = Ta cote est de **{ $rating }**, et ta première réponse la fait bouger. Si tu appuies d'abord sur **Coup de pouce**, **Expliquer** ou **Autre casse-tête**, ça compte comme une mauvaise réponse.
puzzle-rated = Cote aux casse-têtes : **{ $rating }** ({ $change })
hint-gives-up = À cause du coup de pouce, ce casse-tête compte comme une mauvaise réponse.
puzzle-warm-up-practice = Tes trois premiers casse-têtes sont un entraînement : ils ne changent pas ta cote. Les coups de pouce et les explications sont gratuits.
puzzle-chosen-practice = Ce casse-tête est un entraînement : il ne change pas ta cote. Les coups de pouce et les explications sont gratuits.
notice-no-word-puzzles = Il n'y a pas de casse-tête avec des mots, alors celui-ci utilise des chiffres.
notice-puzzle-resumed = Tu n'as pas encore répondu à ce casse-tête, alors le revoici.

step-suppose = Imaginons un instant : { $facts }
technique-empty-row = Une ligne sans rien de bon
technique-counting = Compter
technique-placing = Trouver la position
technique-leftovers = Ce qui reste
technique-comparing = Comparer deux lignes
technique-what-if = Et si… ?
step-but = Mais on a ceci : { $facts }
step-too-many = Ça en fait trop. Donc ce qu'on a imaginé ne peut pas être vrai.
step-too-few = Il n'en reste pas assez. Donc ce qu'on a imaginé ne peut pas être vrai.
step-no-leading-zero = D'après les règles, le secret ne peut pas commencer par 0.
step-none-left = Il ne reste aucune possibilité. Donc ce qu'on a imaginé ne peut pas être vrai.
premise-placed = Regarde les places déjà prises par { $symbol }.
step-heading = **Étape { $number } sur { $count }**
step-quote-clues = Indice { $number } : { $row }
step-quote-guesses = Essai { $number } : { $row }
step-known = On sait déjà ceci : { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 Ce qu'on sait : { $facts }
known-in = présents, pas encore placés : { $list }
known-out = absents : { $list }
known-barred = { $symbol } pas en position { $places }
step-then = Alors ceci serait vrai aussi : { $facts }
breach-guesses = { $own } ne pouvait pas être le secret, car l'essai { $number } a donné { $score }.
breach-clues = { $own } ne peut pas être le secret, car l'indice { $number } a donné { $score }.
breach-right = Ça montre que le secret { $count ->
        [0] ne contient aucun
        [1] contient exactement un
        [2] contient exactement deux
        [3] contient exactement trois
       *[other] contient exactement { $count }
    } de ces éléments : { $list }.
breach-own-right = Mais { $own } { $count ->
        [0] n'en contient aucun
        [1] en contient un
        [2] en contient deux
        [3] en contient trois
       *[other] en contient { $count }
    }.
breach-places = Ça montre que le secret et { $guess } { $count ->
        [0] n'ont aucun élément identique
        [one] ont exactement 1 élément identique
       *[other] ont exactement { $count } éléments identiques
    } à la même place.
breach-own-places = Mais { $own } et cette ligne { $count ->
        [0] n'en ont aucun
        [one] en ont 1
       *[other] en ont { $count }
    }.
premise-room = Regarde les places qui restent pour { $symbol }.
fact-not-at-any = { $symbols } { $count ->
        [1] n'est
       *[other] ne sont
    } à aucune des places { $places }.
premise-right = Donc le secret { $count ->
        [0] ne contient { $symbols ->
            [letters] aucune des lettres
            [colours] aucune des couleurs
           *[digits] aucun des chiffres
        }
       *[other] contient exactement { $count } des { $symbols ->
            [letters] lettres
            [colours] couleurs
           *[digits] chiffres
        }
    } de { $guess }.
premise-total = Les deux nombres de { $guess } font { $count } en tout, donc le secret contient { $count } de ses éléments.
premise-in-place = Donc, dans { $guess }, { $count ->
        [0] { $symbols ->
            [letters] aucune lettre
            [colours] aucune couleur
           *[digits] aucun chiffre
        } n'est
        [one] exactement 1 { $symbols ->
            [letters] lettre
            [colours] couleur
           *[digits] chiffre
        } est
       *[other] exactement { $count } { $symbols ->
            [letters] lettres
            [colours] couleurs
           *[digits] chiffres
        } sont
    } à la bonne place.
premise-misplaced = Donc, dans { $guess }, { $count ->
        [one] exactement { $symbols ->
            [letters] une lettre
            [colours] une couleur
           *[digits] un chiffre
        } doit aller à une autre place.
       *[other] exactement { $count } { $symbols ->
            [letters] lettres
            [colours] couleurs
           *[digits] chiffres
        } doivent aller à une autre place.
    }
premise-none-misplaced = Donc rien n'est mal placé dans { $guess }. Ce que le secret a en commun avec cet essai est à la même position dans les deux.
premise-length = Le secret a exactement { $count } places à remplir.
premise-place = Il faut bien quelque chose en position { $place }.
premise-outside = Donc le secret contient { $count } des { $symbols ->
        [letters] lettres
        [colours] couleurs
       *[digits] chiffres
    } de { $guess }. { $rest ->
        [0] Il ne contient rien d'autre.
        [one] Il faut en trouver encore exactement { $symbols ->
            [letters] une
            [colours] une
           *[digits] un
        } ailleurs.
       *[other] Il faut en trouver encore exactement { $rest } ailleurs.
    }
premise-rest = En dehors de cela, il reste : { $list }.
premise-outside-both = Aucun élément du secret n'est dans les deux lignes, donc elles en contiennent { $count } à elles deux. Il en reste { $rest } pour ce qui n'est dans aucune.
premise-more-right = { $guess } a { $added } là où { $other } a { $dropped }, et le reste est commun. { $count ->
        [0] Donc cet échange n'a rien fait gagner ni perdre.
       *[other] Donc cet échange a fait gagner { $count } à lui seul.
    }
premise-more-in-place = { $guess } et { $other } ne sont différents qu'à ces places : { $places }. { $count ->
        [0] Là, les deux ont forcément autant d'éléments à la bonne place.
        [one] Là, { $guess } a forcément un élément de plus que { $other } à la bonne place.
       *[other] Là, { $guess } a forcément { $count } éléments de plus que { $other } à la bonne place.
    }
fact-in = { $symbols } { $count ->
        [1] est
       *[other] sont
    } dans le secret.
fact-out = { $symbols } { $count ->
        [1] n'est
       *[other] ne sont
    } pas dans le secret.
fact-at = { $symbol } est en position { $place }.
fact-not-at = { $symbols } { $count ->
        [1] n'est
       *[other] ne sont
    } pas en position { $places }.
fact-at-least = Le secret contient { $symbol } au moins { $count } fois.
fact-at-most = Le secret contient { $symbol } au plus { $count ->
        [1] une fois
       *[other] { $count } fois
    }.

leaderboard-all = 🏆 Classement
leaderboard-together = 🏆 Classement : grille commune
leaderboard-race = 🏆 Classement : courses
leaderboard-duel = 🏆 Classement : duels
leaderboard-daily = 🏆 Classement : séries d'énigmes du jour
leaderboard-points = 🏆 Classement : points
leaderboard-rating = cote { $rating } · { $duels } { $duels ->
        [one] duel
       *[other] duels
    }
leaderboard-streak = { $count } { $count ->
        [one] jour
       *[other] jours
    }
leaderboard-wins = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
leaderboard-average = moy. { $average }
leaderboard-empty = Il n'y a encore personne dans cette liste. Prends la première place ! `/cowbull help` t'explique comment.
leaderboard-by-attempts = La plus petite moyenne d'essais est en tête. Il faut { $wins } victoires pour être dans la liste.
leaderboard-by-rating = La plus haute cote est en tête.
leaderboard-by-streak = La plus longue série est en tête.
leaderboard-by-wins = Celui qui a le plus de victoires est en tête. En cas d'égalité, la plus petite moyenne d'essais l'emporte.
leaderboard-page = Page { $page } sur { $pages }
leaderboard-counts-all = Les victoires sur une grille commune et en course comptent, avec les règles habituelles et sans coup de pouce.
leaderboard-counts-together = Les victoires sur une grille commune comptent, avec les règles habituelles et sans coup de pouce.
leaderboard-counts-race = Les victoires en course comptent, avec au moins deux joueurs et les règles habituelles.
leaderboard-counts-duel = Les duels entre deux personnes comptent, une fois par jour pour la même paire.
leaderboard-counts-daily = Une série compte les jours de suite où tu as résolu l'énigme du jour.
leaderboard-counts-points = Les points viennent de l'énigme du jour, des tournois et des parties à plusieurs.
leaderboard-instead-daily = Personne n'a encore gagné sur une grille commune ou en course, alors voici les séries d'énigmes du jour.
leaderboard-instead-points = Personne n'a encore gagné sur une grille commune ou en course, alors voici les points.
leaderboard-instead-duel = Personne n'a encore gagné sur une grille commune ou en course, alors voici les cotes en duel.

settings-title = ⚙️ Paramètres
settings-rules = **Règles :** { $value }
settings-wording = **Mots des scores :** { $value }
settings-pace = **Rythme :** { $seconds } s entre deux essais quand plusieurs personnes partagent une grille
settings-language = **Langue :** { $value }
settings-timezone = **Fuseau horaire :** { $value }
settings-tidy-on = **Rangement :** activé, chaque partie ne garde qu'un message
settings-tidy-off = **Rangement :** désactivé, toutes les grilles restent
settings-channels = **Salons :** { $value }
settings-every-channel = tous
settings-no-channel = aucun, car tous les salons autorisés ont été supprimés. Utilise `allow-channel` ou `all-channels`.
settings-turns-on = **Tour de rôle :** activé, un joueur attend 30 s avant un deuxième essai de suite
settings-turns-off = **Tour de rôle :** désactivé
settings-variety = **Variété :** activée, l'énigme du jour a des mots le mardi et le samedi, et des couleurs le mercredi et le dimanche
settings-daily-secret = **Secret de l'énigme du jour :** { $value }
settings-max-minutes = **Durée max. d'une partie :** { $minutes } min, sauf si un modérateur la lance
settings-organisers = **Organisateurs :** { $role }
settings-blocked = **Personnes bloquées ({ $count }) :** { $names }
settings-morning = **Message du matin :** dans { $channel } à { $time }, heure du serveur
settings-morning-off = **Message du matin :** désactivé. `/cowbull-admin daily` l'active.
settings-ping = **Il mentionne :** { $role }
settings-crown = **Rôle pour les meilleurs d'hier :** { $role }
settings-closed-inboxes = **Personnes dont les rappels sont coupés, car je ne peux pas leur écrire :** { $count }
settings-events = **Événements** (modifie-les avec `/cowbull events`) :
settings-no-events = **Événements :** aucun
morning-next = Le prochain arrive { $when }, le { $time }.
morning-off = Le message du matin est désactivé.
welcome-players = Je choisis un secret, et tu le trouves en faisant des essais. **Apprendre** te montre comment en une minute.
welcome-managers = Les gestionnaires peuvent appuyer sur **Configurer** pour un message chaque matin, un tournoi hebdomadaire et une saison mensuelle.
setup-title = 🛠️ Configuration
setup-hint-channel = Où je publie
setup-hint-zone = Ville, pays ou décalage, comme Paris ou UTC+1. L'énigme du jour y change à minuit.
setup-hint-turn-on = Tu choisis les horaires ensuite. Rien ne change avant ta confirmation.
setup-hint-prize = Ce que tu offres à qui gagne chaque saison, s'il y a un prix
setup-tick-morning = Message du matin
setup-tick-tournament = Tournoi hebdomadaire
setup-tick-season = Saison mensuelle
setup-tick-roles = Rôles
setup-preview = **Appuie sur Confirmer, et je ferai ceci** dans { $channel }. Les heures sont celles de { $zone }.
setup-done = ✅ **Ton serveur est configuré.** Je publie dans { $channel }, et les heures sont celles de { $zone }.
setup-morning = 📅 **Chaque jour à { $time } :** un message avec la nouvelle énigme du jour et les résultats d'hier.
setup-tournament = 🏟️ **Chaque { $day } à { $time } :** le tournoi **{ $name }**. Le prochain commence { $when }.
setup-season = 🏆 **Chaque mois :** le concours **{ $name }**. Seuls les points des énigmes du jour comptent, donc des comptes en plus n'apportent rien. Celui-ci se termine { $when }.
setup-last-season = 🏆 La saison de ce mois continue et se termine { $when }. Aucune autre ne suivra.
setup-crown = 👑 Le rôle **{ $role }** va aux meilleurs de chaque jour.
setup-champion-of-season = 🥇 Le rôle **{ $role }** va à qui gagne chaque saison.
setup-champion-of-tournament = 🥇 Le rôle **{ $role }** va à qui gagne chaque tournoi.
setup-no-roles = ⚠️ Il me faut Gérer les rôles pour créer les rôles, donc je les laisse de côté. [Ajoute cette permission]({ $link }), puis configure en cochant **Rôles**.
setup-off = ⏹️ Désactivé : **{ $piece }**
setup-by-command = **{ $piece }** : cela a été configuré par commande, donc je n'y touche pas.
setup-tournament-name = Coupe de la semaine
setup-season-name = Saison
setup-crown-name = Couronne
setup-champion-name = Champion
trouble-morning = ⚠️ Le message du matin s'est arrêté, car je n'ai pas pu publier dans { $channel }. Autorise-moi à y publier, puis relance `/cowbull-admin daily`.
trouble-post = ⚠️ Je n'ai pas pu publier dans { $channel }. Tu retrouveras les résultats avec `/contest winners`.
trouble-role = ⚠️ Je n'ai pas pu donner ou retirer le rôle { $role }, alors j'ai arrêté d'essayer. Donne-moi la permission Gérer les rôles, place mon rôle au-dessus de celui-là, puis appuie sur **Réessayer**.
blocked = { $name } ne peut plus jouer sur ce serveur tant que tu n'utilises pas `/cowbull-admin unblock`. Cette personne est aussi retirée des événements en cours.
blocked-until = { $name } ne peut plus jouer sur ce serveur. Ça prend fin { $when }. Cette personne est aussi retirée des événements en cours.
unblocked = { $name } peut jouer ici.
reset-everyone = Effacer les victoires classées, les points et les cotes en duel de **tout le monde** sur ce serveur ?
reset-player = Effacer les victoires classées, les points et la cote en duel pour **{ $name }** sur ce serveur ?
reset-contests = ⚠️ Ces résultats ne compteront plus non plus dans ces concours en cours : { $names }
reset-terms = Les stats, les séries d'énigmes du jour et les concours terminés restent. C'est définitif.
reset-done = ✅ Ces victoires, ces points et ces cotes sont effacés.

help-title = 🐮 Comment jouer
help-rules = Trouve mon secret en faisant des essais. Le secret, c'est { $shape }. Chaque essai reçoit un score en deux nombres :
help-example = **Imagine que le secret est** { $secret } :
help-example-why = Le 8 est à la bonne place, et le 5 doit aller à une autre place. Mais un score te dit seulement **combien** sont bons, jamais lesquels.
help-start = Essaie `/cowbull menu`. Ou commence tout de suite avec `/cowbull start`, puis utilise `/guess`.
help-embeds = Mes messages te semblent vides ? Active les intégrations et les aperçus de liens dans les paramètres de discussion de Discord.
help-topic-rules = Comment jouer
help-topic-modes = Modes de jeu
help-topic-commands = Pendant la partie
help-topic-coach = Progresser
help-topic-anywhere = Jouer partout
help-topic-privacy = Tes données
help-topic-managers = Pour les gestionnaires
help-managers = **Pour les gestionnaires.** Appuie sur **Configurer** pour obtenir un message du matin, un tournoi hebdomadaire et une saison mensuelle avec un seul formulaire. Utilise `/cowbull events` pour modifier un événement ou vérifier quelqu'un, et `/cowbull-admin settings` pour la langue, les salons et les règles.
help-anywhere = **Jouer partout**
    Ouvre mon profil et appuie sur **Ajouter l'application** pour m'ajouter à ton compte, si la personne qui me gère le permet. Tu pourras alors lancer des parties en message privé, dans un groupe et sur n'importe quel serveur.
    Tes amis n'ont pas besoin de m'ajouter : ils peuvent jouer avec les boutons. Chaque discussion a son énigme du jour, ses stats et son classement.
help-modes = **Modes de jeu**
    🐮 `/cowbull start` : tout le monde partage une grille. Celui qui trouve le secret gagne.
    🏁 `/cowbull start mode:race` : chacun a une grille privée. Celui qui trouve avec le moins d'essais gagne.
    🤝 `/cowbull start mode:teams` : deux équipes jouent à tour de rôle.
    🎯 `/cowbull start mode:challenge` : tes amis cherchent le même secret, chacun quand il veut.
    🧩 `/cowbull start mode:solo` : une grille privée, rien que pour toi.
    🎩 `/cowbull host` : tu choisis le secret, et les autres devinent.
    ⚔️ `/cowbull duel` : à deux, chacun cherche le secret de l'autre, à tour de rôle.
    📅 `/daily` : un secret par jour. Trouve-le chaque jour pour faire une série.
help-commands = **Pendant la partie**
    Pour faire un essai, utilise `/guess`, ou appuie sur **Deviner** ou **Clavier**. Une faute de frappe ne coûte rien.
    Appuie sur **Notes** pour barrer des choses, comme sur du papier. Personne d'autre ne voit tes notes.
    `/cowbull board` montre la grille. `/cowbull stop` arrête la partie, ou te permet d'abandonner.
    `/leaderboard` montre qui a le plus gagné, et `/stats` montre tes résultats. `/cowbull events` montre les concours et les tournois.
help-coach = **Progresser**
    💡 `/cowbull hint` te donne un bon essai, une info ou les secrets possibles. La partie ne compte alors plus pour le classement.
    🔍 `/cowbull review` montre ce que valait chaque essai de la dernière partie.
    🧠 `/puzzle` te donne des indices qui mènent à un seul secret, et peut t'expliquer comment le trouver.
    🤖 `/cowbull duel level:perfect` te fait jouer contre moi.
help-privacy = J'enregistre ton nom et tes parties. `/cowbull export` t'en envoie une copie, et `/cowbull forget` les efface.
help-topic-games = Autres jeux
help-games = **Autres jeux.** Choisis-en un avec `rules`.
    🔤 `words` : le secret est un mot anglais de quatre lettres différentes.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` et `words-ru` : le même jeu en espagnol, en portugais, en français, en allemand et en russe.
    🎨 `colours` : le secret est une ligne de quatre couleurs. Tape leurs lettres, leurs noms ou leurs émojis.
    ⚾ `baseball` : le secret a trois chiffres, et les scores sont en strikes et en balles.
    💥 `hitblow` : le secret a trois chiffres, et les scores sont en hits et en blows.
    ⚖️ Dans une course, `luck:even` donne la même chance à tout le monde.
help-variants = Tu peux aussi changer les règles avec `hard`, `secret:evasive`, `digits`, `colours`, `repeats` et `attempts`. Ces parties ne comptent pas pour le classement.

code-too-long = Ça fait plus de { $limit } caractères. Tape seulement le secret auquel tu penses.
code-not-digits = Le secret n'a que des chiffres de 0 à 9. Enlève les lettres et les autres signes.
code-length = Le secret a { $expected } chiffres.
code-too-few = C'est trop court.
code-too-many = C'est trop long.
code-leading-zero = Le secret ne peut pas commencer par 0. Commence par un autre chiffre.
code-repeated = Tu as tapé le chiffre { $digit } plusieurs fois. Dans cette partie, tous les chiffres doivent être différents.
code-zero = Le secret n'a que des chiffres de 1 à 9.
code-not-letters = Le secret est un mot, alors ne tape que des lettres.
code-foreign-letter = La lettre { $sign } que tu as tapée vient d'un autre alphabet. Vérifie la langue de ton clavier. Le secret, c'est { $shape }.
code-word-length = Le secret a { $expected } lettres.
code-not-a-word = Ce mot n'est pas dans ma liste.
code-rare-word = Choisis un mot de tous les jours. Pas de pluriel, ni de verbe au passé.
code-unknown-colour = Les couleurs de cette partie sont { $colours }. Tape leurs lettres, leurs noms ou leurs émojis.
code-peg-count = Le secret a { $expected } couleurs.
code-repeated-sign = Tu as tapé { $sign } plusieurs fois. Dans cette partie, rien ne peut se répéter.
clash-length = Avec `{ $rules }`, `digits` doit être entre { $least } et { $most }.
clash-one-length = Avec `{ $rules }`, tous les mots ont { $length } lettres. Enlève `digits`.
clash-colours = `colours` ne marche qu'avec `rules:colours`. Ajoute ça, ou enlève `colours`.
clash-words-repeat = Ici, les mots n'ont jamais deux fois la même lettre. Enlève `repeats`.
clash-too-few-colours = Si les couleurs ne peuvent pas se répéter, `colours` doit être au moins aussi grand que `digits`.
clash-too-many-codes = `secret:evasive` et `luck:even` marchent jusqu'à { $most } secrets possibles, mais ces règles en ont { $count }. Baisse `digits`.
clash-even-one-attempt = Avec `luck:even`, je fais ton premier essai, alors `attempts` doit valoir au moins 2.
clash-even-needs-race = `luck:even` est pour les courses. Ajoute `mode:race`, ou enlève `luck`.
clash-even-evasive = `secret` et `luck` ne peuvent pas aller ensemble comme ça. Enlève l'un des deux.
clash-challenge = Dans un défi, tout le monde a le même secret. Enlève `secret` et `luck`.
refused-marks = Tes notes n'ont pas été modifiées. Réessaie.
refused-team-full = Cette équipe est complète, avec { $capacity } joueurs.
refused-team-empty = Il faut au moins un joueur par équipe. Appuie sur **Commencer** quand il y a quelqu'un dans chacune.
refused-teams-not-ready = La partie n'a pas encore commencé. Rejoins une équipe, puis appuie sur **Commencer**.
refused-teams-are-set = La partie a commencé, alors personne ne peut changer d'équipe. Si tu n'en as pas encore, appuie sur **Rejoindre** sous la grille.
refused-not-in-team = Rejoins d'abord une équipe. Tu pourras ensuite appuyer sur **Commencer**.
refused-left-team = Tu as abandonné cette partie. Tu pourras jouer à la prochaine.
refused-challenge-closed = Ce défi est terminé. Appuie sur **Rejouer** pour en lancer un nouveau.
refused-challenge-full = Ce défi est complet, avec { $capacity } joueurs. Tu peux lancer le tien depuis le menu.
refused-challenge-done = Tu as déjà joué à ce défi. Chacun n'a qu'une grille.
refused-not-your-challenge = Tu ne peux pas terminer un défi lancé par quelqu'un d'autre.
refused-nothing-to-give-up = Tu n'as pas de partie en cours dans ce défi, donc il n'y a rien à abandonner.
refused-too-many-challenges = Tu as { $limit } défis en cours, et c'est le maximum. Pour en terminer un, appuie sur son bouton **Règles**, puis sur **Terminer le défi**.
refused-too-early-to-compare = Les essais des autres te dévoileraient le secret. Finis d'abord ta grille.
refused-compare-daily = Tu peux encore jouer cette énigme du jour, et les essais des autres pourraient t'aider. Termine d'abord la tienne.
refused-cannot-remind = Je ne peux pas envoyer de rappels pour cette conversation. Ils marchent sur un serveur dont je suis membre, et dans tes messages privés avec moi.
refused-day-unreadable = Je ne comprends pas ce jour. Essaie `yesterday`, ou une date comme `2027-03-01`.
refused-day-ambiguous = Je ne sais pas lequel est le jour et lequel est le mois. Tape la date comme ceci : `2027-03-01`.
refused-day-future = Ce jour n'est pas encore arrivé. Tu peux jouer à l'énigme d'aujourd'hui, ou à une énigme des { $days } derniers jours.
refused-day-too-old = Ce jour est trop ancien. Tu peux jouer à une énigme des { $days } derniers jours.
refused-hard = En mode difficile, chaque essai doit être un secret encore possible.
refused-no-keypad = Il n'y a pas de bouton Clavier pour les mots. Appuie sur **Deviner** et tape ton mot.
refused-guess = Ça ne t'a pas coûté d'essai. Recommence.
refused-secret = Appuie sur **Choisir le secret** pour réessayer.
refused-already-guessed = { $guess } est déjà sur la grille. Ça ne t'a pas coûté d'essai, alors tente autre chose.
refused-too-soon = Laisse aux autres le temps de lire le dernier score. Rejoue dans { $seconds } s.
refused-over = Cette partie est finie.
refused-own-challenge = C'est toi qui as proposé ce duel. Attends que quelqu'un d'autre l'accepte.
refused-open-with-opponent = Un duel `open` est pour la première personne qui l'accepte. Enlève `opponent` et `level`, ou enlève `open`.
refused-replies-hidden = Sur ce serveur, personne d'autre que toi ne voit mes messages, car tu n'as pas la permission Utiliser des applications externes. Tu ne peux donc pas lancer de partie à plusieurs ici, mais tu peux jouer en solo.
refused-hint-for-host = C'est toi qui as choisi ce secret, alors les coups de pouce sont pour les autres.
refused-host-cannot-guess = C'est toi qui as choisi ce secret, alors seuls les autres peuvent deviner. Profite du spectacle !
refused-may-not-stop = Tu ne peux pas arrêter cette partie maintenant, car d'autres personnes y jouent. Réessaie { $when } si personne n'a joué d'ici là.
refused-own-clock = Tu ne peux pas arrêter cette partie, car elle a son propre chrono. Si personne ne joue plus, elle se termine { $when }.
refused-race-full = Cette course est complète, avec { $capacity } joueurs. Rejoins la prochaine, ou lances-en une dans un autre salon.
refused-race-done = Tu as fini cette course. Je publierai le résultat à la fin.
refused-duel-with-self = Tu ne peux pas faire un duel contre toi-même. Choisis quelqu'un d'autre dans `opponent`.
refused-not-in-duel = Ce duel est entre deux autres joueurs. Lance le tien avec `/cowbull duel`.
refused-not-challenged = Seule la personne invitée à ce duel peut répondre. Celle qui l'a invitée peut retirer son invitation avec `/cowbull stop`.
refused-already-accepted = Tu as déjà accepté. `/cowbull board` montre le duel.
refused-duel-not-ready = Le duel n'a pas encore commencé. Il doit être accepté, et les deux joueurs doivent choisir leur secret. `/cowbull board` montre ce qui manque.
refused-secret-already-chosen = Tu as déjà choisi ton secret, et tu ne peux plus le changer. Regarde `/cowbull board`.
refused-not-your-turn = Ce n'est pas encore ton tour. Attends que l'autre camp joue.
refused-no-game = Il n'y a pas de partie en cours ici.
refused-solo-is-open = Tu n'as pas fini ta dernière partie solo ici.
refused-channel-busy = Une partie est déjà en cours ici. Rejoins-la, ou joue en solo.
refused-channel-not-allowed = On ne peut pas jouer dans ce salon. Essaie { $channels }.
refused-no-channel = Le salon des parties a été supprimé. Demande à un responsable d'en choisir un autre avec `/cowbull-admin settings`.
refused-unknown-game = La partie de ce bouton n'existe plus.
refused-rounds-need-race = `rounds` est réservé aux courses. Ajoute `mode:race`, ou enlève `rounds`.
refused-opponent-is-bot = Ce bot ne sait pas jouer. Choisis une personne dans `opponent`, ou ne mets rien pour un duel contre moi.
refused-opponent-erased = Ton adversaire de ce duel n'est plus là. Propose un duel à quelqu'un d'autre avec `/cowbull duel`.
refused-level-needs-bot = `level` ne sert que pour un duel contre moi. Enlève soit `level`, soit `opponent`.
refused-nothing-to-review = Il n'y a encore rien à analyser. Je peux analyser une partie finie, si elle a des essais que tu as le droit de voir.
refused-review-later = Ton analyse doit attendre la fin de cette course ou de cette manche. Tout le monde y a la même chance, donc une analyse pourrait aider ceux qui jouent encore.
refused-mirror-own = Termine d'abord l'énigme du jour, la course, la manche ou le duel que tu as en cours. Il n'y a pas de coup de pouce là-bas, et cette partie pourrait servir à en copier les scores. D'ici là, je ne peux pas t'aider ici.
refused-mirror-chooser = Je ne peux pas encore aider sur cette partie. Une personne qui en a choisi un secret est en pleine partie sans coup de pouce, et celle-ci pourrait en copier les scores. Redemande quand elle aura fini.
refused-no-puzzle = Tu n'as pas de casse-tête à résoudre.
refused-one-at-a-time = Je m'occupe encore de ta dernière demande. Réessaie quand j'aurai fini.
refused-hint-needs-shared-board = Il n'y a pas de coup de pouce dans ce genre de partie. À la fin, `/cowbull review` te montre comment tu as joué.
refused-hint-in-company = Tu ne peux pas avoir de coup de pouce pendant que d'autres jouent, car la partie ne compterait plus pour personne. À la fin, utilise `/cowbull review`.
refused-daily-done = Tu as déjà joué à l'énigme du jour. La prochaine arrive { $when }.
refused-already-shared = Tu as déjà partagé ce résultat.
refused-cannot-post = Je ne peux pas publier tout seul dans ce salon. Donne-moi les permissions Voir le salon, Envoyer des messages et Intégrer des liens, ou utilise un autre salon.
refused-forum = C'est un forum, et je ne peux pas y publier directement. Choisis un salon textuel, ou un des posts du forum.
refused-private-thread = C'est un fil privé, alors je dois en être membre pour y publier. Mentionne-moi dans le fil pour m'ajouter, puis utilise cette commande là-bas.
refused-locked-thread = Ce fil est verrouillé, alors je ne peux pas y publier. Déverrouille-le ou choisis un autre salon.
silent-role = ⚠️ Mes mentions de { $role } ne préviendront encore personne. Dans les paramètres de ce rôle, autorise tout le monde à le mentionner.
refused-unknown-zone = Je ne connais pas ce fuseau horaire, ou il peut en désigner plusieurs. Choisis-en un dans la liste qui s'affiche quand tu tapes, comme `Europe/Madrid` ou `UTC+8`.
refused-setup-zone = Je ne connais pas ce fuseau horaire, ou il peut en désigner plusieurs. Tape une grande ville proche ou un décalage, comme { $names }.
refused-prize-without-season = Le prix revient à qui gagne la saison. Coche **Saison mensuelle**, ou laisse le prix vide.
refused-prize-by-command = Ta saison mensuelle a été configurée par commande. Laisse le prix vide ici, et change-le avec `/cowbull events`.
refused-setup-over = Cet aperçu est déjà confirmé ou n'est plus à jour, donc je n'ai rien changé de plus. Appuie sur **Configurer** pour voir où en sont les choses.
refused-unknown-player = Cette personne n'a fini aucune partie ici. Choisis quelqu'un qui a joué, ou enlève `player`.
refused-not-a-player = Je n'ai jamais vu cette personne jouer ici. Choisis quelqu'un dans `/contest winners`.
refused-too-many-contests = Il y a déjà { $limit } concours en cours, et c'est le maximum. Termines-en d'abord un avec `/contest stop`.
refused-which-contest = Choisis un concours en cours avec `name` : { $names }.
refused-season-with-hours = Une saison dure jusqu'à la fin de sa semaine ou de son mois. Enlève `hours`, ou enlève `every`.
refused-no-daily-in-time = L'énigme d'aujourd'hui a déjà commencé, donc seule celle de demain peut compter. Donne plus de `hours` au concours.
refused-not-disqualified = Cette personne n'est pas disqualifiée de cet événement.
refused-disqualified = Cette partie compte pour **{ $contest }**, et tu n'as plus le droit d'y participer (disqualification). Tu peux toujours jouer en solo.
refused-contest-name-taken = Un autre événement porte déjà ce nom. Choisis un nom différent.
refused-no-contest-running = Il n'y a pas de concours en cours. Un responsable peut en lancer un avec `/contest start`.
refused-no-contests = Ce serveur n'a encore jamais eu de concours. Un responsable peut en lancer un avec `/contest start`.
refused-unknown-contest = Aucun concours ne porte ce nom. Voici les derniers : { $names }.
refused-time-unreadable = Je ne comprends pas cet horaire.
refused-time-unknown-word = Je ne comprends pas « { $word } » dans cet horaire.
refused-time-no-clock = Il y a un jour, mais pas d'heure.
refused-time-wrong-weekday = Cette date ne tombe pas ce jour de la semaine.
refused-time-other-repeat = Cet horaire parle d'une répétition, mais l'événement ne se répète pas comme ça. Enlève ces mots.
refused-time-ambiguous-date-or-clock = Ça peut être une date ou une heure. Avec une date, il faut aussi une heure, comme dans `2027-03-15 20:00`.
refused-time-ambiguous-length = Ça peut être une durée à partir de maintenant, ou une heure de la journée.
refused-time-ambiguous-week = Ça peut être cette semaine ou la semaine prochaine.
refused-time-readings = Tape l'horaire que tu veux comme ceci ({ $zone }) :
refused-time-ambiguous-date = Je ne sais pas lequel est le jour et lequel est le mois.
refused-time-ambiguous-hour = Cette heure peut être le matin ou le soir.
refused-time-ambiguous-word = Un mot de cette heure peut avoir deux sens.
refused-time-past = Cet horaire est déjà passé.
refused-time-too-far = C'est dans plus de { $days } jours.
refused-time-examples = Essaie `in 10m`, `20:00`, `fri 8pm` ou `2027-01-08 20:00`. Le fuseau horaire de ce serveur est { $zone }.
refused-too-many-tournaments = Il y a déjà { $limit } tournois prévus, et c'est le maximum. Annules-en d'abord un avec `/tournament cancel`.
refused-tournament-name-taken = Un tournoi prévu ou un concours en cours porte déjà ce nom. Choisis-en un autre.
refused-which-tournament = Choisis un tournoi avec `name` : { $names }.
refused-tournament-full = Ce tournoi est complet, avec { $limit } joueurs.
refused-too-few-entrants = Il faut au moins deux joueurs pour un tournoi. Attends qu'ils appuient sur **Rejoindre**.
refused-lobby-closed = Ce tournoi a déjà commencé, ou il est fini. `/cowbull events` montre les prochains.
refused-part = Rien n'a été modifié, à cause du champ **{ $part }**. Appuie sur **Modifier** pour retrouver ce que tu as tapé.
refused-tournament-begun = Ce tournoi a commencé, alors son horaire et son salon ne peuvent plus changer.
refused-event-over = Cet événement est fini.
refused-event-changed = Cet événement a changé depuis que ce bouton est affiché, alors je n'ai rien fait. Regarde-le de nouveau.
refused-edited-meanwhile = Quelqu'un d'autre a modifié ça pendant que ton formulaire était ouvert. C'est maintenant : { $value }
refused-seasons-end = Une saison se termine avec sa semaine ou son mois, alors on ne peut pas déplacer sa fin.
refused-not-your-channel = Tu ne peux pas écrire toi-même dans ce salon. Choisis-en un où tu peux.
refused-contact-is-bot = Le contact doit être une personne.
refused-not-in-event = Cette personne ne participe pas à cet événement.
refused-taken-out = Un organisateur a annulé ta participation à ce tournoi.
refused-role-required = Il te faut le rôle { $role } pour rejoindre ce tournoi. Demande à un admin comment l'obtenir.
refused-no-second-go = Tu y participais déjà avant l'effacement de tes données, donc tu ne peux pas y revenir. Tu pourras jouer la prochaine fois.
refused-still-blocked = Cette personne est bloquée. Utilise d'abord `/cowbull-admin unblock`.
refused-too-late-to-correct = On ne peut corriger un résultat que pendant { $days } jours après la fin.
refused-play-has-moved-on = Le tournoi a continué sans cette personne, alors son match n'existe plus. On ne peut plus la réintégrer.
refused-not-in-round = Tu n'as pas de grille dans cette manche. Appuie sur **Où j'en suis** pour savoir pourquoi.
refused-text-length = `{ $option }` doit faire entre 1 et { $most } caractères, dont au moins un visible.
refused-file-too-big = Ce fichier est trop gros pour Discord. Demande une copie à la personne qui gère ce bot.
refused-servers-only = Ça ne marche que sur un serveur. Ici, tu peux jouer avec `/cowbull start`.
refused-managers-only = Il faut la permission Gérer le serveur. Demande à quelqu'un qui l'a.
refused-organisers-only = Il faut le rôle { $role } ou la permission Gérer le serveur.
refused-blocked = Un responsable t'a bloqué l'accès aux parties de ce serveur.
refused-blocked-until = Un responsable t'a bloqué l'accès aux parties de ce serveur. Ça prend fin { $when }.
refused-too-long = Ici, les parties durent { $most } min au plus. Baisse `minutes`, ou enlève cette option.
refused-everyone = Choisis un rôle exprès pour ça, comme `@Players`. Ça ne peut pas être tout le monde.
refused-others-turn = Laisse d'abord jouer quelqu'un d'autre. Si personne ne le fait, tu pourras rejouer { $when }.
refused-roles-unknown = Je n'ai pas pu voir les rôles de ce serveur. Je dois en être membre pour en donner un. Réessaie, ou enlève le rôle.
refused-role-unknown = Je ne trouve pas le rôle { $role }. Choisis-en un autre.
refused-role-managed = { $role } appartient à une application ou à Discord, alors personne ne peut donner ce rôle. Crée un rôle simple, comme `@Champion`.
refused-role-powerful = Le rôle { $role } a des permissions de modérateur, alors il ne peut pas servir de prix. Crée un rôle sans permissions, comme `@Champion`.
refused-role-above-caller = { $role } n'est pas en dessous de ton rôle le plus haut. Choisis un rôle plus bas.
refused-role-above-bot = { $role } n'est pas en dessous de mon rôle. Dans Paramètres du serveur > Rôles, fais glisser le mien au-dessus, puis réessaie.
refused-role-no-permission = Il me faut la permission Gérer les rôles pour donner { $role }. [Ajoute cette permission]({ $link }), puis réessaie.
refused-too-many-channels = La liste contient { $limit } salons au plus. Retires-en d'abord un avec `remove-channel`.
refused-channel-not-listed = Ce salon n'est pas dans la liste. `/cowbull-admin settings` montre ceux qui y sont.
refused-category = C'est une catégorie. Choisis un de ses salons.
refused-out-of-range = `{ $option }` doit être entre { $least } et { $most }.
refused-missing-option = Cette commande a besoin de l'option `{ $option }`. Ajoute-la et réessaie.
refused-bad-option = `{ $option }` ne peut pas avoir cette valeur. Corrige-la et réessaie.
refused-bad-choice = Pour `{ $option }`, choisis parmi { $choices }.
refused-unknown-command = Je ne connais pas cette commande, cette option ou ce bouton. `/cowbull help` montre ce que je sais faire.
refused-old-button = Ce bouton est trop ancien et ne marche plus. Appuie sur **Menu** pour continuer.
refused-crowded = Beaucoup de monde ici me demande des listes et des analyses en ce moment. Réessaie dans un instant.
refused-busy = Je suis débordé en ce moment, et rien n'a été modifié. Réessaie dans un instant.
refused-fault = Désolé, il y a eu un problème de mon côté, et rien n'a été modifié. Réessaie dans un instant.
reply-refused = Discord a bloqué ma réponse, peut-être à cause de l'AutoMod de ce serveur. Ton action compte quand même.

terminal-welcome =
    Tape un essai comme `4851` pour lancer une partie. `menu` montre tous les modes de jeu, et `help` les règles.
    Pour appuyer sur un bouton, tape son nom. `bob: 4851` fait jouer quelqu'un d'autre. `quit` sert à quitter.
terminal-private = seulement pour { $name }
terminal-saved = Enregistré sous { $file }.
terminal-did-you-mean = Ce n'est ni un essai ni une commande. Tu voulais dire { $name } ?
terminal-in-seconds = dans { $count } s
terminal-in-minutes = dans { $count } min
terminal-in-hours = dans { $count } h

typed-time =
    filler: le, ce, de, du, au
    joiner: et
    at: à
    count: une, un; deux; trois; quatre; cinq; six; sept; huit; neuf; dix; onze; douze
    half: demie
    in: dans, d'ici
    seconds: seconde, secondes
    minutes: minute, minutes, mn
    half-hour: une demi-heure, demi-heure, une demi heure
    hours: heure, heures
    days: jour, jours, j
    weeks: semaine, semaines
    ago: il y a
    day-before: avant-hier
    yesterday: hier
    today: aujourd'hui, auj
    tonight: ce soir, cette nuit
    tomorrow: demain
    day-after: après-demain, après demain
    weekday: lundi, lun; mardi; mercredi, mer; jeudi, jeu; vendredi, ven; samedi, sam; dimanche, dim
    weekdays: lundis; mardis; mercredis; jeudis; vendredis; samedis; dimanches
    month: janvier, janv; février, févr; mars; avril, avr; mai; juin; juillet, juil; août; septembre, sept; octobre; novembre; décembre
    next: prochain
    next-week: la semaine prochaine, semaine prochaine
    every: chaque, tous les, les
    weekly: chaque semaine, toutes les semaines
    every-day: chaque jour, tous les jours
    morning: matin, matins
    afternoon: après-midi, l'après-midi
    evening: soir, soirs
    night: nuit, la nuit
    noon: midi
    midnight: minuit
    fraction: et quart; ; moins le quart, moins quart
    hour-mark: heures, heure
    day-mark: er
