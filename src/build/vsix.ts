// Packs the VS Code extension. The usual packer, vsce, needs native modules and a newer Node to write this zip.
import { writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { EXTENSION_WORDS } from "../messages/extension.ts";
import { extensionFiles, MANIFEST } from "./extension.ts";

const { name, displayName, publisher, version, engines, categories } = MANIFEST;

const PACKAGE_MANIFEST = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${displayName}</DisplayName>
    <Description xml:space="preserve">${EXTENSION_WORDS.en.description}</Description>
    <Categories>${categories.join(",")}</Categories>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/>
      <Property Id="Microsoft.VisualStudio.Code.ExtensionKind" Value="workspace"/>
    </Properties>
  </Metadata>
  <Installation>
    <InstallationTarget Id="Microsoft.VisualStudio.Code"/>
  </Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
  </Assets>
</PackageManifest>
`;

const CONTENT_TYPES = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".js" ContentType="application/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
`;

const files = Object.entries(await extensionFiles()).map(([file, text]) => [
  `extension/${file}`,
  strToU8(text),
]);
const [path = `${name}-${version}.vsix`] = process.argv.slice(2);
writeFileSync(
  path,
  zipSync({
    "extension.vsixmanifest": strToU8(PACKAGE_MANIFEST),
    "[Content_Types].xml": strToU8(CONTENT_TYPES),
    ...Object.fromEntries(files),
  }),
);
console.log(path);
