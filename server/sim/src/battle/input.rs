//! Applies one input: moves the hero, and then judges what they hit and what hits them.

use gobsmack_gameplay::battle::Acts;
use gobsmack_gameplay::{Predicted, Seat};
use gobsmack_protocol::battle::HurtSource;

use super::combat::CombatContext;
use super::strike::Striker;
use super::{Battle, ModeRules};
use crate::InputCommand;

impl<M: ModeRules> Battle<M> {
    pub(super) fn apply_input(&mut self, seat: Seat, command: InputCommand) {
        let party_size = self.party.size();
        let are_hazards_armed = self.hazards.are_armed();
        let waves_behind = self.waves_behind();
        let has_keg = self.objective.as_ref().is_some_and(|it| it.is_carried_by(seat));
        let hearts = self.director.blow_damage();
        let can_fall = self.setup.practice.is_none();
        let is_over = self.run_state.is_over();
        let Some(mut combat) = self.combat(seat, command) else {
            return;
        };
        let Striker { player, mode, .. } = &mut combat.striker;
        let hitbox = player.hero.hitbox();
        let was_ready = player.hero.move_state().charges(&player.build) > 0;
        let acts = player.hero.step(command.tick, command.controls, mode.arena());
        player.move_timing.note(command.tick, hitbox, was_ready, acts.contains(Acts::MOVE));
        let first_unseen = player.record_input(command, acts);
        player.sync_hero_flags(has_keg && !acts.contains(Acts::THROW), waves_behind);
        if player.aside || is_over {
            return player.happened.clear();
        }
        let attacker = player.hero.attacker(seat, command.tick, command.controls.aim, acts);
        if acts.contains(Acts::BOMB) {
            combat.bomb(party_size);
        }
        combat.judge_close_call(command.tick, first_unseen);
        combat.attack(attacker);
        let player = &mut combat.striker.player;
        let can_be_hurt = !player.is_excused(command) && player.can_be_hurt();
        let has_fallen = acts.contains(Acts::FALL) && are_hazards_armed && player.is_mortal();
        let drain = combat.striker.drain();
        let blow = if has_fallen {
            Some(HurtSource::Fall)
        } else if can_be_hurt {
            drain.or_else(|| combat.struck_by(first_unseen, are_hazards_armed))
        } else {
            None
        };
        let Striker { player, mode, loot_drops, events, .. } = combat.striker;
        if blow.is_some() {
            player.hurt(hearts, can_fall, events);
        }
        if player.is_standing()
            && let Some(loot) = loot_drops.take(player, command.view)
        {
            player.take(loot, events);
        }
        let struck = player.attacks.smash(attacker, mode.arena());
        self.last_blow = blow.or(self.last_blow);
        self.smash(seat, struck);
        self.strike_leeches(seat, acts);
        if acts.contains(Acts::THROW) {
            self.throw_keg(seat, attacker.feet, attacker.aim);
        }
        // At once, since a card may raise a hero who has just fallen, before that ends the run.
        self.run_card_rules(seat);
    }

    /// For damage that belongs to no input, and so is judged as the world is now.
    pub(crate) fn striker(&mut self, seat: Seat) -> Option<Striker<'_, M>> {
        self.combat(seat, InputCommand::without_lag(Default::default(), self.now))
            .map(|combat| combat.striker)
    }

    pub(super) fn combat(
        &mut self,
        seat: Seat,
        InputCommand { view, newest_snapshot, missed, .. }: InputCommand,
    ) -> Option<CombatContext<'_, M>> {
        let Battle {
            party,
            mode,
            horde,
            history,
            blasts,
            loot_drops,
            treasury,
            drop_rng,
            events,
            ..
        } = self;
        let player = party.get_mut(seat)?;
        let striker = Striker {
            player,
            now: self.now,
            view,
            mode,
            horde,
            blasts,
            loot_drops,
            treasury,
            drop_rng,
            events,
        };
        Some(CombatContext { striker, newest_snapshot, drawn_between: missed.ends(view), history })
    }
}
