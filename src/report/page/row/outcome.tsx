import type { JSX } from "preact";
import type { Verdict } from "../../../model/verdict.ts";
import { usePage } from "../context.tsx";
import { Badge, TONES } from "../parts.tsx";

export function OutcomeBadge({ verdict: { redline, outcome } }: { verdict: Verdict }): JSX.Element {
  const { words } = usePage();
  return redline ? (
    <Badge tone="redline">{words.severity.redline}</Badge>
  ) : (
    <Badge tone={TONES[outcome]}>{words.outcome[outcome]}</Badge>
  );
}
