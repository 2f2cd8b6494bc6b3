//! The command line.

mod lab;
pub mod language;

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, Args, Parser, Subcommand};

pub use self::lab::{Compare, Exploit, Questions, Run, Simulate, Tune};
use self::language::either;

#[derive(Parser)]
#[command(name = "spacepaper", version, disable_help_flag = true, disable_version_flag = true)]
#[command(about = either(
    "Play, test, measure and print paper games whose rules are YAML and Rhai.",
    "Jouer, tester, mesurer et imprimer des jeux de papier dont les règles sont en YAML et en Rhai."
))]
#[command(after_help = either(
    "RULES is a bundled id, a folder or a YAML file, or several joined by `+`. With no command, a game starts against a bot.",
    "RULES désigne un jeu fourni, un dossier ou un fichier YAML, ou plusieurs reliés par `+`. Sans commande, une partie commence contre un robot."
))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub table: Table,
    #[arg(long, global = true, value_name = "PATH=VALUE", value_parser = setting)]
    #[arg(help = either(
        "Patch one value of the rules, as in params.tech_cost=10",
        "Changer une valeur des règles, comme params.tech_cost=10"
    ))]
    pub set: Vec<String>,
    #[arg(long, global = true)]
    #[arg(help = either("Print one JSON document", "Afficher un document JSON"))]
    pub json: bool,
    #[arg(long, global = true, value_parser = language::code)]
    #[arg(help = either(
        "Speak English (en), French (fr), or a language that the rules have a file for; by default, as the locale does",
        "Parler anglais (en), français (fr), ou une langue dont les règles ont un fichier ; par défaut, celle du système"
    ))]
    lang: Option<String>,
    #[arg(short, long, global = true, action = ArgAction::Help, help = either("Print help", "Afficher l'aide"))]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, help = either("Print the version", "Afficher la version"))]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = either("Play a game", "Jouer une partie"))]
    Play {
        #[arg(help = either(
            "By default the bundled game, or the rules of the save that --from names",
            "Par défaut le jeu fourni, ou les règles de la sauvegarde donnée à --from"
        ))]
        rules: Option<String>,
        #[command(flatten)]
        table: Table,
    },
    #[command(about = either(
        "Continue a saved game; by default, the last one played",
        "Reprendre une partie ; par défaut, la dernière jouée"
    ))]
    Resume {
        #[arg(help = about_save())]
        file: Option<PathBuf>,
    },
    #[command(about = either(
        "Open a table that people play at in their browsers, each by a private link",
        "Ouvrir une table où chacun joue dans son navigateur, par un lien privé"
    ))]
    Serve(Serve),
    #[command(about = either(
        "Run a save's answers again from the start",
        "Rejouer depuis le début les réponses d'une sauvegarde"
    ))]
    Replay {
        #[arg(help = about_save())]
        file: PathBuf,
        #[arg(long)]
        #[arg(help = either(
            "Use these rules instead of those in the save",
            "Prendre ces règles au lieu de celles de la sauvegarde"
        ))]
        rules: Option<String>,
    },
    #[command(about = either(
        "Start a small working game, or with --extends a variant, in a new folder",
        "Créer dans un nouveau dossier un petit jeu, ou une variante avec --extends"
    ))]
    New {
        #[arg(help = either("The folder to create", "Le dossier à créer"))]
        name: PathBuf,
        #[arg(long, value_name = "RULES")]
        #[arg(help = either("The rules that the variant patches", "Les règles que la variante modifie"))]
        extends: Option<String>,
        #[arg(long, value_enum, conflicts_with = "extends")]
        #[arg(help = either("The sort of card game to start from", "Le genre de jeu de cartes dont partir"))]
        starter: Option<Starter>,
        #[arg(long, value_name = "SPREADSHEET", conflicts_with_all = ["extends", "starter"])]
        #[arg(help = either("Start from the cards in a CSV, TSV, XLSX or ODS file", "Partir des cartes d'un fichier CSV, TSV, XLSX ou ODS"))]
        from: Option<PathBuf>,
    },
    #[command(about = either(
        "Say what differs from one ruleset to another",
        "Dire ce qui diffère entre deux jeux de règles"
    ))]
    Diff {
        #[arg(help = about_rules())]
        before: String,
        #[arg(help = about_second())]
        after: String,
    },
    #[command(about = either(
        "Print JSON Schema for a ruleset's files, for editors",
        "Afficher le schéma JSON des fichiers de règles, pour les éditeurs"
    ))]
    Schema {
        #[arg(help = about_rules())]
        rules: String,
    },
    #[command(about = either("List the bundled games and variants", "Lister les jeux et variantes fournis"))]
    List,
    #[command(about = either(
        "Print the merged rules, or one value",
        "Afficher les règles fusionnées, ou une seule valeur"
    ))]
    Rules {
        #[arg(help = about_rules())]
        rules: String,
        #[arg(help = either(
            "A dotted path, as in params.tech_cost",
            "Un chemin à points, comme params.tech_cost"
        ))]
        path: Option<String>,
        #[arg(long, requires = "path", conflicts_with = "json")]
        #[arg(help = either("Print the catalogue at PATH as CSV, which !from reads back", "Afficher le catalogue PATH en CSV, que !from sait relire"))]
        csv: bool,
    },
    #[command(about = either(
        "Report everything that is wrong with a ruleset",
        "Signaler tout ce qui cloche dans des règles"
    ))]
    Check {
        #[arg(help = about_rules())]
        rules: String,
        #[arg(long)]
        #[arg(help = either(
            "Also list every text and name that is in one language only",
            "Lister aussi chaque texte et chaque nom qui n'est que dans une langue"
        ))]
        translations: bool,
    },
    #[command(about = either("Run a ruleset's scenarios", "Exécuter les scénarios des règles"))]
    Test {
        #[arg(help = about_rules())]
        rules: String,
        #[arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = "")]
        #[arg(help = either(
            "Print the transcript of each scenario whose id contains this, or of all",
            "Afficher la transcription des scénarios dont l'identifiant contient ceci, ou de tous"
        ))]
        show: Option<String>,
        #[arg(long)]
        #[arg(help = either(
            "Accept the transcripts as they now are, and hold later runs to them",
            "Accepter les transcriptions telles quelles, et y comparer les suivantes"
        ))]
        update: bool,
        #[arg(long)]
        #[arg(help = either(
            "List the entries, actions and victories that no scenario exercises",
            "Lister les entrées, actions et victoires qu'aucun scénario n'exerce"
        ))]
        coverage: bool,
    },
    #[command(about = either(
        "Give the exact odds of a dice table, or of dice such as 2d6 or 4d6kh3",
        "Donner les chances exactes d'une table de dés, ou de dés comme 2d6 ou 4d6kh3"
    ))]
    Odds {
        #[arg(help = about_rules())]
        rules: String,
        #[arg(help = either("A table's id or name, or dice", "L'identifiant ou le nom d'une table, ou des dés"))]
        table: String,
    },
    #[command(about = either(
        "Play many games among bots, and say what stands out",
        "Jouer de nombreuses parties entre robots, et dire ce qui ressort"
    ))]
    Simulate(Simulate),
    #[command(about = either(
        "Add up the rows that `simulate --out` wrote, or games that people played",
        "Totaliser les lignes écrites par `simulate --out`, ou des parties jouées"
    ))]
    Report {
        #[arg(required = true)]
        #[arg(help = either("The CSV or JSON Lines files of one run, or saves", "Les fichiers CSV ou JSON Lines d'une même série, ou des sauvegardes"))]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "FILE")]
        #[arg(help = about_html())]
        html: Option<PathBuf>,
    },
    #[command(about = either(
        "Play two rulesets on the same seeds, and give each difference",
        "Jouer deux jeux de règles sur les mêmes graines, et donner chaque écart"
    ))]
    Compare(Compare),
    #[command(about = either(
        "Learn a strategy that beats the default bots",
        "Apprendre une stratégie qui bat les robots par défaut"
    ))]
    Exploit(Exploit),
    #[command(about = either(
        "Search values towards goals, and write them as a variant",
        "Chercher des valeurs selon des objectifs, et en faire une variante"
    ))]
    Tune(Tune),
    #[command(about = either(
        "Write cards, tables, the board and a summary as a page to print",
        "Écrire cartes, tables, plateau et résumé dans une page à imprimer"
    ))]
    Print(Print),
    #[command(about = either(
        "Draw the board of a save, or of rules; by default, of the last game played",
        "Dessiner le plateau d'une sauvegarde ou de règles ; par défaut, de la dernière partie"
    ))]
    Map {
        #[arg(value_name = "SAVE|RULES")]
        #[arg(help = either("A save, or rules for their empty board", "Une sauvegarde, ou des règles pour leur plateau vide"))]
        position: Option<String>,
        #[arg(long, value_name = "FILE")]
        #[arg(help = either("Write it as a picture", "En faire une image"))]
        svg: Option<PathBuf>,
    },
    #[command(about = either(
        "List, print or copy out the files of the bundled rules",
        "Lister, afficher ou copier les fichiers des règles fournies"
    ))]
    Source {
        #[arg(help = either(
            "A bundled id, or one of its files, as in pig/game.yaml",
            "L'identifiant d'un jeu fourni, ou l'un de ses fichiers, comme pig/game.yaml"
        ))]
        path: Option<String>,
        #[arg(long, value_name = "PATH")]
        #[arg(help = either(
            "Copy it there, to a folder or file that does not exist yet",
            "Le copier dans ce dossier ou ce fichier, qui ne doit pas exister"
        ))]
        out: Option<PathBuf>,
    },
    #[command(about = either(
        "Print the script that completes commands in a shell",
        "Afficher le script qui complète les commandes dans un shell"
    ))]
    Completions {
        #[arg(help = either("The shell that you use", "Votre shell"))]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Serve {
    #[arg(value_name = "RULES|SAVE")]
    #[arg(help = either(
        "The rules of a new game, or a save to go on with under the same links",
        "Les règles d'une nouvelle partie, ou une sauvegarde à reprendre avec les mêmes liens"
    ))]
    pub game: Option<String>,
    #[command(flatten)]
    pub table: Table,
    #[arg(long, value_name = "N")]
    #[arg(help = either("The port; 0 takes any that is free", "Le port ; 0 en prend un de libre"))]
    pub port: Option<u16>,
    #[arg(long, value_name = "ADDRESS")]
    #[arg(help = either(
        "Listen here, as on 0.0.0.0 for your network; by default, on this machine alone",
        "Écouter ici, comme sur 0.0.0.0 pour votre réseau ; par défaut, sur cette seule machine"
    ))]
    pub listen: Option<IpAddr>,
    #[arg(long)]
    #[arg(help = either(
        "Where a reverse proxy offers the table, as in https://games.example.org",
        "L'adresse où un mandataire inverse propose la table, comme https://jeux.example.org"
    ))]
    pub url: Option<String>,
}

#[derive(Args)]
pub struct Print {
    #[arg(help = about_rules())]
    pub rules: String,
    #[arg(long, value_name = "FILE")]
    #[arg(help = either("The page to write [default: sheets.html]", "La page à écrire [par défaut : sheets.html]"))]
    pub out: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    #[arg(help = either("The size of the paper", "Le format du papier"))]
    pub paper: Paper,
    #[arg(long)]
    #[arg(help = either(
        "Print only what a variant changes, after a summary to hand round",
        "N'imprimer que ce que change une variante, après un résumé à distribuer"
    ))]
    pub changes: bool,
    #[arg(long, value_name = "RULES|SAVE", conflicts_with = "changes")]
    #[arg(help = either("Likewise, only what differs from an earlier version", "De même, seulement ce qui diffère d'une version antérieure"))]
    pub since: Option<String>,
    #[arg(long)]
    #[arg(help = either("Follow each page of cards with their backs, to print on both sides", "Faire suivre chaque page de cartes de leurs dos, pour le recto verso"))]
    pub backs: bool,
    #[arg(long, value_name = "MM", value_parser = millimetres, default_value = "0")]
    #[arg(help = either("How far each card's colour runs past the cut", "Le fond perdu : de combien la couleur d'une carte dépasse la coupe"))]
    pub bleed: f64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct Table {
    #[arg(long, value_name = "SEATS")]
    #[arg(help = either(
        "A number of players, or who sits in each seat, as in me,bot,random",
        "Un nombre de joueurs, ou qui occupe chaque place, comme moi,robot,hasard"
    ))]
    pub players: Option<String>,
    #[arg(long, value_delimiter = ',')]
    #[arg(help = either(
        "A name for each person, or for each seat, as in Ann,Bo",
        "Un nom pour chaque personne, ou pour chaque place, comme Ann,Bo"
    ))]
    pub names: Vec<String>,
    #[arg(long, value_name = "N")]
    #[arg(help = either("Fix the dice and the bots' choices", "Fixer les dés et les choix des robots"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "POSITION")]
    #[arg(help = either(
        "Start from a save, a scenario's id, or the last scenario of a file",
        "Partir d'une sauvegarde, d'un scénario, ou du dernier scénario d'un fichier"
    ))]
    pub from: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    #[arg(help = either(
        "Who rolls: the seed, or you at the table",
        "Qui lance les dés : la graine (seed), ou vous à la table"
    ))]
    pub dice: Dice,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = about_patience())]
    pub patience: Option<Duration>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = either("Keep the game in this file", "Garder la partie dans ce fichier"))]
    pub save: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Dice {
    #[default]
    Seed,
    Table,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Starter {
    Draft,
    Tricks,
    DeckBuilder,
    Auction,
}

fn about_rules() -> &'static str {
    either(
        "A bundled id, a folder or a YAML file, or several joined by +",
        "Un jeu fourni, un dossier ou un fichier YAML, ou plusieurs reliés par +",
    )
}

fn about_second() -> &'static str {
    either("The other rules; --set applies to these", "Les autres règles ; --set s'applique à elles")
}

fn about_save() -> &'static str {
    either("The file of a saved game", "Le fichier d'une partie sauvegardée")
}

fn about_html() -> &'static str {
    either("Also write a page with plots", "Écrire aussi une page avec des graphiques")
}

fn about_patience() -> &'static str {
    either(
        "How long an exec: bot has for each answer [default: 5]",
        "Délai, en secondes, laissé à un robot exec: pour répondre [par défaut : 5]",
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or(either(
        "expected a number of seconds above 0, and up to a day",
        "un nombre de secondes est attendu, au-delà de 0 et jusqu'à un jour",
    ))
}

fn millimetres(text: &str) -> Result<f64, &'static str> {
    let length =
        text.trim_end_matches("mm").replace(',', ".").parse().ok().filter(|it| (0.0..=10.0).contains(it));
    length.ok_or(either("expected 0 to 10 millimetres", "de 0 à 10 millimètres sont attendus"))
}

fn setting(text: &str) -> Result<String, &'static str> {
    if text.contains('=') {
        Ok(text.to_owned())
    } else {
        Err(either("expected PATH=VALUE", "CHEMIN=VALEUR est attendu"))
    }
}

/// Stands for RULES in a command typed in the REPL.
pub const IN_PLAY: &str = "<in play>";
