### Picks, the camp and the events.

## Stalls. `.map` is for a way's card on the map.

stall-upgrades = Choose an upgrade
stall-relics = Choose a relic
stall-camp = Camp
    .map = A camp, to shop and heal
stall-shrine = The shrine
    .map = A shrine
    .story = Something old sleeps in this stone. It gives freely to the weary, and takes blood for its treasures.
stall-gamble = The gambler
    .map = A gambler
    .story = A goblin has quit the war for a better trade. "One throw, friend. What could you lose?"
stall-smith = The smith
    .map = A smith
    .story = A hammer rings by the roadside. "There is time for one job before they find us."
stall-several = { $stall } ({ $count } to go)
stall-reroll = Reroll
    .text = Deals new cards. The next costs more.
stall-skip = Skip
stall-leave = Leave
stall-ready = Ready
stall-heal = Heal
stall-fuse = Fuse
stall-buy = Buy
stall-stake = Stake
stall-take = Take
stall-free = Free
camp-ready = { $ready }/{ $count } ready
cards-seconds-left = { $seconds } s

## The ribbon on a card

cards-new = New
cards-rank-up = Rank up
cards-fusion = Fusion
cards-blessing = Blessing
cards-gamble = Gamble
rarity-common = Common
rarity-rare = Rare
rarity-legendary = Legendary
rarity-cursed = Cursed

## The rest of a card

cards-hearts-left = Hearts left
# $figure is the name of one that gets worse.
cards-cost = Cost: { $figure }
cards-fuses = With { $other }, both at rank { $rank }, it fuses into { $fusion }:
    .held = With your { $other }, both at rank { $rank }, it fuses into { $fusion }:
    .ready = Ready to fuse into { $fusion } at camp:
cards-joins = Joins { $one } and { $other } at their best, and frees a place.
tag-gun = Gun
tag-sword = Sword
tag-bow = Bow
tag-bomb = Bomb
tag-move = Move
tag-jump = Jump
tag-gear = Gear
tag-guard = Guard
tag-gold = Gold
tag-party = Party
tag-fire = Fire
tag-oil = Oil
tag-frost = Frost
tag-shock = Shock

## Wares that are not cards

ware-hearts = Healing
    .text =
        { $count ->
            [one] Get back a heart.
           *[other] Get back { $count } hearts.
        }
ware-wager = A wager
    .long-odds = Long odds
    .text = A { $chance }% chance of { $prize } gold.
ware-mystery = A sealed box
    .text = Any relic could be in it.
wager-won = You win { $gold } gold!
    .text = The gambler counts it out, slowly.
wager-lost = You lose your stake
    .text = The gambler grins, and is gone.
box-opened = The box holds { $relic }!

## Why a ware cannot be taken

refusal-sold = Sold
refusal-gold = Too little gold
refusal-hearts = Too few hearts
refusal-no-place = No place: sell a relic first
    .upgrade = No place: fuse two upgrades first
refusal-no-need = You have it already
    .hearts = Your hearts are full

## Selling a relic

sale-hint = Sell for { $gold } gold
sale-heading = Sell { $relic }?
sale-keep = Keep
sale-sell = Sell
