//! The Hosting page's tab for friends on other networks.

use gobsmack_host::PortStatus;
use gobsmack_locale::tr;
use gobsmack_ui::widgets::{main_button, note, row, small_button, spacer, text};
use gobsmack_ui::{Node, Tone};

use super::{Choice, HostPage, invite};
use crate::Connector;

impl HostPage {
    pub(super) fn follow_router(&mut self, connector: &Connector) {
        let Some(Some(status)) = self.hosting.router_status() else { return };
        let is_reachable = status.public_address().is_some();
        if !is_reachable {
            self.fallback.start(connector, self.hosting.listening);
        }
        // Never on moving the party, which a second press would then do unread.
        if std::mem::take(&mut self.awaits_router) {
            self.view.set_focus(if is_reachable { Choice::CopyFar } else { Choice::Public });
        }
    }

    pub(super) fn far<'a>(&self) -> Vec<Node<'a, Choice>> {
        let status = self.hosting.router_status();
        let opening = status.flatten().map_or_else(|| text(tr!("hosting-far-intro")), verdict);
        let mut parts = vec![spacer(), opening.size(20).centred()];
        if let (Some(Some(PortStatus::Refused | PortStatus::NoAnswer)), Some(here)) =
            (status, self.hosting.reachable)
        {
            let (port, ip) = (here.port(), here.ip().to_string());
            parts.push(note(tr!("hosting-far-forward", port = port, ip = ip)).centred());
        }
        let mut buttons = Vec::new();
        if let Some(far) = self.hosting.far_invite() {
            parts.push(invite(&far));
            buttons.push(main_button(tr!("hosting-copy"), Choice::CopyFar));
        }
        match status {
            None => buttons.push(main_button(tr!("hosting-router-ask"), Choice::AskRouter)),
            Some(None) => {
                buttons.push(main_button(tr!("hosting-router-asking"), Choice::AskRouter))
            }
            Some(Some(PortStatus::Mapped(_) | PortStatus::Direct(_))) => {}
            Some(Some(_)) => match self.fallback.best() {
                Some((_, name)) => {
                    parts.push(text(tr!("hosting-move.note", server = name.as_str())).centred());
                    buttons.push(main_button(tr!("hosting-move"), Choice::MoveParty));
                }
                None => parts.push(note(tr!("hosting-move.no-server")).centred()),
            },
        }
        let mut others = vec![small_button(tr!("hosting-type-address"), Choice::Public)];
        others.extend(
            self.hosting.global_ipv6.map(|_| small_button(tr!("hosting-ipv6"), Choice::CopyIpv6)),
        );
        parts.extend([row(buttons).gap(14.0).centred(), spacer(), row(others).gap(14.0).centred()]);
        parts.extend(self.hosting.global_ipv6.map(|_| note(tr!("hosting-ipv6.note")).centred()));
        parts
    }
}

fn verdict<'a>(status: PortStatus) -> Node<'a, Choice> {
    let words = match status {
        PortStatus::Mapped(_) => tr!("hosting-router-agreed"),
        PortStatus::Direct(_) => tr!("hosting-router-needless"),
        PortStatus::Refused => tr!("hosting-router-refused"),
        PortStatus::NoAnswer => tr!("hosting-router-silent"),
        PortStatus::Shared => tr!("hosting-router-shared"),
    };
    text(words).tone(if status.public_address().is_some() { Tone::Good } else { Tone::Bad })
}
