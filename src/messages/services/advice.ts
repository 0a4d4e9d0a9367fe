import { topic } from "../topic.ts";

interface Server {
  /** Its section of the settings, such as `judge`. */
  section: string;
  address: string;
  model: string;
}

/** What to do when calls to a model's server fail. */
export const serverAdvice = topic(
  "serverAdvice",
  {
    checkKey: ({ variable, model }: { variable: string; model: string }) =>
      `Check the key in ${variable}, and that it may use ${model}.`,
    nameKey: ({ section }: Server) =>
      `None was sent: name its environment variable in ${section}.api_key_env.`,
    checkModel: ({ section, address, model }: Server) =>
      `Check the model's name, ${model}, and ${section}.base_url, ${address}, which usually ends in /v1.`,
    trustAuthority:
      "Its certificate is not from an authority that Node.js knows. If your company has its own, set the environment variable NODE_EXTRA_CA_CERTS to the path of that authority's PEM file.",
    checkProxy: ({ proxy }: { proxy: string }) =>
      `Requests go by the proxy at ${proxy}: check that too, or add the server's host to NO_PROXY.`,
    topUp: "Top up the account.",
    raiseBudget: ({ section }: Server) =>
      `Each run may spend ${section}.budget anew; raise it to do more at once.`,
    slowDown: ({ section }: Server) => `Lower ${section}.requests_per_minute or ${section}.concurrency.`,
    waitLonger: ({ section }: Server) => `Raise ${section}.timeout_seconds or lower ${section}.concurrency.`,
    checkRequest: ({ section }: Server) => `Check ${section}.model and ${section}.extra_body.`,
    checkServer: ({ section, address }: Server) =>
      `Check that the server is running and that ${section}.base_url, ${address}, is its address.`,
  },
  {
    checkKey: ({ variable, model }) => `请检查 ${variable} 中的密钥，以及它能否使用 ${model}。`,
    nameKey: ({ section }) => `未发送密钥：请在 ${section}.api_key_env 中写明其环境变量名。`,
    checkModel: ({ section, address, model }) =>
      `请检查模型名 ${model} 和 ${section}.base_url（${address}，通常以 /v1 结尾）。`,
    trustAuthority:
      "它的证书不是 Node.js 认可的机构签发的。如果贵公司有自己的证书机构，请把环境变量 NODE_EXTRA_CA_CERTS 设为该机构 PEM 文件的路径。",
    checkProxy: ({ proxy }) => `请求经过了代理 ${proxy}：请一并检查该代理，或把服务器的主机名加入 NO_PROXY。`,
    topUp: "请为账户充值。",
    raiseBudget: ({ section }) => `每次运行都可重新使用 ${section}.budget；调高它可一次完成更多。`,
    slowDown: ({ section }) => `请调低 ${section}.requests_per_minute 或 ${section}.concurrency。`,
    waitLonger: ({ section }) => `请调高 ${section}.timeout_seconds 或调低 ${section}.concurrency。`,
    checkRequest: ({ section }) => `请检查 ${section}.model 和 ${section}.extra_body。`,
    checkServer: ({ section, address }) => `请确认服务器正在运行，且 ${section}.base_url（${address}）无误。`,
  },
);
