//! A battle as one client knows it: its own heroes predicted, and the rest from snapshots.

mod cue;
mod field;
mod predicted_attacks;
mod predicted_deaths;

use gobsmack_gameplay::battle::{
    Acts, Attacker, BattleMode, FixtureSet, Hero, HeroState, Placed, Power, Shot, Uses,
    raised_traps,
};
use gobsmack_gameplay::{Controls, Predicted, Rect, SEATS, Seat, Tick, Vector};
use gobsmack_protocol::battle::{GameEvent, Phase, Stage, Status, rounded_life};
use gobsmack_protocol::{EntityId, Malformed, Run, View, Welcome, decode};

use crate::prediction::game_loop::{self, PredictedGame};
use crate::{ClientTick, Session, Update};
pub use cue::Cue;
pub use field::{Field, Goblin, Pickup, Teammate, Thrown};
use predicted_attacks::PredictedAttacks;
use predicted_deaths::PredictedDeaths;

pub type Own<B> = game_loop::Own<Hero<B>>;

pub struct Game<B: BattleMode> {
    stage: Stage<B>,
    run: Run,
    status: Status,
    /// Empty until the first snapshot.
    own: Vec<Own<B>>,
    /// The world as of the last client tick's view.
    field: Field,
    client_tick: ClientTick,
    predicted_attacks: PredictedAttacks,
    predicted_deaths: PredictedDeaths,
    cues: Vec<Cue>,
    last_bomb: Option<Tick>,
    /// By seat: an own bomb has been shown that the server has yet to announce.
    bombs_shown: [bool; SEATS],
    /// By seat: a count of what each teammate has been seen to use.
    teammate_uses: [Uses; SEATS],
    broken: FixtureSet,
}

impl<B: BattleMode> Game<B> {
    pub fn new(welcome: &Welcome) -> Result<Self, Malformed> {
        Ok(Game {
            stage: Stage::decode(&welcome.stage)?,
            run: Run::default(),
            status: Status::default(),
            own: Vec::new(),
            field: Field::default(),
            client_tick: ClientTick::default(),
            predicted_attacks: PredictedAttacks::default(),
            predicted_deaths: PredictedDeaths::default(),
            broken: FixtureSet::default(),
            cues: Vec::new(),
            last_bomb: None,
            teammate_uses: Default::default(),
            bombs_shown: [false; SEATS],
        })
    }

    /// Takes in the newest snapshot and plays the ticks that are due, asking `controls` what each
    /// own hero does in each. Returns what there is to show and sound.
    pub fn advance(
        &mut self,
        session: &mut Session,
        mut controls: impl FnMut(&Self, &Own<B>) -> Controls,
    ) -> Result<Vec<Cue>, Malformed> {
        game_loop::advance(self, session, |game, index| controls(game, &game.own[index]))?;
        self.cue_broken_fixtures();
        self.predicted_deaths.update(self.client_tick.tick, &self.field, &mut self.cues);
        Ok(std::mem::take(&mut self.cues))
    }

    /// What to draw in this frame, besides the own heroes and the bolts.
    pub fn drawn_field(&self, session: &Session) -> Field {
        let mut field = self.field_at(session, session.view_time());
        field.goblins.retain(|goblin| !self.predicted_deaths.contains(goblin.id));
        field
    }

    fn field_at(&self, session: &Session, time: f64) -> Field {
        let mut field = Field::at(session.timeline(), time, &self.stage);
        self.predicted_attacks.apply_unconfirmed(&mut field);
        field
    }

    pub fn stage(&self) -> &Stage<B> {
        &self.stage
    }

    pub fn run(&self) -> Run {
        self.run
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn own(&self) -> &[Own<B>] {
        &self.own
    }

    /// Ticks since anyone's bomb went off.
    pub fn since_bomb(&self) -> u32 {
        self.last_bomb.map_or(u32::MAX, |tick| self.client_tick.tick.since(tick))
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn broken_fixtures(&self) -> FixtureSet {
        self.broken
    }

    /// Whether a trap hurts feet that are here in this tick of the world.
    pub fn is_spiked(&self, feet: Vector, tick: Tick) -> bool {
        self.status.phase.is_fighting()
            && raised_traps(&self.stage.arena, tick).any(|trap| trap.contains(feet))
    }

    /// The last client tick played, or the one being played.
    pub fn client_tick(&self) -> ClientTick {
        self.client_tick
    }

    /// Where a hero's sword hurts just now.
    pub fn hurtbox(&self, seat: Seat) -> Option<Rect> {
        self.predicted_attacks.attacks(seat).hurtbox()
    }

    pub fn shots(&self) -> impl Iterator<Item = (Seat, &Shot<EntityId>)> {
        self.predicted_attacks.shots()
    }

    /// Patches, snares and turrets.
    pub fn placed(&self) -> impl Iterator<Item = (Seat, &Placed)> {
        Seat::all().flat_map(|seat| {
            self.predicted_attacks.attacks(seat).placed().iter().map(move |placed| (seat, placed))
        })
    }

    /// What a 1280×720 screen that is centred on the first own hero shows.
    pub fn standard_screen(&self) -> Rect {
        let feet = self.own.first().map(|own| own.prediction.hero().position());
        self.stage.arena.screen_around(feet.unwrap_or_default())
    }

    /// Where any hero was at the last client tick.
    pub fn feet(&self, seat: Seat) -> Option<Vector> {
        let own = self.own.iter().find(|own| own.seat == seat);
        let teammate = || self.field.teammate(seat).map(|mate| mate.body.position);
        own.map(|own| own.prediction.hero().position()).or_else(teammate)
    }

    fn cue_broken_fixtures(&mut self) {
        let before = std::mem::replace(
            &mut self.broken,
            self.predicted_attacks.with_unconfirmed_fixtures(self.status.broken),
        );
        self.cues
            .extend(self.broken.beyond(before, &self.stage.arena).map(|(_, it)| Cue::Smashed(it)));
    }

    fn reconcile(&mut self, view: &View) -> Result<(), Malformed> {
        for (own, authoritative) in self.own.iter_mut().zip(&view.heroes) {
            let reloading = own.prediction.hero().arms.bomb_reload == 1;
            own.prediction.reconcile(authoritative, &self.stage.arena)?;
            if reloading && own.prediction.hero().arms.bomb_reload == 0 {
                self.cues.push(Cue::BombReady);
            }
            self.predicted_attacks.confirm(authoritative.applied);
        }
        Ok(())
    }

    fn on_event(&mut self, game_event: GameEvent) {
        let cue = match game_event {
            GameEvent::Kill { goblin, points } => {
                self.field.goblin(goblin).map(|dead| Cue::Scored { at: dead.body.position, points })
            }
            GameEvent::Bomb { seat, points } => {
                self.last_bomb = Some(self.client_tick.tick);
                // A press just as the reload ends is refused here, but counts on the server.
                if !std::mem::take(&mut self.bombs_shown[seat.index()]) {
                    self.cues.push(Cue::Acted { seat, acts: Acts::BOMB });
                }
                let is_own = self.own.iter().any(|own| own.seat == seat);
                self.feet(seat)
                    .filter(|_| is_own && points > 0)
                    .map(|at| Cue::Scored { at, points })
            }
            other => Some(Cue::Heard(other)),
        };
        self.cues.extend(cue);
    }

    /// Plays a teammate's attacks from what their hero has been seen to do since `old`.
    fn replay_teammate(&mut self, old: &Teammate) {
        let (Some(mate), Some(standing)) =
            (self.field.teammate(old.seat), self.status.player(old.seat))
        else {
            return self.predicted_attacks.forget(old.seat);
        };
        if standing.away {
            return self.predicted_attacks.forget(old.seat);
        }
        let acts = mate.acts_since(old);
        let uses = &mut self.teammate_uses[mate.seat.index()];
        uses.count(acts);
        let attacker = Attacker {
            seat: mate.seat,
            tick: self.client_tick.view,
            feet: mate.body.position,
            aim: mate.look.aim,
            acts,
            build: standing.build,
            uses: *uses,
            state: HeroState {
                posture: mate.look.posture,
                mighty: standing.power == Some(Power::Might),
                ..HeroState::default()
            },
        };
        self.attack(attacker, false);
    }

    fn attack(&mut self, attacker: Attacker, own: bool) {
        let seat = attacker.seat;
        // A teammate's bomb is cued by its event.
        let acts = if own { attacker.acts } else { attacker.acts - Acts::BOMB };
        if !acts.is_empty() {
            self.cues.push(Cue::Acted { seat, acts });
        }
        self.predicted_attacks.step(
            attacker,
            own,
            &self.stage.arena,
            &mut self.field,
            &mut self.cues,
        );
    }
}

impl<B: BattleMode> PredictedGame for Game<B> {
    type Hero = Hero<B>;

    fn own_heroes(&mut self) -> &mut Vec<Own<B>> {
        &mut self.own
    }

    fn apply_snapshot(&mut self, update: &Update) -> Result<(), Malformed> {
        let view = update.view;
        let status = Status::decode(&view.status, update.reliable_state)?;
        let before = std::mem::replace(&mut self.status, status);
        // Fixtures that were broken before this client came make no noise now.
        if before == Status::default() {
            self.broken = self.status.broken;
        }
        if let Some(old) = before.boss
            && let Some(new) = self.status.boss
            && new.phase() > old.phase()
        {
            self.cues.push(Cue::BossEnraged);
        }
        if self.run != view.run {
            self.run = view.run;
            self.field = Field::default();
            self.predicted_attacks = PredictedAttacks::default();
            self.predicted_deaths = PredictedDeaths::default();
        }
        self.reconcile(view)?;
        let game_events: Vec<GameEvent> =
            update.events.iter().map(|event| decode(&event.payload)).collect::<Result<_, _>>()?;
        for game_event in &game_events {
            self.on_event(*game_event);
        }
        // A leech that has latched on has left the field, but is not dead.
        for game_event in &game_events {
            if let GameEvent::Latched { goblin, .. } = game_event {
                self.field.goblins.retain(|other| other.id != *goblin);
            }
        }
        let gone = self.field.goblins.extract_if(.., |goblin| view.entity(goblin.id).is_none());
        // One that is missing from a partial view may only have been left out, unless an event says that it died.
        let was_killed = |dead: &Goblin| {
            game_events.iter().any(|game_event| match *game_event {
                GameEvent::Kill { goblin, .. } => goblin == dead.id,
                other => matches!(other, GameEvent::Bomb { .. }),
            })
        };
        let unshown = gone.filter(|dead| !self.predicted_deaths.contains(dead.id));
        self.cues.extend(unshown.filter(|dead| !view.partial || was_killed(dead)).map(Cue::Died));
        self.predicted_deaths.confirm(view);
        let taken = self.field.pickups.extract_if(.., |pickup| view.entity(pickup.id).is_none());
        self.cues.extend(taken.map(Cue::Vanished));
        Ok(())
    }

    /// Moves the view on, and cues what the others began in it.
    fn begin_tick(&mut self, session: &Session, client_tick: ClientTick) {
        self.client_tick = client_tick;
        let now = self.field_at(session, client_tick.view.0.into());
        let before = std::mem::replace(&mut self.field, now);
        for goblin in &self.field.goblins {
            let cue = match before.goblin(goblin.id).map(|old| old.look) {
                None => Cue::Appeared(*goblin),
                Some(old) if old.action != goblin.look.action => Cue::Began(*goblin),
                // A smaller gain may only be a snapshot's rounding of a predicted wound.
                Some(old) if old.life > 0 && goblin.look.life > rounded_life(old.life) => {
                    Cue::Mended(*goblin)
                }
                Some(_) => continue,
            };
            self.cues.push(cue);
        }
        let is_new = |missile: &&Thrown| {
            missile.spent.is_none() && before.missiles.iter().all(|old| old.id != missile.id)
        };
        self.cues.extend(self.field.missiles.iter().filter(is_new).copied().map(Cue::Threw));
        for old in &before.teammates {
            self.replay_teammate(old);
        }
    }

    fn predict(&mut self, index: usize, controls: Controls) {
        let tick = self.client_tick.tick;
        let Own { seat, prediction } = &mut self.own[index];
        let acts = prediction.step(tick, controls, &self.stage.arena);
        self.bombs_shown[seat.index()] |= acts.contains(Acts::BOMB);
        let attacker = prediction.hero().attacker(*seat, tick, controls.aim, acts);
        if self.status.phase != Phase::Over
            && self.status.player(attacker.seat).is_some_and(|player| !player.aside)
        {
            self.attack(attacker, true);
        } else {
            self.predicted_attacks.forget(attacker.seat);
        }
    }
}
