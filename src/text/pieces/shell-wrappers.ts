/** How a program that starts another one takes its arguments. */
export interface Wrapper {
  /** Its options that stand alone, and those that a value follows. Any other option cannot be followed. */
  flags: RegExp;
  valued?: RegExp;
  /** How many arguments of its own come before the command, as `timeout`'s length does. */
  operands?: number;
  /** The rest of its arguments are joined and read by a shell. */
  joins?: true;
}

const NONE = /^$/;

// biome-ignore format: a table
export const WRAPPERS = new Map<string, Wrapper>(Object.entries({
  sudo: { flags: /^-[AbEHknPSis]+$/, valued: /^(?:-[AbEHknPS]*[ugpCDhRTU]|--(?:user|group|chdir))$/ },
  doas: { flags: /^-n$/, valued: /^-u$/ },
  env: { flags: /^(?:-[i0v]*|--ignore-environment)$/, valued: /^(?:-[uC]|--unset|--chdir)$/ },
  xargs: { flags: /^(?:-[0rtpx]+|-[InPLds].+|-i.*|--null|--no-run-if-empty|--verbose)$/, valued: /^-[0rt]*[InPLdsaE]$/ },
  timeout: { flags: /^(?:-v|--foreground|--preserve-status)$/, valued: /^-[sk]$/, operands: 1 },
  nice: { flags: /^-n?-?\d+$/, valued: /^-n$/ },
  ionice: { flags: /^-(?:t|[cn]\d)$/, valued: /^-[cn]$/ },
  time: { flags: /^-[pva]+$/, valued: /^-[fo]$/ },
  stdbuf: { flags: /^-[ioe].+$/, valued: /^-[ioe]$/ },
  exec: { flags: /^-[cl]+$/, valued: /^-a$/ },
  command: { flags: /^-p$/ },
  setsid: { flags: /^-[cfw]+$/ },
  strace: { flags: /^-[fctT]+$/, valued: /^-[eops]$/ },
  chroot: { flags: NONE, operands: 1 },
  flock: { flags: /^-[nsxu]+$/, valued: /^-w$/, operands: 1 },
  nohup: { flags: NONE },
  builtin: { flags: NONE },
  busybox: { flags: NONE },
  eval: { flags: NONE, joins: true },
  watch: { flags: /^-(?:[dtegc]+|n[\d.]+)$/, valued: /^-n$/, joins: true },
  ssh: { flags: /^-[46AaCfnqTtvXx]+$/, valued: /^-[iplFJoLRD]$/, operands: 1, joins: true },
}));

/** These run the text after `-c`. Given neither that nor a file, they run their input. */
export const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "su"]);

/** These change what later words mean, or build commands from their input. */
export const OPAQUE = new Set(["alias", "parallel"]);

/** Programs, each with the arguments that have it run code which is not read here. `-` is also no argument at all. */
export const RUNS_CODE: [program: RegExp, argument: RegExp][] = [
  [/^(?:python|pypy)[\d.]*$/, /^(?:-[BEIOSbdqsu]*c|-$)/],
  [/^(?:node|nodejs|bun|deno|tsx)$/, /^(?:-[ep]+$|--(?:eval|print)\b|eval$|-$)/],
  [/^(?:perl|ruby|lua|Rscript|osascript)[\d.]*$/, /^(?:-[\dalnpiw]*[eE]|-$)/],
  [/^php[\d.]*$/, /^-r?$/],
  [/^(?:pwsh|powershell|cmd)(?:\.exe)?$/i, /^(?:[-/][cek]|-$)/i],
  [/^[gmn]?awk$/, /\bsystem\s*\(|\|\s*(?:getline|")/],
  [/^(?:docker|docker-compose|podman|nerdctl|kubectl|oc|lxc)$/, /^(?:exec|run|debug)$/],
];

/** Variables that change which program a name starts, or make it run other code. */
export const LOADS_CODE = /^(?:PATH|(?:DY)?LD_\w+|BASH_ENV|ENV|PROMPT_COMMAND|\w*PAGER|GIT_SSH\w*)\+?=/;
