# Makes an interactive PowerShell report to termhost, which sets these above this line:
#   $__termhost_mark    what each report starts with
#   $__termhost_folder  where it puts flags, and stages text that cannot simply be typed
#   $__termhost_state   the file in which it wants the shell's state

# PSReadLine redraws the line at each key, takes Enter in a paste as the end, and writes a history.
Remove-Module PSReadLine -Force -ErrorAction Ignore
[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
# Windows PowerShell 5.1 would pipe ASCII to programs.
$global:OutputEncoding = [Text.UTF8Encoding]::new($false)
$global:__termhost_conpty = [Environment]::OSVersion.Platform -eq 'Win32NT'
if ($global:__termhost_conpty) { [Console]::InputEncoding = $global:OutputEncoding }
$global:ProgressPreference = 'SilentlyContinue'
$global:__termhost_before = @{ History = $null; Malformed = $false; Command = ''; Code = 0 }
$global:__termhost_jobs = @{}

# The line editor below prints the prompt, so whatever `prompt` is redefined as must not.
# This is also the moment to take the editor back from a PSReadLine that was imported again.
$ExecutionContext.InvokeCommand.PreCommandLookupAction = {
    param([string] $Name, [Management.Automation.CommandLookupEventArgs] $Lookup)
    if ($Name -eq 'prompt' -and $Lookup.CommandOrigin -eq 'Runspace') {
        ${function:global:PSConsoleHostReadLine} = $global:__termhost_read
        $Lookup.CommandScriptBlock = { "$([char]27)[m" }
    }
}

# ConPTY may pass a mark on at once, but paint the text before it only with its next frame.
function global:__termhost_report([string] $Text) {
    if ($global:__termhost_conpty) { [Threading.Thread]::Sleep(35) }
    [Console]::Out.Write($global:__termhost_mark + $Text)
}

function global:__termhost_escape([string] $Text) {
    return $Text.Replace('%', '%25').Replace("`a", '%07').Replace("`n", '%0A')
}

function global:__termhost_quote([string] $Text) {
    return "'$([Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($Text))'"
}

# The exit code of the last command. $LASTEXITCODE alone would be that of the last native one.
function global:__termhost_code([bool] $Succeeded) {
    $before = $global:__termhost_before
    if ($null -ne $before.Code) { return $before.Code }
    $native = $global:LASTEXITCODE
    $last = Microsoft.PowerShell.Core\Get-History -Count 1
    if ($last -and $last.Id -ne $before.History -and $last.ExecutionStatus -eq 'Stopped') { return 130 }
    # A syntax error leaves $? as it was.
    if ($before.Malformed) { return 1 }
    if ($Succeeded) { return 0 }
    if ($native -and $native -isnot [psobject]) { return $native }
    return 1
}

function global:__termhost_errors([string] $Text) {
    $errors = $null
    [void][Management.Automation.Language.Parser]::ParseInput($Text, [ref] $null, [ref] $errors)
    return , $errors
}

function global:__termhost_is_unfinished([string] $Text) {
    $errors = __termhost_errors $Text
    return $errors.Count -gt 0 -and $errors.Where({ -not $_.IncompleteInput }).Count -eq 0
}

# Reads one command, however many lines it has, or a one-line answer. Returns nothing after Ctrl-C.
function global:__termhost_edit([switch] $Answer, [switch] $Hidden) {
    $echo = if ($Hidden) { [IO.TextWriter]::Null } else { [Console]::Out }
    $text = [Text.StringBuilder]::new()
    $lineStart = 0
    $inReply = $isFinal = $false
    while ($true) {
        $key = [Console]::ReadKey($true)
        $character = [int] $key.KeyChar
        # Alt with Control is AltGr, with which many layouts type ordinary characters.
        $hasAlt = $key.Modifiers.HasFlag([ConsoleModifiers]::Alt) -and -not $key.Modifiers.HasFlag([ConsoleModifiers]::Control)
        if ($inReply) {
            $inReply = $character -ne 7 -and -not ($character -lt 128 -and 'Rcnt\'.Contains([string] $key.KeyChar))
        } elseif ($character -eq 27 -or $hasAlt) {
            # The terminal's answers that a program left unread must not become part of a command.
            $inReply = [Console]::KeyAvailable
        } elseif ($character -eq 3) {
            [Console]::Out.WriteLine('^C')
            return
        } elseif ($character -eq 4 -and $text.Length -eq 0 -and -not $Answer) {
            [Console]::Out.WriteLine()
            return 'exit'
        } elseif ($key.Key -eq 'Enter') {
            [Console]::Out.WriteLine()
            if ($Answer) { return $text.ToString() }
            if (-not (__termhost_is_unfinished $text)) { return $text.ToString() }
            # Given the text itself, PowerShell would ask for the rest.
            if ($isFinal) { return "Invoke-Expression $(__termhost_quote $text)" }
            $lineStart = $text.Append("`n").Length
            __termhost_report "C`a> "
        } elseif ($key.Key -eq 'Backspace' -or $character -eq 21) {
            while ($text.Length -gt $lineStart) {
                $text.Length -= 1
                $echo.Write("`b `b")
                if ($character -ne 21) { break }
            }
        } elseif ($character -eq 0xE000) {
            $staged = [IO.File]::ReadAllText("$global:__termhost_folder/input")
            [void] $text.Append($staged)
            [Console]::Out.Write(($staged.Substring([Math]::Max(0, $staged.Length - 100)) -replace '\p{Cc}', ' '))
        } elseif ($character -eq 0xE002) {
            $isFinal = $true
        } elseif ($character -eq 0xE001) {
            $digits = -join (1..4).ForEach({ [Console]::ReadKey($true).KeyChar })
            if ($digits -match '^[0-9a-f]{4}$') { [void] $text.Append([char] [Convert]::ToInt32($digits, 16)) }
            $echo.Write(' ')
        } elseif ($character -ge 32 -or $character -eq 9) {
            [void] $text.Append($key.KeyChar)
            $echo.Write($key.KeyChar)
        }
    }
}

# Takes what a program has left unread, up to the character with which termhost answers.
function global:__termhost_drop_input {
    if (-not [IO.File]::Exists("$global:__termhost_folder/unread")) { return }
    __termhost_report "W`a"
    $text = [Text.StringBuilder]::new()
    while (($character = [Console]::ReadKey($true).KeyChar) -ne 0xE003) {
        if ($text.Length -lt 200) { [void] $text.Append($character) }
    }
    if ($text.Length -gt 0) { __termhost_report "U$(__termhost_escape $text)`a" }
}

# Reports the processes that `&`, Start-Job and Start-Process have left running.
function global:__termhost_report_jobs([string] $Command) {
    if ($Command -notmatch '&|Start-(Job|Process)') { return }
    $known = $global:__termhost_jobs
    $jobs = @(Microsoft.PowerShell.Core\Get-Job -State Running).Where({ -not $known["job $($_.Id)"] })
    if ($jobs.Count -eq 0 -and $Command -notmatch 'Start-Process') { return }
    $jobs.ForEach({ $known["job $($_.Id)"] = $true })
    $commands = [Collections.Queue]::new(@($jobs.ForEach('Command')))
    foreach ($child in [Diagnostics.Process]::GetProcesses().Where({ $_.Parent.Id -eq $PID })) {
        if ($known[$child.Id]) { continue }
        $known[$child.Id] = $true
        $isJob = $commands.Count -gt 0 -and $child.ProcessName -eq 'pwsh'
        $text = if ($isJob) { $commands.Dequeue() } else { "$($child.CommandLine)" }
        __termhost_report "J$($child.Id);0;$(__termhost_escape ($text.Trim() -replace '(?s)(?<=^.{600}).*'))`a"
    }
}

# PowerShell calls this for each command, and runs what it returns as if it had been typed.
$global:__termhost_read = {
    $succeeded = $?
    Microsoft.PowerShell.Core\Set-StrictMode -Off
    if ($NestedPromptLevel -eq 0) {
        # Commands run in a nested prompt, which is all that their `exit` ends.
        if ($null -eq $global:__termhost_before.Code) {
            $hasExited = $null -ne $global:LASTEXITCODE -and $global:LASTEXITCODE -isnot [psobject]
            $global:__termhost_before.Code = if ($hasExited) { $global:LASTEXITCODE } else { 130 }
            if ($hasExited) { __termhost_report "E$global:LASTEXITCODE`a" }
        }
        return '$Host.EnterNestedPrompt()'
    }
    $code = __termhost_code $succeeded
    $folder = $ExecutionContext.SessionState.Path.CurrentFileSystemLocation.ProviderPath
    $mark = $global:__termhost_mark
    [Console]::TreatControlCAsInput = $true
    try {
        __termhost_drop_input
        __termhost_report_jobs $global:__termhost_before.Command
        do {
            __termhost_save_state
            # This turns the terminal's own echo off, ahead of the first key.
            [void][Console]::KeyAvailable
            __termhost_report "D$code;own;$(__termhost_escape $folder)`a${mark}P`a$ "
            $command = __termhost_edit
            $code = if ($null -eq $command) { 130 } else { 0 }
        } while ([string]::IsNullOrWhiteSpace($command))
    } finally {
        [Console]::TreatControlCAsInput = $false
    }
    # Wrapped, the old code can be told from an equal one that the next native command sets.
    if ($null -ne $global:LASTEXITCODE) { $global:LASTEXITCODE = [psobject] $global:LASTEXITCODE }
    $global:__termhost_before = @{
        History   = (Microsoft.PowerShell.Core\Get-History -Count 1).Id
        Malformed = (__termhost_errors $command).Count -gt 0
        Command   = $command
    }
    __termhost_report "S`a"
    return $command
}
${function:global:PSConsoleHostReadLine} = $global:__termhost_read

# The built-in one prints the whole answer again for each key once it wraps, and hides a password
# in a way that the terminal's modes do not show.
function global:Read-Host {
    [CmdletBinding(PositionalBinding = $false)]
    param([Parameter(Position = 0, ValueFromRemainingArguments)] $Prompt, [switch] $AsSecureString, [switch] $MaskInput)
    $hidden = $AsSecureString -or $MaskInput
    [Console]::TreatControlCAsInput = $true
    try {
        [void][Console]::KeyAvailable
        if ($hidden) { [Console]::Out.Write("${global:__termhost_mark}H`a") }
        if ($Prompt) { [Console]::Out.Write("${Prompt}: ") }
        $answer = __termhost_edit -Answer -Hidden:$hidden
    } finally {
        [Console]::TreatControlCAsInput = $false
        [Console]::Out.Write("${global:__termhost_mark}V`a")
    }
    if ($null -eq $answer) { throw [Management.Automation.PipelineStoppedException]::new() }
    if (-not $AsSecureString) { return $answer }
    return [Net.NetworkCredential]::new('', $answer).SecurePassword
}
