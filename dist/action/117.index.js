export const id = 117;
export const ids = [117];
export const modules = {

/***/ 80117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveResources: () => (/* binding */ resolveResources)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/repo/by-content.ts
var by_content = __webpack_require__(13279);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/deployers/terraform/statements.ts
// Cuts HCL into statements. Every Terraform file of a repository passes through here, so it does without the
// parser, which is slow to load and loses a whole file for one error.
const HEREDOC = /<<-?(?<marker>[\w-]+)(?=\r?\n).*?(?:\n[ \t]*\k<marker>[ \t]*(?=\r?\n)|$)/s;
const COMMENT = /\/\*.*?(?:\*\/|$)|(?:#|\/\/)[^\n]*/s;
/** White space, a word, a string without escapes or interpolations, a comparison, or any one character. */
const OTHER = /[ \t\r]+|[\w.-]+|"[^"\\$%\n]*"|[=!<>]=|=>|./s;
const IN_CODE = new RegExp([HEREDOC, COMMENT, OTHER].map(({ source }) => source).join('|'), 'sy');
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|[^"\\$%\n]+|[\s\S]/y;
/** No other block holds one of these, so a bracket that is still open above it was never closed. */
const RESOURCE = /(?:resource "[\w-]+"|module) "[\w-]+" \{/y;
/** `isMalformed` if a bracket, a quote, a heredoc or a comment lacks its other end. Statements may then be missing. */
function statementsIn(source) {
    const statements = [];
    let isMalformed = source.includes('\0');
    /** The brackets and quotes that are open. */
    let open = [];
    let current;
    /** What stands for the white space and the comments since the last token. */
    let gap = '';
    let line = 1;
    let at = 0;
    while (at < source.length) {
        const isInString = open.at(-1) === '"';
        const token = matchAt(isInString ? IN_STRING : IN_CODE, source, at);
        if (token === '\n') {
            const startsResource = matchAt(RESOURCE, source, at + 1) !== '';
            isMalformed ||= isInString || (startsResource && open.length > 0);
            if (isInString)
                open.pop();
            if (startsResource)
                open = [];
            if (open.length <= 1)
                current = undefined;
            gap = '\n';
        }
        else if (!isInString && /^(?:\s|#|\/[/*])/.test(token)) {
            gap ||= ' ';
            isMalformed ||= token.startsWith('/*') && !token.endsWith('*/');
        }
        else {
            // As in `locals { tag = "1.0" }`, a block's braces end a statement too.
            if (token === '}' && !isInString && open.length === 1)
                current = undefined;
            if (!current)
                statements.push((current = { isTopLevel: !open[0], line, start: at, end: at, text: '' }));
            const isAssignment = token === '=' && !isInString;
            if (current.text)
                current.text += isAssignment ? ' ' : gap;
            current.text += token.startsWith('<<') && !isInString ? heredocText(token) : token;
            gap = isAssignment ? ' ' : '';
            current.end = at + token.length;
            if (token === '{' && !open[0])
                current = undefined;
            if (isInString ? token === '"' : ')]}'.includes(token))
                isMalformed = !open.pop() || isMalformed;
            else if (isInString ? /^[$%]\{$/.test(token) : '"([{'.includes(token))
                open.push(token);
        }
        at += token.length;
        if (token.includes('\n'))
            line += token.split('\n').length - 1;
    }
    return { statements, isMalformed: isMalformed || open.length > 0 };
}
function matchAt(pattern, source, at) {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0] ?? '';
}
/** A heredoc mostly holds YAML, whose comments mean nothing and whose indentation does. */
function heredocText(heredoc) {
    const lines = heredoc.split('\n').filter((line) => !/^\s*(?:#|$)/.test(line));
    const margin = lines[1]?.search(/\S/) ?? 0;
    return lines.map((line) => line.slice(Math.min(margin, line.search(/\S/))).trimEnd()).join('\n');
}

;// CONCATENATED MODULE: ./src/deployers/terraform/definitions.ts
// Splits Terraform's files into named definitions.



/** A resource's own arguments that say when it is applied, and not what. */
const ONLY_TIMING = /^(?:timeout|wait\w*|max_history|depends_on) = /;
/** How many labels each kind of block has. A local value's name counts as one. */
const LABEL_COUNTS = { resource: 2, data: 2, module: 1, output: 1, variable: 1, locals: 1 };
const PREFIXES = { resource: [], variable: ['var'], locals: ['local'] };
const SETTINGS = /\.tfvars(\.json)?$/;
const TERRAGRUNT = 'terragrunt.hcl';
const blocksIn = (0,by_content/* byContent */.V)(readBlocks, []);
const jsonBlocksIn = (0,by_content/* byContent */.V)(readJsonBlocks, []);
const jsonSettingsIn = (0,by_content/* byContent */.V)((text) => jsonDefinitions(['variable'], (0,read/* documentsIfValid */.iq)(text)?.[0], 1), []);
/** A unit of Terragrunt is a call of one module. */
const unitIn = (0,by_content/* byContent */.V)((source) => {
    const lines = statementsIn(source).statements.map(({ text }) => text);
    return [{ name: 'module.terragrunt', line: 1, text: lines.join('\n') }];
}, []);
const isMalformedHcl = (0,by_content/* byContent */.V)((source) => statementsIn(source).isMalformed, true);
/** A typo that hides a block does not remove it, so it stands as the base had it, with a source that cannot be parsed. */
async function definitionsWithHidden(tree, file, base) {
    const definitions = await definitionsIn(tree, file);
    const isEdited = base?.has(file) === true && base.hash(file) !== tree.hash(file);
    if (!isEdited || !/\.(tf|tofu)$/.test(file) || !(await isMalformedHcl(tree, file)))
        return definitions;
    const names = new Set((await moduleIn(tree, (0,paths/* parentOf */.gN)(file))).map(({ name }) => name));
    const hidden = (await definitionsIn(base, file)).filter(({ name }) => !names.has(name));
    return [...definitions, ...hidden.map((each) => ({ ...each, line: 1, source: '' }))];
}
async function definitionsIn(tree, file) {
    if (file.endsWith('.hcl') && (0,paths/* nameOf */.Vb)(file) !== TERRAGRUNT)
        return [];
    const fromJson = SETTINGS.test(file) ? jsonSettingsIn : jsonBlocksIn;
    const read = file.endsWith('.hcl') ? unitIn : file.endsWith('.json') ? fromJson : blocksIn;
    return (await read(tree, file)).map((each) => ({ ...each, file }));
}
/** The files of the module in a folder. */
function terraformFilesIn(tree, folder) {
    return tree.list(folder).filter((file) => (0,paths/* parentOf */.gN)(file) === folder && /\.(tf|tofu)(\.json)?$/.test(file));
}
async function moduleIn(tree, folder) {
    const files = terraformFilesIn(tree, folder);
    return (await Promise.all(files.map((file) => definitionsIn(tree, file)))).flat();
}
function addressOf([type = '', ...labels]) {
    return [...(PREFIXES[type] ?? [type]), ...labels].join('.');
}
function readBlocks(source) {
    const definitions = [];
    let blockType = '';
    let definitionStart = 0;
    for (const { isTopLevel, line, start, end, text } of statementsIn(source).statements) {
        const key = /^([\w-]+) = /.exec(text)?.[1];
        let address;
        if (isTopLevel && key === undefined && text.endsWith('{')) {
            address = text.match(/[\w-]+/g) ?? [];
            blockType = address[0] ?? '';
        }
        else if (key !== undefined && isTopLevel && blockType === '')
            address = ['variable', key];
        else if (key !== undefined && blockType === 'locals')
            address = ['locals', key];
        if (address) {
            definitions.push({ name: addressOf(address), line, text: '' });
            definitionStart = start;
        }
        const current = definitions.at(-1);
        // The brace that ends `locals` belongs to no value.
        if (!current || (blockType === 'locals' && text === '}'))
            continue;
        if (blockType !== 'resource' || !ONLY_TIMING.test(text))
            current.text += `${text}\n`;
        current.source = `${source.slice(definitionStart, end)}\n`;
    }
    return definitions;
}
/** A file that is no JSON gives none: Terraform refuses it too, so it deploys nothing. */
function readJsonBlocks(text) {
    const blocks = (0,yaml_value/* objectAt */.lJ)((0,read/* documentsIfValid */.iq)(text)?.[0]);
    return Object.entries(LABEL_COUNTS).flatMap(([type, count]) => jsonDefinitions([type], blocks?.[type], count));
}
/** In JSON, each label of a block is one more level of objects, or of lists of them. */
function jsonDefinitions(address, value, labelsLeft) {
    const entries = [value ?? null].flat().flatMap((each) => Object.entries((0,yaml_value/* objectAt */.lJ)(each) ?? {}));
    if (labelsLeft > 0)
        return entries.flatMap(([label, inner]) => jsonDefinitions([...address, label], inner, labelsLeft - 1));
    const isBlock = address[0] === 'module' || address[0] === 'resource';
    const lines = entries.map(([key, inner]) => `${key} = ${JSON.stringify(inner)}\n`);
    return [{ name: addressOf(address), line: 1, text: isBlock ? lines.join('') : JSON.stringify(value) }];
}

;// CONCATENATED MODULE: ./src/deployers/terraform/resources.ts
// Finds what Terraform deploys to Kubernetes, and which text decides it.





const DEPLOYING = /^(helm_release|kubectl_manifest|kustomization_resource|argocd_application(_set)?|kubernetes_(manifest|deployment|stateful_set|daemon_?set|job|cron_job|pod|persistent_volume(_claim)?|storage_class)(_v\d\w*)?)\./;
const REFERENCE = /\b(?:data\.[\w-]+|var|local)\.[\w-]+/g;
const OUTPUT = /\b(module\.[\w-]+)\.([\w-]+)/g;
const KIND = /(?:^ *|[{,] ?)"?kind"? ?[=:] ?"?([^\s",]+)/gm;
/** Kinds that are often kept in Terraform, and that neither run pods nor store data. */
const HARMLESS = /^((Cluster)?(Issuer|Role(Binding)?|SecretStore)|Certificate|Namespace|Service(Account|Monitor)?|Ingress(Class|Route)?|Gateway(Class)?|HTTPRoute|NetworkPolicy|NodePool|EC2NodeClass|PrometheusRule|Group|User)$/;
/** A deployment for each resource that deploys, and for each call of a module that does. */
async function resolveResources(tree, files, other) {
    const base = other?.is === 'base' ? other.tree : undefined;
    const all = (await Promise.all(files.map((file) => definitionsWithHidden(tree, file, base)))).flat();
    const modules = (0,collections/* groupPairs */.vP)(all.filter(({ file }) => !SETTINGS.test(file)).map((each) => [(0,paths/* parentOf */.gN)(each.file), each]));
    const lookup = lookupIn(all, modules);
    const deploying = new Map();
    const deploys = (definition) => {
        const { name, text } = definition;
        if (!name.startsWith('module.'))
            return DEPLOYING.test(name) && !isHarmless(definition);
        const folder = calledFolder(definition);
        if (folder === undefined)
            return /^(source =.*helm|(helm_\w+|\w*chart(_\w+)?) =)/im.test(text);
        return (0,collections/* cached */.PO)(deploying, folder, () => {
            // Modules that call each other must not loop.
            deploying.set(folder, false);
            return (modules.get(folder) ?? []).some(deploys);
        });
    };
    const deployments = [];
    for (const resource of [...modules.values()].flat().filter(deploys))
        deployments.push(...(await resourceDeployments(tree, resource, lookup, other)));
    return deployments;
}
function lookupIn(all, modules) {
    const called = new Set(all.map(calledFolder));
    const settings = all.filter(({ file }) => SETTINGS.test(file));
    const below = (0,collections/* groupPairs */.vP)(settings.flatMap((each) => (0,paths/* ancestorsOf */.Gw)(each.file).map((folder) => [`${folder}\n${each.name}`, each])));
    // Such as `vars/prod.tfvars` beside the module's folder, which is passed with `-var-file`.
    const apart = (0,collections/* groupPairs */.vP)(settings
        .filter(({ file }) => !(0,paths/* ancestorsOf */.Gw)(file).some((folder) => modules.has(folder)))
        .map((each) => [each.name, each]));
    const own = new Map();
    return (folder, name) => [
        ...((0,collections/* cached */.PO)(own, folder, () => (0,collections/* groupPairs */.vP)((modules.get(folder) ?? []).map((each) => [each.name, each]))).get(name) ?? []),
        ...(below.get(`${folder}\n${name}`) ?? []),
        ...(called.has(folder) ? [] : (apart.get(name) ?? [])),
    ];
}
async function resourceDeployments(tree, resource, lookup, other) {
    const { file, line, name } = resource;
    const folder = (0,paths/* parentOf */.gN)(file);
    const { isForgotten, ...body } = await stateOf(resource, other?.is === 'head' ? other.tree : undefined);
    const common = { root: folder, name, place: { file, line } };
    const listed = (reason, behind) => ({
        ...common,
        entry: { kind: 'Resource', name, body },
        files: [],
        recipe: listing(tree, reason, resource, usedBy(behind, lookup)),
    });
    if (!name.startsWith('helm_release.'))
        return [listed('Terraform is not run', resource)];
    const { readRelease, readReleaseName } = await Promise.all(/* import() */[__webpack_require__.e(33), __webpack_require__.e(323)]).then(__webpack_require__.bind(__webpack_require__, 59323));
    const inModule = (each) => lookup(folder, each);
    try {
        const { releaseName, unknowns, ...release } = await readRelease(tree, resource, inModule);
        const lenient = isForgotten
            ? 'its whole module goes, so Terraform may never destroy it'
            : release.lenient;
        const rendered = { ...common, ...release, lenient, entry: { kind: 'Release', name: releaseName, body } };
        if (unknowns.length === 0)
            return [rendered];
        const behind = { ...resource, text: unknowns.join('\n') };
        return [
            rendered,
            { ...listed('some of its values are known only when Terraform runs', behind), part: 'unknown' },
        ];
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        // A release under another name is installed anew, so one whose name cannot be read is taken to keep it.
        const releaseName = (await readReleaseName(tree, resource, inModule)) ??
            (other && (await releaseNameIn(other.tree, resource)));
        return [
            { ...listed(error.message, resource), entry: { kind: 'Resource', name: releaseName ?? name, body } },
        ];
    }
}
/** The name of the release that a resource makes on the other side of the change. */
async function releaseNameIn(tree, { name, file }) {
    const blocks = await moduleIn(tree, (0,paths/* parentOf */.gN)(file));
    const lookup = (wanted) => blocks.filter((each) => each.name === wanted);
    const [resource] = lookup(name);
    return resource && (await Promise.all(/* import() */[__webpack_require__.e(33), __webpack_require__.e(323)]).then(__webpack_require__.bind(__webpack_require__, 59323))).readReleaseName(tree, resource, lookup);
}
/** What the head's `moved` and `removed` blocks say of a resource of the base. */
async function stateOf({ name, file }, head) {
    const blocks = head ? await moduleIn(head, (0,paths/* parentOf */.gN)(file)) : [];
    const about = (type) => blocks.find((each) => each.name === type && /^from = ([\w.-]+)/m.exec(each.text)?.[1] === name)?.text;
    const destination = /^to = (.*)/m.exec(about('moved') ?? '')?.[1] ?? '';
    // A module from elsewhere, or one instance of a `for_each`, is not rendered, but the release lives on in it.
    const isOutOfSight = /^module\.|\["/.test(destination);
    return {
        address: /^(?:module\.[^.]+\.)*([\w-]+\.[\w-]+)/.exec(destination)?.[1] ?? name,
        isKept: isOutOfSight || (about('removed')?.includes('destroy = false') ?? false),
        isForgotten: head !== undefined && terraformFilesIn(head, (0,paths/* parentOf */.gN)(file)).length === 0,
    };
}
/** The folder of a module in this repository. */
function calledFolder({ name, text, file }) {
    const source = name.startsWith('module.') ? (/^source = "([^"]*)"/m.exec(text)?.[1] ?? '') : '';
    const fromRoot = /^\$\{get_(?:path_to_)?repo_root\(\)\}\/+(.*)/.exec(source)?.[1];
    if (fromRoot !== undefined)
        return (0,paths/* resolveWithin */.s5)('.', fromRoot);
    return source.startsWith('.') ? (0,paths/* resolveWithin */.s5)((0,paths/* parentOf */.gN)(file), source) : undefined;
}
function isHarmless({ name, text }) {
    const kinds = name.includes('_manifest.') ? [...text.matchAll(KIND)] : [];
    return kinds.length > 0 && kinds.every(([, kind = '']) => HARMLESS.test(kind));
}
/** A resource with the variables, local values, data sources and outputs of local modules behind it. */
function usedBy(resource, lookup) {
    const used = new Set([resource]);
    for (const { text, file } of used) {
        const outputs = [...text.matchAll(OUTPUT)].flatMap(([, call = '', output = '']) => lookup((0,paths/* parentOf */.gN)(file), call).flatMap((module) => {
            const folder = calledFolder(module);
            return folder === undefined ? [] : lookup(folder, `output.${output}`);
        }));
        const values = [...text.matchAll(REFERENCE)].flatMap(([name]) => lookup((0,paths/* parentOf */.gN)(file), name));
        for (const other of [...values, ...outputs])
            used.add(other);
    }
    return used;
}
function listing(tree, reason, resource, used) {
    const text = [...used].map((each) => each.text).join('\n');
    const { file, line, name } = resource;
    const way = /helm|chart/i.test(name + resource.text)
        ? 'List the chart and its values under "targets" in the config'
        : 'Keep these objects as manifests to have them checked, or review its plan yourself';
    return {
        type: 'opaque',
        reason: `${reason.replace(/\.$/, '')}. ${way}, then accept this entry with "rule: unchecked".`,
        fingerprint: (0,external_node_crypto_.createHash)('sha1').update(text).digest('hex'),
        reads: [
            ...pathsIn(text, (0,paths/* parentOf */.gN)(file)),
            ...((0,paths/* nameOf */.Vb)(file) === TERRAGRUNT ? includedBy(tree, file, text) : []),
        ],
        overrides: /strategy|access_?modes?/i.test(text),
        place: { file, line },
    };
}
/** What functions such as `file` read, and the folder of a local chart. */
function pathsIn(text, folder) {
    const named = text.matchAll(/(?:\b(?:templatefile|file\w{0,10})\( ?|\b(?:chart|path|pattern) {0,20}= ?)"([^"\n]+)"/g);
    return [...named].flatMap(([, written = '']) => {
        const path = written.replace(/^\$\{path\.\w+\}/, '.').replace(/\$\{[^}]{0,200}\}/g, '*');
        return /[a-z]/i.test(path) ? ((0,paths/* resolveWithin */.s5)(folder, path) ?? []) : [];
    });
}
/** The files that a unit of Terragrunt finds in the folders above it. */
function includedBy(tree, file, text) {
    const names = [...text.matchAll(/find_in_parent_folders\( ?(?:"([^"]+)")?/g)];
    return names.flatMap(([, name = TERRAGRUNT]) => (0,paths/* ancestorsOf */.Gw)((0,paths/* parentOf */.gN)(file))
        .map((folder) => (0,paths/* childOf */.GG)(folder, name))
        .find((path) => tree.has(path)) ?? []);
}


/***/ })

};
