//! Judges one input: the hero as of its tick, against the goblins as its player saw them.

use gobsmack_motion::siege::{Arena, Bolt};
use gobsmack_motion::{Tick, px};
use gobsmack_protocol::siege::Happening;

use super::bestiary::Bestiary;
use super::history::History;
use super::horde::{GoblinKey, Horde};
use super::news::News;
use super::player::Player;
use crate::Command;

/// A blow that only grazes a hero is given to the player.
const BENEFIT_OF_DOUBT: i32 = px(3);

pub struct Bout<'a> {
    pub player: &'a mut Player,
    pub command: Command,
    pub horde: &'a mut Horde,
    pub history: &'a History,
    pub bestiary: &'a Bestiary,
    pub news: &'a mut News,
}

impl Bout<'_> {
    /// Bolts move with their shooter's inputs, so they fly through the world that the shooter sees.
    pub fn fly_bolts(&mut self, arena: &Arena) {
        let mut bolts = std::mem::take(&mut self.player.bolts);
        bolts.retain_mut(|bolt| bolt.fly(arena) && !self.strike_with(bolt));
        self.player.bolts = bolts;
    }

    pub fn bomb(&mut self, heads: u32) {
        let mut points = 0;
        for goblin in self.horde.kill_all() {
            points += self.player.score_bomb_kill(self.bestiary[goblin.breed].points);
        }
        self.player.start_reload(heads);
        self.news.tell_all(Happening::Bomb { seat: self.player.seat, points });
    }

    /// Takes any blow that has touched the hero on their screen, unless its goblin has since died.
    pub fn take_blows(&mut self, first_unseen: Tick) {
        let hitbox = self.player.hero.hitbox().grown(-BENEFIT_OF_DOUBT);
        let frames = (first_unseen.0..=self.command.view.0).map(|tick| self.history.at(Tick(tick)));
        let mut blows = frames.flat_map(|frame| &frame.blows);
        if blows.any(|(goblin, blow)| blow.touches(hitbox) && self.horde.is_alive(*goblin)) {
            self.player.hurt(self.news);
        }
    }

    fn strike_with(&mut self, bolt: &Bolt) -> bool {
        let touched = self.history.at(self.command.view).goblins.touching(bolt.hitbox());
        let living = touched.filter(|(key, _)| self.horde.is_alive(*key));
        let hit = bolt.first_hit(living.map(|(key, hitbox)| ((key.id(), key), hitbox)));
        hit.map(|(_, key)| self.wound(key, Bolt::DAMAGE)).is_some()
    }

    fn wound(&mut self, key: GoblinKey, damage: u8) {
        if let Some(dead) = self.horde.wound(key, damage) {
            let points = self.player.score_kill(self.bestiary[dead.breed].points);
            self.news.tell(self.player.seat, Happening::Kill { goblin: key.id(), points });
        }
    }
}
