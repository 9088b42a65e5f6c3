# Installs or upgrades Singularity in <home>\program, puts it on PATH and runs `singularity setup`.
#
#   install.ps1 [--source SOURCE] [--no-setup] [OPTIONS FOR `singularity setup`]
#
#   --source SOURCE        a git URL, a folder or a wheel (default: the clone that holds this script)
#   SINGULARITY_SOURCE     the same, and the only way to name it when this is piped
#   SINGULARITY_HOME       where to install (default: ~\.singularity)
#   SINGULARITY_UV_MIRROR  a mirror of uv's releases; uv is needed only without Python 3.11+
#
# Piped into `iex`, this runs in the user's own session. So it keeps to a scope of its own, puts back the variables
# that it sets, and exits only when it is a file. It is ASCII, which Windows PowerShell 5.1 reads without a BOM.
& {
    $ErrorActionPreference = 'Stop'
    $ProgressPreference = 'SilentlyContinue'

    $PublicSource = ''  # the project's git URL, once it has one; install.sh has the same
    $UvVersion = '0.12.5'
    $UvArchives = @{  # of uv's release: name and SHA-256
        AMD64 = 'uv-x86_64-pc-windows-msvc.zip', '4c4d49d8738847d9b71ba319e49a5688c93eac0fe6204b1df24e98528dddf39a'
        ARM64 = 'uv-aarch64-pc-windows-msvc.zip', '724279317fee6e5fa8ad1908e4eba2bbe764ef1ece5b3f4597927b62b1fe562a'
    }
    $UvMirror = if ($env:SINGULARITY_UV_MIRROR) { $env:SINGULARITY_UV_MIRROR } else { 'https://github.com/astral-sh/uv/releases/download' }
    $FetchedPython = '>=3.11,<3.15'
    $ConnectTimeout = 15  # seconds
    $StallTimeout = 60
    $Entry = 'import sys; del sys.argv[0]; from singularity.cli.main import main; main()'

    $OnWindows = [Environment]::OSVersion.Platform -eq 'Win32NT'
    $VenvPython = if ($OnWindows) { 'Scripts\python.exe' } else { 'bin/python' }
    $HomeFolder = if ($env:SINGULARITY_HOME) { $env:SINGULARITY_HOME } else { Join-Path $HOME '.singularity' }
    $HomeFolder = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($HomeFolder)
    $Program = Join-Path $HomeFolder 'program'
    $Manifest = Join-Path $Program 'manifest'
    $Commands = Join-Path $Program 'bin'
    $Venv = Join-Path $Program 'venv'
    $Staging = Join-Path $Program "staging.$PID"

    function Test-There($Path) { Test-Path -LiteralPath $Path }

    function Remove-Folder($Path) { Remove-Item -LiteralPath $Path -Recurse -Force -ErrorAction SilentlyContinue }

    # Runs a step, and shows its output only if it fails.
    function Invoke-Step($Failure, $Command, $Arguments) {
        $ErrorActionPreference = 'Continue'  # or 5.1 takes any line on stderr for a failure
        $global:LASTEXITCODE = 1
        $output = try { & $Command @Arguments 2>&1 } catch { $_.Exception.Message }
        if ($global:LASTEXITCODE) {
            $output | Select-Object -Last 15 | ForEach-Object { Write-Host "$_" }
            throw $Failure
        }
    }

    # Returns the source that the arguments name, and the other arguments.
    function Split-Arguments($Words) {
        $source, $others = $env:SINGULARITY_SOURCE, @()
        for ($at = 0; $at -lt $Words.Count; $at++) {
            if ($Words[$at] -eq '--source') {
                if (++$at -eq $Words.Count) { throw '--source needs a git URL, a folder or a wheel.' }
                $source = $Words[$at]
            } elseif ($Words[$at] -like '--source=*') {
                $source = $Words[$at].Substring('--source='.Length)
            } else {
                $others += $Words[$at]
            }
        }
        $source, $others
    }

    function Get-Source($Named) {
        if ($Named) { return $Named }
        $project = if ($PSScriptRoot) { Join-Path $PSScriptRoot 'pyproject.toml' }
        if ($project -and (Test-There $project) -and (Select-String -LiteralPath $project -Quiet 'singularity-memory')) {
            return $PSScriptRoot
        }
        if ($PublicSource) { return $PublicSource }
        throw 'Name a git URL, a folder or a wheel with --source, or set SINGULARITY_SOURCE.'
    }

    # A name on PATH proves nothing: Windows has a `python` that only opens its store.
    function New-EnvironmentFromOwnPython {
        $ErrorActionPreference = 'Continue'
        $make = 'import sys, venv; assert sys.version_info >= (3, 11); venv.main(sys.argv[1:])'
        foreach ($python in Get-Command py, python3, python -CommandType Application -ErrorAction SilentlyContinue) {
            & $python -I -c $make (Join-Path $Staging 'venv') 2>&1 | Out-Null
            if ($global:LASTEXITCODE -eq 0) { return $true }
            Remove-Folder (Join-Path $Staging 'venv')
        }
        $false
    }

    function Get-Uv {
        $machine = "$env:PROCESSOR_ARCHITEW6432"  # set only in a 32-bit shell
        if (-not $machine) { $machine = "$env:PROCESSOR_ARCHITECTURE" }
        if (-not $UvArchives[$machine]) { throw 'There is no uv pinned for this machine. Install Python 3.11 or newer.' }
        $name, $sum = $UvArchives[$machine]
        $url = "$($UvMirror.TrimEnd('/'))/$UvVersion/$name"
        $archive = Join-Path $Staging 'uv.zip'
        Write-Host "Downloading uv $UvVersion, as there is no Python 3.11+ ..."
        try {
            $response = Invoke-WebRequest $url -UseBasicParsing -TimeoutSec $ConnectTimeout
        } catch {
            throw "Could not download ${url}: $($_.Exception.Message)"
        }
        [IO.File]::WriteAllBytes($archive, $response.RawContentStream.ToArray())
        if ((Get-FileHash -LiteralPath $archive -Algorithm SHA256).Hash -ne $sum) {
            throw "The download of uv has the wrong checksum, so it was not run: $url"
        }
        Add-Type -AssemblyName System.IO.Compression.FileSystem
        [IO.Compression.ZipFile]::ExtractToDirectory($archive, (Join-Path $Staging 'uv'))
        Join-Path $Staging 'uv/uv.exe'
    }

    # A folder is copied, because a build leaves files in the folder that it is run in.
    function Get-Installable($Source, $Python) {
        if ($Source -like '*.whl') { return $Source }
        $copy = Join-Path $Staging 'source'
        $failure = 'Could not get the source. It must be a git URL, a folder or a wheel.'
        if (Test-There "$Source/pyproject.toml") {
            $skipped = "shutil.ignore_patterns('.*', 'build', '*.egg-info', 'staging.*')"
            $code = "import shutil, sys; shutil.copytree(sys.argv[1], sys.argv[2], ignore=$skipped)"
            Invoke-Step $failure $Python @('-I', '-c', $code, $Source.TrimEnd('\'), $copy)
        } else {
            Invoke-Step $failure git @(
                '-c', 'http.lowSpeedLimit=1', '-c', "http.lowSpeedTime=$StallTimeout",
                'clone', '--quiet', '--depth', '1', '--', ($Source -replace '^git\+'), $copy)
        }
        $copy
    }

    # An upgrade keeps the extras that the user has added.
    function Add-Extras($Package) {
        $ErrorActionPreference = 'Continue'
        $ask = 'from singularity.cli.extras import added; print(added())'
        $extras = try { & (Join-Path $Venv $VenvPython) -I -c $ask 2>$null } catch { '' }
        if (-not $extras) { return $Package }
        Write-Host "Keeping the extras $extras."
        if ($Package -like '*://*') { "singularity-memory$extras @ $Package" } else { "$Package$extras" }
    }

    function Build-Environment($Source) {
        $new = Join-Path (Join-Path $Staging 'venv') $VenvPython
        $failure = 'Could not install the program; nothing was changed.'
        if (New-EnvironmentFromOwnPython) {
            $pip = '-I', '-m', 'pip', '--no-cache-dir', '--no-input', '--timeout', $ConnectTimeout
            # An older Python brings setuptools, whose start-up file would slow every hook.
            Invoke-Step $failure $new ($pip + 'uninstall', '--yes', 'setuptools')
            Invoke-Step $failure $new ($pip + 'install', (Add-Extras (Get-Installable $Source $new)))
        } else {
            $uv = Get-Uv
            $private = '--no-config', '--cache-dir', (Join-Path $Staging 'cache')
            $env:UV_PYTHON_INSTALL_DIR = Join-Path $Program 'python'
            Invoke-Step 'uv could not fetch a Python. Install Python 3.11 or newer, then run this again.' $uv (
                $private + 'venv', '--no-project', '--python', $FetchedPython, (Join-Path $Staging 'venv'))
            $package = Add-Extras (Get-Installable $Source $new)
            # This uv is not kept, so pip is what adds an extra later.
            Invoke-Step $failure $uv ($private + 'pip', 'install', '--compile-bytecode', '--python', $new, $package, 'pip')
        }
        Invoke-Step 'The new version does not start; nothing was changed.' $new @(
            '-I', '-c', 'import singularity.cli.hook; from singularity.cli.main import main; main()', '--version')
    }

    # The new environment takes the old one's path only once it works, so the path that hooks name stays valid.
    function Install-Program($Source) {
        if (-not (Test-There $Manifest) -and (Test-There $Program) -and (Get-ChildItem -LiteralPath $Program -Force)) {
            throw "$Program holds something else. Move it, or choose another SINGULARITY_HOME."
        }
        $made = if (Test-There $HomeFolder) { $Program } else { $HomeFolder }
        $previous = Join-Path $Staging 'previous'
        [IO.Directory]::CreateDirectory($Staging) | Out-Null
        [IO.File]::AppendAllText($Manifest, '')
        try {
            Write-Host "Installing Singularity in $Program ..."
            Build-Environment $Source
            try {
                if (Test-There $Venv) { [IO.Directory]::Move($Venv, $previous) }
            } catch {
                throw 'Singularity is in use; nothing was changed. Close your agents, then run this again.'
            }
            [IO.Directory]::Move((Join-Path $Staging 'venv'), $Venv)
        } finally {
            if (-not (Test-There $Venv) -and (Test-There $previous)) { [IO.Directory]::Move($previous, $Venv) }
            Remove-Folder $Staging
            if (-not (Test-There $Venv) -and -not [IO.File]::ReadAllText($Manifest)) { Remove-Folder $made }
        }
    }

    # A moved environment's own scripts name its old path, so the command is a script of ours. Its paths are relative,
    # as cmd would misread an accent in one. It ends on the line that runs Python, since `uninstall` deletes it.
    function Write-Command($Name) {
        [IO.Directory]::CreateDirectory($Commands) | Out-Null
        [IO.File]::WriteAllText((Join-Path $Commands "$Name.cmd"), (@(
            '@setlocal'
            '@if not defined SINGULARITY_HOME set "SINGULARITY_HOME=%~dp0..\.."'
            "@`"%~dp0..\venv\Scripts\python.exe`" -I -c `"$Entry`" $Name %* & exit /b"
        ) -join "`r`n") + "`r`n")
    }

    function Install-Commands {
        Write-Command 'singularity-memory'
        $other = Get-Command singularity -CommandType Application -ErrorAction SilentlyContinue |
            Where-Object { (Split-Path $_.Source) -ne $Commands } | Select-Object -First 1
        if ($other) {
            Write-Host "Another ``singularity`` is at $($other.Source), and stays as it is. Use ``singularity-memory``."
            return 'singularity-memory'
        }
        Write-Command 'singularity'
        'singularity'
    }

    # The folder goes last, where it can shadow nothing. The registry is written directly, because
    # [Environment]::SetEnvironmentVariable would expand every %NAME% in the user's PATH for good.
    function Add-ToPath {
        $key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
        $path = $key.GetValue('Path', '', 'DoNotExpandEnvironmentNames')
        if ($path -split ';' -notcontains $Commands) {
            [IO.File]::AppendAllText($Manifest, "user-path`t$Commands`t`n")  # see adapters/home/installation.py
            $key.SetValue('Path', $(if ($path) { "$path;$Commands" } else { $Commands }), 'ExpandString')
            # Deleting a variable that is not there makes Windows tell new terminals about the change.
            [Environment]::SetEnvironmentVariable('SINGULARITY_INSTALLING', [NullString]::Value, 'User')
        }
        if ($env:PATH -split ';' -notcontains $Commands) { $env:PATH += ";$Commands" }
    }

    $saved = $env:SINGULARITY_HOME, $env:UV_PYTHON_INSTALL_DIR
    try {
        if (-not (Get-Command git -ErrorAction SilentlyContinue)) { throw 'Singularity needs git. Install it, then run this again.' }
        $named, $options = Split-Arguments $args
        Install-Program (Get-Source $named)
        $command = Install-Commands
        if ($OnWindows) { Add-ToPath }
        if ($options -contains '--no-setup') {
            Write-Host "Installed. Next: $command setup"
            $global:LASTEXITCODE = 0
        } else {
            $env:SINGULARITY_HOME = $HomeFolder
            $ErrorActionPreference = 'Continue'
            & (Join-Path $Venv $VenvPython) -I -c $Entry $command setup @options
        }
    } catch {
        [Console]::Error.WriteLine("install.ps1: $($_.Exception.Message)")
        $global:LASTEXITCODE = 1
    } finally {
        $env:SINGULARITY_HOME, $env:UV_PYTHON_INSTALL_DIR = $saved
    }
    if ($PSCommandPath) { exit $global:LASTEXITCODE }
} @args
