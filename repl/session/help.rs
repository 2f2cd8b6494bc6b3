//! `help`: the game first, then the REPL.

use spacepaper_core::support::{Word, fold};
use spacepaper_core::{Chapter, Lang, Text};

use super::{Session, say};
use crate::console::{Done, FAINT, PLAIN, STRONG};
use crate::markdown;

impl Session {
    pub(super) fn help(&self, word: &str) -> Done {
        match fold(word).as_str() {
            "" => self.first_screen(),
            "commands" | "commandes" => self.commands(),
            "rules" | "regles" => {
                self.view().rules_in_brief().iter().try_for_each(|page| self.console.page(page))?;
                self.contents()
            }
            _ => self.explain(word),
        }
    }

    /// A rulebook opens with the goal and a first turn. Without one, the victories must do.
    fn first_screen(&self) -> Done {
        let (view, rules) = (self.view(), self.play.game.rules());
        match view.chapters().first() {
            Some(first) => self.chapter(first)?,
            None => {
                (!rules.about().is_empty()).then(|| self.console.line(PLAIN, rules.about())).transpose()?;
                self.console.page(&view.page("victories")?)?;
            }
        }
        self.console.raw("")?;
        if view.chapters().is_empty() {
            return self.commands();
        }
        self.console.line(PLAIN, say::help_answering())?;
        self.console.line(PLAIN, say::help_further())?;
        self.contents()
    }

    fn contents(&self) -> Done {
        let chapters = self.view().chapters();
        let titles: Vec<_> =
            chapters.iter().filter(|it| it.level == 1 && !it.title.is_empty()).map(|it| &it.title).collect();
        if titles.is_empty() {
            Ok(())
        } else {
            self.console.line(FAINT, say::help_chapters(Text::join(titles, " · ")))
        }
    }

    fn chapter(&self, chapter: &Chapter) -> Done {
        self.console.line(STRONG, &chapter.title)?;
        markdown::show(self.console, &chapter.markdown)
    }

    /// Everything that goes by a word: what the rules call so, a chapter with its sections, and a command.
    fn explain(&self, word: &str) -> Done {
        let (chapters, typed, pages) = (self.view().chapters(), fold(word), self.view().help(word));
        let is_it =
            |it: &Chapter| fold(&it.title) == typed || pages.is_err() && fold(&it.title).contains(&typed);
        let found = chapters.iter().position(is_it).map_or(&[][..], |at| {
            &chapters
                [at..=at + chapters[at + 1..].iter().take_while(|it| it.level > chapters[at].level).count()]
        });
        let is_command = |row: &Vec<String>| {
            row[0].split(", ").any(|it| it.split(' ').next().map(fold) == Some(typed.clone()))
        };
        let commands: Vec<_> = self.command_rows().into_iter().filter(is_command).collect();
        let pages = if found.is_empty() && commands.is_empty() { pages? } else { pages.unwrap_or_default() };
        pages.iter().try_for_each(|page| self.console.page(page))?;
        found.iter().try_for_each(|chapter| self.chapter(chapter))?;
        if commands.is_empty() { Ok(()) } else { self.console.table(&[], &commands) }
    }

    fn commands(&self) -> Done {
        self.console.line(PLAIN, say::help_answering())?;
        self.console.table(&[], &self.command_rows())?;
        self.console.line(PLAIN, say::help_also())?;
        self.console.line(PLAIN, say::help_commands())
    }

    fn command_rows(&self) -> Vec<Vec<String>> {
        let (console, subjects) = (self.console, self.view().subjects());
        let pages = [self.view().page_ids(), vec!["victories".into(), "score".into()]].concat();
        let pages =
            Text::join(pages.iter().filter(|id| subjects.contains(id)).map(|id| self.page_word(id)), ", ");
        let rows = [
            ("help rules, help WORD", "aide règles, aide MOT", say::help_help()),
            ("back", "retour", say::help_back()),
            ("next", "suivant", say::help_next()),
            ("show [WHAT]", "voir [QUOI]", say::help_show(pages)),
            ("map [--svg FILE]", "carte [--svg FICHIER]", say::help_map()),
            ("log [N|all]", "journal [N|tout]", say::help_log()),
            ("why STAT, why not ACTION", "pourquoi VALEUR, pourquoi pas ACTION", say::help_why()),
            ("rules [PATH]", "règles [CHEMIN]", say::help_rules()),
            match self.hosting {
                Some(_) => ("peek [PLAYER]", "secrets [JOUEUR]", say::help_host_peek()),
                None => ("peek", "secrets", say::help_peek()),
            },
            ("seat PLAYER BOT", "siège JOUEUR ROBOT", say::help_seat()),
            ("hint [BOT]", "conseil [ROBOT]", say::help_hint()),
            ("auto [N]", "auto [N]", say::help_auto()),
            ("undo, redo", "annuler, refaire", say::help_undo()),
            ("save FILE, load FILE", "sauver FICHIER, charger FICHIER", say::help_save()),
            ("reload [RULES]", "recharger [RÈGLES]", say::help_reload()),
            ("eval RHAI, set FIELD VALUE", "eval RHAI, set CHAMP VALEUR", say::help_eval()),
            ("record NAME", "enregistrer NOM", say::help_record()),
            ("again", "rejouer", say::help_again()),
            ("quit", "quitter", say::help_quit()),
        ];
        let row = |(english, french, meaning): (&str, &str, Text)| {
            vec![
                if console.lang == Lang::En { english } else { french }.to_owned(),
                meaning.word(console.lang),
            ]
        };
        let link = self.hosting.as_ref().map(|_| ("link [PLAYER]", "lien [JOUEUR]", say::help_link()));
        link.into_iter().chain(rows).map(row).collect()
    }

    /// What `show` takes for a page. Ids are English.
    fn page_word(&self, id: &str) -> String {
        let title = || self.view().page(id).ok().map(|page| page.title.to_lowercase());
        (self.console.lang != Lang::En).then(title).flatten().unwrap_or_else(|| id.to_owned())
    }
}
