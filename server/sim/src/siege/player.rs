//! One seat's hero, life, score and timers.

use gobsmack_motion::siege::{Acts, Attacks, Change, Hero, Posture};
use gobsmack_motion::{Angle, Body, Motion, Seat, Tick, Vector, seconds};
use gobsmack_protocol::siege::{FULL_LIFE, Figure, Happening, HeroLook, RESCUED, Standing};
use gobsmack_protocol::{Audience, EntityId, MAX_VIEW_LAG, Sighting};

use super::health_box::HealthBox;
use super::horde::GoblinKey;
use super::news::News;
use crate::{Command, Identity};

const SAFE_WHEN_HURT: u32 = seconds(1);
const SAFE_ON_ARRIVAL: u32 = seconds(3);
const RESCUE_TIME: u32 = seconds(2);
const LIFE_WHEN_REVIVED: u8 = 3;
const LIFE_IN_A_BOX: u8 = 2;
const COMBO_WINDOW: u32 = seconds(2);
const HIGHEST_MULTIPLIER: u8 = 10;
const BOMB_RELOAD: u32 = seconds(40);
const BOMB_RELOAD_PER_TEAMMATE: u32 = seconds(20);
/// Added to a player's lag when announcing a change, to outlast a few lost snapshots.
const NOTICE: u32 = 8;

pub struct Player {
    pub seat: Seat,
    pub who: Identity,
    pub hero: Hero,
    pub last_stood: Vector,
    pub life: u8,
    pub away: bool,
    /// In ticks. One who has yet to arrive has been away for ever.
    pub away_for: u32,
    pub score: u32,
    pub attacks: Attacks<GoblinKey>,
    pub health_box: HealthBox,
    /// How many ticks late this player sees the goblins, which is about their round trip.
    pub view_lag: u32,
    last_view: Option<Tick>,
    aim: Angle,
    shots: u8,
    swings: u8,
    kills: u32,
    combo: u8,
    combo_left: u32,
    safe_left: u32,
    reeling_left: u32,
    reload_left: u32,
    rescue: u32,
}

impl Player {
    pub fn new(seat: Seat, who: Identity, feet: Vector) -> Player {
        Player {
            seat,
            who,
            hero: Hero::new(feet),
            last_stood: feet,
            life: FULL_LIFE,
            away: true,
            away_for: u32::MAX,
            score: 0,
            attacks: Attacks::default(),
            health_box: HealthBox::default(),
            view_lag: MAX_VIEW_LAG,
            last_view: None,
            aim: Angle::RIGHT,
            shots: 0,
            swings: 0,
            kills: 0,
            combo: 0,
            combo_left: 0,
            safe_left: SAFE_ON_ARRIVAL,
            reeling_left: 0,
            reload_left: 0,
            rescue: 0,
        }
    }

    /// Takes up where the same person left this run, so that leaving refills nothing.
    pub fn inherit(&mut self, earlier: Player) {
        Player { life: self.life, score: self.score, kills: self.kills, .. } = earlier;
        (self.reload_left, self.hero.bomb_reload) = (earlier.reload_left, earlier.hero.bomb_reload);
        self.health_box = earlier.health_box;
        if self.life == 0 {
            self.fall();
        }
    }

    /// Resets all but the hero, whose return to the start has to be announced.
    pub fn start_over(&mut self, feet: Vector) {
        let fresh = Player::new(self.seat, self.who, feet);
        let old = std::mem::replace(self, fresh);
        Player { hero: self.hero, away: self.away, view_lag: self.view_lag, .. } = old;
        self.announce(Change::StartOver { feet });
    }

    pub fn set_away(&mut self, away: bool) {
        (self.away, self.last_view) = (away, None);
    }

    /// Notes an input, and returns the first tick of the world that it has not been judged in.
    pub fn look_at(&mut self, command: Command) -> Tick {
        if self.hero.posture() == Posture::Standing {
            self.last_stood = self.hero.position();
        }
        self.aim = command.controls.aim;
        self.view_lag = command.tick.since(command.view);
        self.last_view.replace(command.view).map_or(command.view, |last| command.view.min(last + 1))
    }

    pub fn is_standing(&self) -> bool {
        !self.away && !self.hero.is_down()
    }

    /// A hero who has just been hurt cannot tend a teammate, or two could take turns for ever.
    pub fn can_help(&self) -> bool {
        self.is_standing() && self.reeling_left == 0
    }

    pub fn begin_attacks(&mut self, acts: Acts, tick: Tick) {
        self.attacks.begin(acts, self.hero.position(), self.aim, self.seat, tick);
        self.shots = self.shots.wrapping_add(acts.contains(Acts::SHOOT).into());
        self.swings = self.swings.wrapping_add(acts.contains(Acts::SWING).into());
    }

    pub fn run_timers(&mut self) {
        self.reeling_left = self.reeling_left.saturating_sub(1);
        self.safe_left = self.safe_left.saturating_sub(1);
        self.combo_left = self.combo_left.saturating_sub(1);
        if self.combo_left == 0 {
            self.combo = 0;
        }
    }

    pub fn start_reload(&mut self, heads: u32) {
        self.set_reload(BOMB_RELOAD + BOMB_RELOAD_PER_TEAMMATE * heads.saturating_sub(1));
    }

    pub fn reload(&mut self) {
        self.set_reload(self.reload_left.saturating_sub(1));
    }

    pub fn score_kill(&mut self, points: u32) -> u32 {
        (self.combo, self.combo_left) = (self.combo.saturating_add(1), COMBO_WINDOW);
        self.score_bomb_kill(points * u32::from(self.combo.min(HIGHEST_MULTIPLIER)))
    }

    /// Scores a kill that builds no combo.
    pub fn score_bomb_kill(&mut self, points: u32) -> u32 {
        self.kills += 1;
        self.score = self.score.saturating_add(points);
        points
    }

    pub fn can_be_hurt(&self) -> bool {
        self.safe_left == 0 && !self.hero.is_down()
    }

    /// A hero who cannot fall gets all their hearts back in place of losing the last.
    pub fn hurt(&mut self, can_fall: bool, news: &mut News) {
        self.life = if self.life > 1 || can_fall { self.life - 1 } else { FULL_LIFE };
        (self.combo, self.safe_left) = (0, SAFE_WHEN_HURT);
        self.reeling_left = SAFE_WHEN_HURT;
        news.tell_all(Happening::Hurt { seat: self.seat });
        if self.life == 0 {
            self.fall();
            news.tell_all(Happening::Down { seat: self.seat });
        }
    }

    pub fn fall(&mut self) {
        (self.life, self.safe_left) = (0, 0);
        self.hero.go_down();
    }

    /// Counts a tick with or without a teammate standing by. Progress drains as fast as it grows.
    pub fn tend(&mut self, helped: bool, news: &mut News) {
        self.rescue = if helped { self.rescue + 1 } else { self.rescue.saturating_sub(1) };
        if self.rescue >= RESCUE_TIME {
            self.revive(news);
        }
    }

    pub fn revive(&mut self, news: &mut News) {
        (self.life, self.rescue, self.safe_left) = (LIFE_WHEN_REVIVED, 0, SAFE_ON_ARRIVAL);
        self.announce(Change::GetUp);
        news.tell_all(Happening::Revived { seat: self.seat });
    }

    pub fn collect_box(&mut self, view: Tick, news: &mut News) {
        if !self.hero.is_down() && self.health_box.take(self.hero.hitbox(), view) {
            self.life = (self.life + LIFE_IN_A_BOX).min(FULL_LIFE);
            news.tell_all(Happening::Healed { seat: self.seat });
        }
    }

    pub fn standing(&self) -> Standing {
        Standing {
            seat: self.seat,
            life: self.life,
            away: self.away,
            safe: self.safe_left > 0,
            rescue: (self.rescue * u32::from(RESCUED) / RESCUE_TIME) as u8,
            combo: self.combo,
            score: self.score,
            kills: self.kills,
        }
    }

    pub fn sighting(&self) -> Sighting {
        let look = HeroLook {
            posture: self.hero.posture(),
            aim: self.aim,
            shots: self.shots,
            swings: self.swings,
        };
        let body = if self.away { Body::at_rest(self.hero.position()) } else { self.hero.body() };
        Sighting {
            entity: Figure::Hero(look).entity(EntityId::hero(self.seat), body),
            audience: Audience::AllBut(self.seat),
            dangerous: false,
        }
    }

    fn set_reload(&mut self, ticks: u32) {
        self.reload_left = ticks;
        self.hero.bomb_reload = ticks.div_ceil(seconds(1)) as u8;
    }

    fn announce(&mut self, change: Change) {
        self.hero.announce(change, (self.view_lag + NOTICE) as u8);
    }
}
