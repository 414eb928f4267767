//! Siege as one client knows it: its own heroes predicted, and the rest from snapshots.

mod bot;
mod cue;
mod field;
mod volley;

use gobsmack_motion::siege::{Acts, Bolt, Hero};
use gobsmack_motion::{Controls, Motion, Rect, Seat, Tick, Vector};
use gobsmack_protocol::siege::{Happening, Stage, Status};
use gobsmack_protocol::{Event, Malformed, Run, View, Welcome, decode};

use crate::{Beat, Prediction, Session};
pub use bot::{Brain, SiegeBot};
pub use cue::Cue;
pub use field::{Arrow, Field, Goblin, Teammate};
use volley::Volley;

/// A hero played on this machine.
pub struct Own {
    pub seat: Seat,
    pub prediction: Prediction<Hero>,
    /// A bomb has been shown that the server has yet to announce.
    bomb_shown: bool,
}

pub struct Game {
    stage: Stage,
    seats: Vec<Seat>,
    run: Run,
    status: Status,
    /// Empty until the first snapshot.
    own: Vec<Own>,
    /// The world as of the last beat's view.
    field: Field,
    beat: Beat,
    volley: Volley,
    cues: Vec<Cue>,
}

impl Game {
    pub fn new(welcome: &Welcome) -> Result<Game, Malformed> {
        Ok(Game {
            stage: Stage::decode(&welcome.stage)?,
            seats: welcome.seats.to_vec(),
            run: Run::default(),
            status: Status::default(),
            own: Vec::new(),
            field: Field::default(),
            beat: Beat::default(),
            volley: Volley::default(),
            cues: Vec::new(),
        })
    }

    /// Takes in the session's news and plays the beats that are due, asking `controls` what each
    /// own hero does in each. Returns what there is to show and sound.
    pub fn advance(
        &mut self,
        session: &mut Session,
        mut controls: impl FnMut(&Game, &Own) -> Controls,
    ) -> Result<Vec<Cue>, Malformed> {
        if let Some((view, events)) = session.take_news() {
            self.catch_up(view, &events)?;
        }
        while let Some(beat) = session.next_beat() {
            self.watch(session, beat);
            let held: Vec<_> = self.own.iter().map(|own| controls(self, own)).collect();
            session.play(beat, &held);
            held.into_iter().enumerate().for_each(|(index, held)| self.act(index, held, beat.tick));
            self.play_teammates_attacks();
        }
        Ok(std::mem::take(&mut self.cues))
    }

    /// Everything but the own heroes and the bolts, at any moment of the session's timeline.
    pub fn field_at(&self, session: &Session, time: f64) -> Field {
        let mut field = Field::at(session.timeline(), time, &self.stage);
        self.volley.foresee(&mut field);
        field
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn own(&self) -> &[Own] {
        &self.own
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The last beat played, or the one being played.
    pub fn beat(&self) -> Beat {
        self.beat
    }

    /// Where a hero's sword hurts just now.
    pub fn hurtbox(&self, seat: Seat) -> Option<Rect> {
        self.volley.attacks(seat).hurtbox(self.feet(seat)?)
    }

    pub fn bolts(&self) -> impl Iterator<Item = &Bolt> {
        self.volley.bolts()
    }

    /// What a 1280×720 screen that is centred on the first own hero shows.
    pub fn standard_screen(&self) -> Rect {
        let feet = self.own.first().map(|own| own.prediction.hero().position());
        self.stage.arena.screen_around(feet.unwrap_or_default().x)
    }

    /// Where any hero was at the last beat.
    pub fn feet(&self, seat: Seat) -> Option<Vector> {
        let own = self.own.iter().find(|own| own.seat == seat);
        let teammate = || self.field.teammate(seat).map(|mate| mate.body.position);
        own.map(|own| own.prediction.hero().position()).or_else(teammate)
    }

    fn catch_up(&mut self, view: &View, events: &[Event]) -> Result<(), Malformed> {
        self.status = decode(&view.status)?;
        if std::mem::replace(&mut self.run, view.run) != view.run {
            (self.field, self.volley) = Default::default();
        }
        self.reconcile(view)?;
        for event in events {
            self.hear(decode(&event.what)?);
        }
        let gone = self.field.goblins.extract_if(.., |goblin| view.entity(goblin.id).is_none());
        self.cues.extend(gone.filter(|_| !view.partial).map(Cue::Died));
        Ok(())
    }

    fn reconcile(&mut self, view: &View) -> Result<(), Malformed> {
        for (index, (&seat, word)) in self.seats.iter().zip(&view.heroes).enumerate() {
            let Some(own) = self.own.get_mut(index) else {
                self.own.push(Own { seat, prediction: Prediction::new(word)?, bomb_shown: false });
                continue;
            };
            let reloading = own.prediction.hero().bomb_reload == 1;
            own.prediction.reconcile(word, &self.stage.arena)?;
            if reloading && own.prediction.hero().bomb_reload == 0 {
                self.cues.push(Cue::BombReady);
            }
            self.volley.confirm(word.applied);
        }
        Ok(())
    }

    fn hear(&mut self, happening: Happening) {
        let cue = match happening {
            Happening::Kill { goblin, points } => {
                self.field.goblin(goblin).map(|dead| Cue::Scored { at: dead.body.position, points })
            }
            Happening::Bomb { seat, points } => {
                // A press just as the reload ends is refused here, but counts on the server.
                let own = self.own.iter_mut().find(|own| own.seat == seat);
                let shown = own.map(|own| std::mem::take(&mut own.bomb_shown));
                self.cues
                    .extend((shown != Some(true)).then_some(Cue::Acted { seat, acts: Acts::BOMB }));
                self.feet(seat)
                    .filter(|_| shown.is_some() && points > 0)
                    .map(|at| Cue::Scored { at, points })
            }
            other => Some(Cue::Heard(other)),
        };
        self.cues.extend(cue);
    }

    /// Moves the view on, and cues what the others began in it.
    fn watch(&mut self, session: &Session, beat: Beat) {
        self.beat = beat;
        let now = self.field_at(session, beat.view.0.into());
        let before = std::mem::replace(&mut self.field, now);
        for goblin in &self.field.goblins {
            match before.goblin(goblin.id) {
                None => self.cues.push(Cue::Appeared(*goblin)),
                Some(old) if old.look.action != goblin.look.action => {
                    self.cues.push(Cue::Began(*goblin))
                }
                Some(_) => {}
            }
        }
        for mate in &self.field.teammates {
            let acts = before.teammate(mate.seat).map_or(Acts::empty(), |old| mate.acts_since(old));
            self.volley.attacks_mut(mate.seat).begin(
                acts,
                mate.body.position,
                mate.look.aim,
                mate.seat,
                beat.view,
            );
            self.cues.extend((!acts.is_empty()).then_some(Cue::Acted { seat: mate.seat, acts }));
        }
    }

    /// This includes empty seats, whose last bolts may still be flying.
    fn play_teammates_attacks(&mut self) {
        for seat in Seat::all().filter(|seat| !self.seats.contains(seat)) {
            let feet = self.feet(seat).unwrap_or_default();
            self.volley.step(seat, feet, None, &self.stage.arena, &mut self.field, &mut self.cues);
        }
    }

    fn act(&mut self, index: usize, controls: Controls, tick: Tick) {
        let Own { seat, prediction, bomb_shown } = &mut self.own[index];
        let acts = prediction.step(tick, controls, &self.stage.arena);
        *bomb_shown |= acts.contains(Acts::BOMB);
        let feet = prediction.hero().position();
        self.volley.attacks_mut(*seat).begin(acts, feet, controls.aim, *seat, tick);
        self.volley.step(
            *seat,
            feet,
            Some(tick),
            &self.stage.arena,
            &mut self.field,
            &mut self.cues,
        );
        self.cues.extend((!acts.is_empty()).then_some(Cue::Acted { seat: *seat, acts }));
    }
}
