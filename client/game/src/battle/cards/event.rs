//! The page of an event: its illustration and its story, beside what it offers.

use gobsmack_locale::ContentText;
use gobsmack_protocol::battle::Stall;
use gobsmack_render::{Align, Art};
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{FROM_LEFT, column, parchment, row, text, title};

use super::visit::Visit;
use super::{Choice, belt, buttons, face};

const ILLUSTRATION: f32 = 380.0;

pub fn page(visit: &Visit) -> Node<'static, Choice> {
    let stall = visit.offer.stall;
    let story = parchment([text(story(stall)).size(16).centred()]);
    let scene = column([illustration(stall).grow(), story]).gap(4.0).enters(FROM_LEFT, 0.0);
    let scene = scene.share(visit.picture_width());
    let cards = face::cards(visit, 250.0).share(visit.screen_width - visit.picture_width());
    let body = row([scene, cards.margin([0.0, 22.0, 0.0, 0.0])]).gap(22.0).stretch().pad(20.0, 0.0);
    let heading = row([title(visit.name())]).with(visit.countdown(26)).centred();
    let choice = column([heading, body.grow().max_height(490.0)]).justify(Align::Centre);
    let belt = belt::belt(visit, Some(buttons::leave(visit, 24)));
    column([choice.pad(0.0, 8.0).grow(), belt]).gap(0.0)
}

pub fn story(stall: Stall) -> String {
    ContentText::new("stall", stall.key()).attribute("story")
}

fn illustration(stall: Stall) -> Node<'static, Choice> {
    let picture = match stall {
        Stall::Shrine => "event_shrine",
        Stall::Gamble => "event_gamble",
        _ => "event_smith",
    };
    Node::default().min_height(160.0).drawing(move |painter, place| {
        let share = (place.area.size().min_element() / ILLUSTRATION).min(1.1);
        painter.draw(Art::Small(picture, (share * 20.0) as u8 * 5), place.area.centre());
        Ok(())
    })
}
