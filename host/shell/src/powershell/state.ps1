
# A shell's folder, variables, functions and aliases, as a script that gives them to another.

function global:__termhost_names([string] $Drive) {
    $ExecutionContext.InvokeProvider.ChildItem.GetNames($Drive, 'ReturnMatchingContainers', $false)
}

function global:__termhost_print_state {
    $builtins = $global:__termhost_builtins
    "Set-Location -LiteralPath $(__termhost_quote $ExecutionContext.SessionState.Path.CurrentLocation.Path)"
    'Remove-Item Env:*'
    foreach ($it in [Environment]::GetEnvironmentVariables().GetEnumerator()) {
        "[Environment]::SetEnvironmentVariable($(__termhost_quote $it.Key), $(__termhost_quote $it.Value))"
    }
    foreach ($it in Microsoft.PowerShell.Utility\Get-Variable -Scope Global) {
        $isBuiltin = $builtins.Contains("Variable:$($it.Name)") -or $it.Name -like '__termhost*'
        if ($isBuiltin -and $it.Name -notlike '*Preference') { continue }
        # Plain values keep their types. Other objects keep their properties, as they do in a job.
        $known = $global:__termhost_large[$it.Name]
        if ($known -and [object]::ReferenceEquals($known.Value, $it.Value)) { $known.Line; continue }
        $value = if ($it.Value -is [scriptblock]) {
            "[scriptblock]::Create($(__termhost_quote $it.Value))"
        } else {
            $xml = [Management.Automation.PSSerializer]::Serialize($it.Value, 2)
            "[Management.Automation.PSSerializer]::Deserialize($(__termhost_quote $xml))"
        }
        $line = "Set-Variable $(__termhost_quote $it.Name) -Scope Global -Value ($value)"
        # To write a large value again at each prompt would take seconds.
        $global:__termhost_large[$it.Name] = if ($line.Length -gt 100KB) { @{ Value = $it.Value; Line = $line } }
        $line
    }
    foreach ($drive in 'Function:', 'Alias:') {
        foreach ($name in (__termhost_names $drive).Where({ -not $builtins.Contains("$drive$_") })) {
            $it = $ExecutionContext.InvokeProvider.Item.Get(@("$drive$name"), $false, $true)[0]
            $definition = __termhost_quote $it.Definition
            if ($it.Module.Path) {
                "Import-Module -Global $(__termhost_quote $it.Module.Path)"
            } elseif ($drive -eq 'Alias:') {
                "Set-Alias -Scope Global $(__termhost_quote $name) $definition"
            } else {
                "Set-Item -LiteralPath $(__termhost_quote "Function:global:$name") -Value $definition"
            }
        }
    }
    "# end`n"
}

function global:__termhost_save_state {
    if ([IO.File]::Exists("$global:__termhost_folder/unchanged")) { return }
    try { [IO.File]::WriteAllText($global:__termhost_state, (__termhost_print_state) -join "`n") } catch { }
}

$global:__termhost_large = @{}
$global:__termhost_builtins = [Collections.Generic.HashSet[string]] @(
    & { foreach ($drive in 'Variable:', 'Function:', 'Alias:') { (__termhost_names $drive).ForEach({ "$drive$_" }) } }
    'Variable:LASTEXITCODE'
)
if ([IO.File]::Exists("$PSScriptRoot/inherited")) {
    & ([scriptblock]::Create([IO.File]::ReadAllText("$PSScriptRoot/inherited"))) 2>$null
}
