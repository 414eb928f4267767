//! From one run to the next: at once for a lone player, and by way of the lobby for a party.

use gobsmack_protocol::{RoomSettings, ServerMessage};

use super::{MemberId, ReadyCheck, Room};

impl Room {
    pub(super) fn restart(&mut self, asker: MemberId) {
        // A run that was slowed, or is from another season, goes on unranked. The lobby gives the next one new rules.
        let is_outdated = !self.config.can_be_changed() && !self.config.setup.is_ranked();
        if self.members.has_human_besides(asker) || is_outdated {
            self.open_lobby(asker);
        } else if !self.drain.is_active() {
            self.rules.restart();
        }
    }

    /// Those who are still reading their results keep them, since their own game draws those.
    pub(super) fn open_lobby(&mut self, asker: MemberId) {
        let has_ended = self.recorder.is_end_known() && self.rules.progress().over;
        if !has_ended || self.drain.is_active() || !self.members[asker].has_human() {
            return;
        }
        if !self.config.set_next_run(&self.config.room_settings.clone(), self.rules.progress().run)
        {
            return;
        }
        self.ready_check = Some(ReadyCheck::default());
        self.members.return_to_lobby();
        for message in self.lobby_messages() {
            self.outbox.broadcast(&self.members, message);
        }
        self.replace_rules();
    }

    pub(super) fn ask_for_settings(&mut self, asker: MemberId, settings: RoomSettings) {
        let may_change = self.ready_check.is_some()
            && self.config.can_be_changed()
            && self.members.leader(self.config.host) == Some(asker);
        if may_change {
            self.settings_requests.ask(settings);
        }
    }

    /// The countdown goes on, so that a leader cannot hold up the others.
    pub(super) fn change_settings(&mut self) {
        if let Some(settings) =
            self.settings_requests.take_due(&self.config.room_settings, self.age)
            && self.ready_check.is_some()
            && self.config.set_next_run(&settings, self.rules.progress().run)
        {
            self.replace_rules();
        }
    }

    /// What a client must be told of the lobby, if the room is in it.
    pub(super) fn lobby_messages(&self) -> Vec<ServerMessage> {
        let Some(check) = &self.ready_check else { return Vec::new() };
        let mut messages = Vec::new();
        if self.config.can_be_changed() {
            messages.push(ServerMessage::Maps(self.config.policy.catalog.names().collect()));
        }
        messages.push(ServerMessage::ReadyCheck(Some(check.state())));
        messages
    }

    fn replace_rules(&mut self) {
        self.rules = self.config.setup.clone().rules();
        self.checkpoints.start_at(&*self.rules);
        // A stage is known by its first tick, and no ticks pass in the lobby.
        self.world.tick = self.world.tick + 1;
        self.send_stage();
        self.members_changed();
    }
}
