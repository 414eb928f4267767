### Brazilian Portuguese. It is model-translated from the English.

# Glossary. The player is "você".
# wave: onda; stage: fase; run: partida; daily: desafio diário; Threat: Ameaça; omen: presságio
# feat: façanha; Career: Carreira; look: visual; board: ranking; rank: posição on a board, nível of a card
# move: técnica; upgrade: melhoria; fusion: fusão; relic: relíquia; build: arsenal; gear: engenhocas
# gun: rifle; kill: abate; drops: itens; most hearts: vida máxima; heavy: pesado; banner: estandarte
# chill: resfriar; freeze: congelar; shatter: estilhaçar; shock: eletrizar; oil: óleo; shockwave: tremor
# room: sala; lobby: lobby; invite: convite; host: anfitrião; seat: vaga; pad: controle; controls: comandos
# Siege: Cerco; Skyway: Céus; Warren: Covil; Expedition: Expedição

language-name = Português (Brasil)
decimal-separator = ,

## battle

battle-kills = Abates
battle-choosing = Escolhendo
battle-fighting = Lutando
battle-summary = onda { $wave }, { $score } pontos
hud-team-score = pontos do time
hud-score = pontos
hud-away = ausente
hud-paused = pausou
hud-down = CAIU
hud-practice = TREINO
hud-waiting = Esperando { $seconds } s pela volta de um aliado
hud-player-tag = J{ $number }
battle-teammate-choosing = escolhendo
battle-wave = ONDA { $wave }
battle-seconds-left = Faltam { $seconds } s
hud-combo-most = MÁX
battle-close-call = POR UM TRIZ!
battle-get-ready = Prepare-se!
battle-goblins =
    { $count ->
        [0] { $count } goblins
        [one] { $count } goblin
       *[other] { $count } goblins
    }
battle-explosion = Bum!
battle-shatter = Crec!
battle-leap = Zap!
battle-goblins-left =
    { $count ->
        [0] Restam { $count } goblins
        [one] Resta { $count } goblin
       *[other] Restam { $count } goblins
    }
battle-help-teammate = Ajude { $name }!
battle-watching-or-click = Vendo { $name }. { $key } ou clique para trocar
battle-watching = Vendo { $name }. { $key } para trocar
battle-watch = { $key } para ver um aliado
advice-others-choosing = Esperando os outros escolherem
advice-being-revived = Aguente: estão reanimando você
advice-supplies-wait = Cumpra o objetivo! Até lá, a bomba não recarrega e não vem kit médico
advice-down = Você caiu. Rasteje até um aliado!
advice-reviving = Reanimando…
advice-leech = Sanguessuga! Livre-se dela com { $keys }
advice-keg = Leve o barril à barricada. Arremesse com { $keys }
advice-ballista = { $keys } dispara a balista
advice-revive = Para reanimar um aliado, fique ao lado dele sem levar dano
advice-run = { $keys } para correr
advice-jump = { $keys } para pular. Segure para ir mais alto
advice-gun = { $keys } para atirar
advice-sword = { $keys } para a espada
advice-bow = { $keys } para o arco. As flechas atravessam uma fila inteira
advice-bomb = { $keys } para a bomba, quando forem muitos
advice-drop = { $keys } para descer da plataforma em que você está
advice-sword-and-pots = { $keys } para a espada. Ela também quebra vasos
advice-hero-move = { $keys } para a sua técnica. Nada fere você enquanto ela dura
banner-wave-cleared = ONDA VENCIDA!
banner-victory = VITÓRIA!
    .advice = Os goblins foram vencidos. Agora veja quanto você aguenta
banner-new-goblin = NOVO: { $goblin }
banner-objective-won = MANDOU BEM
    .reward = { $gold } de ouro e um coração para todos
banner-objective-lost = SEM PRÊMIO
    .advice = O objetivo falhou. Termine a onda
banner-horde = A HORDA
    .advice-siege = Cinco investidas. Uma bomba não vai bastar
    .advice-warren = Cinco investidas. Atraia-os para os espinhos
banner-boss-falls = { $goblin } caiu!
results-victory = VITÓRIA
results-game-over = FIM DE JOGO
results-new-best = Novo recorde!
results-unranked = Esta partida não conta para o seu recorde
results-did-not-play = Você não jogou nesta partida
results-no-best = Ainda sem recorde
results-best = Recorde atual: { $score }
results-from-departed = { $score } de quem saiu
results-waves-cleared =
    { $waves ->
        [0] Nenhuma onda vencida no { $difficulty }
        [one] { $waves } onda vencida no { $difficulty }
       *[other] { $waves } ondas vencidas no { $difficulty }
    }
results-wave-reached = Chegou à onda { $wave }
ending-goblins-left =
    { $left ->
        [0] A onda estava quase vencida.
        [one] Só restava { $left } goblin.
       *[other] Restavam { $left } goblins.
    }
ending-goblin = Golpe final: { $goblin }. { ending-goblins-left }
ending-missile = Um projétil levou o último coração. { ending-goblins-left }
ending-trap = Os espinhos deram a última palavra. { ending-goblins-left }
ending-fall = Foi um tombo além da conta. { ending-goblins-left }
ending-overrun = Os goblins furaram a defesa. { ending-goblins-left }
praise-revives = Salva-vidas
    .deed =
        { $count ->
            [one] Reanimou um amigo
           *[other] Reanimou amigos { $count } vezes
        }
praise-combo = Imparável
    .deed = Um combo de { $count }
praise-sword = Espadachim
    .deed = { $count } na espada
praise-gun = Bom de tiro
    .deed = { $count } no tiro
praise-bow = Olho de lince
    .deed = { $count } na flechada
praise-bomb = Big bang
    .deed = { $count } pelos ares
praise-gear = Inventor
    .deed = { $count } por engenhoca e armadilha
praise-kills = Mata-goblins
    .deed = { $count } surrados no total
praise-anybody = Valente
    .deed = { $score } pontos
    .stood = Não arredou pé
build-upgrades = Melhorias { $used }/{ $places }
build-relics = Relíquias { $used }/{ $places }
build-hero = { $name }: { $text } { $rule }
build-dealt = { $percent }% do dano
build-gear = Engenhoca/armadilha
build-burning = Queimadura
build-reactions = Reações

## cards

hero-gunner = Atirador
    .move = Coice
    .text = Um tiro à queima-roupa de { $damage } de dano que joga você longe.
    .rule = Embalado
    .rule-text = O rifle acelera enquanto você atira, em até { $gun_spin_up }%.
    .party = Eletriza o que acerta, e os eletrizados levam mais dano de todos.
hero-duelist = Duelista
    .move = Estocada
    .text = Atravesse uma fila, cortando todos.
    .rule = Gingado
    .rule-text = Guarda { $move_charges } estocada de reserva e corta { $sword_damage }% mais forte.
    .party = Golpes pesados estilhaçam os congelados.
hero-ranger = Mateiro
    .move = Pirueta
    .text = Salte e deixe um laço que prende goblins por { $hold } s.
    .rule = Nada se perde
    .rule-text = { $arrow_return }% das flechas podem ser recolhidas, e abates dão mais. Vida máxima: −{ $hearts }.
    .party = As flechas incendeiam goblins.
hero-bombardier = Bombardeiro
    .move = Salto-bomba
    .text = Salte numa explosão de fogo que repele goblins.
    .rule = Morteiro
    .rule-text = Lança granadas. A bomba recarrega { $bomb_reload }% antes.
    .party = As granadas cobrem goblins de óleo, prontos para queimar.
hero-warden = Guardião
    .move = Investida
    .text = Atropele a multidão com { $damage } de dano pesado.
    .rule = Baluarte
    .rule-text = Lento, mas o escudo barra projéteis pela frente. Vida máxima: +{ $hearts }.
    .party = Protege quem está atrás e atrai goblins.
hero-engineer = Engenheiro
    .move = Torreta
    .text = Salte e deixe uma torreta por { $time } s.
    .rule = Gambiarra
    .rule-text = Rifle fraco, mas as torretas têm todas as melhorias dele.
    .party = Aliados perto de uma torreta nova recuperam a técnica.
hero-frostcaller = Criomante
    .move = Lampejo
    .text = Suma e reapareça, congelando tudo o que fica para trás.
    .rule = Sopro gelado
    .rule-text = O rifle é um cone curto que atravessa multidões.
    .party = Resfria multidões até congelar e reanima de longe.
hero-turncoat = Vira-casaca
    .move = Fumaça
    .text = Suma por { $safe } s. Nada pode ver nem ferir você.
    .rule = Punhalada
    .rule-text = { $percent }% mais dano ao sair da fumaça. Vida máxima: −{ $hearts }.
    .party = Abates dão { $gold }% mais ouro a todos.
upgrade-ricochet = Ricochete
    .text = Tiros quicam para outros goblins com { $damage } de dano. Ricochetes: { $hits }.
upgrade-chain = Raio em Cadeia
    .text = Tiros saltam para mais { $count } com { $damage } de dano e os eletrizam.
upgrade-split = Tiro Múltiplo
    .text = O rifle dispara mais { $count } em leque, com { $percent }% do dano.
upgrade-overclock = Sobrecarga
    .text = O rifle atira { $gun_rate }% mais rápido.
upgrade-blast = Tiro Explosivo
    .text = Tiros explodem: { $damage } de dano ao redor.
upgrade-seeker = Teleguiado
    .text = Tiros seguem o alvo e dão { $gun_damage }% mais dano.
upgrade-drill = Brocas
    .text = Tiros atravessam mais { $pierce } na multidão e dão { $gun_damage }% mais dano.
upgrade-incendiary = Incendiário
    .text = { $chance }% dos tiros incendeiam goblins, e todos dão { $gun_damage }% mais dano.
upgrade-cryo = Criocélulas
    .text = { $chance }% dos tiros resfriam, e todos dão { $gun_damage }% mais dano.
upgrade-wave = Onda Cortante
    .text = Cada corte lança uma onda pela multidão: { $damage } de dano.
upgrade-whirl = Rodopio
    .text = Cortes acertam atrás também, { $sword_damage }% mais fortes.
upgrade-long-blade = Lâmina Longa
    .text = A espada vai mais longe e dá { $sword_damage }% mais dano.
upgrade-riposte = Revide
    .text = +{ $percent }% de dano em quem prepara um golpe. O que você rebate volta em { $count } estilhaços.
upgrade-leech = Sangria
    .text = Abates com espada podem curar, a cada { $rest } s. Ela dá { $sword_damage }% mais dano.
upgrade-flurry = Rajada
    .text = A espada fica { $sword_rate }% mais rápida.
upgrade-sunder = Ruptura
    .text = Cortes dão { $sword_damage }% mais dano e estilhaçam congelados.
upgrade-storm-blade = Lâmina Trovão
    .text = Cada corte salta para { $count } goblins com { $damage } de dano e os eletriza.
upgrade-volley = Saraivada
    .text = O arco dispara mais { $count } de graça, com { $percent }% do dano.
upgrade-fletcher = Flecheiro
    .text = Flechas caem { $arrow_drops }% mais, saem { $bow_rate }% mais rápido e dão { $bow_damage }% mais dano.
upgrade-fire = Flechas de Fogo
    .text = Flechas explodem em chamas: { $damage } de dano.
upgrade-frost = Flechas de Gelo
    .text = Flechas congelam tudo ao redor por { $hold } s.
upgrade-heavy-draw = Arco Pesado
    .text = Flechas mais largas, que dão { $bow_damage }% mais dano e estilhaçam congelados.
upgrade-rain = Chuva Afiada
    .text = { $count } flechas caem do céu onde você acerta.
upgrade-tar = Flecha de Breu
    .text = Flechas deixam uma poça de óleo e dão { $bow_damage }% mais dano.
upgrade-double-jump = Pulo Duplo
    .text = Pule de novo no ar. Isso e a sua técnica explodem: { $damage } de dano.
upgrade-stomp = Pisão
    .text = Pousar de um pulo ou da técnica causa uma explosão pesada: { $damage } de dano.
upgrade-drone = Drone
    .text = Um drone atira por você a cada { $interval } s.
upgrade-orbs = Orbes de Plasma
    .text = { $orbs } orbes cercam você, ferindo goblins e barrando flechas.
upgrade-vigour = Vigor
    .text = Soma { $hearts } aos seus corações e enche todos. Cada onda cura { $amount }.
upgrade-magnet = Ímã
    .text = Itens caem { $luck }% mais e voam até você. Abates rendem { $gold }% mais.
upgrade-second-wind = Novo Fôlego
    .text = Recarga da técnica +{ $move_rate }%, velocidade +{ $speed }%. Dano logo após: +{ $percent }%.
upgrade-fire-trail = Rastro de Fogo
    .text = Sua técnica deixa o chão em chamas por { $time } s.
upgrade-oil-flask = Pote de Óleo
    .text = A cada { $interval } s, você joga um pote de óleo: { $damage } de dano.
upgrade-frost-aura = Aura Gélida
    .text = Goblins próximos são resfriados e levam { $damage } de dano a cada { $interval } s.
upgrade-short-fuse = Pavio Curto
    .text = A bomba recarrega { $bomb_reload }% antes. { $chance }% dos abates explodem: { $damage } de dano.
upgrade-catalyst = Catalisador
    .text = Todo dano +{ $damage }%. Queimaduras e reações: +{ $status_damage }%.
fusion-thunderstorm = Trovoada
    .text = { $chance }% dos tiros invocam um raio de { $damage } de dano.
fusion-comet = Cometa
    .text = Um tiro em { $every } lança um cometa pela multidão: { $damage } de dano.
fusion-railgun = Supercanhão
    .text = Um tiro em { $every } é uma lança pesada que vara a fila toda: { $damage } de dano.
fusion-dragon-breath = Bafo de Dragão
    .text = O rifle cospe um cone de fogo ao atirar: { $damage } de dano.
fusion-blizzard = Nevasca
    .text = A cada { $interval } s, { $count } estacas pesadas de gelo voam ao seu redor.
fusion-tempest = Vendaval
    .text = Um corte em { $every } ergue um tornado de cada lado.
fusion-executioner = Carrasco
    .text = Um corte em { $every } racha o chão à frente: { $damage } de dano.
fusion-splinter = Farpas
    .text = Flechas estouram em { $count } estilhaços pesados.
fusion-deluge = Dilúvio
    .text = A cada { $interval } s, uma salva grátis de { $count } flechas acha um goblin.
fusion-earthshaker = Terremoto
    .text = Pousar solta um tremor pesado para cada lado: { $damage } de dano.
fusion-halo = Halo
    .text = A cada { $interval } s, um raio salta de você para { $count } goblins.
fusion-phoenix = Fênix
    .text = Sua técnica lança { $count } cometas em chamas. Cargas: +{ $move_charges }.
relic-fifth-shell = Quinta Granada
    .text = Um tiro em { $every } também lança uma granada de { $damage } de dano.
relic-whetstone = Amolador
    .text = Um corte em { $every } lança uma onda pesada de { $damage } de dano.
relic-tinderbox = Pederneira
    .text = Sua espada incendeia goblins.
relic-oil-can = Almotolia
    .text = Sua técnica deixa uma poça de óleo por { $time } s.
relic-horseshoe = Ferradura
    .text = Itens caem { $luck }% mais, e seus abates dão { $gold }% mais ouro.
relic-spyglass = Luneta
    .text = { $percent }% mais dano a goblins distantes.
relic-knuckles = Soco-Inglês
    .text = { $percent }% mais dano a goblins próximos.
relic-anvil = Bigorna
    .text = { $percent }% mais dano sem se mover. Você anda { $speed }% mais devagar.
relic-feather = Pena
    .text = Você corre { $speed }% mais, e a técnica recarrega { $move_rate }% mais rápido.
relic-thorn-mail = Cota Espinhosa
    .text = Levar dano causa uma explosão pesada: { $damage } de dano.
relic-piggy-bank = Cofrinho
    .text = Mais { $amount } de ouro após cada onda.
relic-deep-quiver = Aljava Funda
    .text = { $amount } flechas no início de cada onda, com { $bow_damage }% mais dano.
relic-snow-globe = Globo de Neve
    .text = { $chance }% dos seus abates congelam ao redor por { $hold } s.
relic-two-faced-mask = Máscara de Jano
    .text = O rifle atira para trás também, com { $gun_range }% menos alcance.
relic-war-horn = Berrante
    .text = Todos começam cada onda em frenesi.
relic-bandage = Atadura
    .text = Você reanima { $revive_rate }% mais rápido. Reanimações e ondas curam o mais fraco.
relic-loving-cup = Taça Fraterna
    .text = Corações que sobram vão para o aliado mais fraco. Itens caem { $luck }% mais.
relic-storm-bell = Sino do Trovão
    .text = A cada { $interval } s, um raio eletriza { $count } goblins: { $damage } de dano.
relic-powder-horn = Polvorinho
    .text = { $chance }% dos seus abates explodem em chamas: { $damage } de dano.
relic-bellows = Fole
    .text = { $percent }% mais dano a quem está em chamas. { $chance2 }% as espalham ao morrer.
relic-ice-pick = Quebra-Gelo
    .text = { $percent }% mais dano a alvos resfriados. Todo golpe estilhaça congelados.
relic-lightning-rod = Para-Raios
    .text = { $chance }% dos golpes em eletrizados invocam um raio de { $damage } de dano.
relic-giants-tooth = Dente de Gigante
    .text = { $percent }% mais dano a chefes, mas { $damage }% menos no geral.
relic-angel-trumpet = Trombeta Celeste
    .text = Reanimar causa uma explosão de { $damage } de dano. { $chance2 }% das suas feridas protegem todos por { $time } s.
relic-battle-standard = Pendão de Guerra
    .text = Sua bomba dobra o dano de todos por um tempo e recarrega { $bomb_reload }% antes.
relic-spare-spring = Mola Extra
    .text = Mais { $move_charges } cargas de técnica, com recarga { $move_rate }% mais lenta.
relic-merchants-seal = Selo do Mercador
    .text = Tudo custa { $prices }% menos. Itens caem { $luck }% menos.
relic-hourglass = Ampulheta
    .text = { $chance }% dos abates devolvem sua técnica, uma vez a cada { $rest } s.
relic-pavise = Pavês
    .text = Um escudo que barra projéteis e protege aliados. Você anda { $speed }% mais devagar.
relic-dragon-egg = Ovo de Dragão
    .text = A bomba incendeia o chão por { $time } s e recarrega { $bomb_reload }% antes.
relic-second-soul = Segunda Alma
    .text = Ao cair, levante com { $amount } corações, uma vez a cada { $rest } s. Vida máxima: −{ $hearts }.
relic-clockwork-twin = Gêmeo Mecânico
    .text = Sua técnica deixa uma torreta com seu rifle por { $time } s.
relic-dancing-blade = Lâmina Dançante
    .text = A cada { $interval } s, uma lâmina voa num goblin: { $damage } de dano de espada.
relic-alchemists-stone = Pedra Filosofal
    .text = Todo golpe pode queimar, untar, resfriar ou eletrizar. Queimaduras e reações: +{ $status_damage }%.
relic-round-table = Távola Redonda
    .text = Todos recuperam um coração após cada onda. Você dá { $damage }% mais dano.
relic-last-candle = Última Vela
    .text = { $damage }% mais dano, e mais { $percent }% no último coração. Vida máxima: −{ $hearts }.
relic-glass-cannon = Canhão de Vidro
    .text = { $damage }% mais dano, mas cada golpe tira mais { $wounds } dos seus corações.
relic-blood-pact = Pacto de Sangue
    .text = Abates podem curar, a cada { $rest } s. Vida máxima: −{ $hearts }.
relic-midas-hand = Mão de Midas
    .text = Seus abates dão { $gold }% mais ouro a todos. Você dá { $damage }% menos dano.
relic-berserker-mask = Máscara da Fúria
    .text = Levar dano põe você em frenesi. Vida máxima: −{ $hearts }.
relic-cracked-keg = Barril Rachado
    .text = A cada { $interval } s, sai uma granada de óleo para cada lado. A técnica recarrega { $move_rate }% mais devagar.
relic-widows-veil = Véu da Viúva
    .text = { $percent }% mais dano logo após a técnica, mas { $damage }% menos no geral.
stat-hearts = Vida máxima
stat-wounds = Vida perdida por golpe
stat-speed = Rapidez
stat-air-jumps = Pulos no ar
stat-move-charges = Cargas
stat-move-rate = Recarga da técnica
stat-damage = Dano
stat-status-damage = Dano de efeitos
stat-gun-damage = Dano do rifle
stat-gun-rate = Cadência
stat-gun-spin-up = Cadência extra
stat-gun-range = Alcance rifle
stat-homing = Rastreio
stat-pierce = Atravessa
stat-sword-damage = Dano da espada
stat-sword-rate = Ritmo espada
stat-sword-reach = Alcance espada
stat-whirl = Acerta atrás
stat-bow-damage = Dano do arco
stat-bow-rate = Ritmo arco
stat-arrow-width = Largura flecha
stat-arrows = Flechas
stat-arrow-drops = Flechas achadas
stat-arrow-return = Flechas recuperáveis
stat-bomb-reload = Recarga bomba
stat-orbs = Orbes
stat-drone = Drone
stat-shield = Escudo
stat-lure = Atrai goblins
stat-stealth = Furtivo
stat-repair = Conserta o portão
stat-revive-range = Alcance reanimar
stat-revive-rate = Ritmo reanimar
stat-luck = Itens
stat-magnet = Raio de coleta
stat-gold = Ouro
stat-prices = Preços
figure-damage = Dano
figure-count = Número
figure-hits = Ricochetes
figure-radius = Raio
figure-chance = Chance
figure-percent = Bônus
figure-interval = A cada
figure-rest = Espera
figure-hold = Dura
figure-percentage = { $value }%
figure-seconds = { $value } s
cards-other-table = Este servidor tem cartas diferentes das do seu jogo. Atualize os dois para a mesma versão.

## career

omen-darkness = Escuridão
    .text = Você só vê o que está perto
omen-imp-storm = Diabruras
    .text = Diabretes vêm em bandos
omen-elites = Elites
    .text = Menos goblins, mas um terço usa coroa
omen-low-gravity = Ar Rarefeito
    .text = Você flutua, e saltadores vêm em bandos
omen-splitting = Divisão
    .text = Goblins mortos deixam nanicos
omen-powder = Pólvora
    .text = Goblins mortos deixam barris acesos
omen-blood-moon = Lua de Sangue
    .text = Goblins bem mais rápidos
omen-famine = Fome
    .text = Sem kits médicos nem corações
omen-glass = Vidro
    .text = Goblins frágeis, e golpes tiram dois corações
omen-swarm = Enxame
    .text = Bem mais goblins, porém mais fracos
omen-bombardment = Bombardeio
    .text = Pedras caem onde você está
omen-wild-hunt = Caçada Feroz
    .text = Monta-lobos vêm em bandos
challenge-threat = Ameaça { $step }
challenge-daily = Diário
    .dated = Diário { $date }
threat-1 = As regras de sempre.
threat-2 = Há elites em toda onda.
threat-3 = Além disso, os chefes são mais duros e trazem o dobro de guardas.
threat-4 = Além disso, corações não voltam entre as fases.
threat-5 = Além disso, toda rota de encruzilhada tem presságio.
threat-6 = Além disso, alguns goblins deixam um barril aceso.
threat-7 = Além disso, vem só metade dos kits médicos e corações.
threat-8 = Não há estandarte: a primeira queda é a última.
setup-threat = Ameaça
    .opens = { $rule } Vença no Normal ou no Difícil para abrir a Ameaça { $next }.
setup-daily = A mesma partida para todos em { $date } (UTC): { $hero }, com todas as cartas.
scores-day = Dia (UTC)
results-unlocked = Prêmio por { $feat }
results-threat-opened = Liberada
results-more-unlocks = Mais { $count } prêmios
    .where = Veja sua Carreira
feat-hold = Não Passarão
    .task = Vença 3 ondas numa partida
feat-bomb = Demolição
    .task = Exploda 30 goblins numa partida
feat-waves-total = Calejado
    .task = Vença 40 ondas no total
feat-objectives = Confiável
    .task = Cumpra 20 objetivos no total
feat-runs-1 = Recruta
    .task = Termine uma partida, vença ou não
feat-runs-2 = Pajem
    .task = Termine 2 partidas
feat-runs-3 = Escudeiro
    .task = Termine 3 partidas
feat-runs-6 = Guarda
    .task = Termine 6 partidas
feat-runs-9 = Sargento
    .task = Termine 9 partidas
feat-runs-12 = Cavaleiro
    .task = Termine 12 partidas
feat-runs-15 = Capitão
    .task = Termine 15 partidas
feat-runs-18 = Barão
    .task = Termine 18 partidas
feat-runs-21 = Comandante
    .task = Termine 21 partidas
feat-runs-24 = Marechal
    .task = Termine 24 partidas
feat-runs-27 = Paladino
    .task = Termine 27 partidas
feat-runs-30 = Lenda
    .task = Termine 30 partidas
feat-king = Regicida
    .task = Derrote o Rei Goblin
feat-flawless = Invicto
    .task = Derrote o Rei sem perder uma fase
feat-threat-3 = Impávido
    .task = Vença na Ameaça 3
feat-threat-5 = Destemido
    .task = Vença na Ameaça 5
feat-threat-8 = Nada Mais a Temer
    .task = Vença na Ameaça 8
feat-heroes = Mil Faces
    .task = Vença com 4 heróis em qualquer Ameaça
feat-omens = Abusando da Sorte
    .task = Vença 8 fases com presságio
feat-many-omens = Mau Agouro
    .task = Vença 40 fases com presságio
feat-stages = Pé na Estrada
    .task = Vença 100 fases no total
feat-daily = Prato do Dia
    .task = Termine um Diário
feat-kills-total = Flagelo Goblin
    .task = Mate 15.000 goblins no total
feat-gun-total = Tiro Certeiro
    .task = Fuzile 4.000 goblins no total
feat-sword-total = Ás de Espadas
    .task = Fatie 4.000 goblins no total
feat-bow-total = Na Mosca
    .task = Espete 1.500 goblins no total
feat-bomb-total = Terra Arrasada
    .task = Exploda 2.000 goblins no total
feat-gear-total = Sem as Mãos
    .task = Mate 3.000 goblins no total com técnicas e engenhocas
feat-revive-total = Socorrista
    .task = Reanime 15 aliados no total
feat-company = Boa Companhia
    .task = Vença 5 ondas com um amigo ou um bot
feat-relics = Colecionador
    .task = Tenha 6 relíquias
feat-statuses = Elementalista
    .task = Cause 30.000 de dano com fogo ou reações numa partida
feat-purse = Bolso Cheio
    .task = Junte 300 de ouro
feat-goblins-met = Naturalista
    .task = Conheça 20 tipos de goblin
feat-cards-met = Cartomante
    .task = Veja 75 cartas
feat-skyway = Voando Alto
    .task = Chegue ao nível 5 de Céus
feat-boss = Mata-Gigantes
    .task = Vença 5 ondas, com chefe e tudo
feat-horde = Contra a Maré
    .task = Vença 7 ondas, com horda e tudo
feat-victory = Queixo Caído
    .task = Vença 15 ondas
feat-gun = Cano Quente
    .task = Fuzile 250 goblins numa partida
feat-sword = Picadinho
    .task = Fatie 200 goblins numa partida
feat-bow = Caçador
    .task = Espete 150 goblins numa partida
feat-fusion = Alquimista
    .task = Funda duas melhorias
feat-revive = Anjo da Guarda
    .task = Reanime 3 aliados numa partida
feat-combo = Sem Freio
    .task = Faça um combo de 40
feat-score = Campeão
    .task = Faça 200.000 pts
feat-progress = { $task } ({ $progress }/{ $goal })
reward-hero = Herói: { $hero }
    .unlocked = Novo herói: { $hero }
reward-look = Visual: { $look }
    .unlocked = Novo visual: { $look }
reward-relic = Relíquia: { $relic }
    .unlocked = Nova relíquia para encontrar: { $relic }
career-heading = Carreira
career-tab-feats = Façanhas
career-tab-goblins = Goblins
career-tab-cards = Cartas
career-tab-omens = Presságios
career-tab-runs = Partidas
career-feats = Feitas: { $done } de { $count }
career-met = Já viu { $met } de { $count }
career-best-threat = { $hero }: vitória na Ameaça { $step }
    .none = { $hero }: ainda sem vitória no Normal ou no Difícil
career-runs =
    { $count ->
        [0] { $count } partidas, venceu { $won }
        [one] { $count } partida, venceu { $won }
       *[other] { $count } partidas, venceu { $won }
    }
career-no-runs = Sem partidas
    .advice = Toda partida que você termina, vencendo ou não, fica aqui.
career-run-won = Vitória
career-run-lost = { $reached }, perdeu para { $goblin }
codex-unmet = A descobrir
    .advice = Você vai saber quando vir.
codex-locked = Relíquia bloqueada
codex-card =
    { $kind ->
        [relic] { $name }, uma relíquia
        [fusion] { $name }, uma fusão
       *[upgrade] { $name }, uma melhoria
    }

## common

thousands-separator = { "." }
player-count =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
mode-siege = Cerco
mode-skyway = Céus
mode-warren = Covil
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
arena-forge = Forja
arena-foundry = Fundição
arena-gatehouse = Portão
arena-gorge = Garganta
arena-pass = Passagem
arena-ramparts = Muralhas
arena-burrow = Toca
arena-grotto = Gruta
arena-vault = Cripta
arena-throne = Trono
any-map = Qualquer um
ping-milliseconds = { $ping } ms
window-title = Gobsmack
    .with-subtitle = { window-title }: { $subtitle }
common-back = Voltar
common-cancel = Cancelar
common-chat = Chat
common-done = Pronto
common-join = Entrar
common-main-menu = Menu inicial
common-paste = Colar
common-quit = Sair
common-scores = Recordes
common-settings = Opções
keyboard-page-lower = 1234567890-:qwertyuiop/#asdfghjkl.,'zxcvbnm
    .name = abc
keyboard-page-upper = !@$%&*()+=_;QWERTYUIOP[]ASDFGHJKL?~"ZXCVBNM
    .name = ABC
keyboard-page-accents = áàâäãåæçčéèêëíìîïłñóòôöõøœřšßúùûüýž<>{ "{}" }|\^`
    .name = áéñ
keyboard-hint-type = Digitar
keyboard-hint-delete = Apagar
keyboard-hint-space = Espaço
keyboard-hint-more = Mais
toast-bad-invite = Não é possível abrir esse convite. { $reason }
toast-link-in-game = Saia deste jogo primeiro e abra o convite de novo.
toast-links-unchanged = Os links de convite não foram alterados: { $reason }
toast-party-moved = O anfitrião moveu o grupo para { $address }
toast-nothing-saved = Você pode jogar, mas nada é salvo: { $reason }
toast-run-unsaved = Esta partida não está sendo salva, então não poderá ser continuada: { $reason }
toast-unknown-pad = O controle "{ $name }" é desconhecido, então usa o layout padrão. Se estiver errado, mude os comandos em Opções ou mapeie-o em SDL_GAMECONTROLLERCONFIG.
toast-skipped-music =
    { $count ->
        [1] { $file } foi ignorado: { $reason }
       *[other] { $count } arquivos ignorados, como { $file }: { $reason }
    }
toast-screenshot-saved = Captura salva como { $file }
toast-screenshot-failed = A captura não foi salva: { $reason }
    .no-home = não há pasta pessoal
    .folder = impossível gravar em { $folder }
    .file = impossível gravar { $file }
warning-feats-unsaved = As façanhas não estão sendo salvas. { $reason }
warning-settings-unsaved = As opções não estão sendo salvas. { $reason }
bot-name = { $name } (bot)
switch-on = Sim
switch-off = Não

## content

power-frenzy = Frenesi
    .text = ritmo em dobro
power-might = Força
    .text = dano em dobro
power-aegis = Égide
    .text = nada fere você
hat-plume = Penacho
hat-horns = Chifres
hat-ears = Orelhas
hat-crown = Coroa
hat-pirate = Pirata
hat-chef = Chef
hat-antlers = Galhada
hat-wizard = Mago
hat-halo = Auréola
hat-top = Cartola
hat-laurel = Louros
hat-bucket = Balde
hat-jester = Bufão
hat-mushroom = Cogumelo
hat-candle = Vela
hat-aviator = Aviador
hat-miner = Mineiro
hat-wolf = Lobo
hat-pumpkin = Abóbora
hat-feathered = Emplumado
hat-party = Festa
hat-flame = Chama
hat-skull = Caveira
hat-nest = Ninho
hat-wings = Asas
goblin-siege-grunt = Capanga
    .advice = Afaste-se quando a clava subir
goblin-siege-archer = Arqueiro
    .advice = Não pare, ou rebata as flechas com a espada
goblin-siege-imp = Diabrete
    .advice = Olhe para cima: ele paira e mergulha
goblin-siege-leaper = Saltador
    .advice = De olho nas plataformas: ele salta para onde você vai
goblin-siege-shield-bearer = Porta-Escudo
    .advice = De frente, os tiros quicam: vá por trás ou troque de arma
goblin-siege-sapper = Sapador
    .advice = Mate-o cedo, e o barril só fere goblins
goblin-siege-brute = Brutão
    .advice = Pule a pancada no chão
goblin-siege-shaman = Xamã
    .advice = Ele cura e invoca: mate-o primeiro
goblin-siege-leech = Sanguessuga
    .advice = Se ela grudar, use a espada ou a sua técnica
goblin-siege-banner-bearer = Porta-Bandeira
    .advice = Goblins perto da bandeira levam metade do dano: mate-o primeiro
goblin-siege-wolf-rider = Monta-Lobo
    .advice = Ao ouvir o uivo, prepare o pulo
goblin-siege-burrower = Cavador
    .advice = Saia do monte de terra e ataque quando ele surgir
goblin-siege-nest = Ninho
    .advice = Choca nanicos até ser destruído
goblin-siege-battering-ram = Aríete
    .advice = Quebre-o antes que ele quebre o portão
goblin-siege-runt = Nanico
    .advice = Fraco sozinho, mas nunca está só
goblin-siege-gnat = Mosquito
    .advice = Fraco sozinho, mas nunca está só
goblin-siege-warlord = Grubnash, o General
    .advice = Pule os tremores, fique acima da investida e saia da marca
goblin-siege-matriarch = Skreel, a Matriarca
    .advice = Rebata as bolas de fogo, pule o rasante e fique entre as marcas
goblin-siege-tinker = Fizzwick, o Inventor
    .advice = Saia da altura do feixe, evite as marcas e afaste-se das serras
goblin-warren-grunt = Capanga
    .advice = Afaste-se quando a clava subir
goblin-warren-archer = Arqueiro
    .advice = Fique atrás de uma parede ou rebata as flechas
goblin-warren-imp = Diabrete
    .advice = Ele avança de longe e voa sobre armadilhas
goblin-warren-leaper = Saltador
    .advice = Ele salta para onde você vai: use a técnica ou pare
goblin-warren-sapper = Sapador
    .advice = Atire nele cedo, e o barril só fere goblins
goblin-warren-brute = Brutão
    .advice = Use a técnica para passar pelos tremores
goblin-warren-shaman = Xamã
    .advice = Ele cura e invoca: mate-o primeiro
goblin-warren-leech = Sanguessuga
    .advice = Se ela grudar, use a espada ou a sua técnica
goblin-warren-banner-bearer = Porta-Bandeira
    .advice = Goblins perto da bandeira levam metade do dano: mate-o primeiro
goblin-warren-wolf-rider = Monta-Lobo
    .advice = Ao ouvir o uivo, saia da frente
goblin-warren-burrower = Cavador
    .advice = Saia do monte de terra e ataque quando ele surgir
goblin-warren-nest = Ninho
    .advice = Choca nanicos até ser destruído
goblin-warren-runt = Nanico
    .advice = Fraco sozinho, mas nunca está só
goblin-warren-gnat = Mosquito
    .advice = Fraco sozinho, mas nunca está só
goblin-warren-delver = Lamaçudo, o Escavador
    .advice = Use a técnica para passar pelos tremores, desvie da broca e saia das marcas
goblin-warren-matriarch = Skreel, a Matriarca
    .advice = Rebata as bolas de fogo, desvie do rasante e saia das marcas
trait-swift = Veloz
trait-armoured = Blindado
trait-volatile = Volátil
trait-mending = Regenera
trait-brood = Ninhada
objective-gate = DEFENDA O PORTÃO
    .advice = Acabe com os goblins e o aríete antes que quebrem o portão
    .map = Defenda o portão
objective-keg = LEVE O BARRIL
    .advice = Pegue dois barris e leve cada um à barricada
    .map = Leve o barril
objective-nests = DESTRUA OS NINHOS
    .advice = Siga os marcadores e destrua todos os ninhos
    .map = Destrua os ninhos
objective-beacons = ACENDA AS PIRAS
    .advice = Fique junto de cada pira marcada até ela acender
    .map = Acenda as piras
sky-meadow = AS CAMPINAS
sky-canyon = CÂNION GOBLIN
sky-storm = A TEMPESTADE
sky-starlight = AS ESTRELAS
pitch-siege = Defenda as muralhas
pitch-skyway = Voe até onde tiver coragem
pitch-warren = Invada os túneis deles
progress-wave = Onda
    .numbered = Onda { $number }
progress-level = Nível
    .numbered = Nível { $number }
footnote-siege = Escolha uma melhoria após cada onda. Cabem seis, e mais seis relíquias
footnote-skyway = O primeiro impulso inicia a partida
footnote-warren = Fique junto de um amigo caído para reanimá-lo
lesson-sword = Espada
    .text = Acerta e empurra tudo o que alcança, e rebate flechas.
lesson-move = Sua técnica
    .text = Nada fere você enquanto ela dura. Volta em alguns segundos, ou na hora se livrar você de um golpe.
lesson-statuses = Efeitos
    .text = Fogo no óleo explode. Golpe pesado estilhaça congelados. Choque salta entre alvos resfriados.
lesson-objectives = Objetivos
    .text = Muitas ondas têm um: portão, barris, ninhos ou piras. Siga os marcadores. Cumpri-lo rende ouro.
lesson-camp = Ouro e acampamento
    .text = Abates dão ouro a todos. Antes de cada chefe, gaste em relíquias, fusões e cura.
lesson-siege-run = Corra e pule
    .text = Segure para pular mais alto. Aperte baixo para descer da plataforma.
lesson-siege-gun = Rifle de plasma
    .text = Mire com mouse ou analógico direito, ou vire-se. Abates rápidos valem mais.
lesson-siege-bow = Arco
    .text = Atravessa uma fila inteira, até escudos. Flechas caem como itens.
lesson-siege-bomb = Bomba de plasma
    .text = Mata todos os goblins em campo, mas demora a recarregar.
lesson-siege-survive = Sobreviva
    .text = Desvie ao ver um golpe vindo. Pegue seu kit médico. Fique junto de um amigo caído para reanimá-lo.
lesson-warren-move = Corra
    .text = Mire com mouse ou analógico direito, ou vire-se. Abates rápidos valem mais.
lesson-warren-bow = Arco
    .text = Atravessa uma fila inteira. Flechas vêm de goblins e vasos.
lesson-warren-traps = Armadilhas
    .text = A placa fica vermelha antes de os espinhos subirem. Eles também ferem goblins: atraia-os.
lesson-warren-pots = Vasos
    .text = Quebre-os para ter corações e flechas. Nunca barram o caminho.
lesson-skyway-flap = Impulso
    .text = Cada toque faz você subir. Parou, caiu. E o chão é duro.
lesson-skyway-gaps = Passe pelos vãos
    .text = Encostou, caiu. Cada vão dá pontos. A partir do nível 2, há comportas que sobem e descem.
lesson-skyway-coins = Cace moedas
    .text = Ficam na beira de cada vão. Pegue as cinco de um arco, e as próximas valem mais, até cinco vezes.
lesson-skyway-levels = Só acelera
    .text = O nível sobe a cada 12 segundos. Tudo acelera, e os vãos ficam mais próximos e estreitos.
lesson-skyway-balloons = Balões goblins
    .text = Chegam a partir do nível 4. Balançam e vêm mais rápido que os pilares.
lesson-skyway-together = Voem juntos
    .text = Cada um tem suas moedas. Se bater, você volta quando um aliado chegar ao próximo nível.

## controls

action-left = Esquerda
action-right = Direita
action-up = Cima
action-down = Baixo
action-jump = Pular
action-drop = Descer
action-gun = Rifle
action-sword = Espada
action-bow = Arco
action-bomb = Bomba
action-flap = Impulso
action-roll = Técnica
action-move = Técnica
command-pause = Pausar
command-chat = Chat
command-scoreboard = Placar
command-watch = Ver outro
command-join = Entrar no sofá
call-help = Socorro!
call-bomb-now = Bomba, já!
call-follow-me = Vem comigo!
command-net-graph = Medidores
command-fullscreen = Tela cheia
command-screenshot = Capturar tela
command-restart = Jogar de novo
command-select = Escolher
command-back = Voltar
key-escape = Esc
key-enter = Enter
key-backspace = Backspace
key-tab = Tab
key-space = Espaço
key-caps-lock = Caps Lock
key-print-screen = Print Screen
key-scroll-lock = Scroll Lock
key-pause = Pause
key-insert = Insert
key-home = Home
key-page-up = Page Up
key-delete = Delete
key-end = End
key-page-down = Page Down
key-num-lock = Num Lock
key-keypad-enter = Enter num
key-menu = Menu
key-left-ctrl = Ctrl esq
key-left-shift = Shift esq
key-left-alt = Alt esq
key-left-gui = GUI esq
key-right-ctrl = Ctrl dir
key-right-shift = Shift dir
key-right-alt = Alt Gr
key-right-gui = GUI dir
key-keypad = Num { $key }
mouse-left = Clique
mouse-middle = Clique do meio
mouse-right = Clique direito
mouse-4 = Mouse 4
mouse-5 = Mouse 5
stick-left-hand = Analógico esq
stick-push-up = Analóg cima
stick-push-down = Analóg baixo
stick-push-left = Analóg à esq
stick-push-right = Analóg à dir
pad-a = A
    .playstation = ✕
pad-b = B
    .playstation = ○
pad-x = X
    .playstation = □
pad-y = Y
    .playstation = △
pad-view = View
    .playstation = Share
pad-start = Start
    .playstation = Options
pad-left-bumper = LB
    .playstation = L1
pad-right-bumper = RB
    .playstation = R1
pad-left-trigger = LT
    .playstation = L2
pad-right-trigger = RT
    .playstation = R2
pad-left-stick = LS
    .playstation = L3
pad-right-stick = RS
    .playstation = R3
pad-up = D-pad ↑
pad-down = D-pad ↓
pad-left = D-pad ←
pad-right = D-pad →
keys-or-click = { $key } ou { LOWERCASE($click) }
keys-none = Sem tecla
keys-pair = { $first } e { $second }

## errors

room-said = { $name }: { $text }
room-voted-out = A votação expulsou { $name }.
room-draining = O servidor vai reiniciar. Esta é a última partida.
room-drain-cancelled = Reinício cancelado. Bom jogo!
room-idle = Ainda está aí? Você perde a vaga em { $seconds } s.
room-too-talkative = Não foi enviado. Espere um pouco entre as mensagens.
room-chat-logged = O anfitrião deste servidor registra o chat.
room-chat-not-logged = O chat não é mais registrado.
room-muted = Não foi enviado: o anfitrião do servidor silenciou você. { $terms }
room-too-new = Você poderá votar contra quem chegou antes quando estiver aqui há 3 minutos.
room-host-stays = O anfitrião não pode ser expulso do próprio jogo.
closed-left = O outro lado desconectou.
closed-shutting-down = O servidor está desligando.
closed-server-full = O servidor está cheio. Tente de novo quando alguém sair.
closed-room-full = Essa sala está cheia. Escolha outra ou tente de novo quando alguém sair.
closed-no-such-room = Essa sala fechou. Escolha outra ou crie uma.
closed-malformed = A conexão foi fechada por causa de uma mensagem longa demais ou sem sentido.
closed-too-slow = O servidor desconectou porque este jogo demorou demais a responder.
closed-replaced = Uma conexão sua mais recente assumiu o seu herói.
closed-room-failed = A sala parou por uma falha do servidor. Entre de novo para ter outra.
closed-password-needed = Este servidor exige senha. Peça ao anfitrião.
closed-wrong-password = Senha incorreta. Confira com o anfitrião do servidor.
closed-too-many-guesses = Seu endereço enviou muitas senhas ou códigos de sala errados. Tente de novo em um minuto.
closed-banned = Este servidor baniu você ou o seu endereço. Só o anfitrião pode desfazer isso.
closed-kicked = O anfitrião do servidor tirou você do jogo. Você pode entrar de novo.
closed-voted-out = Os jogadores dessa sala votaram para expulsar você. Você pode entrar em outra.
closed-idle = Você perdeu a vaga por inatividade. Entre de novo para continuar jogando.
closed-crowded = O servidor não aceita mais jogadores do seu endereço. O anfitrião pode aumentar --max-per-address.
closed-too-many-rooms = O servidor não aceita mais salas. Entre em uma delas ou tente mais tarde.
closed-no-such-map = O servidor não tem esse mapa para esse modo. Crie uma sala com outro.
closed-flooding = O servidor desconectou porque este jogo enviou mensagens demais.
closed-draining = O servidor vai reiniciar. Entre de novo em alguns minutos.
closed-no-scores = O servidor não conseguiu ler os recordes. O log dele diz por quê.
closed-busy = O servidor acaba de receber chamadas demais, no total ou do seu endereço. Tente de novo daqui a pouco.
closed-invite-only = Este jogo é privado. Peça o convite ao anfitrião e entre com ele.
closed-host-left = O anfitrião encerrou o jogo.
closed-no-such-code = Nenhuma sala aberta tem esse código. Confira com um amigo que esteja nela.
closed-displaced = Uma pessoa precisou da vaga deste bot.
link-unknown-host = Nenhum computador chamado "{ $host }" foi encontrado. Confira o nome e a sua rede.
link-silence = Nada respondeu em { $address }. Confira o endereço, se o servidor está rodando e se a porta está aberta para UDP. No Docker, publique a porta com /udp.
link-not-gobsmack = Algo respondeu, mas não é um servidor de Gobsmack. Confira o endereço e a porta.
link-banned = Este servidor baniu você ou o seu endereço. { $terms }
link-run-kept = { $error } O servidor guarda sua partida por 10 minutos: entre de novo para continuar.
link-other-version = O servidor usa a versão { $server } do protocolo, e este jogo, a { $client }. Atualize o mais antigo.
link-other-key = A chave do servidor é { $found }, e a esperada era { $expected }. Ele foi reinstalado, ou alguém está se passando por ele. Pergunte ao anfitrião qual é a certa.
link-password-unproven = O servidor pediu uma senha, mas não provou que a conhece. A conexão falhou, ou alguém está se passando por ele. A senha não foi enviada.
link-lost = A conexão caiu: { $cause }.
link-network = Não foi possível usar a rede: { $cause }.
ban-no-end = Só o anfitrião pode desfazer isso.
ban-minutes =
    { $count ->
        [0] Isso acaba em instantes.
        [one] Isso acaba em { $count } minuto.
       *[other] Isso acaba em { $count } minutos.
    }
ban-hours =
    { $count ->
        [one] Isso acaba em { $count } hora.
       *[other] Isso acaba em { $count } horas.
    }
ban-days =
    { $count ->
        [one] Isso acaba em { $count } dia.
       *[other] Isso acaba em { $count } dias.
    }
ban-reason = { $length } Motivo: { $reason }
address-empty = O endereço está vazio. Informe um host, como example.org, ou um convite.
address-too-long =
    { $limit ->
        [one] O endereço tem mais de { $limit } caractere.
       *[other] O endereço tem mais de { $limit } caracteres.
    }
address-several-invites = Esse texto tem mais de um convite. Copie só o que você quer.
address-shortened = O convite foi encurtado. Copie o link em si, não o texto dele.
address-bad-scheme = Um convite começa com gobsmack://, não com { $text }.
address-bad-host = { $text } não é um nome de host nem um endereço IP.
address-bad-port = { $text } não é uma porta. Uma porta é um número de 1 a 65535.
address-bad-fingerprint = O convite está cortado ou mal digitado: após o # vêm 32 dígitos hexadecimais.
address-bad-room = A sala está cortada ou mal digitada. Copie o convite inteiro de novo ou confira o código: ele é como K7QM-2XRD.
password-invalid = Uma senha é uma linha de 1 a { $limit } caracteres.
packet-malformed = um pacote veio malformado
mdns-loopback = o jogo escuta em { $address }, que nenhuma outra máquina alcança
mdns-unusable = não é possível usar mDNS: { $cause }
mdns-simulated = a rede é simulada
mdns-disabled = { $variable } está ativa
hosted-game-name = Jogo de { $name }
listen-port-in-use = A porta UDP { $port } está em uso. Feche o programa que a ocupa ou escolha outra com --listen.
listen-ports-in-use = As portas UDP de { $first } a { $last } estão em uso. Feche um programa que ocupe uma delas.
listen-failed = impossível escutar em { $address }: { $cause }
key-file-unreadable = impossível ler { $path }
key-file-unwritable = impossível gravar { $path }
key-file-damaged = { $path } está corrompido. Restaure-o de um backup, ou apague-o e crie outra chave
key-file-not-a-key = não contém uma chave privada no formato PKCS #8 PEM
database-damaged = { $path } está corrompido e ficou como estava. Restaure-o de um backup, ou mova-o para outro lugar para começar do zero
database-newer = { $path } está no formato { $found }, e esta versão do Gobsmack lê até o { $known }. Ele ficou como estava. Atualize o Gobsmack ou restaure um backup mais antigo
database-disk-full = Não é possível usar { $path }: o disco está cheio
favourites-full =
    { $count ->
        [one] Você tem { $count } favorito. Remova-o para adicionar outro.
       *[other] Você tem { $count } favoritos. Remova um para adicionar outro.
    }
file-unusable = Não é possível usar { $path }: { $cause }
file-unwritable = Não é possível gravar { $path }: { $cause }
file-not-utf8 = não é UTF-8
file-bad-line = linha { $line }: { $cause }
file-other-version = a versão dele é { $found }, e este jogo lê a { $known }
file-bad-server-key = a chave de { $address } não tem 32 dígitos hexadecimais
file-bad-secret = está corrompido ou é de um jogo mais novo; apague-o para gerar outro
file-bad-percentage = { $number } não é uma porcentagem de { $least } a { $most }
file-bad-language = { $language } não é nenhum de { $known }
file-bad-frame-cap = o limite de FPS vai de 30 a 500, ou é 0 para a taxa da tela, não { $number }
file-bad-action = não existe ação chamada { $name }
file-bad-key-name = { $name } não é nome de tecla nem de botão
song-silent = não contém som
song-unsupported = não é mp3, FLAC, wav nem Ogg Vorbis
song-damaged = está corrompido

## expedition

mode-expedition = Expedição
pitch-expedition = Do castelo ao Rei Goblin, numa só partida
footnote-expedition = Cada fase usa os comandos do seu modo. No covil, você mantém todas as armas
progress-stage = Fase
    .numbered = Fase { $number }
expedition-summary = fase { $number }, { $doing }
    .map = o mapa
    .retry = o estandarte
    .ending = o final
    .results = { $score } pontos
expedition-stage-of = Fase { $number }/{ $count }
expedition-beyond = Além do Rei
battle-wave-of = ONDA { $wave }/{ $count }
battle-stage-cleared = FASE VENCIDA
map-heading = Por onde?
    .one-way = Avante!
    .retry = Ergam o estandarte!
map-retry-note = O estandarte já foi usado. Perca outra fase, e a partida acaba.
map-act-castle = O castelo
map-act-flight = O voo
map-act-mountain = A montanha
map-act-warren = O covil
map-flight-goal = Vá atrás deles e derrube o dirigível
map-boss-goal = Gaste seu ouro no acampamento e enfrente o chefe
map-omen = Presságio: { $omen }
map-no-omen = Sem presságio
map-prize = Prêmio: { $prize }
prize-hearts = cura total
prize-card = uma melhoria
prize-relic = relíquia
map-vote = Votar
    .alone = Ir
map-waiting = Esperando os outros
map-seconds = Partindo em { $seconds }
ending-heading = O Rei caiu!
ending-story = A coroa rola pelo chão, e os últimos goblins fogem para suas tocas. Esta noite, o castelo pode dormir.
ending-stop = Parar e comemorar
ending-go-on = Seguir sem fim
expedition-won = O Rei Goblin foi derrotado no { $difficulty }
    .stopped = Você voltou com a coroa dele.
    .went-on = Derrotou o Rei e chegou à onda { $wave }
expedition-lost = Caiu na fase { $number } de { $count }, no { $difficulty }
lesson-expedition-route = Escolha a rota
    .text = Dez fases levam ao Rei. Em cada encruzilhada, o grupo vota. Uma rota com presságio é mais dura e rende melhoria ou relíquia.
lesson-expedition-hero = Um herói
    .text = Cartas, ouro, corações e pontos vão com você. Dois corações voltam entre as fases, e dá para comprar mais no acampamento antes de cada chefe.
lesson-expedition-banner = Um estandarte
    .text = Na primeira vez que todos caem, o estandarte deixa repetir a fase.
lesson-expedition-flight = O voo
    .text = Seu avião atira sozinho. Bater só custa algumas moedas.
lesson-expedition-warren = O covil
    .text = O último ato é visto de cima. Você mantém as quatro armas, e as teclas de pulo usam a técnica.
lesson-expedition-king = O Rei Goblin
    .text = Ele luta de três jeitos, e cada um tem sua resposta. Derrote-o e depois pare para comemorar ou siga.
lesson-expedition-threat = Ameaça e desafio diário
    .text = Cada vitória abre mais um dos oito graus de Ameaça, e cada um soma uma regra. O desafio diário é igual para todos.

## king

goblin-warren-king = O Rei Goblin
    .advice = Derrube a coroa dele, e a guerra acaba
hint-king-1 = Use a técnica para passar pelos tremores
hint-king-2 = Fuja do fogo atrás de um pilar
hint-king-3 = Quando o teto cair, fique perto dele

## menus

main-menu-tagline = Resistam aos goblins, lado a lado
main-menu-version = versão { $version }
main-menu-continue = Continuar
    .several = { $count } partidas salvas
    .damaged = Uma partida salva não pode ser continuada e ficou como estava. { $reason }
main-menu-solo = Solo
main-menu-host = Hospedar
main-menu-career = Carreira
main-menu-tutorial = Como jogar
saved-runs-heading = Continuar partida
    .title = jogos salvos
saved-runs-solo = { $difficulty }, solo
saved-runs-hosted = { $difficulty }, em rede
quit-heading = Sair do jogo?
    .title = sair?
quit-message = Os goblins vão esperar por você.
quit-stay = Ficar
tutorial-heading = Como jogar
    .title = como jogar
setup-solo-heading = Solo
    .title = solo, { $count } no sofá
setup-difficulty = Dificuldade
setup-hero = Herói
setup-look = Visual
setup-slowed = Velocidade a { $percent }% nas Opções: a partida fica fora do ranking.
setup-replaces = Uma nova partida substitui a salva: { $run }
setup-start = Começar
setup-bots = Aliados
    .count =
        { $count ->
            [0] Sem bots
            [one] { $count } bot
           *[other] { $count } bots
        }
setup-best =
    { $count ->
        [one] Recorde: { $difficulty }, { $count } jogador
       *[other] Recorde: { $difficulty }, { $count } jogadores
    }
setup-best-of-all = Recorde geral: { $score }
heroes-heading = Escolha seu herói
    .title = heróis
heroes-open = Escolher herói
    .short = Heróis
heroes-choose = Escolher
heroes-recharge = a cada { $seconds } s
heroes-party = Para o grupo
heroes-locked = Requer a façanha { $feat }: { $task }
heroes-not-in = Não no modo { $mode }, que não tem rifles
setup-guest-join = { $player }: { $button } para entrar
setup-guest-needs-pad = { $player }: Conecte um controle e entre
guest-hint = { $button } sai
guest-hint-with-heroes = ◄► herói · ▲▼ visual · { $button } sai
scores-heading = Recordes
scores-title =
    { $count ->
        [0] recordes, { $count } partidas
        [one] recordes, { $count } partida
       *[other] recordes, { $count } partidas
    }
    .reading = recordes, lendo
    .unreadable = recordes, ilegíveis
scores-on-server = Em { $address }
scores-on-this-machine = Nesta máquina
scores-reading = Lendo os recordes…
scores-empty = Este ranking ainda está vazio. Saia na frente!
    .new-season = As regras mudaram, então este ranking recomeça. As partidas anteriores estão na temporada { $season }.
    .past = Este ranking não teve partidas na temporada { $season }.
scores-no-home = Este usuário não tem pasta pessoal para guardar recordes.
scores-column-rank = Pos.
scores-column-team = Time
scores-column-score = Pontos
scores-players = Jogadores
scores-season = Temporada
    .past = { $season } (passada)
    .current = { $season } (atual)
scores-marked = Tem partidas
scores-date = { $date } (UTC)
scores-team-shortened = { $name } +{ $others }
scores-this-run = Esta partida
scores-rank = Posição { $rank }
scores-completed = Jogada até o fim em { $time }
scores-abandoned = Largada após { $time }

## online

join-heading = Entrar num jogo
    .title =
        { $count ->
            [0] entrar num jogo, { $count } servidores, { $answering } respondendo, { $starred } nos favoritos
            [one] entrar num jogo, { $count } servidor, { $answering } respondendo, { $starred } nos favoritos
           *[other] entrar num jogo, { $count } servidores, { $answering } respondendo, { $starred } nos favoritos
        }
join-hint = Digite o endereço de um servidor ou o código de uma sala, ou cole um convite.
join-type = Digitar
join-unsaved = Os servidores não estão sendo salvos. { $reason }
join-take-links = Abrir links de convite
    .done = Os links de convite agora abrem este jogo. Dá para desfazer em Opções.
join-looking = Procurando jogos nesta rede…
join-not-looking = Sem procurar jogos nesta rede: { $reason }.
join-empty = Nenhum servidor
    .note = Aqui aparecem os jogos abertos nesta rede e os servidores em que você já jogou.
join-open-hint = Ver as salas do servidor
join-star-hint = Adicionar aos favoritos
join-unstar-hint = Remover dos favoritos
join-forget-hint = Esquecer que você jogou aqui
join-nearby = Nesta rede
join-favourite = Favorito
join-recent = Recente
join-asking = Chamando…
join-no-answer = Sem resposta
join-other-version = Outra versão
join-full =
    { $count ->
        [0] { $count } jogadores, cheio
        [one] { $count } jogador, cheio
       *[other] { $count } jogadores, cheio
    }
link-heading = Entrar neste jogo?
    .title = entrar: { $address }?
link-to-server = Este link leva ao servidor em { $address }. { link-privacy }
link-to-public-room = Este link leva a uma sala pública em { $address }. { link-privacy }
link-to-coded-room = Este link leva a uma sala privada em { $address }. { link-privacy }
link-to-private-room = Este link leva a uma sala privada ({ $settings }) em { $address }. { link-privacy }
link-privacy = Se você entrar, o anfitrião verá seu endereço IP e seu nome, { $name }. Nada foi enviado ainda.
link-refuse = Não entrar
password-heading = Senha
    .title = senha necessária
    .title-refused = senha recusada
password-hint = { $address } exige senha. Peça ao anfitrião.
password-placeholder = Senha
password-submit = Entrar
new-key-heading = A chave deste servidor mudou
    .title = a chave mudou
new-key-advice = Ou ele foi reinstalado, ou alguém está se passando por ele. Só confie na nova chave se o anfitrião a confirmar: é o final do convite do servidor, após o #. Nada foi enviado a ele.
new-key-expected = Esperada
new-key-last-time = Anterior
new-key-now = Atual
new-key-refuse = Não conectar
new-key-trust = Confiar na nova
notice-not-connected = Sem conexão
    .title = sem conexão
notice-not-hosting = Não hospedado
    .title = não hospedado
notice-stopped = Jogo interrompido
    .title = jogo interrompido
notice-no-seat = Não há vaga
    .title = não há vaga
notice-removed = Fora da sala
    .title = fora da sala
notice-invite-only = Só com convite
    .title = só com convite
notice-host-left = O anfitrião saiu
    .title = o anfitrião saiu
notice-rooms = Salas
notice-try-again = Repetir
notice-edit-address = Editar endereço
notice-enter-invite = Usar um convite
notice-join-another = Entrar em outra
rooms-connecting = Conectando…
rooms-count =
    { $count ->
        [0] Nenhuma sala pública
        [one] { $count } sala pública
       *[other] { $count } salas públicas
    }
rooms-not-answering = { $address } não responde. Ainda tentando…
rooms-quick-play = Jogo rápido
rooms-any-mode = Todos
rooms-make = Criar sala
rooms-room = Sala { $number }
rooms-room-with = Sala { $number }, com { $name }
rooms-own = Sua vaga está guardada aqui
    .waiting = Esperando você
rooms-return = Retornar
rooms-in-lobby = No lobby
rooms-empty = Ainda sem salas públicas
    .note = Jogo rápido abre uma, e outros podem entrar.
make-room-heading = Criar sala
    .title = criar sala
make-room-submit = Criar
make-room-host-heading = Hospedar jogo
    .title = hospedar jogo
make-room-host-submit = Hospedar
make-room-privacy = Quem pode entrar
make-room-hosted =
    .who = Só entra quem tiver o seu convite
    .note = O jogo roda nesta máquina.
make-room-private = Privada
    .who = Só entra quem tiver o convite
    .note = O convite e o código ficam no lobby.
make-room-public = Pública
    .who = Qualquer um neste servidor entra
    .note = Ela aparece na lista de salas.
hosting-heading = Convide seus amigos
    .title-open = hospedando na porta { $port }, aberto
    .title-far = anfitrião na porta { $port }, acessível de fora
    .title-by-invite = hospedando na porta { $port }, com convite
hosting-copy = Copiar este convite
hosting-type-address = Digitar endereço público
hosting-open = Abrir para a rede local
hosting-copied = Convite para { $address } copiado
hosting-no-clipboard = Área de transferência indisponível: { $reason }
hosting-near = Amigos nesta rede
hosting-near-send = Envie este convite, para colarem em Entrar.
hosting-near-no-network = Esta máquina não está em rede, então o convite só funciona aqui.
hosting-near-loopback = Com esse --listen, o convite só funciona nesta máquina.
hosting-near-closed = Só entra quem tiver convite.
    .note = Abra o jogo para a rede local, e todos nela o veem em Entrar, sem precisar de convite.
hosting-near-open-here = Jogos nesta máquina dispensam convite.
hosting-near-open = Qualquer um nesta rede pode entrar.
hosting-near-announced = Eles veem o jogo em Entrar. Os demais precisam de convite.
hosting-near-unannounced = Eles precisam digitar o endereço, pois { $reason }.
hosting-far = Amigos de fora
hosting-far-intro = Para eles entrarem, seu roteador precisa abrir uma porta. O jogo pode pedir isso, e fecha a porta no final.
hosting-router-ask = Pedir ao roteador
hosting-router-asking = Pedindo ao roteador…
hosting-router-agreed = O roteador aceitou. Envie este convite aos seus amigos.
hosting-router-needless = Esta máquina tem um endereço público. Envie este convite aos seus amigos.
hosting-router-refused = O roteador recusou.
hosting-router-silent = O roteador não respondeu.
hosting-router-shared = Seu roteador não tem endereço público, então não pode deixar seus amigos entrarem. É provável que seu provedor divida um entre os clientes.
hosting-far-forward = Na página dele, permita o UPnP. Ou encaminhe a porta UDP { $port } para { $ip } e digite aqui seu endereço público.
hosting-move = Mover o grupo
    .note = Ou jogue em uma sala privada em { $server }. Todos vão com você, e uma nova partida começa.
    .no-server = Com um servidor favorito que tenha vaga e não peça senha, você poderia mover o grupo para lá.
hosting-ipv6 = Copiar convite IPv6
    .note = Serve para amigos com IPv6, se o seu roteador os deixar entrar.

hosting-address-heading = Seu endereço público
    .title = seu endereço público
hosting-address-hint = Digite o IP ou nome de host pelo qual os amigos chegam a você. Deixe vazio para não usar nenhum.
hosting-address-submit = Copiar convite
hosting-address-is-local = { $host } levaria os amigos às próprias máquinas.
end-game-heading = Encerrar o jogo para todos?
    .title = encerrar o jogo para todos?
end-game-warning =
    { $count ->
        [one] Você é o anfitrião, então o jogo roda na sua máquina. Se sair, ele acaba para mais { $count } jogador.
       *[other] Você é o anfitrião, então o jogo roda na sua máquina. Se sair, ele acaba para mais { $count } jogadores.
    }
end-game-stay = Seguir jogando
end-game-leave = Encerrar
end-game-quit = Encerrar e sair

## play

play-starting = Iniciando…
play-joining = Entrando…
play-you = Você
play-wait-to-choose = Espere um pouco e escolha
play-reconnecting = A conexão caiu. Reconectando…
    .note = O servidor ou a rede caiu. Você retorna assim que voltar. { $button } abre o menu.
play-restarting = O servidor parou. Aguardando…
    .note = Sua partida está salva e continua se ele voltar em até 10 minutos. { $button } abre o menu.
play-title-watching = assistindo
play-title-couch = { $count } no sofá
play-title-scoreboard = placar
play-title-paused = pausado
play-title-game-over = fim de jogo
play-menu-ready = Pronto
play-menu-not-ready = Esperem aí
play-menu-resume = Continuar
play-menu-restart = Jogar de novo
play-menu-lobby = Lobby
play-menu-setup = Mudar jogo
play-menu-invite = Copiar convite
    .copied = Copiado!
    .failed = Falha ao copiar
play-menu-hosting = Convidar
play-menu-players = Jogadores
play-menu-scoreboard = Placar
play-menu-drop-out = { $player } sai do jogo
play-menu-leave = Sair
lobby-title = lobby de { $mode }, { lobby-ready-count }
lobby-ready-count = { $ready } de { $count } prontos
lobby-private = Sala privada
lobby-public = Sala pública
lobby-countdown = Começa em { $seconds }
lobby-resuming = O servidor voltou. Sua partida continua em { $seconds }
    .note = A partida foi salva. Ela continua do início da onda, com os heróis, arsenais e pontos de todos.
    .kept = Ainda não voltou
lobby-code = Amigos podem digitar { $code }
lobby-leader = Líder
lobby-open-seat = Vaga livre
lobby-guest-join = { $button } para entrar
lobby-away = Ausente
lobby-ready = Pronto
lobby-not-ready = Ainda não
lobby-votes = Expulsar: { $votes }/{ $needed }
next-run-heading = Próxima partida
    .title = próxima partida
next-run-accept = Jogar esta
results-lobby-open = O grupo está se reunindo no lobby.
pause-heading = Pausa
pause-game-goes-on = O jogo continua até todos pausarem.
pause-build = Seu arsenal
    .empty = Cada onda vencida acrescenta uma carta.
save-result-ranked = Registrada na posição { $rank } de { $board }
save-result-unranked = Registrada fora do ranking: só bots jogaram
save-result-failed-online = O servidor não conseguiu salvar a partida.
save-result-failed = A partida não pôde ser salva. Veja Recordes.
chat-box-placeholder-keyboard = Enter envia, Esc cancela
chat-box-placeholder-pad = Diga algo
chat-box-hint = Aperte { $button } para falar
chat-box-speaker = { $name }:
chat-box-watcher = Espectadores não usam o chat.
server-banner-host = ANFITRIÃO
server-banner-server = SERVIDOR
server-banner-room = SALA
players-heading = Jogadores
    .title = jogadores
players-hint = Calar alguém oculta o chat dessa pessoa só para você. Todos veem os votos.
players-alone = Não há mais ninguém.
players-mute = Calar
players-unmute = Ouvir
players-vote = Expulsar
players-withdraw-vote = Retirar voto
players-watcher = Espectadores não votam.
players-votes = { $votes } de { $needed } votos
players-poll = Expulsar? { players-votes }
    .note = Vote no menu, em Jogadores
roster-joined = { $name } entrou
roster-left = { $name } saiu
roster-paused = { $name } quer pausar
scoreboard-column-player = Jogador
scoreboard-column-build = Arsenal
scoreboard-column-score = Pontos
scoreboard-column-state = Estado
scoreboard-column-ping = Ping
scoreboard-paused = Pausou
scoreboard-away = Ausente
scoreboard-down = Caiu
seat-hint-invitation = Mais alguém? { $button } para entrar
seat-hint-no-pad = { $player } está sem controle. Conecte um.
seat-hint-no-pad-or-spare = { $player } está sem controle. Conecte um ou aperte { $button } para assumir a vaga.
seat-hint-list = { $players } e { $player }
seat-hint-refused = Ainda sem vaga para { $players }. { $reason }
seat-hint-watching = Sala cheia: esperando uma vaga
seat-hint-full = Sala cheia: ainda sem vaga para { $players }
seat-hint-finding = Procurando vaga para { $players }…
net-graph-ping = ping
net-graph-loss = perda no envio
net-graph-down = recebido
net-graph-up = envio
net-graph-corrections = correções
net-graph-frame-time = tempo/quadro
net-graph-milliseconds = { $value } ms
net-graph-percent = { $value } %
net-graph-kilobytes-a-second = { $value } kB/s

## settings

settings-heading = Opções
    .title = opções
settings-hint = Cada mudança vale na hora e fica salva.
settings-group-player = Jogador
settings-group-sound = Som
settings-group-picture = Imagem
settings-group-system = Sistema
settings-group-comfort = Conforto
settings-name = Nome
    .note = Como os outros chamam você. No meio de um jogo, só muda no próximo em que você entrar.
settings-controls = Comandos
    .note = Ponha as ações de cada modo em outras teclas ou botões do mouse ou do controle.
    .open = Mudar
settings-fire = Disparo
    .note = Com Alternar, um toque liga o rifle e outro desliga. Com Automático, ele atira se há um goblin perto. No Covil, vale para a espada.
    .hold = Segurar
    .toggle = Alternar
    .automatic = Automático
settings-rumble = Vibração
    .note = O controle vibra com golpes e explosões.
settings-music = Música
    .note = A trilha sonora, ou os arquivos mp3, wav e ogg que você puser na pasta de música
    .note-with-folder = { settings-music.note }: { $folder }
settings-effects = Efeitos
    .note = Armas, goblins e menus.
settings-display = Tela
    .note = F11 também alterna, a qualquer hora.
    .fullscreen = Tela cheia
    .window = Janela
settings-vsync = Vsync
    .note = Ligado, a imagem nunca se rasga. Desligado, pode responder um pouco mais rápido.
settings-frame-cap = Limite de FPS
    .note = O máximo de quadros por segundo. Um limite baixo poupa energia, sem mudar a velocidade do jogo.
    .value =
        { $rate ->
            [0] O da tela
           *[other] { $rate }
        }
settings-shake = Tremor
    .note = Quanto a imagem treme com golpes e explosões.
settings-flashes = Clarões
    .note = A tela toda pisca com bombas e ferimentos, no máximo duas vezes por segundo.
settings-text-size = Tam. do texto
    .note = O texto cresce em todas as telas, até onde couber.
settings-damage-numbers = Números de dano
    .note = Cada golpe seu mostra o dano causado.
settings-language = Idioma
    .note = Exceto o inglês, foram traduzidos por um modelo de IA, sem revisão de falante nativo.
    .system = Do sistema
settings-invite-links = Links de convite
    .note = Um clique em um link gobsmack:// abre este jogo, que pergunta antes de entrar.
settings-solo-speed = Ritmo no Solo
    .note = Desacelera o jogo solo a partir da próxima partida. Partidas lentas não entram no ranking nem rendem façanhas.
settings-percent =
    { $percent ->
        [0] Não
       *[other] { $percent }%
    }
rename-heading = Seu nome
    .title = seu nome
rename-placeholder = Seu nome
rename-hint = Aparece para os outros e nos rankings.
rename-empty = O nome precisa de ao menos uma letra.
controls-heading = Comandos
    .title = comandos de { $mode }, em { $selected }, { $conflicts } em conflito
controls-hint = Escolha um campo para mudá-lo. O analógico esquerdo sempre move, e o direito mira.
controls-column-keyboard = Teclado e mouse
controls-column-pad = Controle
controls-reset = Redefinir
controls-reset-all = Redefinir tudo
controls-confirm = Certeza?
controls-listening = Aperte…
controls-press-key = Aperte uma tecla ou botão do mouse para { $action }. Cancelando em { $seconds } s
    .or-remove = Aperte uma tecla ou botão do mouse para { $action }, ou o atual para removê-lo. Cancelando em { $seconds } s
controls-press-pad = Aperte um botão do controle para { $action }. Cancelando em { $seconds } s
    .or-remove = Aperte um botão do controle para { $action }, ou o atual para removê-lo. Cancelando em { $seconds } s
controls-unbound = { $action } está sem tecla nem botão.
controls-conflict = { $button } serve para { $action } e { $other }.

## skyway

skyway-coins = Moedas
skyway-flying = Voando
skyway-summary = nível { $level }, { $score } pontos
skyway-level = NÍVEL { $level }
skyway-best = recorde { $score }
skyway-ready = Pronto
skyway-shielded = Com escudo
skyway-start-heading = VAMOS?
skyway-start-together = O primeiro impulso inicia a partida
skyway-flap = { $keys } dá impulso
skyway-take-controls = { $key } para assumir o manche
skyway-rejoin = Você volta se um aliado durar mais { $seconds } s
skyway-first-pillars = Siga dando impulso e mire no vão
skyway-first-gate = Esta comporta sobe e desce
skyway-first-balloons = Balões goblins! Eles vêm rápido
skyway-new-best = NOVO RECORDE
flight-summary = o voo, { $score } pontos
flight-title = O VOO
flight-to-go = Dirigível em { $seconds } s
flight-airship = DIRIGÍVEL GOBLIN
flight-escapes = Escapa em { $seconds } s
flight-kills = Abates: { $count }
flight-start-heading = ASSUMA O MANCHE!
flight-start = Dê impulso com { $keys }
flight-keep-flapping = Siga apertando { $key } para voar. Parou, caiu
flight-gun = Sua arma atira sozinha. Voe na altura dos diabretes
flight-first-balloons = Atire nos balões ou passe entre eles
flight-spilled =
    { $count ->
        [0] Outro avião está a caminho
        [one] Você perdeu uma moeda. Outro avião está a caminho
       *[other] Você perdeu { $count } moedas. Outro avião está a caminho
    }
flight-chase-heading = DIRIGÍVEL À VISTA!
flight-chase = Fique na altura dele e evite a linha vermelha
flight-downed = DERRUBADO!
    .line = { $points } pontos e { $coins } moedas para cada piloto
flight-escaped = ELE ESCAPOU
    .line = Sem bônus desta vez. A expedição continua
skyway-result = Nível { $level } após { $time } no { $difficulty }
ending-pillars = Tinha um pilar no caminho.
ending-gate = Uma comporta pegou o último avião.
ending-balloons = Um balão goblin chegou primeiro.
ending-ground = Faltou céu para o último avião.
praise-gaps = Ás
    .deed =
        { $count ->
            [0] Passou por { $count } vãos
            [one] Passou por { $count } vão
           *[other] Passou por { $count } vãos
        }
praise-coins = Cata-ouro
    .deed =
        { $count ->
            [0] Pegou { $count } moedas
            [one] Pegou { $count } moeda
           *[other] Pegou { $count } moedas
        }
praise-streak = Mão firme
    .deed = Sequência de { $count }

## stalls

stall-upgrades = Escolha uma melhoria
stall-relics = Escolha a relíquia
stall-camp = Acampamento
    .map = Acampamento: compras e cura
stall-shrine = O santuário
    .map = Um santuário
    .story = Algo antigo dorme nesta pedra. É generoso com os cansados, e cobra em sangue por seus tesouros.
stall-gamble = O apostador
    .map = Um apostador
    .story = Um goblin trocou a guerra por um ofício melhor. "Só uma jogada, camarada. O que você tem a perder?"
stall-smith = O ferreiro
    .map = Um ferreiro
    .story = Um martelo ressoa à beira da estrada. "Dá tempo para um serviço antes que nos achem."
stall-several = { $stall } (restam: { $count })
stall-reroll = Trocar
    .text = Dá novas cartas. A próxima custa mais.
stall-skip = Pular
stall-leave = Sair
stall-ready = Pronto
stall-heal = Curar
stall-fuse = Fundir
stall-buy = Comprar
stall-stake = Apostar
stall-take = Pegar
stall-free = Grátis
camp-ready = { $ready }/{ $count } prontos
cards-seconds-left = { $seconds } s
cards-new = Nova
cards-rank-up = Sobe nível
cards-fusion = Fusão
cards-blessing = Bênção
cards-gamble = Aposta
rarity-common = Comum
rarity-rare = Rara
rarity-legendary = Lendária
rarity-cursed = Maldita
cards-hearts-left = Corações
cards-cost = Custo: { $figure }
cards-fuses = Com { $other }, ambas no nível { $rank }, funde-se em { $fusion }:
    .held = Com { $other } (você já tem), ambas no nível { $rank }, vira { $fusion }:
    .ready = Pronta para virar { $fusion } ao acampar:
cards-joins = Une { $one } e { $other } no máximo e libera um espaço.
tag-gun = Rifle
tag-sword = Espada
tag-bow = Arco
tag-bomb = Bomba
tag-move = Técnica
tag-jump = Pulo
tag-gear = Engenhoca
tag-guard = Defesa
tag-gold = Ouro
tag-party = Grupo
tag-fire = Fogo
tag-oil = Óleo
tag-frost = Gelo
tag-shock = Choque
ware-hearts = Cura
    .text =
        { $count ->
            [one] Recupere { $count } coração.
           *[other] Recupere { $count } corações.
        }
ware-wager = Uma aposta
    .long-odds = Tudo ou nada
    .text = { $chance }% de chance de { $prize } de ouro.
ware-mystery = Caixa lacrada
    .text = Pode conter qualquer relíquia.
wager-won = Ganhou { $gold } de ouro!
    .text = O apostador conta tudo, bem devagar.
wager-lost = Você perdeu a aposta
    .text = O apostador sorri e some.
box-opened = A caixa contém { $relic }!
refusal-sold = Vendido
refusal-gold = Falta ouro
refusal-hearts = Faltam corações
refusal-no-place = Sem espaço: venda uma relíquia
    .upgrade = Sem espaço: funda duas melhorias
refusal-no-need = Você já tem
    .hearts = Sua vida está cheia
sale-hint = Vender por { $gold } de ouro
sale-heading = Vender { $relic }?
sale-keep = Manter
sale-sell = Vender

## terminal

help-gobsmack = Um arcade cooperativo de entrada livre: de 1 a 8 jogadores contra ondas de goblins
option-invite = Um link gobsmack://, como o navegador o passa. O jogo pergunta antes de entrar
option-name = O nome que os outros veem. Os bots têm os seus [padrão: o das Opções]
option-frame-log = Grava neste arquivo, em CSV, quanto custou cada quadro
help-solo = Joga sozinho, sem rede
help-host = Joga nesta máquina e mostra um convite para os amigos
help-join = Joga em um servidor
option-address = Um host, host:porta ou convite
option-join-mode = Procura uma sala deste modo, ou abre uma [padrão: qualquer]
help-bots = Envia bots para jogar em um servidor. Não precisa de tela
help-completions = Mostra o autocompletar deste programa para um shell
option-bots-mode = Procura salas deste modo, ou as abre [padrão: qualquer]
option-count = Quantos bots enviar
option-skill = A habilidade deles
option-seconds = Por quanto tempo jogam [padrão: até Ctrl-C]
option-json = Mostra um objeto JSON
option-password = A senha do servidor, se houver
option-bots = Quantos bots aliados levar
option-lag = Joga com esta latência de ida e volta, variando até 2/15 dela em cada sentido
option-loss = Perde esta parcela dos pacotes em cada sentido
option-continue = Continua a última partida salva, ou a de --mode
option-hero = O herói só desta vez, pelo nome em inglês e em minúsculas [padrão: o último escolhido]
option-autoplay = Um bot joga com seu herói enquanto você assiste. Não vale para o ranking
option-listen = Onde escutar UDP [padrão: a porta 24625 de todos os endereços, ou a próxima livre]
option-mode = expedition, siege, skyway ou warren [padrão: o da arena, ou siege]
option-difficulty = easy, normal ou hard
option-threat = A Ameaça de uma expedição, de 1 a 8 [padrão: 1]
option-daily = Joga o desafio diário de hoje, que é a mesma expedição para todos
option-arena = O nome de uma arena ou o caminho de um mapa do Tiled [padrão: conforme a semente]
option-seed = Torna os jogos repetíveis [padrão: aleatória]
option-practice = Ninguém cai, e em vez de ondas mantém vivos este tanto de goblins
option-objective = Põe este objetivo em toda onda. Não vale para o ranking
option-stage = Começa uma expedição nesta fase, com as escolhas das anteriores. Não vale para o ranking
option-wave = Começa nesta onda ou nível, com as escolhas que ficaram para trás. Não rende façanhas
fatal-heading = O Gobsmack precisa fechar.
fatal-panic = houve uma falha no próprio código
fatal-report = Há um relatório da falha em { $file }
terminal-not-a-link = não é um comando nem um convite gobsmack://
terminal-bad-amount = informe um número de 0 a { $most } ({ $unit })
terminal-local-invite = este convite só funciona nesta máquina
terminal-disk-silent = o disco não respondeu, então a última partida pode não ter sido salva
terminal-sound-lost = jogando sem som por enquanto: { $cause }
terminal-no-sound = jogando sem som: { $cause }
terminal-no-display = não há tela onde abrir uma janela
terminal-no-pads = jogando sem controles: { $cause }
terminal-bad-pad = um controle não pode ser usado: { $cause }
terminal-no-vsync = não é possível mudar o vsync: { $cause }
terminal-no-such-hero = os heróis são { $known }
terminal-no-heroes = Céus tem aviões, e não heróis para escolher
terminal-hero-not-in-warren = os heróis do Covil são { $known }
terminal-hero-locked = { $hero } só é liberado com a façanha { $feat }: { $task }
terminal-no-save = não há partida salva para continuar
terminal-not-endless = uma expedição aceita --stage, não --wave nem --practice
terminal-no-stages = --stage é para expedições, e { $mode } não tem fases
terminal-no-threat = a Ameaça e o desafio diário são só para expedições
terminal-threat-locked = sua Ameaça mais alta é { $open }. Vença uma expedição nela, no Normal ou no Difícil, para abrir a próxima
terminal-objective-in-practice = --objective precisa de ondas, e o treino não tem
terminal-unsuitable-objective = { $mode } não tem o objetivo { $objective }
terminal-other-mode = essa arena é para { $arena }, e o modo é { $wanted }
terminal-no-such-arena = a arena { $name } não é um arquivo nem uma destas: { $known }
