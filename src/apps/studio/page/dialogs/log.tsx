import type { JSX } from "preact";
import { chooseLog, uploadLog } from "../state/log.ts";
import { say, state, update } from "../state/store.ts";
import { Modal } from "./modal.tsx";

export function LogDialog(): JSX.Element {
  const log = state.watched?.log;
  return (
    <Modal title={say.changeLog}>
      {log && log.headers.length > 0 && (
        <p class="current-log">
          <b class="line">{log.name}</b>
          <button type="button" onClick={() => update({ dialog: { kind: "columns" } })}>
            {say.changeColumns}
          </button>
        </p>
      )}
      <LogChoices />
    </Modal>
  );
}

export function LogChoices(): JSX.Element {
  const { nearbyLogs = [], log } = state.watched ?? {};
  const others = nearbyLogs.filter((name) => name !== log?.name);
  return (
    <>
      <label class="file-choice">
        <b>{say.dropOrChoose}</b>
        <span class="meta">{say.logKinds}</span>
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            if (file) uploadLog(file);
            currentTarget.value = "";
          }}
        />
      </label>
      <p class="chips">
        {others.map((name) => (
          <button key={name} type="button" onClick={() => chooseLog(name)}>
            {say.useLog(name)}
          </button>
        ))}
        <button type="button" onClick={() => chooseLog(null)}>
          {say.trySample}
        </button>
      </p>
    </>
  );
}
