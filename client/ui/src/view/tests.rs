use gobsmack_input::{Device, Event, Key, Modifiers, MouseButton, Source};
use gobsmack_render::offscreen;

use super::*;
use crate::widgets::*;
use crate::{Audit, Change};

struct Page<F> {
    ui: Ui,
    view: View<usize>,
    tree: F,
}

impl<F: Fn(&View<usize>) -> Node<'static, usize>> Page<F> {
    fn open(tree: F) -> Self {
        let ui = Ui::new(offscreen::painter(), Box::new(String::new()));
        let mut page = Page { ui, view: View::default(), tree };
        page.frame();
        page
    }

    fn frame(&mut self) -> Audit {
        offscreen::begin_hidden(&mut self.ui.painter);
        self.ui.audit = Some(Audit::default());
        let tree = (self.tree)(&self.view);
        self.view.draw(&mut self.ui, tree);
        self.ui.audit.take().unwrap()
    }

    fn send(&mut self, event: Event) -> Option<(usize, Change)> {
        self.ui.devices.update(&event);
        let change = self.view.change(&event, &mut self.ui);
        self.frame();
        change
    }

    fn press(&mut self, key: Key) -> Option<(usize, Change)> {
        self.send(Event::key(Device::Keyboard, key, Modifiers::empty()))
    }

    fn click(&mut self, at: Vec2) -> Option<(usize, Change)> {
        self.send(Event::Point { at, dragging: false });
        self.send(Event::press(Device::Keyboard, Source::Mouse(MouseButton::Left), false))
    }

    fn place_of(&mut self, words: &str) -> Option<Vec2> {
        let written = self.frame().written;
        written.iter().find(|it| it.words == words).map(|it| it.area.centre())
    }
}

#[test]
fn a_long_list_scrolls_to_keep_its_focus_on_show_and_keeps_it_through_a_refresh() {
    let first = std::cell::Cell::new(0);
    let mut page = Page::open(|view| {
        let room = |row: usize| {
            list_row([text((first.get() + row).to_string())]).action(first.get() + row)
        };
        column([view.list(1024 - first.get(), room)])
    });
    (0..40).for_each(|_| _ = page.press(Key::DOWN));
    assert_eq!(page.view.focus(), Some(&40));
    assert!(page.place_of("40").is_some() && page.place_of("0").is_none());
    first.set(3);
    page.frame();
    assert_eq!(page.view.focus(), Some(&40));
    (0..100).for_each(|_| _ = page.press(Key::PAGE_DOWN));
    assert_eq!(page.press(Key::RETURN), Some((1023, Change::Step(1))));
    page.send(Event::Wheel(2000));
    let top = page.place_of("3").unwrap();
    assert_eq!(page.click(top), Some((3, Change::Step(1))));
}

#[test]
fn arrows_keep_to_a_column_and_come_round_at_the_ends() {
    let mut page = Page::open(|_| {
        column((0..3).map(|y| row((0..3).map(|x| button("x", 3 * y + x).share(1.0)))))
    });
    let path = [Key::RIGHT, Key::DOWN, Key::DOWN, Key::DOWN, Key::LEFT, Key::LEFT].map(|key| {
        page.press(key);
        *page.view.focus().unwrap()
    });
    assert_eq!(path, [1, 4, 7, 1, 0, 2]);
}

#[test]
fn controls_answer_to_keys_and_to_the_mouse() {
    let mut page = Page::open(|_| {
        let tabs = tabs(["one", "two"].map(String::from), 0, 0);
        column([tabs, slider_row("volume", 0.5, "50", 1), setting_row("kind", stepper("some"), 2)])
    });
    let two = page.place_of("two").unwrap();
    assert_eq!(page.click(two), Some((0, Change::Option(1))));
    let label = page.place_of("volume").unwrap();
    assert_eq!(page.click(label), None);
    assert_eq!(page.press(Key::LEFT), Some((1, Change::Step(-1))));
    let track = page.place_of("50").unwrap() - Vec2::X * 120.0;
    assert!(matches!(page.click(track), Some((1, Change::Share(0.1..0.9)))));
    assert_eq!(
        page.send(Event::Point { at: Vec2::ZERO, dragging: true }),
        Some((1, Change::Share(0.0)))
    );
    assert_eq!(page.press(Key::PAGE_DOWN), Some((0, Change::Step(1))));
}

#[test]
fn text_shrinks_to_fit_and_what_cannot_fit_or_be_reached_is_a_fault() {
    let line = |letters: usize| {
        Page::open(move |_| column([text("m".repeat(letters)).one_line()])).frame()
    };
    let [short, long, endless] = [10, 90, 400].map(line);
    assert!(short.faults.is_empty() && long.faults.is_empty());
    assert!(long.written[0].size < short.written[0].size);
    assert!(matches!(endless.faults[..], [Fault::CutOff(_)]));

    let mut piled =
        Page::open(|_| column([text("over"), text("under").margin([0.0, -18.0, 0.0, 0.0])]));
    assert_eq!(piled.frame().faults, [Fault::Overlap("over".into(), "under".into())]);

    let mut dials = Page::open(|_| row([text("left").dial(0), text("right").dial(1)]));
    assert!(matches!(dials.frame().faults[..], [Fault::OutOfReach(_)]));
}
