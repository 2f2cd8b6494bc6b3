//! A rulebook's Markdown, for the terminal and for paper. It loads nothing and links nowhere, and HTML in it is text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::console::{Console, Done, PLAIN, unbreakable};

fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => None,
        other => Some(other),
    })
}

pub fn to_html(markdown: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, events(&unbreakable(markdown)));
    page
}

pub fn show(console: Console, markdown: &str) -> Done {
    // The next number of each list that is open, if it has numbers.
    let (mut line, mut lists, mut rows) = (String::new(), Vec::new(), Vec::<Vec<String>>::new());
    for event in events(markdown) {
        let ends_a_line = matches!(
            event,
            Event::HardBreak
                | Event::Start(Tag::List(_))
                | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::Heading(_))
        );
        if ends_a_line && !line.trim().is_empty() {
            console.line(
                PLAIN,
                format!("{}{}", "  ".repeat(lists.len().max(1)), std::mem::take(&mut line).trim_end()),
            )?;
        }
        match event {
            Event::Text(text) => line += &text,
            Event::Code(text) => line += &format!("`{text}`"),
            Event::SoftBreak => line.push(' '),
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::End(TagEnd::List(_)) => drop(lists.pop()),
            Event::Start(Tag::Item) => match lists.last_mut() {
                Some(Some(number)) => (line, *number) = (format!("{number}. "), *number + 1),
                _ => line = "- ".into(),
            },
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                rows.last_mut().into_iter().for_each(|row| row.push(std::mem::take(&mut line)))
            }
            Event::End(TagEnd::Table) => console.table(&rows.remove(0), &std::mem::take(&mut rows))?,
            _ => {}
        }
    }
    Ok(())
}
