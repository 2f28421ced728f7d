### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact } { $exact ->
        [0] vacas
        [one] vaca
       *[other] vacas
    }, { $misplaced } { $misplaced ->
        [0] touros
        [one] touro
       *[other] touros
    }
score-classic = { $exact } { $exact ->
        [0] touros
        [one] touro
       *[other] touros
    }, { $misplaced } { $misplaced ->
        [0] vacas
        [one] vaca
       *[other] vacas
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } { $exact ->
        [0] strikes
        [one] strike
       *[other] strikes
    }, { $misplaced } { $misplaced ->
        [0] bolas
        [one] bola
       *[other] bolas
    }
score-hitblow = { $exact } { $exact ->
        [0] hits
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [0] blows
        [one] blow
       *[other] blows
    }

legend-cowbull =
    vaca: { legend-right }, lugar certo
    touro: { legend-right }, lugar errado
legend-classic =
    touro: { legend-right }, lugar certo
    vaca: { legend-right }, lugar errado
legend-ab =
    A: { legend-right }, lugar certo
    B: { legend-right }, lugar errado
legend-baseball =
    strike: { legend-right }, lugar certo
    bola: { legend-right }, lugar errado
legend-hitblow =
    hit: { legend-right }, lugar certo
    blow: { legend-right }, lugar errado
legend-right = { $symbols ->
        [letters] letra certa
        [colours] cor certa
       *[digits] dígito certo
    }

shape-distinct = { $digits } dígitos diferentes, e não pode começar com 0
shape-distinct-zero = { $digits } dígitos diferentes, e pode começar com 0
shape-repeats = { $digits } dígitos que podem se repetir, e não pode começar com 0
shape-repeats-zero = { $digits } dígitos que podem se repetir, e pode começar com 0
shape-distinct-from-one = { $digits } dígitos de 1 a 9, todos diferentes
shape-repeats-from-one = { $digits } dígitos de 1 a 9 que podem se repetir
shape-distinct-colours = { $digits } cores diferentes entre { $colours }
shape-repeats-colours = { $digits } cores entre { $colours }, e elas podem se repetir
shape-word-english = uma palavra em inglês com { $digits } letras diferentes
shape-word-spanish = uma palavra em espanhol com { $digits } letras diferentes (o Ñ é uma letra à parte)
shape-word-portuguese = uma palavra em português com { $digits } letras diferentes (acentos não contam)
shape-word-french = uma palavra em francês com { $digits } letras diferentes (acentos não contam)
shape-word-german = uma palavra em alemão com { $digits } letras diferentes (Ä, Ö e Ü contam como AE, OE e UE)
shape-word-russian = uma palavra em russo com { $digits } letras diferentes (Ё conta como Е)

deleted-player = Jogador excluído
guesses = { $count } { $count ->
        [0] palpites
        [one] palpite
       *[other] palpites
    }
points = ⭐ { $count } { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
points-limited = Partidas em que menos de três pessoas ganham pontos dão a cada uma no máximo { $most } pontos por dia. Esse limite foi atingido aqui.
points-lowered = ⭐ +{ $points } (em vez de { $earned })
points-worn = Os pontos foram reduzidos porque essas pessoas já jogaram juntas hoje.
points-found-out = descobriu { $percent }%
points-last-guess = o último palpite
points-rule-shared = O último palpite vale { $last } pontos. Os anteriores dividem { $shared }, conforme o quanto cada um descobriu.
points-rule-race = Cada tabuleiro resolvido vale { $solved } pontos, e até { $most } a mais por superar quem também resolveu.
points-rule-tournament = Quem resolveu um tabuleiro ganha { $solved } pontos, e até { $most } a mais por superar quem também resolveu.
new-accounts = Uma conta com menos de { $days } dias não faz a partida dos outros contar nem dar mais pontos.
and-more = …e mais { $count }, mas acabou o espaço.
earlier-guesses = …{ $count } { $count ->
        [one] palpite anterior não coube
       *[other] palpites anteriores não couberam
    } aqui.

button-guess = Dar palpite
button-again = Jogar de novo
button-review = Analisar
button-accept = Aceitar
button-decline = Recusar
button-secret = Escolher segredo
button-share = Compartilhar
button-previous = Anterior
button-next = Próximo
button-confirm = Confirmar
button-join = Entrar
button-next-board = Próximo tabuleiro
button-keypad = Teclado
button-enter = Enviar
button-rules = Regras
button-notes = Anotações
button-join-red = Entrar no Vermelho
button-join-blue = Entrar no Azul
button-begin = Começar
button-challenge = Desafio
button-close = Fechar o desafio
button-compare = Comparar
button-refresh = Atualizar
button-more-options = Mais opções
button-other-word-games = Outros jogos de palavras…
button-yesterday = Enigma de ontem
button-start-teams = Times
button-hint = Dica
button-hint-guess = Sugerir palpite
button-hint-nudge = Me conte um fato
button-hint-codes = Listar os segredos
button-stop = Parar ou desistir
button-own-board = Meu tabuleiro
button-new-solo = Nova partida solo
button-keep-playing = Continuar jogando
button-channels-game = A partida do canal
button-learn = Aprender
button-menu = Menu
button-help = Ajuda
button-board = Ver a partida
button-daily = Enigma do dia
button-puzzle = Quebra-cabeça
button-explain = Explicar
button-new-puzzle = Outro quebra-cabeça
button-next-step = Próximo passo
button-show-all = Mostrar tudo
button-play = Jogar
button-retry = Tentar de novo
button-results = Resultados
button-remind = Me lembre
button-stop-reminders = Parar lembretes
button-leave = Sair
button-standing = Minha posição
button-events = Todos os eventos
button-edit = Editar
button-more-settings = Mais configurações
button-skip = Pular o próximo
button-event-cancel = Cancelar
button-event-show = Ver o evento
button-event-evidence = Ver as partidas de…
button-disqualify = Desclassificar
button-reinstate = Readmitir
button-clear-and-block = Limpar e bloquear
button-block-only = Só bloquear
button-activity = Atividade
button-log = Registro
button-setup = Configurar
button-leaderboard = Ranking
button-stats = Minhas estatísticas
button-history = Histórico
button-progress = Progresso
button-mistakes = Meus erros
button-lessons = Lições
button-practise = Praticar
button-retry-guess = Refazer jogada
button-export = Exportar meus dados
button-erase = Apagar meus dados
button-start-together = Começar partida
button-start-solo = Jogar solo
button-start-race = Corrida
button-start-open-duel = Duelo aberto
button-start-bot-duel = Duelo com o bot
button-start-host = Criar um segredo
form-guess = Dê um palpite
form-guess-label = Seu palpite
form-secret = Escolha o segredo
form-secret-label = O segredo (só você vê)
form-notes = Suas anotações (só você vê)
form-notes-out = Não tem
form-notes-in = Tem
form-notes-ideas = Ideias
edit-hint-out = O que você acha que não está no segredo
edit-hint-in = O que você acha que está no segredo
edit-hint-ideas = Qualquer coisa que você queira lembrar
form-edit = Edite o evento
form-name = Nome
form-prize = Prêmio
form-when = Quando
form-channel = Canal
form-contact = Contato
form-role = Cargo
form-winners = Vencedores
form-daily-cap = Limite diário
form-requires = Requisito
form-zone = Fuso horário
form-turn-on = Ativar
edit-hint-start = Quando começa, por exemplo, fri 8pm ({ $zone })
edit-hint-end = Quando termina, por exemplo, sun 8pm ({ $zone })
edit-hint-channel = Onde eu posto sobre o evento. Isso não muda quais partidas contam.
edit-hint-contact = A pessoa para quem os vencedores devem pedir o prêmio
edit-hint-role = O cargo que os vencedores recebem
edit-hint-winners = Quantas posições vencem
edit-hint-daily-cap = Máximo de partidas que contam por pessoa em um dia. Deixe vazio para não ter limite.
edit-hint-requires = Um cargo necessário para participar

title-together = 🐮 Vacas e Touros
title-hosted = 🎩 Partida com anfitrião
title-race = 🏁 Corrida
title-duel = ⚔️ Duelo
title-daily = 📅 Enigma do dia
title-solo = 🧩 Partida solo
title-teams = 🤝 Times
title-challenge = 🎯 Desafio
title-replay = 📅 Enigma de outro dia
title-lesson = 🎓 Sua primeira partida
title-exercise = 📚 Prática
title-retry = 🔁 Segunda chance
board-code = O segredo é assim: { $shape }.
board-code-short = Segredo: { $shape }
board-hard-short = modo difícil
notice-guess-not-used = ⚠️ Não usei { $guess }. Com sorte igual, eu dou o primeiro palpite por você. Veja o resultado dele e depois dê o seu.
notice-text-not-used = ⚠️ Não usei o que você digitou. Com sorte igual, eu dou o primeiro palpite por você. Veja o resultado dele e depois dê o seu.
race-by-solving = Ninguém mais descobriu o segredo do próprio tabuleiro.
race-by-guesses = Foi quem usou menos palpites: { $own }, contra { $next } de quem ficou em segundo.
race-by-time = Deu empate nos palpites, então o tempo decidiu: { $own } contra { $next }.
race-by-a-moment = Deu empate nos palpites, e a vitória veio por menos de um segundo.
duel-choose-by = O tempo para escolher os segredos acaba { $when }.
refused-race-goes-on = Você já terminou, mas a corrida continua para os outros também poderem jogar. Ela termina { $when }, no máximo.
refused-channel-taken = Já tem outra partida rolando aqui. Espere terminar ou jogue solo.
advice-other-channel = Você também pode começar a sua em um tópico ou em outro canal.
advice-moderator = Um moderador pode encerrar a qualquer momento.
board-attempts = Palpites usados: { $used }, **restantes: { $left }**
board-attempts-open = Palpites usados: { $used }, sem limite
board-untried = 🔤 Ainda não usadas: { $letters }
board-shortened = Este tabuleiro é longo, então só mostra os palpites e os resultados.
board-secret = O segredo era { $secret }.
board-own-secret = 🤫 O segredo que você escolheu é { $secret }.
board-evening = 🌙 Esta noite: { $list } (partidas vencidas)
notes-out = 📝 Não tem: { $list }
notes-in = 📝 Tem: { $list }
notes-ideas = 📝 Ideias: { $text }
board-secret-evasive = Fui trocando o segredo, mas nunca dei um resultado falso. { $secret } combina com todos.
board-dealt = palpite feito pelo bot
board-hard = 🧱 Modo difícil: cada palpite precisa ser um segredo que ainda é possível.
board-evasive = 🦊 Vou ficar trocando o segredo para fugir de você, mas todos os resultados continuam verdadeiros.
board-even = ⚖️ A sorte é igual para todos, então vence quem escolhe melhor. Eu dou o primeiro palpite por você.
board-idle = A partida termina { $when } se ninguém der um palpite.
board-idle-own = Seu tabuleiro fecha { $when } se você não der um palpite.
board-which = Esse palpite é para qual partida? Você tem um tabuleiro privado, e este canal também tem uma partida. O palpite ainda não foi usado, e ninguém mais viu.
board-which-won = **{ $name }** venceu a partida deste canal, então ela acabou.
board-which-ended = A partida deste canal acabou.
board-which-late = Seu palpite não foi usado. Se era para o seu tabuleiro privado, toque em **Meu tabuleiro** para jogar lá.
offer-for-guess = Seu palpite não foi usado. Para jogar em um tabuleiro privado que você deixou aberto, toque nesse tabuleiro.
offer-boards = Para continuar em um tabuleiro privado que você deixou aberto, toque nesse tabuleiro.
confirm-daily = **Desistir do seu enigma do dia?** Ele vai contar como não resolvido, e você não terá outra chance.
confirm-streak = Isso encerra sua sequência de { $count } { $count ->
        [one] dia
       *[other] dias
    }.
confirm-puzzle = **Desistir do seu quebra-cabeça de lógica?** Isso conta como resposta errada e baixa seu rating de quebra-cabeça.
confirm-round = **Desistir desta rodada do torneio?** Ela vai contar como não resolvida, e você não poderá voltar a ela.
confirm-board = A partida deste canal acabou. **Parar também o seu tabuleiro privado?**
confirm-challenge = **Seu desafio ainda está aberto aqui.** Se você fechar, ninguém poderá continuar jogando.
confirm-hint = **Pedir uma dica?** Esta partida deixa de contar para o ranking, para você e para quem entrar depois.
confirm-puzzle-hint = **Pedir uma dica para o seu quebra-cabeça de lógica?** Isso conta como resposta errada e baixa seu rating de quebra-cabeça.
board-cannot-post = Não tenho permissão para postar aqui por conta própria. Se a partida terminar entre um palpite e outro, você pode ver com `/cowbull board`.
unranked-direct-message = Não conta para o ranking, porque isto é uma mensagem direta.
unranked-hosted = Não conta para o ranking, porque uma pessoa escolheu o segredo.
unranked-solo = Não conta para o ranking, porque é uma partida solo.
unranked-teams = Não conta para o ranking, porque é uma partida em times.
unranked-challenge = Não conta para o ranking, porque um amigo poderia contar o segredo para você.
unranked-replay = O enigma de outro dia não dá pontos nem conta para a sequência.
unranked-against-bot = Não conta para o ranking, porque é contra o bot.
unranked-variant = Não conta para o ranking, porque as regras foram mudadas.
unranked-hinted = Não conta para o ranking, porque alguém pediu uma dica.
unranked-unopposed = Uma corrida só conta para o ranking se pelo menos duas pessoas jogarem.
ended-out-of-attempts = 💥 **Acabaram os palpites.**
ended-idle = ⌛ **O tempo acabou**, porque ninguém deu palpite por muito tempo.
ended-idle-own = ⌛ **O tempo acabou**, porque você demorou demais para dar um palpite.
ended-stopped = 🛑 **A partida foi encerrada.**
ended-stopped-by = Quem encerrou foi { $name }.
ended-downtime = 🔌 **O tempo acabou enquanto eu estava offline.** Ninguém perde.

together-start = { $name } começou uma partida. Todo mundo pode jogar: toque em **Dar palpite**. Vence quem acertar o segredo.
hosted-start = { $name } escolheu um segredo. Os outros podem tocar em **Dar palpite** para descobrir qual é.
hosted-by = { $name } escolheu o segredo.
hosted-next = 🎩 { $name }, é sua vez de escolher um segredo. Toque em **Jogar de novo**.
shared-credit = 🔎 { $name } foi quem mais descobriu ({ $percent }% de tudo o que foi descoberto).
shared-won = 🎉 **{ $name } venceu** com { $count } { $count ->
        [one] palpite
       *[other] palpites
    }!

solo-start = Só você vê este tabuleiro. Toque em **Dar palpite** para começar a procurar o segredo.
lesson-start =
    Eu tenho um segredo, e você descobre qual é dando palpites. Depois de cada palpite, eu dou um resultado e explico o que ele quer dizer.
    Toque em **Dar palpite** e dê qualquer palpite, como `123`.
lesson-none = 💬 Nenhum dos dígitos { $digits } está no segredo, então pode deixar todos de fora daqui em diante.
lesson-placed = 💬 Olhe os dígitos { $digits }. { $exact ->
        [one] Um deles está no segredo, e no lugar certo. Os outros dois não estão no segredo.
       *[other] Dois deles estão no segredo, e nos lugares certos. O outro não está no segredo.
    } O resultado não diz qual é qual.
lesson-misplaced = 💬 Olhe os dígitos { $digits }. { $misplaced ->
        [one] Um deles está no segredo, mas em outro lugar. Os outros dois não estão no segredo.
       *[other] Dois deles estão no segredo, mas em outros lugares. O outro não está no segredo.
    } O resultado não diz qual é qual.
lesson-both = 💬 Olhe os dígitos { $digits }. Um está no lugar certo, um fica em outro lugar e um não está no segredo. O resultado não diz qual é qual.
lesson-all = 💬 Você já tem os três dígitos, mas a ordem está errada. { $exact ->
        [0] Nenhum está no lugar certo ainda.
       *[other] Um está no lugar certo, e os outros dois precisam trocar de lugar.
    }
lesson-left = Segredos que ainda são possíveis: **{ $count }**. Se você travar, toque em **Dica**.
lesson-done = O jogo é só isso! O segredo normal tem quatro dígitos. Toque em **Menu** para escolher um modo de jogo.

rules-title = 📖 Regras desta partida
rules-together = Todos jogam no mesmo tabuleiro e dividem os palpites. Vence quem acertar o segredo.
rules-hosted = { $name } escolheu o segredo, e os outros jogam no mesmo tabuleiro. Vence quem acertar o segredo.
rules-race = Cada pessoa tem um tabuleiro privado com um segredo diferente. Vence quem usar menos palpites. Se der empate, vence quem levar menos tempo.
rules-duel = Cada pessoa escolhe um segredo, e as duas se revezam nos palpites. Vence quem acertar primeiro o segredo da outra. As duas sempre jogam o mesmo número de vezes.
rules-daily = Hoje todos aqui têm o mesmo segredo, cada um em um tabuleiro privado. Acerte dia após dia para criar uma sequência.
rules-daily-own = Hoje cada jogador tem um segredo diferente, em um tabuleiro privado. Descubra o seu dia após dia para fazer uma sequência.
rules-solo = Este tabuleiro é só seu. Ele não conta para o ranking, então as dicas são grátis.
rules-teams = Cada time tem um segredo para descobrir, e os times se revezam. Qualquer pessoa do time pode dar o palpite. Vence o time que descobrir seu segredo primeiro. Os dois sempre jogam o mesmo número de vezes.
rules-challenge = Todos têm o mesmo segredo e um único tabuleiro privado para descobrir qual é. Jogue quando quiser. Vence quem usar menos palpites.
rules-counts = O resultado diz quantos você acertou, mas não quais.

menu-title = 🐮 O que vamos jogar?
menu-body =
    É sua primeira vez? Toque em **Aprender**, e eu ensino em um minuto.
    Ou escolha as regras na lista e depois toque em um modo de jogo.
menu-options-body = Mude o que quiser nas listas. Depois toque em **Corrida** ou **Duelo com o bot**.
menu-rounds = Rodadas da corrida: { $count }
menu-luck-own = Corrida com um segredo aleatório para cada um
menu-luck-even = Corrida com a mesma sorte para todos

race-start = Cada pessoa ganha um tabuleiro privado com um segredo diferente. Vence quem usar menos palpites. Toque em **Dar palpite** para entrar.
race-start-even = Cada pessoa ganha um tabuleiro privado. Vence quem usar menos palpites e, se der empate, quem levar menos tempo. Toque em **Entrar** para pegar seu tabuleiro.
race-own-join = Toque em **Próximo tabuleiro** para pegar seu tabuleiro da rodada { $round }.
race-rounds = São { $rounds } rodadas, e seus palpites de todas elas são somados.
race-limit = Palpites permitidos em cada tabuleiro: { $count }.
race-nobody-yet = Ninguém entrou ainda.
race-ends = A corrida termina { $when }.
race-round = rodada { $round } de { $rounds }
race-solved-some = resolveu { $solved } de { $rounds }
race-playing = jogando
race-solved = resolveu
race-resigned = desistiu
race-unsolved = não resolveu
race-penalty = Um tabuleiro não resolvido conta como { $count } palpites.
race-won = 🎉 **{ $name } venceu a corrida!**
race-no-winner = **A corrida terminou**, e ninguém descobriu o segredo do próprio tabuleiro.
race-downtime = 🔌 O tempo acabou enquanto eu estava offline. Quem já tinha terminado mantém o resultado, e um tabuleiro inacabado não conta como derrota.
race-own-round = **Seu tabuleiro, rodada { $round } de { $rounds }**
race-own-board = **Seu tabuleiro**
board-solved = 🎉 **Resolvido** com { $count } { $count ->
        [one] palpite
       *[other] palpites
    }!
race-own-next = Seu próximo palpite começa a rodada { $round }, com um segredo novo.
race-own-done = Você terminou. Vou postar os resultados quando a corrida acabar.
race-own-resigned = 🏳️ Você desistiu desta corrida.

duel-challenge = **{ $challenger }** chamou **{ $opponent }** para um duelo! Cada um escolhe um segredo. Vence quem acertar primeiro o segredo do outro.
duel-challenge-open = **{ $challenger }** quer duelar com alguém! Toque em **Aceitar** para jogar. Cada um escolhe um segredo. Vence quem acertar primeiro o segredo do outro.
duel-lapsed-open = ⌛ Ninguém aceitou o duelo com { $challenger }.
duel-terms = Minutos para jogar na sua vez: { $minutes }.
duel-lapses = Este convite expira { $when }.
duel-accepted = Vai ter duelo entre **{ $challenger }** e **{ $opponent }**! Cada um precisa tocar em **Escolher segredo**. Seu rival vai ter que descobrir o seu.
duel-accepted-bot = Vai ter duelo entre **{ $challenger }** e **{ $opponent }**! Toque em **Escolher segredo**, e eu vou tentar descobrir qual é.
duel-secret-in = ✅ { $name } já escolheu.
duel-secret-of = O segredo que { $name } escolheu era { $secret }.
duel-secret-taken = ✅ Seu segredo está guardado. O duelo começa quando seu rival também escolher.
duel-no-guesses = Nenhum palpite ainda.
duel-turn = 👉 Agora joga **{ $name }**. A vez termina { $when }.
turn-half-gone = ⏳ Metade da sua vez já passou. Ela acaba { $when }.
duel-last-chance = { $name } descobriu o segredo! { $other } tem um último palpite para empatar.
duel-won = 🎉 **{ $name } venceu o duelo!**
duel-solved-in = Precisou de { $count } { $count ->
        [one] palpite
       *[other] palpites
    }.
duel-drawn-solved = 🤝 **Deu empate**, porque os dois descobriram o segredo com o mesmo número de palpites.
duel-drawn-unsolved = 🤝 **Deu empate**, porque os dois ficaram sem palpites.
duel-forfeit = ⌛ { $name } ficou sem tempo.
duel-resigned = 🏳️ { $name } desistiu.
duel-declined = { $opponent } recusou o duelo com { $challenger }.
duel-lapsed = ⌛ O duelo entre { $challenger } e { $opponent } não começou a tempo.
duel-void = 🛑 **O duelo foi cancelado.** Ninguém perde.
duel-rating = { $name }: rating **{ $rating }** ({ $change })
duel-rival-new = { $name }: o rating não muda, porque a outra pessoa tem uma conta nova ou recomeçou do zero
duel-unrated-today = Os ratings não mudaram, porque entre as mesmas duas pessoas eles só mudam uma vez por dia.
duel-unrated-no-guess = Os ratings não mudaram, porque ninguém deu palpite.
team-red = 🔴 Time Vermelho
team-blue = 🔷 Time Azul
teams-lobby = { $name } quer jogar em times. Entre em um e toque em **Começar** quando todos tiverem entrado. Para sair do seu time, toque de novo no botão dele.
teams-nobody = ninguém ainda
teams-own-secrets = Cada time tem um segredo diferente para descobrir, então use só os resultados do seu time.
teams-first = { $team } dá o primeiro palpite.
teams-lobby-closes = Se ninguém tocar em **Começar**, esta partida será cancelada { $when }.
teams-lapsed = ⌛ Ninguém tocou em **Começar** a tempo, então a partida foi cancelada.
teams-won = 🎉 **{ $team } venceu!**
challenge-start = **{ $name }** tem um desafio para você! Todos têm o mesmo segredo, em um tabuleiro privado. Quem vai usar menos palpites? Toque em **Jogar** quando quiser.
challenge-closes = O desafio fecha { $when }.
challenge-closed = O desafio de **{ $name }** está fechado.
challenge-won = 🎉 **{ $name } se saiu melhor!**
challenge-hinted = com dica
challenge-own-done = Toque em **Comparar** para ver como os outros jogaram.
compare-title = 👀 Os palpites de todos
compare-key = Cada palpite tem o resultado ao lado. `1/2` quer dizer { $score }.
compare-figures = habilidade { $skill } · sorte { $luck }
compare-average = 📊 Média dos { $players }: { $guesses } palpites
compare-scores-only = Um tabuleiro com interrogações foi começado antes de os palpites serem mostrados aos outros, então só mostra os resultados.

daily-day = **Enigma #{ $number }** · { $day }
daily-start = Hoje todos aqui têm o mesmo segredo. Você tem um único tabuleiro privado para descobrir qual é. Toque em **Dar palpite**.
daily-start-own = Hoje cada jogador tem um segredo diferente. Você tem um único tabuleiro privado para descobrir o seu. Toque em **Dar palpite**.
daily-others-see = 👀 Os outros verão seus palpites quando não puderem mais jogar este enigma do dia.
daily-put-away = Guardei seu tabuleiro. Você não deu nenhum palpite, então o segredo continua escondido e você pode jogar mais tarde.
daily-streak = 🔥 Sequência: { $count } { $count ->
        [0] dias
        [one] dia
       *[other] dias
    }
daily-milestone = 🏅 **Uma sequência de { $days } dias!** Mandou bem.
daily-streak-ended = 💔 Sua sequência de { $count } { $count ->
        [one] dia
       *[other] dias
    } acabou.
daily-saver-used = 🛟 { $count ->
        [one] Você faltou um dia, e um salva-vidas manteve sua sequência.
       *[other] Você faltou { $count } dias, e seus salva-vidas mantiveram sua sequência.
    }
replay-start = Este é o enigma de um dia que já passou. Você pode jogar só por diversão, em um tabuleiro privado.
daily-points = ⭐ Pontos: +{ $count }. Até { $guesses } palpites valem { $most }, e mais palpites valem menos.
daily-next = O próximo enigma do dia chega { $when }.
daily-next-ready = Tem um novo enigma do dia esperando por você: `/daily`.
daily-shared-solved = **{ $name }** resolveu o enigma #{ $number } com { $count } { $count ->
        [one] palpite
       *[other] palpites
    }!
daily-shared-unsolved = **{ $name }** não resolveu o enigma #{ $number }.
share-key = { $exact } lugar certo · { $misplaced } lugar errado · { $miss } fora do segredo. Cada linha é ordenada, então não mostra posições.
share-again = Você já publicou este. Para compartilhar em outro lugar, copie o texto acima.
daily-savers = 🛟 Salva-vidas: { $count }. Se você faltar um dia, um salva-vidas mantém sua sequência.
daily-results-title = 📊 Resultados do enigma do dia
daily-results-none = Ninguém terminou ainda.
daily-or-fewer = { $count } palpites ou menos
daily-unsolved = Não resolvido
morning-ready = **O enigma #{ $number } está pronto.** Todos têm o mesmo segredo, cada um em um tabuleiro privado.
morning-ready-own = **O enigma #{ $number } está pronto.** Cada jogador tem um segredo diferente, em um tabuleiro privado.
morning-yesterday = **Ontem**
morning-streak = 🔥 Sequência deste servidor: { $count } { $count ->
        [0] dias seguidos
        [one] dia
       *[other] dias seguidos
    } em que pelo menos uma pessoa resolveu o enigma.
morning-tournament = 🏟️ Hoje tem **{ $name }**. Começa { $when } em { $channel }. Entre com `/cowbull events`.
morning-last-day = ⏳ Hoje é o último dia de **{ $name }**. Termina { $when }.
morning-week = 📈 **Semana passada** · jogadores: { $players } · partidas: { $games }
reminder-your-server = seu servidor
reminder-this-chat = nosso chat
reminders-on = Vou te mandar uma mensagem direta três horas antes de sua sequência acabar ou perder um salva-vidas.
reminders-test = Estou mandando uma mensagem de teste agora. Se ela não chegar, permita mensagens diretas deste servidor e toque de novo.
reminders-off = Não vou mais te lembrar dessa sequência.
reminder-confirmed = Os lembretes do enigma do dia em { $channel } estão ativados.
reminder = 🔥 Sua sequência de { $count } { $count ->
        [one] dia
       *[other] dias
    } acaba { $when }. Jogue `/daily` em { $channel } para ela continuar.
reminder-saver = 🛟 O enigma de hoje acaba { $when }. Jogue `/daily` em { $channel }, ou sua sequência gasta um salva-vidas. Dias até agora: { $count }.

contest-title-started = 📣 Começou um concurso
contest-title-running = 📊 Classificação do concurso
contest-title-ended = 🏆 Os vencedores
contest-terms-server = Valem as vitórias em todo este servidor, se contarem para o ranking. Vence o concurso quem tiver mais. Termina { $when }.
contest-terms-points = Valem os pontos ganhos em { $channel } e nos tópicos de lá. Termina { $when }.
contest-terms-points-server = Valem os pontos ganhos em todo este servidor. Termina { $when }.
contest-terms-daily = Só valem os pontos do enigma do dia, a partir do de { $day }. Menos palpites dão mais pontos. Termina { $when }.
contest-dailies-here = Um enigma do dia só vale se você o começar em { $channel } ou nos tópicos de lá.
contest-every-week = Recomeça toda segunda-feira.
contest-every-month = Recomeça no primeiro dia de cada mês.
contest-next-season = 🔄 A nova temporada começou, e todo mundo parte do zero.
contest-role = 🎖️ **Cargo:** { $role }
event-requires = 🔒 Só participam os membros com o cargo { $role }.
contest-terms = Valem as vitórias em { $channel } e nos tópicos de lá, se contarem para o ranking. Vence o concurso quem tiver mais. Termina { $when }.
contest-rules = Só contam as partidas de `{ $rules }`.
contest-places = Número de vencedores: { $count }
contest-players = Uma partida só conta se pelo menos { $count ->
        [one] uma pessoa der
       *[other] { $count } pessoas derem
    } palpite.
contest-daily-counts-too = O enigma do dia também vale, mesmo sendo individual.
contest-cap = Partidas que contam por pessoa em um dia: no máximo { $count }
contest-own-secrets = A cada novo dia deste concurso, o enigma do dia dá a cada jogador o seu próprio segredo.
contest-same-secret = ⚠️ Todos têm o mesmo segredo no enigma do dia, então dá para passá-lo adiante. Um administrador pode mudar isso com `daily-secret`.
contest-prize = 🎁 **Prêmio para quem vencer:** { $prize }
contest-prize-each = 🎁 **Prêmio para cada pessoa do top { $count }:** { $prize }
contest-title-corrected = ✏️ Uma correção
contest-corrected = Um organizador corrigiu os resultados. Agora os vencedores são:
contest-corrected-nobody = Um organizador corrigiu os resultados. Agora não há vencedor.
contest-cannot-post = Não tenho permissão para postar aqui por conta própria. Quando terminar, veja os resultados com `/contest winners`.
contest-organiser = Organizado por { $name }.
contest-no-wins-yet = Nenhuma partida contou ainda. Jogue a primeira: `/cowbull start`.
contest-no-dailies-yet = Nenhum enigma do dia contou ainda. Comece você: `/daily`.
contest-over = O concurso terminou. Valeu por jogar, pessoal! Os vencedores são:
contest-no-winners = O concurso terminou. Ninguém venceu, porque nenhuma partida contou.
contest-claim = Parabéns! Fale com **{ $name }** para receber seu prêmio.
contest-claim-from-manager = Parabéns! Peça seu prêmio a quem administra este servidor.
contest-disqualified = { $name } está fora de **{ $contest }** por desclassificação.
which-to-disqualify = De qual destes devo desclassificar { $name }?
which-to-reinstate = Em qual destes devo readmitir { $name }?
offer-to-block = Você também pode bloquear essa pessoa nas partidas do servidor. Limpar tira também as vitórias, os pontos e o rating dela dos rankings, e não dá para desfazer.
contest-reinstated = { $name } voltou para **{ $contest }**, com tudo o que tinha ganhado.
contest-export = A classificação completa de **{ $contest }** está no arquivo.

title-round = 🏟️ Torneio
tournament-list-title = 🏟️ Torneios
tournament-none = Nenhum torneio está marcado. Um organizador pode criar um com `/tournament create`.
tournament-show = Ver { $number }
tournament-under-way = Em andamento.
tournament-starts = Começa { $when } ({ $time }).
tournament-every-day = 🔄 Acontece todo dia.
tournament-every-week = 🔄 Acontece toda semana.
tournament-league = **Liga:** todos jogam todas as rodadas. Rodadas: { $rounds }. Minutos por rodada: { $minutes }. A sorte é igual para todos. Vence quem usar menos palpites e, se der empate, quem levar menos tempo.
tournament-knockout = **Mata-mata:** é um contra um, e quem perde sai. Tabuleiros por confronto: { $rounds }. Minutos por confronto: { $minutes }. A sorte é igual para todos. Vence quem usar menos palpites e, se der empate, quem levar menos tempo.
tournament-entrants = **Participantes: { $count }** de no máximo { $most }
tournament-joined = Você está dentro! Começa { $when } em { $channel }. Esteja lá na hora e toque em **Dar palpite**.
tournament-joined-late = Você está dentro! A primeira rodada já começou, então toque em **Dar palpite** agora.
tournament-next-pairs = **Próxima rodada**
tournament-past-round = **Rodada { $round }** (palpites)
tournament-left = Você saiu deste torneio.
tournament-begun = A primeira rodada começou.
tournament-you-cancelled = O torneio **{ $name }** foi cancelado e não vai se repetir.
tournament-round = **Rodada { $round } de { $rounds }**
tournament-play = Toque em **Dar palpite** para pegar seu tabuleiro privado.
tournament-next-round = A rodada { $round } terminou. A próxima começa { $when }.
tournament-byes = Jogadores que avançam sem confronto: { $count }
tournament-absent = não jogou
tournament-missed-rounds = rodadas sem jogar: { $count }
tournament-penalty = Se você faltar a uma rodada ou não descobrir o segredo, ela conta como { $count } palpites e o tempo inteiro da rodada.
tournament-won = 🏆 **{ $name } venceu o torneio!**
tournament-no-winner = O torneio terminou sem vencedor.
tournament-too-few = Este torneio foi cancelado, porque precisa de pelo menos dois jogadores.
tournament-cancelled = Um organizador cancelou o torneio.
tournament-missed = Este torneio foi cancelado, porque eu estava offline na hora de começar.
tournament-bracket = A chave dos confrontos, com o número e os palpites de cada jogador
tournament-entered = ✅ Você está neste torneio.
tournament-not-entered = Você não está neste torneio.
tournament-own-bye = Você passa direto para a próxima rodada, sem confronto.
tournament-own-out = Você está fora. Valeu por jogar!
round-rival = ⚔️ Seu confronto é contra { $name }.
round-own-board = **Seu tabuleiro { $board } de { $boards }**
round-next-board = Toque em **Próximo tabuleiro** para pegar seu próximo tabuleiro.
round-ends = A rodada termina { $when }, ou quando todos acabarem.
round-done = Você terminou esta rodada. Vou postar os resultados quando ela acabar.
round-over = A rodada terminou. Os resultados estão na mensagem do torneio.
rules-round = Nesta rodada, cada pessoa tem um tabuleiro privado, e a sorte é igual para todos. Vence quem usar menos palpites. Se der empate, vence quem levar menos tempo depois de pegar o tabuleiro.
events-title = 🏆 Eventos
events-none = Não tem nenhum evento agora, e nenhum foi jogado ainda. Um organizador pode usar `/contest start` ou `/tournament create`.
events-running = __**Rolando agora**__
events-coming = __**Em breve**__
events-finished = __**Vencedores anteriores**__
events-pick = Escolha um evento
event-ends = termina { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = rolando em { $channel }
event-called-off = cancelado
event-entrants = 👥 Participantes: { $count }
event-leader = { $name } lidera: { $score }
event-no-leader = Ninguém pontuou ainda.
event-no-winner = Ninguém venceu.
event-nothing = Você não mudou nada.
event-edited = ✅ Suas mudanças foram salvas. Os jogadores e os pontos continuam como estavam.
event-edited-series = ✅ Suas mudanças foram salvas, para este evento e para o resto da série. Os jogadores e os pontos continuam como estavam.
event-skipped = ✅ Esse foi pulado. A série continua na data abaixo, e quem já entrou continua dentro.
event-cancel = Cancelar **{ $name }**? Ninguém vai vencer, e vou avisar quem já entrou. Não dá para desfazer.
event-cancel-series = Cancelar **{ $name }** e o resto da série? Ninguém vai vencer, e vou avisar quem já entrou. Não dá para desfazer.
season-stop = Encerrar **{ $name }** agora? Quem está na frente vence, e **não haverá mais temporadas.** Não dá para desfazer.
season-stopped = **{ $name }** terminou, e vou publicar os vencedores. Não haverá mais temporadas.
event-corrected = Corrigi os resultados e estou postando os novos vencedores.
event-notice-moved = **{ $name }** mudou de horário ou de canal. Você continua dentro.
event-notice-cancelled = Um organizador cancelou **{ $name }**. Ninguém vence.
evidence-title = 🔎 Partidas de um jogador
evidence-heading = **{ $name }** em **{ $event }**
evidence-out = Essa pessoa está fora deste evento.
evidence-rounds = Tabuleiros resolvidos no evento: { $solved } · palpites: { $guesses } · tempo: { $time }
evidence-time = **Vitórias e pontos neste servidor,** de { $from } a { $to }:
evidence-nothing = Essa pessoa não tem pontos nem vitórias que contem para o ranking.
evidence-beside = **Em comparação com o servidor,** com { $rules }:
evidence-guesses-win = Média de palpites por vitória: **{ $own }** (servidor: { $server })
evidence-guesses-daily = Média de palpites por enigma do dia: **{ $own }** (servidor: { $server })
evidence-quick = Enigmas do dia resolvidos em até { $guesses } palpites: **{ $own }%** (servidor: { $server }%)
evidence-perfect = O jogo perfeito resolve { $percent }% com essa rapidez.
evidence-partner = Jogou mais com { $name }. Partidas em comum: { $games } de { $all } com outras pessoas.
evidence-new-accounts = Contas novas entre as pessoas com quem jogou: { $count } de { $all }.
evidence-erased = Partidas com pessoas que depois apagaram os dados: { $games }.
evidence-dailies = Enigmas do dia resolvidos no primeiro ou no segundo palpite: { $quick } de { $all }.
evidence-speed = Tempo que costuma levar do primeiro palpite até resolver o tabuleiro: { $time }.
evidence-caution = Isto são fatos, não provas. Amigos costumam jogar juntos, e sorte acontece.
activity-title = 📈 Atividade
activity-heading = Cada linha é uma semana, a partir da segunda-feira. Um jogador conta quando termina uma partida.
activity-week = { $day } · jogadores: **{ $players }** · partidas: **{ $games }**
activity-alt = Gráficos de barras dos jogadores e das partidas em cada uma das últimas doze semanas
chart-players = Jogadores
chart-games = Partidas
log-title = 📜 Registro
log-empty = Nada foi mudado ainda.
log-kept = O registro guarda { $days } dias.
log-settings = { $name } mudou as configurações.
log-morning = { $name } mudou o post da manhã.
log-created = { $name } criou **{ $event }**.
log-edited = { $name } editou **{ $event }**.
log-skipped = { $name } pulou um torneio de **{ $event }**.
log-begun = { $name } começou **{ $event }** antes da hora.
log-stopped = { $name } encerrou **{ $event }** antes da hora.
log-cancelled = { $name } cancelou **{ $event }**.
log-blocked = { $name } bloqueou { $player }.
log-unblocked = { $name } desbloqueou { $player }.
log-disqualified = { $name } desclassificou { $player } de **{ $event }**.
log-reinstated = { $name } readmitiu { $player } em **{ $event }**.
log-reset-player = { $name } zerou os resultados de { $player }.
log-reset-everyone = { $name } zerou os resultados de todos.

stats-title = 📈 Estatísticas
stats-none = { $name } ainda não terminou nenhuma partida aqui. Comece uma com `/cowbull start`.
stats-games = Partidas: **{ $games }** · vitórias: **{ $wins }** ({ $percent }%)
stats-helped = Vezes em que ajudou alguém a vencer: **{ $count }**
stats-attempts = Palpites usados: média **{ $average }** · recorde **{ $best }**
stats-streak = Vitórias seguidas: **{ $current }** · recorde **{ $best }**
stats-daily = Sequência no enigma do dia: **{ $current }** · recorde **{ $best }**
stats-rating = Rating de duelo: **{ $rating }**
rating-provisional = { $rating }, provisório
stats-skill = Habilidade nas últimas partidas: **{ $skill }** de 100
stats-puzzle-rating = Rating de quebra-cabeça: **{ $rating }**
stats-chart = Palpites usados em { $count } { $count ->
        [one] tabuleiro
       *[other] tabuleiros
    } de `{ $rules }`:
chart-attempts = palpites
chart-player = jogador
chart-failed = não resolvido
chart-perfect = jogo perfeito
stats-bars-key = Entre parênteses está o que um jogador perfeito conseguiria.
stats-calendar = **Enigmas do dia.** Cada linha é uma semana, a partir da segunda-feira.
stats-calendar-key = ✅ resolveu · ❌ não resolveu · ▫️ não jogou
stats-alt = Um gráfico de barras dos palpites usados em cada tabuleiro, ao lado dos de um jogador perfeito. Palpites e tabuleiros: { $bars }.

export-ready = Tudo o que eu guardei sobre você está no arquivo.
forget-question =
    Quer que eu apague tudo sobre você, em **todos** os servidores? Você vai desistir das partidas em andamento e perder suas vitórias, ratings e sequências. Nas partidas com outras pessoas vai aparecer "Jogador excluído".
    Não dá para desfazer.
forget-done = ✅ Seus dados foram apagados. Se jogar de novo, você começa do zero.

bot-easy = 🤖 cowbull (fácil)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (perfeito)
hint-title = 💡 Dica
hint-possible = **{ $count }** { $count ->
        [one] segredo ainda é possível
       *[other] segredos ainda são possíveis
    }.
hint-possible-words = **{ $count }** { $count ->
        [one] palavra ainda é possível
       *[other] palavras ainda são possíveis
    }.
hint-some-codes = Aqui vão { $count }:
nudge-nothing-yet = Ainda não dá para saber nada. Dê qualquer palpite e peça de novo.
hint-best = O melhor palpite é { $guess }.
hint-good = Um bom palpite é { $guess }.
hint-unranked = Por causa da dica, esta partida não conta mais para o ranking.
hint-in-challenge = Ao lado do seu nome vai aparecer que você usou uma dica.
nudge-no-more = Não tenho nenhum fato novo para você. Por enquanto, só dá para ter certeza do que cada resultado mostra sozinho.
nudge-why = **Por quê?**
nudge-by-counting = Conferi todos os segredos que ainda são possíveis ({ $count }), e isso vale para cada um.
review-dealt = Eu dei este palpite por você.
review-title = 🔍 Análise
review-skill = Habilidade média: **{ $skill }**
review-row = Segredos possíveis: { $before } → { $after } · habilidade { $skill } · sorte { $luck }
verdict-forced = Só um segredo era possível, e foi o que você escolheu.
verdict-toss-up = Dois segredos eram possíveis, e você escolheu um.
verdict-toss-up-lost = Dois segredos eram possíveis. A escolha foi boa, mas era o outro.
verdict-best = ⭐ **O melhor.**
verdict-best-known = ⭐ **O melhor** que consegui achar.
verdict-good = 👍 **Bom.**
verdict-doubtful = 🤔 **Podia ser melhor.**
verdict-blunder = ❌ **Um erro.**
verdict-lucky = 🍀 **Você descobriu!** Foi sorte, porque ainda havia { $count } segredos possíveis. Teria sido mais seguro tentar { $guess }.
review-even = Nesta partida, todos tiveram a mesma sorte em cada palpite.
review-best = O melhor palpite era { $guess }.
review-better = Um palpite melhor era { $guess }.
review-slightly-better = { $guess } era só um pouco melhor.
review-only = Só { $guess } combinava com todos os resultados.
review-tests = Ao contrário do seu, ele testa { $list }.
review-tests-places = Ele testa os mesmos em outras posições.
review-could-win = { $guess } podia vencer na hora, e o seu palpite não.
review-only-a-test = { $guess } não pode ser o segredo, mas o resultado dele diz mais.
review-worst = Se der azar, seu palpite deixa { $played } segredos possíveis. { $guess } deixaria no máximo { $better }.
review-chance = Sua chance de vencer era de { $played } em { $count }. Com { $guess }, teria sido de { $better } em { $count }.
review-cost = Em média, sua escolha custa cerca de { $guesses } palpite a mais.
review-cost-whole = Em média, sua escolha custa um palpite inteiro ou mais.
review-slip = 📌 **Para aprender:** o palpite { $number }, { $guess }, foi o mais fraco que você deu. Em média, uma partida assim acaba mais cedo com { $best }.
review-slip-certain = 📌 **Para aprender:** no palpite { $number }, { $best } era o único segredo possível, então teria vencido.
review-slip-late = 📌 **Para aprender:** o palpite { $number }, { $guess }, foi o mais fraco que você deu. Com tão poucos palpites restantes, { $best } era o melhor caminho para vencer.
review-breakthrough = 📌 **O momento decisivo:** o palpite { $number }, { $guess }, baixou os segredos possíveis de { $before } para { $after }.
review-key =
    A habilidade mostra se você escolheu bem. 100 é perfeito.
    A sorte mostra quanto o resultado ajudou. 50 é o normal.
history-title = 🗂️ Suas partidas
history-pick = Escolha uma partida para ver a análise
training-no-games = Você não tem partida terminada para mostrar aqui. Jogue uma e volte.
training-unjudged = Partidas que ainda estou analisando: { $count }. Abra isto de novo daqui a pouco para vê-las também.
progress-title = 📈 Seu progresso
progress-recent = Habilidade nas suas últimas partidas ({ $games }): **{ $skill }**
progress-earlier = Habilidade nas anteriores ({ $games }): **{ $skill }**
progress-each = Cada partida, da mais antiga à última: { $list }
progress-best-skill = 🏅 Melhor habilidade em uma dessas partidas: **{ $skill }**
progress-fewest = 🎯 Menos palpites até hoje: **{ $count }**
progress-streak = 🔥 Maior sequência diária: **{ $count }**
progress-habit = 📌 **Isto é o que mais te custa,** cerca de { $guesses } palpites por partida:
habit-wrong-symbols = Você chuta dígitos, letras ou cores que os resultados anteriores já descartaram. Antes de enviar um palpite, conte quantos ele tem em comum com cada linha anterior.
habit-wrong-places = Você escolhe itens possíveis, mas em lugares que os resultados anteriores já descartaram. Antes de enviar um palpite, conte em quantos lugares ele coincide com cada linha anterior.
habit-weak-tests = Seus palpites revelam pouco, porque quase todos os segredos possíveis dariam o mesmo resultado. Escolha um cujo resultado possa sair de muitos jeitos.
progress-no-habit = 🌟 Nenhum tipo de erro te custa muito.
progress-key = Habilidade mede suas escolhas, seja qual for a sorte. 100 é perfeito.
progress-chart = Um gráfico com um ponto para sua habilidade em cada partida e uma linha para a média móvel
chart-skill = habilidade por partida · linha: média de dez
mistakes-title = 🛠️ Seus erros
mistakes-none = Você não tem erros para praticar. Jogue mais, e eu procuro novos.
mistakes-some = Por resolver: **{ $count }**. São posições em que você não viu o que os resultados já mostravam, e quebra-cabeças que você errou.
mistakes-pick = Ou escolha um
refused-mistake-mended = Esse não está mais entre os seus erros.
exercise-of-lesson = **{ $name }** · quebra-cabeça { $number } de { $count }
exercise-of-position = **De uma das suas partidas.** Seu palpite seguinte não combinava com estes resultados.
exercise-of-puzzle = **Um quebra-cabeça que você errou.** Desta vez ele não muda o rating.
exercise-task = Ache qualquer segredo que combine com todos os resultados e toque em **Dar palpite**.
exercise-fits = 🎉 **Combina com todos os resultados!**
exercise-mended = Ele saiu da lista dos seus erros.
retry-start = Você voltou para antes do palpite que mais custou. Dê outro, e eu digo se a escolha foi boa. O segredo pode ser outro, mas combina com todos os resultados. Esta partida não conta para nada.
lessons-title = 📚 Lições
lessons-intro = Seis técnicas resolvem qualquer quebra-cabeça e ajudam em toda partida. Cada lição tem um exemplo e três quebra-cabeças pequenos. A mais fácil vem primeiro.
lessons-pick = Escolha uma lição
lesson-example = **Por exemplo,** com um segredo de três dígitos diferentes:
lesson-finished = Você terminou esta lição.
lesson-empty-row = Se os dois números de um resultado são zero, nenhum dígito dessa linha está no segredo. Risque-os nas outras linhas. Procure primeiro uma linha assim.
lesson-counting = Some os dois números de um resultado: essa é a quantidade de dígitos da linha que estão no segredo. Se só restam esses sem riscar, todos estão. Se você já conhece essa quantidade, o resto da linha está fora. E quando você conhece todos os dígitos do segredo, os outros estão fora.
lesson-placing = Agora olhe os dois números separados. Se uma linha não tem nenhum no lugar certo, nenhum dígito dela fica onde está na linha. Se não tem nenhum no lugar errado, cada dígito que está no segredo fica exatamente ali. Um dígito que está e só tem um lugar sobrando vai para lá, assim como o único dígito que sobra para um lugar. Um dígito sem lugar sobrando está fora.
lesson-leftovers = Uma linha também fala dos dígitos que ela não tem: eles precisam completar o segredo. Você pode somar duas linhas que não têm dígitos em comum, ou só dígitos já riscados. Se elas cobrem o segredo inteiro, todos os outros dígitos estão fora.
lesson-comparing = Ache duas linhas quase iguais. O que elas têm em comum pontua igual nas duas, então qualquer diferença entre os resultados vem do que muda. Isso vale para os totais e para os que estão no lugar certo.
lesson-what-if = Quando nada mais funcionar, suponha uma coisa, como que um dígito está no segredo. Siga com as outras técnicas. Se então sobrar ou faltar em alguma linha, a suposição estava errada e o contrário é verdade.

title-puzzle = 🧠 Quebra-cabeça de lógica
puzzle-easy = **Fácil**: poucos passos, com uma pista de cada vez.
puzzle-medium = **Médio**: você vai precisar comparar duas pistas, ou olhar o que uma pista deixa de fora.
puzzle-hard = **Difícil**: você vai precisar perguntar "e se?" e ver o que dá errado.
puzzle-expert = **Expert**: você vai precisar seguir um "e se?" por vários passos.
puzzle-task = Cada pista é um palpite com seu resultado. Só um segredo combina com todas. Toque em **Dar palpite** quando descobrir qual é.
puzzle-solved = 🎉 **É isso aí!**
puzzle-stakes = Seu rating é **{ $rating }**, e ele muda com a sua primeira resposta. Se você tocar antes em **Dica**, **Explicar** ou **Outro quebra-cabeça**, conta como resposta errada.
puzzle-rated = Rating de quebra-cabeça: **{ $rating }** ({ $change })
hint-gives-up = Por causa da dica, este quebra-cabeça conta como resposta errada.
puzzle-warm-up-practice = Seus três primeiros quebra-cabeças são treino, então não mudam seu rating. As dicas e as explicações são grátis.
puzzle-chosen-practice = Este quebra-cabeça é treino, então não muda seu rating. As dicas e as explicações são grátis.
notice-no-word-puzzles = Não existem quebra-cabeças com palavras, então este usa dígitos.
notice-puzzle-resumed = Você ainda não respondeu este quebra-cabeça, então aqui está ele de novo.

step-suppose = Vamos imaginar isto por um momento: { $facts }
technique-empty-row = Uma linha sem acertos
technique-counting = Contar
technique-placing = Achar o lugar
technique-leftovers = O que sobra
technique-comparing = Comparar duas linhas
technique-what-if = E se…?
step-but = Mas temos isto: { $facts }
step-too-many = Isso passa da conta. Então o que imaginamos não pode ser verdade.
step-too-few = Assim não sobra o suficiente. Então o que imaginamos não pode ser verdade.
step-no-leading-zero = Pelas regras, o segredo não pode começar com 0.
step-none-left = Assim não sobra nada. Então o que imaginamos não pode ser verdade.
premise-placed = Veja os lugares que { $symbol } já ocupa.
step-heading = **Passo { $number } de { $count }**
step-quote-clues = Pista { $number }: { $row }
step-quote-guesses = Palpite { $number }: { $row }
step-known = Já sabemos isto: { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 O que já sabemos: { $facts }
known-in = estão, ainda sem lugar: { $list }
known-out = não estão: { $list }
known-barred = { $symbol } fora do lugar { $places }
step-then = Então isto também seria verdade: { $facts }
breach-guesses = { $own } não podia ser o segredo, porque o palpite { $number } deu { $score }.
breach-clues = { $own } não pode ser o segredo, porque a pista { $number } deu { $score }.
breach-right = Isso mostra que o segredo { $count ->
        [0] não tem nenhum item
        [1] tem exatamente um item
        [2] tem exatamente dois itens
        [3] tem exatamente três itens
       *[other] tem exatamente { $count } itens
    } desta lista: { $list }.
breach-own-right = Mas { $own } { $count ->
        [0] não tem nenhum
        [1] tem um
        [2] tem dois
        [3] tem três
       *[other] tem { $count }
    } deles.
breach-places = Isso mostra que o segredo { $count ->
        [0] não bate com { $guess } em nenhum lugar
        [one] bate com { $guess } em exatamente 1 lugar
       *[other] bate com { $guess } em exatamente { $count } lugares
    }.
breach-own-places = Mas { $own } { $count ->
        [0] não bate em nenhum lugar
        [one] bate em 1 lugar
       *[other] bate em { $count } lugares
    }.
premise-room = Veja os lugares que sobram para { $symbol }.
fact-not-at-any = { $symbols } não { $count ->
        [1] está
       *[other] estão
    } em nenhum dos lugares { $places }.
premise-right = Então o segredo { $count ->
        [0] não tem { $symbols ->
            [letters] nenhuma letra
            [colours] nenhuma cor
           *[digits] nenhum dígito
        }
       *[other] tem exatamente { $count } { $symbols ->
            [letters] das letras
            [colours] das cores
           *[digits] dos dígitos
        }
    } de { $guess }.
premise-total = Os dois números de { $guess } somam { $count }, então o segredo tem { $count } dos seus itens.
premise-in-place = Então { $count ->
        [0] { $symbols ->
            [letters] nenhuma letra
            [colours] nenhuma cor
           *[digits] nenhum dígito
        } de { $guess } está
        [one] exatamente 1 { $symbols ->
            [letters] letra
            [colours] cor
           *[digits] dígito
        } de { $guess } está
       *[other] exatamente { $count } { $symbols ->
            [letters] letras
            [colours] cores
           *[digits] dígitos
        } de { $guess } estão
    } no lugar certo.
premise-misplaced = { $count ->
        [one] Então exatamente { $symbols ->
            [letters] uma letra
            [colours] uma cor
           *[digits] um dígito
        } de { $guess } precisa ir para outro lugar.
       *[other] Então exatamente { $count } { $symbols ->
            [letters] letras
            [colours] cores
           *[digits] dígitos
        } de { $guess } precisam ir para outro lugar.
    }
premise-none-misplaced = Então nada em { $guess } está no lugar errado. O que o segredo tem em comum com esse palpite fica no mesmo lugar nos dois.
premise-length = O segredo tem exatamente { $count } lugares para preencher.
premise-place = Alguma coisa tem que ficar no lugar { $place }.
premise-outside = Então o segredo tem { $count } { $symbols ->
        [letters] das letras
        [colours] das cores
       *[digits] dos dígitos
    } de { $guess }. { $rest ->
        [0] Ele não tem mais nada.
        [one] Ele precisa de exatamente mais { $symbols ->
            [letters] uma letra
            [colours] uma cor
           *[digits] um dígito
        }, de fora dessa linha.
       *[other] Ele precisa de exatamente mais { $rest }, de fora dessa linha.
    }
premise-rest = Fora disso, restam: { $list }.
premise-outside-both = Nada do segredo está nas duas linhas, então juntas elas têm { $count } dos seus itens. Para o que não está em nenhuma, sobram { $rest }.
premise-more-right = { $guess } tem { $added } onde { $other } tem { $dropped }, e o resto é comum. { $count ->
        [0] Então essa troca não somou nem tirou nada.
       *[other] Então só essa troca somou { $count }.
    }
premise-more-in-place = { $guess } e { $other } só são diferentes nestes lugares: { $places }. { $count ->
        [0] Ali, as duas linhas precisam ter a mesma quantidade de itens no lugar certo.
        [one] Ali, { $guess } precisa ter um item a mais no lugar certo do que { $other }.
       *[other] Ali, { $guess } precisa ter { $count } itens a mais no lugar certo do que { $other }.
    }
fact-in = { $symbols } { $count ->
        [1] está
       *[other] estão
    } no segredo.
fact-out = { $symbols } não { $count ->
        [1] está
       *[other] estão
    } no segredo.
fact-at = { $symbol } está no lugar { $place }.
fact-not-at = { $symbols } não { $count ->
        [1] está
       *[other] estão
    } no lugar { $places }.
fact-at-least = { $symbol } aparece no segredo pelo menos { $count } vezes.
fact-at-most = { $symbol } aparece no segredo no máximo { $count ->
        [1] uma vez
       *[other] { $count } vezes
    }.

leaderboard-all = 🏆 Ranking
leaderboard-together = 🏆 Ranking: em grupo
leaderboard-race = 🏆 Ranking: corridas
leaderboard-duel = 🏆 Ranking: duelos
leaderboard-daily = 🏆 Ranking: sequências no enigma do dia
leaderboard-points = 🏆 Ranking: pontos
leaderboard-rating = rating { $rating } · { $duels } { $duels ->
        [0] duelos
        [one] duelo
       *[other] duelos
    }
leaderboard-streak = { $count } { $count ->
        [0] dias
        [one] dia
       *[other] dias
    }
leaderboard-wins = { $wins } { $wins ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }
leaderboard-average = média { $average }
leaderboard-empty = Ainda não tem ninguém nesta lista. Saia na frente! `/cowbull help` mostra como.
leaderboard-by-attempts = A menor média de palpites vem primeiro. Você precisa de { $wins } vitórias para aparecer.
leaderboard-by-rating = O maior rating vem primeiro.
leaderboard-by-streak = A maior sequência vem primeiro.
leaderboard-by-wins = Quem tem mais vitórias vem primeiro. Se der empate, vale a menor média de palpites.
leaderboard-page = Página { $page } de { $pages }
leaderboard-counts-all = Contam as vitórias em partidas em grupo e em corridas, com as regras normais e sem dica.
leaderboard-counts-together = Contam as vitórias em um tabuleiro compartilhado, com as regras normais e sem dica.
leaderboard-counts-race = Contam as vitórias em corridas de dois ou mais jogadores, com as regras normais.
leaderboard-counts-duel = Contam os duelos entre duas pessoas, uma vez por dia para a mesma dupla.
leaderboard-counts-daily = A sequência conta os dias seguidos em que você resolveu o enigma do dia.
leaderboard-counts-points = Os pontos vêm do enigma do dia, dos torneios e das partidas com outras pessoas.
leaderboard-instead-daily = Ninguém venceu uma partida em grupo ou uma corrida ainda, então aqui estão as sequências no enigma do dia.
leaderboard-instead-points = Ninguém venceu uma partida em grupo ou uma corrida ainda, então aqui estão os pontos.
leaderboard-instead-duel = Ninguém venceu uma partida em grupo ou uma corrida ainda, então aqui estão os ratings de duelo.

settings-title = ⚙️ Configurações
settings-rules = **Regras:** { $value }
settings-wording = **Termos:** { $value }
settings-pace = **Ritmo:** { $seconds } s entre palpites quando várias pessoas dividem um tabuleiro
settings-language = **Idioma:** { $value }
settings-timezone = **Fuso horário:** { $value }
settings-tidy-on = **Limpeza:** ativada, então cada partida fica com uma só mensagem
settings-tidy-off = **Limpeza:** desativada, então todos os tabuleiros ficam
settings-channels = **Canais:** { $value }
settings-every-channel = todos
settings-no-channel = nenhum, porque todos os canais permitidos foram apagados. Use `allow-channel` ou `all-channels`.
settings-turns-on = **Revezamento:** ativado, então é preciso esperar 30 s para dar dois palpites seguidos
settings-turns-off = **Revezamento:** desativado
settings-variety = **Variedade:** ativada, então o enigma do dia tem palavras na terça e no sábado, e cores na quarta e no domingo
settings-daily-secret = **Segredo do enigma do dia:** { $value }
settings-max-minutes = **Partida mais longa:** { $minutes } min, a não ser que um moderador comece
settings-organisers = **Organizadores:** { $role }
settings-blocked = **Pessoas bloqueadas ({ $count }):** { $names }
settings-morning = **Post da manhã:** em { $channel }, { $time } (horário do servidor)
settings-morning-off = **Post da manhã:** desativado. Ative com `/cowbull-admin daily`.
settings-ping = **Menciona:** { $role }
settings-crown = **Cargo para os melhores de ontem:** { $role }
settings-closed-inboxes = **Pessoas que ficaram sem lembretes porque não consigo mandar mensagem para elas:** { $count }
settings-events = **Eventos** (mude com `/cowbull events`):
settings-no-events = **Eventos:** nenhum
morning-next = O próximo chega { $when } ({ $time }).
morning-off = O post da manhã está desativado.
welcome-players = Eu penso em um segredo e você o descobre dando palpites. **Aprender** mostra como em um minuto.
welcome-managers = Gerentes podem tocar em **Configurar** para ter um post toda manhã, um torneio semanal e uma temporada mensal.
setup-title = 🛠️ Configuração
setup-hint-channel = Onde eu publico
setup-hint-zone = Cidade, país ou diferença, como São Paulo ou UTC-3. O enigma do dia muda à meia-noite de lá.
setup-hint-turn-on = Os horários vêm em seguida. Nada muda até você confirmar.
setup-hint-prize = O que você dá a quem vence cada temporada, se der algo
setup-tick-morning = Post da manhã
setup-tick-tournament = Torneio semanal
setup-tick-season = Temporada mensal
setup-tick-roles = Cargos
setup-preview = **Toque em Confirmar e eu farei isto** em { $channel }. Os horários são de { $zone }.
setup-done = ✅ **Seu servidor está configurado.** Eu publico em { $channel }, e os horários são de { $zone }.
setup-morning = 📅 **Todo dia às { $time }:** um post com o novo enigma do dia e os resultados de ontem.
setup-tournament = 🏟️ **Toda semana, { $day } às { $time }:** o torneio **{ $name }**. O próximo começa { $when }.
setup-season = 🏆 **Todo mês:** o concurso **{ $name }**. Só contam os pontos dos enigmas do dia, então contas extras não somam nada. Este termina { $when }.
setup-last-season = 🏆 A temporada deste mês continua e termina { $when }. Depois dela não haverá outra.
setup-crown = 👑 O cargo **{ $role }** vai para os melhores de cada dia.
setup-champion-of-season = 🥇 O cargo **{ $role }** vai para quem vence cada temporada.
setup-champion-of-tournament = 🥇 O cargo **{ $role }** vai para quem vence cada torneio.
setup-no-roles = ⚠️ Preciso de Gerenciar cargos para criar os cargos, então vou deixá-los de fora. [Adicione essa permissão]({ $link }) e depois configure com **Cargos** marcado.
setup-off = ⏹️ Desativado: **{ $piece }**
setup-by-command = **{ $piece }**: isso foi configurado por comando, então deixo como está.
setup-tournament-name = Copa semanal
setup-season-name = Temporada
setup-crown-name = Coroa
setup-champion-name = Campeão
trouble-morning = ⚠️ O post da manhã parou, porque não consegui postar em { $channel }. Me dê permissão para postar lá e use `/cowbull-admin daily` de novo.
trouble-post = ⚠️ Não consegui postar em { $channel }. Os resultados estão guardados em `/contest winners`.
trouble-role = ⚠️ Não consegui dar ou tirar o cargo { $role }, então parei de tentar. Me dê a permissão Gerenciar cargos, ponha o meu cargo acima desse e toque em **Tentar de novo**.
blocked = { $name } não pode jogar neste servidor até você usar `/cowbull-admin unblock`. Também fica de fora dos eventos em andamento.
blocked-until = { $name } não pode jogar neste servidor. O bloqueio acaba { $when }. Essa pessoa também fica de fora dos eventos em andamento.
unblocked = { $name } já pode jogar aqui.
reset-everyone = Zerar as vitórias do ranking, os pontos e os ratings de duelo de **todos** neste servidor?
reset-player = Zerar as vitórias do ranking, os pontos e o rating de duelo de **{ $name }** neste servidor?
reset-contests = ⚠️ Esses resultados também deixarão de contar nestes concursos em andamento: { $names }
reset-terms = As estatísticas, as sequências no enigma do dia e os concursos encerrados ficam. Não dá para desfazer.
reset-done = ✅ Zerei essas vitórias, pontos e ratings.

help-title = 🐮 Como jogar
help-rules = Descubra meu segredo dando palpites. Ele é assim: { $shape }. Cada palpite recebe um resultado que conta duas coisas:
help-example = **Imagine que o segredo é** { $secret }:
help-example-why = O 8 está no lugar certo, e o 5 fica em outro lugar. Mas o resultado só diz **quantos** você acertou, nunca quais.
help-start = Experimente `/cowbull menu`. Ou comece já com `/cowbull start` e depois use `/guess`.
help-embeds = Minhas mensagens parecem vazias? Ative as incorporações e prévias de links nas configurações de bate-papo do Discord.
help-topic-rules = Como jogar
help-topic-modes = Modos de jogo
help-topic-commands = Durante a partida
help-topic-coach = Jogue melhor
help-topic-anywhere = Jogue em qualquer chat
help-topic-privacy = Seus dados
help-topic-managers = Para gerentes
help-managers = **Para gerentes.** Toque em **Configurar** para ter um post da manhã, um torneio semanal e uma temporada mensal com um só formulário. Use `/cowbull events` para editar um evento ou verificar alguém, e `/cowbull-admin settings` para o idioma, os canais e as regras.
help-anywhere = **Jogue em qualquer chat**
    Abra meu perfil e toque em **Adicionar app** para me adicionar à sua conta, se quem cuida de mim permitir. Aí você pode começar partidas em mensagens diretas, em grupos e em qualquer servidor.
    Seus amigos não precisam me adicionar, porque podem jogar pelos botões. Cada chat tem seu enigma do dia, suas estatísticas e seu ranking.
help-modes = **Modos de jogo**
    🐮 `/cowbull start`: todos dividem um tabuleiro. Vence quem acertar o segredo.
    🏁 `/cowbull start mode:race`: cada pessoa tem um tabuleiro privado. Vence quem usar menos palpites.
    🤝 `/cowbull start mode:teams`: dois times se revezam.
    🎯 `/cowbull start mode:challenge`: amigos jogam com o mesmo segredo, cada um quando quiser.
    🧩 `/cowbull start mode:solo`: um tabuleiro privado, só seu.
    🎩 `/cowbull host`: você escolhe o segredo, e os outros dão palpites.
    ⚔️ `/cowbull duel`: você e mais alguém se revezam para descobrir o segredo um do outro.
    📅 `/daily`: um segredo por dia. Acerte todo dia para criar uma sequência.
help-commands = **Durante a partida**
    Para dar um palpite, use `/guess` ou toque em **Dar palpite** ou **Teclado**. Se digitar errado, você não perde nada.
    Toque em **Anotações** para riscar coisas, como no papel. Só você vê suas anotações.
    `/cowbull board` mostra o tabuleiro. `/cowbull stop` encerra a partida ou deixa você desistir.
    `/leaderboard` mostra quem venceu mais, e `/stats` mostra suas estatísticas. `/cowbull events` mostra os concursos e os torneios.
help-coach = **Jogue melhor**
    💡 `/cowbull hint` dá um bom palpite, um fato ou os segredos possíveis. Aí a partida não conta para o ranking.
    🔍 `/cowbull review` mostra a qualidade de cada palpite da última partida.
    🧠 `/puzzle` dá pistas que combinam com um só segredo, e pode explicar como chegar a ele.
    🤖 `/cowbull duel level:perfect` deixa você jogar contra mim.
help-privacy = Eu guardo seu nome e suas partidas. `/cowbull export` manda uma cópia para você, e `/cowbull forget` apaga tudo.
help-topic-games = Mais jogos
help-games = **Mais jogos.** Escolha um com `rules`.
    🔤 `words`: o segredo é uma palavra em inglês com quatro letras diferentes.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` e `words-ru`: o mesmo jogo em espanhol, português, francês, alemão e russo.
    🎨 `colours`: o segredo é uma linha de quatro cores. Digite as letras, os nomes ou os emojis delas.
    ⚾ `baseball`: o segredo tem três dígitos, e os resultados são strikes e bolas.
    💥 `hitblow`: o segredo tem três dígitos, e os resultados são hits e blows.
    ⚖️ Em uma corrida, `luck:even` dá a mesma sorte para todos.
help-variants = Você também pode mudar as regras com `hard`, `secret:evasive`, `digits`, `colours`, `repeats` e `attempts`. Essas partidas não contam para o ranking.

code-too-long = Isso tem mais de { $limit } caracteres. Digite só o que você acha que é o segredo.
code-not-digits = O segredo só tem dígitos de 0 a 9. Não use letras nem outros sinais.
code-length = O segredo tem { $expected } dígitos.
code-too-few = Está curto demais.
code-too-many = Está longo demais.
code-leading-zero = O segredo não pode começar com 0. Comece com outro dígito.
code-repeated = Você usou o dígito { $digit } mais de uma vez. Nesta partida, todos os dígitos precisam ser diferentes.
code-zero = O segredo só tem dígitos de 1 a 9.
code-not-letters = O segredo é uma palavra, então digite só letras.
code-foreign-letter = A letra { $sign } que você digitou é de outro alfabeto. Confira o idioma do seu teclado. O segredo é assim: { $shape }.
code-word-length = O segredo tem { $expected } letras.
code-not-a-word = Essa palavra não está na minha lista.
code-rare-word = Escolha uma palavra do dia a dia. Não pode ser plural nem verbo no passado.
code-unknown-colour = As cores desta partida são { $colours }. Digite as letras, os nomes ou os emojis delas.
code-peg-count = O segredo tem { $expected } cores.
code-repeated-sign = Você digitou { $sign } mais de uma vez. Nesta partida, nada pode se repetir.
clash-length = Com `{ $rules }`, `digits` precisa ser de { $least } a { $most }.
clash-one-length = Com `{ $rules }`, toda palavra tem { $length } letras. Tire `digits`.
clash-colours = `colours` só funciona com `rules:colours`. Adicione isso ou tire `colours`.
clash-words-repeat = As palavras daqui não têm letras repetidas. Tire `repeats`.
clash-too-few-colours = Se as cores não podem se repetir, `colours` precisa ser igual ou maior que `digits`.
clash-too-many-codes = `secret:evasive` e `luck:even` funcionam com até { $most } segredos possíveis, mas estas regras têm { $count }. Diminua `digits`.
clash-even-one-attempt = Com `luck:even`, eu dou o seu primeiro palpite, então `attempts` precisa ser pelo menos 2.
clash-even-needs-race = `luck:even` é para corridas. Adicione `mode:race` ou tire `luck`.
clash-even-evasive = Não dá para usar `secret` e `luck` juntos desse jeito. Tire um dos dois.
clash-challenge = Em um desafio, todos têm o mesmo segredo. Tire `secret` e `luck`.
refused-marks = Suas anotações não mudaram. Tente de novo.
refused-team-full = Esse time está cheio, com { $capacity } jogadores.
refused-team-empty = Cada time precisa de pelo menos um jogador. Toque em **Começar** quando tiver alguém nos dois.
refused-teams-not-ready = A partida ainda não começou. Entre em um time e depois toque em **Começar**.
refused-teams-are-set = A partida já começou, então ninguém pode trocar de time. Se você ainda não tem time, toque em **Entrar** no tabuleiro.
refused-not-in-team = Primeiro entre em um time. Depois você pode tocar em **Começar**.
refused-left-team = Você desistiu desta partida. Pode jogar na próxima.
refused-challenge-closed = Esse desafio está fechado. Toque em **Jogar de novo** para criar outro.
refused-challenge-full = Este desafio está cheio, com { $capacity } jogadores. Você pode criar o seu pelo menu.
refused-challenge-done = Você já jogou este desafio. Cada pessoa tem um único tabuleiro.
refused-not-your-challenge = Você não pode fechar um desafio que outra pessoa criou.
refused-nothing-to-give-up = Você não tem um tabuleiro aberto neste desafio, então não há do que desistir.
refused-too-many-challenges = Você tem { $limit } desafios abertos, e esse é o limite. Para fechar um, toque em **Regras** nele e depois em **Fechar o desafio**.
refused-too-early-to-compare = Os palpites dos outros entregariam o segredo. Termine seu tabuleiro primeiro.
refused-compare-daily = Você ainda pode jogar esse enigma do dia, e os palpites dos outros poderiam ajudar. Termine o seu primeiro.
refused-cannot-remind = Não posso mandar lembretes para este chat. Eles funcionam em um servidor do qual sou membro e nas suas mensagens diretas comigo.
refused-day-unreadable = Não entendi esse dia. Tente `yesterday` ou uma data como `2027-03-01`.
refused-day-ambiguous = Não dá para saber qual é o dia e qual é o mês. Digite a data assim: `2027-03-01`.
refused-day-future = Esse dia ainda não chegou. Você pode jogar o enigma de hoje ou um dos últimos { $days } dias.
refused-day-too-old = Esse dia já passou faz muito tempo. Você pode jogar um enigma dos últimos { $days } dias.
refused-hard = No modo difícil, cada palpite precisa ser um segredo que ainda é possível.
refused-no-keypad = Não tem teclado para palavras. Toque em **Dar palpite** e digite uma.
refused-guess = Isso não gastou nenhum palpite. Tente de novo.
refused-secret = Toque em **Escolher segredo** para tentar de novo.
refused-already-guessed = { $guess } já está no tabuleiro. Isso não gastou nenhum palpite, então tente outro.
refused-too-soon = Dê um tempinho para todos lerem o último resultado. Dê outro palpite em { $seconds } s.
refused-over = Essa partida já terminou.
refused-own-challenge = Foi você que propôs este duelo. Espere outra pessoa aceitar.
refused-open-with-opponent = Um duelo com `open` é para quem aceitar primeiro. Tire `opponent` e `level`, ou tire `open`.
refused-replies-hidden = Neste servidor, só você vê minhas mensagens, porque você não tem a permissão Usar aplicativos externos. Por isso não dá para começar uma partida em grupo aqui, mas você pode jogar solo.
refused-hint-for-host = Você escolheu este segredo, então as dicas são para os outros.
refused-host-cannot-guess = Você escolheu este segredo, então só os outros podem dar palpites. Aproveite o show!
refused-may-not-stop = Você não pode parar essa partida agora, porque tem outras pessoas jogando. Tente de novo { $when } se ninguém der palpite até lá.
refused-own-clock = Você não pode parar essa partida, porque ela tem o próprio relógio. Se ninguém continuar jogando, ela acaba { $when }.
refused-race-full = Esta corrida está cheia, com { $capacity } jogadores. Entre na próxima ou comece uma em outro canal.
refused-race-done = Você já terminou esta corrida. Vou postar os resultados quando ela acabar.
refused-duel-with-self = Você não pode ser seu próprio rival em um duelo. Escolha outra pessoa em `opponent`.
refused-not-in-duel = Esse duelo é entre outras duas pessoas. Comece o seu com `/cowbull duel`.
refused-not-challenged = Só quem recebeu o convite para o duelo pode responder. Quem convidou pode voltar atrás com `/cowbull stop`.
refused-already-accepted = Você já aceitou. `/cowbull board` mostra o duelo.
refused-duel-not-ready = O duelo ainda não começou. Ele precisa ser aceito, e os dois jogadores precisam escolher seus segredos. `/cowbull board` mostra o que falta.
refused-secret-already-chosen = Você já escolheu seu segredo, e não dá para trocar. Veja `/cowbull board`.
refused-not-your-turn = Ainda não é sua vez. Espere o outro lado dar o palpite.
refused-no-game = Não tem nenhuma partida rolando aqui.
refused-solo-is-open = Você ainda não terminou sua última partida solo aqui.
refused-channel-busy = Já tem uma partida rolando aqui. Entre nela ou jogue solo.
refused-channel-not-allowed = Não é permitido jogar neste canal. Tente em { $channels }.
refused-no-channel = O canal das partidas foi apagado. Peça a um administrador para escolher outro com `/cowbull-admin settings`.
refused-unknown-game = A partida desse botão não está mais aqui.
refused-rounds-need-race = Só as corridas têm `rounds`. Adicione `mode:race` ou tire `rounds`.
refused-opponent-is-bot = Esse bot não pode jogar. Escolha uma pessoa em `opponent`, ou tire essa opção para duelar comigo.
refused-opponent-erased = Seu rival daquele duelo não está mais aqui. Chame outra pessoa com `/cowbull duel`.
refused-level-needs-bot = `level` é só para um duelo contra mim. Tire `level` ou tire `opponent`.
refused-nothing-to-review = Ainda não tem nada para analisar. Posso analisar uma partida depois que ela termina, se tiver palpites que você pode ver.
refused-review-later = Sua análise precisa esperar esta corrida ou rodada terminar. Todo mundo nela tem a mesma sorte, então uma análise poderia ajudar quem ainda está jogando.
refused-mirror-own = Termine primeiro o enigma do dia, a corrida, a rodada ou o duelo em que você está. Lá não há dicas, e esta partida poderia servir para copiar os resultados, então até lá não posso ajudar aqui.
refused-mirror-chooser = Ainda não posso ajudar com esta partida. Alguém que escolheu um segredo para ela está no meio de uma partida sem dicas, e esta poderia copiar os resultados. Peça de novo quando a pessoa terminar.
refused-no-puzzle = Você não tem nenhum quebra-cabeça para responder.
refused-one-at-a-time = Ainda estou cuidando do seu último pedido. Tente de novo quando eu terminar.
refused-hint-needs-shared-board = Este tipo de partida não tem dicas. Quando ela terminar, `/cowbull review` mostra como você se saiu.
refused-hint-in-company = Você não pode pedir dica enquanto outros estão jogando, porque a partida deixaria de contar para todos. Quando ela terminar, use `/cowbull review`.
refused-daily-done = Você já jogou o enigma de hoje. O próximo chega { $when }.
refused-already-shared = Você já compartilhou isso.
refused-cannot-post = Não consigo postar nesse canal por conta própria. Me dê as permissões Ver canal, Enviar mensagens e Inserir links lá, ou use outro canal.
refused-forum = Isso é um fórum, e não consigo postar direto em um fórum. Escolha um canal de texto ou uma das postagens do fórum.
refused-private-thread = Esse tópico é privado, então só posso postar lá se for membro. Me mencione no tópico para me adicionar e depois use este comando lá.
refused-locked-thread = Esse tópico está trancado, então não posso postar lá. Destranque-o ou use outro canal.
silent-role = ⚠️ Minhas menções a { $role } ainda não vão avisar ninguém. Nas configurações desse cargo, permita que qualquer um o mencione.
refused-unknown-zone = Não conheço esse fuso horário, ou ele pode ser mais de um. Escolha um na lista enquanto digita, como `Europe/Madrid` ou `UTC+8`.
refused-setup-zone = Não conheço esse fuso horário, ou ele pode ser mais de um. Digite uma cidade grande próxima ou uma diferença, como { $names }.
refused-prize-without-season = O prêmio é para quem vence a temporada. Marque **Temporada mensal** ou deixe o prêmio vazio.
refused-prize-by-command = Sua temporada mensal foi configurada por comando. Deixe o prêmio vazio aqui e mude-o com `/cowbull events`.
refused-setup-over = Essa prévia já foi confirmada ou está desatualizada, então não mudei mais nada. Toque em **Configurar** para ver como está.
refused-unknown-player = Essa pessoa não terminou nenhuma partida aqui. Escolha alguém que já jogou ou tire `player`.
refused-not-a-player = Nunca vi essa pessoa jogar aqui. Escolha alguém de `/contest winners`.
refused-too-many-contests = Já tem { $limit } concursos em andamento, e esse é o limite. Primeiro encerre um com `/contest stop`.
refused-which-contest = Escolha um concurso em andamento com `name`: { $names }.
refused-season-with-hours = Uma temporada dura até o fim da semana ou do mês. Tire `hours` ou tire `every`.
refused-no-daily-in-time = O enigma de hoje já começou, então só o de amanhã pode contar. Dê mais `hours` ao concurso.
refused-not-disqualified = Essa pessoa não está desclassificada deste evento.
refused-disqualified = Desclassificaram você de **{ $contest }**, e esta partida conta para esse concurso. Você ainda pode jogar solo.
refused-contest-name-taken = Outro evento já tem esse nome. Escolha um diferente.
refused-no-contest-running = Não tem nenhum concurso em andamento. Um administrador pode começar um com `/contest start`.
refused-no-contests = Este servidor ainda não teve nenhum concurso. Um administrador pode começar um com `/contest start`.
refused-unknown-contest = Nenhum concurso tem esse nome. Os últimos são: { $names }.
refused-time-unreadable = Não entendi esse horário.
refused-time-unknown-word = Não entendi "{ $word }" nesse horário.
refused-time-no-clock = Aí tem o dia, mas falta a hora.
refused-time-wrong-weekday = Essa data não cai nesse dia da semana.
refused-time-other-repeat = Esse horário diz de quanto em quanto tempo repetir, e o evento não se repete assim. Tire essas palavras.
refused-time-ambiguous-date-or-clock = Isso pode ser uma data ou uma hora. Uma data também precisa da hora, como em `2027-03-15 20:00`.
refused-time-ambiguous-length = Isso pode ser quanto tempo falta ou uma hora do dia.
refused-time-ambiguous-week = Isso pode ser nesta semana ou na próxima.
refused-time-readings = Digite assim o horário que você quer ({ $zone }):
refused-time-ambiguous-date = Não dá para saber qual é o dia e qual é o mês.
refused-time-ambiguous-hour = Essa hora pode ser antes ou depois do meio-dia.
refused-time-ambiguous-word = Uma palavra desse horário pode significar duas coisas.
refused-time-past = Esse horário já passou.
refused-time-too-far = Faltam mais de { $days } dias para isso.
refused-time-examples = Tente `in 10m`, `20:00`, `fri 8pm` ou `2027-01-08 20:00`. O fuso horário deste servidor é { $zone }.
refused-too-many-tournaments = Já tem { $limit } torneios marcados, e esse é o limite. Primeiro cancele um com `/tournament cancel`.
refused-tournament-name-taken = Um torneio marcado ou um concurso em andamento já tem esse nome. Escolha outro.
refused-which-tournament = Escolha um torneio com `name`: { $names }.
refused-tournament-full = Este torneio está cheio, com { $limit } jogadores.
refused-too-few-entrants = Um torneio precisa de pelo menos dois jogadores. Espere até eles tocarem em **Entrar**.
refused-lobby-closed = Este torneio já começou ou já terminou. `/cowbull events` mostra os próximos.
refused-part = Nada mudou, porque tem um problema em **{ $part }**. Toque em **Editar** para voltar ao que você digitou.
refused-tournament-begun = Este torneio já começou, então não dá para mudar o horário nem o canal.
refused-event-over = Esse evento já terminou.
refused-event-changed = Esse evento mudou depois que este botão apareceu, então não fiz nada. Veja o evento de novo.
refused-edited-meanwhile = Outra pessoa mudou isso enquanto seu formulário estava aberto. Agora está assim: { $value }
refused-seasons-end = Uma temporada termina junto com a semana ou o mês, então não dá para mudar o fim dela.
refused-not-your-channel = Você não pode postar nesse canal. Escolha um em que você possa.
refused-contact-is-bot = O contato precisa ser uma pessoa.
refused-not-in-event = Essa pessoa não participa deste evento.
refused-taken-out = Um organizador tirou você deste torneio.
refused-role-required = Você precisa do cargo { $role } para entrar neste torneio. Pergunte a um administrador como consegui-lo.
refused-no-second-go = Você já estava participando antes de seus dados serem apagados, então não pode entrar de novo. Você pode jogar na próxima.
refused-still-blocked = Essa pessoa está bloqueada. Use `/cowbull-admin unblock` primeiro.
refused-too-late-to-correct = Os resultados só podem ser corrigidos até { $days } dias depois do fim.
refused-play-has-moved-on = O torneio seguiu sem essa pessoa, e o confronto dela não existe mais. Ela não pode mais ser readmitida.
refused-not-in-round = Você não tem tabuleiro nesta rodada. Toque em **Minha posição** para ver por quê.
refused-text-length = `{ $option }` precisa ter de 1 a { $most } caracteres, e pelo menos um deve ser visível.
refused-file-too-big = Esse arquivo é grande demais para o Discord. Peça uma cópia a quem cuida deste bot.
refused-servers-only = Isso só funciona em um servidor. Aqui você pode jogar com `/cowbull start`.
refused-managers-only = Para isso é preciso ter a permissão Gerenciar servidor. Peça ajuda a alguém que tenha.
refused-organisers-only = Para isso é preciso ter o cargo { $role } ou a permissão Gerenciar servidor.
refused-blocked = Um administrador bloqueou você nas partidas deste servidor.
refused-blocked-until = Um administrador bloqueou você nas partidas deste servidor. O bloqueio acaba { $when }.
refused-too-long = As partidas aqui duram no máximo { $most } min. Diminua `minutes` ou tire essa opção.
refused-everyone = Escolha um cargo próprio para isso, como `@Players`. Não pode ser o de todo mundo.
refused-others-turn = Deixe outra pessoa dar um palpite primeiro. Se ninguém der, você pode jogar de novo { $when }.
refused-roles-unknown = Não consegui ver os cargos deste servidor. Preciso ser membro daqui para dar um. Tente de novo ou tire o cargo.
refused-role-unknown = Não encontrei o cargo { $role }. Escolha outro.
refused-role-managed = { $role } é de um app ou do Discord, então ninguém pode dar esse cargo. Crie um cargo comum, como `@Champion`.
refused-role-powerful = { $role } tem permissões de moderador, então não pode ser prêmio. Crie um cargo sem permissões, como `@Champion`.
refused-role-above-caller = { $role } não está abaixo do seu cargo mais alto. Escolha um mais baixo.
refused-role-above-bot = { $role } não está abaixo do meu cargo. Em Configurações do servidor > Cargos, arraste o meu para cima dele e tente de novo.
refused-role-no-permission = Preciso de Gerenciar cargos para dar { $role }. [Adicione essa permissão]({ $link }) e tente de novo.
refused-too-many-channels = Cabem no máximo { $limit } canais na lista. Primeiro tire um com `remove-channel`.
refused-channel-not-listed = Esse canal não está na lista. `/cowbull-admin settings` mostra quais estão.
refused-category = Isso é uma categoria. Escolha um dos canais dela.
refused-out-of-range = `{ $option }` precisa ser de { $least } a { $most }.
refused-missing-option = Esse comando precisa de `{ $option }`. Adicione essa opção e tente de novo.
refused-bad-option = `{ $option }` não pode ter esse valor. Corrija e tente de novo.
refused-bad-choice = `{ $option }` precisa ter um destes valores: { $choices }.
refused-unknown-command = Não conheço esse comando, opção ou botão. `/cowbull help` mostra o que eu sei fazer.
refused-old-button = Esse botão é antigo demais e não funciona mais. Toque em **Menu** para continuar.
refused-crowded = Tem muita gente aqui me pedindo listas e análises agora. Tente de novo daqui a pouco.
refused-busy = Estou com coisa demais para fazer agora, e nada foi mudado. Tente de novo daqui a pouco.
refused-fault = Desculpe, algo deu errado do meu lado, e nada foi mudado. Tente de novo daqui a pouco.
reply-refused = O Discord bloqueou minha resposta, talvez por causa do AutoMod deste servidor. O que você fez continua valendo.

terminal-welcome =
    Digite um palpite como `4851` para começar uma partida. `menu` mostra todos os modos de jogo, e `help`, as regras.
    Para apertar um botão, digite o nome dele. Com `bob: 4851` você joga como outra pessoa. Com `quit` você sai.
terminal-private = só para { $name }
terminal-saved = Salvo como { $file }.
terminal-did-you-mean = Isso não é um palpite nem um comando. Você quis dizer { $name }?
terminal-in-seconds = em { $count } s
terminal-in-minutes = em { $count } min
terminal-in-hours = em { $count } h

typed-time =
    filler: ao, o, de, da, na, no, este, esta, no dia
    joiner: do, e
    at: a, às
    count: uma, um; dois, duas; três; quatro; cinco; seis; sete; oito; nove; dez; onze; doze
    half: meia
    in: em, daqui a, daqui, dentro de
    seconds: segundo, segundos
    minutes: minuto, minutos
    half-hour: meia hora
    hours: hora, horas
    days: dia, dias
    weeks: semana, semanas
    ago: há, atrás
    day-before: anteontem
    yesterday: ontem
    today: hoje
    tonight: esta noite, hoje à noite
    tomorrow: amanhã
    day-after: depois de amanhã
    weekday: segunda-feira, segunda, seg; terça-feira, terça, ter; quarta-feira, quarta, qua; quinta-feira, quinta, qui; sexta-feira, sexta, sex; sábado, sáb; domingo, dom
    weekdays: segundas; terças; quartas; quintas; sextas; sábados; domingos
    month: janeiro; fevereiro, fev; março; abril, abr; maio, mai; junho; julho; agosto, ago; setembro, set; outubro, out; novembro; dezembro
    next: próxima, próximo, que vem
    next-week: próxima semana, semana que vem
    every: toda, todo, todas as, todos os, cada
    weekly: toda semana, todas as semanas
    every-day: todo dia, todos os dias
    morning: da manhã, de manhã, madrugada
    afternoon: tarde
    night: noite, noites
    noon: meio-dia, meio dia
    midnight: meia-noite, meia noite
    hour-mark: horas, hora, hs, hr, hrs
