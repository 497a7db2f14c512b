//! A table, and a thin client in each of its chairs.

use std::collections::BTreeMap;

use huntmaster::unstable::{
    Action, Bots, Chair, ChairId, Habits, Look, Refusal, RefusalKind, Reply, Request, Scene, Seating,
    Settings, Standing, Table, Update, Updates,
};
use huntmaster::{Game, Library, Prompt, Setup};

pub const SEATS: [&str; 3] = ["beast", "hunter1", "hunter2"];
pub const ONLOOKER: &str = "onlooker";
pub const REFEREE: &str = "referee";

pub struct Client {
    pub id: ChairId,
    pub standing: Option<Standing>,
    pub log: Vec<String>,
    /// All that it has been sent.
    pub inbox: Vec<Update>,
}

pub struct Party {
    pub table: Table,
    pub clients: BTreeMap<String, Client>,
}

/// Fangrir against Helga and Assar in contract 1, after these answers.
pub fn hunt(answers: &str) -> Game {
    let setup = Setup::seeded(1)
        .players(3)
        .option("beast", "Fangrir")
        .option("hunter1", "Helga")
        .option("hunter2", "Assar");
    let mut game = Game::new(&Library::bundled().load("1").unwrap(), &setup).unwrap();
    answers.split_whitespace().for_each(|id| game.choose(id).unwrap());
    game
}

/// The answers that lead to the first draft.
pub const TO_THE_DRAFT: &str = "north north at-1 at-17";

impl Party {
    pub fn at(table: Table) -> Self {
        Self { table, clients: BTreeMap::new() }
    }

    /// A person in each seat, each with a screen of their own, and an onlooker. The first seat is the host.
    pub fn of(game: Game) -> Self {
        let seating = Seating::of_people(&game);
        Self::at(Table::new(game, seating.clone(), Settings::default())).with(&seating.people)
    }

    /// Bots in all seats but these.
    pub fn among_bots(game: Game, people: &[&str]) -> Self {
        let people: Vec<_> = people.iter().map(|seat| seat.to_string()).collect();
        Self::at(Table::new(game, Seating::new(people.clone(), Bots::default()), Settings::default()))
            .with(&people)
    }

    pub fn with(mut self, people: &[String]) -> Self {
        for (nth, seat) in people.iter().enumerate() {
            self.sit(
                seat,
                Chair::Player(vec![seat.clone()]),
                Habits { is_host: nth == 0, ..Habits::default() },
            );
        }
        self.sit(ONLOOKER, Chair::Onlooker, Habits::default());
        self
    }

    pub fn sit(&mut self, name: &str, chair: Chair, habits: Habits) {
        let id = self.table.sit(chair, habits).unwrap();
        self.clients.insert(name.into(), Client { id, standing: None, log: Vec::new(), inbox: Vec::new() });
        self.send(name, Request::Proceed).unwrap();
    }

    pub fn deliver(&mut self, updates: Updates) -> Option<Result<Reply, Refusal>> {
        let mut replies = Vec::new();
        for (id, update) in updates {
            let client = self.clients.values_mut().find(|client| client.id == id).unwrap();
            client.standing = update.standing.as_deref().or(client.standing.as_ref()).cloned();
            if let Some(news) = &update.log {
                client.log.truncate(news.kept);
                client.log.extend(news.lines.iter().map(|line| line.text.clone()));
                assert_eq!(news.lines.last().map_or(client.log.len(), |line| line.number), client.log.len());
            }
            replies.extend(update.reply.clone());
            client.inbox.push(update);
        }
        assert!(replies.len() <= 1);
        replies.pop()
    }

    pub fn send(&mut self, who: &str, request: Request) -> Result<Reply, Refusal> {
        let updates = self.table.handle(self.clients[who].id, request);
        self.deliver(updates).expect("a reply")
    }

    pub fn act_with(&mut self, who: &str, token: &str, action: Action) -> Result<Reply, Refusal> {
        self.send(who, Request::Act { token: token.into(), action })
    }

    pub fn act(&mut self, who: &str, action: Action) -> Result<Reply, Refusal> {
        self.act_with(who, &self.token(who), action)
    }

    pub fn refusal(&mut self, who: &str, action: Action) -> RefusalKind {
        self.act(who, action).unwrap_err().kind
    }

    pub fn choose(&mut self, who: &str, ids: &str) {
        ids.split_whitespace().for_each(|id| drop(self.act(who, Action::Choose(id.into())).unwrap()));
    }

    /// Takes the option at this position of the chair's menu, and returns its id.
    pub fn choose_nth(&mut self, who: &str, nth: usize) -> String {
        let id = self.prompt(who).unwrap().options[nth].id.clone();
        self.choose(who, &id);
        id
    }

    pub fn look(&mut self, who: &str, look: Look) -> Result<Reply, Refusal> {
        self.send(who, Request::Look(look))
    }

    pub fn standing(&self, who: &str) -> &Standing {
        self.clients[who].standing.as_ref().unwrap()
    }

    pub fn token(&self, who: &str) -> String {
        self.standing(who).token.clone()
    }

    pub fn prompt(&self, who: &str) -> Option<&Prompt> {
        self.standing(who).prompt.as_ref()
    }

    pub fn scene(&self, who: &str) -> &Scene {
        self.standing(who).scene.as_ref().unwrap().as_ref().unwrap()
    }

    pub fn awaited(&self) -> Vec<String> {
        self.standing(ONLOOKER).waiting_for.clone()
    }

    pub fn has_read(&self, who: &str, words: &str) -> bool {
        self.clients[who].log.iter().any(|line| line.contains(words))
    }

    pub fn mail(&self, who: &str) -> usize {
        self.clients[who].inbox.len()
    }

    pub fn digest(&self) -> String {
        self.table.game().digest()
    }
}
