//! Plays the rules of cards that the server decides: those on a kill, a hurt or a wave, and every boon.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Blow, Change, Source, Weapon};
use gobsmack_gameplay::cards::{
    Attack, Boon, CardId, Effect, Recipient, Rule, StatusEffects, Trigger,
};
use gobsmack_gameplay::{Predicted, SEATS, Seat, Tick, Vector, px};
use gobsmack_protocol::battle::{BlastCause, GameEvent};
use rand::RngExt;

use super::blasts::PendingBlast;
use super::player::Player;
use super::{Battle, ModeRules};

/// How near an ally must be.
const ALLY_RANGE: i32 = px(320);

/// Something that has happened to a player, which their cards have yet to answer.
#[derive(Clone, Copy)]
pub struct TriggerEvent {
    pub trigger: Trigger,
    pub at: Vector,
    /// Of a kill.
    pub weapon: Option<Weapon>,
    pub statuses: StatusEffects,
}

/// When each rule that rests may go off again.
#[derive(Clone, Copy, Default)]
pub struct Cooldowns([Option<(&'static Rule, Tick)>; 16]);

impl Cooldowns {
    /// Says whether the rule has rested enough, and if so starts its next rest.
    fn try_start(&mut self, rule: &'static Rule, now: Tick) -> bool {
        if rule.interval == 0 {
            return true;
        }
        self.0 = self.0.map(|rest| rest.filter(|(_, until)| now < *until));
        let is_resting = self.0.iter().flatten().any(|(resting, _)| std::ptr::eq(*resting, rule));
        let free = self.0.iter_mut().find(|rest| rest.is_none()).filter(|_| !is_resting);
        free.map(|rest| *rest = Some((rule, now + rule.interval))).is_some()
    }
}

impl<M: ModeRules> Battle<M> {
    pub(super) fn run_card_rules(&mut self, seat: Seat) {
        let Some(player) = self.party.get_mut(seat).filter(|player| !player.happened.is_empty())
        else {
            return;
        };
        let build = player.build;
        for happened in player.happened.take() {
            for (card, rule) in build.rules().filter(|(_, rule)| rule.trigger == happened.trigger) {
                if self.goes_off(seat, rule, happened) {
                    self.carry_out(seat, card, rule, happened);
                }
            }
        }
    }

    fn goes_off(&mut self, seat: Seat, rule: &'static Rule, happened: TriggerEvent) -> bool {
        let Some(player) = self.party.get_mut(seat) else { return false };
        let is_servers = matches!(rule.effect, Effect::Boon(..)) || !rule.trigger.is_predicted();
        let holds = rule.condition.is_none_or(|condition| match condition.status() {
            Some(status) => happened.statuses.has(status),
            None => player.hero.state().meets(condition),
        });
        is_servers
            && holds
            && (rule.weapon.is_none()
                || happened.weapon.is_none()
                || rule.weapon == happened.weapon)
            && self.drop_rng.random_range(0..100) < rule.chance
            && player.cooldowns.try_start(rule, self.now)
    }

    fn carry_out(
        &mut self,
        seat: Seat,
        card: CardId,
        rule: &Rule,
        TriggerEvent { at, .. }: TriggerEvent,
    ) {
        let Some(owner) = self.party.get(seat) else { return };
        match rule.effect {
            Effect::Attack(Attack::Burst { radius, .. }, mut payload) => {
                payload.damage = owner.boosted(payload.damage.into());
                let blow = Blow { weapon: Weapon::Gear, source: Source::Card(card), payload };
                let blast = PendingBlast { cause: BlastCause::Card(card), seat, at, radius, blow };
                if rule.trigger == Trigger::Kill {
                    self.blasts.push(blast)
                } else {
                    self.blasts.push_urgent(blast)
                }
            }
            Effect::Boon(boon, who) => {
                let recipients = self.recipients(owner, who);
                // A hero's own refills come too often to make a show of.
                let is_routine = card == owner.build.kit.card() && who == Recipient::Owner;
                if !recipients.is_empty() && !is_routine {
                    self.events.broadcast(GameEvent::Boon { seat, card });
                }
                for recipient in recipients {
                    self.grant(boon, recipient, rule.trigger == Trigger::Down && recipient == seat);
                }
            }
            // The table refuses these after a trigger of the server's.
            Effect::Attack(..) | Effect::Modifier(_) => {}
        }
    }

    fn recipients(&self, owner: &Player<M>, who: Recipient) -> ArrayVec<Seat, SEATS> {
        let present = self.party.present();
        let is_near = |mate: &&Player<M>| {
            mate.seat != owner.seat
                && (mate.hero.position() - owner.hero.position()).abs().max_element() <= ALLY_RANGE
        };
        match who {
            Recipient::Owner => [owner.seat].into_iter().collect(),
            Recipient::Allies => present.filter(is_near).map(|mate| mate.seat).collect(),
            Recipient::Party => present.map(|mate| mate.seat).collect(),
            Recipient::Weakest => {
                let wounded = present.filter(|mate| (1..mate.build.hearts()).contains(&mate.life));
                wounded.min_by_key(|mate| mate.life).map(|mate| mate.seat).into_iter().collect()
            }
        }
    }

    fn grant(&mut self, boon: Boon, seat: Seat, may_raise: bool) {
        let Some(player) = self.party.get_mut(seat) else { return };
        match boon {
            Boon::Heal(hearts) if player.life > 0 => player.heal(hearts, &mut self.events),
            Boon::Heal(hearts) if may_raise => {
                player.revive(&mut self.events);
                player.life = hearts.min(player.build.hearts());
            }
            Boon::Heal(_) => {}
            Boon::Gold(gold) => player.earn(gold),
            Boon::Arrows(count) => player.announce(Change::Arrows(count)),
            Boon::Power(power) => player.announce(Change::Empower(power)),
            Boon::Shield(ticks) => player.shield(ticks),
            Boon::Recharge => player.announce(Change::Recharge),
        }
    }
}
