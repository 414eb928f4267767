### French. Model-translated from the English.

# Glossary. The player is "tu".
# wave = vague, stage = étape, level = niveau, run = partie, daily = défi du jour, Threat = Menace,
# move = talent, gun = fusil, gear = engins, heavy = lourd, frenzy = frénésie, drops = butin,
# card = carte, upgrade = atout, fusion = fusion, relic = relique, rank = rang, a kill = victime,
# feat = exploit, omen = présage, objective = objectif, camp = camp, look = look, revive = ranimer,
# chilled = transi, frozen = gelé, shocked = électrisé, party = équipe, teammate = allié,
# room = salle, lobby = salon, invite = invitation, host = hôte, a room's map = arène,
# Siege = Siège, Skyway = Voltige, Warren = Terrier.

language-name = Français
decimal-separator = ,

## battle

battle-kills = Victimes
battle-choosing = Choisit
battle-fighting = Combat
battle-summary = vague { $wave }, score { $score }
hud-team-score = score d’équipe
hud-score = score
hud-away = absent
hud-paused = en pause
hud-down = K.-O.
hud-practice = EXERCICE
hud-waiting = Encore { $seconds } s pour qu’un allié revienne
hud-player-tag = J{ $number }
battle-teammate-choosing = choisit
battle-wave = VAGUE { $wave }
battle-seconds-left = encore { $seconds } s
hud-combo-most = MAX
battle-close-call = DE JUSTESSE !
battle-get-ready = En garde !
battle-goblins =
    { $count ->
        [one] { $count } gobelin
       *[other] { $count } gobelins
    }
battle-explosion = Boum !
battle-shatter = Crac !
battle-leap = Zap !
battle-goblins-left =
    { $count ->
        [one] encore { $count } gobelin
       *[other] encore { $count } gobelins
    }
battle-help-teammate = Aide { $name } !
battle-watching-or-click = Tu observes { $name }. { $key } ou clic pour changer
battle-watching = Tu observes { $name }. { $key } pour changer
battle-watch = { $key } pour observer un allié
advice-others-choosing = Les autres choisissent encore
advice-being-revived = Tiens bon : on te ranime
advice-supplies-wait = Finis l’objectif ! D’ici là, ni recharge de bombe ni caisse
advice-down = Tu es à terre. Rampe vers un allié !
advice-reviving = Réanimation…
advice-leech = Une sangsue ! Chasse-la avec { $keys }
advice-keg = Porte le baril à la barricade. { $keys } pour le lancer
advice-ballista = { $keys } actionne la baliste
advice-revive = Pour ranimer un allié, reste à côté sans prendre de coup
advice-run = { $keys } pour courir
advice-jump = { $keys } pour sauter. Maintiens : plus haut
advice-gun = { $keys } pour tirer
advice-sword = { $keys } pour l’épée
advice-bow = { $keys } pour l’arc. Ses flèches percent toute une file
advice-bomb = { $keys } pour la bombe, quand ils sont trop
advice-drop = { $keys } pour descendre à travers une plateforme
advice-sword-and-pots = { $keys } pour l’épée. Elle casse aussi les pots
advice-hero-move = { $keys } pour ton talent. Rien ne te blesse tant qu’il dure
banner-wave-cleared = VAGUE VAINCUE !
banner-victory = VICTOIRE !
    .advice = Les gobelins sont battus. Combien de temps tiendras-tu ?
banner-new-goblin = NOUVEAU : { $goblin }
banner-objective-won = BIEN JOUÉ
    .reward = { $gold } or et un cœur pour chacun
banner-objective-lost = PAS DE PRIME
    .advice = L’objectif est perdu. Termine la vague
banner-horde = LA HORDE
    .advice-siege = Cinq assauts. Une bombe ne suffira pas
    .advice-warren = Cinq assauts. Attire-les sur les piques
banner-boss-falls = { $goblin } tombe !
results-victory = VICTOIRE
results-game-over = DÉFAITE
results-new-best = Record !
results-unranked = Cette partie ne compte pas pour ton record
results-did-not-play = Tu n’as pas joué cette partie
results-no-best = Pas encore de record
results-best = Ton record : { $score }
results-from-departed = { $score } des joueurs partis
results-waves-cleared =
    { $waves ->
        [one] { $waves } vague vaincue en { $difficulty }
       *[other] { $waves } vagues vaincues en { $difficulty }
    }
results-wave-reached = Vague { $wave } atteinte
ending-goblins-left =
    { $left ->
        [0] La vague était presque vaincue.
        [one] Il ne restait que { $left } gobelin.
       *[other] Il restait { $left } gobelins.
    }
ending-goblin = Coup de grâce : { $goblin }. { ending-goblins-left }
ending-missile = Un projectile a pris le dernier cœur. { ending-goblins-left }
ending-trap = Les piques ont eu le dernier mot. { ending-goblins-left }
ending-fall = C’était la chute de trop. { ending-goblins-left }
ending-overrun = Les gobelins sont passés. { ending-goblins-left }
praise-revives = Secouriste
    .deed =
        { $count ->
            [one] A ranimé un ami
           *[other] A ranimé des amis { $count } fois
        }
praise-combo = Inarrêtable
    .deed = Un combo de { $count }
praise-sword = Fine lame
    .deed = { $count } à l’épée
praise-gun = Fine gâchette
    .deed = { $count } au fusil
praise-bow = Œil de lynx
    .deed = { $count } à l’arc
praise-bomb = Big bang
    .deed = { $count } à la bombe
praise-gear = Bricoleur
    .deed = { $count } par engins et pièges
praise-kills = Tue-gobelins
    .deed = { $count } au tapis en tout
praise-anybody = Cœur vaillant
    .deed = { $score } points
    .stood = A tenu bon
build-upgrades = Atouts { $used }/{ $places }
build-relics = Reliques { $used }/{ $places }
build-hero = { $name } : { $text } { $rule }
build-dealt = { $percent } % des dégâts
build-gear = Engins et pièges
build-burning = Brûlure
build-reactions = Réactions

## cards

hero-gunner = Fusilier
    .move = Recul
    .text = Un tir à bout portant qui te projette au loin : { $damage } dégâts.
    .rule = Surchauffe
    .rule-text = En tir continu, le fusil accélère jusqu’à +{ $gun_spin_up } %.
    .party = Électrise ses cibles, qui subissent plus de dégâts de tous.
hero-duelist = Duelliste
    .move = Fente
    .text = Fonce à travers une file et la taille.
    .rule = Pas léger
    .rule-text = Garde { $move_charges } fente en réserve et frappe { $sword_damage } % plus fort.
    .party = Ses coups lourds brisent les gelés.
hero-ranger = Rôdeur
    .move = Salto
    .text = Bondis et laisse un collet qui retient les gobelins { $hold } s.
    .rule = Économe
    .rule-text = { $arrow_return } % des flèches se ramassent, et les victimes en lâchent plus. Cœurs max : −{ $hearts }.
    .party = Ses flèches enflamment.
hero-bombardier = Artilleur
    .move = Saut explosif
    .text = Bondis sur un souffle de feu qui repousse les gobelins.
    .rule = Mortier
    .rule-text = Lance des obus. La bombe revient { $bomb_reload } % plus vite.
    .party = Ses obus huilent les gobelins, prêts à flamber.
hero-warden = Gardien
    .move = Charge
    .text = Enfonce la foule : { $damage } dégâts lourds.
    .rule = Rempart
    .rule-text = Lent, mais son bouclier arrête les tirs de face. Cœurs max : +{ $hearts }.
    .party = Couvre ses alliés et attire les gobelins.
hero-engineer = Ingénieur
    .move = Tourelle
    .text = Esquive et pose une tourelle pour { $time } s.
    .rule = Récup
    .rule-text = Un fusil faible, mais les tourelles ont tous ses atouts.
    .party = Poser une tourelle rend leur talent aux alliés proches.
hero-frostcaller = Givremage
    .move = Éclipse
    .text = Téléporte-toi en gelant tout ce que tu laisses derrière.
    .rule = Souffle froid
    .rule-text = Le fusil est un cône court qui traverse la foule.
    .party = Refroidit les foules jusqu’au gel et ranime de loin.
hero-turncoat = Renégat
    .move = Fumée
    .text = Disparais { $safe } s. Rien ne te voit ni ne te blesse.
    .rule = Coup bas
    .rule-text = +{ $percent } % de dégâts au sortir de la fumée. Cœurs max : −{ $hearts }.
    .party = Ses victimes : +{ $gold } % d’or pour tous.
upgrade-ricochet = Ricochet
    .text = Les tirs ricochent sur d’autres gobelins : { $damage } dégâts. Rebonds : { $hits }.
upgrade-chain = Chaîne d’éclairs
    .text = Les tirs électrisent { $count } de plus par un arc : { $damage } dégâts.
upgrade-split = Éventail
    .text =
        { $count ->
            [one] { $count } tir de plus en éventail, à { $percent } % des dégâts.
           *[other] { $count } tirs de plus en éventail, à { $percent } % des dégâts.
        }
upgrade-overclock = Surrégime
    .text = Le fusil tire { $gun_rate } % plus vite.
upgrade-blast = Tirs explosifs
    .text = Les tirs explosent : { $damage } dégâts alentour.
upgrade-seeker = Traqueur
    .text = Tirs à tête chercheuse, +{ $gun_damage } % de dégâts.
upgrade-drill = Forets
    .text = Les tirs percent { $pierce } de plus dans la foule et font +{ $gun_damage } % de dégâts.
upgrade-incendiary = Incendiaire
    .text = { $chance } % des tirs enflamment, et tous font +{ $gun_damage } % de dégâts.
upgrade-cryo = Piles cryo
    .text = { $chance } % des tirs refroidissent, et tous font +{ $gun_damage } % de dégâts.
upgrade-wave = Lame de fond
    .text = Chaque coup d’épée lance une onde dans la foule : { $damage } dégâts.
upgrade-whirl = Moulinet
    .text = L’épée frappe aussi derrière, et { $sword_damage } % plus fort.
upgrade-long-blade = Longue lame
    .text = L’épée porte plus loin et frappe { $sword_damage } % plus fort.
upgrade-riposte = Riposte
    .text = +{ $percent } % sur qui arme son coup. Ce que tu pares repart en { $count } éclats.
upgrade-leech = Sangsue
    .text = Tuer à l’épée peut te soigner, une fois en { $rest } s. Épée : +{ $sword_damage } %.
upgrade-flurry = Rafale
    .text = L’épée frappe { $sword_rate } % plus vite.
upgrade-sunder = Fracas
    .text = L’épée frappe { $sword_damage } % plus fort et brise les gelés.
upgrade-storm-blade = Lame d’orage
    .text = Chaque coup d’épée électrise { $count } gobelins : { $damage } dégâts.
upgrade-volley = Volée
    .text = L’arc tire { $count } de plus gratis, à { $percent } % des dégâts.
upgrade-fletcher = Empenneur
    .text = Flèches : +{ $arrow_drops } % de butin, +{ $bow_rate } % de cadence, +{ $bow_damage } % de dégâts.
upgrade-fire = Traits de feu
    .text = Les flèches s’embrasent : { $damage } dégâts.
upgrade-frost = Traits de givre
    .text = Les flèches gèlent tout alentour { $hold } s.
upgrade-heavy-draw = Arc lourd
    .text = Flèches plus larges, +{ $bow_damage } % de dégâts. Elles brisent les gelés.
upgrade-rain = Pluie d’acier
    .text = { $count } flèches tombent du ciel sur ta cible.
upgrade-tar = Traits de poix
    .text = Les flèches laissent de l’huile et font +{ $bow_damage } % de dégâts.
upgrade-double-jump = Double saut
    .text = Saute à nouveau en l’air. Ce saut et ton talent font { $damage } dégâts.
upgrade-stomp = Pilon
    .text = Atterrir d’un saut ou de ton talent inflige { $damage } dégâts lourds.
upgrade-drone = Drone
    .text = Un drone tire pour toi toutes les { $interval } s.
upgrade-orbs = Orbes plasma
    .text = { $orbs } orbes t’entourent, blessent et arrêtent les flèches.
upgrade-vigour = Vigueur
    .text = Cœurs : +{ $hearts }, et tous remplis. Chaque vague en rend { $amount }.
upgrade-magnet = Aimant
    .text = +{ $luck } % de butin, qui vole vers toi. Victimes : +{ $gold } % d’or.
upgrade-second-wind = Second souffle
    .text = Recharge du talent +{ $move_rate } %, vitesse +{ $speed } %. Coups juste après : +{ $percent } %.
upgrade-fire-trail = Sillage de feu
    .text = Ton talent enflamme le sol pendant { $time } s.
upgrade-oil-flask = Fiole d’huile
    .text = Toutes les { $interval } s, tu lances de l’huile : { $damage } dégâts.
upgrade-frost-aura = Aura de givre
    .text = Refroidit les gobelins proches : { $damage } dégâts toutes les { $interval } s.
upgrade-short-fuse = Mèche courte
    .text = Bombe { $bomb_reload } % plus rapide. { $chance } % des victimes éclatent : { $damage } dégâts.
upgrade-catalyst = Catalyseur
    .text = Tous les dégâts +{ $damage } %. Brûlure et réactions : +{ $status_damage } %.
fusion-thunderstorm = Orage
    .text = { $chance } % des tirs appellent la foudre : { $damage } dégâts.
fusion-comet = Comète
    .text = Un tir sur { $every } lance une comète dans la foule : { $damage } dégâts.
fusion-railgun = Railgun
    .text = Un tir sur { $every } est une lance qui perce toute la file : { $damage } dégâts lourds.
fusion-dragon-breath = Feu du dragon
    .text = Le fusil crache un cône de feu en tirant : { $damage } dégâts.
fusion-blizzard = Blizzard
    .text = Toutes les { $interval } s, { $count } lourds pics de glace fusent autour de toi.
fusion-tempest = Tempête
    .text = Un coup d’épée sur { $every } lève une tornade de chaque côté.
fusion-executioner = Bourreau
    .text = Un coup d’épée sur { $every } fend le sol devant toi : { $damage } dégâts.
fusion-splinter = Échardes
    .text = Les flèches se brisent en { $count } éclats lourds.
fusion-deluge = Déluge
    .text = Toutes les { $interval } s, { $count } flèches gratuites trouvent un gobelin.
fusion-earthshaker = Séisme
    .text = Atterrir lance une onde de chaque côté : { $damage } dégâts lourds.
fusion-halo = Halo
    .text = Toutes les { $interval } s, un éclair part de toi vers { $count } gobelins.
fusion-phoenix = Phénix
    .text = Ton talent lance { $count } comètes en feu. Charges : +{ $move_charges }.
relic-fifth-shell = Cinquième obus
    .text = Un tir sur { $every } lance aussi un obus : { $damage } dégâts.
relic-whetstone = Affiloir
    .text = Un coup d’épée sur { $every } lance une onde : { $damage } dégâts lourds.
relic-tinderbox = Briquet
    .text = Ton épée enflamme les gobelins.
relic-oil-can = Burette
    .text = Ton talent laisse une flaque d’huile { $time } s.
relic-horseshoe = Fer à cheval
    .text = +{ $luck } % de butin, et tes victimes rapportent +{ $gold } % d’or.
relic-spyglass = Longue-vue
    .text = +{ $percent } % de dégâts aux gobelins éloignés.
relic-knuckles = Poing de fer
    .text = +{ $percent } % de dégâts aux gobelins proches.
relic-anvil = Enclume
    .text = +{ $percent } % de dégâts à l’arrêt. Vitesse : −{ $speed } %.
relic-feather = Plume
    .text = Tu cours { $speed } % plus vite, et ton talent revient { $move_rate } % plus vite.
relic-thorn-mail = Cotte d’épines
    .text = Tes blessures font tout sauter : { $damage } dégâts lourds.
relic-piggy-bank = Tirelire
    .text = +{ $amount } or après chaque vague.
relic-deep-quiver = Grand carquois
    .text = { $amount } flèches à chaque vague, et elles font +{ $bow_damage } % de dégâts.
relic-snow-globe = Boule à neige
    .text = { $chance } % de tes victimes gèlent tout alentour { $hold } s.
relic-two-faced-mask = Masque de Janus
    .text = Le fusil tire aussi derrière, mais { $gun_range } % moins loin.
relic-war-horn = Olifant
    .text = Tous entament chaque vague en frénésie.
relic-bandage = Bandage
    .text = Tu ranimes { $revive_rate } % plus vite. Réanimations et vagues soignent le plus faible.
relic-loving-cup = Coupe d’amitié
    .text = Tes cœurs en trop vont à l’allié le plus faible. +{ $luck } % de butin.
relic-storm-bell = Tocsin
    .text = Toutes les { $interval } s, un éclair électrise { $count } gobelins : { $damage } dégâts.
relic-powder-horn = Corne à poudre
    .text = { $chance } % de tes victimes explosent en flammes : { $damage } dégâts.
relic-bellows = Soufflet
    .text = +{ $percent } % de dégâts aux enflammés. { $chance2 } % propagent le feu en mourant.
relic-ice-pick = Pic à glace
    .text = +{ $percent } % de dégâts aux transis. Tout coup brise les gelés.
relic-lightning-rod = Paratonnerre
    .text = { $chance } % des coups sur les électrisés appellent la foudre : { $damage } dégâts.
relic-giants-tooth = Dent de géant
    .text = +{ $percent } % de dégâts aux boss, mais −{ $damage } % en général.
relic-angel-trumpet = Trompette d’ange
    .text = Ranimer crée une explosion : { $damage } dégâts. { $chance2 } % de tes blessures protègent l’équipe { $time } s.
relic-battle-standard = Étendard
    .text = Ta bombe double un temps les dégâts de tous et revient { $bomb_reload } % plus vite.
relic-spare-spring = Ressort en plus
    .text = +{ $move_charges } charges de talent. Recharge : −{ $move_rate } %.
relic-merchants-seal = Sceau marchand
    .text = Prix : −{ $prices } %. Le butin est { $luck } % plus rare.
relic-hourglass = Sablier
    .text = { $chance } % de tes victimes te rendent ton talent, une fois en { $rest } s.
relic-pavise = Pavois
    .text = Un bouclier qui arrête les tirs et couvre tes alliés. Vitesse : −{ $speed } %.
relic-dragon-egg = Œuf de dragon
    .text = La bombe enflamme le sol { $time } s et revient { $bomb_reload } % plus vite.
relic-second-soul = Seconde âme
    .text = À terre, relève-toi avec { $amount } cœurs, une fois en { $rest } s. Cœurs max : −{ $hearts }.
relic-clockwork-twin = Jumeau à ressort
    .text = Ton talent pose une tourelle armée de ton fusil pour { $time } s.
relic-dancing-blade = Lame dansante
    .text = Toutes les { $interval } s, une lame vole vers un gobelin : { $damage } dégâts d’épée.
relic-alchemists-stone = Pierre alchimique
    .text = Tout coup peut brûler, huiler, refroidir, électriser. Brûlure et réactions : +{ $status_damage } %.
relic-round-table = Table ronde
    .text = Chacun regagne un cœur après chaque vague. Tes dégâts : +{ $damage } %.
relic-last-candle = Ultime bougie
    .text = +{ $damage } % de dégâts, et +{ $percent } % à ton dernier cœur. Cœurs max : −{ $hearts }.
relic-glass-cannon = Canon de verre
    .text = +{ $damage } % de dégâts, mais chaque coup te coûte { $wounds } cœur de plus.
relic-blood-pact = Pacte de sang
    .text = Tuer peut te soigner, une fois en { $rest } s. Cœurs max : −{ $hearts }.
relic-midas-hand = Main de Midas
    .text = Tes victimes rapportent +{ $gold } % d’or à tous. Tes dégâts : −{ $damage } %.
relic-berserker-mask = Masque berserk
    .text = Tes blessures te mettent en frénésie. Cœurs max : −{ $hearts }.
relic-cracked-keg = Baril fêlé
    .text = Toutes les { $interval } s, un obus d’huile part de chaque côté. Recharge du talent : −{ $move_rate } %.
relic-widows-veil = Voile de veuve
    .text = +{ $percent } % de dégâts juste après ton talent, mais −{ $damage } % en général.
stat-hearts = Cœurs max
stat-wounds = Cœurs perdus par coup
stat-speed = Vitesse
stat-air-jumps = Sauts en l’air
stat-move-charges = Charges talent
stat-move-rate = Recharge talent
stat-damage = Dégâts
stat-status-damage = Dégâts d’état
stat-gun-damage = Dégâts fusil
stat-gun-rate = Cadence tir
stat-gun-spin-up = Surchauffe
stat-gun-range = Portée fusil
stat-homing = Guidage
stat-pierce = Perforation
stat-sword-damage = Dégâts épée
stat-sword-rate = Cadence épée
stat-sword-reach = Portée épée
stat-whirl = Frappe derrière
stat-bow-damage = Dégâts arc
stat-bow-rate = Cadence arc
stat-arrow-width = Largeur flèche
stat-arrows = Flèches
stat-arrow-drops = Butin flèches
stat-arrow-return = Flèches à ramasser
stat-bomb-reload = Recharge bombe
stat-orbs = Orbes
stat-drone = Drone
stat-shield = Bouclier
stat-lure = Provocation
stat-stealth = Furtivité
stat-repair = Répare la porte
stat-revive-range = Portée secours
stat-revive-rate = Vitesse secours
stat-luck = Butin
stat-magnet = Ramassage
stat-gold = Or
stat-prices = Prix
figure-damage = Dégâts
figure-count = Nombre
figure-hits = Rebonds
figure-radius = Rayon
figure-chance = Chance
figure-percent = Bonus
figure-interval = Période
figure-rest = Délai
figure-hold = Durée
figure-percentage = { $value } %
figure-seconds = { $value } s
cards-other-table = Ce serveur a d’autres cartes que ton jeu. Mets les deux à la même version.

## career

omen-darkness = Ténèbres
    .text = Tu ne vois que de près
omen-imp-storm = Diablerie
    .text = Des nuées de diablotins
omen-elites = Élites
    .text = Moins de gobelins, mais un tiers couronnés
omen-low-gravity = Air léger
    .text = Tu flottes, et les sauteurs vont en meute
omen-splitting = Division
    .text = Les morts laissent des avortons
omen-powder = Poudre
    .text = Les morts laissent des barils allumés
omen-blood-moon = Lune de sang
    .text = Gobelins bien plus rapides
omen-famine = Famine
    .text = Ni caisses de soins ni cœurs
omen-glass = Verre
    .text = Gobelins fragiles, mais un coup ôte deux cœurs
omen-swarm = Essaim
    .text = Bien plus de gobelins, plus faibles
omen-bombardment = Bombardement
    .text = Des rochers te tombent dessus
omen-wild-hunt = Chasse folle
    .text = Des meutes de monte-loups
challenge-threat = Menace { $step }
challenge-daily = Défi
    .dated = Défi du { $date }
threat-1 = Règles normales.
threat-2 = Des élites à chaque vague.
threat-3 = En plus, les boss sont plus coriaces, avec deux fois plus de gardes.
threat-4 = En plus, aucun cœur ne revient entre les étapes.
threat-5 = En plus, chaque voie d’un carrefour a un présage.
threat-6 = En plus, des gobelins laissent un baril allumé.
threat-7 = En plus, moitié moins de caisses de soins et de cœurs.
threat-8 = Pas de bannière : la première défaite est la dernière.
setup-threat = Menace
    .opens = { $rule } Gagne en Normal ou Difficile pour ouvrir Menace { $next }.
setup-daily = La même partie pour tous le { $date } (UTC) : { $hero }, avec toutes les cartes.
scores-day = Jour (UTC)
results-unlocked = Grâce à : { $feat }
results-threat-opened = Disponible
results-more-unlocks = Et { $count } de plus
    .where = Vois ta Carrière
feat-hold = Tenir bon
    .task = Passe 3 vagues en une partie
feat-bomb = Démolition
    .task = Bombarde 30 gobelins en une partie
feat-waves-total = Aguerri
    .task = Passe 40 vagues en tout
feat-objectives = Fiable
    .task = Réussis 20 objectifs en tout
feat-runs-1 = Recrue
    .task = Finis une partie, gagnée ou non
feat-runs-2 = Page
    .task = Finis 2 parties
feat-runs-3 = Écuyer
    .task = Finis 3 parties
feat-runs-6 = Garde
    .task = Finis 6 parties
feat-runs-9 = Sergent
    .task = Finis 9 parties
feat-runs-12 = Chevalier
    .task = Finis 12 parties
feat-runs-15 = Capitaine
    .task = Finis 15 parties
feat-runs-18 = Banneret
    .task = Finis 18 parties
feat-runs-21 = Commandeur
    .task = Finis 21 parties
feat-runs-24 = Maréchal
    .task = Finis 24 parties
feat-runs-27 = Paladin
    .task = Finis 27 parties
feat-runs-30 = Légende
    .task = Finis 30 parties
feat-king = Régicide
    .task = Bats le Roi gobelin
feat-flawless = Invaincu
    .task = Bats le Roi sans perdre une étape
feat-threat-3 = Intrépide
    .task = Gagne en Menace 3
feat-threat-5 = Sans peur
    .task = Gagne en Menace 5
feat-threat-8 = Plus rien à craindre
    .task = Gagne en Menace 8
feat-heroes = Mille visages
    .task = Gagne avec 4 héros, à toute Menace
feat-omens = Tenter le sort
    .task = Passe 8 étapes sous présage
feat-many-omens = Cassandre
    .task = Passe 40 étapes sous présage
feat-stages = Longue route
    .task = Passe 100 étapes en tout
feat-daily = Pain quotidien
    .task = Finis un défi du jour
feat-kills-total = Fléau gobelin
    .task = Tue 15 000 gobelins en tout
feat-gun-total = Tireur d’élite
    .task = Fusille 4 000 gobelins en tout
feat-sword-total = Maître d’armes
    .task = Pourfends 4 000 gobelins en tout
feat-bow-total = Œil d’aigle
    .task = Embroche 1 500 gobelins en tout
feat-bomb-total = Terre brûlée
    .task = Bombarde 2 000 gobelins en tout
feat-gear-total = Mains libres
    .task = Tue 3 000 gobelins en tout par talents et engins
feat-revive-total = Toubib
    .task = Ranime 15 alliés en tout
feat-company = Bien entouré
    .task = Passe 5 vagues avec un ami ou un bot
feat-relics = Antiquaire
    .task = Aie 6 reliques
feat-statuses = Élémentaliste
    .task = Inflige 30 000 dégâts de feu ou de réaction en une partie
feat-purse = Plein aux as
    .task = Amasse 300 or
feat-goblins-met = Naturaliste
    .task = Croise 20 sortes de gobelins
feat-cards-met = Cartomancien
    .task = Vois 75 cartes
feat-skyway = Haut vol
    .task = Atteins le niveau 5 de Voltige
feat-boss = Tueur de géants
    .task = Passe 5 vagues, boss compris
feat-horde = À contre-courant
    .task = Passe 7 vagues, horde comprise
feat-victory = Quelle claque
    .task = Passe 15 vagues
feat-gun = Canon fumant
    .task = Fusille 250 gobelins en une partie
feat-sword = Haché menu
    .task = Pourfends 200 gobelins en une partie
feat-bow = Chasseur
    .task = Embroche 150 gobelins en une partie
feat-fusion = Alchimiste
    .task = Fusionne deux atouts
feat-revive = Ange gardien
    .task = Ranime 3 alliés en une partie
feat-combo = Sur sa lancée
    .task = Atteins un combo de 40
feat-score = Champion
    .task = Marque 200 000
feat-progress = { $task } ({ $progress }/{ $goal })
reward-hero = Héros : { $hero }
    .unlocked = Nouveau héros : { $hero }
reward-look = Look : { $look }
    .unlocked = Look débloqué : { $look }
reward-relic = Relique : { $relic }
    .unlocked = Nouvelle relique à trouver : { $relic }
career-heading = Carrière
career-tab-feats = Exploits
career-tab-goblins = Gobelins
career-tab-cards = Cartes
career-tab-omens = Présages
career-tab-runs = Parties
career-feats = Faits : { $done } sur { $count }
career-met = Vus : { $met } sur { $count }
career-best-threat = { $hero } : victoire en Menace { $step }
    .none = { $hero } : aucune victoire en Normal ou Difficile
career-runs =
    { $count ->
        [one] { $count } partie, { $won } vict.
       *[other] { $count } parties, { $won } vict.
    }
career-no-runs = Aucune partie
    .advice = Chaque partie finie, gagnée ou non, est gardée ici.
career-run-won = Victoire
career-run-lost = { $reached }, vainqueur : { $goblin }
codex-unmet = À découvrir
    .advice = Tu sauras le moment venu.
codex-locked = Relique bloquée
codex-card =
    { $kind ->
        [relic] { $name }, une relique
        [fusion] { $name }, une fusion
       *[upgrade] { $name }, un atout
    }

## common

thousands-separator = { "\u00A0" }
player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
mode-siege = Siège
mode-skyway = Voltige
mode-warren = Terrier
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
arena-forge = Forge
arena-foundry = Fonderie
arena-gatehouse = Châtelet
arena-gorge = Gorge
arena-pass = Col
arena-ramparts = Remparts
arena-burrow = Tanière
arena-grotto = Grotte
arena-vault = Crypte
arena-throne = Trône
any-map = Toute arène
ping-milliseconds = { $ping } ms
window-title = Gobsmack
    .with-subtitle = { window-title } : { $subtitle }
common-back = Retour
common-cancel = Annuler
common-chat = Chat
common-done = Valider
common-join = Rejoindre
common-main-menu = Accueil
common-paste = Coller
common-quit = Quitter
common-scores = Scores
common-settings = Options
keyboard-page-lower = 1234567890-:qwertyuiop/#asdfghjkl.,'zxcvbnm
    .name = abc
keyboard-page-upper = !@$%&*()+=_;QWERTYUIOP[]ASDFGHJKL?~"ZXCVBNM
    .name = ABC
keyboard-page-accents = áàâäãåæçčéèêëíìîïłñóòôöõøœřšßúùûüýž<>{ "{}" }|\^`
    .name = áéñ
keyboard-hint-type = Taper
keyboard-hint-delete = Effacer
keyboard-hint-space = Espace
keyboard-hint-more = Plus
toast-bad-invite = Cette invitation est inutilisable. { $reason }
toast-link-in-game = Quitte d’abord cette partie, puis rouvre l’invitation.
toast-links-unchanged = Les liens d’invitation n’ont pas été modifiés : { $reason }
toast-party-moved = L’hôte a déplacé l’équipe vers { $address }
toast-nothing-saved = Tu peux jouer, mais rien n’est enregistré : { $reason }
toast-run-unsaved = Cette partie n’est pas sauvegardée, tu ne pourras pas la reprendre : { $reason }
toast-unknown-pad = La manette « { $name } » est inconnue et reçoit la disposition habituelle. Au besoin, change ses commandes dans les Options, ou décris-la dans SDL_GAMECONTROLLERCONFIG.
toast-skipped-music =
    { $count ->
        [1] Fichier { $file } ignoré : { $reason }
       *[other] { $count } fichiers ignorés, dont { $file } : { $reason }
    }
toast-screenshot-saved = Capture enregistrée : { $file }
toast-screenshot-failed = Capture non enregistrée : { $reason }
    .no-home = aucun dossier personnel
    .folder = échec d’écriture dans { $folder }
    .file = échec d’écriture de { $file }
warning-feats-unsaved = Exploits non enregistrés. { $reason }
warning-settings-unsaved = Options non enregistrées. { $reason }
bot-name = { $name } (bot)
switch-on = Oui
switch-off = Non

## content

power-frenzy = Frénésie
    .text = cadence doublée
power-might = Force
    .text = dégâts doublés
power-aegis = Égide
    .text = rien ne te blesse
hat-plume = Panache
hat-horns = Cornes
hat-ears = Oreilles
hat-crown = Couronne
hat-pirate = Pirate
hat-chef = Toque
hat-antlers = Ramure
hat-wizard = Mage
hat-halo = Auréole
hat-top = Gibus
hat-laurel = Laurier
hat-bucket = Seau
hat-jester = Bouffon
hat-mushroom = Champignon
hat-candle = Bougie
hat-aviator = Aviateur
hat-miner = Mineur
hat-wolf = Loup
hat-pumpkin = Citrouille
hat-feathered = À plume
hat-party = Fête
hat-flame = Flamme
hat-skull = Crâne
hat-nest = Nid
hat-wings = Ailes
goblin-siege-grunt = Troufion
    .advice = Écarte-toi quand le gourdin se lève
goblin-siege-archer = Archer
    .advice = Bouge sans cesse, ou pare ses flèches à l’épée
goblin-siege-imp = Diablotin
    .advice = Lève les yeux : il plane, puis pique
goblin-siege-leaper = Sauteur
    .advice = Gare aux plateformes : il bondit là où tu vas
goblin-siege-shield-bearer = Porte-bouclier
    .advice = De face, les tirs ricochent : contourne-le ou change d’arme
goblin-siege-sapper = Sapeur
    .advice = Tue-le tôt : son baril ne blessera que les gobelins
goblin-siege-brute = Brute
    .advice = Saute son coup au sol
goblin-siege-shaman = Chaman
    .advice = Il soigne et invoque : tue-le d’abord
goblin-siege-leech = Sangsue
    .advice = Si elle s’accroche, utilise ton épée ou ton talent
goblin-siege-banner-bearer = Porte-bannière
    .advice = Près de lui, les gobelins subissent moitié moins : tue-le d’abord
goblin-siege-wolf-rider = Monte-loup
    .advice = Quand il hurle, prépare-toi à sauter
goblin-siege-burrower = Fouisseur
    .advice = Quitte la motte et frappe-le quand il sort
goblin-siege-nest = Nid
    .advice = Il pond des avortons tant qu’il tient
goblin-siege-battering-ram = Bélier
    .advice = Brise-le avant qu’il ne brise la porte
goblin-siege-runt = Avorton
    .advice = Faible seul, mais jamais seul
goblin-siege-gnat = Mouche
    .advice = Faible seule, mais jamais seule
goblin-siege-warlord = Grubnash le Belliqueux
    .advice = Saute ses ondes de choc, passe au-dessus de sa charge et quitte la marque
goblin-siege-matriarch = Skreel la Matriarche
    .advice = Pare ses boules de feu, saute son piqué et reste entre les marques
goblin-siege-tinker = Fizzwick le Bricoleur
    .advice = Quitte la hauteur du rayon, évite les marques et recule devant les scies
goblin-warren-grunt = Troufion
    .advice = Écarte-toi quand le gourdin se lève
goblin-warren-archer = Archer
    .advice = Mets un mur entre vous, ou pare ses flèches
goblin-warren-imp = Diablotin
    .advice = Il fonce de loin et survole les pièges
goblin-warren-leaper = Sauteur
    .advice = Il bondit là où tu vas : utilise ton talent ou arrête-toi
goblin-warren-sapper = Sapeur
    .advice = Abats-le tôt : son baril ne blessera que les gobelins
goblin-warren-brute = Brute
    .advice = Passe ses ondes de choc avec ton talent
goblin-warren-shaman = Chaman
    .advice = Il soigne et invoque : tue-le d’abord
goblin-warren-leech = Sangsue
    .advice = Si elle s’accroche, utilise ton épée ou ton talent
goblin-warren-banner-bearer = Porte-bannière
    .advice = Près de lui, les gobelins subissent moitié moins : tue-le d’abord
goblin-warren-wolf-rider = Monte-loup
    .advice = Quand il hurle, écarte-toi
goblin-warren-burrower = Fouisseur
    .advice = Quitte la motte et frappe-le quand il sort
goblin-warren-nest = Nid
    .advice = Il pond des avortons tant qu’il tient
goblin-warren-runt = Avorton
    .advice = Faible seul, mais jamais seul
goblin-warren-gnat = Mouche
    .advice = Faible seule, mais jamais seule
goblin-warren-delver = Boyasse le Foreur
    .advice = Passe ses ondes de choc avec ton talent, évite sa foreuse et quitte les marques
goblin-warren-matriarch = Skreel la Matriarche
    .advice = Pare ses boules de feu, évite son piqué et quitte les marques
trait-swift = Rapide
trait-armoured = Blindé
trait-volatile = Explosif
trait-mending = Régénérant
trait-brood = Couvée
objective-gate = TIENS LA PORTE
    .advice = Abats les gobelins et le bélier avant que la porte ne cède
    .map = Tiens la porte
objective-keg = LIVRE LE BARIL
    .advice = Ramasse deux barils et porte chacun à la barricade
    .map = Livre le baril
objective-nests = DÉTRUIS LES NIDS
    .advice = Suis les repères et détruis chaque nid
    .map = Détruis les nids
objective-beacons = ALLUME LES FANAUX
    .advice = Reste près de chaque fanal marqué pour l’allumer
    .map = Allume les fanaux
sky-meadow = LES PRAIRIES
sky-canyon = CANYON GOBELIN
sky-storm = L’ORAGE
sky-starlight = LES ÉTOILES
pitch-siege = Tiens les remparts
pitch-skyway = Vole aussi loin que tu l’oses
pitch-warren = Pille leurs tunnels
progress-wave = Vague
    .numbered = Vague { $number }
progress-level = Niveau
    .numbered = Niveau { $number }
footnote-siege = Choisis un atout après chaque vague. Tu peux en avoir six, et six reliques
footnote-skyway = Le premier coup d’aile lance la partie
footnote-warren = Reste près d’un ami à terre pour le ranimer
lesson-sword = Épée
    .text = Frappe et repousse tout sur sa trajectoire, et pare les flèches.
lesson-move = Ton talent
    .text = Rien ne te blesse tant qu’il dure. Il revient en quelques secondes, ou aussitôt s’il t’évite un coup.
lesson-statuses = États
    .text = Le feu fait exploser l’huile. Un coup lourd brise les gelés. L’éclair saute entre les transis.
lesson-objectives = Objectifs
    .text = Bien des vagues en ont un : porte, barils, nids ou fanaux. Suis les repères. Il rapporte de l’or.
lesson-camp = Or et camp
    .text = Chaque victime enrichit l’équipe. Avant chaque boss, achète reliques, fusions et soins.
lesson-siege-run = Courir, sauter
    .text = Maintiens pour sauter plus haut. Bas pour traverser une plateforme.
lesson-siege-gun = Fusil plasma
    .text = Vise à la souris, au stick droit, ou fais-leur face. Tuer vite rapporte plus.
lesson-siege-bow = Arc
    .text = Perce toute une file, boucliers compris. Ramasse des flèches.
lesson-siege-bomb = Bombe plasma
    .text = Tue tous les gobelins présents, puis met du temps à se recharger.
lesson-siege-survive = Survivre
    .text = Esquive quand un coup s’arme. Prends ta caisse de soins. Reste près d’un ami à terre pour le ranimer.
lesson-warren-move = Courir
    .text = Vise à la souris, au stick droit, ou fais-leur face. Tuer vite rapporte plus.
lesson-warren-bow = Arc
    .text = Perce toute une file. Gobelins et pots lâchent des flèches.
lesson-warren-traps = Pièges
    .text = La dalle rougit avant que les piques ne sortent. Elles blessent aussi les gobelins : attire-les.
lesson-warren-pots = Pots
    .text = Casse-les pour des cœurs et des flèches. Ils ne te gênent jamais.
lesson-skyway-flap = Voler
    .text = Chaque appui te soulève. Lâche, et tu tombes. Le sol est dur.
lesson-skyway-gaps = Vise les trouées
    .text = Un contact, et c’est le crash. Chaque trouée rapporte. Dès le niveau 2, des portes montent et descendent.
lesson-skyway-coins = Ose les pièces
    .text = Elles frôlent le bord des trouées. Prends les cinq d’un arc, et les suivantes valent plus, jusqu’à cinq fois.
lesson-skyway-levels = Plus vite
    .text = Le niveau monte toutes les 12 secondes. Tout accélère, et les trouées se rapprochent et rétrécissent.
lesson-skyway-balloons = Ballons gobelins
    .text = Ils arrivent dès le niveau 4. Ils tanguent et vont plus vite que les piliers.
lesson-skyway-together = Voler ensemble
    .text = Chacun a ses pièces. Après un crash, tu reviens quand un allié atteint le niveau suivant.

## controls

action-left = Gauche
action-right = Droite
action-up = Haut
action-down = Bas
action-jump = Saut
action-drop = Descente
action-gun = Fusil
action-sword = Épée
action-bow = Arc
action-bomb = Bombe
action-flap = Voler
action-roll = Talent
action-move = Talent
command-pause = Pause
command-chat = Chat
command-scoreboard = Tableau
command-watch = Observer un autre
command-join = Jouer en local
call-help = À l’aide !
call-bomb-now = La bombe !
call-follow-me = Suivez-moi !
command-net-graph = Jauges
command-fullscreen = Plein écran
command-screenshot = Capture
command-restart = Rejouer
command-select = Choisir
command-back = Retour
key-escape = Échap
key-enter = Entrée
key-backspace = Ret arr
key-tab = Tab
key-space = Espace
key-caps-lock = Verr Maj
key-print-screen = Impr écran
key-scroll-lock = Arrêt défil
key-pause = Pause
key-insert = Inser
key-home = Début
key-page-up = Page préc
key-delete = Suppr
key-end = Fin
key-page-down = Page suiv
key-num-lock = Verr Num
key-keypad-enter = Entrée (pavé)
key-menu = Menu
key-left-ctrl = Ctrl gauche
key-left-shift = Maj gauche
key-left-alt = Alt
key-left-gui = Méta gauche
key-right-ctrl = Ctrl droite
key-right-shift = Maj droite
key-right-alt = Alt Gr
key-right-gui = Méta droite
key-keypad = Pavé { $key }
mouse-left = Clic
mouse-middle = Clic molette
mouse-right = Clic droit
mouse-4 = Souris 4
mouse-5 = Souris 5
stick-left-hand = Stick gauche
stick-push-up = Stick haut
stick-push-down = Stick bas
stick-push-left = Stick à gauche
stick-push-right = Stick à droite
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
pad-up = Croix ↑
pad-down = Croix ↓
pad-left = Croix ←
pad-right = Croix →
keys-or-click = { $key } ou { LOWERCASE($click) }
keys-none = Aucune
keys-pair = { $first } et { $second }

## errors

room-said = { $name } : { $text }
room-voted-out = Le vote a exclu { $name }.
room-draining = Le serveur va redémarrer. C’est la dernière partie.
room-drain-cancelled = Redémarrage annulé. Bon jeu !
room-idle = Toujours là ? Tu perds ta place dans { $seconds } s.
room-too-talkative = Non envoyé. Attends un peu entre deux messages.
room-chat-logged = L’hôte de ce serveur enregistre le chat.
room-chat-not-logged = Le chat n’est plus enregistré.
room-muted = Non envoyé : l’hôte du serveur t’a retiré la parole. { $terms }
room-too-new = Tu pourras voter contre ceux qui étaient là avant toi après 3 minutes de présence.
room-host-stays = On ne peut pas exclure l’hôte de sa propre partie.
closed-left = L’autre côté a raccroché.
closed-shutting-down = Le serveur s’arrête.
closed-server-full = Le serveur est plein. Réessaie quand quelqu’un sera parti.
closed-room-full = Cette salle est pleine. Choisis-en une autre, ou réessaie quand quelqu’un sera parti.
closed-no-such-room = Cette salle a fermé. Choisis-en une autre, ou crées-en une.
closed-malformed = La connexion a été fermée, car un message était trop long ou incompréhensible.
closed-too-slow = Le serveur a raccroché, car ce jeu répondait trop lentement.
closed-replaced = Une de tes connexions, plus récente, a repris ton héros.
closed-room-failed = Une erreur du serveur a arrêté la salle. Reviens pour en avoir une nouvelle.
closed-password-needed = Ce serveur exige un mot de passe. Demande-le à son hôte.
closed-wrong-password = Mot de passe incorrect. Vérifie-le auprès de l’hôte du serveur.
closed-too-many-guesses = Trop de mots de passe ou de codes erronés sont venus de ton adresse. Réessaie dans une minute.
closed-banned = Ce serveur t’a interdit l’accès, à toi ou à ton adresse. Seul son hôte peut y mettre fin.
closed-kicked = L’hôte du serveur t’a fait quitter la partie. Tu peux revenir.
closed-voted-out = Les joueurs de cette salle ont voté ton exclusion. Tu peux en rejoindre une autre.
closed-idle = Ta place a été libérée après une longue inactivité. Reviens pour continuer.
closed-crowded = Le serveur n’accepte pas plus de joueurs de ton adresse. Son hôte peut augmenter --max-per-address.
closed-too-many-rooms = Le serveur n’accepte pas plus de salles. Rejoins-en une, ou réessaie plus tard.
closed-no-such-map = Le serveur n’a pas cette arène pour ce mode. Crée une salle avec une autre.
closed-flooding = Le serveur a raccroché, car ce jeu lui envoyait bien trop de messages.
closed-draining = Le serveur va redémarrer. Reviens dans quelques minutes.
closed-no-scores = Le serveur n’a pas pu lire ses scores. Son journal dit pourquoi.
closed-busy = Le serveur vient de recevoir trop d’appels, en tout ou de ton adresse. Réessaie dans un instant.
closed-invite-only = Cette partie est privée. Demande l’invitation à son hôte pour la rejoindre.
closed-host-left = L’hôte a mis fin à la partie.
closed-no-such-code = Aucune salle ouverte n’a ce code. Vérifie-le auprès d’un ami qui s’y trouve.
closed-displaced = Une personne a pris la place de ce bot.
link-unknown-host = Aucun ordinateur nommé « { $host } » n’a été trouvé. Vérifie l’orthographe et ton réseau.
link-silence = Rien ne répond à { $address }. Vérifie l’adresse, que le serveur tourne et que son port est ouvert en UDP. Sous Docker, publie le port avec /udp.
link-not-gobsmack = Quelque chose répond, mais pas un serveur Gobsmack. Vérifie l’adresse et le port.
link-banned = Ce serveur t’a interdit l’accès, à toi ou à ton adresse. { $terms }
link-run-kept = { $error } Le serveur garde ta partie 10 minutes : reviens pour continuer.
link-other-version = Le serveur parle la version { $server } du protocole, et ce jeu la version { $client }. Mets à jour le plus ancien.
link-other-key = La clé du serveur est { $found }, et non { $expected } comme prévu. Il a été réinstallé, ou quelqu’un se fait passer pour lui. Demande la bonne clé à son hôte.
link-password-unproven = Le serveur a demandé un mot de passe sans prouver qu’il le connaît. La liaison a échoué, ou quelqu’un se fait passer pour lui. Le mot de passe n’a pas été envoyé.
link-lost = Connexion perdue : { $cause }.
link-network = Le réseau est inutilisable : { $cause }.
ban-no-end = Seul son hôte peut y mettre fin.
ban-minutes =
    { $count ->
        [one] Cela prend fin dans { $count } minute.
       *[other] Cela prend fin dans { $count } minutes.
    }
ban-hours =
    { $count ->
        [one] Cela prend fin dans { $count } heure.
       *[other] Cela prend fin dans { $count } heures.
    }
ban-days =
    { $count ->
        [one] Cela prend fin dans { $count } jour.
       *[other] Cela prend fin dans { $count } jours.
    }
ban-reason = { $length } Motif : { $reason }
address-empty = L’adresse est vide. Indique un hôte, comme example.org, ou une invitation.
address-too-long =
    { $limit ->
        [one] L’adresse dépasse { $limit } caractère.
       *[other] L’adresse dépasse { $limit } caractères.
    }
address-several-invites = Ce texte contient plusieurs invitations. Ne copie que celle que tu veux.
address-shortened = L’invitation a été raccourcie. Copie le lien lui-même, pas son texte.
address-bad-scheme = Une invitation commence par gobsmack://, pas par { $text }.
address-bad-host = { $text } n’est ni un nom d’hôte ni une adresse IP.
address-bad-port = { $text } n’est pas un port. Un port est un nombre de 1 à 65535.
address-bad-fingerprint = L’invitation est tronquée ou mal saisie : 32 chiffres hexadécimaux doivent suivre le #.
address-bad-room = La salle est tronquée ou mal saisie. Recopie toute l’invitation, ou vérifie le code : il ressemble à K7QM-2XRD.
password-invalid = Un mot de passe est une ligne de 1 à { $limit } caractères.
packet-malformed = un paquet était mal formé
mdns-loopback = le jeu écoute sur { $address }, hors d’atteinte des autres machines
mdns-unusable = mDNS est inutilisable : { $cause }
mdns-simulated = le réseau est simulé
mdns-disabled = { $variable } est définie
hosted-game-name = Chez { $name }
listen-port-in-use = Le port UDP { $port } est occupé. Arrête le programme qui l’utilise, ou choisis-en un autre avec --listen.
listen-ports-in-use = Les ports UDP { $first } à { $last } sont tous occupés. Arrête un programme qui en utilise un.
listen-failed = échec d’écoute sur { $address } : { $cause }
key-file-unreadable = { $path } est illisible
key-file-unwritable = échec d’écriture de { $path }
key-file-damaged = { $path } est endommagé. Restaure une sauvegarde, ou supprime-le et crée une nouvelle clé
key-file-not-a-key = il ne contient pas de clé privée au format PEM PKCS #8
database-damaged = { $path } est endommagé et a été laissé tel quel. Restaure une sauvegarde, ou déplace-le pour repartir de zéro
database-newer = { $path } est au format { $found }, et cette version de Gobsmack lit jusqu’au { $known }. Il a été laissé tel quel. Mets Gobsmack à jour, ou restaure une sauvegarde plus ancienne
database-disk-full = { $path } est inutilisable : le disque est plein
favourites-full =
    { $count ->
        [one] Tu as { $count } favori. Retire-le pour en ajouter un autre.
       *[other] Tu as { $count } favoris. Retires-en un pour en ajouter un autre.
    }
file-unusable = { $path } est inutilisable : { $cause }
file-unwritable = échec d’écriture de { $path } : { $cause }
file-not-utf8 = il n’est pas en UTF-8
file-bad-line = ligne { $line } : { $cause }
file-other-version = sa version est { $found }, et ce jeu lit la { $known }
file-bad-server-key = la clé de { $address } ne fait pas 32 chiffres hexadécimaux
file-bad-secret = il est endommagé ou vient d’un jeu plus récent ; supprime-le pour en avoir un neuf
file-bad-percentage = { $number } n’est pas un pourcentage de { $least } à { $most }
file-bad-language = { $language } n’est pas parmi { $known }
file-bad-frame-cap = la limite d’images va de 30 à 500, ou 0 pour celle de l’écran, pas { $number }
file-bad-action = aucune action ne s’appelle { $name }
file-bad-key-name = { $name } n’est pas un nom de touche ou de bouton
song-silent = il n’a aucun son
song-unsupported = ce n’est ni mp3, ni FLAC, ni wav, ni Ogg Vorbis
song-damaged = il est endommagé

## expedition

mode-expedition = Expédition
pitch-expedition = Du château au Roi gobelin, d’une traite
footnote-expedition = Chaque étape a les commandes de son mode. Dans le terrier, tu gardes toutes tes armes
progress-stage = Étape
    .numbered = Étape { $number }
expedition-summary = étape { $number }, { $doing }
    .map = la carte
    .retry = la bannière
    .ending = la fin
    .results = score { $score }
expedition-stage-of = Étape { $number }/{ $count }
expedition-beyond = Après le Roi
battle-wave-of = VAGUE { $wave }/{ $count }
battle-stage-cleared = ÉTAPE RÉUSSIE
map-heading = Par où ?
    .one-way = En avant !
    .retry = Levez la bannière !
map-retry-note = Ta bannière a servi. Perds une autre étape, et la partie est finie.
map-act-castle = Le château
map-act-flight = Le vol
map-act-mountain = La montagne
map-act-warren = Le terrier
map-flight-goal = Poursuis leur dirigeable et abats-le
map-boss-goal = Dépense ton or au camp, puis affronte le boss
map-omen = Présage : { $omen }
map-no-omen = Sans présage
map-prize = Gain : { $prize }
prize-hearts = tous tes cœurs
prize-card = un atout
prize-relic = une relique
map-vote = Voter
    .alone = Partir
map-waiting = En attente des autres
map-seconds = Départ dans { $seconds }
ending-heading = Le Roi est tombé !
ending-story = La couronne roule sur le sol, et les derniers gobelins filent dans leurs trous. Cette nuit, le château peut dormir.
ending-stop = Finir vainqueurs
ending-go-on = Continuer sans fin
expedition-won = Le Roi gobelin est vaincu, en { $difficulty }
    .stopped = Tu rentres avec sa couronne.
    .went-on = Roi vaincu, et vague { $wave } atteinte
expedition-lost = Défaite à l’étape { $number } sur { $count }, en { $difficulty }
lesson-expedition-route = Choisis ta voie
    .text = Dix étapes mènent au Roi. À chaque carrefour, l’équipe vote. Une voie à présage est plus dure, et offre un atout ou une relique.
lesson-expedition-hero = Un héros
    .text = Cartes, or, cœurs et score te suivent. Tu regagnes deux cœurs entre les étapes, et peux en acheter au camp avant chaque boss.
lesson-expedition-banner = Une bannière
    .text = La première fois que vous tombez tous, la bannière permet de retenter l’étape.
lesson-expedition-flight = Le vol
    .text = Ton avion tire tout seul. Un crash ne coûte que quelques pièces.
lesson-expedition-warren = Le terrier
    .text = Le dernier acte est vu de dessus. Tu gardes tes quatre armes, et les touches de saut lancent ton talent.
lesson-expedition-king = Le Roi gobelin
    .text = Il a trois attaques, et chacune a sa parade. Bats-le, puis finis en vainqueur ou continue.
lesson-expedition-threat = Menace et défi du jour
    .text = Chaque victoire ouvre le suivant des huit degrés de Menace, qui ajoute une règle. Le défi du jour est le même pour tous.

## king

goblin-warren-king = Le Roi gobelin
    .advice = Fais tomber sa couronne, et la guerre est finie
hint-king-1 = Passe ses ondes de choc avec ton talent
hint-king-2 = Évite son feu derrière un pilier
hint-king-3 = Quand la voûte tombe, reste près de lui

## menus

main-menu-tagline = Tenez bon face aux gobelins, ensemble
main-menu-version = version { $version }
main-menu-continue = Continuer
    .several = { $count } sauvegardes
    .damaged = Une sauvegarde ne peut pas être reprise et a été laissée telle quelle. { $reason }
main-menu-solo = Solo
main-menu-host = Héberger
main-menu-career = Carrière
main-menu-tutorial = Comment jouer
saved-runs-heading = Reprendre
    .title = sauvegardes
saved-runs-solo = { $difficulty }, solo
saved-runs-hosted = { $difficulty }, hébergée
quit-heading = Quitter le jeu ?
    .title = quitter ?
quit-message = Les gobelins t’attendront.
quit-stay = Rester
tutorial-heading = Comment jouer
    .title = comment jouer
setup-solo-heading = Solo
    .title = solo, { $count } sur le canapé
setup-difficulty = Difficulté
setup-hero = Héros
setup-look = Look
setup-slowed = Jeu ralenti à { $percent } % dans les Options : partie non classée.
setup-replaces = Une nouvelle partie remplace ta sauvegarde : { $run }
setup-start = Jouer
setup-bots = Alliés
    .count =
        { $count ->
            [0] Aucun bot
            [one] { $count } bot
           *[other] { $count } bots
        }
setup-best =
    { $count ->
        [one] Record : { $difficulty }, { $count } joueur
       *[other] Record : { $difficulty }, { $count } joueurs
    }
setup-best-of-all = Record absolu : { $score }
heroes-heading = Choisis ton héros
    .title = héros
heroes-open = Choisir un héros
    .short = Héros
heroes-choose = Choisir
heroes-recharge = délai { $seconds } s
heroes-party = Pour l’équipe
heroes-locked = Exige l’exploit { $feat } : { $task }
heroes-not-in = Pas en { $mode }, faute de fusils
setup-guest-join = { $player } : { $button } pour jouer
setup-guest-needs-pad = { $player } : branche une manette
guest-hint = { $button } : partir
guest-hint-with-heroes = ◄► héros · ▲▼ look · { $button } : partir
scores-heading = Scores
scores-title =
    { $count ->
        [one] scores, { $count } partie
       *[other] scores, { $count } parties
    }
    .reading = scores, lecture
    .unreadable = scores, illisibles
scores-on-server = Sur { $address }
scores-on-this-machine = Sur cette machine
scores-reading = Lecture des scores…
scores-empty = Aucune partie dans ce classement. À toi de jouer !
    .new-season = Les règles ont changé : ce classement repart de zéro. Ses anciennes parties sont en saison { $season }.
    .past = Aucune partie dans ce classement en saison { $season }.
scores-no-home = Cet utilisateur n’a pas de dossier personnel pour les scores.
scores-column-rank = Rang
scores-column-team = Équipe
scores-column-score = Score
scores-players = Joueurs
scores-season = Saison
    .past = { $season } (passée)
    .current = { $season } (en cours)
scores-marked = Déjà joué
scores-date = { $date } (UTC)
scores-team-shortened = { $name } +{ $others }
scores-this-run = Cette partie
scores-rank = Rang { $rank }
scores-completed = Jouée jusqu’au bout en { $time }
scores-abandoned = Quittée après { $time }

## online

join-heading = Rejoindre
    .title = rejoindre, serveurs : { $count }, joignables : { $answering }, favoris : { $starred }
join-hint = Tape l’adresse d’un serveur ou le code d’une salle, ou colle une invitation.
join-type = Taper
join-unsaved = Serveurs non enregistrés. { $reason }
join-take-links = Ouvrir les invitations
    .done = Les liens d’invitation ouvrent désormais ce jeu. Tu peux l’annuler dans les options.
join-looking = Recherche de parties sur ce réseau…
join-not-looking = Pas de recherche de parties sur ce réseau : { $reason }.
join-empty = Aucun serveur
    .note = Les parties ouvertes sur ce réseau s’affichent ici, avec les serveurs où tu as joué.
join-open-hint = Voir les salles du serveur
join-star-hint = Ajouter aux favoris
join-unstar-hint = Retirer des favoris
join-forget-hint = Oublier que tu as joué ici
join-nearby = Sur ce réseau
join-favourite = Favori
join-recent = Récent
join-asking = Appel…
join-no-answer = Sans réponse
join-other-version = Autre version
join-full =
    { $count ->
        [one] { $count } joueur, complet
       *[other] { $count } joueurs, complet
    }
link-heading = Rejoindre la partie ?
    .title = rejoindre { $address } ?
link-to-server = Ce lien mène au serveur { $address }. { link-privacy }
link-to-public-room = Ce lien mène à une salle publique sur { $address }. { link-privacy }
link-to-coded-room = Ce lien mène à une salle privée sur { $address }. { link-privacy }
link-to-private-room = Ce lien mène à une salle privée ({ $settings }) sur { $address }. { link-privacy }
link-privacy = Si tu y vas, son hôte verra ton adresse IP et ton nom, { $name }. Rien n’a encore été envoyé.
link-refuse = Refuser
password-heading = Mot de passe
    .title = mot de passe requis
    .title-refused = mot de passe refusé
password-hint = { $address } exige un mot de passe. Demande-le à son hôte.
password-placeholder = Mot de passe
password-submit = Entrer
new-key-heading = La clé de ce serveur a changé
    .title = la clé a changé
new-key-advice = Il a été réinstallé, ou quelqu’un se fait passer pour lui. N’accepte la nouvelle clé que si son hôte la confirme : c’est la fin de l’invitation du serveur, après le #. Rien ne lui a été envoyé.
new-key-expected = Attendue
new-key-last-time = Précédente
new-key-now = Reçue
new-key-refuse = Ne pas connecter
new-key-trust = Accepter cette clé
notice-not-connected = Non connecté
    .title = non connecté
notice-not-hosting = Non hébergé
    .title = non hébergé
notice-stopped = Partie arrêtée
    .title = partie arrêtée
notice-no-seat = Pas de place
    .title = pas de place
notice-removed = Hors de la salle
    .title = hors de la salle
notice-invite-only = Sur invitation
    .title = sur invitation
notice-host-left = L’hôte est parti
    .title = l’hôte est parti
notice-rooms = Salles
notice-try-again = Réessayer
notice-edit-address = Autre adresse
notice-enter-invite = Saisir l’invitation
notice-join-another = Autre partie
rooms-connecting = Connexion…
rooms-count =
    { $count ->
        [one] { $count } salle publique
       *[other] { $count } salles publiques
    }
rooms-not-answering = { $address } ne répond pas. Nouvel essai…
rooms-quick-play = Jeu rapide
rooms-any-mode = Tout mode
rooms-make = Créer une salle
rooms-room = Salle { $number }
rooms-room-with = Salle { $number }, avec { $name }
rooms-own = Ta place est gardée ici
    .waiting = On t’attend
rooms-return = Revenir
rooms-in-lobby = Au salon
rooms-empty = Aucune salle publique
    .note = Jeu rapide en ouvre une, et d’autres peuvent s’y joindre.
make-room-heading = Créer une salle
    .title = créer une salle
make-room-submit = Créer
make-room-host-heading = Héberger
    .title = héberger
make-room-host-submit = Héberger
make-room-privacy = Accès
make-room-hosted =
    .who = Il faut ton invitation pour entrer
    .note = La partie tourne sur cette machine.
make-room-private = Privée
    .who = Il faut son invitation pour entrer
    .note = L’invitation et le code sont dans le salon.
make-room-public = Publique
    .who = Ouverte à tous sur ce serveur
    .note = Elle figure dans la liste des salles.
hosting-heading = Invite tes amis
    .title-open = hôte sur le port { $port }, ouvert
    .title-far = hôte sur le port { $port }, joignable de l’extérieur
    .title-by-invite = hôte sur le port { $port }, sur invitation
hosting-copy = Copier l’invitation
hosting-type-address = Taper l’adresse publique
hosting-open = Ouvrir au réseau local
hosting-copied = Invitation copiée pour { $address }
hosting-no-clipboard = Presse-papiers inutilisable : { $reason }
hosting-near = Amis sur ce réseau
hosting-near-send = Envoie-leur cette invitation, à coller dans Rejoindre.
hosting-near-no-network = Cette machine est hors réseau : l’invitation ne marche qu’ici.
hosting-near-loopback = Avec ce --listen, l’invitation ne marche que sur cette machine.
hosting-near-closed = Il faut une invitation pour entrer.
    .note = Ouvre la partie au réseau local, et tous y entreront par Rejoindre, sans invitation.
hosting-near-open-here = Sur cette machine, pas besoin d’invitation.
hosting-near-open = Tout ce réseau peut entrer.
hosting-near-announced = Ils voient la partie dans Rejoindre. Aux autres, il faut une invitation.
hosting-near-unannounced = Ils doivent taper l’adresse, car { $reason }.
hosting-far = Amis ailleurs
hosting-far-intro = Pour qu’ils entrent, ton routeur doit ouvrir un port. Le jeu peut le lui demander, et referme le port à la fin.
hosting-router-ask = Demander au routeur
hosting-router-asking = Demande au routeur…
hosting-router-agreed = Le routeur a accepté. Envoie cette invitation à tes amis.
hosting-router-needless = Cette machine a une adresse publique. Envoie cette invitation à tes amis.
hosting-router-refused = Le routeur a refusé.
hosting-router-silent = Le routeur n’a pas répondu.
hosting-router-shared = Ton routeur n’a pas d’adresse publique et ne peut pas faire entrer tes amis. Ton fournisseur en partage sans doute une entre ses clients.
hosting-far-forward = Sur sa page, autorise l’UPnP. Ou redirige le port UDP { $port } vers { $ip }, et saisis ici ton adresse publique.
hosting-move = Déplacer l’équipe
    .note = Ou jouez en salle privée sur { $server }. Tout le monde te suit, et une nouvelle partie commence.
    .no-server = Avec un serveur favori qui a de la place et aucun mot de passe, tu pourrais y déplacer l’équipe.
hosting-ipv6 = Copier l’invitation IPv6
    .note = Elle marche pour les amis en IPv6, si ton routeur les laisse entrer.

hosting-address-heading = Ton adresse publique
    .title = ton adresse publique
hosting-address-hint = Tape l’adresse IP ou le nom d’hôte où tes amis te joignent. Sinon, laisse vide.
hosting-address-submit = Copier
hosting-address-is-local = { $host } enverrait tes amis vers leur propre machine.
end-game-heading = Finir la partie pour tous ?
    .title = finir la partie pour tous ?
end-game-warning =
    { $count ->
        [one] Tu es l’hôte : la partie tourne sur ta machine. Si tu pars, elle s’arrête aussi pour { $count } autre joueur.
       *[other] Tu es l’hôte : la partie tourne sur ta machine. Si tu pars, elle s’arrête aussi pour { $count } autres joueurs.
    }
end-game-stay = Continuer
end-game-leave = Finir
end-game-quit = Finir et quitter

## play

play-starting = Lancement…
play-joining = Connexion…
play-you = Toi
play-wait-to-choose = Attends un peu, puis choisis
play-reconnecting = Connexion perdue. Reconnexion…
    .note = Le serveur ou le réseau est en panne. Tu reprends dès son retour. { $button } pour le menu.
play-restarting = Le serveur s’est arrêté. On l’attend…
    .note = Ta partie est sauvegardée et reprend s’il revient sous 10 minutes. { $button } pour le menu.
play-title-watching = spectateur
play-title-couch = { $count } sur le canapé
play-title-scoreboard = tableau
play-title-paused = en pause
play-title-game-over = partie finie
play-menu-ready = Prêt
play-menu-not-ready = Attendez-moi
play-menu-resume = Reprendre
play-menu-restart = Rejouer
play-menu-lobby = Salon
play-menu-setup = Changer de jeu
play-menu-invite = Inviter
    .copied = Copié !
    .failed = Échec de copie
play-menu-hosting = Hébergement
play-menu-players = Joueurs
play-menu-scoreboard = Tableau
play-menu-drop-out = { $player } se retire
play-menu-leave = Partir
lobby-title = salon { $mode }, { lobby-ready-count }
lobby-ready-count = Prêts : { $ready } sur { $count }
lobby-private = Salle privée
lobby-public = Salle publique
lobby-countdown = Départ dans { $seconds }
lobby-resuming = Le serveur est revenu. Reprise dans { $seconds }
    .note = Votre partie est sauvegardée. Elle reprend au début de la vague, avec les héros, les cartes et le score.
    .kept = Pas encore là
lobby-code = Code pour tes amis : { $code }
lobby-leader = Chef
lobby-open-seat = Place libre
lobby-guest-join = { $button } pour jouer
lobby-away = Absent
lobby-ready = Prêt
lobby-not-ready = Pas prêt
lobby-votes = Exclure : { $votes }/{ $needed }
next-run-heading = Partie suivante
    .title = partie suivante
next-run-accept = Valider
results-lobby-open = L’équipe se rassemble au salon.
pause-heading = Pause
pause-game-goes-on = Le jeu continue tant que tous ne sont pas en pause.
pause-build = Ton build
    .empty = Chaque vague vaincue y ajoute une carte.
save-result-ranked = Enregistrée au rang { $rank } : { $board }
save-result-unranked = Enregistrée, mais non classée : que des bots
save-result-failed-online = Le serveur n’a pas pu enregistrer la partie.
save-result-failed = Partie non enregistrée. Vois les Scores.
chat-box-placeholder-keyboard = Entrée envoie, Échap annule
chat-box-placeholder-pad = Dis un mot
chat-box-hint = { $button } pour discuter
chat-box-speaker = { $name } :
chat-box-watcher = Pas de chat en spectateur.
server-banner-host = HÔTE
server-banner-server = SERVEUR
server-banner-room = SALLE
players-heading = Joueurs
    .title = joueurs
players-hint = Ignorer ne masque le chat d’un joueur que pour toi. Un vote est vu de tous.
players-alone = Personne d’autre ici.
players-mute = Ignorer
players-unmute = Écouter
players-vote = Exclure
players-withdraw-vote = Annuler
players-watcher = Pas de vote en spectateur.
players-votes = { $votes } voix sur { $needed }
players-poll = Exclure ? { players-votes }
    .note = Vote dans le menu, sous Joueurs
roster-joined = { $name } arrive
roster-left = { $name } s’en va
roster-paused = { $name } veut une pause
scoreboard-column-player = Joueur
scoreboard-column-build = Build
scoreboard-column-score = Score
scoreboard-column-state = État
scoreboard-column-ping = Ping
scoreboard-paused = En pause
scoreboard-away = Absent
scoreboard-down = À terre
seat-hint-invitation = Un autre joueur ? { $button } pour jouer
seat-hint-no-pad = { $player } est sans manette. Branches-en une.
seat-hint-no-pad-or-spare = { $player } n’a pas de manette. Branches-en une, ou prends sa place avec { $button }.
seat-hint-list = { $players } et { $player }
seat-hint-refused = Pas de place pour { $players }. { $reason }
seat-hint-watching = Salle pleine : attente d’une place
seat-hint-full = Salle pleine : pas de place pour { $players }
seat-hint-finding = On cherche une place à { $players }…
net-graph-ping = ping
net-graph-loss = perte, envoi
net-graph-down = reçu
net-graph-up = émis
net-graph-corrections = corrections
net-graph-frame-time = durée d’image
net-graph-milliseconds = { $value } ms
net-graph-percent = { $value } %
net-graph-kilobytes-a-second = { $value } ko/s

## settings

settings-heading = Options
    .title = options
settings-hint = Tout changement est appliqué et enregistré aussitôt.
settings-group-player = Joueur
settings-group-sound = Son
settings-group-picture = Image
settings-group-system = Système
settings-group-comfort = Confort
settings-name = Nom
    .note = Le nom que voient les autres. En pleine partie, il ne change qu’à la prochaine que tu rejoins.
settings-controls = Commandes
    .note = Change les touches et les boutons de souris ou de manette de chaque mode.
    .open = Modifier
settings-fire = Tir
    .note = En Bascule, un appui lance le tir et le suivant l’arrête. En Auto, le fusil tire tant qu’un gobelin est proche. En Terrier, c’est l’épée.
    .hold = Maintien
    .toggle = Bascule
    .automatic = Auto
settings-rumble = Vibrations
    .note = La manette vibre aux coups et explosions.
settings-music = Musique
    .note = La bande-son, ou les fichiers mp3, wav et ogg que tu mets dans le dossier de musique
    .note-with-folder = { settings-music.note } : { $folder }
settings-effects = Effets
    .note = Armes, gobelins et menus.
settings-display = Affichage
    .note = F11 bascule aussi, à tout moment.
    .fullscreen = Plein écran
    .window = Fenêtre
settings-vsync = V-Sync
    .note = Avec, l’image ne se déchire jamais. Sans, elle peut réagir un peu plus vite.
settings-frame-cap = Limite d’IPS
    .note = Le maximum d’images par seconde. Une limite basse économise l’énergie sans ralentir le jeu.
    .value =
        { $rate ->
            [0] Comme l’écran
           *[other] { $rate }
        }
settings-shake = Secousses
    .note = À quel point l’image tremble aux coups et explosions.
settings-flashes = Flashs
    .note = Tout l’écran flashe à chaque bombe ou blessure, deux fois par seconde au plus.
settings-text-size = Taille texte
    .note = Le texte grandit partout, tant qu’il y a de la place.
settings-damage-numbers = Dégâts affichés
    .note = Chacun de tes coups affiche ses dégâts.
settings-language = Langue
    .note = Hors l’anglais, elles sont traduites par un modèle d’IA, sans relecture par un locuteur natif.
    .system = Du système
settings-invite-links = Liens d’invitation
    .note = Un clic sur un lien gobsmack:// ouvre ce jeu, qui demande avant de rejoindre.
settings-solo-speed = Vitesse solo
    .note = Ralentit le jeu en solo, dès la prochaine partie. Une partie ralentie ne donne ni classement ni exploit.
settings-percent =
    { $percent ->
        [0] Non
       *[other] { $percent } %
    }
rename-heading = Ton nom
    .title = ton nom
rename-placeholder = Ton nom
rename-hint = Visible des autres joueurs et dans les classements.
rename-empty = Il faut au moins une lettre.
controls-heading = Commandes
    .title = commandes { $mode }, sur { $selected }, { $conflicts } en conflit
controls-hint = Choisis une case pour la changer. Le stick gauche déplace toujours, le droit vise.
controls-column-keyboard = Clavier, souris
controls-column-pad = Manette
controls-reset = Rétablir
controls-reset-all = Tout rétablir
controls-confirm = Sûr ?
controls-listening = Appuie…
controls-press-key = Appuie sur une touche ou clique pour { $action }. Annulation dans { $seconds } s
    .or-remove = Appuie sur une touche ou clique pour { $action }, ou sur la même pour la retirer. Annulation dans { $seconds } s
controls-press-pad = Appuie sur un bouton de manette pour { $action }. Annulation dans { $seconds } s
    .or-remove = Appuie sur un bouton de manette pour { $action }, ou sur le même pour le retirer. Annulation dans { $seconds } s
controls-unbound = { $action } n’a aucune touche.
controls-conflict = { $button } fait à la fois { $action } et { $other }.

## skyway

skyway-coins = Pièces
skyway-flying = En vol
skyway-summary = niveau { $level }, score { $score }
skyway-level = NIVEAU { $level }
skyway-best = record { $score }
skyway-ready = Prêt
skyway-shielded = Protégé
skyway-start-heading = PRÊT ?
skyway-start-together = Le premier coup d’aile lance la partie
skyway-flap = { $keys } pour voler
skyway-take-controls = { $key } pour piloter
skyway-rejoin = Tu reviens si un allié tient encore { $seconds } s
skyway-first-pillars = Bats des ailes et vise la trouée
skyway-first-gate = Cette porte monte et descend
skyway-first-balloons = Des ballons gobelins ! Ils vont vite
skyway-new-best = RECORD BATTU
flight-summary = le vol, score { $score }
flight-title = LE VOL
flight-to-go = Dirigeable : { $seconds } s
flight-airship = DIRIGEABLE GOBELIN
flight-escapes = S’enfuit dans { $seconds } s
flight-kills =
    { $count ->
        [one] { $count } abattu
       *[other] { $count } abattus
    }
flight-start-heading = AUX COMMANDES !
flight-start = Vole avec { $keys }
flight-keep-flapping = Tapote { $key } pour rester en l’air. Sinon, tu tombes
flight-gun = Ton avion tire tout seul. Vole à hauteur des diablotins
flight-first-balloons = Abats les ballons, ou passe entre eux
flight-spilled =
    { $count ->
        [0] Un nouvel avion arrive
        [one] Tu as perdu une pièce. Un nouvel avion arrive
       *[other] Tu as perdu { $count } pièces. Un nouvel avion arrive
    }
flight-chase-heading = DIRIGEABLE EN VUE !
flight-chase = Reste à sa hauteur et évite la ligne rouge
flight-downed = ABATTU !
    .line = { $points } points et { $coins } pièces par pilote
flight-escaped = IL A FILÉ
    .line = Pas de bonus cette fois. L’expédition continue
skyway-result = Niveau { $level } après { $time } en { $difficulty }
ending-pillars = Un pilier barrait la route.
ending-gate = Une porte mobile a eu le dernier avion.
ending-balloons = Un ballon gobelin était là avant.
ending-ground = Le dernier avion a manqué de ciel.
praise-gaps = As
    .deed =
        { $count ->
            [one] { $count } trouée passée
           *[other] { $count } trouées passées
        }
praise-coins = Pie
    .deed =
        { $count ->
            [one] { $count } pièce prise
           *[other] { $count } pièces prises
        }
praise-streak = Main sûre
    .deed = Une série de { $count }

## stalls

stall-upgrades = Choisis un atout
stall-relics = Choisis une relique
stall-camp = Camp
    .map = Un camp : achats et soins
stall-shrine = L’autel
    .map = Un autel
    .story = Une chose ancienne dort dans cette pierre. Elle donne aux épuisés, et veut du sang pour ses trésors.
stall-gamble = Le parieur
    .map = Un parieur
    .story = Un gobelin a quitté la guerre pour un meilleur métier. « Un lancer, l’ami. Qu’as-tu à perdre ? »
stall-smith = Le forgeron
    .map = Un forgeron
    .story = Un marteau sonne au bord du chemin. « J’ai le temps pour un ouvrage avant qu’ils nous trouvent. »
stall-several = { $stall } (encore { $count })
stall-reroll = Relancer
    .text = D’autres cartes. Le prix monte ensuite.
stall-skip = Passer
stall-leave = Partir
stall-ready = Prêt
stall-heal = Soigner
stall-fuse = Fusion
stall-buy = Acheter
stall-stake = Miser
stall-take = Prendre
stall-free = Gratuit
camp-ready = Prêts : { $ready }/{ $count }
cards-seconds-left = { $seconds } s
cards-new = Nouveau
cards-rank-up = Rang +1
cards-fusion = Fusion
cards-blessing = Bienfait
cards-gamble = Pari
rarity-common = Commune
rarity-rare = Rare
rarity-legendary = Légendaire
rarity-cursed = Maudite
cards-hearts-left = Cœurs restants
cards-cost = Coût : { $figure }
cards-fuses = Avec { $other }, les deux au rang { $rank }, fusionne en { $fusion } :
    .held = Avec ta carte { $other }, les deux au rang { $rank }, fusionne en { $fusion } :
    .ready = Peut fusionner en { $fusion } au camp :
cards-joins = Unit { $one } et { $other } au rang maximal, et libère une place.
tag-gun = Fusil
tag-sword = Épée
tag-bow = Arc
tag-bomb = Bombe
tag-move = Talent
tag-jump = Saut
tag-gear = Engin
tag-guard = Garde
tag-gold = Or
tag-party = Équipe
tag-fire = Feu
tag-oil = Huile
tag-frost = Givre
tag-shock = Foudre
ware-hearts = Soins
    .text =
        { $count ->
            [one] Regagne { $count } cœur.
           *[other] Regagne { $count } cœurs.
        }
ware-wager = Un pari
    .long-odds = Pari risqué
    .text = { $chance } % de chances de gagner { $prize } or.
ware-mystery = Coffret scellé
    .text = Une relique, mais laquelle ?
wager-won = Tu gagnes { $gold } or !
    .text = Le parieur compte les pièces, lentement.
wager-lost = Tu perds ta mise
    .text = Le parieur ricane et disparaît.
box-opened = Dans le coffret : { $relic } !
refusal-sold = Vendu
refusal-gold = Pas assez d’or
refusal-hearts = Trop peu de cœurs
refusal-no-place = Plein : vends une relique
    .upgrade = Plein : fusionne deux atouts
refusal-no-need = Tu l’as déjà
    .hearts = Tes cœurs sont pleins
sale-hint = Vendre pour { $gold } or
sale-heading = Vendre { $relic } ?
sale-keep = Garder
sale-sell = Vendre

## terminal

help-gobsmack = Un jeu d’arcade en coop à accès libre : 1 à 8 joueurs face à des vagues de gobelins
option-invite = Un lien gobsmack://, tel qu’un navigateur le transmet. Le jeu demande avant de rejoindre
option-name = Le nom que voient les autres joueurs. Les bots ont le leur [défaut : celui des Options]
option-frame-log = Écrit le coût de chaque image dans ce fichier, en CSV
help-solo = Joue en solo, sans réseau
help-host = Joue sur cette machine et affiche une invitation pour tes amis
help-join = Joue sur un serveur
option-address = Hôte, hôte:port ou invitation
option-join-mode = Cherche une salle de ce mode, ou en ouvre une [défaut : tous]
help-bots = Envoie des bots jouer sur un serveur. Aucun écran requis
help-completions = Affiche les complétions de ce programme pour un shell
option-bots-mode = Cherche des salles de ce mode, ou en ouvre [défaut : tous]
option-count = Nombre de bots à envoyer
option-skill = Leur niveau de jeu
option-seconds = Leur durée de jeu [défaut : jusqu’à Ctrl-C]
option-json = Affiche un objet JSON
option-password = Le mot de passe du serveur, s’il en a un
option-bots = Nombre de bots alliés
option-lag = Joue sur une liaison ayant cet aller-retour, à 2/15 près dans chaque sens
option-loss = Perd cette part des paquets, dans chaque sens
option-continue = Reprend la dernière partie sauvegardée, ou celle de --mode
option-hero = Le héros pour cette fois, par son nom anglais en minuscules [défaut : le dernier choisi]
option-autoplay = Un bot joue ton héros sous tes yeux. Partie non classée
option-listen = Où écouter en UDP [défaut : port 24625 de chaque adresse, ou le prochain libre]
option-mode = expedition, siege, skyway ou warren [défaut : celui de l’arène, ou siege]
option-difficulty = easy, normal ou hard
option-threat = La Menace d’une expédition, de 1 à 8 [défaut : 1]
option-daily = Joue le défi du jour, la même expédition pour tous
option-arena = Le nom d’une arène, ou le chemin d’une carte Tiled [défaut : selon la graine]
option-seed = Rend les parties reproductibles [défaut : aléatoire]
option-practice = Personne ne tombe, et ce nombre de gobelins reste en vie à la place des vagues
option-objective = Fixe cet objectif à chaque vague. Partie non classée
option-stage = Lance une expédition à cette étape, avec les choix des précédentes. Partie non classée
option-wave = Commence à cette vague ou à ce niveau, avec les choix manqués. Aucun exploit
fatal-heading = Gobsmack doit se fermer.
fatal-panic = une erreur est survenue dans son propre code
fatal-report = Un rapport d’erreur se trouve dans { $file }
terminal-not-a-link = ce n’est ni une commande ni une invitation gobsmack://
terminal-bad-amount = donne un nombre de 0 à { $most } ({ $unit })
terminal-local-invite = cette invitation ne marche que sur cette machine
terminal-disk-silent = le disque n’a pas répondu : la dernière partie n’est peut-être pas enregistrée
terminal-sound-lost = jeu sans son pour l’instant : { $cause }
terminal-no-sound = jeu sans son : { $cause }
terminal-no-display = aucun écran où ouvrir une fenêtre
terminal-no-pads = jeu sans manettes : { $cause }
terminal-bad-pad = une manette est inutilisable : { $cause }
terminal-no-vsync = impossible de changer la V-Sync : { $cause }
terminal-no-such-hero = les héros sont { $known }
terminal-no-heroes = Voltige a des avions, et aucun héros à choisir
terminal-hero-not-in-warren = les héros de Terrier sont { $known }
terminal-hero-locked = pour débloquer { $hero }, accomplis l’exploit { $feat } : { $task }
terminal-no-save = aucune partie sauvegardée à reprendre
terminal-not-endless = une expédition prend --stage, pas --wave ni --practice
terminal-no-stages = --stage sert aux expéditions, et { $mode } n’a pas d’étapes
terminal-no-threat = la Menace et le défi du jour sont réservés aux expéditions
terminal-threat-locked = ta Menace maximale est { $open }. Gagne une expédition à ce degré, en Normal ou Difficile, pour ouvrir le suivant
terminal-objective-in-practice = --objective exige des vagues, et l’exercice n’en a pas
terminal-unsuitable-objective = { $mode } n’a pas l’objectif { $objective }
terminal-other-mode = cette arène est pour { $arena }, et le mode est { $wanted }
terminal-no-such-arena = l’arène { $name } n’est ni un fichier ni l’une de { $known }
