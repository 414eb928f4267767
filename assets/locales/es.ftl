### Spanish, for Spain and Latin America alike. It is model-translated from the English.

# Glossary. The player is "tú".
# wave: oleada; stage: etapa; run, game: partida; daily: reto diario; Threat: Amenaza; omen: presagio
# feat: hazaña; Career: Carrera; look: aspecto; board: tabla; rank: puesto on a board, rango of a card
# move: técnica; upgrade: mejora; fusion: fusión; relic: reliquia; build: arsenal; gear: artilugios
# gun: rifle; kill: baja; drops: botín; most hearts: vida máxima; heavy: pesado; banner: estandarte
# chill: enfriar; freeze: congelar; shatter: quebrar; shock: electrizar; oil: aceite
# room: sala; lobby: vestíbulo; invite: invitación; host: anfitrión; seat: lugar; pad: mando
# Siege: Asedio; Skyway: Cielos; Warren: Guarida; Expedition: Expedición

language-name = Español
decimal-separator = ,

## battle

battle-kills = Bajas
battle-choosing = Eligiendo
battle-fighting = Luchando
battle-summary = oleada { $wave }, { $score } puntos
hud-team-score = puntos totales
hud-score = puntos
hud-away = ausente
hud-paused = en pausa
hud-down = CAYÓ
hud-practice = PRÁCTICA
hud-waiting = Esperando { $seconds } s a que vuelva un aliado
hud-player-tag = J{ $number }
battle-teammate-choosing = eligiendo
battle-wave = OLEADA { $wave }
battle-seconds-left = Quedan { $seconds } s
hud-combo-most = MÁX
battle-close-call = ¡POR POCO!
battle-get-ready = ¡Prepárate!
battle-goblins =
    { $count ->
        [one] { $count } goblin
       *[other] { $count } goblins
    }
battle-explosion = ¡Bum!
battle-shatter = ¡Crac!
battle-leap = ¡Zas!
battle-goblins-left =
    { $count ->
        [one] Queda { $count } goblin
       *[other] Quedan { $count } goblins
    }
battle-help-teammate = ¡Ayuda a { $name }!
battle-watching-or-click = Viendo a { $name }. { $key } o clic para cambiar
battle-watching = Viendo a { $name }. { $key } para cambiar
battle-watch = { $key } para ver a un aliado
advice-others-choosing = Esperando a que elijan los demás
advice-being-revived = Aguanta: te están reanimando
advice-supplies-wait = ¡Cumple el objetivo! Hasta entonces, no hay recarga de bomba ni botiquín
advice-down = Has caído. ¡Arrástrate hasta un aliado!
advice-reviving = Reanimando…
advice-leech = ¡Una sanguijuela! Quítatela con { $keys }
advice-keg = Lleva el barril a la barricada. Lánzalo con { $keys }
advice-ballista = { $keys } dispara la balista
advice-revive = Para reanimar a un aliado, quédate a su lado sin recibir daño
advice-run = { $keys } para correr
advice-jump = { $keys } para saltar. Mantén para subir más
advice-gun = { $keys } para tirar
advice-sword = { $keys } para la espada
advice-bow = { $keys } para el arco. Sus flechas atraviesan toda una fila
advice-bomb = { $keys } para la bomba, cuando sean demasiados
advice-drop = { $keys } para bajar de la plataforma en la que estás
advice-sword-and-pots = { $keys } para la espada. También rompe vasijas
advice-hero-move = { $keys } para tu técnica. Nada puede dañarte mientras dura
banner-wave-cleared = ¡OLEADA SUPERADA!
banner-victory = ¡VICTORIA!
    .advice = Has vencido a los goblins. A ver cuánto aguantas ahora
banner-new-goblin = NUEVO: { $goblin }
banner-objective-won = ¡BIEN HECHO!
    .reward = { $gold } de oro y un corazón para todos
banner-objective-lost = SIN PREMIO
    .advice = Objetivo fallido. Termina la oleada
banner-horde = LA HORDA
    .advice-siege = Cinco embestidas. Una bomba no bastará
    .advice-warren = Cinco embestidas. Llévalos a los pinchos
banner-boss-falls = ¡Cae { $goblin }!
results-victory = VICTORIA
results-game-over = SE ACABÓ
results-new-best = ¡Récord!
results-unranked = Esta partida no cuenta para tu récord
results-did-not-play = No jugaste en esta partida
results-no-best = Aún no hay récord
results-best = Récord actual: { $score }
results-from-departed = { $score } de quienes se fueron
results-waves-cleared =
    { $waves ->
        [one] { $waves } oleada superada en { $difficulty }
       *[other] { $waves } oleadas superadas en { $difficulty }
    }
results-wave-reached = Hasta la oleada { $wave }
ending-goblins-left =
    { $left ->
        [0] La oleada estaba casi ganada.
        [one] Solo quedaba { $left } goblin.
       *[other] Quedaban { $left } goblins.
    }
ending-goblin = Golpe de gracia: { $goblin }. { ending-goblins-left }
ending-missile = Un proyectil se llevó el último corazón. { ending-goblins-left }
ending-trap = Los pinchos tuvieron la última palabra. { ending-goblins-left }
ending-fall = Fue una caída de más. { ending-goblins-left }
ending-overrun = Los goblins se abrieron paso. { ending-goblins-left }
praise-revives = Salvavidas
    .deed =
        { $count ->
            [one] Reanimó a un amigo
           *[other] Reanimó a amigos { $count } veces
        }
praise-combo = Imparable
    .deed = Un combo de { $count }
praise-sword = Espadachín
    .deed = { $count } a espadazos
praise-gun = Gatillo fácil
    .deed = { $count } a tiros
praise-bow = Ojo de lince
    .deed = { $count } a flechazos
praise-bomb = Big bang
    .deed = { $count } a bombazos
praise-gear = Inventor
    .deed = { $count } con artilugios y trampas
praise-kills = Matagoblins
    .deed = { $count } zurrados en total
praise-anybody = Valiente
    .deed = { $score } puntos
    .stood = No dio un paso atrás
build-upgrades = Mejoras { $used }/{ $places }
build-relics = Reliquias { $used }/{ $places }
build-hero = { $name }: { $text } { $rule }
build-dealt = { $percent }% del daño
build-gear = Artilugio/trampa
build-burning = Quemadura
build-reactions = Reacciones

## cards

hero-gunner = Tirador
    .move = Retroceso
    .text = Un tiro a quemarropa de { $damage } de daño que te lanza lejos.
    .rule = En racha
    .rule-text = El rifle acelera mientras disparas, hasta un { $gun_spin_up }%.
    .party = Electriza al acertar, y los electrizados sufren más daño de todos.
hero-duelist = Duelista
    .move = Estocada
    .text = Atraviesa una fila y corta a todos.
    .rule = Pies ágiles
    .rule-text = Guarda { $move_charges } estocada de reserva y corta un { $sword_damage }% más fuerte.
    .party = Sus golpes pesados quiebran congelados.
hero-ranger = Montaraz
    .move = Voltereta
    .text = Salta y deja un cepo que atrapa goblins durante { $hold } s.
    .rule = Nada se tira
    .rule-text = Puedes recoger el { $arrow_return }% de las flechas, y las bajas dan más. Vida máxima: −{ $hearts }.
    .party = Sus flechas queman a los goblins.
hero-bombardier = Bombardero
    .move = Salto bomba
    .text = Salta con un estallido de fuego que repele goblins.
    .rule = Mortero
    .rule-text = Lanza obuses. La bomba se recarga un { $bomb_reload }% antes.
    .party = Sus obuses dejan a los goblins aceitados, listos para arder.
hero-warden = Guardián
    .move = Embestida
    .text = Arrolla a la multitud con { $damage } de daño pesado.
    .rule = Baluarte
    .rule-text = Lento, pero su escudo para los proyectiles de frente. Vida máxima: +{ $hearts }.
    .party = Cubre a los de atrás y atrae goblins.
hero-engineer = Ingeniero
    .move = Torreta
    .text = Salta y deja una torreta durante { $time } s.
    .rule = Repuestos
    .rule-text = Rifle débil, pero las torretas tienen todas sus mejoras.
    .party = Los aliados junto a una torreta nueva recuperan su técnica.
hero-frostcaller = Criomante
    .move = Destello
    .text = Desaparece y reaparece, congelando lo que dejas atrás.
    .rule = Soplo helado
    .rule-text = El rifle es un cono corto que atraviesa multitudes.
    .party = Enfría multitudes hasta congelarlas y reanima de lejos.
hero-turncoat = Renegado
    .move = Humo
    .text = Esfúmate { $safe } s. Nada puede verte ni dañarte.
    .rule = Puñalada
    .rule-text = { $percent }% más de daño al salir del humo. Vida máxima: −{ $hearts }.
    .party = Sus bajas dan a todos un { $gold }% más de oro.
upgrade-ricochet = Rebote
    .text = Los tiros rebotan a otros goblins con { $damage } de daño. Rebotes: { $hits }.
upgrade-chain = Rayo en cadena
    .text = Los tiros saltan a { $count } más con { $damage } de daño y los electrizan.
upgrade-split = Tiro múltiple
    .text = El rifle dispara { $count } más en abanico, al { $percent }% de daño.
upgrade-overclock = Sobrecarga
    .text = Disparas un { $gun_rate }% más rápido.
upgrade-blast = Tiro explosivo
    .text = Los tiros explotan: { $damage } de daño alrededor.
upgrade-seeker = Buscador
    .text = Tiros teledirigidos, con un { $gun_damage }% más de daño.
upgrade-drill = Brocas
    .text = Los tiros atraviesan a { $pierce } más y hacen un { $gun_damage }% más de daño.
upgrade-incendiary = Incendiario
    .text = El { $chance }% de los tiros quema, y todos hacen un { $gun_damage }% más de daño.
upgrade-cryo = Criocélulas
    .text = El { $chance }% de los tiros enfría, y todos dañan un { $gun_damage }% más.
upgrade-wave = Onda cortante
    .text = Cada tajo lanza una onda de { $damage } de daño entre la multitud.
upgrade-whirl = Remolino
    .text = Los tajos dan también detrás y dañan un { $sword_damage }% más.
upgrade-long-blade = Hoja larga
    .text = La espada llega más lejos y daña un { $sword_damage }% más.
upgrade-riposte = Réplica
    .text = +{ $percent }% de daño a quien prepara un golpe. Lo que desvías vuelve en { $count } esquirlas.
upgrade-leech = Sangría
    .text = Matar con la espada puede curarte, cada { $rest } s. Daña un { $sword_damage }% más.
upgrade-flurry = Ráfaga
    .text = La espada es un { $sword_rate }% más rápida.
upgrade-sunder = Quebranto
    .text = Los tajos dañan un { $sword_damage }% más y quiebran a los congelados.
upgrade-storm-blade = Hoja de trueno
    .text = Cada tajo salta a { $count } goblins con { $damage } de daño y los electriza.
upgrade-volley = Salva
    .text = El arco dispara { $count } más gratis, al { $percent }% de daño.
upgrade-fletcher = Flechero
    .text = Caen un { $arrow_drops }% más de flechas, tensas un { $bow_rate }% más rápido y dañan un { $bow_damage }% más.
upgrade-fire = Flechas ígneas
    .text = Las flechas estallan en llamas: { $damage } de daño.
upgrade-frost = Flechas gélidas
    .text = Las flechas congelan alrededor durante { $hold } s.
upgrade-heavy-draw = Arco pesado
    .text = Flechas más anchas que dañan un { $bow_damage }% más y quiebran a los congelados.
upgrade-rain = Lluvia afilada
    .text = Caen { $count } flechas del cielo donde aciertas.
upgrade-tar = Flecha de brea
    .text = Las flechas dejan un charco de aceite y dañan un { $bow_damage }% más.
upgrade-double-jump = Doble salto
    .text = Salta otra vez en el aire. Eso y tu técnica estallan: { $damage } de daño.
upgrade-stomp = Pisotón
    .text = Caer de un salto o de tu técnica causa un estallido pesado: { $damage } de daño.
upgrade-drone = Dron
    .text = Un dron dispara por ti cada { $interval } s.
upgrade-orbs = Orbes de plasma
    .text = Te rodean { $orbs } orbes que dañan goblins y paran flechas.
upgrade-vigour = Vigor
    .text = Suma { $hearts } a tus corazones y los llena. Cada oleada cura { $amount }.
upgrade-magnet = Imán
    .text = Cae un { $luck }% más de botín y vuela a ti. Las bajas pagan un { $gold }% más.
upgrade-second-wind = Nuevos bríos
    .text = Recarga de técnica +{ $move_rate }%, velocidad +{ $speed }%. Daño tras usarla: +{ $percent }%.
upgrade-fire-trail = Estela ígnea
    .text = Tu técnica deja el suelo en llamas { $time } s.
upgrade-oil-flask = Frasco oleoso
    .text = Cada { $interval } s lanzas un frasco de aceite: { $damage } de daño.
upgrade-frost-aura = Aura gélida
    .text = Los goblins cercanos se enfrían y sufren { $damage } de daño cada { $interval } s.
upgrade-short-fuse = Mecha corta
    .text = La bomba se recarga un { $bomb_reload }% antes. El { $chance }% de las bajas estalla: { $damage } de daño.
upgrade-catalyst = Catalizador
    .text = Todo el daño +{ $damage }%. Quemaduras y reacciones: +{ $status_damage }%.
fusion-thunderstorm = Tormenta
    .text = El { $chance }% de los tiros invoca un rayo de { $damage } de daño.
fusion-comet = Cometa
    .text = Un tiro de cada { $every } lanza un cometa entre la multitud: { $damage } de daño.
fusion-railgun = Supercañón
    .text = Un tiro de cada { $every } es una lanza pesada que cruza toda la fila: { $damage } de daño.
fusion-dragon-breath = Aliento de dragón
    .text = El rifle escupe un cono de fuego al disparar: { $damage } de daño.
fusion-blizzard = Ventisca
    .text = Cada { $interval } s, lanzas { $count } carámbanos pesados a tu alrededor.
fusion-tempest = Tempestad
    .text = Un tajo de cada { $every } alza un tornado a cada lado.
fusion-executioner = Verdugo
    .text = Un tajo de cada { $every } parte el suelo ante ti: { $damage } de daño.
fusion-splinter = Metralla
    .text = Las flechas estallan en { $count } esquirlas pesadas.
fusion-deluge = Diluvio
    .text = Cada { $interval } s, una salva gratis de { $count } flechas busca un goblin.
fusion-earthshaker = Terremoto
    .text = Al caer lanzas una onda pesada a cada lado: { $damage } de daño.
fusion-halo = Halo
    .text = Cada { $interval } s, un rayo salta de ti a { $count } goblins.
fusion-phoenix = Fénix
    .text = Tu técnica lanza { $count } cometas en llamas. Cargas: +{ $move_charges }.
relic-fifth-shell = Quinto obús
    .text = Un tiro de cada { $every } lanza además un obús de { $damage } de daño.
relic-whetstone = Afilador
    .text = Un tajo de cada { $every } lanza una onda pesada de { $damage } de daño.
relic-tinderbox = Yesquero
    .text = Tu espada quema a los goblins.
relic-oil-can = Aceitera
    .text = Tu técnica deja un charco de aceite { $time } s.
relic-horseshoe = Herradura
    .text = Cae un { $luck }% más de botín, y tus bajas dan un { $gold }% más de oro.
relic-spyglass = Catalejo
    .text = { $percent }% más de daño a los goblins lejanos.
relic-knuckles = Puño de acero
    .text = { $percent }% más de daño a los goblins cercanos.
relic-anvil = Yunque
    .text = { $percent }% más de daño si no te mueves. Vas un { $speed }% más lento.
relic-feather = Pluma
    .text = Corres un { $speed }% más, y tu técnica se recarga un { $move_rate }% más rápido.
relic-thorn-mail = Cota de púas
    .text = Recibir daño causa un estallido pesado: { $damage } de daño.
relic-piggy-bank = Alcancía
    .text = { $amount } más de oro tras cada oleada.
relic-deep-quiver = Gran carcaj
    .text = { $amount } flechas al empezar cada oleada, y dañan un { $bow_damage }% más.
relic-snow-globe = Bola de nieve
    .text = El { $chance }% de tus bajas congela alrededor { $hold } s.
relic-two-faced-mask = Máscara de Jano
    .text = El rifle dispara también atrás, con un { $gun_range }% menos de alcance.
relic-war-horn = Gran cuerno
    .text = Todos empiezan cada oleada con frenesí.
relic-bandage = Venda
    .text = Reanimas un { $revive_rate }% más rápido. Reanimar y cada oleada curan al más débil.
relic-loving-cup = Copa fraterna
    .text = Los corazones que te sobran van al aliado más débil. Cae un { $luck }% más de botín.
relic-storm-bell = Campanazo
    .text = Cada { $interval } s, un rayo electriza a { $count } goblins: { $damage } de daño.
relic-powder-horn = Polvorera
    .text = El { $chance }% de tus bajas estalla en llamas: { $damage } de daño.
relic-bellows = Fuelle
    .text = { $percent }% más de daño a los que arden. El { $chance2 }% propaga el fuego al morir.
relic-ice-pick = Picahielos
    .text = { $percent }% más de daño a los enfriados. Todo golpe quiebra a los congelados.
relic-lightning-rod = Pararrayos
    .text = El { $chance }% de los golpes a electrizados invoca un rayo de { $damage } de daño.
relic-giants-tooth = Diente de gigante
    .text = { $percent }% más de daño a jefes, pero un { $damage }% menos en general.
relic-angel-trumpet = Trompeta celestial
    .text = Reanimar causa un estallido de { $damage } de daño. El { $chance2 }% de tus heridas escuda a todos { $time } s.
relic-battle-standard = Pendón de guerra
    .text = Tu bomba da a todos doble daño un rato y se recarga un { $bomb_reload }% antes.
relic-spare-spring = Resorte extra
    .text = { $move_charges } cargas más de técnica. Se recargan un { $move_rate }% más lento.
relic-merchants-seal = Sello de mercader
    .text = Todo cuesta un { $prices }% menos. Cae un { $luck }% menos de botín.
relic-hourglass = Clepsidra
    .text = El { $chance }% de tus bajas recarga tu técnica, una vez cada { $rest } s.
relic-pavise = Pavés
    .text = Un escudo que para proyectiles y cubre a los aliados. Vas un { $speed }% más lento.
relic-dragon-egg = Huevo de dragón
    .text = La bomba incendia el suelo { $time } s y se recarga un { $bomb_reload }% antes.
relic-second-soul = Segunda alma
    .text = Si caes, te levantas con { $amount } corazones, una vez cada { $rest } s. Vida máxima: −{ $hearts }.
relic-clockwork-twin = Gemelo mecánico
    .text = Tu técnica deja una torreta con tu rifle durante { $time } s.
relic-dancing-blade = Hoja danzante
    .text = Cada { $interval } s, una hoja vuela hacia un goblin: { $damage } de daño de espada.
relic-alchemists-stone = Piedra filosofal
    .text = Todo golpe puede quemar, aceitar, enfriar o electrizar. Quemaduras y reacciones: +{ $status_damage }%.
relic-round-table = Mesa redonda
    .text = Todos recuperan un corazón tras cada oleada. Haces un { $damage }% más de daño.
relic-last-candle = Última vela
    .text = { $damage }% más de daño, y otro { $percent }% con tu último corazón. Vida máxima: −{ $hearts }.
relic-glass-cannon = Cañón de cristal
    .text = { $damage }% más de daño, pero cada golpe te quita { $wounds } más de vida.
relic-blood-pact = Pacto de sangre
    .text = Matar puede curarte, cada { $rest } s. Vida máxima: −{ $hearts }.
relic-midas-hand = Mano de Midas
    .text = Tus bajas dan a todos un { $gold }% más de oro. Haces un { $damage }% menos de daño.
relic-berserker-mask = Máscara berserker
    .text = Recibir daño te da frenesí. Vida máxima: −{ $hearts }.
relic-cracked-keg = Barril rajado
    .text = Cada { $interval } s, sale un obús de aceite a cada lado. Tu técnica se recarga un { $move_rate }% más lento.
relic-widows-veil = Velo de viuda
    .text = { $percent }% más de daño justo tras tu técnica, pero un { $damage }% menos en general.
stat-hearts = Vida máxima
stat-wounds = Vida perdida por golpe
stat-speed = Velocidad
stat-air-jumps = Saltos en el aire
stat-move-charges = Cargas
stat-move-rate = Recarga de técnica
stat-damage = Daño
stat-status-damage = Daño de estados
stat-gun-damage = Daño de rifle
stat-gun-rate = Cadencia
stat-gun-spin-up = Cadencia extra
stat-gun-range = Alcance rifle
stat-homing = Rastreo
stat-pierce = Atraviesa
stat-sword-damage = Daño de espada
stat-sword-rate = Ritmo espada
stat-sword-reach = Alcance espada
stat-whirl = Golpea detrás
stat-bow-damage = Daño de arco
stat-bow-rate = Ritmo arco
stat-arrow-width = Ancho de flecha
stat-arrows = Flechas
stat-arrow-drops = Botín flechas
stat-arrow-return = Flechas recuperables
stat-bomb-reload = Recarga bomba
stat-orbs = Orbes
stat-drone = Dron
stat-shield = Escudo
stat-lure = Atrae goblins
stat-stealth = Sigilo
stat-repair = Repara el portón
stat-revive-range = Radio reanimar
stat-revive-rate = Ritmo reanimar
stat-luck = Botín
stat-magnet = Radio de recogida
stat-gold = Oro
stat-prices = Precios
figure-damage = Daño
figure-count = Cantidad
figure-hits = Rebotes
figure-radius = Radio
figure-chance = Prob.
figure-percent = Extra
figure-interval = Cada
figure-rest = Espera
figure-hold = Dura
figure-percentage = { $value }%
figure-seconds = { $value } s
cards-other-table = Este servidor tiene otras cartas que tu juego. Actualiza ambos a la misma versión.

## career

omen-darkness = Oscuridad
    .text = Solo ves lo que está cerca
omen-imp-storm = Diabluras
    .text = Bandadas de diablillos
omen-elites = Élites
    .text = Menos goblins, pero un tercio con corona
omen-low-gravity = Ingravidez
    .text = Flotas, y los saltarines van en manada
omen-splitting = División
    .text = Al morir dejan renacuajos
omen-powder = Pólvora
    .text = Al morir dejan barriles encendidos
omen-blood-moon = Luna de sangre
    .text = Goblins mucho más rápidos
omen-famine = Hambruna
    .text = No hay botiquines ni corazones
omen-glass = Cristal
    .text = Goblins frágiles, y cada golpe quita dos corazones
omen-swarm = Enjambre
    .text = Muchos más goblins, pero más débiles
omen-bombardment = Bombardeo
    .text = Caen rocas donde estás
omen-wild-hunt = Cacería
    .text = Manadas de jinetes de lobo
challenge-threat = Amenaza { $step }
challenge-daily = Diario
    .dated = Diario { $date }
threat-1 = Las reglas de siempre.
threat-2 = Hay élites en cada oleada.
threat-3 = Además, los jefes son más duros y traen el doble de guardias.
threat-4 = Además, no recuperas corazones entre etapas.
threat-5 = Además, en los cruces todo camino tiene presagio.
threat-6 = Además, algunos goblins dejan un barril encendido.
threat-7 = Además, hay la mitad de botiquines y corazones.
threat-8 = No hay estandarte: la primera caída es la última.
setup-threat = Amenaza
    .opens = { $rule } Gana en Normal o Difícil para abrir Amenaza { $next }.
setup-daily = La misma partida para todos el { $date } (UTC): { $hero }, con todas las cartas.
scores-day = Día (UTC)
results-unlocked = Premio por { $feat }
results-threat-opened = Disponible
results-more-unlocks = { $count } premios más
    .where = Mira tu Carrera
feat-hold = No pasarán
    .task = Supera 3 oleadas en una partida
feat-bomb = Demolición
    .task = Bombardea 30 goblins en una partida
feat-waves-total = Piel curtida
    .task = Supera 40 oleadas en total
feat-objectives = De fiar
    .task = Cumple 20 objetivos en total
feat-runs-1 = Recluta
    .task = Termina una partida, ganes o no
feat-runs-2 = Paje
    .task = Termina 2 partidas
feat-runs-3 = Escudero
    .task = Termina 3 partidas
feat-runs-6 = Guardia
    .task = Termina 6 partidas
feat-runs-9 = Sargento
    .task = Termina 9 partidas
feat-runs-12 = Caballero
    .task = Termina 12 partidas
feat-runs-15 = Capitán
    .task = Termina 15 partidas
feat-runs-18 = Adalid
    .task = Termina 18 partidas
feat-runs-21 = Comandante
    .task = Termina 21 partidas
feat-runs-24 = Mariscal
    .task = Termina 24 partidas
feat-runs-27 = Paladín
    .task = Termina 27 partidas
feat-runs-30 = Leyenda
    .task = Termina 30 partidas
feat-king = Matarreyes
    .task = Vence al Rey Goblin
feat-flawless = Invicto
    .task = Vence al Rey sin perder una etapa
feat-threat-3 = Impávido
    .task = Gana en Amenaza 3
feat-threat-5 = Temerario
    .task = Gana en Amenaza 5
feat-threat-8 = Nada que temer
    .task = Gana en Amenaza 8
feat-heroes = Mil caras
    .task = Gana con 4 héroes en cualquier Amenaza
feat-omens = Tentar la suerte
    .task = Supera 8 etapas con presagio
feat-many-omens = Mal agüero
    .task = Supera 40 etapas con presagio
feat-stages = Largo camino
    .task = Supera 100 etapas en total
feat-daily = El pan de cada día
    .task = Acaba un reto diario
feat-kills-total = Azote goblin
    .task = Mata 15{ "\u00A0" }000 goblins en total
feat-gun-total = Tiro certero
    .task = Mata a tiros 4000 goblins en total
feat-sword-total = As de espadas
    .task = Rebana 4000 goblins en total
feat-bow-total = Ojo avizor
    .task = Ensarta 1500 goblins en total
feat-bomb-total = Tierra quemada
    .task = Bombardea 2000 goblins en total
feat-gear-total = Sin manos
    .task = Mata 3000 goblins en total con técnicas y artilugios
feat-revive-total = Médico de campaña
    .task = Reanima a 15 aliados en total
feat-company = Buena compañía
    .task = Supera 5 oleadas con un amigo o un bot
feat-relics = Coleccionista
    .task = Lleva 6 reliquias
feat-statuses = Elementalista
    .task = Haz 30{ "\u00A0" }000 de daño con fuego o reacciones en una partida
feat-purse = Bolsa llena
    .task = Junta 300 de oro
feat-goblins-met = Naturalista
    .task = Conoce 20 tipos de goblin
feat-cards-met = Tahúr
    .task = Ve 75 cartas
feat-skyway = Altos vuelos
    .task = Llega al nivel 5 de Cielos
feat-boss = Matagigantes
    .task = Supera 5 oleadas, con jefe y todo
feat-horde = Contra la marea
    .task = Supera 7 oleadas, con horda y todo
feat-victory = Boquiabiertos
    .task = Supera 15 oleadas
feat-gun = Cañón al rojo
    .task = Mata a tiros 250 goblins en una partida
feat-sword = Picadillo
    .task = Rebana 200 goblins en una partida
feat-bow = Cazador
    .task = Ensarta 150 goblins en una partida
feat-fusion = Alquimista
    .task = Fusiona dos mejoras
feat-revive = Ángel guardián
    .task = Reanima a 3 aliados en una partida
feat-combo = Sin frenos
    .task = Logra un combo de 40
feat-score = Campeón
    .task = Haz 200{ "\u00A0" }000 pts
feat-progress = { $task } ({ $progress }/{ $goal })
reward-hero = Héroe: { $hero }
    .unlocked = Nuevo héroe: { $hero }
reward-look = Aspecto: { $look }
    .unlocked = Nuevo aspecto: { $look }
reward-relic = Reliquia: { $relic }
    .unlocked = Nueva reliquia por encontrar: { $relic }
career-heading = Carrera
career-tab-feats = Hazañas
career-tab-goblins = Goblins
career-tab-cards = Cartas
career-tab-omens = Presagios
career-tab-runs = Partidas
career-feats = Logradas: { $done } de { $count }
career-met = Conoces { $met } de { $count }
career-best-threat = { $hero }: victoria en Amenaza { $step }
    .none = { $hero }: aún sin victorias en Normal o Difícil
career-runs =
    { $count ->
        [one] { $count } partida, ganaste { $won }
       *[other] { $count } partidas, ganaste { $won }
    }
career-no-runs = Sin partidas
    .advice = Aquí se guarda cada partida que terminas, ganes o pierdas.
career-run-won = Victoria
career-run-lost = { $reached }, te venció: { $goblin }
codex-unmet = Por descubrir
    .advice = Lo sabrás cuando lo veas.
codex-locked = Reliquia bloqueada
codex-card =
    { $kind ->
        [relic] { $name }, una reliquia
        [fusion] { $name }, una fusión
       *[upgrade] { $name }, una mejora
    }

## common

thousands-separator = { "\u00A0" }
player-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
mode-siege = Asedio
mode-skyway = Cielos
mode-warren = Guarida
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
any-map = Cualquiera
ping-milliseconds = { $ping } ms
window-title = Gobsmack
    .with-subtitle = { window-title }: { $subtitle }
common-back = Volver
common-cancel = Cancelar
common-chat = Chat
common-done = Listo
common-join = Unirse
common-main-menu = Ir al menú
common-paste = Pegar
common-quit = Salir
common-scores = Récords
common-settings = Ajustes
keyboard-page-lower = 1234567890-:qwertyuiop/#asdfghjkl.,'zxcvbnm
    .name = abc
keyboard-page-upper = !@$%&*()+=_;QWERTYUIOP[]ASDFGHJKL?~"ZXCVBNM
    .name = ABC
keyboard-page-accents = áàâäãåæçčéèêëíìîïłñóòôöõøœřšßúùûüýž<>{ "{}" }|\^`
    .name = áéñ
keyboard-hint-type = Escribir
keyboard-hint-delete = Borrar
keyboard-hint-space = Espacio
keyboard-hint-more = Más
toast-bad-invite = No se puede abrir esa invitación. { $reason }
toast-nothing-saved = Puedes jugar, pero no se guarda nada: { $reason }
toast-run-unsaved = Esta partida no se está guardando, así que no podrás continuarla: { $reason }
toast-unknown-pad = El mando "{ $name }" es desconocido, así que usa la distribución habitual. Si no es la correcta, cambia sus controles en Ajustes o defínelo en SDL_GAMECONTROLLERCONFIG.
toast-skipped-music =
    { $count ->
        [1] Se omitió { $file }: { $reason }
       *[other] Se omitieron { $count } archivos, como { $file }: { $reason }
    }
toast-screenshot-saved = Captura guardada como { $file }
toast-screenshot-failed = No se guardó la captura: { $reason }
    .no-home = no hay carpeta personal
    .folder = imposible escribir en { $folder }
    .file = imposible escribir { $file }
warning-feats-unsaved = Las hazañas no se están guardando. { $reason }
warning-settings-unsaved = Los ajustes no se están guardando. { $reason }
bot-name = { $name } (bot)
switch-on = Sí
switch-off = No

## content

power-frenzy = Frenesí
    .text = el doble de ritmo
power-might = Poderío
    .text = el doble de daño
power-aegis = Égida
    .text = nada puede dañarte
hat-plume = Penacho
hat-horns = Cuernos
hat-ears = Orejas
hat-crown = Corona
hat-pirate = Pirata
hat-chef = Chef
hat-antlers = Astas
hat-wizard = Mago
hat-halo = Aureola
hat-top = Chistera
hat-laurel = Laurel
hat-bucket = Balde
hat-jester = Bufón
hat-mushroom = Hongo
hat-candle = Vela
hat-aviator = Aviador
hat-miner = Minero
hat-wolf = Lobo
hat-pumpkin = Calabaza
hat-feathered = Con pluma
hat-party = Fiesta
hat-flame = Llama
hat-skull = Calavera
hat-nest = Nido
hat-wings = Alas
goblin-siege-grunt = Esbirro
    .advice = Apártate cuando alce el garrote
goblin-siege-archer = Arquero
    .advice = No te detengas, o desvía sus flechas con la espada
goblin-siege-imp = Diablillo
    .advice = Mira arriba: revolotea y se lanza
goblin-siege-leaper = Saltarín
    .advice = Vigila las plataformas: salta hacia donde vas
goblin-siege-shield-bearer = Portaescudo
    .advice = De frente los tiros rebotan: ve por detrás o cambia de arma
goblin-siege-sapper = Zapador
    .advice = Mátalo pronto y su barril solo dañará a los goblins
goblin-siege-brute = Bruto
    .advice = Salta su golpe al suelo
goblin-siege-shaman = Chamán
    .advice = Cura e invoca: mátalo primero
goblin-siege-leech = Sanguijuela
    .advice = Si se te pega, usa la espada o tu técnica
goblin-siege-banner-bearer = Abanderado
    .advice = Los goblins junto a su bandera sufren la mitad de daño: mátalo primero
goblin-siege-wolf-rider = Jinete de lobo
    .advice = Cuando aúlle, prepárate para saltar
goblin-siege-burrower = Cavador
    .advice = Sal del montículo y golpéalo cuando asome
goblin-siege-nest = Nido
    .advice = Cría renacuajos hasta que lo rompas
goblin-siege-battering-ram = Ariete
    .advice = Rómpelo antes de que rompa el portón
goblin-siege-runt = Renacuajo
    .advice = Débil a solas, pero nunca va solo
goblin-siege-gnat = Mosquito
    .advice = Débil a solas, pero nunca va solo
goblin-siege-warlord = Grubnash el Caudillo
    .advice = Salta sus ondas, sube para evitar su carga y sal de la marca
goblin-siege-matriarch = Skreel la Matriarca
    .advice = Desvía sus bolas de fuego, salta su pasada y ponte entre las marcas
goblin-siege-tinker = Fizzwick el Inventor
    .advice = Deja la altura del rayo, sal de las marcas y aléjate de las sierras
goblin-warren-grunt = Esbirro
    .advice = Apártate cuando alce el garrote
goblin-warren-archer = Arquero
    .advice = Cúbrete tras un muro o desvía sus flechas
goblin-warren-imp = Diablillo
    .advice = Se lanza desde lejos y sobrevuela las trampas
goblin-warren-leaper = Saltarín
    .advice = Salta hacia donde vas: usa tu técnica o detente
goblin-warren-sapper = Zapador
    .advice = Dispárale pronto y su barril solo dañará a los goblins
goblin-warren-brute = Bruto
    .advice = Cruza sus ondas con tu técnica
goblin-warren-shaman = Chamán
    .advice = Cura e invoca: mátalo primero
goblin-warren-leech = Sanguijuela
    .advice = Si se te pega, usa la espada o tu técnica
goblin-warren-banner-bearer = Abanderado
    .advice = Los goblins junto a su bandera sufren la mitad de daño: mátalo primero
goblin-warren-wolf-rider = Jinete de lobo
    .advice = Cuando aúlle, apártate
goblin-warren-burrower = Cavador
    .advice = Sal del montículo y golpéalo cuando asome
goblin-warren-nest = Nido
    .advice = Cría renacuajos hasta que lo rompas
goblin-warren-runt = Renacuajo
    .advice = Débil a solas, pero nunca va solo
goblin-warren-gnat = Mosquito
    .advice = Débil a solas, pero nunca va solo
goblin-warren-delver = Tripalodo el Minero
    .advice = Cruza sus ondas con tu técnica, apártate de su taladro y sal de las marcas
goblin-warren-matriarch = Skreel la Matriarca
    .advice = Desvía sus bolas de fuego, esquiva su pasada y sal de las marcas
trait-swift = Veloz
trait-armoured = Blindado
trait-volatile = Volátil
trait-mending = Regenera
trait-brood = Camada
objective-gate = DEFIENDE EL PORTÓN
    .advice = Acaba con los goblins y el ariete antes de que rompan el portón
    .map = Defiende el portón
objective-keg = LLEVA EL BARRIL
    .advice = Recoge dos barriles y llévalos a la barricada
    .map = Lleva el barril
objective-nests = ROMPE LOS NIDOS
    .advice = Sigue las señales y destruye todos los nidos
    .map = Rompe los nidos
objective-beacons = ENCIENDE LAS HOGUERAS
    .advice = Quédate junto a cada hoguera marcada hasta que arda
    .map = Enciende las hogueras
sky-meadow = LAS PRADERAS
sky-canyon = CAÑÓN GOBLIN
sky-storm = LA TORMENTA
sky-starlight = LAS ESTRELLAS
pitch-siege = Defiende las murallas
pitch-skyway = Vuela hasta donde te atrevas
pitch-warren = Asalta sus túneles
progress-wave = Oleada
    .numbered = Oleada { $number }
progress-level = Nivel
    .numbered = Nivel { $number }
footnote-siege = Elige una mejora tras cada oleada. Puedes llevar seis, y seis reliquias
footnote-skyway = El primer aleteo inicia la partida
footnote-warren = Ponte junto a un amigo caído para reanimarlo
lesson-sword = Espada
    .text = Golpea y empuja todo lo que barre, y desvía las flechas.
lesson-move = Tu técnica
    .text = Nada puede dañarte mientras dura. Vuelve en unos segundos, o al instante si te salva de un golpe.
lesson-statuses = Estados
    .text = El aceite explota con fuego. Un golpe pesado quiebra a los congelados. El rayo salta entre enfriados.
lesson-objectives = Objetivos
    .text = Muchas oleadas traen uno: portón, barriles, nidos u hogueras. Sigue las señales. Cumplirlo da oro.
lesson-camp = Oro y campamento
    .text = Las bajas dan oro a todos. Antes de cada jefe, gástalo en reliquias, fusiones y curas.
lesson-siege-run = Corre y salta
    .text = Mantén para saltar más. Pulsa abajo para bajar de una plataforma.
lesson-siege-gun = Rifle de plasma
    .text = Apunta con ratón o stick derecho, o encáralos. Matar rápido puntúa más.
lesson-siege-bow = Arco
    .text = Atraviesa toda una fila, hasta escudos. Las flechas son botín.
lesson-siege-bomb = Bomba de plasma
    .text = Mata a todos los goblins del campo, pero tarda en recargarse.
lesson-siege-survive = Sobrevive
    .text = Esquiva al ver venir un golpe. Recoge tu botiquín. Ponte junto a un amigo caído para reanimarlo.
lesson-warren-move = Corre
    .text = Apunta con ratón o stick derecho, o encáralos. Matar rápido puntúa más.
lesson-warren-bow = Arco
    .text = Atraviesa toda una fila. Hay flechas en goblins y vasijas.
lesson-warren-traps = Trampas
    .text = La placa se pone roja antes de sacar los pinchos. También dañan a los goblins: atráelos.
lesson-warren-pots = Vasijas
    .text = Rómpelas: dan corazones y flechas. Nunca te cortan el paso.
lesson-skyway-flap = Aletea
    .text = Cada toque te eleva. Si paras, caes. Y el suelo es duro.
lesson-skyway-gaps = Cruza los huecos
    .text = Un roce y te estrellas. Cada hueco puntúa. Desde el nivel 2, hay compuertas que suben y bajan.
lesson-skyway-coins = Busca monedas
    .text = Rozan el borde de cada hueco. Toma las cinco de un arco y las siguientes valdrán más, hasta cinco veces.
lesson-skyway-levels = Más y más veloz
    .text = El nivel sube cada 12 segundos. Todo se acelera, y los huecos son más seguidos y estrechos.
lesson-skyway-balloons = Globos goblin
    .text = Llegan desde el nivel 4. Se mecen y vienen más rápido que los pilares.
lesson-skyway-together = Vuelo en equipo
    .text = Cada cual tiene sus monedas. Si te estrellas, vuelves cuando un aliado llega al siguiente nivel.

## controls

action-left = Izquierda
action-right = Derecha
action-up = Arriba
action-down = Abajo
action-jump = Saltar
action-drop = Bajar
action-gun = Rifle
action-sword = Espada
action-bow = Arco
action-bomb = Bomba
action-flap = Aletear
action-roll = Técnica
action-move = Técnica
command-pause = Pausa
command-chat = Chat
command-scoreboard = Marcador
command-watch = Ver a otro
command-join = Unirse en local
call-help = ¡Ayuda!
call-bomb-now = ¡Bomba ya!
call-follow-me = ¡Conmigo!
command-net-graph = Medidores
command-fullscreen = Pant. completa
command-screenshot = Captura
command-restart = Otra partida
command-select = Elegir
command-back = Volver
key-escape = Esc
key-enter = Intro
key-backspace = Retroceso
key-tab = Tab
key-space = Espacio
key-caps-lock = Bloq Mayús
key-print-screen = Impr Pant
key-scroll-lock = Bloq Despl
key-pause = Pausa
key-insert = Insert
key-home = Inicio
key-page-up = Re Pág
key-delete = Supr
key-end = Fin
key-page-down = Av Pág
key-num-lock = Bloq Num
key-keypad-enter = Intro num.
key-menu = Menú
key-left-ctrl = Ctrl izq.
key-left-shift = Mayús izq.
key-left-alt = Alt izq.
key-left-gui = GUI izq.
key-right-ctrl = Ctrl der.
key-right-shift = Mayús der.
key-right-alt = Alt Gr
key-right-gui = GUI der.
key-keypad = Num { $key }
mouse-left = Clic
mouse-middle = Clic central
mouse-right = Clic derecho
mouse-4 = Ratón 4
mouse-5 = Ratón 5
stick-left-hand = Stick izq.
stick-push-up = Stick arriba
stick-push-down = Stick abajo
stick-push-left = Stick a izq.
stick-push-right = Stick a der.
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
pad-up = Cruceta ↑
pad-down = Cruceta ↓
pad-left = Cruceta ←
pad-right = Cruceta →
keys-or-click = { $key } o { $click }
keys-none = Sin tecla
keys-pair = { $first } y { $second }

## errors

room-said = { $name }: { $text }
room-voted-out = Se votó expulsar a { $name }.
room-draining = El servidor va a reiniciarse. Esta es la última partida.
room-drain-cancelled = Reinicio cancelado. ¡A jugar!
room-idle = ¿Sigues ahí? Perderás tu lugar en { $seconds } s.
room-too-talkative = No se envió. Espera un momento entre mensajes.
room-chat-logged = El anfitrión de este servidor registra el chat.
room-chat-not-logged = El chat ya no se registra.
room-muted = No se envió: el anfitrión del servidor te silenció. { $terms }
room-too-new = Podrás votar contra quienes llegaron antes que tú cuando lleves 3 minutos aquí.
room-host-stays = No se puede expulsar al anfitrión de su propia partida.
closed-left = El otro lado se desconectó.
closed-shutting-down = El servidor se está apagando.
closed-server-full = El servidor está lleno. Reinténtalo cuando salga alguien.
closed-room-full = Esa sala está llena. Elige otra o reinténtalo cuando salga alguien.
closed-no-such-room = Esa sala se cerró. Elige otra o crea una.
closed-malformed = La conexión se cerró por un mensaje demasiado largo o sin sentido.
closed-too-slow = El servidor cortó porque este juego tardaba demasiado en responder.
closed-replaced = Una conexión tuya más reciente tomó el control de tu héroe.
closed-room-failed = La sala se detuvo por un fallo del servidor. Vuelve a unirte para tener otra.
closed-password-needed = Este servidor tiene contraseña. Pídesela a su anfitrión.
closed-wrong-password = Contraseña incorrecta. Confírmala con el anfitrión del servidor.
closed-too-many-guesses = Llegaron demasiadas contraseñas o códigos de sala erróneos desde tu dirección. Reinténtalo en un minuto.
closed-banned = Este servidor te vetó a ti o a tu dirección. Solo su anfitrión puede anularlo.
closed-kicked = El anfitrión del servidor te sacó de la partida. Puedes volver a unirte.
closed-voted-out = Los jugadores de esa sala votaron expulsarte. Puedes unirte a otra.
closed-idle = Perdiste tu lugar por inactividad. Vuelve a unirte para seguir jugando.
closed-crowded = El servidor no admite más jugadores desde tu dirección. Su anfitrión puede subir --max-per-address.
closed-too-many-rooms = El servidor no admite más salas. Únete a una o reinténtalo más tarde.
closed-no-such-map = El servidor no tiene ese mapa para ese modo. Crea una sala con otro.
closed-flooding = El servidor cortó porque este juego le envió demasiados mensajes.
closed-draining = El servidor va a reiniciarse. Vuelve a unirte en unos minutos.
closed-no-scores = El servidor no pudo leer sus récords. Su registro dice por qué.
closed-busy = El servidor acaba de recibir demasiadas solicitudes, en total o desde tu dirección. Reinténtalo en un momento.
closed-invite-only = Esta partida es privada. Pide la invitación a su anfitrión y únete con ella.
closed-host-left = El anfitrión terminó la partida.
closed-no-such-code = Ninguna sala abierta tiene ese código. Confírmalo con un amigo que esté en ella.
closed-displaced = Una persona necesitaba el lugar de este bot.
link-unknown-host = No se encontró ninguna máquina llamada "{ $host }". Revisa el nombre y tu red.
link-silence = Nada respondió en { $address }. Comprueba la dirección, que el servidor esté en marcha y que su puerto esté abierto para UDP. En Docker, publica el puerto con /udp.
link-not-gobsmack = Algo respondió, pero no es un servidor de Gobsmack. Revisa la dirección y el puerto.
link-banned = Este servidor te vetó a ti o a tu dirección. { $terms }
link-run-kept = { $error } El servidor guarda tu partida 10 minutos: vuelve a unirte para seguir.
link-other-version = El servidor usa la versión { $server } del protocolo, y este juego, la { $client }. Actualiza el más antiguo.
link-other-key = La clave del servidor es { $found }, y se esperaba { $expected }. Se reinstaló, o alguien lo está suplantando. Pregunta a su anfitrión cuál es la correcta.
link-password-unproven = El servidor pidió una contraseña, pero no demostró conocerla. Falló la conexión, o alguien lo está suplantando. La contraseña no se envió.
link-lost = Se perdió la conexión: { $cause }.
link-network = No se pudo usar la red: { $cause }.
ban-no-end = Solo su anfitrión puede anularlo.
ban-minutes =
    { $count ->
        [one] Termina en { $count } minuto.
       *[other] Termina en { $count } minutos.
    }
ban-hours =
    { $count ->
        [one] Termina en { $count } hora.
       *[other] Termina en { $count } horas.
    }
ban-days =
    { $count ->
        [one] Termina en { $count } día.
       *[other] Termina en { $count } días.
    }
ban-reason = { $length } Motivo: { $reason }
address-empty = La dirección está vacía. Escribe un host, como example.org, o una invitación.
address-too-long =
    { $limit ->
        [one] La dirección tiene más de { $limit } carácter.
       *[other] La dirección tiene más de { $limit } caracteres.
    }
address-several-invites = Ese texto tiene más de una invitación. Copia solo la que quieras.
address-shortened = La invitación está abreviada. Copia el enlace en sí, no su texto.
address-bad-scheme = Una invitación empieza con gobsmack://, no con { $text }.
address-bad-host = { $text } no es un nombre de host ni una dirección IP.
address-bad-port = { $text } no es un puerto. Un puerto es un número del 1 al 65535.
address-bad-fingerprint = La invitación está cortada o mal escrita: tras el # van 32 dígitos hexadecimales.
address-bad-room = La sala está cortada o mal escrita. Copia de nuevo toda la invitación o revisa el código: es como K7QM-2XRD.
password-invalid = Una contraseña es una línea de 1 a { $limit } caracteres.
packet-malformed = llegó un paquete mal formado
mdns-loopback = escucha en { $address }, adonde no llega ninguna otra máquina
mdns-unusable = no se puede usar mDNS: { $cause }
mdns-simulated = la red es simulada
mdns-disabled = se definió { $variable }
hosted-game-name = Partida de { $name }
listen-port-in-use = El puerto UDP { $port } está en uso. Cierra el programa que lo ocupa o elige otro con --listen.
listen-ports-in-use = Los puertos UDP del { $first } al { $last } están en uso. Cierra un programa que ocupe uno.
listen-failed = imposible escuchar en { $address }: { $cause }
key-file-unreadable = imposible leer { $path }
key-file-unwritable = imposible escribir { $path }
key-file-damaged = { $path } está dañado. Restáuralo desde una copia, o bórralo y crea otra clave
key-file-not-a-key = no contiene una clave privada en formato PKCS #8 PEM
database-damaged = { $path } está dañado y se dejó como estaba. Restáuralo desde una copia, o muévelo a otro sitio para empezar de cero
database-newer = { $path } tiene el formato { $found }, y esta versión de Gobsmack lee hasta el { $known }. Se dejó como estaba. Actualiza Gobsmack o restaura una copia anterior
database-disk-full = No se puede usar { $path }: el disco está lleno
favourites-full =
    { $count ->
        [one] Tienes { $count } favorito. Quítalo para añadir otro.
       *[other] Tienes { $count } favoritos. Quita uno para añadir otro.
    }
file-unusable = No se puede usar { $path }: { $cause }
file-unwritable = No se puede escribir { $path }: { $cause }
file-not-utf8 = no es UTF-8
file-bad-line = línea { $line }: { $cause }
file-other-version = su versión es la { $found }, y este juego lee la { $known }
file-bad-server-key = la clave de { $address } no tiene 32 dígitos hexadecimales
file-bad-secret = está dañado o es de un juego más reciente; bórralo para obtener otro
file-bad-percentage = { $number } no es un porcentaje de { $least } a { $most }
file-bad-frame-cap = el límite de FPS va de 30 a 500, o es 0 para usar el de la pantalla, no { $number }
file-bad-action = no hay ninguna acción llamada { $name }
file-bad-key-name = { $name } no es el nombre de una tecla ni de un botón
song-silent = no contiene sonido
song-unsupported = no es mp3, FLAC, wav ni Ogg Vorbis
song-damaged = está dañado

## expedition

mode-expedition = Expedición
pitch-expedition = Del castillo al Rey Goblin en una sola partida
footnote-expedition = Cada etapa usa los controles de su modo. En la guarida conservas todas las armas
progress-stage = Etapa
    .numbered = Etapa { $number }
expedition-summary = etapa { $number }, { $doing }
    .map = el mapa
    .retry = el estandarte
    .ending = el final
    .results = { $score } puntos
expedition-stage-of = Etapa { $number }/{ $count }
expedition-beyond = Más allá del Rey
battle-wave-of = OLEADA { $wave }/{ $count }
battle-stage-cleared = ETAPA SUPERADA
map-heading = ¿Por dónde?
    .one-way = ¡Adelante!
    .retry = ¡Alza el estandarte!
map-retry-note = Ya usaste el estandarte. Si pierdes otra etapa, se acaba la partida.
map-act-castle = El castillo
map-act-flight = El vuelo
map-act-mountain = La montaña
map-act-warren = La guarida
map-flight-goal = Persíguelos y derriba su dirigible
map-boss-goal = Gasta tu oro en el campamento y enfréntate al jefe
map-omen = Presagio: { $omen }
map-no-omen = Sin presagio
map-prize = Premio: { $prize }
prize-hearts = curación total
prize-card = una mejora
prize-relic = reliquia
map-vote = Votar
    .alone = Ir
map-waiting = Esperando a los demás
map-seconds = Partimos en { $seconds }
ending-heading = ¡El Rey ha caído!
ending-story = La corona rueda por el suelo y los últimos goblins huyen a sus agujeros. Esta noche, el castillo podrá dormir.
ending-stop = Parar y celebrar
ending-go-on = Seguir sin fin
expedition-won = El Rey Goblin fue vencido en { $difficulty }
    .stopped = Volviste a casa con su corona.
    .went-on = Venciste al Rey y llegaste a la oleada { $wave }
expedition-lost = Caíste en la etapa { $number } de { $count }, en { $difficulty }
lesson-expedition-route = Elige tu camino
    .text = Diez etapas llevan al Rey. En cada cruce, el grupo vota. Un camino con presagio es más duro y da una mejora o una reliquia.
lesson-expedition-hero = Un héroe
    .text = Conservas cartas, oro, corazones y puntos. Recuperas dos corazones entre etapas, y puedes comprar más en el campamento antes de cada jefe.
lesson-expedition-banner = Un estandarte
    .text = La primera vez que cae todo el grupo, el estandarte permite repetir la etapa.
lesson-expedition-flight = El vuelo
    .text = Tu avión dispara solo. Si te estrellas, solo pierdes unas monedas.
lesson-expedition-warren = La guarida
    .text = El último acto se ve desde arriba. Conservas las cuatro armas, y las teclas de salto hacen tu técnica.
lesson-expedition-king = El Rey Goblin
    .text = Lucha de tres formas, y cada una tiene su respuesta. Véncelo, y luego para a celebrarlo o sigue.
lesson-expedition-threat = Amenaza y reto diario
    .text = Cada victoria abre otro de los ocho grados de Amenaza, y cada uno suma una regla. El reto diario es igual para todos.

## king

goblin-warren-king = El Rey Goblin
    .advice = Quítale la corona y se acabó la guerra
hint-king-1 = Cruza sus ondas con tu técnica
hint-king-2 = Cúbrete de su fuego tras un pilar
hint-king-3 = Cuando caiga el techo, acércate a él

## menus

main-menu-tagline = Resistir a los goblins, codo con codo
main-menu-version = versión { $version }
main-menu-continue = Continuar
    .several = { $count } partidas
    .damaged = Una partida guardada no se puede continuar, y se dejó como estaba. { $reason }
main-menu-solo = Solo
main-menu-host = Crear
main-menu-career = Carrera
main-menu-tutorial = Cómo jugar
saved-runs-heading = Continuar partida
    .title = tus partidas
saved-runs-solo = { $difficulty }, solo
saved-runs-hosted = { $difficulty }, en red
quit-heading = ¿Salir del juego?
    .title = ¿salir?
quit-message = Los goblins te esperarán.
quit-stay = Seguir
tutorial-heading = Cómo jugar
    .title = cómo jugar
setup-solo-heading = Solo
    .title = solo, { $count } en local
setup-difficulty = Dificultad
setup-hero = Héroe
setup-look = Aspecto
setup-slowed = Velocidad al { $percent }% en Ajustes: esta partida no clasifica.
setup-replaces = Una partida nueva reemplaza la guardada: { $run }
setup-start = Empezar
setup-bots = Aliados
    .count =
        { $count ->
            [0] Sin bots
            [one] { $count } bot
           *[other] { $count } bots
        }
setup-best =
    { $count ->
        [one] Récord: { $difficulty }, { $count } jugador
       *[other] Récord: { $difficulty }, { $count } jugadores
    }
setup-best-of-all = Récord general: { $score }
heroes-heading = Elige tu héroe
    .title = héroes
heroes-open = Elegir héroe
    .short = Héroes
heroes-choose = Elegir
heroes-recharge = cada { $seconds } s
heroes-party = Para el grupo
heroes-locked = Requiere la hazaña { $feat }: { $task }
heroes-not-in = No en { $mode }, donde no hay rifles
setup-guest-join = { $player }: { $button } para unirte
setup-guest-needs-pad = { $player }: Conecta un mando y únete
guest-hint = { $button }: salir
guest-hint-with-heroes = ◄► héroe · ▲▼ aspecto · { $button }: salir
scores-heading = Récords
scores-title =
    { $count ->
        [one] récords, { $count } partida
       *[other] récords, { $count } partidas
    }
    .reading = récords, leyendo
    .unreadable = récords, ilegibles
scores-on-server = En { $address }
scores-on-this-machine = En esta máquina
scores-reading = Leyendo los récords…
scores-empty = Aún no hay partidas en esta tabla. ¡Estrénala!
    .new-season = Las reglas cambiaron, así que esta tabla empieza de cero. Sus partidas anteriores están en la temporada { $season }.
    .past = Esta tabla no tuvo partidas en la temporada { $season }.
scores-no-home = Este usuario no tiene carpeta personal para guardar récords.
scores-column-rank = Puesto
scores-column-team = Equipo
scores-column-score = Puntos
scores-players = Jugadores
scores-season = Temporada
    .past = { $season } (pasada)
    .current = { $season } (actual)
scores-marked = Con partidas
scores-date = { $date } (UTC)
scores-team-shortened = { $name } +{ $others }
scores-this-run = Esta partida
scores-rank = Puesto { $rank }
scores-completed = Jugada hasta el final en { $time }
scores-abandoned = Abandonada tras { $time }

## online

join-heading = Unirse a partida
    .title =
        { $count ->
            [one] unirse a partida, { $count } servidor, { $answering } en línea, { $starred } en favoritos
           *[other] unirse a partida, { $count } servidores, { $answering } en línea, { $starred } en favoritos
        }
join-hint = Escribe la dirección de un servidor o pega la invitación de su anfitrión.
join-type = Escribir
join-unsaved = Los servidores no se están guardando. { $reason }
join-looking = Buscando partidas en esta red…
join-not-looking = No se buscan partidas en esta red: { $reason }.
join-empty = Sin servidores
    .note = Aquí aparecen las partidas abiertas de esta red y los servidores donde hayas jugado.
join-open-hint = Ver las salas del servidor
join-star-hint = Añadir a favoritos
join-unstar-hint = Quitar de favoritos
join-forget-hint = Olvidar que jugaste aquí
join-nearby = En esta red
join-favourite = Favorito
join-recent = Reciente
join-asking = Llamando…
join-no-answer = No responde
join-other-version = Otra versión
join-full =
    { $count ->
        [one] { $count } jugador, lleno
       *[other] { $count } jugadores, lleno
    }
link-heading = ¿Unirse a la partida?
    .title = ¿unirse a { $address }?
link-to-server = Este enlace lleva al servidor de { $address }. { link-privacy }
link-to-public-room = Este enlace lleva a una sala pública en { $address }. { link-privacy }
link-to-coded-room = Este enlace lleva a una sala privada en { $address }. { link-privacy }
link-to-private-room = Este enlace lleva a una sala privada ({ $settings }) en { $address }. { link-privacy }
link-privacy = Si te unes, su anfitrión verá tu dirección IP y tu nombre, { $name }. Aún no se ha enviado nada.
link-refuse = No unirse
password-heading = Contraseña
    .title = falta la contraseña
    .title-refused = contraseña rechazada
password-hint = { $address } tiene contraseña. Pídesela a su anfitrión.
password-placeholder = Contraseña
password-submit = Entrar
new-key-heading = La clave del servidor cambió
    .title = la clave cambió
new-key-advice = O se reinstaló, o alguien lo está suplantando. Confía en la nueva clave solo si su anfitrión la confirma: es el final de la invitación del servidor, tras el #. No se le ha enviado nada.
new-key-expected = Esperada
new-key-last-time = Anterior
new-key-now = Actual
new-key-refuse = No conectar
new-key-trust = Confiar en la nueva
notice-not-connected = Sin conexión
    .title = sin conexión
notice-not-hosting = No se creó
    .title = no se creó
notice-no-seat = No hay lugar
    .title = no hay lugar
notice-removed = Fuera de la sala
    .title = fuera de la sala
notice-invite-only = Solo con invitación
    .title = solo con invitación
notice-host-left = El anfitrión se fue
    .title = el anfitrión se fue
notice-rooms = Salas
notice-try-again = Reintentar
notice-edit-address = Editar dirección
notice-enter-invite = Usar invitación
notice-join-another = Unirse a otra
rooms-connecting = Conectando…
rooms-count =
    { $count ->
        [one] { $count } sala pública
       *[other] { $count } salas públicas
    }
rooms-not-answering = { $address } no responde. Reintentando…
rooms-quick-play = Juego rápido
rooms-any-mode = Todos
rooms-make = Crear sala
rooms-room = Sala { $number }
rooms-room-with = Sala { $number }, con { $name }
rooms-own = Aquí te guardan el lugar
    .waiting = Te esperan
rooms-return = Regresar
rooms-in-lobby = En el vestíbulo
rooms-empty = Aún no hay salas públicas
    .note = Juego rápido abre una, y otros pueden sumarse.
make-room-heading = Crear sala
    .title = crear sala
make-room-submit = Crear
make-room-host-heading = Crear partida
    .title = crear partida
make-room-host-submit = Crear
make-room-privacy = Quién entra
make-room-hosted =
    .who = Solo entra quien tenga tu invitación
    .note = La partida corre en esta máquina.
make-room-private = Privada
    .who = Solo entra quien tenga la invitación
    .note = Copia la invitación en el vestíbulo.
make-room-public = Pública
    .who = Entra cualquiera de este servidor
    .note = Aparece en la lista de salas.
hosting-heading = Invita a tus amigos
    .title-open = anfitrión, puerto { $port }, abierta
    .title-by-invite = anfitrión, puerto { $port }, con invitación
hosting-copy = Copiar invitación
hosting-type-address = Escribir dirección pública
hosting-open = Abrir a la red local
hosting-copied = Invitación para { $address } copiada
hosting-no-clipboard = No se puede usar el portapapeles: { $reason }
hosting-near = Amigos en esta red
hosting-near-send = Envíales esta invitación para pegarla en Unirse.
hosting-near-no-network = Esta máquina no está en ninguna red: la invitación solo sirve aquí.
hosting-near-loopback = Con ese --listen, la invitación solo sirve en esta máquina.
hosting-near-closed = Solo entra quien tenga invitación.
    .note = Abre la partida a la red local y cualquiera en ella la verá en Unirse, sin invitación.
hosting-near-open-here = Desde esta máquina no hace falta invitación.
hosting-near-open = Cualquiera en esta red puede entrar.
hosting-near-announced = Ven la partida en Unirse. Los demás necesitan invitación.
hosting-near-unannounced = Deben escribir la dirección, porque { $reason }.
hosting-far = Amigos de fuera
hosting-far-unreachable = No pueden llegar a esta partida. Créala en una red o usa un servidor dedicado: ejecuta gobsmack-server en una máquina accesible para todos.
hosting-far-forward = 1.  En tu router, redirige el puerto UDP { $port } a { $ip }.
hosting-far-send = 2.  Envía una invitación con tu dirección pública, que verás en la página del router.
hosting-far-in-use = Copiar invitación ahora da esta.
hosting-far-alternatives = Si no puedes redirigir un puerto:
    .vpn = Comparte una VPN y escribe tu dirección en ella como la pública.
    .server = O ejecuta gobsmack-server en una máquina accesible para todos.
hosting-address-heading = Tu dirección pública
    .title = tu dirección pública
hosting-address-hint = Escribe la IP o el nombre de host con que te encuentran tus amigos. Déjalo vacío para no usar ninguno.
hosting-address-submit = Copiar invitación
hosting-address-is-local = { $host } llevaría a tus amigos a sus propias máquinas.
end-game-heading = ¿Terminar la partida de todos?
    .title = ¿terminar la partida de todos?
end-game-warning =
    { $count ->
        [one] Eres el anfitrión, así que la partida corre en tu máquina. Si te vas, también termina para { $count } jugador más.
       *[other] Eres el anfitrión, así que la partida corre en tu máquina. Si te vas, también termina para { $count } jugadores más.
    }
end-game-stay = Seguir jugando
end-game-leave = Terminar
end-game-quit = Terminar y salir

## play

play-starting = Iniciando…
play-joining = Entrando…
play-you = Tú
play-wait-to-choose = Espera un momento y elige
play-reconnecting = Conexión perdida. Reconectando…
    .note = Se cayó el servidor o la red. Volverás en cuanto se recupere. { $button } abre el menú.
play-restarting = El servidor se detuvo. Esperándolo…
    .note = Tu partida está guardada, y seguirá si vuelve en 10 minutos. { $button } abre el menú.
play-title-watching = mirando
play-title-couch = { $count } en local
play-title-scoreboard = marcador
play-title-paused = en pausa
play-title-game-over = se acabó
play-menu-ready = ¡Vamos!
play-menu-not-ready = Un momento
play-menu-resume = Reanudar
play-menu-restart = Otra partida
play-menu-lobby = Vestíbulo
play-menu-setup = Cambiar juego
play-menu-invite = Copiar invitación
    .copied = ¡Copiada!
    .failed = Sin portapapeles
play-menu-hosting = Invitar
play-menu-players = Jugadores
play-menu-scoreboard = Marcador
play-menu-drop-out = { $player } se retira
play-menu-leave = Salir
lobby-title = { $mode }, vestíbulo, { lobby-ready-count }
lobby-ready-count = { $ready } de { $count } listos
lobby-private = Sala privada
lobby-public = Sala pública
lobby-countdown = Empieza en { $seconds }
lobby-resuming = El servidor volvió. Tu partida sigue en { $seconds }
lobby-code = Código para amigos: { $code }
lobby-leader = Líder
lobby-open-seat = Lugar libre
lobby-guest-join = { $button } para unirte
lobby-away = Ausente
lobby-ready = Listo
lobby-not-ready = Aún no
lobby-votes = Expulsar: { $votes }/{ $needed }
next-run-heading = Próxima partida
    .title = próxima partida
next-run-accept = Jugar esta
results-lobby-open = El grupo se reúne en el vestíbulo.
pause-heading = Pausa
pause-game-goes-on = La partida sigue hasta que todos pausen.
pause-build = Tu arsenal
    .empty = Cada oleada que superas le añade una carta.
save-result-ranked = Registrada en el puesto { $rank } de { $board }
save-result-unranked = Registrada sin puesto: solo jugaron bots
save-result-failed-online = El servidor no pudo guardar esta partida.
save-result-failed = No se pudo guardar la partida. Mira Récords.
chat-box-placeholder-keyboard = Intro envía, Esc cancela
chat-box-placeholder-pad = Di algo
chat-box-hint = Pulsa { $button } para hablar
chat-box-speaker = { $name }:
chat-box-watcher = Los espectadores no chatean.
server-banner-host = ANFITRIÓN
server-banner-server = SERVIDOR
server-banner-room = SALA
players-heading = Jugadores
    .title = jugadores
players-hint = Callar a alguien oculta su chat solo para ti. Los votos los ven todos.
players-alone = No hay nadie más.
players-mute = Callar
players-unmute = Escuchar
players-vote = Expulsar
players-withdraw-vote = Retirar voto
players-watcher = Los espectadores no votan.
players-votes = { $votes } de { $needed } votos
players-poll = ¿Expulsar? { players-votes }
    .note = Vota en el menú, en Jugadores
roster-joined = { $name } se unió
roster-left = { $name } se fue
roster-paused = { $name } quiere pausar
scoreboard-column-player = Jugador
scoreboard-column-build = Arsenal
scoreboard-column-score = Puntos
scoreboard-column-state = Estado
scoreboard-column-ping = Ping
scoreboard-paused = En pausa
scoreboard-away = Ausente
scoreboard-down = Cayó
seat-hint-invitation = ¿Alguien más? { $button } para unirse
seat-hint-no-pad = { $player } no tiene mando. Conecta uno.
seat-hint-no-pad-or-spare = { $player } no tiene mando. Conecta uno o pulsa { $button } para ocupar su lugar.
seat-hint-list = { $players } y { $player }
seat-hint-refused = Aún no hay lugar para { $players }. { $reason }
seat-hint-watching = Sala llena: esperando un lugar
seat-hint-full = Sala llena: aún sin lugar para { $players }
seat-hint-finding = Buscando lugar para { $players }…
net-graph-ping = ping
net-graph-loss = pérdida, subida
net-graph-down = bajada
net-graph-up = subida
net-graph-corrections = correcciones
net-graph-frame-time = fotograma
net-graph-milliseconds = { $value } ms
net-graph-percent = { $value } %
net-graph-kilobytes-a-second = { $value } kB/s

## settings

settings-heading = Ajustes
    .title = ajustes
settings-hint = Cada cambio se aplica al instante y se guarda.
settings-group-player = Jugador
settings-group-sound = Sonido
settings-group-picture = Imagen
settings-group-comfort = Comodidad
settings-name = Nombre
    .note = Así te llaman los demás. En mitad de una partida, cambia al unirte a la siguiente.
settings-controls = Controles
    .note = Asigna las acciones de cada modo a otras teclas o botones del ratón o del mando.
    .open = Cambiar
settings-fire = Disparo
    .note = Con Alternar, un toque inicia el fuego y otro lo detiene. Con Automático, disparas si hay un goblin cerca. En Guarida se aplica a la espada.
    .hold = Mantener
    .toggle = Alternar
    .automatic = Automático
settings-rumble = Vibración
    .note = El mando vibra con golpes y explosiones.
settings-music = Música
    .note = La banda sonora, o los archivos mp3, wav y ogg que pongas en la carpeta de música
    .note-with-folder = { settings-music.note }: { $folder }
settings-effects = Efectos
    .note = Armas, goblins y menús.
settings-display = Pantalla
    .note = F11 también la cambia, cuando quieras.
    .fullscreen = Completa
    .window = Ventana
settings-vsync = Vsync
    .note = Con ella, la imagen nunca se parte. Sin ella, puede responder un poco antes.
settings-frame-cap = Límite de FPS
    .note = Máximo de fotogramas por segundo. Un límite bajo ahorra energía sin cambiar la velocidad del juego.
    .value =
        { $rate ->
            [0] El del monitor
           *[other] { $rate }
        }
settings-shake = Temblor
    .note = Cuánto tiembla la imagen con golpes y explosiones.
settings-flashes = Destellos
    .note = La pantalla destella con una bomba o una herida, dos veces por segundo como mucho.
settings-text-size = Tamaño texto
    .note = El texto crece en todas las pantallas, hasta donde quepa.
settings-damage-numbers = Cifras de daño
    .note = Cada golpe tuyo muestra su daño.
settings-solo-speed = Ritmo en Solo
    .note = Ralentiza el juego en Solo desde la próxima partida. Una partida ralentizada no clasifica ni da hazañas.
settings-percent =
    { $percent ->
        [0] No
       *[other] { $percent }%
    }
rename-heading = Tu nombre
    .title = tu nombre
rename-placeholder = Tu nombre
rename-hint = Lo ven los demás y sale en los récords.
rename-empty = El nombre necesita al menos una letra.
controls-heading = Controles
    .title = controles de { $mode }, en { $selected }, { $conflicts } en conflicto
controls-hint = Elige una casilla para cambiarla. El stick izquierdo siempre mueve, y el derecho apunta.
controls-column-keyboard = Teclado y ratón
controls-column-pad = Mando
controls-reset = Restaurar
controls-reset-all = Restaurar todo
controls-confirm = ¿Seguro?
controls-listening = Pulsa…
controls-press-key = Pulsa una tecla o un botón del ratón para { $action }. Se cancela en { $seconds } s
    .or-remove = Pulsa una tecla o un botón del ratón para { $action }, o el actual para quitarlo. Se cancela en { $seconds } s
controls-press-pad = Pulsa un botón del mando para { $action }. Se cancela en { $seconds } s
    .or-remove = Pulsa un botón del mando para { $action }, o el actual para quitarlo. Se cancela en { $seconds } s
controls-unbound = { $action } no tiene tecla ni botón.
controls-conflict = { $button } es a la vez { $action } y { $other }.

## skyway

skyway-coins = Monedas
skyway-flying = Volando
skyway-summary = nivel { $level }, { $score } puntos
skyway-level = NIVEL { $level }
skyway-best = récord { $score }
skyway-ready = Listo
skyway-shielded = Con escudo
skyway-start-heading = ¿VAMOS?
skyway-start-together = El primer aleteo inicia la partida
skyway-flap = Aletea con { $keys }
skyway-take-controls = { $key } para tomar los mandos
skyway-rejoin = Vuelves si un aliado aguanta { $seconds } s más
skyway-first-pillars = Sigue aleteando y apunta al hueco
skyway-first-gate = Esta compuerta sube y baja
skyway-first-balloons = ¡Globos goblin! Vienen rápido
skyway-new-best = NUEVO RÉCORD
flight-summary = el vuelo, { $score } puntos
flight-title = EL VUELO
flight-to-go = Dirigible en { $seconds } s
flight-airship = DIRIGIBLE GOBLIN
flight-escapes = Escapa en { $seconds } s
flight-kills = Derribos: { $count }
flight-start-heading = ¡TOMA LOS MANDOS!
flight-start = Aletea con { $keys }
flight-keep-flapping = Sigue pulsando { $key } para volar. Si paras, caes
flight-gun = Tu arma dispara sola. Vuela a la altura de los diablillos
flight-first-balloons = Dispara a los globos o pasa entre ellos
flight-spilled =
    { $count ->
        [0] Ya viene otro avión
        [one] Perdiste una moneda. Ya viene otro avión
       *[other] Perdiste { $count } monedas. Ya viene otro avión
    }
flight-chase-heading = ¡EL DIRIGIBLE!
flight-chase = Mantente a su altura y evita la línea roja
flight-downed = ¡DERRIBADO!
    .line = { $points } puntos y { $coins } monedas para cada piloto
flight-escaped = SE ESCAPÓ
    .line = Esta vez no hay premio. La expedición sigue
skyway-result = Nivel { $level } tras { $time } en { $difficulty }
ending-pillars = Había un pilar en medio.
ending-gate = Una compuerta atrapó al último avión.
ending-balloons = Un globo goblin llegó primero.
ending-ground = Al último avión se le acabó el cielo.
praise-gaps = As
    .deed =
        { $count ->
            [one] Cruzó { $count } hueco
           *[other] Cruzó { $count } huecos
        }
praise-coins = Urraca
    .deed =
        { $count ->
            [one] Atrapó { $count } moneda
           *[other] Atrapó { $count } monedas
        }
praise-streak = Pulso firme
    .deed = Una racha de { $count }

## stalls

stall-upgrades = Elige una mejora
stall-relics = Elige una reliquia
stall-camp = Campamento
    .map = Campamento: compras y curas
stall-shrine = El santuario
    .map = Un santuario
    .story = Algo antiguo duerme en esta piedra. Es generoso con el cansado, y cobra en sangre sus tesoros.
stall-gamble = El tahúr
    .map = Un tahúr
    .story = Un goblin dejó la guerra por un oficio mejor. "Una tirada, colega. ¿Qué puedes perder?"
stall-smith = El herrero
    .map = Un herrero
    .story = Un martillo resuena junto al camino. "Hay tiempo para un encargo antes de que nos encuentren."
stall-several = { $stall } (faltan: { $count })
stall-reroll = Barajar
    .text = Reparte otras cartas. Cada vez cuesta más.
stall-skip = Pasar
stall-leave = Irse
stall-ready = Listo
stall-heal = Curar
stall-fuse = Fusionar
stall-buy = Comprar
stall-stake = Apostar
stall-take = Tomar
stall-free = Gratis
camp-ready = { $ready }/{ $count } listos
cards-seconds-left = { $seconds } s
cards-new = Nueva
cards-rank-up = Sube rango
cards-fusion = Fusión
cards-blessing = Bendición
cards-gamble = Apuesta
rarity-common = Común
rarity-rare = Rara
rarity-legendary = Legendaria
rarity-cursed = Maldita
cards-hearts-left = Corazones
cards-cost = Pierdes: { $figure }
cards-fuses = Con { $other }, ambas en rango { $rank }, se fusiona en { $fusion }:
    .held = Con { $other } (ya la tienes), ambas en rango { $rank }, forma { $fusion }:
    .ready = Lista para formar { $fusion } al acampar:
cards-joins = Une { $one } y { $other } al máximo y libera un espacio.
tag-gun = Rifle
tag-sword = Espada
tag-bow = Arco
tag-bomb = Bomba
tag-move = Técnica
tag-jump = Salto
tag-gear = Artilugio
tag-guard = Defensa
tag-gold = Oro
tag-party = Grupo
tag-fire = Fuego
tag-oil = Aceite
tag-frost = Hielo
tag-shock = Rayo
ware-hearts = Curación
    .text =
        { $count ->
            [one] Recupera { $count } corazón.
           *[other] Recupera { $count } corazones.
        }
ware-wager = Una apuesta
    .long-odds = Todo o nada
    .text = Un { $chance }% de ganar { $prize } de oro.
ware-mystery = Caja sellada
    .text = Puede tener cualquier reliquia.
wager-won = ¡Ganas { $gold } de oro!
    .text = El tahúr lo cuenta muy despacio.
wager-lost = Pierdes tu apuesta
    .text = El tahúr sonríe y se esfuma.
box-opened = ¡En la caja: { $relic }!
refusal-sold = Vendido
refusal-gold = Te falta oro
refusal-hearts = Faltan corazones
refusal-no-place = Sin espacio: vende una reliquia
    .upgrade = Sin espacio: fusiona dos mejoras
refusal-no-need = Ya la tienes
    .hearts = Tu vida está al máximo
sale-hint = Vender por { $gold } de oro
sale-heading = ¿Vender { $relic }?
sale-keep = Guardar
sale-sell = Vender

## terminal

help-gobsmack = Un arcade cooperativo de entrada libre: de 1 a 8 jugadores contra oleadas de goblins
option-invite = Un enlace gobsmack://, tal como lo pasa un navegador. El juego pregunta antes de unirse
option-name = El nombre que ven los demás. Los bots tienen el suyo [por defecto: el de Ajustes]
option-frame-log = Escribe en este archivo, en CSV, lo que costó cada fotograma
help-solo = Juega a solas, sin red
help-host = Juega en esta máquina y muestra una invitación para tus amigos
help-join = Juega en un servidor
option-address = Un host, host:puerto o invitación
option-join-mode = Busca una sala de este modo, o abre una [por defecto: cualquiera]
help-bots = Envía bots a jugar en un servidor. No necesita pantalla
help-completions = Muestra el autocompletado de este programa para un shell
option-bots-mode = Busca salas de este modo, o las abre [por defecto: cualquiera]
option-count = Cuántos bots enviar
option-skill = Lo bien que juegan
option-seconds = Cuánto tiempo juegan [por defecto: hasta Ctrl-C]
option-json = Muestra un objeto JSON
option-password = La contraseña del servidor, si la tiene
option-bots = Cuántos bots aliados llevar
option-lag = Juega con esta latencia de ida y vuelta, que varía hasta 2/15 en cada sentido
option-loss = Pierde esta proporción de paquetes en cada sentido
option-continue = Continúa la última partida guardada, o la de --mode
option-hero = El héroe para esta vez, por su nombre en inglés y en minúsculas [por defecto: el último elegido]
option-autoplay = Un bot lleva a tu héroe mientras miras. La partida no clasifica
option-listen = Dónde escuchar por UDP [por defecto: el puerto 24625 de todas las direcciones, o el siguiente libre]
option-mode = expedition, siege, skyway o warren [por defecto: el de la arena, o siege]
option-difficulty = easy, normal o hard
option-threat = La Amenaza de una expedición, de 1 a 8 [por defecto: 1]
option-daily = Juega el reto diario de hoy, que es la misma expedición para todos
option-arena = El nombre de una arena o la ruta de un mapa de Tiled [por defecto: según la semilla]
option-seed = Hace repetibles las partidas [por defecto: al azar]
option-practice = Nadie cae, y en vez de oleadas mantiene viva esta cantidad de goblins
option-objective = Pone este objetivo en cada oleada. No clasifica
option-stage = Empieza una expedición en esta etapa, con las cartas a elegir de las anteriores. No clasifica
option-wave = Empieza en esta oleada o nivel, con las cartas a elegir de las anteriores. No da hazañas
terminal-not-a-link = no es un comando ni una invitación gobsmack://
terminal-bad-amount = indica un número de 0 a { $most } ({ $unit })
terminal-local-invite = esta invitación solo sirve en esta máquina
terminal-disk-silent = el disco no respondió, así que quizá no se guardó la última partida
terminal-sound-lost = jugando sin sonido por ahora: { $cause }
terminal-no-sound = jugando sin sonido: { $cause }
terminal-no-display = no hay pantalla donde abrir una ventana
terminal-no-pads = jugando sin mandos: { $cause }
terminal-bad-pad = no se puede usar un mando: { $cause }
terminal-no-vsync = no se puede cambiar vsync: { $cause }
terminal-no-such-hero = los héroes son { $known }
terminal-no-heroes = Cielos tiene aviones, no héroes que elegir
terminal-hero-not-in-warren = los héroes de Guarida son { $known }
terminal-hero-locked = { $hero } se desbloquea al lograr la hazaña { $feat }: { $task }
terminal-no-save = no hay partida guardada que continuar
terminal-not-endless = una expedición admite --stage, no --wave ni --practice
terminal-no-stages = --stage es para expediciones, y { $mode } no tiene etapas
terminal-no-threat = la Amenaza y el reto diario son solo para expediciones
terminal-threat-locked = tu Amenaza más alta es { $open }. Gana una expedición con ella, en Normal o Difícil, para abrir la siguiente
terminal-objective-in-practice = --objective necesita oleadas, y la práctica no tiene
terminal-unsuitable-objective = { $mode } no tiene el objetivo { $objective }
terminal-other-mode = esa arena es para { $arena }, y el modo es { $wanted }
terminal-no-such-arena = la arena { $name } no es un archivo ni una de estas: { $known }
