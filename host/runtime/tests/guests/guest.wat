;; What the test guests share. `guest.rs` fills in the capitals.
;;
;; A string is a pointer and a length. Imports and exports both return through address 0: a tag,
;; then a value or two strings. So a guest passes on the failure of an import by returning at once.
(module
  IMPORTS
  (import "termhost:plugin/host@1.5.0" "log" (func $log (param i32 i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "open" (func $raw-open (param i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "send"
    (func $raw-send (param i32 i32 i32 i32 i32 i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "read-new"
    (func $raw-read-new (param i32 i32 i32 i32 i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "read-history"
    (func $raw-read-history (param i32 i32 i32 i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "read-screen"
    (func $raw-read-screen (param i32 i32 i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "signal" (func $raw-signal (param i32 i32 i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "list" (func $raw-list (param i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "close" (func $raw-close (param i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "[constructor]open-options"
    (func $new-options (result i32)))
  (import "termhost:plugin/terminal@1.5.0" "[method]open-options.set-name"
    (func $set-name (param i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "[method]open-options.set-cwd"
    (func $set-cwd (param i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "[constructor]input" (func $new-input (result i32)))
  (import "termhost:plugin/terminal@1.5.0" "[method]input.set-text"
    (func $set-text (param i32 i32 i32)))
  (import "termhost:plugin/terminal@1.5.0" "[constructor]page" (func $new-page (result i32)))
  (import "termhost:plugin/terminal@1.5.0" "[method]report.text" (func $text (param i32 i32)))
  (import "termhost:plugin/host@1.5.0" "settings"
    (func $settings (param i32)))
  (import "termhost:plugin/environment@1.5.0" "get"
    (func $raw-variable (param i32 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "read"
    (func $raw-read (param i32 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "read-part"
    (func $raw-read-part (param i32 i32 i64 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "list"
    (func $raw-list-folder (param i32 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "metadata"
    (func $raw-metadata (param i32 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "write"
    (func $raw-write (param i32 i32 i32 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "make-folder"
    (func $raw-make-folder (param i32 i32 i32)))
  (import "termhost:plugin/files@1.5.0" "remove"
    (func $raw-remove (param i32 i32 i32)))
  (import "termhost:plugin/http@1.5.0" "send"
    (func $raw-fetch (param i32 i32)))
  (import "termhost:plugin/http@1.5.0" "[constructor]request"
    (func $request (param i32 i32 i32 i32) (result i32)))
  (import "termhost:plugin/http@1.5.0" "[method]request.add-header"
    (func $raw-header (param i32 i32 i32 i32 i32)))
  (import "termhost:plugin/http@1.5.0" "[method]request.set-body"
    (func $raw-body (param i32 i32 i32)))
  (import "termhost:plugin/http@1.5.0" "[method]request.set-timeout-ms"
    (func $raw-timeout (param i32 i32)))
  (import "termhost:plugin/store@1.5.0" "get"
    (func $raw-get (param i32 i32 i32)))
  (import "termhost:plugin/store@1.5.0" "keys"
    (func $raw-keys (param i32)))
  (import "termhost:plugin/store@1.5.0" "set"
    (func $raw-set (param i32 i32 i32 i32 i32)))
  (import "termhost:plugin/store@1.5.0" "remove"
    (func $raw-unset (param i32 i32 i32)))
  (import "termhost:plugin/store@1.5.0" "swap"
    (func $raw-swap (param i32 i32 i32 i32 i32 i32 i32 i32 i32)))

  (memory (export "memory") 512)
  (global $free (mut i32) (i32.const 0x10000))
  (data (i32.const 32) "{}")
  DATA

  (func $allocate (export "cabi_realloc") (param i32 i32 i32) (param $bytes i32) (result i32)
    (global.get $free)
    (global.set $free
      (i32.and (i32.add (global.get $free) (i32.add (local.get $bytes) (i32.const 7)))
        (i32.const -8))))

  ;; A string of the letter x.
  (func $filler (param $bytes i32) (result i32 i32)
    (local $start i32)
    (local.set $start (call $allocate (i32.const 0) (i32.const 0) (i32.const 1) (local.get $bytes)))
    (memory.fill (local.get $start) (i32.const 120) (local.get $bytes))
    (local.get $start) (local.get $bytes))

  ;; Sets the result: 0, text and fields, or 1, code and message.
  (func $result (param i32 i32 i32 i32 i32)
    (i32.store (i32.const 0) (local.get 0))
    (i32.store (i32.const 4) (local.get 1))
    (i32.store (i32.const 8) (local.get 2))
    (i32.store (i32.const 12) (local.get 3))
    (i32.store (i32.const 16) (local.get 4)))

  (func $say (param i32 i32)
    (call $result (i32.const 0) (local.get 0) (local.get 1) (i32.const 32) (i32.const 2)))

  (func $failed (result i32)
    (i32.load8_u (i32.const 0)))

  ;; Sets the result to the failure that an import returned, or else to "done".
  (func $say-outcome
    (if (i32.eqz (call $failed)) (then (call $say 'done'))))

  ;; The same, for an import that returns a string or bytes.
  (func $say-string
    (if (i32.eqz (call $failed))
      (then (call $say (i32.load (i32.const 4)) (i32.load (i32.const 8))))))

  ;; The same, for one that returns a string or "none".
  (func $say-option
    (if (call $failed) (then (return)))
    (if (i32.load8_u (i32.const 4))
      (then (call $say (i32.load (i32.const 8)) (i32.load (i32.const 12))))
      (else (call $say 'none'))))

  (func $recurse
    (call $recurse))

  (func $variable (param i32 i32)
    (call $raw-variable (local.get 0) (local.get 1) (i32.const 0))
    (call $say-option))

  (func $read (param i32 i32)
    (call $raw-read (local.get 0) (local.get 1) (i32.const 0))
    (call $say-string))

  ;; Says the name and kind of each entry, as in "a:file b:link ".
  (func $list-folder (param i32 i32)
    (local $entry i32) (local $left i32) (local $start i32)
    (call $raw-list-folder (local.get 0) (local.get 1) (i32.const 0))
    (if (call $failed) (then (return)))
    (local.set $entry (i32.load (i32.const 4)))
    (local.set $left (i32.load (i32.const 8)))
    (local.set $start (global.get $free))
    (loop $next
      (if (local.get $left)
        (then
          (call $append (i32.load (local.get $entry)) (i32.load offset=4 (local.get $entry)))
          (call $append ':')
          (call $append
            (i32.load offset=8 (local.get $entry)) (i32.load offset=12 (local.get $entry)))
          (call $append ' ')
          (local.set $entry (i32.add (local.get $entry) (i32.const 40)))
          (local.set $left (i32.sub (local.get $left) (i32.const 1)))
          (br $next))))
    (call $say (local.get $start) (i32.sub (global.get $free) (local.get $start))))

  (func $append (param i32 i32)
    (memory.copy (global.get $free) (local.get 0) (local.get 1))
    (global.set $free (i32.add (global.get $free) (local.get 1))))

  ;; Says the kind of what is at this path. An entry is aligned to 8, so it has a place of its own.
  (func $kind (param i32 i32)
    (call $raw-metadata (local.get 0) (local.get 1) (i32.const 0xff00))
    (if (i32.load8_u (i32.const 0xff00))
      (then
        (i32.store (i32.const 0) (i32.const 1))
        (memory.copy (i32.const 4) (i32.const 0xff08) (i32.const 16)))
      (else (call $say (i32.load (i32.const 0xff10)) (i32.load (i32.const 0xff14))))))

  (func $write (param i32 i32 i32 i32)
    (call $raw-write (local.get 0) (local.get 1) (local.get 2) (local.get 3) (i32.const 0))
    (call $say-outcome))

  (func $make-folder (param i32 i32)
    (call $raw-make-folder (local.get 0) (local.get 1) (i32.const 0))
    (call $say-outcome))

  (func $remove (param i32 i32)
    (call $raw-remove (local.get 0) (local.get 1) (i32.const 0))
    (call $say-outcome))

  (func $get (param i32 i32)
    (call $raw-get (local.get 0) (local.get 1) (i32.const 0))
    (call $say-option))

  (func $set (param i32 i32 i32 i32)
    (call $raw-set (local.get 0) (local.get 1) (local.get 2) (local.get 3) (i32.const 0))
    (call $say-outcome))

  ;; These three change a request, and return it.
  (func $header (param i32 i32 i32 i32 i32) (result i32)
    (call $raw-header (local.get 0) (local.get 1) (local.get 2) (local.get 3) (local.get 4))
    (local.get 0))

  (func $body (param i32 i32 i32) (result i32)
    (call $raw-body (local.get 0) (local.get 1) (local.get 2))
    (local.get 0))

  (func $timeout (param i32 i32) (result i32)
    (call $raw-timeout (local.get 0) (local.get 1))
    (local.get 0))

  ;; Sends this request, and says the body of the response.
  (func $fetch (param i32)
    (call $raw-fetch (local.get 0) (i32.const 0))
    (if (call $failed) (then (return)))
    (call $say (i32.load (i32.const 24)) (i32.load (i32.const 28))))

  ;; Opens a terminal with this name, in this folder.
  (func $open (param i32 i32 i32 i32)
    (local $options i32)
    (local.set $options (call $new-options))
    (call $set-name (local.get $options) (local.get 0) (local.get 1))
    (call $set-cwd (local.get $options) (local.get 2) (local.get 3))
    (call $raw-open (local.get $options) (i32.const 0))
    (call $say-outcome))

  ;; Sends this terminal this text, and asks for all of the output.
  (func $send (param i32 i32 i32 i32)
    (local $input i32)
    (local.set $input (call $new-input))
    (call $set-text (local.get $input) (local.get 2) (local.get 3))
    (call $raw-send (local.get 0) (local.get 1) (local.get $input)
      (i32.const 0) (i32.const 0) (i32.const 1) (i32.const -1) (i32.const 0))
    (if (call $failed) (then (return)))
    (call $text (i32.load (i32.const 4)) (i32.const 0))
    (call $say (i32.load (i32.const 0)) (i32.load (i32.const 4))))

  (func (export "termhost:plugin/tools@1.5.0#describe") (result i32)
    DESCRIBE
    (call $say)
    ;; A lone string has no tag.
    (i32.const 4))

  (func (export "termhost:plugin/tools@1.5.0#call")
    (param i32 i32) (param $arguments i32) (param $arguments-bytes i32) (result i32)
    CALL
    (i32.const 0)))
