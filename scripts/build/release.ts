import type { PackageKind } from "../../bin/install.ts";
import { type Manifest, MANIFESTS } from "./manifest.ts";

/** A repository's web address, from that or from a git remote, without any user name or token. */
export function webAddress(repository: string): string {
  const scpLike = /^(?:[\w.-]+@)?([\w-]+(?:\.[\w-]+)+):(?!\/\/)\/?(.+)$/;
  const url = URL.parse(repository.replace(scpLike, "ssh://$1/$2").replace(/^git\+/, ""));
  const path = url?.pathname.replace(/(\.git)?\/*$/, "") ?? "";
  if (!url || !/^(https?|ssh|git):$/.test(url.protocol) || !/^(\/[\w.-]+){2}$/.test(path)) {
    const shown = url?.host ? `${url.host}${url.pathname}` : repository;
    throw new Error(`"${shown}" is not a hosted repository. Give one as https://github.com/OWNER/NAME, after the tag.`);
  }
  return `${url.protocol.startsWith("http") ? url.origin : `https://${url.hostname}`}${path}`;
}

/** The manifest of a release, with addresses laid out as GitHub's releases are. */
export function releaseManifest(
  kind: PackageKind,
  tag: string,
  repository: string,
  versions: Record<string, string>,
): Manifest & Record<"url" | "manifest" | "download", string> {
  if (!/^v\d+\.\d+\.\d+$/.test(tag)) throw new Error(`A tag looks like v1.2.3, not "${tag}".`);
  for (const [file, version] of Object.entries(versions)) {
    if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but ${file} has version ${version}.`);
  }
  const url = webAddress(repository);
  return {
    ...MANIFESTS[kind],
    url,
    manifest: `${url}/releases/latest/download/${kind}.json`,
    download: `${url}/releases/download/${tag}/${MANIFESTS[kind].id}.zip`,
  };
}
