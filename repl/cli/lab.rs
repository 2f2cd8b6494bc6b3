//! The options of the commands that play many games.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use spacepaper_lab::{Dial, Goal};

use super::language::{either, parsed};
use super::{about_html, about_patience, about_rules, about_second, seconds};

// What they all take. A doc comment here would become their help.
#[derive(Args)]
pub struct Run {
    #[arg(long, value_name = "SEATS")]
    #[arg(help = either(
        "A number of players, or each one, as in bot,learned,random,search:500,exec:./mine",
        "Un nombre de joueurs, ou chacun d'eux, comme robot,learned,hasard,search:500,exec:./mien"
    ))]
    pub players: Option<String>,
    #[arg(long)]
    #[arg(help = either(
        "Keep each player in one seat, instead of moving them along with each game",
        "Laisser chaque joueur à sa place, au lieu de les décaler à chaque partie"
    ))]
    pub no_rotation: bool,
    #[arg(long, value_name = "PICKS", value_delimiter = ',')]
    #[arg(help = either(
        "Deal these picks of the set-up at random, as in race,leader",
        "Tirer au sort ces choix de la mise en place, comme race,dirigeant"
    ))]
    pub deal: Vec<String>,
    #[arg(long, value_name = "PICK=OPTIONS")]
    #[arg(help = either(
        "Fix a pick of the set-up for each player in turn, as in colour=red,blue",
        "Imposer un choix de la mise en place à chaque joueur, comme couleur=rouge,bleu"
    ))]
    pub pick: Vec<String>,
    #[arg(long, value_name = "POSITION")]
    #[arg(help = either(
        "Start from a save, a scenario's id, or the last scenario of a file; seats then stay as they are",
        "Partir d'une sauvegarde, d'un scénario, ou du dernier scénario d'un fichier ; les places restent alors fixes"
    ))]
    pub from: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(help = either("The same seed gives the same results", "La même graine donne les mêmes résultats"))]
    pub seed: u64,
    #[arg(long)]
    #[arg(help = either(
        "Check the ruleset's invariants after every step, which is slower",
        "Vérifier les invariants après chaque étape, ce qui est plus lent"
    ))]
    pub invariants: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(help = either(
        "How many games to play at once [default: one a core]",
        "Combien de parties jouer à la fois [par défaut : une par cœur]"
    ))]
    pub jobs: Option<u16>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = about_patience())]
    pub patience: Option<Duration>,
}

impl Run {
    /// 0 for one a core.
    pub fn jobs(&self) -> usize {
        self.jobs.map_or(0, usize::from)
    }
}

// What `simulate` and `compare` can be asked besides.
#[derive(Args)]
pub struct Questions {
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    #[arg(help = either(
        "Also say how often these actions, entries or moments came up, and how their users fared",
        "Dire aussi la fréquence de ces actions, entrées ou moments, et le sort de ceux qui en usent"
    ))]
    pub watch: Vec<String>,
    #[arg(long)]
    #[arg(help = either(
        "Repeat the run with several kinds of player, and say which findings hold for all",
        "Répéter la série avec plusieurs sortes de joueurs, et dire quels constats valent pour tous"
    ))]
    pub panel: bool,
}

#[derive(Args)]
pub struct Simulate {
    #[arg(help = about_rules())]
    pub rules: String,
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = games())]
    #[arg(help = either("How many games to play", "Combien de parties jouer"))]
    pub games: u64,
    #[command(flatten)]
    pub run: Run,
    #[command(flatten)]
    pub questions: Questions,
    #[arg(long, value_name = "FILE")]
    #[arg(help = about_html())]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = either(
        "Also write a row for each game: CSV if the name ends in .csv, or else JSON Lines",
        "Écrire aussi une ligne par partie : en CSV si le nom finit par .csv, sinon en JSON Lines"
    ))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "I/N", value_parser = shard)]
    #[arg(help = either(
        "Play only the I-th of N parts of the games; `report` adds the parts up",
        "Ne jouer que la I-ième part sur N ; `report` totalise les parts"
    ))]
    pub shard: Option<(u32, u32)>,
    #[arg(long)]
    #[arg(help = either(
        "Also list the rules that cost the most time",
        "Lister aussi les règles les plus lentes"
    ))]
    pub profile: bool,
}

#[derive(Args)]
pub struct Compare {
    #[arg(help = about_rules())]
    pub a: String,
    #[arg(help = about_second())]
    pub b: String,
    #[arg(long, value_name = "FIGURES", value_delimiter = ',')]
    #[arg(help = either(
        "Compare only these, as in rounds, score, ending=ID, seat=1 or GROUP=MEMBER",
        "Ne comparer que ceux-ci, comme rounds, score, ending=ID, seat=1 ou GROUPE=MEMBRE"
    ))]
    pub on: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = games())]
    #[arg(help = either("How many games to play under each", "Combien de parties jouer avec chacun"))]
    pub games: u64,
    #[command(flatten)]
    pub run: Run,
    #[command(flatten)]
    pub questions: Questions,
    #[arg(long, value_name = "FILE")]
    #[arg(help = about_html())]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Exploit {
    #[arg(help = about_rules())]
    pub rules: String,
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = games())]
    #[arg(help = either(
        "About how many games to learn from; the strategy takes the first player's place",
        "Sur combien de parties apprendre, environ ; la stratégie prend la place du premier joueur"
    ))]
    pub games: u64,
    #[command(flatten)]
    pub run: Run,
    #[arg(long, value_name = "FILE")]
    #[arg(help = either("Keep the example game in this file", "Garder la partie d'exemple dans ce fichier"))]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct Tune {
    #[arg(help = about_rules())]
    pub rules: String,
    #[arg(long, value_name = "PATH=RANGE", required = true, num_args = 1.., value_parser = parsed::<Dial>)]
    #[arg(help = either(
        "A value to vary, as in params.goal=50..200, params.goal=50..200:10 or params.die=d4,d6",
        "Une valeur à faire varier, comme params.goal=50..200, params.goal=50..200:10 ou params.die=d4,d6"
    ))]
    pub vary: Vec<Dial>,
    #[arg(long, required = true, num_args = 1.., value_parser = parsed::<Goal>)]
    #[arg(help = either(
        "fair:GROUP, fair:GROUP=20..30, rounds=25..60 (the median), ending=..45, ending:ID=10..30, or endings=4 (so many reach 5%)",
        "fair:GROUPE, fair:GROUPE=20..30, rounds=25..60 (la médiane), ending=..45, ending:ID=10..30, ou endings=4 (4 fins atteignent 5 %)"
    ))]
    pub goal: Vec<Goal>,
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = games())]
    #[arg(help = either(
        "How many games to play for each setting",
        "Combien de parties jouer pour chaque réglage"
    ))]
    pub games: u64,
    #[arg(long, value_name = "N", default_value_t = 40)]
    #[arg(help = either("How many settings to try at most", "Combien de réglages essayer au plus"))]
    pub trials: usize,
    #[command(flatten)]
    pub run: Run,
    #[arg(long, value_name = "FILE", default_value = "tuned.yaml")]
    #[arg(help = either(
        "The variant to write; it must not exist yet",
        "La variante à écrire ; elle ne doit pas exister"
    ))]
    pub out: PathBuf,
}

fn games() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1_000_000_000_000)
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers
        .filter(|(part, parts)| (1..=*parts).contains(part))
        .ok_or(either("expected I/N, with I from 1 to N", "I/N est attendu, avec I de 1 à N"))
}
