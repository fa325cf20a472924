//! The resources that hold options. A setter cannot fail, so the first wrong value replaces the
//! options, and the function that is given them reports it.

use std::time::Duration;

use termhost_types::{Error, Grant, Input, Open, Page, Pattern, Position, Size, Wait};
use wasmtime::Result;
use wasmtime::component::Resource;

use crate::bindings::termhost::plugin::terminal as wit;
use crate::call::Call;
use crate::held::{InputOptions, OpenOptions, Options, PageOptions, WaitOptions};

/// The most that a compiled pattern takes.
const PATTERN_BYTES: usize = 4 << 20;
const PAGE_LINES: u64 = 500;

impl Call {
    fn set<T: 'static>(
        &mut self,
        handle: Resource<Options<T>>,
        bytes: usize,
        change: impl FnOnce(&mut T),
    ) -> Result<()> {
        self.try_set(handle, bytes, |options| {
            change(options);
            Ok(())
        })
    }

    fn try_set<T: 'static>(
        &mut self,
        handle: Resource<Options<T>>,
        bytes: usize,
        change: impl FnOnce(&mut T) -> Result<(), Error>,
    ) -> Result<()> {
        let held = self.grow(&handle, bytes)?;
        if let Ok(options) = held
            && let Err(error) = change(options)
        {
            *held = Err(error);
        }
        Ok(())
    }
}

impl wit::HostOpenOptions for Call {
    fn new(&mut self) -> Result<Resource<OpenOptions>> {
        self.hold(Ok(Open::default()), 0)
    }

    fn set_shell(&mut self, this: Resource<OpenOptions>, shell: String) -> Result<()> {
        self.try_set(this, 0, |open| shell.parse().map(|shell| open.shell = shell))
    }

    fn set_name(&mut self, this: Resource<OpenOptions>, name: String) -> Result<()> {
        self.set(this, name.len(), |open| open.name = Some(name))
    }

    fn set_cwd(&mut self, this: Resource<OpenOptions>, cwd: String) -> Result<()> {
        self.set(this, cwd.len(), |open| open.cwd = Some(cwd.into()))
    }

    fn add_env(&mut self, this: Resource<OpenOptions>, name: String, value: String) -> Result<()> {
        self.set(this, name.len() + value.len(), |open| open.env.push((name, value)))
    }

    fn add_writable(&mut self, this: Resource<OpenOptions>, folder: String) -> Result<()> {
        self.set(this, folder.len(), |open| open.writable.push(folder.into()))
    }

    fn set_rows(&mut self, this: Resource<OpenOptions>, rows: u32) -> Result<()> {
        self.try_set(this, 0, |it| {
            Size::new(rows, it.size.cols().into()).map(|size| it.size = size)
        })
    }

    fn set_cols(&mut self, this: Resource<OpenOptions>, cols: u32) -> Result<()> {
        self.try_set(this, 0, |it| {
            Size::new(it.size.rows().into(), cols).map(|size| it.size = size)
        })
    }

    fn drop(&mut self, this: Resource<OpenOptions>) -> Result<()> {
        self.release(this)
    }
}

impl wit::HostInput for Call {
    fn new(&mut self) -> Result<Resource<InputOptions>> {
        self.hold(Ok(Input::default()), 0)
    }

    fn set_command(&mut self, this: Resource<InputOptions>, command: String) -> Result<()> {
        self.set(this, command.len(), |input| input.command = Some(command))
    }

    fn set_text(&mut self, this: Resource<InputOptions>, text: String) -> Result<()> {
        self.set(this, text.len(), |input| input.text = Some(text))
    }

    fn add_key(&mut self, this: Resource<InputOptions>, key: String) -> Result<()> {
        self.try_set(this, 0, |input| key.parse().map(|key| input.keys.push(key)))
    }

    fn set_submit(&mut self, this: Resource<InputOptions>, submit: bool) -> Result<()> {
        self.set(this, 0, |input| input.submit = Some(submit))
    }

    fn set_only_if(&mut self, this: Resource<InputOptions>, state: String) -> Result<()> {
        self.try_set(this, 0, |input| state.parse().map(|guard| input.only_if = Some(guard)))
    }

    fn set_paste(&mut self, this: Resource<InputOptions>, paste: bool) -> Result<()> {
        self.set(this, 0, |input| input.paste = Some(paste))
    }

    fn add_access(
        &mut self,
        this: Resource<InputOptions>,
        kind: String,
        value: String,
    ) -> Result<()> {
        self.try_set(this, value.len(), |input| {
            kind.parse().map(|kind| input.access.push(Grant { kind, value }))
        })
    }

    fn set_justification(&mut self, this: Resource<InputOptions>, text: String) -> Result<()> {
        self.set(this, text.len(), |input| input.justification = Some(text))
    }

    fn set_rows(&mut self, this: Resource<InputOptions>, rows: u32) -> Result<()> {
        self.set(this, 0, |input| input.rows = Some(rows))
    }

    fn set_cols(&mut self, this: Resource<InputOptions>, cols: u32) -> Result<()> {
        self.set(this, 0, |input| input.cols = Some(cols))
    }

    fn drop(&mut self, this: Resource<InputOptions>) -> Result<()> {
        self.release(this)
    }
}

impl wit::HostWait for Call {
    fn new(&mut self) -> Result<Resource<WaitOptions>> {
        self.hold(Ok(Wait::default()), 0)
    }

    fn set_pattern(&mut self, this: Resource<WaitOptions>, pattern: String) -> Result<()> {
        self.try_set(this, PATTERN_BYTES, |wait| {
            Pattern::new("waitFor", &pattern).map(|pattern| wait.pattern = Some(pattern))
        })
    }

    fn set_until_done(&mut self, this: Resource<WaitOptions>, until_done: bool) -> Result<()> {
        self.set(this, 0, |wait| wait.until_done = until_done)
    }

    fn set_timeout_ms(&mut self, this: Resource<WaitOptions>, timeout_ms: u32) -> Result<()> {
        self.set(this, 0, |wait| wait.timeout = Duration::from_millis(timeout_ms.into()))
    }

    fn drop(&mut self, this: Resource<WaitOptions>) -> Result<()> {
        self.release(this)
    }
}

impl wit::HostPage for Call {
    fn new(&mut self) -> Result<Resource<PageOptions>> {
        let position = Position::Back(0);
        self.hold(Ok(Page { position, count: PAGE_LINES, search: None, command: None }), 0)
    }

    fn set_offset(&mut self, this: Resource<PageOptions>, offset: u64) -> Result<()> {
        self.set(this, 0, |page| page.position = Position::Back(offset))
    }

    fn set_from_line(&mut self, this: Resource<PageOptions>, line: u64) -> Result<()> {
        self.set(this, 0, |page| page.position = Position::From(line))
    }

    fn set_count(&mut self, this: Resource<PageOptions>, count: u32) -> Result<()> {
        self.set(this, 0, |page| page.count = count.into())
    }

    fn set_search(&mut self, this: Resource<PageOptions>, pattern: String) -> Result<()> {
        self.try_set(this, PATTERN_BYTES, |page| {
            Pattern::new("search", &pattern).map(|pattern| page.search = Some(pattern))
        })
    }

    fn set_command(&mut self, this: Resource<PageOptions>, id: i32) -> Result<()> {
        self.set(this, 0, |page| page.command = Some(id.into()))
    }

    fn drop(&mut self, this: Resource<PageOptions>) -> Result<()> {
        self.release(this)
    }
}
