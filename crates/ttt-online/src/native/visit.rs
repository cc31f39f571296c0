//! The thread that carries a client's messages, through however many connections that takes.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use ttt_decks::CardPicture;
use ttt_games::room::{Numbered, RoomEnd};
use ttt_http::{local_link, on_this_thread};
use ttt_native::{Host, RoomConnection};
use ttt_session::keeping::Store;
use ttt_session::room::{Invitation, RoomNews, Ticket};

use super::dial::{Socket, dial};
use super::own_server::OwnServer;
use super::pictures::{self, PictureFolder};
use crate::client::{Client, TIME_TO_LEAVE, Trouble};
use crate::protocol::{self, Picture, SILENCE};

/// A script that waits for its input reads no news. Past this, the visit reads nothing until it does.
const MOST_UNREAD: usize = 256;
const TIME_TO_READ: Duration = Duration::from_millis(200);

type OnSeated = Box<dyn FnOnce(&Ticket, &Invitation) + Send>;

pub(super) struct Visit {
    pub(super) client: Client,
    /// The room's server, if it is this program.
    pub(super) server: Option<OwnServer>,
    pub(super) on_seated: OnSeated,
}

/// The session's end of a visit. Dropping it leaves the room.
pub(super) struct Connection {
    orders: UnboundedSender<Order>,
    news: mpsc::Receiver<RoomNews>,
    _until_dropped: oneshot::Sender<()>,
}

enum Order {
    Ask(Numbered),
    Send(Picture),
}

/// The thread's end.
struct Visitor {
    client: Client,
    on_seated: Option<OnSeated>,
    /// It is `None` once the player has left.
    orders: Option<UnboundedReceiver<Order>>,
    news: mpsc::SyncSender<RoomNews>,
    host: Host,
    pictures: PictureFolder,
}

impl Visit {
    pub(super) fn start(self, host: &Host) -> (Connection, JoinHandle<()>) {
        let (ordered, orders) = unbounded_channel();
        let (news, told) = mpsc::sync_channel(MOST_UNREAD);
        let (until_dropped, dropped) = oneshot::channel();
        let mut visitor = Visitor {
            client: self.client,
            on_seated: Some(self.on_seated),
            orders: Some(orders),
            news,
            host: host.clone(),
            pictures: PictureFolder::default(),
        };
        let thread = thread::spawn(move || {
            if let Err(cause) = on_this_thread(visitor.run(self.server, dropped)) {
                let _ = visitor.news.send(RoomNews::Ended(RoomEnd::Unreachable(cause.to_string())));
                (visitor.host.wake)();
            }
        });
        (Connection { orders: ordered, news: told, _until_dropped: until_dropped }, thread)
    }
}

impl Visitor {
    async fn run(&mut self, mut server: Option<OwnServer>, dropped: oneshot::Receiver<()>) {
        let stay = async {
            self.keep_seat(&mut server).await;
            // The pictures stay for as long as they are shown.
            while let Some(orders) = &mut self.orders
                && orders.recv().await.is_some()
            {}
            if let Some(server) = server {
                server.finish().await;
            }
        };
        let time_is_up = async {
            let _ = dropped.await;
            sleep(TIME_TO_LEAVE).await;
        };
        tokio::select! { () = stay => {}, () = time_is_up => {} }
    }

    async fn keep_seat(&mut self, server: &mut Option<OwnServer>) {
        let site =
            server.as_ref().map_or(self.client.site().to_owned(), |it| local_link(it.address));
        let (address, started) = (protocol::socket_of(&site), Instant::now());
        let mut pause = (!self.client.is_done()).then_some(Duration::ZERO);
        loop {
            server.iter_mut().filter(|_| pause.is_some()).for_each(OwnServer::keep_running);
            self.tell().await;
            let Some(wait) = pause else { return };
            if !wait.is_zero() {
                sleep(wait).await;
            }
            let trouble = match dial(&address).await {
                Ok(socket) => {
                    self.converse(socket).await;
                    Trouble::Cut
                }
                Err(trouble) => trouble,
            };
            pause = self.client.lost(trouble, started.elapsed());
        }
    }

    /// Carries messages until the connection breaks, or the client is done.
    async fn converse(&mut self, mut socket: Socket) {
        let store = self.host.store();
        self.client.connected(store.as_ref().map(|store| store as &dyn Store));
        let mut heard_at = Instant::now();
        loop {
            // One message goes out at a time, so that a move can overtake the pictures.
            while let Some(message) = self.client.next_message() {
                let sent = timeout(SILENCE, socket.send(Message::text(message))).await;
                let Ok(Ok(())) = sent else { return };
                self.take_orders();
            }
            self.tell().await;
            if self.client.is_done() {
                let _ = timeout(TIME_TO_LEAVE, socket.close(None)).await;
                return;
            }
            tokio::select! {
                Some(order) = async { Some(self.orders.as_mut()?.recv().await) } => self.follow(order),
                frame = timeout_at(heard_at + SILENCE, socket.next()) => {
                    let Ok(Some(Ok(frame))) = frame else { return };
                    heard_at = Instant::now();
                    if let Message::Text(text) = frame {
                        let keep = |deal, cell, data: &str| self.pictures.store(deal, cell, data);
                        self.client.receive(&text, keep);
                    }
                }
            }
        }
    }

    fn take_orders(&mut self) {
        while let Some(order) = self.orders.as_mut().and_then(|orders| orders.try_recv().ok()) {
            self.follow(Some(order));
        }
    }

    /// There is no order once the session has dropped its end.
    fn follow(&mut self, order: Option<Order>) {
        match order {
            Some(Order::Ask(request)) => self.client.ask(request),
            Some(Order::Send(picture)) => self.client.send_picture(picture),
            None => {
                self.orders = None;
                self.client.leave();
            }
        }
    }

    /// Passes on the client's news, and waits while the session has too much that it has not read.
    async fn tell(&mut self) {
        while let Some(mut news) = self.client.next_news() {
            if let RoomNews::Update(update) | RoomNews::Returned(update, _) = &news
                && let Some(on_seated) = self.on_seated.take()
            {
                on_seated(&update.ticket, &update.invitation);
            }
            while let Err(mpsc::TrySendError::Full(unsent)) = self.news.try_send(news) {
                news = unsent;
                sleep(TIME_TO_READ).await;
            }
            (self.host.wake)();
        }
    }
}

impl RoomConnection for Connection {
    fn ask(&self, request: Numbered) {
        // A visit that has ended has said why.
        let _ = self.orders.send(Order::Ask(request));
    }

    fn send_pictures(&self, deal: u64, all: Vec<CardPicture>) {
        let orders = self.orders.downgrade();
        let send = move |CardPicture { path, cells }| {
            let Some(data) = pictures::shrink(&path) else { return Some(()) };
            orders.upgrade()?.send(Order::Send(Picture { deal, cells, data: data.into() })).ok()
        };
        thread::spawn(move || all.into_iter().try_for_each(send));
    }

    fn news(&self) -> &mpsc::Receiver<RoomNews> {
        &self.news
    }
}
