import { nameMistakes } from "../../messages/mistakes/names.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean, type Problem } from "../diagnostic.ts";
import type { Files, Located } from "../files.ts";
import { spanOf, type Token } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";

type Named = Located & { name: Token };

/** One spelling for a name, however its accents were typed. */
export function nameOf(token: Token): string {
  return token.image.normalize("NFC");
}

/** The declarations of one kind by name, and which of them are used. */
export class Names<Declared extends Named> {
  readonly declared = new Map<string, Declared>();
  readonly #used = new Set<string>();
  /** The words of statements that could not be read, which may declare or use a name. */
  readonly #doubtful: Set<string>;

  constructor(
    private readonly kind: "list" | "table" | "condition" | "intent" | "rule",
    declarations: Declared[],
    private readonly files: Files,
  ) {
    const unread = files.ruleFiles.flatMap(({ syntax }) => syntax.unread);
    for (const token of unread.flat()) this.#used.add(nameOf(token));
    this.#doubtful = new Set(unread.flatMap((tokens) => tokens.slice(1, 3).map(nameOf)));
    for (const declaration of declarations) this.#declare(declaration);
  }

  has(token: Token): boolean {
    return this.declared.has(nameOf(token));
  }

  /** The declaration that the token names, if there is one. It then counts as used. */
  use(token: Token): Declared | undefined {
    this.#used.add(nameOf(token));
    return this.declared.get(nameOf(token));
  }

  /** The declaration that the token names. If there is none it says so, with the nearest name or `otherwise`. */
  find(
    token: Token,
    source: SourceFile,
    otherwise: Pick<Problem, "fix" | "replacement">,
  ): Declared | undefined {
    const name = nameOf(token);
    const found = this.declared.get(name);
    const meant = found ? name : nearest(name, this.declared.keys());
    if (meant) this.#used.add(meant);
    if (found || this.files.incomplete || this.#doubtful.has(name)) return found;
    source.report({
      code: `unknown-${this.kind}`,
      at: spanOf(token),
      message: nameMistakes.unknown({ kind: nameMistakes[this.kind](), name }),
      ...(meant ? didYouMean(meant) : otherwise),
    });
    return undefined;
  }

  unused(): Declared[] {
    return [...this.declared].filter(([name]) => !this.#used.has(name)).map(([, declaration]) => declaration);
  }

  #declare(declaration: Declared): void {
    const name = nameOf(declaration.name);
    const first = this.declared.get(name);
    if (name === "__proto__") {
      const message = nameMistakes.reserved();
      declaration.source.report({
        code: "reserved-name",
        at: spanOf(declaration.name),
        message,
        fix: nameMistakes.chooseAnother(),
      });
    }
    if (!first) {
      this.declared.set(name, declaration);
      return;
    }
    const { file, line } = first.source.placeOf(first.name.startOffset);
    const canAdjust = this.kind === "rule" && first.source !== declaration.source;
    declaration.source.report({
      code: "duplicate-name",
      at: spanOf(declaration.name),
      message: nameMistakes.duplicate({ kind: nameMistakes[this.kind](), name, line, file }),
      fix: canAdjust ? nameMistakes.renameOrAdjust({ name }) : nameMistakes.rename(),
    });
  }
}
