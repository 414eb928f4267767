//! A game in any mode: joining it, playing, the pause menu and game over.

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::LinkState;
use gobsmack_protocol::{ClientMessage, Entrant};
use sdl2::event::{Event, WindowEvent};

use super::main_menu::page;
use super::{Go, Kit, Screen};
use crate::bindings::{BACK, GAUGES, RESTART, Source};
use crate::bulletin::Bulletin;
use crate::gauges::Gauges;
use crate::menu::Menu;
use crate::painter::{Art, Painter, Style};
use crate::palette::{CREAM, GOLD, INK, LILAC};
use crate::plan::Plan;
use crate::visit::Visit;

/// The last blow is seen to land before the results cover it.
const RESULTS_APPEAR: f32 = 1.0;
/// Keys that were being mashed must not skip the results.
const RESULTS_LISTEN: f32 = RESULTS_APPEAR + 0.7;
/// Seconds for each of "3, 2, 1".
const COUNT: f32 = 0.5;

#[derive(Clone)]
enum Choice {
    Resume,
    Restart,
    Leave(Go),
}

enum Overlay {
    None,
    Pause(Menu<Choice>),
    /// The game is still paused, for this many seconds more.
    CountIn(f32),
    Results {
        menu: Menu<Choice>,
        age: f32,
    },
}

pub struct Play {
    plan: Plan,
    visit: Visit,
    overlay: Overlay,
    gauges: Gauges,
    bulletin: Bulletin,
    cancel: Menu<Go>,
}

impl Play {
    pub fn start(plan: Plan, kit: &mut Kit) -> Result<Play> {
        let career = &kit.keeper.career;
        let entrant = Entrant {
            name: kit.name.clone(),
            kit: career.kit as u8,
            look: career.look,
            bot: false,
        };
        let visit = Visit::start(&plan, vec![entrant])?;
        let back = match &plan {
            Plan::Solo(_) => Go::Menu,
            Plan::Join(address, mode) => {
                (kit.last_address, kit.last_mode) = (address.as_typed(), *mode);
                Go::Join
            }
        };
        let (gauges, bulletin) = Default::default();
        Ok(Play {
            plan,
            visit,
            overlay: Overlay::None,
            gauges,
            bulletin,
            cancel: Menu::row([("Cancel", back)]),
        })
    }

    fn choose(&mut self, choice: Choice) -> Option<Go> {
        match choice {
            Choice::Resume => self.resume(),
            Choice::Restart => self.visit.tell(ClientMessage::Restart),
            Choice::Leave(go) => return Some(go),
        }
        None
    }

    fn pause(&mut self) {
        let (to_menu, quit) = (Choice::Leave(Go::Menu), Choice::Leave(Go::Quit));
        self.cover(Overlay::Pause(Menu::column([
            ("Resume", Choice::Resume),
            ("Main menu", to_menu),
            ("Quit", quit),
        ])));
    }

    fn resume(&mut self) {
        let showing = self.visit.showing();
        let warn =
            showing.is_some_and(|(scene, session)| session.is_paused() && scene.needs_count_in());
        self.cover(if warn { Overlay::CountIn(3.0 * COUNT) } else { Overlay::None });
    }

    fn show_results(&mut self) {
        let again = format!("Play again ({})", RESTART.label());
        let (to_menu, quit) = (Choice::Leave(Go::Menu), Choice::Leave(Go::Quit));
        let menu = Menu::row([(&*again, Choice::Restart), ("Main menu", to_menu), ("Quit", quit)]);
        self.cover(Overlay::Results { menu, age: 0.0 });
    }

    fn cover(&mut self, overlay: Overlay) {
        self.overlay = overlay;
        self.visit.hands.let_go();
        self.tell_pause();
    }

    fn tell_pause(&mut self) {
        self.visit.tell(ClientMessage::Pause(matches!(
            self.overlay,
            Overlay::Pause(_) | Overlay::CountIn(_)
        )));
    }

    fn advance(&mut self, kit: &mut Kit) -> Result<()> {
        if self.visit.advance(kit)? {
            self.tell_pause();
            self.gauges.reset();
        }
        let stats = self.visit.link.stats();
        let (Some((scene, session)), Some(stats)) = (self.visit.showing(), stats) else {
            return Ok(());
        };
        self.bulletin.advance(session.roster(), kit.passed);
        self.gauges.read(kit, &stats, scene.corrections());
        match (&mut self.overlay, scene.is_over()) {
            (Overlay::Results { age, .. }, true) => *age += kit.passed,
            (Overlay::Results { .. }, false) => self.cover(Overlay::None),
            (_, true) => self.show_results(),
            (Overlay::CountIn(left), false) if *left > kit.passed => *left -= kit.passed,
            (Overlay::CountIn(_), false) => self.cover(Overlay::None),
            (_, false) => {}
        }
        Ok(())
    }

    fn draw_joining(&mut self, kit: &mut Kit) -> Result<()> {
        let Plan::Join(address, _) = &self.plan else {
            return page(kit, "Starting…", 300.0).map(drop);
        };
        let middle = page(kit, "Joining…", 260.0)?;
        let place = kit.painter.shorten(&address.place(), 22, 880.0);
        kit.painter.text(&place, Vec2::new(middle, 325.0), Style::centre(22, LILAC));
        self.cancel.draw(&mut kit.painter, Vec2::new(middle, 410.0));
        Ok(())
    }
}

impl Screen for Play {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        let pressed = Source::pressed_by(event);
        self.gauges.shown ^= pressed == Some(GAUGES);
        if self.visit.scene.is_none() {
            self.visit.hands.event(event, &kit.painter);
            let cancelled =
                matches!(self.plan, Plan::Join(..)).then(|| self.cancel.event(event, kit));
            return cancelled.flatten().or((pressed == Some(BACK)).then_some(Go::Menu));
        }
        let unattended = matches!(self.plan, Plan::Solo(_))
            && matches!(event, Event::Window { win_event: WindowEvent::FocusLost, .. });
        let choice = match (&mut self.overlay, pressed) {
            (Overlay::None | Overlay::CountIn(_), _) if pressed == Some(BACK) || unattended => {
                self.pause();
                None
            }
            (Overlay::None, _) => {
                if let (Some(scene), Some(session)) =
                    (&mut self.visit.scene, self.visit.link.session())
                {
                    scene.event(event, session, kit);
                }
                self.visit.hands.event(event, &kit.painter);
                None
            }
            (Overlay::CountIn(_), _) => None,
            (Overlay::Results { age, .. }, _) if *age < RESULTS_LISTEN => None,
            (Overlay::Results { .. }, Some(RESTART)) => Some(Choice::Restart),
            (Overlay::Results { .. }, Some(BACK)) => Some(Choice::Leave(Go::Menu)),
            (Overlay::Pause(_), Some(BACK)) => Some(Choice::Resume),
            (Overlay::Pause(menu) | Overlay::Results { menu, .. }, _) => menu.event(event, kit),
        };
        self.choose(choice?)
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        self.advance(kit)?;
        let reconnecting = matches!(self.visit.link.state(), LinkState::Reconnecting);
        let pointer = self.visit.hands.pointer();
        let Some((scene, session)) = self.visit.showing() else {
            return self.draw_joining(kit);
        };
        let (painter, playing) = (&mut kit.painter, matches!(self.overlay, Overlay::None));
        kit.speaker.music(scene.music(), !playing);
        kit.mouse.show_cursor(!playing || scene.is_asking());
        let (mode, over) =
            (session.welcome().charter.mode, if scene.is_over() { ", game over" } else { "" });
        painter.set_title(&format!("Gobsmack: {mode:?}, {}{over}", scene.summary()));
        scene.draw_world(session, painter);
        let middle = painter.width() / 2.0;
        match &mut self.overlay {
            Overlay::None => {
                scene.draw_hud(session, painter);
                scene.draw_banner(painter);
                pointer
                    .filter(|_| !scene.is_asking())
                    .into_iter()
                    .for_each(|at| painter.draw(Art::picture("crosshair"), at));
            }
            Overlay::CountIn(left) => {
                scene.draw_hud(session, painter);
                let count = (*left / COUNT).ceil().to_string();
                painter.text(&count, Vec2::new(middle, 300.0), Style::centre(96, GOLD));
            }
            Overlay::Pause(menu) => {
                scene.draw_hud(session, painter);
                draw_pause(painter, session.is_paused() || matches!(self.plan, Plan::Solo(_)));
                menu.draw(painter, Vec2::new(middle, 400.0));
            }
            Overlay::Results { menu, age } => {
                painter.wash(INK, 0.72 * (*age / RESULTS_APPEAR).min(1.0));
                if *age >= RESULTS_APPEAR {
                    scene.draw_results(session, painter);
                }
                if *age >= RESULTS_LISTEN {
                    menu.draw(painter, Vec2::new(middle, 664.0));
                }
            }
        }
        self.bulletin.draw(painter);
        if self.gauges.shown {
            scene.draw_hitboxes(painter);
            self.gauges.draw(painter);
        }
        if reconnecting || session.is_stalled() {
            draw_outage(painter);
        }
        Ok(())
    }
}

fn draw_pause(painter: &mut Painter, stopped: bool) {
    let middle = painter.width() / 2.0;
    painter.wash(INK, if stopped { 0.62 } else { 0.4 });
    painter.text("Paused", Vec2::new(middle, 226.0), Style::centre(52, CREAM));
    if !stopped {
        painter.text(
            "The game goes on until everyone has paused.",
            Vec2::new(middle, 280.0),
            Style::centre(18, GOLD),
        );
    }
}

fn draw_outage(painter: &mut Painter) {
    let middle = painter.width() / 2.0;
    painter.plate(Vec2::new(middle - 220.0, 14.0), Vec2::new(440.0, 90.0), INK, Some(GOLD));
    painter.text(
        "Connection lost. Reconnecting…",
        Vec2::new(middle, 42.0),
        Style::centre(20, GOLD),
    );
    let advice = format!("Your hero is kept for 2 minutes. {} for the menu.", BACK.label());
    painter.text(&advice, Vec2::new(middle, 76.0), Style::centre(14, CREAM));
}
