//! The stalls that a player is owed, and the one that is open.

use arrayvec::ArrayVec;
use gobsmack_gameplay::cards::{Build, CardId, Stat};
use gobsmack_gameplay::{seconds, whole_seconds};
use gobsmack_protocol::battle::{
    Answer, Choosing, GameEvent, Goods, MAX_WARES, Offer, Price, Refusal, Stall, Ware,
};
use rand::{Rng, RngExt};

use super::Player;
use crate::battle::ModeRules;
use crate::battle::dealer::Dealer;
use crate::battle::economy::{ECONOMY, GoldRow, GoodsRow};
use crate::event_queue::EventQueue;

const TIME_TO_PICK: u32 = seconds(15);
/// A sale or a reroll does not restart the time, so a stall that invites them has more.
const TIME_AT_AN_EVENT: u32 = seconds(25);

/// What a run has given each player so far.
#[derive(Clone, Copy, Default)]
pub struct Earned {
    pub upgrades: u16,
    pub relics: u16,
    /// A camp or an event, with the wave that it comes before. It is open only until then.
    pub visit: Option<(Stall, u16)>,
}

/// How much of that a player has had.
#[derive(Clone, Copy, Default)]
pub struct Picks {
    pub upgrades: u16,
    pub relics: u16,
    /// The last wave that a visit came before.
    pub visited: u16,
    /// The last wave whose gold they have had, by being there or in a lump.
    pub paid: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Shopping {
    pub picks: Picks,
    /// A stall's time has run out on them, and they have pressed nothing since. Nobody waits for them.
    pub is_idle: bool,
    earned: Earned,
    open: Option<OpenStall>,
    serial: u8,
}

#[derive(Clone, Copy)]
struct OpenStall {
    stall: Stall,
    /// In the order of the stall's row, each with whether it has been sold.
    stock: [Option<(Goods, bool)>; MAX_WARES],
    rerolls: u16,
    /// Counts down only while someone else is waiting.
    time_left: Option<u32>,
}

impl Shopping {
    /// Whether there is a choice to make now, or one about to be dealt.
    pub fn is_owed(&self) -> bool {
        self.next_stall().is_some()
    }

    pub fn is_far_behind(&self) -> bool {
        self.owed(Stall::Upgrades) > 2
    }

    pub fn choosing(&self) -> Option<Choosing> {
        self.open.map(|open| Choosing { seconds: open.time_left.map(whole_seconds) })
    }

    fn owed(&self, stall: Stall) -> u16 {
        match stall {
            Stall::Upgrades => self.earned.upgrades.saturating_sub(self.picks.upgrades),
            Stall::Relics => self.earned.relics.saturating_sub(self.picks.relics),
            _ => self
                .earned
                .visit
                .is_some_and(|(due, wave)| due == stall && wave > self.picks.visited)
                .into(),
        }
    }

    fn next_stall(&self) -> Option<Stall> {
        Stall::ALL.into_iter().find(|stall| self.owed(*stall) > 0)
    }

    fn close(&mut self) {
        match self.open.take().map(|open| open.stall) {
            Some(Stall::Upgrades) => self.picks.upgrades += 1,
            Some(Stall::Relics) => self.picks.relics += 1,
            _ => {
                self.picks.visited = self.earned.visit.map_or(self.picks.visited, |(_, wave)| wave)
            }
        }
    }
}

impl<M: ModeRules> Player<M> {
    /// Opens the next stall that is owed, and answers it if its time has run out. `camp_time` is what
    /// the whole party has left at a camp.
    pub fn step_shopping(
        &mut self,
        earned: Earned,
        hurried: bool,
        camp_time: Option<u32>,
        rng: &mut impl Rng,
        events: &mut EventQueue,
    ) {
        self.shopping.earned = earned;
        self.shopping.open = self.shopping.open.filter(|open| self.shopping.owed(open.stall) > 0);
        if self.shopping.open.is_none()
            && let Some(stall) = self.shopping.next_stall()
        {
            self.shopping.open =
                Some(OpenStall { stall, stock: [None; MAX_WARES], rerolls: 0, time_left: None });
            self.restock(|_| true, rng);
        }
        let Some(open) = &mut self.shopping.open else { return };
        let time = if open.stall == Stall::Upgrades { TIME_TO_PICK } else { TIME_AT_AN_EVENT };
        open.time_left = match open.stall {
            Stall::Camp => camp_time,
            _ => hurried.then(|| open.time_left.map_or(time, |ticks| ticks.saturating_sub(1))),
        };
        let is_out_of_time = open.time_left == Some(0);
        self.shopping.is_idle |= is_out_of_time;
        // One who is aside holds nobody up.
        let is_passed_over = self.shopping.is_idle && hurried && !self.aside;
        if is_out_of_time || is_passed_over || open.stock.iter().all(Option::is_none) {
            self.answer_by_default(rng, events);
        }
    }

    pub fn offer(&self) -> Option<Offer> {
        let open = self.shopping.open.as_ref()?;
        let row = ECONOMY.stall(open.stall);
        let ware = |place: usize| {
            let (goods, is_sold) = open.stock[place]?;
            let gold = match (row.wares[place].gold, goods) {
                (Some(GoldRow::Fixed(stake)), Goods::Wager { .. }) => stake,
                (Some(GoldRow::Fixed(gold)), _) => self.discounted(gold),
                (Some(GoldRow::Listed), Goods::Card(card)) => {
                    self.discounted(ECONOMY.list_price(card))
                }
                _ => 0,
            };
            let price = Price { gold, hearts: row.wares[place].hearts };
            let refusal = if is_sold { Some(Refusal::Sold) } else { self.refusal(goods, price) };
            Some(Ware { goods, price, refusal })
        };
        let mut relics = self.build.relics();
        Some(Offer {
            stall: open.stall,
            serial: self.shopping.serial,
            wares: std::array::from_fn(ware),
            reroll: row.reroll.map(|first| {
                first.saturating_add(ECONOMY.reroll_step.saturating_mul(open.rerolls))
            }),
            skip_pays: row.skip_pays,
            sale_prices: std::array::from_fn(|_| {
                relics.next().map_or(0, |relic| ECONOMY.sale_price(relic))
            }),
            owed: self.shopping.owed(open.stall),
        })
    }

    /// An answer that cannot be carried out changes nothing.
    pub fn answer(&mut self, answer: Answer, rng: &mut impl Rng, events: &mut EventQueue) {
        let Some(offer) = self.offer() else { return };
        match answer {
            Answer::Take(place) => {
                let wanted =
                    offer.wares().find(|(at, ware)| *at == place && ware.refusal.is_none());
                if let Some((_, ware)) = wanted {
                    self.buy(ware, rng, events);
                    self.after_buying(place.into(), rng);
                }
            }
            Answer::Sell(place) => {
                if let Some(relic) = self.build.relics().nth(place.into()) {
                    self.lose(relic);
                    self.earn(ECONOMY.sale_price(relic));
                    self.shopping.serial = self.shopping.serial.wrapping_add(1);
                }
            }
            Answer::Reroll => {
                if let Some(left) = offer.reroll.and_then(|price| self.gold.checked_sub(price)) {
                    self.gold = left;
                    self.shopping.open.iter_mut().for_each(|open| open.rerolls += 1);
                    self.restock(|_| true, rng);
                }
            }
            Answer::Leave => {
                self.earn(offer.skip_pays);
                self.shopping.close();
            }
        }
    }

    /// A free upgrade is taken. Anything else could have a cost that its player has not agreed to.
    fn answer_by_default(&mut self, rng: &mut impl Rng, events: &mut EventQueue) {
        let is_harmless = |(_, ware): &(u8, Ware)| {
            let has_cost = matches!(ware.goods, Goods::Card(card) if card.card().has_cost());
            ware.refusal.is_none() && ware.price == Price::default() && !has_cost
        };
        let first = self.offer().and_then(|offer| offer.wares().find(is_harmless));
        self.answer(first.map_or(Answer::Leave, |(place, _)| Answer::Take(place)), rng, events);
    }

    fn discounted(&self, gold: u16) -> u16 {
        self.build.scale(Stat::Prices, gold.into()) as u16
    }

    fn refusal(&self, goods: Goods, price: Price) -> Option<Refusal> {
        match goods {
            Goods::Hearts(_) if self.life >= self.build.hearts() => Some(Refusal::NoNeed),
            Goods::Card(card) if !self.build.lacks(card) => Some(Refusal::NoNeed),
            _ if price.gold > self.gold => Some(Refusal::Gold),
            _ if price.hearts > 0 && price.hearts >= self.life => Some(Refusal::Hearts),
            Goods::Card(card) if !self.build.can_take(card) => Some(Refusal::NoPlace),
            Goods::Mystery if self.build.relics().count() == Build::RELICS => {
                Some(Refusal::NoPlace)
            }
            _ => None,
        }
    }

    fn buy(&mut self, ware: Ware, rng: &mut impl Rng, events: &mut EventQueue) {
        self.gold -= ware.price.gold;
        self.life -= ware.price.hearts;
        match ware.goods {
            Goods::Card(card) => self.gain(card, events),
            Goods::Hearts(hearts) => self.heal(hearts, events),
            Goods::Wager { prize, chance } => {
                let won = if rng.random_range(0..100) < chance { prize } else { 0 };
                self.earn(won);
                events.send(self.seat, GameEvent::Wagered(won));
            }
            Goods::Mystery => {
                if let Some(relic) = self.dealer(&[]).deal(GoodsRow::Mystery, rng) {
                    self.gain(relic, events);
                }
            }
        }
    }

    fn after_buying(&mut self, place: usize, rng: &mut impl Rng) {
        let Some(open) = self.shopping.open.as_mut().filter(|open| open.stall == Stall::Camp)
        else {
            return self.shopping.close();
        };
        if let Some((Goods::Card(_), is_sold)) = &mut open.stock[place] {
            *is_sold = true;
        }
        // The rank just bought may have made a fusion ready.
        self.restock(|goods| matches!(goods, GoodsRow::Fusion), rng);
    }

    /// Deals afresh at each place whose row `is_due`.
    fn restock(&mut self, is_due: impl Fn(GoodsRow) -> bool, rng: &mut impl Rng) {
        let Some(mut open) = self.shopping.open else { return };
        let mut dealt = ArrayVec::<CardId, MAX_WARES>::new();
        for (row, stock) in ECONOMY
            .stall(open.stall)
            .wares
            .iter()
            .zip(&mut open.stock)
            .filter(|(row, _)| is_due(row.goods))
        {
            let goods = match row.goods {
                GoodsRow::Hearts(hearts) => Some(Goods::Hearts(hearts)),
                GoodsRow::Wager { prize, chance } => Some(Goods::Wager { prize, chance }),
                GoodsRow::Mystery => Some(Goods::Mystery),
                cards => {
                    let card = self.dealer(&dealt).deal(cards, rng);
                    dealt.extend(card);
                    card.map(Goods::Card)
                }
            };
            *stock = goods.map(|goods| (goods, false));
        }
        self.shopping.open = Some(open);
        self.shopping.serial = self.shopping.serial.wrapping_add(1);
    }

    fn dealer<'a>(&self, dealt: &'a [CardId]) -> Dealer<'a> {
        Dealer { build: self.build, armoury: self.armoury, locked: self.locked, dealt }
    }
}
