export const id = 758;
export const ids = [758];
export const modules = {

/***/ 74410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ batched)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Gathers the calls that come together, and hands their items to `work` in groups of at most `limit`.
 * `work` gives a result at each item's index, or none for an item that it passes over.
 */
function batched(limit, work) {
    let gathering;
    const gather = async (items) => {
        for (let seen = -1; seen < items.length;) {
            seen = items.length;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        }
        gathering = undefined;
        const size = Math.ceil(items.length / Math.ceil(items.length / limit));
        const groups = Array.from({ length: Math.ceil(items.length / size) }, async (_, index) => {
            const group = items.slice(index * size, (index + 1) * size);
            const results = await work(group);
            return group.map((_item, at) => results[at]);
        });
        return (await Promise.all(groups)).flat();
    };
    return async (item) => {
        if (!gathering) {
            const items = [];
            gathering = { items, results: gather(items) };
        }
        const index = gathering.items.push(item) - 1;
        return (await gathering.results)[index];
    };
}


/***/ }),

/***/ 59623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ug: () => (/* binding */ unpackSubcharts),
/* harmony export */   dU: () => (/* binding */ unpackChart),
/* harmony export */   kg: () => (/* binding */ addSubchart),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2711);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52917);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76578);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11381);
/* harmony import */ var _helm_layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77583);





const MAX_BYTES = 256 * 1024 * 1024;
const MAX_FILES = 100_000;
function newBudget() {
    return { bytes: MAX_BYTES, files: MAX_FILES };
}
/**
 * The files of a gzipped tar file, without its top folder. Nothing is written to disk, and a link
 * counts only if it leads to another file of the archive.
 */
async function unpack(archive, budget = newBudget()) {
    const tar = await inflate(archive, budget);
    const { Parser } = await __webpack_require__.e(/* import() */ 697).then(__webpack_require__.bind(__webpack_require__, 98697));
    const files = new Map();
    const links = new Map();
    await new Promise((resolve, reject) => {
        const refuse = (cause) => {
            reject(new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV(cause));
        };
        const parser = new Parser({
            strict: true,
            onReadEntry: (entry) => {
                const chunks = [];
                const steps = entry.path.replace(/^\.\//, '').split(/[/\\]/);
                const path = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveWithin */ .s5)('.', steps.slice(1).join('/'));
                if (path === undefined || steps[0] === '' || steps.includes('..'))
                    refuse('the archive has a path that leaves it');
                else if (--budget.files < 0)
                    refuse(`the archive has more than ${MAX_FILES} files`);
                else if (entry.type === 'SymbolicLink')
                    links.set(path, (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveWithin */ .s5)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path), entry.linkpath ?? '') ?? '');
                else if (/File$/.test(entry.type) && path !== '.') {
                    entry
                        .on('data', (chunk) => chunks.push(chunk))
                        .on('end', () => files.set(path, Buffer.concat(chunks)));
                }
                entry.resume();
            },
        });
        parser
            .on('error', () => {
            refuse('the archive is damaged');
        })
            .on('end', resolve);
        parser.end(tar);
    });
    for (const [path, destination] of links) {
        const content = files.get(destination);
        if (content && (budget.bytes -= content.length) >= 0)
            files.set(path, content);
    }
    requireTreeShape(files);
    return files;
}
async function inflate(archive, budget) {
    const tar = await (0,node_util__WEBPACK_IMPORTED_MODULE_0__.promisify)(node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzip)(archive, { maxOutputLength: Math.max(budget.bytes, 1) }).catch((error) => {
        const tooLarge = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_4__/* .hasErrorCode */ .Ue)(error, 'ERR_BUFFER_TOO_LARGE');
        throw new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV(tooLarge
            ? `the archive unpacks to more than ${(0,_system_index_js__WEBPACK_IMPORTED_MODULE_5__/* .formatBytes */ .z3)(MAX_BYTES)}`
            : 'it is not a gzipped archive');
    });
    // The parser would inflate a second layer of gzip or zstd by itself, without our limit.
    if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
        throw new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV('the archive is compressed twice');
    budget.bytes -= tar.length;
    return tar;
}
function requireTreeShape(files) {
    for (const path of files.keys()) {
        if (path.length > 1024 || path.split('/').some((step) => Buffer.byteLength(step) > 255)) {
            throw new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV('the archive has a path that is too long');
        }
        for (let folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path); folder !== '.'; folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(folder)) {
            if (files.has(folder))
                throw new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV('the archive has a file and a folder of one name');
        }
    }
}
const PACKED_SUBCHART = /^(charts\/[^/]+\/)*charts\/[^/_.][^/]*\.tgz$/;
const MAX_NESTING = 10;
/** A packaged chart's files, with its packaged subcharts as folders. */
async function unpackChart(archive, budget = newBudget(), nesting = 0) {
    if (nesting > MAX_NESTING)
        throw new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV(`its subcharts nest more than ${MAX_NESTING} deep`);
    const files = await unpack(archive, budget);
    if (!files.has(_helm_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .CHART_FILE */ .G1))
        throw new _system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .DownloadError */ .nV(`the archive holds no ${_helm_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .CHART_FILE */ .G1}`);
    await unpackSubcharts(files, budget, nesting + 1);
    return files;
}
/** Replaces each `charts/NAME-VERSION.tgz` with a folder, so that its templates and values can be read. */
async function unpackSubcharts(files, budget = newBudget(), nesting = 0) {
    for (const [path, archive] of [...files].filter(([name]) => PACKED_SUBCHART.test(name))) {
        const inner = await unpackChart(archive, budget, nesting);
        files.delete(path);
        addSubchart(files, path.replace(/(-v?\d+\.\d[^/]*)?\.tgz$/, ''), inner);
    }
}
/** Adds a chart's files under `folder`, or under a numbered name if that is taken. */
function addSubchart(files, folder, subchart) {
    const isTaken = (name) => [...files.keys()].some((path) => path === name || path.startsWith(`${name}/`));
    let free = folder;
    for (let count = 2; isTaken(free); count++)
        free = `${folder}-${count}`;
    for (const [path, content] of subchart)
        files.set(`${free}/${path}`, content);
}


/***/ }),

/***/ 16304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EN: () => (/* binding */ bodyOf),
  AH: () => (/* binding */ obtain),
  ao: () => (/* binding */ oncePerRun),
  WD: () => (/* binding */ online),
  Zn: () => (/* binding */ requireReachable)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/interrupt.ts
var interrupt = __webpack_require__(78550);
// EXTERNAL MODULE: ./src/system/log.ts
var log = __webpack_require__(57271);
;// CONCATENATED MODULE: ./src/system/download-cache.ts






// A file is named by the hash of its key, so no text from a manifest becomes a path.
function fileFor(directory, key) {
    return (0,external_node_path_.join)(directory, (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex'));
}
function readCached(directory, key) {
    return (0,promises_.readFile)(fileFor(directory, key)).catch(() => undefined);
}
/** Other runs see the whole file or none. A cache that cannot be written only costs another download. */
async function writeCached(directory, key, content) {
    const partial = (0,external_node_path_.join)(directory, `partial-${(0,external_node_crypto_.randomUUID)()}`);
    try {
        await (0,promises_.mkdir)(directory, { recursive: true });
        await (0,interrupt/* removingAfter */.ct)(partial, () => (0,promises_.writeFile)(partial, content).then(() => (0,promises_.rename)(partial, fileFor(directory, key))));
    }
    catch (error) {
        (0,log/* trace */.u)(`the download cache was not written: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/system/download.ts
var download = __webpack_require__(52917);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
;// CONCATENATED MODULE: ./src/render/download/obtain.ts
// Downloads charts and remote bases, through a cache that lasts between runs.



/** Takes something from the cache, or else downloads it. Offline, nothing is contacted. */
async function obtain({ what, key, fetch, open }, options) {
    const kept = key === undefined ? undefined : await readCached(options.cacheDirectory, key);
    if (kept) {
        try {
            return await open(kept);
        }
        catch (error) {
            // A damaged entry is downloaded again.
            if (!(error instanceof download/* DownloadError */.nV))
                throw error;
        }
    }
    return online(what, options, async () => {
        const bytes = await fetch();
        const opened = await open(bytes);
        if (key !== undefined)
            await writeCached(options.cacheDirectory, key, bytes);
        return opened;
    });
}
/** Does work that needs the network, and words its failure. */
async function online(what, options, work) {
    if (options.offline) {
        throw (0,failure/* unsupported */.qO)(`${what} is not downloaded, because downloads are off. Run without "offline" to have it checked.`);
    }
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof download/* DownloadError */.nV))
            throw error;
        throw new failure/* RenderError */.vH({
            kind: 'download',
            what,
            transient: error instanceof download/* OutageError */.AP,
            unpublished: error instanceof download/* UnpublishedError */.yd,
        }, `${what} could not be downloaded: ${error.message}. Check the address, the version and the credentials, and run again.`);
    }
}
/** Shares one piece of work within a run, so that base and head see the same answer. */
function oncePerRun() {
    const started = (0,collections/* memoized */.x)(() => new Map());
    return (options, key, work) => (0,collections/* cached */.PO)(started(options), key, work);
}
/** The body of a good answer. `login` is the command that gives us credentials for the host. */
function bodyOf({ status, url, body }, login) {
    if (status === 200)
        return body;
    if ([404, 410].includes(status))
        throw new download/* UnpublishedError */.yd(`${url.host} answered ${status}`);
    const hint = login && [401, 403].includes(status) ? ` (if it is private, run "${login}" first)` : '';
    throw new download/* DownloadError */.nV(`${url.host} answered ${status}${hint}`);
}
/** Refuses the names that only a cluster's own DNS knows. That is no outage, so it must not be fatal. */
function requireReachable(what, { hostname }) {
    if (/\.svc(\.cluster\.local)?\.?$/.test(hostname)) {
        throw (0,failure/* unsupported */.qO)(`${what} is served inside the cluster. Publish it where the check can reach it.`);
    }
}


/***/ }),

/***/ 9119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ ENVIRONMENT_VALUES),
/* harmony export */   F9: () => (/* binding */ loadedFiles),
/* harmony export */   HR: () => (/* binding */ mayReadFiles),
/* harmony export */   Mw: () => (/* binding */ chartInputs),
/* harmony export */   pF: () => (/* binding */ unreadInChart),
/* harmony export */   um: () => (/* binding */ chartsAmong),
/* harmony export */   yp: () => (/* binding */ extraChartFiles)
/* harmony export */ });
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78139);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2711);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77583);
// Which files of a chart's folder Helm loads, and which of those decide what it prints.



const ALWAYS_READ = /^(Chart\.(yaml|lock)|requirements\.(yaml|lock)|values\.yaml|\.helmignore|(templates|charts|crds)\/.*)$/;
/** One environment's values, by the path from the chart's folder. */
const ENVIRONMENT_VALUES = /^(values[.\-_](?!schema\.)[^/]+|values\/[^/]+|[^/]+[.-]values)\.ya?ml$/;
const SUBCHART_PROSE = /^charts\/[^/]+\/[^/]+\.md$/;
/** By convention, charts keep here what their templates read. */
const DATA_FOLDER = /^files\//;
/** A file that is there for people or for another target, unless a template says otherwise. */
const BESIDE_CHART = /^([^/]*\.(md|gotmpl)|docs\/.*|README[^/]*|LICENSE|values[._-][^/]*|[^/]+[.-]values\.ya?ml|(values|ci|tests)\/.*)$/i;
/**
 * The files that Helm always reads in a chart and in the local charts that it depends on, and what should be
 * there and is not. A template may read others too: see `extraChartFiles`.
 */
async function chartInputs(tree, directory, seen = new Set()) {
    if (seen.has(directory))
        return [];
    seen.add(directory);
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHART_FILE */ .G1)))
        return [tree.unreadPathOver(directory) ?? directory];
    const isInput = (name) => DATA_FOLDER.test(name) || (ALWAYS_READ.test(name) && !SUBCHART_PROSE.test(name));
    const files = [
        ...tree.list(directory).filter((path) => isInput((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, path))),
        ...[...tree.unreadPaths.keys()].filter((unread) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(unread, directory)),
    ];
    // The render reports a Chart.yaml that does not parse.
    for (const dependency of await (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .dependenciesOf */ .hk)(tree, directory).catch(() => [])) {
        if (dependency.directory !== undefined)
            files.push(...(await chartInputs(tree, dependency.directory, seen)));
    }
    return files;
}
/** The other files in the charts among a target's inputs. Helm loads them, and `.Files` can read any of them. */
function extraChartFiles(tree, inputs) {
    const charts = chartsAmong(inputs);
    const known = new Set(charts.length > 0 ? inputs : []);
    return [...new Set(charts.flatMap((chart) => tree.list(chart)))].filter((file) => !known.has(file));
}
function chartsAmong(inputs) {
    return inputs.filter((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file) === _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHART_FILE */ .G1).map(_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN);
}
/** All of a chart's folder that Helm may load. Helm applies the patterns of .helmignore that are not applied here. */
async function loadedFiles(tree, directory) {
    const ignoreFile = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, '.helmignore');
    const files = tree.list(directory);
    if (!tree.has(ignoreFile))
        return files;
    const rules = (await tree.readText(ignoreFile)).split('\n').map((line) => line.trim());
    if (rules.some((rule) => rule.startsWith('!')))
        return files;
    const globs = rules
        .filter((rule) => /^[\w./-]+$/.test(rule) && !/(^|\/)\.{1,2}(\/|$)/.test(rule))
        .map((rule) => `${rule.slice(0, -1).includes('/') ? '' : '**/'}${rule}${rule.endsWith('/') ? '*' : ''}`);
    const isIgnored = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)(globs);
    return files.filter((file) => ALWAYS_READ.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, file)) || !isIgnored((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, file)));
}
/** The submodules and bad links that hide something Helm would read. */
function unreadInChart(tree, directory) {
    return [...tree.unreadPaths.keys()].filter((unread) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(unread, directory) && !BESIDE_CHART.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, unread)));
}
/** Whether this text, run as a template, can see the chart's files: by name, or by printing its whole context. */
function mayReadFiles(text) {
    if (text.includes('Files'))
        return true;
    if (!/\bto[A-Z]\w{0,12}\s+[.$](?![\w.])|[\s(][.$]\s*\|/.test(text))
        return false;
    const { body, defines } = (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOrText */ .Gb)(text);
    // A named template is mostly called with the whole context, and one that is not must still be allowed for.
    return [body, ...defines.values()].some((nodes) => printsContext(nodes, true));
}
function printsContext(nodes, isDotRoot) {
    const isRoot = (operand) => operand?.type === 'chain' &&
        operand.fields.length === 0 &&
        (operand.base === '$' || (operand.base === '.' && isDotRoot));
    const prints = (pipeline) => pipeline.some(([first, ...rest]) => isRoot(first) ||
        (first?.type === 'function' && /^to[A-Z]/.test(first.name) && rest.some(isRoot)) ||
        [first, ...rest].some((each) => each?.type === 'chain' && typeof each.base !== 'string' && prints(each.base)));
    return nodes.some((node) => {
        if (typeof node === 'string')
            return false;
        if ('pipeline' in node)
            return node.variables.length === 0 && prints(node.pipeline);
        return node.branches.some(({ keyword, body }) => printsContext(body, isDotRoot && keyword !== 'with' && keyword !== 'range'));
    });
}


/***/ }),

/***/ 49333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ loadChart)
});

// EXTERNAL MODULE: ./src/repo/tree.ts
var repo_tree = __webpack_require__(52990);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/system/download.ts
var download = __webpack_require__(52917);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/download/archive.ts
var download_archive = __webpack_require__(59623);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/system/process.ts + 136 modules
var system_process = __webpack_require__(31190);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
;// CONCATENATED MODULE: ./src/render/download/credentials.ts





/** Docker's user name for a password that is really an OAuth refresh token. */
const IDENTITY_TOKEN = '<token>';
function basicHeader({ username, password }) {
    return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}
/** The URL that `helm repo add` stored under a name. */
async function addedRepositoryUrl(name) {
    return (0,value/* stringAt */.bX)((await addedRepositories()).find((entry) => entry.name === name), 'url');
}
/** The login that `helm repo add` stored for this very repository. */
async function repositoryLogin(repository) {
    const spell = ({ origin, pathname }) => origin + pathname.replace(/\/$/, '');
    const entry = (await addedRepositories()).find(({ url, username }) => username && typeof url === 'string' && URL.canParse(url) && spell(new URL(url)) === spell(repository));
    return (entry && {
        username: (0,value/* stringAt */.bX)(entry, 'username') ?? '',
        password: (0,value/* stringAt */.bX)(entry, 'password') ?? '',
        isPassedOn: entry.pass_credentials_all === true,
    });
}
/** The login that `helm registry login`, or else `docker login`, stored for a host. */
async function registryLogin(host) {
    const names = /^(registry-1\.|index\.)?docker\.io$/.test(host)
        ? ['https://index.docker.io/v1/', 'registry-1.docker.io', 'docker.io']
        : [host, `https://${host}`];
    for (const file of [
        process.env.HELM_REGISTRY_CONFIG || (0,external_node_path_.join)(helmHome(), 'registry', 'config.json'),
        (0,external_node_path_.join)(process.env.DOCKER_CONFIG || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.docker'), 'config.json'),
    ]) {
        const settings = await readSettings(file);
        // With a `credsStore`, Helm writes no entry for the host, so the store is asked about every one.
        for (const name of names) {
            const helper = (0,value/* stringAt */.bX)(settings, 'credHelpers', name) ?? (0,value/* stringAt */.bX)(settings, 'credsStore');
            const login = storedLogin((0,value/* objectAt */.lJ)(settings, 'auths', name)) ??
                (helper ? await askHelper(helper, name) : undefined);
            if (login)
                return login;
        }
    }
    return undefined;
}
function storedLogin(entry) {
    const token = (0,value/* stringAt */.bX)(entry, 'identitytoken');
    if (token)
        return { username: IDENTITY_TOKEN, password: token };
    const [username, ...rest] = Buffer.from((0,value/* stringAt */.bX)(entry, 'auth') ?? '', 'base64')
        .toString()
        .split(':');
    return username ? { username, password: rest.join(':') } : undefined;
}
async function askHelper(helper, server) {
    const program = (0,programs/* findProgram */.Kp)(`docker-credential-${helper}`);
    if (!program)
        return undefined;
    const env = (0,system_process/* inheritEnvironment */.hI)(/^(PATH|HOME|USERPROFILE|SYSTEMROOT|DBUS_\w+|XDG_\w+|AWS_\w+|AZURE_\w+|CLOUDSDK_\w+|GOOGLE_\w+)$/i);
    const { ok, stdout } = await (0,system_process/* run */.eF)(program, ['get'], {
        cwd: (0,external_node_os_.tmpdir)(),
        env,
        input: server,
        timeoutSeconds: 30,
    });
    const answer = ok ? parse(stdout.toString()) : undefined;
    const [username, password] = [(0,value/* stringAt */.bX)(answer, 'Username'), (0,value/* stringAt */.bX)(answer, 'Secret')];
    return username && password ? { username, password } : undefined;
}
async function addedRepositories() {
    const file = process.env.HELM_REPOSITORY_CONFIG || (0,external_node_path_.join)(helmHome(), 'repositories.yaml');
    return (0,value/* objectsAt */.yR)(await readSettings(file), 'repositories');
}
function helmHome() {
    const { HELM_CONFIG_HOME, XDG_CONFIG_HOME, APPDATA } = process.env;
    const platformHome = process.platform === 'darwin' ? (0,external_node_path_.join)((0,external_node_os_.homedir)(), 'Library', 'Preferences') : APPDATA;
    return HELM_CONFIG_HOME || (0,external_node_path_.join)(XDG_CONFIG_HOME || platformHome || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.config'), 'helm');
}
async function readSettings(file) {
    const settings = parse(await (0,promises_.readFile)(file, 'utf8').catch(() => ''));
    if (settings === undefined)
        throw new errors/* UserError */.yo(`the credentials in ${file} cannot be read. Log in again.`);
    return settings;
}
function parse(text) {
    const documents = (0,read/* documentsIfValid */.iq)(text);
    return documents && (documents[0] ?? null);
}

// EXTERNAL MODULE: ./src/render/download/obtain.ts + 1 modules
var obtain = __webpack_require__(16304);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/render/download/versions.ts
// Helm's version ranges, which are those of Masterminds/semver. npm's differ in their syntax, in when they
// let in pre-releases, and in how they read a partial version.
const EXACT = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
const VERSION = /^v?([\dxX*]+)(?:\.([\dxX*]+))?(?:\.([\dxX*]+))?(?:-([\dA-Za-z.-]+))?(?:\+[\dA-Za-z.-]+)?$/;
const OPERATOR = /^(?:[!<>]=|=[<>]|~>|[=<>~^])?/;
const MAX_LENGTH = 1024;
/** A version that names one release for good, as opposed to a range or a moving tag. */
function isExactVersion(version) {
    return EXACT.test(version);
}
/** The version that Helm would choose: the very one asked for, else the highest in the range. */
function chooseVersion(available, constraint) {
    return available.includes(constraint) ? constraint : versionsInRange(available, constraint)[0];
}
/** Highest first. A malformed range holds none. */
function versionsInRange(available, range) {
    const alternatives = range.length > MAX_LENGTH ? [] : (range || '*').split('||').map(parseConstraints);
    if (alternatives.includes(undefined))
        return [];
    const accepts = (version, constraints = []) => 
    // One bound with a pre-release lets in every pre-release.
    (version.prerelease.length === 0 || constraints.some(({ bound }) => bound.prerelease.length > 0)) &&
        constraints.every((each) => satisfies(version, each));
    return available
        .flatMap((text) => {
        const version = /^[^-+]*?[xX*]/.test(text) ? undefined : parseVersion(text);
        return version && alternatives.some((each) => accepts(version, each)) ? [{ text, version }] : [];
    })
        .sort((left, right) => compareVersions(right.version, left.version))
        .map(({ text }) => text);
}
function parseVersion(text) {
    const [, major, minor, patch, prerelease] = VERSION.exec(text) ?? [];
    if (major === undefined)
        return undefined;
    const written = [major, minor, patch];
    const given = [...written, undefined].findIndex((part = 'x') => /^[xX*]$/.test(part));
    const [first = 0, second = 0, third = 0] = written.slice(0, given).map(Number);
    const identifiers = prerelease?.split('.') ?? [];
    if (Number.isNaN(first + second + third) || identifiers.some((part) => /^(0\d+)?$/.test(part)))
        return undefined;
    return { numbers: [first, second, third], given, prerelease: identifiers };
}
/** Reads `>= 1.2, <2 !=1.5.x` or `1.2 - 1.4`. */
function parseConstraints(text) {
    const clauses = text.split(',').map((clause) => clause.split(/\s+/).filter(Boolean));
    const constraints = [];
    for (const words of clauses) {
        if (words.length === 0)
            return undefined;
        for (let word = words.shift(); word !== undefined; word = words.shift()) {
            const written = OPERATOR.exec(word)?.[0] ?? '';
            const bound = parseVersion(word.slice(written.length) || (words.shift() ?? ''));
            const isSpan = words[0] === '-';
            const upper = isSpan ? parseVersion(words.splice(0, 2)[1] ?? '') : undefined;
            if (!bound || (isSpan && (!upper || written)))
                return undefined;
            constraints.push({ operator: isSpan ? '>=' : written, bound });
            if (upper)
                constraints.push({ operator: '<=', bound: upper });
        }
    }
    return constraints;
}
function satisfies(version, { operator, bound }) {
    const order = compareVersions(version, bound);
    const { given, numbers } = bound;
    /** How the first `count` numbers compare. */
    const leading = (count) => compareNumbers(version.numbers.slice(0, count), numbers);
    // `*` is 0.0.0 to most operators, and `~0.0.0` is `*`.
    const tilde = order >= 0 && (leading(given === 1 ? 1 : 2) === 0 || (given % 3 === 0 && numbers.every((n) => n === 0)));
    switch (operator) {
        case '>':
            return (given % 3 === 0 ? order : leading(given)) > 0;
        case '<':
            return order < 0;
        case '>=':
        case '=>':
            return order >= 0;
        case '<=':
        case '=<':
            return (given === 3 ? order : leading(given || 2)) <= 0;
        case '~':
        case '~>':
            return tilde;
        case '^': {
            const firstSet = numbers.findIndex((number) => number > 0) + 1;
            return order >= 0 && leading(firstSet || given || 3) === 0;
        }
        case '!=':
            if (given % 3 === 0)
                return order !== 0;
            return leading(given) !== 0 || (given === 2 && comparePrereleases(version, bound) !== 0);
        default:
            return given === 3 ? order === 0 : tilde;
    }
}
function compareVersions(left, right) {
    return compareNumbers(left.numbers, right.numbers) || comparePrereleases(left, right);
}
function compareNumbers(left, right) {
    return left.map((number, index) => number - (right[index] ?? 0)).find(Boolean) ?? 0;
}
function comparePrereleases({ prerelease: left }, { prerelease: right }) {
    if (left.length === 0 || right.length === 0)
        return right.length - left.length;
    for (const [index, one] of left.slice(0, right.length).entries()) {
        const other = right[index] ?? '';
        const [isNumber, isOtherNumber] = [/^\d+$/.test(one), /^\d+$/.test(other)];
        if (one === other)
            continue;
        if (isNumber && isOtherNumber)
            return Number(one) - Number(other);
        return isNumber || (!isOtherNumber && one < other) ? -1 : 1;
    }
    return left.length - right.length;
}

;// CONCATENATED MODULE: ./src/render/download/registry.ts







const MANIFEST = 'application/vnd.oci.image.manifest.v1+json, application/vnd.oci.image.index.v1+json';
const CHART_LAYERS = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const NAME = /^[a-z0-9][\w.-]*(\/[a-z0-9][\w.-]*)*$/i;
const TAG = /^\w[\w.+-]{0,127}$/;
const DIGEST = /^sha256:[0-9a-f]{64}$/;
const MAX_PAGES = 100;
const MAX_INDEX_ENTRIES = 20;
function isDigest(version) {
    return DIGEST.test(version);
}
/** One chart in an OCI registry. A tag cannot hold "+", so Helm writes "_" for it. */
function registryChart(url) {
    const name = url.pathname.slice(1);
    if (!NAME.test(name) || !URL.canParse(`https://${url.host}`) || !url.host) {
        throw (0,failure/* broken */.mw)(`oci://${url.host}/${name} is not the address of a chart. Correct it.`);
    }
    const client = new RegistryClient(url.host, name);
    const tags = async () => {
        const found = [];
        let page = 'tags/list?n=1000';
        for (let count = 0; page !== undefined && count < MAX_PAGES; count++) {
            const answer = await client.get(page);
            found.push(...(0,value/* stringsAt */.kp)(jsonOf(answer), 'tags').map((tag) => tag.replaceAll('_', '+')));
            const query = /<[^?<>]*(\?[^<>]*)>;\s*rel="?next/.exec(answer.header('link') ?? '')?.[1];
            page = query && `tags/list${query}`;
        }
        return found;
    };
    const manifestOf = async (version) => {
        const answer = await client.get(manifestPath(version), MANIFEST);
        if (answer.status === 404)
            throw new download/* UnpublishedError */.yd('the registry has no such version');
        const manifest = jsonOf(answer);
        if (isDigest(version))
            verified(answer.body, version);
        return manifest;
    };
    /** A tag may name an index, which lists the chart's manifest beside others such as an image's. */
    const chartDigest = async (version) => {
        const manifest = await manifestOf(version);
        const listed = (0,value/* objectsAt */.yR)(manifest, 'manifests').map((entry) => (0,value/* stringAt */.bX)(entry, 'digest') ?? '');
        let digest = chartLayerIn(manifest);
        for (const entry of listed.filter(isDigest).slice(0, MAX_INDEX_ENTRIES))
            digest ??= chartLayerIn(await manifestOf(entry));
        return digest;
    };
    return {
        async resolve(constraint) {
            // A moving tag such as "latest" is pinned to what it means now.
            const answer = TAG.test(constraint) ? await client.get(manifestPath(constraint), MANIFEST) : undefined;
            return answer?.status === 200 ? digestOf(answer.body) : chooseVersion(await tags(), constraint);
        },
        async fetch(version) {
            const digest = await chartDigest(version);
            if (digest === undefined || !isDigest(digest)) {
                throw (0,failure/* unsupported */.qO)(`oci://${url.host}/${name} is not a Helm chart. Run the check on the files that it is built from.`);
            }
            return verified((0,obtain/* bodyOf */.EN)(await client.get(`blobs/${digest}`), REGISTRY_LOGIN), digest);
        },
    };
}
function chartLayerIn(manifest) {
    const layers = (0,value/* objectsAt */.yR)(manifest, 'layers');
    return (0,value/* stringAt */.bX)(layers.find((layer) => CHART_LAYERS.includes((0,value/* stringAt */.bX)(layer, 'mediaType') ?? '')), 'digest');
}
function manifestPath(version) {
    return `manifests/${version.replaceAll('+', '_')}`;
}
function digestOf(content) {
    return `sha256:${(0,external_node_crypto_.createHash)('sha256').update(content).digest('hex')}`;
}
function verified(content, digest) {
    if (digestOf(content) !== digest)
        throw new download/* DownloadError */.nV('what the registry sent does not match its digest');
    return content;
}
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const REGISTRY_LOGIN = 'helm registry login';
/** Reads one repository of an OCI registry, and logs in when it is challenged. */
class RegistryClient {
    host;
    name;
    base;
    credential;
    constructor(host, name) {
        this.host = host;
        this.name = name;
        this.base = new URL(`https://${host === 'docker.io' ? 'registry-1.docker.io' : host}/v2/${name}/`);
        // As in Docker, a registry on this machine may speak plain HTTP.
        if (LOOPBACK.test(this.base.hostname))
            this.base.protocol = 'http:';
    }
    async get(path, accept) {
        const send = () => (0,download/* download */.RG)(new URL(path, this.base), { accept, credential: this.credential });
        let answer = await send();
        if (answer.status === 400 && this.base.protocol === 'http:' && answer.body.includes('HTTPS')) {
            this.base = new URL(this.base.href.replace(/^http/, 'https'));
            answer = await send();
        }
        // A challenge from wherever a redirect led is not the registry's.
        if (answer.status !== 401 || answer.url.origin !== this.base.origin)
            return answer;
        const header = await this.meet(answer.header('www-authenticate') ?? '');
        if (header === undefined)
            return answer;
        this.credential = { origin: this.base.origin, header };
        return send();
    }
    async meet(challenge) {
        const login = await registryLogin(this.host);
        if (!/^bearer\s/i.test(challenge))
            return login && basicHeader(login);
        const fields = new Map([...challenge.matchAll(/\b(\w+)="([^"]*)"/g)].map(([, key, value]) => [key, value]));
        const address = fields.get('realm') ?? '';
        if (!URL.canParse(address))
            throw new download/* DownloadError */.nV(`${this.host} names no valid token service`);
        const realm = new URL(address);
        // The registry that the login is for may name a token service of its own, but not one in the clear.
        const trusted = realm.origin === this.base.origin || realm.protocol === 'https:';
        const query = { service: fields.get('service') ?? this.host, scope: `repository:${this.name}:pull` };
        const grant = jsonOf(await requestToken(realm, query, trusted ? login : undefined));
        return `Bearer ${(0,value/* stringAt */.bX)(grant, 'token') ?? (0,value/* stringAt */.bX)(grant, 'access_token') ?? ''}`;
    }
}
function requestToken(realm, query, login) {
    if (login?.username === IDENTITY_TOKEN) {
        const grant = { grant_type: 'refresh_token', refresh_token: login.password, client_id: 'rwo-guard' };
        return (0,download/* download */.RG)(realm, { form: new URLSearchParams({ ...query, ...grant }) });
    }
    for (const [key, value] of Object.entries(query))
        realm.searchParams.set(key, value);
    return (0,download/* download */.RG)(realm, { credential: login && { origin: realm.origin, header: basicHeader(login) } });
}
function jsonOf(answer) {
    const text = (0,obtain/* bodyOf */.EN)(answer, REGISTRY_LOGIN).toString();
    try {
        return JSON.parse(text);
    }
    catch {
        throw new download/* DownloadError */.nV(`${answer.url.host} does not answer as an OCI registry`);
    }
}

;// CONCATENATED MODULE: ./src/render/download/indexed-repository.ts






const indexOnce = (0,obtain/* oncePerRun */.ao)();
/** One chart in a repository that has an index.yaml. */
function indexedChart(repository, name, options) {
    const folder = new URL(repository);
    folder.pathname = folder.pathname.replace(/\/?$/, '/');
    const get = async (url) => {
        const login = await repositoryLogin(repository);
        // A login for HTTPS is never passed on in the clear.
        const isPassedOn = login?.isPassedOn && [repository.protocol, 'https:'].includes(url.protocol);
        const credential = login && {
            origin: (isPassedOn ? url : repository).origin,
            header: basicHeader(login),
        };
        if (url.origin === repository.origin)
            url.search ||= repository.search;
        return (0,obtain/* bodyOf */.EN)(await (0,download/* download */.RG)(url, { credential }), 'helm repo add');
    };
    const versions = async () => {
        const index = await indexOnce(options, folder.href, async () => readIndex(await get(new URL('index.yaml', folder))));
        const found = index.get(name);
        if (!found)
            throw new download/* UnpublishedError */.yd('the repository has no chart of that name');
        return found;
    };
    const resolve = async (constraint) => chooseVersion([...(await versions()).keys()], constraint);
    return {
        resolve,
        async fetch(version) {
            const address = (await versions()).get((await resolve(version)) ?? '');
            if (!address || !URL.canParse(address, folder.href))
                throw new download/* UnpublishedError */.yd('the repository has no such version');
            const url = new URL(address, folder);
            if (url.protocol !== 'oci:')
                return get(url);
            // Some repositories keep their index, and their charts in a registry.
            const [path = '', tag = version] = url.pathname.split(':');
            url.pathname = path;
            return registryChart(url).fetch(tag);
        },
    };
}
function readIndex(content) {
    const entries = (0,value/* objectAt */.lJ)((0,read/* documentsIfValid */.iq)(content.toString())?.[0], 'entries');
    if (!entries)
        throw new download/* DownloadError */.nV('its index.yaml is not the index of a chart repository');
    const addresses = (name) => (0,value/* objectsAt */.yR)(entries, name).map((entry) => [
        (0,value/* stringAt */.bX)(entry, 'version') ?? JSON.stringify(entry.version ?? ''),
        (0,value/* stringAt */.bX)(entry, 'urls', 0) ?? '',
    ]);
    return new Map(Object.keys(entries).map((name) => [name, new Map(addresses(name))]));
}

;// CONCATENATED MODULE: ./src/render/download/chart.ts









const versionOnce = (0,obtain/* oncePerRun */.ao)();
const chartOnce = (0,obtain/* oncePerRun */.ao)();
/** The files of a published chart. Each version is downloaded once; a range is resolved once in each run. */
async function downloadChart(chart, options) {
    const { name } = chart;
    (0,failure/* requireResolved */.Cm)('the chart repository', chart.repository);
    (0,failure/* requireResolved */.Cm)('the chart', `${name} ${chart.version}`);
    const constraint = chart.version.trim().replace(/^=\s*(?=v?\d)|^.*@(?=sha256:)/, '') || '*';
    const what = `the chart ${name}${constraint === '*' ? '' : ` ${constraint}`} from ${(0,urls/* displayUrl */.Q)(chart.repository)}`;
    const url = await repositoryUrl(chart.repository, what);
    const address = `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, '')}/${name}`;
    const repository = url.protocol === 'oci:' ? registryChart(new URL(address)) : indexedChart(url, name, options);
    const resolve = async () => {
        const version = await repository.resolve(constraint);
        if (version === undefined)
            throw new download/* UnpublishedError */.yd('no published version matches');
        return version;
    };
    const version = isExactVersion(constraint.replace('_', '+')) || isDigest(constraint)
        ? constraint
        : await versionOnce(options, `${address} ${constraint}`, () => (0,obtain/* online */.WD)(what, options, resolve));
    const key = `chart ${address} ${version}`;
    return chartOnce(options, key, () => (0,obtain/* obtain */.AH)({ what, key, fetch: () => repository.fetch(version), open: (bytes) => (0,download_archive/* unpackChart */.dU)(bytes) }, options));
}
async function repositoryUrl(repository, what) {
    const alias = /^(?:@|alias:)(.+)/.exec(repository)?.[1];
    const address = alias === undefined ? repository : await addedRepositoryUrl(alias);
    if (address === undefined) {
        throw (0,failure/* unsupported */.qO)(`${what} names a repository that Helm does not know here. Run "helm repo add" first, or give its URL.`);
    }
    if (!/^(https?|oci):\/\//.test(address) || !URL.canParse(address)) {
        throw (0,failure/* unsupported */.qO)(`${what} is not downloaded: only http, https and oci addresses are. Keep the chart in this repository to have it checked.`);
    }
    const url = new URL(address);
    (0,obtain/* requireReachable */.Zn)(what, url);
    return url;
}

// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
;// CONCATENATED MODULE: ./src/render/helm/chart.ts











/** A chart's files, rooted at the chart, with its dependencies as folders under `charts/`. */
async function loadChart(tree, source, options) {
    if ('directory' in source) {
        return withDefaults(repo_tree/* Tree */.PH.of(await localFiles(tree, source.directory, [], options)), tree, source.defaults);
    }
    const chart = repo_tree/* Tree */.PH.of(await (source.archive === undefined ? downloadChart(source, options) : embeddedFiles(source.archive)));
    return withDefaults(chart, chart, source.defaults);
}
function embeddedFiles(archive) {
    return (0,download_archive/* unpackChart */.dU)(Buffer.from(archive, 'base64')).catch((error) => {
        if (!(error instanceof download/* DownloadError */.nV))
            throw error;
        throw (0,failure/* broken */.mw)(`the embedded chart cannot be used: ${error.message}. Give the output of "helm package" in base64.`);
    });
}
async function localFiles(tree, directory, dependents, options) {
    const file = (0,repo_paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1);
    const unread = (0,failure/* unreadFailure */.od)(tree, (0,chart_files/* unreadInChart */.pF)(tree, directory)[0] ?? directory);
    if (unread)
        throw unread;
    if (!tree.has(file))
        throw (0,failure/* broken */.mw)(`${directory} holds no ${layout/* CHART_FILE */.G1}. Check the path.`);
    if (dependents.includes(directory))
        throw (0,failure/* broken */.mw)('this chart depends on itself. Break the cycle.', { file });
    const paths = await (0,chart_files/* loadedFiles */.F9)(tree, directory);
    const files = new Map(await Promise.all(paths.map(async (path) => [(0,repo_paths/* relativeTo */.Mf)(directory, path), await tree.read(path)])));
    await (0,download_archive/* unpackSubcharts */.Ug)(files).catch((error) => {
        if (!(error instanceof download/* DownloadError */.nV))
            throw error;
        const message = `an archive in charts/ cannot be used: ${error.message}. Run "helm dependency build" again, or delete it.`;
        throw (0,failure/* broken */.mw)(message, { file });
    });
    const vendored = await vendoredNames(files, directory);
    const added = new Set();
    const steps = (await (0,layout/* dependenciesOf */.hk)(tree, directory)).map((dependency) => async () => {
        // Under aliases, a chart can be wanted twice, and in two versions.
        const identity = `${dependency.name} ${dependency.directory ?? dependency.version ?? ''}`;
        if (vendored.has(dependency.name) || added.has(identity))
            return;
        added.add(identity);
        const subchart = await (dependency.directory === undefined
            ? downloadDependency(tree, directory, dependency, options)
            : localFiles(tree, dependency.directory, [...dependents, directory], options));
        (0,download_archive/* addSubchart */.kg)(files, `charts/${dependency.name.replace(/^[._]|[^\w.-]/g, '-')}`, subchart);
    });
    await (0,failure/* attemptAll */.Ll)(steps);
    return files;
}
async function vendoredNames(files, directory) {
    const markers = repo_tree/* Tree */.PH.of([...files]
        .filter(([path]) => /^charts\/[^/]+\/Chart\.yaml$/.test(path))
        .map(([path, content]) => [(0,repo_paths/* childOf */.GG)(directory, path), content]));
    const metadata = await Promise.all(markers.list().map((path) => (0,layout/* chartMetadata */._9)(markers, (0,repo_paths/* parentOf */.gN)(path))));
    return new Set(metadata.map((chart) => (0,value/* stringAt */.bX)(chart, 'name')));
}
/** A chart whose values.yaml is replaced by other files, which are read from `home`. */
async function withDefaults(chart, home, defaults) {
    if (!defaults)
        return chart;
    let values;
    for (const file of defaults.files) {
        if (home.has(file))
            values = (0,render_values/* mergeValues */.D3)(values ?? {}, await (0,documents/* mappingOf */.GS)(home, file));
        else if (!defaults.ignoreMissing) {
            const where = home === chart ? 'the chart' : 'this repository';
            throw (0,failure/* broken */.mw)(`the values file ${file} is not in ${where}. Correct the path.`);
        }
    }
    return values ? chart.with([['values.yaml', JSON.stringify(values)]]) : chart;
}
/** The files of a dependency that is neither in `charts/` nor elsewhere in the tree. */
async function downloadDependency(tree, directory, dependency, options) {
    const { name, repository } = dependency;
    try {
        if (!repository) {
            throw (0,failure/* broken */.mw)(`the dependency ${name} is not in charts/ and has no repository. Add one or the other.`);
        }
        if (repository.startsWith('file:')) {
            throw (0,failure/* unsupported */.qO)(`the dependency ${name} is outside the repository, so it is not read. Move it inside.`);
        }
        const version = (await lockedVersion(tree, directory, dependency)) ?? dependency.version ?? '*';
        return await downloadChart({ repository, name, version }, options);
    }
    catch (error) {
        if (!(error instanceof failure/* RenderError */.vH) || error.place)
            throw error;
        const requirements = (0,repo_paths/* childOf */.GG)(directory, 'requirements.yaml');
        const file = tree.has(requirements) ? requirements : (0,repo_paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1);
        const index = (0,value/* objectsAt */.yR)(await (0,documents/* mappingOf */.GS)(tree, file), 'dependencies').findIndex((entry) => entry.name === name && (0,value/* stringAt */.bX)(entry, 'alias') === dependency.alias);
        throw error.at({ file, line: (0,positions/* lineOf */.c)(await tree.readText(file), 0, ['dependencies', index]) });
    }
}
/** What the lock file says, unless the chart has moved on from it. */
async function lockedVersion(tree, directory, { name, version = '*' }) {
    const file = ['Chart.lock', 'requirements.lock']
        .map((lock) => (0,repo_paths/* childOf */.GG)(directory, lock))
        .find((path) => tree.has(path));
    if (file === undefined || isExactVersion(version))
        return undefined;
    const locked = (0,value/* objectsAt */.yR)(await (0,documents/* mappingOf */.GS)(tree, file), 'dependencies').filter((entry) => entry.name === name);
    return chooseVersion(locked.flatMap((entry) => (0,value/* stringAt */.bX)(entry, 'version') ?? []), version);
}


/***/ }),

/***/ 881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MK: () => (/* binding */ helmRenderer),
  tv: () => (/* binding */ postRender),
  PV: () => (/* binding */ renderHelm)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/kubernetes/apply/index.ts
var apply = __webpack_require__(52735);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/repo/tree.ts
var repo_tree = __webpack_require__(52990);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/filtered.ts
var filtered = __webpack_require__(66797);
// EXTERNAL MODULE: ./src/render/kustomize/build.ts + 3 modules
var build = __webpack_require__(9879);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var kustomize_graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/render/kustomize/stage.ts
var stage = __webpack_require__(74010);
// EXTERNAL MODULE: ./src/render/program.ts + 1 modules
var render_program = __webpack_require__(99367);
// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/render/revision.ts
var revision = __webpack_require__(64051);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/helm/chart.ts + 5 modules
var helm_chart = __webpack_require__(49333);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
// EXTERNAL MODULE: ./src/render/batching.ts
var batching = __webpack_require__(74410);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/gotemplate/scan.ts
var scan = __webpack_require__(78703);
// EXTERNAL MODULE: ./src/gotemplate/parse.ts
var parse = __webpack_require__(78139);
;// CONCATENATED MODULE: ./src/render/helm/volatility.ts


/** The functions that give another result on each call. */
const VOLATILE_FUNCTION = /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|now|gen(CA|SelfSignedCert|SignedCert|PrivateKey)\w*|htpasswd|bcrypt|encryptAES)\b/;
const LOOKUP = /(?<![\w.$])lookup\b/;
/** Whether a template calls a function that gives another result each time. */
function callsVolatileFunction(text) {
    return calls(text, VOLATILE_FUNCTION);
}
/** Moves a template's clock on by over a year, since two renders in one second agree on the time. */
function withLaterClock(text) {
    if (!text.includes('now'))
        return text;
    const tokens = (0,scan/* scanActions */.P)(text).flatMap((action) => action.tokens);
    const starts = new Set(tokens.filter((token) => token.text === 'now').map(({ start }) => start));
    return text.replace(/now/g, (now, at) => (starts.has(at) ? '(dateModify `+9999h1m1s` now)' : now));
}
/** Marks the fields in which two renders of one input differ. `template` gives an object's template text. */
function markVolatile(first, second, texts, template) {
    const looksUp = lookupTest(texts);
    return (0,revision/* markDifferences */.wx)(first, second, (path, index) => looksUp(textBehind(path, template(index))) ? 'lookup' : 'random');
}
/** In a values file, YAML's own quoting can make an action malformed. Any mention in such a one counts. */
function calls(text, functions) {
    const isCall = (token) => /^\w/.test(token.text) && functions.test(token.text);
    return (functions.test(text) &&
        (0,scan/* scanActions */.P)(text).some(({ tokens, code, isMalformed }) => isMalformed ? functions.test(code) : tokens.some(isCall)));
}
/** The lines that write a field, if they stand on their own; else the whole template. */
function textBehind(path, template) {
    const key = String(path.at(-1));
    const lines = template
        .split('\n')
        .filter((line) => line.trimStart().replaceAll('"', '').startsWith(`${key}:`));
    const standsAlone = lines.length > 0 && lines.every((line) => line.includes('{{') && !/\$\w/.test(line));
    return standsAlone ? lines.join('\n') : template;
}
/** Tells whether text calls `lookup`, itself or through the files and named templates that it includes. */
function lookupTest(texts) {
    if (![...texts.values()].some((text) => calls(text, LOOKUP)))
        return () => false;
    const parts = [...texts]
        .flatMap(([path, text]) => [{ name: path.slice(path.lastIndexOf('/')), text }, ...namedTemplates(text)])
        .map((part) => ({ ...part, callsLookup: calls(part.text, LOOKUP) }));
    const leadToLookup = new Set();
    const includesLookup = (text) => [...leadToLookup].some((name) => text.includes(name));
    for (let known = -1; known < leadToLookup.size;) {
        known = leadToLookup.size;
        for (const { name, text, callsLookup } of parts) {
            if (!leadToLookup.has(name) && (callsLookup || includesLookup(text)))
                leadToLookup.add(name);
        }
    }
    return (text) => text === '' || calls(text, LOOKUP) || includesLookup(text);
}
/** Each `define`: its name in quotes, as an `include` writes it, and its source. */
function namedTemplates(text) {
    if (!text.includes('define'))
        return [];
    return (0,parse/* parseOrText */.Gb)(text).blocks.flatMap(({ branches: [first], end }) => first?.keyword === 'define' ? { name: first.source, text: text.slice(first.start, end) } : []);
}

;// CONCATENATED MODULE: ./src/render/helm/batch.ts
// Renders many releases of one chart in one process, since starting Helm costs more than a small chart.
//
// Helm renders the first release as usual. Added templates then include each of the chart's own once for
// every release, with that release's name and values. Unless the first comes out the same both ways,
// each release is rendered alone. So it is if Helm refuses a values file, or reads it otherwise than we do.











const MAX_MEMBERS = 32;
const MIN_MEMBERS = 4;
const MAX_CHART_BYTES = 256 * 1024;
const TEMPLATES = 'templates/';
const MEMBER = 'rwo-guard-member';
/** Helm's `.Values` has methods and a type that a plain map lacks. */
const TELLS_VALUES_APART = /\.(?:AsMap|Table|YAML|PathValue|Encode)\b|\btype(?:Of|Is)/;
/** Helm 4 refuses this in a values file, although its `fromYaml` takes it. */
const TEXT_AFTER_SEPARATOR = /^---[ \t]*\S/m;
const batches = new Map();
/** What Helm prints for a release, if it could be rendered together with others that wait. It never reports a fault. */
async function renderInBatch(chart, release) {
    if (!(0,shortcuts/* takesShortcuts */.M)() || release.recipe.inflated)
        return undefined;
    // Helm hands values down to subcharts by rules of its own.
    const hasSubcharts = [...chart.keys()].some((path) => path.startsWith('charts/'));
    if (hasSubcharts || [...chart.values()].reduce((sum, { length }) => sum + length, 0) > MAX_CHART_BYTES)
        return undefined;
    const hash = (0,external_node_crypto_.createHash)('sha1').update(JSON.stringify(release.flags));
    for (const [path, content] of chart)
        hash.update(`\0${path}\0${content.length}\0`).update(content);
    const key = hash.digest('hex');
    const batch = (0,collections/* cached */.PO)(batches, key, () => (0,batching/* batched */.Q)(MAX_MEMBERS, (releases) => renderTogether(chart, releases)));
    try {
        return await batch(release);
    }
    finally {
        if (batches.get(key) === batch)
            batches.delete(key);
    }
}
async function renderTogether(chart, releases) {
    if (releases.length < MIN_MEMBERS)
        return [];
    const templates = [...chart].filter(([path]) => path.startsWith(TEMPLATES));
    const defaults = plainValues((0,read/* documentsIfValid */.iq)((0,yaml_text/* decode */.D4)(Buffer.from(chart.get('values.yaml') ?? ''))));
    if (!defaults || !templates.every(([path, content]) => canShare(`${path}\n${content.toString()}`)))
        return [];
    const all = await Promise.all(releases.map((release) => asMember(release, defaults)));
    const members = all.filter((member) => member !== undefined);
    const [first] = members;
    if (!first || members.length < MIN_MEMBERS)
        return [];
    const names = templates
        .map(([path]) => path.slice(TEMPLATES.length))
        .filter((name) => !(0,paths/* nameOf */.Vb)(name).startsWith('_'));
    const added = members.flatMap((member, index) => templatesOf(member, index, names));
    const result = await first.run(new Map([...chart, ...added])).catch((error) => {
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    });
    if (!result?.ok)
        return [];
    const { usual, byMember } = splitByMember(result.stdout.toString(), members.length);
    const trimmed = (pieces = []) => pieces.map((piece) => piece.trimEnd()).join('\n');
    if (trimmed(usual) !== trimmed(byMember[0]))
        return [];
    return all.map((member) => member && byMember[members.indexOf(member)]?.join(''));
}
function canShare(text) {
    return !text.includes(MEMBER) && !TELLS_VALUES_APART.test(text) && !callsVolatileFunction(text);
}
/** One mapping without a null. What a null removes differs between versions of Helm. */
function plainValues(documents) {
    const isPlain = (value) => typeof value === 'object'
        ? value !== null && Object.values(value).every(isPlain)
        : typeof value !== 'number' || Number.isFinite(value);
    const values = documents && documents.length <= 1 ? (documents[0] ?? {}) : undefined;
    return (0,yaml_value/* isObject */.Gv)(values) && isPlain(values) ? values : undefined;
}
async function asMember(release, defaults) {
    const layers = [];
    for (const written of release.recipe.values) {
        const layer = await readLayer(release.tree, written);
        if (!layer)
            return undefined;
        layers.push(layer);
    }
    const given = layers.reduce((merged, layer) => (0,render_values/* mergeValues */.D3)(merged, layer.values), {});
    const values = (0,render_values/* mergeValues */.D3)(defaults, given);
    // Charts pass values to `tpl`.
    return canShare(JSON.stringify(values)) ? { ...release, values, layers } : undefined;
}
async function readLayer(tree, layer) {
    if ('set' in layer || 'variables' in layer)
        return undefined;
    if (!('file' in layer)) {
        const values = plainValues([layer.values]);
        return values && { text: JSON.stringify(values), values };
    }
    const values = plainValues(await (0,documents/* documentsOf */.uo)(tree, layer.file).catch(() => undefined));
    if (!values)
        return undefined;
    const text = (0,render_program/* asUtf8 */.U)('values.yaml', await tree.read(layer.file)).toString();
    return TEXT_AFTER_SEPARATOR.test(text) ? undefined : { text, values };
}
/** As in Helm, a release's templates share one root object, and run in the order of their paths. */
function templatesOf({ recipe, namespace, values, layers }, index, names) {
    const member = `${MEMBER}-${index}`;
    const quote = (text) => JSON.stringify(text);
    const checks = layers.map((layer) => `{{- if not (deepEqual (fromYaml ${quote(layer.text)} | default dict) (mustFromJson ${quote(JSON.stringify(layer.values))})) }}{{ fail "read otherwise" }}{{ end }}`);
    const root = `{{- define "${member}" }}
${checks.join('\n')}
{{- $release := omit .Release "Name" }}
{{- $_ := set $release "Name" ${quote(recipe.releaseName)} }}
{{- $_ := set $release "Namespace" ${quote(namespace)} }}
{{- $root := pick . "Chart" "Files" "Capabilities" "Subcharts" }}
{{- $_ := set $root "Release" $release }}
{{- $_ := set $root "Values" (mustFromJson ${quote(JSON.stringify(values))}) }}
{{- $_ := set . "${member}" $root }}
{{- end }}`;
    const including = (name) => `{{- if not (hasKey . "${member}") }}{{ include "${member}" . }}{{ end }}
{{- $name := print .Template.BasePath ${quote(`/${name}`)} }}
{{- include $name (set (get . "${member}") "Template" (dict "Name" $name "BasePath" .Template.BasePath)) -}}`;
    return [
        [`${TEMPLATES}${member}/_root.tpl`, root],
        ...names.map((name) => [`${TEMPLATES}${member}/${name}`, including(name)]),
    ];
}
/** Helm names the template above each document. */
function splitByMember(output, count) {
    const [usual, byMember] = [[], Array.from({ length: count }, () => [])];
    const header = new RegExp(`^(---\\n# Source: [^/\\n]+/${TEMPLATES})${MEMBER}-(\\d+)/`);
    for (const piece of output.split(/^(?=---\n# Source: )/m)) {
        const [whole = '', start = '', index] = header.exec(piece) ?? [];
        (byMember[Number(index)] ?? usual).push(start + piece.slice(whole.length));
    }
    return { usual, byMember };
}

;// CONCATENATED MODULE: ./src/render/helm/command.ts




// Helm's default follows its binary, which would make verdicts differ between machines.
const KUBERNETES_VERSION = '1.34.0';
// Offline, Helm knows neither kinds nor custom resources. Charts that ask for these often fail without them.
const API_VERSIONS = [
    'apps/v1/Deployment',
    'apps/v1/StatefulSet',
    'apps/v1/DaemonSet',
    'batch/v1/CronJob',
    'autoscaling/v2/HorizontalPodAutoscaler',
    'networking.k8s.io/v1/Ingress',
    'policy/v1/PodDisruptionBudget',
    'monitoring.coreos.com/v1',
];
const RELEASE_NAME = /^[a-z0-9]([-a-z0-9.]{0,51}[a-z0-9])?$/;
async function helmCommand(tree, recipe, namespace = 'default') {
    const program = await (0,programs/* findRenderer */.fP)('helm');
    if (!program)
        throw (0,failure/* programFailure */.H)('helm is not on PATH. Install Helm 3 or 4.');
    if (!RELEASE_NAME.test(recipe.releaseName)) {
        (0,failure/* requireResolved */.Cm)('the release name', recipe.releaseName);
        throw (0,failure/* broken */.mw)(`"${recipe.releaseName}" is not a valid release name. Use at most 53 lower-case letters, digits and inner dashes.`);
    }
    // A schema's $ref can make Helm read any file or URL.
    const args = [
        'template',
        recipe.releaseName,
        './chart',
        `--namespace=${namespace}`,
        '--skip-schema-validation',
    ];
    // A kustomization's patch fails if the object that it names is missing.
    if (recipe.inflated?.skipTests !== false)
        args.push('--skip-tests');
    if (recipe.includeCrds)
        args.push('--include-crds');
    const { kubeVersion = KUBERNETES_VERSION, apiVersions = [] } = recipe;
    args.push(`--kube-version=${kubeVersion}`, `--api-versions=${[...API_VERSIONS, ...apiVersions].join(',')}`);
    // Helm takes URLs and any path for values, so it sees only names of our making.
    const values = new Map();
    for (const [index, layer] of recipe.values.entries()) {
        if ('set' in layer) {
            args.push(`--set${layer.as ? `-${layer.as}` : ''}=${layer.set}`);
            continue;
        }
        const name = `values-${index}.yaml`;
        values.set(name, 'file' in layer
            ? withVariables((0,render_program/* asUtf8 */.U)(name, await tree.read(layer.file)), layer.variables)
            : JSON.stringify(layer.values));
        args.push(`--values=${name}`);
    }
    if (args.some((argument) => argument.includes('\0'))) {
        throw (0,failure/* broken */.mw)('a parameter or namespace holds a null character. Remove it.');
    }
    return async (chart, flags) => {
        const run = (own) => {
            const files = [...own].map(([path, content]) => [`chart/${path}`, content]);
            return (0,render_program/* runRenderer */.rp)(program, [...args, ...flags], new Map([...values, ...files]));
        };
        const shared = [kubeVersion, ...apiVersions, ...flags];
        const printed = await renderInBatch(chart, { tree, recipe, namespace, flags: shared, run });
        return printed === undefined
            ? run(chart)
            : { ok: true, stdout: Buffer.from(printed), stderr: '', publishable: () => '' };
    };
}
/** As GNU's `envsubst`, which knows `$NAME` and `${NAME}` and no other form. */
function withVariables(content, variables) {
    if (!variables)
        return content;
    const values = new Map(Object.entries(variables));
    return content
        .toString()
        .replace(/\$(?:\w+|\{\w+\})/g, (variable) => values.get(variable.replace(/\W/g, '')) ?? variable);
}

// EXTERNAL MODULE: ./src/yaml/parse.ts
var yaml_parse = __webpack_require__(420);
// EXTERNAL MODULE: ./src/render/helm/inputs.ts
var inputs = __webpack_require__(48636);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
;// CONCATENATED MODULE: ./src/render/helm/failure.ts







/** A chart can make its own message as long as it likes. */
const MAX_COMPLAINT = 20_000;
/** What Go's templates say when they use a value that nothing has set. */
const UNSET_VALUE = /nil pointer evaluating|(index|len|slice) of (untyped nil|nil pointer)|invalid value; expected|wrong type for value; expected .*; got interface \{\}/;
/** Turns what Helm printed into a failure that names the source file. `invalidOutput` renders with `--debug`. */
async function explainFailure(tree, recipe, { stderr, publishable }, invalidOutput, hasRealValues) {
    const directory = 'directory' in recipe.chart ? recipe.chart.directory : undefined;
    const defaults = directory === undefined ? [] : [(0,paths/* childOf */.GG)(directory, 'values.yaml')].filter((file) => tree.has(file));
    try {
        for (const file of [
            ...defaults,
            ...recipe.values.flatMap((layer) => ('file' in layer ? [layer.file] : [])),
        ])
            await (0,documents/* documentsOf */.uo)(tree, file);
    }
    catch (error) {
        return (0,failure/* asFailure */.h_)(error);
    }
    const complaint = stderr
        .slice(Math.max(0, stderr.search(/(?<=^Error: )/m)))
        .slice(0, MAX_COMPLAINT)
        .replace(/Use --debug flag.*/s, '')
        .split('\n')
        .map((part) => part.trim())
        .filter(Boolean)
        .join(' ');
    if (complaint.startsWith('unknown flag'))
        return (0,failure/* programFailure */.H)(`this Helm is too old (${publishable(complaint)}). Install Helm 3.16 or later.`);
    const [, source = '', line] = /(?<![^\s():"])([^\s():"]+\/templates\/[^():"]+?)(?::(\d+))?[:)]/.exec(complaint) ?? [];
    const file = directory === undefined ? undefined : await (0,layout/* fileBehind */.Hk)(tree, directory, source);
    const place = (at) => file === undefined ? undefined : { file, line: at };
    if (recipe.incomplete !== undefined) {
        const cause = publishable(complaint);
        const message = `${recipe.incomplete}, and the chart does not render without them (${cause}). Give it placeholders in values that these override.`;
        return (0,failure/* incomplete */.$x)(message, place(line === undefined ? undefined : Number(line)));
    }
    if (complaint.startsWith('YAML parse error')) {
        const at = file === undefined ? undefined : templateLine(await tree.readText(file), source, await invalidOutput());
        const cause = publishable(complaint.replace(/^.*?: /, '').replace(/^error converting YAML to JSON: yaml: (line \d+: )?/, ''));
        const subject = file === undefined ? source : 'this template';
        return (0,failure/* broken */.mw)(`${subject} renders to invalid YAML (${cause}). Check its indentation; "helm template --debug" shows the output.`, place(at));
    }
    const at = line === undefined ? undefined : Number(line);
    const way = hasRealValues
        ? 'Correct its values'
        : 'Give it the values that it is deployed with, under "targets" in .rwo-guard.yaml or with --values';
    // The chart stopped itself with `required` or `fail`, or it wants another version of Kubernetes.
    if (/^execution error|requires kubeVersion/.test(complaint)) {
        const cause = publishable(complaint.replace(/^execution error at \(.*?\): /, ''));
        return (0,failure/* incomplete */.$x)(`the chart refuses these values: ${cause}. ${way}.`, place(at));
    }
    if ((0,inputs/* layersOf */.w)(recipe).length === 0 && UNSET_VALUE.test(complaint)) {
        const message = `the chart needs a value that its defaults lack (${publishable(complaint)}). ${way}.`;
        return (0,failure/* incomplete */.$x)(message, place(at));
    }
    return (0,failure/* broken */.mw)(`helm failed: ${publishable(complaint)}. Correct the template or its values; "helm template --debug" says more.`, place(at));
}
/** Helm counts lines of its output. This finds the template line that wrote the bad one. */
function templateLine(template, source, output) {
    for (const piece of (0,render_program/* splitOutput */.c8)(output).filter((text) => text.includes(`# Source: ${source}`))) {
        try {
            (0,read/* readDocuments */.r9)(piece);
        }
        catch (error) {
            if (!(error instanceof yaml_parse/* YamlError */.Iz) || error.line === undefined)
                continue;
            const start = /^\s*(- )?[^\s:]+:?/.exec((0,yaml_text/* splitLines */.uz)(piece)[error.line - 1] ?? '')?.[0];
            const matching = (0,yaml_text/* splitLines */.uz)(template).flatMap((text, index) => start && text.startsWith(start) ? [index + 1] : []);
            if (matching.length === 1)
                return matching[0];
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/render/helm/revision.ts





/** The version at the top level of Chart.yaml, in YAML or in JSON, up to its build metadata. */
const VERSION = /(^["']?version["']?[ \t]*:[ \t]*["']?|^\{[^{]*?"version": ?")(v?[\d.]+(?:-[\w.-]+)?)(?:\+[\w.-]+)?/m;
/** `.Chart.Version`, or `.Chart` as a whole. */
const READS_VERSION = /\.Chart\b(?!\.(?!Version\b)\w)/;
const STAMP_LENGTH = 12;
/** A chart with the build metadata that Flux gives its version. `commit` tells two commits apart. */
function withVersionStamp(files, { versionStamp }, commit = 'a') {
    if (!versionStamp)
        return files;
    const hash = (0,external_node_crypto_.createHash)('sha256');
    if (versionStamp === 'commit')
        hash.update(commit);
    // An artifact's digest changes when its content does.
    else if (versionStamp === 'digest')
        for (const [path, content] of files)
            hash.update(path).update(content);
    else
        hash.update(versionStamp.generation);
    const stamp = hash.digest('hex').slice(0, STAMP_LENGTH);
    const metadata = files.get(layout/* CHART_FILE */.G1)?.toString() ?? '';
    return new Map([...files, [layout/* CHART_FILE */.G1, metadata.replace(VERSION, `$1$2+${stamp}`)]]);
}
/** The same release at its next deploy. Undefined where nothing in it can tell one deploy from the next. */
function nextRevision(recipe, { applier }, files, texts) {
    // Argo CD and kustomize only run `helm template`, for which every revision is the first.
    const countsRevisions = !(0,apply/* alwaysInstalls */.iE)(applier) && !recipe.inflated;
    const later = new Map();
    for (const [path, text] of countsRevisions ? texts : []) {
        const next = withNextRevision(text);
        if (next !== text)
            later.set(path, next);
    }
    const values = JSON.stringify(recipe.values);
    const nextValues = countsRevisions ? withNextRevision(values) : values;
    const showsCommit = recipe.versionStamp === 'commit' && [...texts.values(), values].some((text) => READS_VERSION.test(text));
    if (later.size === 0 && nextValues === values && !showsCommit && !(0,revision/* holdsCommit */.ae)(values))
        return undefined;
    return {
        recipe: (0,revision/* withOtherValues */.xr)({ ...recipe, values: JSON.parse(nextValues) }),
        files: new Map([...(showsCommit ? withVersionStamp(files, recipe, 'b') : files), ...later]),
    };
}
/** Adds one to `.Release.Revision` wherever a template uses it as a value. */
function withNextRevision(text) {
    if (!text.includes('.Release.Revision'))
        return text;
    let result = '';
    let copied = 0;
    for (const { tokens } of (0,scan/* scanActions */.P)(text)) {
        // A comparison tells an install from an upgrade, and every later revision takes the same branch.
        if (tokens.some((token) => /^(eq|ne|lt|le|gt|ge)$/.test(token.text)))
            continue;
        for (const [index, last] of tokens.entries()) {
            if (last.text !== '.Revision' || !last.isAttached || tokens[index - 1]?.text !== '.Release')
                continue;
            let first = index - 1;
            while (tokens[first]?.isAttached && /^[$.]/.test(tokens[first - 1]?.text ?? ''))
                first--;
            if (tokens[first]?.isAttached && tokens[first - 1]?.text === ')')
                continue;
            const [start, end] = [tokens[first]?.start ?? 0, last.start + last.text.length];
            result += `${text.slice(copied, start)}(add1 ${text.slice(start, end)})`;
            copied = end;
        }
    }
    return result + text.slice(copied);
}

;// CONCATENATED MODULE: ./src/render/helm/unknown-settings.ts
// A template does not know the stand-in for an unknown value: `if` takes it for true, `int` for 0, and `eq` for no
// word at all. A second render with a real value shows whether the verdict can depend on that.



const USES_STORAGE = /"(?:PersistentVolumeClaim|persistentVolumeClaim|volumeClaimTemplates)"/;
const SPEC_FIELDS = ['replicas', 'strategy', 'updateStrategy', 'selector', 'volumeClaimTemplates'];
const POD_FIELDS = ['affinity', 'nodeSelector', 'nodeName', 'hostNetwork'];
/** Why the verdict on a release's objects may rest on a stand-in, if it may. `chartValues` is its values.yaml. */
async function doubtAboutSettings(recipe, chartValues, objects, render) {
    const trial = withTrialValues(recipe, chartValues);
    const other = trial && (await render(trial.recipe));
    if (!other || haveSameStorage(objects, other))
        return undefined;
    return `${trial.keys.join(' or ')} cannot be read here, and may change its storage or its strategy`;
}
/** The recipe with real values for its unknown settings, and the keys of those. Undefined if it has none. */
function withTrialValues(recipe, chartValues = '') {
    const keys = new Set();
    let defaults;
    const replaced = (text, path) => {
        if ((0,unknown/* unknownsIn */.Fw)(text)[0] !== text)
            return text;
        defaults ??= (0,read/* documentsIfValid */.iq)(chartValues)?.[0] ?? {};
        const value = trialValue(String(path.at(-1)), (0,yaml_value/* valueAt */.fK)(defaults, path));
        if (value !== undefined)
            keys.add((0,yaml_value/* formatPath */.jV)(path));
        return value ?? text;
    };
    const values = recipe.values.map((layer) => {
        if ('file' in layer)
            return layer;
        if ('values' in layer)
            return { values: (0,yaml_value/* objectAt */.lJ)((0,render_values/* mapStrings */.to)(layer.values, replaced)) ?? {} };
        const set = layer.set.replace(/(?<=^|,)([\w.-]+)=([^,]+)/g, (_, key, text) => `${key}=${String(replaced(text, key.split('.')))}`);
        return { ...layer, set };
    });
    return keys.size > 0 ? { recipe: { ...recipe, values }, keys: [...keys] } : undefined;
}
/** False for a switch, and the chart's default for a count or a word. Anything else is taken to be only printed. */
function trialValue(key, chartDefault) {
    // The defaults of a subchart, or of an entry that the user names, are not at hand.
    if (typeof chartDefault === 'boolean' || /enabled?$/i.test(key))
        return false;
    if (typeof chartDefault === 'number')
        return chartDefault;
    const isWord = typeof chartDefault === 'string' && /^[a-z-]+$/i.test(chartDefault);
    return isWord && key !== 'tag' ? chartDefault : undefined;
}
/** Whether two renders agree on their claims and on how those are rolled out, apart from the stand-ins that they print. */
function haveSameStorage(withStandIns, other) {
    const storage = storageOf(withStandIns);
    return (0,yaml_value/* differingPaths */.Zk)(storage, storageOf(other)).every((path) => (0,unknown/* isUnknown */.t8)((0,yaml_value/* valueAt */.fK)(storage, path)));
}
function storageOf(objects) {
    const stateful = objects.filter(({ body }) => USES_STORAGE.test(JSON.stringify(body)));
    return stateful.map(({ kind, name, body }) => {
        if (kind === 'PersistentVolumeClaim')
            return [name, body.spec ?? null, (0,yaml_value/* objectAt */.lJ)(body, 'metadata', 'annotations') ?? null];
        const pod = (0,yaml_value/* objectAt */.lJ)(body, 'spec', 'template', 'spec');
        return [
            name,
            ...SPEC_FIELDS.map((field) => (0,yaml_value/* valueAt */.fK)(body, ['spec', field]) ?? null),
            ...POD_FIELDS.map((field) => pod?.[field] ?? null),
            (0,yaml_value/* objectsAt */.yR)(pod, 'volumes').filter((volume) => volume.persistentVolumeClaim),
        ];
    });
}

;// CONCATENATED MODULE: ./src/render/helm/index.ts
// Renders a release with `helm template`, in a scratch copy of its chart.





















const TEMPLATED = /(^|\/)(templates\/.*|values\.yaml)$/;
const helmRenderer = {
    inputs: inputs/* helmInputs */.MH,
    render: renderHelm,
    entryFile: (_, { chart }) => ('directory' in chart ? (0,paths/* childOf */.GG)(chart.directory, layout/* CHART_FILE */.G1) : undefined),
    async downloads(tree, { chart }) {
        if (!('directory' in chart))
            return true;
        const dependencies = await (0,layout/* dependenciesOf */.hk)(tree, chart.directory).catch(() => []);
        return dependencies.some(({ repository = '' }) => /^(https?:|oci:|@)/.test(repository));
    },
};
/** Leaves out the templates and values that a git filter keeps, so that one encrypted Secret does not hide the rest. */
async function renderHelm(tree, recipe, target, options) {
    const valuesFiles = (0,inputs/* layersOf */.w)(recipe)
        .filter((layer) => 'file' in layer)
        .map(({ file }) => file);
    const chartFiles = (await (0,inputs/* helmInputs */.MH)(tree, recipe)).filter((file) => TEMPLATED.test(file));
    const files = [...new Set([...valuesFiles, ...chartFiles])];
    const found = await Promise.all(files.map((file) => (0,filtered/* filteredFailure */.m)(tree, file)));
    const omissions = found.filter((failure) => failure !== undefined);
    if (omissions.length === 0)
        return renderRelease(tree, recipe, target, options).catch((error) => renderWithoutSupplied(error, tree, recipe, target, options));
    const leftOut = files.filter((_, index) => found[index]);
    // A comment that changes with the file, since a checksum of a template can roll the pods.
    const readable = tree.with(new Map(leftOut.map((file) => [file, `# ${tree.hash(file) ?? ''}\n`])));
    const incomplete = `${leftOut.join(' and ')} cannot be read`;
    const rendering = await renderRelease(readable, { ...recipe, incomplete }, target, options);
    const values = leftOut.find((file) => valuesFiles.includes(file) || (0,paths/* nameOf */.Vb)(file) === 'values.yaml');
    const doubt = values === undefined ? rendering.doubt : `the values in ${values} cannot be read`;
    return { ...rendering, failures: [...rendering.failures, ...omissions], doubt };
}
/** A chart may refuse the stand-in for a script's variable, as `semverCompare` does. Its defaults are then judged. */
async function renderWithoutSupplied(error, tree, recipe, target, options) {
    const values = recipe.values.filter((layer) => !('set' in layer && (0,unknown/* isUnknown */.t8)(layer.set)));
    if (target.source.type !== 'script' || values.length === recipe.values.length)
        throw error;
    const rendering = await renderRelease(tree, { ...recipe, values }, target, options).catch(() => {
        throw error;
    });
    const reason = 'the chart does not render with placeholders for the variables of this command, so it is checked without them. If one is the image, list its source files under "rollsWhen".';
    return { ...rendering, failures: [...rendering.failures, (0,failure/* unsupported */.qO)(reason, target.source.place)] };
}
async function renderRelease(tree, recipe, target, options) {
    const { namespace } = target;
    const values = await (0,inputs/* valuesTexts */.to)(tree, (0,inputs/* layersOf */.w)(recipe));
    let chart;
    try {
        chart = await (0,helm_chart/* loadChart */.T)(tree, recipe.chart, options);
    }
    catch (error) {
        return (0,renderer/* failedRendering */.U)(error);
    }
    const helm = await helmCommand(tree, recipe, namespace);
    const written = new Map(await Promise.all(chart.list().map(async (path) => [path, (0,render_program/* asUtf8 */.U)(path, await chart.read(path))])));
    const files = withVersionStamp(written, recipe);
    const texts = new Map([...files].filter(([path]) => TEMPLATED.test(path)).map(([path, content]) => [path, content.toString()]));
    // A change is an upgrade, except to Argo CD and kustomize. Some charts refuse to upgrade without a cluster to look in.
    let flags = !(0,apply/* alwaysInstalls */.iE)(target.applier) && !recipe.inflated && tellsUpgrades(texts) ? ['--is-upgrade'] : [];
    let result = await helm(files, flags);
    if (!result.ok && flags.length > 0)
        result = await helm(files, (flags = []));
    if (!result.ok)
        throw await explainFailure(tree, recipe, result, async () => (await helm(files, ['--debug'])).stdout, (0,render_target/* deploymentOf */.PE)(target) !== undefined || recipe.inflated !== undefined);
    const read = recipe.inflated || recipe.postRenderers?.length ? readWhole : render_program/* readOutput */.ov;
    const printed = readPrinted(result.stdout, namespace, read);
    let objects = await Promise.all(printed.map((each) => withOrigin(tree, recipe, each)));
    // Values count as templates, because charts pass them to `tpl`.
    if ([...texts.values(), ...values].some(callsVolatileFunction)) {
        const later = [...texts]
            .filter(([path]) => !path.endsWith('values.yaml'))
            .map(([path, text]) => [path, withLaterClock(text)]);
        let again = await helm(new Map([...files, ...later]), flags);
        if (!again.ok)
            again = await helm(files, flags);
        const templates = await Promise.all(printed.map(async ({ source }) => texts.get((await (0,layout/* fileBehind */.Hk)(chart, '.', source)) ?? '') ?? ''));
        const second = readPrinted(again.stdout, namespace, read).map(({ object }) => object);
        objects = markVolatile(objects, second, texts, (index) => templates[index] ?? '');
    }
    /** Undefined if Helm refuses it. */
    const renderVariant = async (variant, chartFiles = files) => {
        const command = await helmCommand(tree, variant, namespace);
        const { ok, stdout } = await command(chartFiles, flags);
        return ok ? readPrinted(stdout, namespace, read).map(({ object }) => object) : undefined;
    };
    const next = nextRevision(recipe, target, files, texts);
    const redeployed = next && (await renderVariant(next.recipe, next.files));
    if (redeployed)
        objects = (0,revision/* markDifferences */.wx)(objects, redeployed, () => 'revision');
    const isRandom = values.some((text) => text.includes(render_values/* RANDOM_VALUE */.u4));
    const redrawn = isRandom && (await renderVariant((0,revision/* withOtherValues */.xr)(recipe, [render_values/* RANDOM_VALUE */.u4])));
    if (redrawn)
        objects = (0,revision/* markDifferences */.wx)(objects, redrawn, () => 'random');
    const doubt = await doubtAboutSettings(recipe, texts.get('values.yaml'), objects, renderVariant);
    const hooks = recipe.hooks
        ? objects.filter((object) => (0,kubernetes_objects/* annotationOf */.lW)(object, 'helm.sh/hook') !== undefined)
        : [];
    objects = objects.filter((object) => !hooks.includes(object));
    for (const edits of recipe.postRenderers ?? [])
        objects = await postRender(objects, edits, namespace);
    const failures = doubt ? [(0,failure/* unsupported */.qO)(`${doubt}. Write the value in a file of this repository.`)] : [];
    return { objects: recipe.hooks === 'disabled' ? objects : [...objects, ...hooks], failures, doubt };
}
function tellsUpgrades(texts) {
    return [...texts].some(([path, text]) => /\/[^_/][^/]*\.ya?ml$/.test(path) && /\.Release\.Is(Upgrade|Install)/.test(text));
}
/** kustomize may patch a CustomResourceDefinition, so it needs more than the digest that `readOutput` gives. */
function readWhole(piece) {
    try {
        return (0,read/* readDocuments */.r9)(piece);
    }
    catch {
        return (0,render_program/* readOutput */.ov)(piece);
    }
}
function readPrinted(output, namespace, read) {
    let source = '';
    return (0,render_program/* splitOutput */.c8)(output).flatMap((piece) => {
        source = /^# Source: (.+?)\r?$/m.exec(piece)?.[1] ?? source;
        return read(piece)
            .flatMap((body) => (0,kubernetes_objects/* manifestsIn */.IK)(body, namespace))
            .map((object) => ({ object, source }));
    });
}
async function withOrigin(tree, { chart }, { object, source }) {
    const file = 'directory' in chart ? await (0,layout/* fileBehind */.Hk)(tree, chart.directory, source) : undefined;
    return file === undefined ? object : { ...object, origin: { file } };
}
const RELEASE_FILE = 'release.yaml';
/** Passes a release through a kustomization, as Flux's post-renderers do. */
async function postRender(objects, edits, namespace) {
    if (objects.length === 0)
        return [];
    const tree = repo_tree/* Tree */.PH.of([
        [RELEASE_FILE, objects.map(({ body }) => `---\n${JSON.stringify(body)}\n`).join('')],
    ]);
    const kustomization = { ...edits, resources: [RELEASE_FILE] };
    const graph = await (0,kustomize_graph/* kustomizeGraph */.s)(tree, { type: 'kustomize', directory: '.', kustomization });
    const rendering = await (0,build/* build */.j)(tree, await (0,stage/* localStage */.Cr)(tree, graph), namespace);
    return rendering.objects.map((object) => {
        const earlier = (0,lookup/* findObject */.Z)(objects, object);
        // A patch may pin or remove a field that would differ on every deploy.
        const volatile = earlier?.volatile?.filter(({ path }) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(earlier.body, path), (0,yaml_value/* valueAt */.fK)(object.body, path)));
        return { ...object, origin: earlier?.origin, volatile };
    });
}


/***/ }),

/***/ 48636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ helmInputs),
/* harmony export */   to: () => (/* binding */ valuesTexts),
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _chart_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9119);

async function helmInputs(tree, recipe) {
    const { chart } = recipe;
    const layers = layersOf(recipe);
    const chartFiles = 'directory' in chart ? await (0,_chart_files_js__WEBPACK_IMPORTED_MODULE_0__/* .chartInputs */ .Mw)(tree, chart.directory) : [];
    return [...chartFiles, ...layers.flatMap((layer) => ('file' in layer ? [layer.file] : []))];
}
/** The values that a recipe takes from the tree or holds itself, lowest first. */
function layersOf({ chart, values }) {
    const defaults = 'directory' in chart ? (chart.defaults?.files ?? []) : [];
    return [...defaults.map((file) => ({ file })), ...values];
}
/** Text in which to look for template code. A file that cannot be read is reported by the render. */
function valuesTexts(tree, layers) {
    return Promise.all(layers.map(async (layer) => {
        if ('file' in layer)
            return tree.has(layer.file) ? tree.readText(layer.file).catch(() => '') : '';
        if ('set' in layer)
            return layer.set;
        return JSON.stringify(layer.values, undefined, 1).replaceAll('\\n', '\n').replaceAll('\\"', '"');
    }));
}


/***/ }),

/***/ 9879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ build),
  o: () => (/* binding */ manifestsOf)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/rules/command.ts
var rules_command = __webpack_require__(4710);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/render/batching.ts
var batching = __webpack_require__(74410);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/render/program.ts + 1 modules
var render_program = __webpack_require__(99367);
;// CONCATENATED MODULE: ./src/render/kustomize/command.ts





/** Runs `kustomize build` on a folder among these files. */
async function runKustomize(files, directory, leavesFolder) {
    const [program, verb] = await kustomizeProgram();
    // Every path has been confined to the scratch copy by now.
    const flags = leavesFolder ? ['--load-restrictor=LoadRestrictionsNone'] : [];
    return (0,render_program/* runRenderer */.rp)(program, [verb, `./${directory}`, ...flags], files);
}
async function kustomizeProgram() {
    const kustomize = await (0,programs/* findRenderer */.fP)('kustomize');
    if (kustomize)
        return [kustomize, 'build'];
    const kubectl = (0,programs/* findProgram */.Kp)('kubectl');
    if (kubectl)
        return [kubectl, 'kustomize'];
    throw (0,failure/* programFailure */.H)('neither kustomize nor kubectl is on PATH. Install one of them.');
}
const ORIGIN = 'config.kubernetes.io/origin';
/** A kustomization that has kustomize say where each object came from. */
function withOrigins(content) {
    return {
        ...content,
        buildMetadata: [...new Set([...(0,value/* stringsAt */.kp)(content, 'buildMetadata'), 'originAnnotations'])],
    };
}
function readBuilt(stdout, directory) {
    return (0,render_program/* splitOutput */.c8)(stdout)
        .flatMap(render_program/* readOutput */.ov)
        .map((body) => ({ body, path: takeOrigin(directory, body) }));
}
/** Removes the annotation that we asked for, and gives the file that it names. */
function takeOrigin(directory, body) {
    const [metadata, annotations] = [(0,value/* objectAt */.lJ)(body, 'metadata'), (0,value/* objectAt */.lJ)(body, 'metadata', 'annotations')];
    const text = (0,value/* stringAt */.bX)(annotations, ORIGIN);
    if (!metadata || !annotations || text === undefined)
        return undefined;
    const others = Object.entries(annotations).filter(([name]) => name !== ORIGIN);
    if (others.length > 0)
        metadata.annotations = Object.fromEntries(others);
    else
        delete metadata.annotations;
    // Nearly every origin is one plain path, which is not worth a parser.
    const path = /^path: ([\w./-]+\.ya?ml)\n$/.exec(text)?.[1];
    const origin = path === undefined ? (0,render_program/* readOutput */.ov)(text).find(value/* isObject */.Gv) : { path };
    return (0,paths/* resolveWithin */.s5)(directory, (0,value/* stringAt */.bX)(origin, 'path') ?? (0,value/* stringAt */.bX)(origin, 'configuredIn') ?? '');
}

// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
;// CONCATENATED MODULE: ./src/render/kustomize/schema.ts
// The first strategic merge makes kustomize load Kubernetes' schema, which takes longer than most builds. Many clusters
// patch only Flux's own kinds, which that schema does not describe. Their builds get an empty one.




const FILE = 'rwo-guard-schema.json';
const FLUX_KINDS = ['Kustomization', 'HelmRelease'];
const JSON_PATCH = /^\s*(?:\[|-\s)/;
/** These files, of which `top` is the kustomization that is built, with an empty schema if that alters nothing. */
function withEmptySchema(files, top, stages) {
    const contents = stages.flatMap(({ kustomizations }) => [...kustomizations.values()]);
    const merges = contents
        .flatMap((content) => (0,value/* listAt */.gT)(content, 'patches'))
        .filter((entry) => !JSON_PATCH.test((0,value/* stringAt */.bX)(entry, 'patch') ?? ''));
    if (!(0,shortcuts/* takesShortcuts */.M)() || merges.length === 0 || !merges.every(isForFlux) || contents.some(mayUseSchema))
        return files;
    const content = { ...JSON.parse(String(files.get(top))), openapi: { path: FILE } };
    const schema = (0,paths/* childOf */.GG)((0,paths/* parentOf */.gN)(top), FILE);
    return new Map([...files, [top, JSON.stringify(content)], [schema, '{"definitions":{}}']]);
}
function isForFlux(patch) {
    return FLUX_KINDS.includes((0,value/* stringAt */.bX)(patch, 'target', 'kind') ?? '');
}
/** Whether it has a schema of its own, or merges that are not listed under `patches`. */
function mayUseSchema(content) {
    const keys = Object.keys(content).filter((key) => key !== 'patches');
    return (keys.some((key) => ['openapi', 'patches', 'patchesstrategicmerge'].includes((0,kustomization/* foldKey */.pU)(key))) ||
        /Patch\w*Transformer/.test(JSON.stringify(content)));
}

// EXTERNAL MODULE: ./src/render/kustomize/stage.ts
var kustomize_stage = __webpack_require__(74010);
;// CONCATENATED MODULE: ./src/render/kustomize/batch.ts
// Builds many small kustomizations in one process, since starting kustomize costs more than building one.
//
// kustomize builds each resource of a kustomization by itself. Only at the very end does it work across
// them: it adds hashes to names, repairs references to renamed objects, and resolves `vars`. So members
// give the same objects together as apart if those steps have nothing to do, or stay within one member.









/** kustomize compares each object with all others, so a larger batch is slower. */
const MAX_MEMBERS = 32;
const MIN_MEMBERS = 4;
const MAX_MEMBER_BYTES = 64 * 1024;
const MAX_TRIES = 3;
const GENERATORS = ['configMapGenerator', 'secretGenerator'];
const LOCAL_FIELDS = new Set([
    ...[
        'apiVersion',
        'kind',
        'metadata',
        'resources',
        'bases',
        'components',
        'namespace',
        'images',
        'replicas',
    ],
    ...['labels', 'commonLabels', 'commonAnnotations', 'patches', 'patchesStrategicMerge', 'patchesJson6902'],
    ...['transformers', 'configurations', 'generatorOptions', ...GENERATORS],
]);
const LOCAL_TRANSFORMERS = ['LabelTransformer', 'AnnotationsTransformer'];
/** A patch that may replace an object's name or kind, or all of its metadata. */
const RENAMES = /\/(?:metadata(?:\/name)?|kind)(?![\w/])|path[\\"']*:\s*(?:\\*["']){2}|allow(?:Name|Kind)Change/i;
/** Kinds whose references hold a namespace or go by API version, and those that the tag does not reach. */
const BUILT_ALONE = /kind["']?\s*:\s*["']?(?:\w+WebhookConfiguration|APIService|CustomResourceDefinition|Pod|Node)\b|serving\.knative|internal\.config\./;
/** An escape can spell any of those. */
const ESCAPE = /\\(?:x|u00|U000000)(?:2f|[46][1-9a-f]|[57][\da])|\\\//i;
/** A namespace that YAML may read as something other than a name, which the tag would hide. */
const ODD_NAMESPACE = /\bnamespace["']?[ \t]*:(?![ \t]*["']?(?!(?:null|true|false|yes|no|on|off|y|n)(?![\w-]))[a-z$])/;
const TAG = /_member(\d+)$/;
/** kustomize applies the `configurations` of one member to all, so there is a batch for each set of them. */
const batches = new Map();
/** A stage's objects, if it could be built together with others that wait. It never reports a fault. */
async function buildInBatch(stage) {
    if (!(0,shortcuts/* takesShortcuts */.M)() || !canShareBuild(stage))
        return undefined;
    const configurations = configurationsOf(stage);
    if (!configurations.every(onlyFollowsHashes))
        return undefined;
    const inBatch = (0,collections/* cached */.PO)(batches, JSON.stringify(configurations), () => (0,batching/* batched */.Q)(MAX_MEMBERS, (stages) => buildTogether(stages, MAX_TRIES)));
    const built = await inBatch(stage);
    if (!built || !bindingsAreSettled(built))
        return undefined;
    return addsHashes(stage) && !isInOneNamespace(built) ? undefined : built;
}
function canShareBuild(stage) {
    const { graph, files, kustomizations, standIns } = stage;
    const size = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    if (standIns.length > 0 || size > MAX_MEMBER_BYTES)
        return false;
    const texts = [...files].map(([path, content]) => ({
        role: graph.files.get(path),
        text: content.toString(),
    }));
    const patches = [
        ...texts.flatMap(({ role, text }) => (role === 'patch' ? [text] : [])),
        ...[...kustomizations.values()].map((content) => JSON.stringify(content)),
    ];
    return (graph.kustomizations[0]?.content.kind !== 'Component' &&
        [...kustomizations.values()].every((content) => Object.keys(content).every((field) => LOCAL_FIELDS.has(field))) &&
        !(addsHashes(stage) && texts.some(({ role, text }) => role !== 'data' && ODD_NAMESPACE.test(text))) &&
        graph.plugins.every(({ configurations }) => configurations.every((each) => LOCAL_TRANSFORMERS.includes((0,value/* stringAt */.bX)(each, 'kind') ?? ''))) &&
        !patches.some((text) => RENAMES.test(text) || ESCAPE.test(text)) &&
        !texts.some(({ role, text }) => role !== 'data' && (BUILT_ALONE.test(text) || ESCAPE.test(text))));
}
function addsHashes({ kustomizations }) {
    const isUnhashed = (options) => (0,value/* valueAt */.fK)(options, ['disableNameSuffixHash']) === true;
    return [...kustomizations.values()].some((content) => {
        const generators = GENERATORS.flatMap((field) => (0,value/* objectsAt */.yR)(content, field));
        return !isUnhashed(content.generatorOptions) && generators.some(({ options }) => !isUnhashed(options));
    });
}
/** What the files under `configurations` hold. One that is not a single valid document gives null. */
function configurationsOf({ files, kustomizations }) {
    const configurations = [];
    for (const [file, content] of kustomizations) {
        for (const name of (0,value/* stringsAt */.kp)(content, 'configurations')) {
            const text = files.get((0,paths/* resolveWithin */.s5)((0,paths/* parentOf */.gN)(file), name) ?? '')?.toString() ?? '';
            const documents = (0,read/* documentsIfValid */.iq)(text) ?? [];
            configurations.push(documents.length === 1 ? (documents[0] ?? null) : null);
        }
    }
    return configurations;
}
/** Whether a configuration only names more fields that hold the name of a ConfigMap or Secret. */
function onlyFollowsHashes(configuration) {
    if (!(0,value/* isObject */.Gv)(configuration) || Object.keys(configuration).join() !== 'nameReference')
        return false;
    // The tag changes the API version of the object that refers.
    const isNameInAnyVersion = (field) => /name$/i.test((0,value/* stringAt */.bX)(field, 'path') ?? '') &&
        Object.keys(field).every((key) => ['group', 'kind', 'path'].includes(key));
    return (0,value/* objectsAt */.yR)(configuration, 'nameReference').every((reference) => ['ConfigMap', 'Secret'].includes((0,value/* stringAt */.bX)(reference, 'kind') ?? '') &&
        (0,value/* objectsAt */.yR)(reference, 'fieldSpecs').every(isNameInAnyVersion));
}
/** Alone, kustomize gives a binding's subject the namespace of the ServiceAccount of that name. The tag stops that. */
function bindingsAreSettled(built) {
    const bodies = built.map(({ body }) => body);
    const accounts = bodies.filter((body) => (0,value/* stringAt */.bX)(body, 'kind') === 'ServiceAccount');
    const subjects = bodies.flatMap((body) => (0,value/* objectsAt */.yR)(body, 'subjects'));
    return accounts.every((account) => {
        const { name, namespace } = (0,value/* objectAt */.lJ)(account, 'metadata') ?? {};
        const own = subjects.filter((subject) => subject.name === name);
        return namespace === undefined || own.every((subject) => subject.namespace === namespace);
    });
}
/** Alone, a cluster-wide object may refer to a hashed name in any namespace, and no namespace means "default". */
function isInOneNamespace(built) {
    const namespaced = built.filter(({ body }) => (0,value/* stringAt */.bX)(body, 'kind') !== 'Namespace');
    return new Set(namespaced.map(({ body }) => (0,value/* stringAt */.bX)(body, 'metadata', 'namespace'))).size <= 1;
}
/** A stage that is left out, or that fails, is built alone afterwards, which also words its fault. */
async function buildTogether(stages, tries) {
    if (stages.length < MIN_MEMBERS || tries === 0)
        return [];
    const homes = stages.map(homeOf);
    const placed = (path, member) => `member-${member}/${(0,paths/* relativeTo */.Mf)(homes[member] ?? '.', path)}`;
    const files = new Map(stages.flatMap((stage, member) => [...(0,kustomize_stage/* filesOf */.R8)(stage, (top) => tagged(top, member, addsHashes(stage)))].map(([path, content]) => [placed(path, member), content])));
    const resources = stages.map((stage, member) => placed((0,kustomize_stage/* directoryOf */.jt)(stage), member));
    files.set('kustomization.yaml', JSON.stringify(withOrigins({ resources })));
    let complaint;
    try {
        const result = await runKustomize(withEmptySchema(files, 'kustomization.yaml', stages), '.', stages.some(({ leavesFolder }) => leavesFolder));
        if (result.ok)
            return byMember(readBuilt(result.stdout, '.'), homes);
        complaint = result.stderr;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
    const culprit = Number(/member-?(\d+)/.exec(complaint)?.[1]);
    if (!(culprit < stages.length))
        return [];
    return (await buildTogether(stages.toSpliced(culprit, 1), tries - 1)).toSpliced(culprit, 0, undefined);
}
/** Making and removing folders is much of the cost, so a stage that never looks up needs none above its own. */
function homeOf(stage) {
    const looksUp = [...stage.kustomizations.values()].some((content) => JSON.stringify(content).includes('..'));
    return looksUp ? '.' : (0,kustomize_stage/* directoryOf */.jt)(stage);
}
/**
 * Members may hold objects of one name, which kustomize refuses, so each marks the API versions of its own.
 * An underscore leaves them in the order that kustomize would print.
 *
 * References to hashed names are repaired within a namespace, and only for the API version `v1`. So a member
 * with hashes marks its namespace too, and gives its ConfigMaps and Secrets their version back.
 */
function tagged(top, member, hasHashes) {
    const suffix = `_member${member}`;
    const builtin = { apiVersion: 'builtin', metadata: { name: 'member' } };
    const fieldSpecs = [{ path: 'apiVersion' }];
    const added = [{ ...builtin, kind: 'SuffixTransformer', suffix, fieldSpecs }];
    if (hasHashes) {
        fieldSpecs.push({ path: 'metadata/namespace', create: true });
        const patch = JSON.stringify([
            { op: 'test', path: '/apiVersion', value: `v1${suffix}` },
            { op: 'replace', path: '/apiVersion', value: 'v1' },
        ]);
        added.push({ ...builtin, kind: 'PatchTransformer', target: { kind: 'ConfigMap|Secret' }, patch });
    }
    return {
        ...top,
        transformers: [...(0,value/* listAt */.gT)(top, 'transformers'), ...added.map((each) => JSON.stringify(each))],
    };
}
/** Gives nothing if an object belongs to no member. */
function byMember(all, homes) {
    const members = homes.map(() => []);
    for (const { body, path } of all) {
        if (!(0,value/* isObject */.Gv)(body))
            return [];
        const inVersion = takeTag(body, 'apiVersion');
        const inNamespace = takeTag((0,value/* objectAt */.lJ)(body, 'metadata') ?? {}, 'namespace');
        const folder = /^member-(\d+)\//.exec(path ?? '');
        // The transformer passes Namespaces over.
        const member = inVersion ?? inNamespace ?? Number(folder?.[1]);
        const [own, home = '.'] = [members[member], homes[member]];
        if (!own)
            return [];
        own.push({ body, path: folder ? (0,paths/* childOf */.GG)(home, folder.input.slice(folder[0].length)) : undefined });
    }
    return members;
}
/** Removes the tag from a field, and gives the member that it names. */
function takeTag(holder, field) {
    const tag = TAG.exec((0,value/* stringAt */.bX)(holder, field) ?? '');
    if (!tag)
        return undefined;
    if (tag.index === 0)
        Reflect.deleteProperty(holder, field);
    else
        holder[field] = tag.input.slice(0, tag.index);
    return Number(tag[1]);
}

;// CONCATENATED MODULE: ./src/render/kustomize/build.ts











/** Runs kustomize on a stage. */
async function build(tree, stage, namespace) {
    const built = (await buildInBatch(stage)) ?? (await buildAlone(tree, stage));
    return { objects: manifestsOf(tree, built, namespace, stage.standIns), failures: stage.omissions };
}
function manifestsOf(tree, built, namespace, standIns = []) {
    return built.flatMap(({ body, path }) => {
        const standIn = standIns.find((candidate) => path !== undefined && (0,paths/* isWithin */.UO)(path, candidate.path));
        const file = standIn?.origin ?? path;
        const origin = file !== undefined && tree.has(file) ? { file } : undefined;
        // An app may be predicted on one side and built on the other. Its values must then give the same cache keys.
        const objects = (0,kubernetes_objects/* manifestsIn */.IK)((0,value/* withSortedKeys */.q8)(body), namespace, origin);
        return objects.map((object) => withVolatility(object, standIn));
    });
}
async function buildAlone(tree, stage) {
    const directory = (0,kustomize_stage/* directoryOf */.jt)(stage);
    const files = withEmptySchema((0,kustomize_stage/* filesOf */.R8)(stage, withOrigins), stage.graph.kustomizations[0]?.file ?? '', [
        stage,
    ]);
    const result = await runKustomize(files, directory, stage.leavesFolder);
    if (!result.ok)
        throw await explainFailure(tree, stage.graph, result);
    return readBuilt(result.stdout, directory);
}
/** What was random in a chart's object still is, whatever prefix or suffix its name has gained. */
function withVolatility(object, standIn) {
    const [source] = (standIn?.objects ?? [])
        .filter(({ kind, name }) => kind === object.kind && object.name.includes(name))
        .sort((left, right) => right.name.length - left.name.length);
    return source?.volatile ? { ...object, volatile: source.volatile } : object;
}
/** Turns what kustomize printed into a failure that names the file. */
async function explainFailure(tree, graph, { stderr, publishable }) {
    const parsed = [...graph.files]
        .filter(([path, role]) => role !== 'data' && tree.has(path))
        .map(([path]) => path);
    try {
        // For a syntax error, our own parser gives the file and the true line.
        for (const file of parsed)
            await (0,documents/* documentsOf */.uo)(tree, file);
    }
    catch (error) {
        return (0,failure/* asFailure */.h_)(error);
    }
    const complaint = stderr
        .replace(/^# Warning.*\n/gm, '')
        .replace(/^error: /i, '')
        .replace(/:\n\s*/g, ': ')
        .trim();
    // Each enclosing base adds a clause in front of the cause.
    const cause = complaint.replace(/^.*(?:(?:recursed accumulation of|make target for) path '[^']*': |accumulating (?:resources|components): )/s, '');
    const command = (0,rules_command/* shellCommand */.q)('kustomize', 'build', graph.kustomizations[0]?.directory ?? '.');
    const message = `kustomize failed: ${publishable(cause)}. Correct it, and try "${command}".`;
    const unknownField = /unknown field "([^"]+)"/.exec(cause)?.[1];
    const holder = graph.kustomizations.find(({ content }) => unknownField !== undefined && unknownField in content);
    if (holder && unknownField)
        return (0,kustomization/* failureAt */.iY)(tree, holder, [unknownField], (0,failure/* broken */.mw)(message));
    const named = parsed.find((file) => cause.includes(file)) ??
        parsed.find((file) => !(0,kustomization/* isKustomizationName */.ZE)(file) && cause.includes((0,paths/* nameOf */.Vb)(file)));
    const innermost = graph.kustomizations.findLast(({ directory }) => complaint.includes(`path '${directory}'`));
    const file = named ?? (innermost ?? graph.kustomizations[0])?.file;
    return (0,failure/* broken */.mw)(message, file !== undefined && tree.has(file) ? { file } : undefined);
}


/***/ }),

/***/ 20265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ kustomizeGraph)
});

// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/render/failure.ts
var render_failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/helm/inputs.ts
var inputs = __webpack_require__(48636);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(74405);
;// CONCATENATED MODULE: ./src/render/kustomize/chart-entry.ts







function readChartEntry(tree, from, index) {
    const fields = (0,yaml_value/* objectAt */.lJ)(from.content, 'helmCharts', index) ?? {};
    const valuesFile = (0,yaml_value/* stringAt */.bX)(fields, 'valuesFile');
    const own = valuesFile ? [{ file: pathFrom(from, valuesFile) }] : [];
    const values = (0,yaml_value/* objectAt */.lJ)(fields, 'valuesInline');
    const inline = values ? [{ values }] : [];
    const additional = (0,yaml_value/* stringsAt */.kp)(fields, 'additionalValuesFiles').map((file) => ({
        file: pathFrom(from, file),
    }));
    // By default the inline values win over the file. With "merge" they only fill its gaps.
    const layers = fields.valuesMerge === 'merge'
        ? [...inline, ...own]
        : [...(values && fields.valuesMerge === 'replace' ? [] : own), ...inline];
    const recipe = {
        type: 'helm',
        chart: chartOf(tree, from, fields),
        releaseName: (0,yaml_value/* stringAt */.bX)(fields, 'releaseName') || (0,yaml_value/* stringAt */.bX)(fields, 'nameTemplate') || 'release-name',
        values: [...layers, ...additional],
        inflated: { skipTests: fields.skipTests === true },
        includeCrds: fields.includeCRDs === true,
        kubeVersion: (0,address/* versionText */.KA)(fields.kubeVersion),
        apiVersions: (0,yaml_value/* stringsAt */.kp)(fields, 'apiVersions'),
    };
    return { from, index, fields, recipe };
}
/** A copy under `chartHome` is used if there is one, as kustomize would. */
function chartOf(tree, from, fields) {
    const [name, repository, version] = [
        (0,yaml_value/* stringAt */.bX)(fields, 'name'),
        (0,yaml_value/* stringAt */.bX)(fields, 'repo'),
        (0,address/* versionText */.KA)(fields.version),
    ];
    if (!name)
        throw (0,render_failure/* broken */.mw)('this chart has no name. Add one.');
    const home = (0,yaml_value/* stringAt */.bX)(from.content, 'helmGlobals', 'chartHome') || 'charts';
    const folder = `${home}/${repository && version ? `${name}-${version}/` : ''}${name}`;
    if (!repository)
        return { directory: pathFrom(from, folder) };
    const directory = (0,paths/* resolveWithin */.s5)(from.directory, folder);
    return directory !== undefined && tree.has((0,paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1))
        ? { directory }
        : { repository, name, version: version ?? '*' };
}
function pathFrom({ directory }, reference) {
    if ((0,kustomize_kustomization/* isRemote */.Vx)(reference)) {
        throw (0,render_failure/* unsupported */.qO)(`${(0,urls/* displayUrl */.Q)(reference)} is a URL, and a chart's values are not fetched. Keep the file in the repository.`);
    }
    const path = (0,paths/* resolveWithin */.s5)(directory, reference);
    if (path !== undefined)
        return path;
    throw (0,render_failure/* broken */.mw)(`"${reference}" is outside the repository, so it is not read. Move it inside.`);
}

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
;// CONCATENATED MODULE: ./src/render/kustomize/ksops.ts
// Stands in for the KSOPS generator, which decrypts files. SOPS leaves kinds, names and keys readable,
// so built-in generators can make the same objects with ciphertext for values.



const NEEDS_HASH = 'kustomize.config.k8s.io/needs-hash';
const BEHAVIOR = 'kustomize.config.k8s.io/behavior';
/** Undefined for another plugin, and where a file may hold more than Secrets and ConfigMaps. */
async function generatorsForKsops(tree, directory, configuration) {
    if (configuration.kind !== 'ksops')
        return undefined;
    const files = (0,yaml_value/* stringsAt */.kp)(configuration, 'files').map(async (value) => {
        const file = (0,paths/* resolveWithin */.s5)(directory, value);
        return file !== undefined && tree.has(file) ? (0,documents/* documentsOf */.uo)(tree, file).catch(() => [{}]) : [{}];
    });
    const generators = [
        ...(await Promise.all(files))
            .flat()
            .filter((document) => document !== null)
            .map((document) => generatorOf(document, { literals: literalsOf(document) })),
        ...(0,yaml_value/* objectsAt */.yR)(configuration, 'secretFrom').map((source) => generatorOf({ ...source, kind: 'Secret' }, { files: ['files', 'binaryFiles', 'envs'].flatMap((key) => (0,yaml_value/* stringsAt */.kp)(source, key)) })),
    ];
    return generators.every((generator) => generator !== undefined) ? generators : undefined;
}
function generatorOf(object, content) {
    const kind = (0,yaml_value/* stringAt */.bX)(object, 'kind');
    const name = (0,yaml_value/* stringAt */.bX)(object, 'metadata', 'name');
    const namespace = (0,yaml_value/* stringAt */.bX)(object, 'metadata', 'namespace');
    if ((kind !== 'Secret' && kind !== 'ConfigMap') || !name)
        return undefined;
    const metadata = JSON.stringify((0,yaml_value/* objectAt */.lJ)(object, 'metadata'));
    // An encrypted annotation may ask for a hash in the name.
    if (metadata.includes('ENC['))
        return undefined;
    const { [NEEDS_HASH]: needsHash, [BEHAVIOR]: behavior = 'create', ...annotations } = (0,yaml_value/* objectAt */.lJ)(object, 'metadata', 'annotations') ?? {};
    return {
        apiVersion: 'builtin',
        kind: `${kind}Generator`,
        metadata: { name, ...(namespace === undefined ? {} : { namespace }) },
        behavior,
        ...content,
        options: {
            disableNameSuffixHash: needsHash !== 'true',
            labels: (0,yaml_value/* objectAt */.lJ)(object, 'metadata', 'labels') ?? {},
            annotations,
        },
    };
}
function literalsOf(object) {
    const entries = ['data', 'binaryData', 'stringData'].flatMap((field) => Object.entries((0,yaml_value/* objectAt */.lJ)(object, field) ?? {}));
    return [...new Map(entries)].map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}

;// CONCATENATED MODULE: ./src/render/kustomize/plugins.ts







const SAFE_BUILTIN = /^((ConfigMap|Secret|IAMPolicy)Generator|(Annotations|Hash|ImageTag|Label|Namespace|Patch|PatchJson6902|PatchStrategicMerge|Prefix|PrefixSuffix|Suffix|Replacement|ReplicaCount|ValueAdd|SortOrder)Transformer)$/;
const MAX_DEPTH = 16;
/** Flux's `commonMetadata` gives nearly every Kustomization one, which is read on each walk of each side. */
const inlineEntries = new Map();
/** Built into kustomize and starts no program. */
function isSafePlugin(configuration) {
    const annotations = JSON.stringify(configuration.metadata ?? {});
    return (configuration.apiVersion === 'builtin' &&
        SAFE_BUILTIN.test((0,yaml_value/* stringAt */.bX)(configuration, 'kind') ?? '') &&
        !/config\.(kubernetes|k8s)\.io\/function/.test(annotations));
}
/** Reads one entry of `generators`, `transformers` or `validators`. `named` are the files that its programs may read. */
async function readPlugins(tree, directory, value) {
    const { files, configurations, failure } = await readPluginEntry(tree, directory, value);
    if (!configurations)
        return { files, named: [], failure };
    const named = configurations
        .filter((configuration) => !isSafePlugin(configuration))
        .flatMap((configuration) => stringsIn({ ...configuration, apiVersion: null, kind: null, metadata: null }))
        .flatMap((text) => (0,paths/* resolveWithin */.s5)(directory, text.slice(text.indexOf('=') + 1)) ?? [])
        .flatMap((path) => (tree.has(path) ? [path] : path === directory || path === '.' ? [] : tree.list(path)));
    const replaced = configurations.map(async (configuration) => (await generatorsForKsops(tree, directory, configuration)) ?? [configuration]);
    return { files, named, configurations: (await Promise.all(replaced)).flat() };
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return Array.isArray(value) || (0,yaml_value/* isObject */.Gv)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
async function readPluginEntry(tree, directory, value, depth = 0) {
    if ((0,kustomize_kustomization/* isInline */.mO)(value)) {
        const configurations = (0,collections/* cached */.PO)(inlineEntries, value, () => (0,read/* documentsIfValid */.iq)(value)?.filter(yaml_value/* isObject */.Gv));
        return { files: [], configurations };
    }
    const path = (0,kustomize_kustomization/* isRemote */.Vx)(value) ? undefined : (0,paths/* resolveWithin */.s5)(directory, value);
    if (path === undefined || depth > MAX_DEPTH)
        return { files: [] };
    const file = tree.has(path) ? path : (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, path);
    if (file === undefined)
        return { files: [path] };
    try {
        if (file !== path)
            return await readPluginFolder(tree, file, depth);
        return { files: [file], configurations: (await (0,documents/* documentsOf */.uo)(tree, file)).filter(yaml_value/* isObject */.Gv) };
    }
    catch (error) {
        return { files: [file], failure: (0,render_failure/* asFailure */.h_)(error) };
    }
}
/** The configurations that a folder's kustomization lists. */
async function readPluginFolder(tree, file, depth) {
    const content = await (0,documents/* mappingOf */.GS)(tree, file);
    // Anything but a plain list could rewrite the configurations after we have looked at them.
    const isPlainList = Object.keys(content).every((key) => ['apiVersion', 'kind', 'metadata', 'resources'].includes(key));
    const files = [file];
    const configurations = [];
    for (const resource of (0,yaml_value/* stringsAt */.kp)(content, 'resources')) {
        const part = await readPluginEntry(tree, (0,paths/* parentOf */.gN)(file), resource, depth + 1);
        files.push(...part.files);
        if (!part.configurations)
            return { files, failure: part.failure };
        configurations.push(...part.configurations);
    }
    return { files, configurations: isPlainList ? configurations : undefined };
}

;// CONCATENATED MODULE: ./src/render/kustomize/graph.ts







async function kustomizeGraph(tree, recipe) {
    const walk = new Walk(tree);
    const { directory, kustomization: content } = recipe;
    const file = (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, directory);
    if (content)
        await walk.enter({ directory, content, file: file ?? (0,paths/* childOf */.GG)(directory, 'kustomization.yaml') });
    else if (file !== undefined)
        await walk.enterFolder(directory, file);
    else {
        walk.graph.files.set(tree.unreadPathOver(directory) ?? directory, 'resource');
        walk.graph.failures.push((0,render_failure/* unreadFailure */.od)(tree, directory) ?? (0,render_failure/* broken */.mw)(`${directory} holds no kustomization.yaml. Check the path.`));
    }
    return walk.graph;
}
class Walk {
    tree;
    graph = {
        kustomizations: [],
        files: new Map(),
        remotes: [],
        charts: [],
        plugins: [],
        failures: [],
        omissions: [],
        leavesFolder: false,
    };
    constructor(tree) {
        this.tree = tree;
    }
    async enterFolder(directory, file) {
        if (this.graph.files.get(file) === 'kustomization')
            return;
        this.graph.files.set(file, 'kustomization');
        try {
            const kustomization = await (0,kustomize_kustomization/* loadKustomization */.oe)(this.tree, directory);
            if (kustomization)
                await this.enter(kustomization);
        }
        catch (error) {
            this.graph.failures.push((0,render_failure/* asFailure */.h_)(error));
        }
    }
    async enter(from) {
        this.graph.kustomizations.push(from);
        this.graph.files.set(from.file, 'kustomization');
        for (const key of Object.keys(from.content).filter((name) => (0,kustomize_kustomization/* foldKey */.pU)(name).startsWith('helmchart'))) {
            const message = `"${key}" is not rendered. Write it as "helmCharts".`;
            if (key === 'helmCharts')
                await this.followCharts(from);
            else
                this.graph.failures.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, from, [key], (0,render_failure/* unsupported */.qO)(message)));
        }
        for (const reference of (0,kustomize_kustomization/* referencesOfKustomization */.dX)(from.content)) {
            const link = { ...reference, from };
            await (link.role === 'plugin' ? this.followPlugin(link) : this.follow(link));
        }
    }
    async followCharts(from) {
        for (const index of (0,yaml_value/* listAt */.gT)(from.content, 'helmCharts').keys()) {
            try {
                const entry = readChartEntry(this.tree, from, index);
                this.graph.charts.push(entry);
                for (const file of await (0,inputs/* helmInputs */.MH)(this.tree, entry.recipe)) {
                    if (!this.graph.files.has(file))
                        this.graph.files.set(file, 'data');
                }
            }
            catch (error) {
                this.graph.failures.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, from, ['helmCharts', index], (0,render_failure/* asFailure */.h_)(error)));
            }
        }
    }
    async follow(link) {
        const { tree, graph } = this;
        const { value, role, from } = link;
        if ((0,kustomize_kustomization/* isRemote */.Vx)(value))
            return void graph.remotes.push(link);
        const path = (0,paths/* resolveWithin */.s5)(from.directory, value);
        if (path === undefined)
            return this.fail(link, (0,render_failure/* broken */.mw)(`"${value}" is outside the repository, so it is not read. Move it inside.`));
        if (tree.has(path)) {
            if (graph.files.get(path) !== 'kustomization')
                graph.files.set(path, role);
            graph.leavesFolder ||= !(0,paths/* isWithin */.UO)(path, from.directory);
            return;
        }
        if (role === 'patch' && (0,kustomize_kustomization/* isInline */.mO)(value))
            return;
        const file = role === 'resource' ? (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, path) : undefined;
        if (file !== undefined)
            return this.enterFolder(path, file);
        graph.files.set(tree.unreadPathOver(path) ?? path, role);
        const unread = (0,render_failure/* unreadFailure */.od)(tree, path);
        if (unread)
            return this.fail(link, unread);
        const cause = tree.hasFolder(path) ? 'is a folder with no kustomization.yaml' : 'does not exist';
        // What does not read as a path may be a literal under the wrong key.
        const isPath = /^[\w ./@+-]+$/.test(value) && (role !== 'data' || /[./]/.test(value));
        const name = isPath ? `"${value}"` : 'this entry';
        return this.fail(link, (0,render_failure/* broken */.mw)(`${name} ${cause}. Correct the path, or commit the file.`));
    }
    async followPlugin(link) {
        const { files, named, configurations, failure } = await readPlugins(this.tree, link.from.directory, link.value);
        for (const file of named)
            if (!this.graph.files.has(file))
                this.graph.files.set(file, 'data');
        for (const file of files)
            if (!this.graph.files.has(file))
                this.graph.files.set(file, 'plugin');
        if (failure)
            return void this.graph.failures.push(failure);
        const unsafe = configurations?.find((configuration) => !isSafePlugin(configuration));
        if (configurations && !unsafe) {
            this.graph.plugins.push({ ...link, configurations });
            for (const { role, value } of configurations.flatMap(kustomize_kustomization/* referencesOfPlugin */.j7)) {
                if (!(0,kustomize_kustomization/* isRemote */.Vx)(value))
                    await this.follow({ ...link, role, value });
                else
                    await this.fail(link, (0,render_failure/* unsupported */.qO)('a plugin configuration names a URL, which is not fetched. Keep the file in the repository.'));
            }
            return;
        }
        const what = unsafe
            ? `the ${(0,yaml_value/* stringAt */.bX)(unsafe, 'kind') ?? 'unnamed'} plugin is never run`
            : 'this plugin entry is not a plain list of configurations in the repository';
        const way = 'To check it, render it yourself and pass the output to "rwo-guard diff".';
        // A generator only adds objects, so the rest can be checked without it.
        if (link.path[0] !== 'generators')
            return this.fail(link, (0,render_failure/* unsupported */.qO)(`${what}. ${way}`));
        this.graph.plugins.push({ ...link, configurations: [] });
        this.graph.omissions.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, link.from, link.path, (0,render_failure/* unsupported */.qO)(`${what}, so what it generates is left out. ${way}`)));
    }
    async fail({ from, path }, failure) {
        this.graph.failures.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, from, path, failure));
    }
}


/***/ }),

/***/ 74010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ localStage),
/* harmony export */   IL: () => (/* binding */ freeName),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   jt: () => (/* binding */ directoryOf)
/* harmony export */ });
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2711);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79039);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88958);
/* harmony import */ var _filtered_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66797);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99367);
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74405);






/** The stage for the part of a graph that is in the tree. */
async function localStage(tree, graph) {
    const [failure] = graph.failures;
    if (failure)
        throw failure;
    const copied = [...graph.files].filter(([path, role]) => role !== 'kustomization' && tree.has(path));
    const files = new Map(await Promise.all(copied.map(async ([path, role]) => {
        const content = await tree.read(path);
        // Reading a file with aliases refuses a bomb before kustomize expands it.
        if (role !== 'data' && /[\s[,]\*\w/.test((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(content)) && content.includes('&'))
            await (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentsOf */ .uo)(tree, path);
        return [path, (0,_program_js__WEBPACK_IMPORTED_MODULE_2__/* .asUtf8 */ .U)(path, content)];
    })));
    const kustomizations = new Map(graph.kustomizations.map((each) => [each.file, withInlinePlugins(each, graph)]));
    const stage = {
        graph,
        files,
        kustomizations,
        standIns: [],
        omissions: [...graph.omissions],
        leavesFolder: graph.leavesFolder,
    };
    for (const [path, role] of copied)
        await leaveOutIfFiltered(tree, stage, path, role);
    return stage;
}
/** One file that git-crypt or LFS keeps must not hide the rest of an overlay. */
async function leaveOutIfFiltered(tree, stage, file, role) {
    const failure = await (0,_filtered_js__WEBPACK_IMPORTED_MODULE_3__/* .filteredFailure */ .m)(tree, file);
    if (!failure)
        return;
    // A generator's output only has to change with its input, as the hash in its name does.
    if (role === 'data')
        return void stage.files.set(file, `CONTENT=${tree.hash(file) ?? ''}\n`);
    stage.omissions.push(failure);
    // kustomize takes an empty file for a resource, but not for a patch.
    stage.files.set(file, '');
    if (role !== 'patch')
        return;
    for (const { file: holder, directory } of stage.graph.kustomizations) {
        const content = { ...stage.kustomizations.get(holder) };
        const links = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesOfKustomization */ .dX)(content).filter(({ value }) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveWithin */ .s5)(directory, value) === file);
        for (const { path: [key = '', index], } of links.toReversed())
            content[key] = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(content, key).filter((_, at) => at !== index);
        stage.kustomizations.set(holder, content);
    }
}
/** The folder of the kustomization that is built. */
function directoryOf({ graph }) {
    return graph.kustomizations[0]?.directory ?? '.';
}
/** A stage as files. `editTop` changes the kustomization that is built. */
function filesOf(stage, editTop) {
    const top = stage.graph.kustomizations[0]?.file;
    const files = new Map(stage.files);
    for (const [file, content] of stage.kustomizations)
        files.set(file, JSON.stringify(file === top ? editTop(content) : content));
    return files;
}
function withInlinePlugins(kustomization, graph) {
    const content = { ...kustomization.content };
    const plugins = graph.plugins.filter(({ from }) => from === kustomization);
    for (const key of new Set(plugins.map(({ path }) => String(path[0])))) {
        const configurations = plugins
            .filter(({ path }) => path[0] === key)
            // kustomize runs the inline entries first.
            .sort((a, b) => Number((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_4__/* .isInline */ .mO)(b.value)) - Number((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_4__/* .isInline */ .mO)(a.value)))
            .flatMap((plugin) => plugin.configurations);
        content[key] = configurations.map((configuration) => JSON.stringify(configuration));
    }
    return content;
}
/** A name beside a kustomization that no file of the repository or the stage has. */
function freeName(tree, stage, { directory }) {
    for (let count = stage.standIns.length;; count++) {
        const name = `rwo-guard-${count}`;
        const path = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(directory, name);
        if (!tree.has(path) && !tree.hasFolder(path) && !stage.standIns.some((other) => other.path === path))
            return name;
    }
}


/***/ }),

/***/ 44404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ plainRenderer),
/* harmony export */   l: () => (/* binding */ renderPlain)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67972);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79039);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42523);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88958);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27010);
/* harmony import */ var _filtered_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66797);





/** The tags of Go, Jinja, ERB and Terraform alike, so it cannot assume the syntax of any one of them. */
const TEMPLATE_ACTION = /\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}|<%(?:(?!<%).)*?%>|%\{(?:(?!%\{).)*?\}/g;
const plainRenderer = {
    inputs: (_, { files }) => Promise.resolve(files),
    render: (tree, recipe, { namespace }) => renderPlain(tree, recipe, namespace),
};
/** One bad file does not hide the objects of the others. */
async function renderPlain(tree, { files, saved }, namespace) {
    const failures = [];
    const read = async (file) => {
        try {
            const documents = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .documentsOf */ .uo)(tree, file);
            return documents.flatMap((body, document) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestsIn */ .IK)(body, namespace, { file, document }));
        }
        catch (error) {
            const failure = (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .asFailure */ .h_)(error);
            if (!isTemplate(await tree.readText(file).catch(() => ''), failure.place?.line))
                failures.push(failure);
            return [];
        }
    };
    const objects = (await Promise.all(files.map(read))).flat();
    return { objects: saved ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .onceApplied */ .pk)(objects, saved.release) : objects, failures };
}
/** Whether text fails to parse because it is some other tool's template, and not because of a slip. */
function isTemplate(text, failingLine) {
    if (text.search(TEMPLATE_ACTION) < 0 || (0,_filtered_js__WEBPACK_IMPORTED_MODULE_4__/* .whyFiltered */ .e)(text))
        return false;
    const lines = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .splitLines */ .uz)(text);
    if (failingLine !== undefined && /^\s*(\{[{%]|<%|%\{)/.test(lines[failingLine - 1] ?? ''))
        return true;
    const filled = lines.map((line) => line.replace(TEMPLATE_ACTION, '').trim() ? line.replace(TEMPLATE_ACTION, 'x') : '\n');
    try {
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .readDocuments */ .r9)(filled.join(''));
        return true;
    }
    catch {
        return /^(\{[{%]|<%|%\{)/m.test(text);
    }
}


/***/ }),

/***/ 99367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ asUtf8),
  ov: () => (/* binding */ readOutput),
  rp: () => (/* binding */ runRenderer),
  c8: () => (/* binding */ splitOutput)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/gotemplate/scan.ts
var scan = __webpack_require__(78703);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/secrets/values.ts
var values = __webpack_require__(83795);
;// CONCATENATED MODULE: ./src/secrets/errors.ts
// Takes the values that a renderer was given out of its error. A template can cut or encode a value before an
// error quotes it, so a word stays only if it is known, or is an ordinary word that no value holds.



const WORD = /[\p{L}\p{N}]+/gu;
const ORDINARY_WORD = /^(?:\d{1,4}|[A-Z]{2,4}|[A-Za-z][a-z]{0,19}(?:[A-Z][a-z]{2,19})*)$/;
const TEMPLATE = /(?:^|\/)templates\//;
/** A chart's prose would hide many ordinary words, and is never an input of its templates. */
const PROSE = /\.md$|(?:^|\/)(?:LICENSE|Chart\.yaml|values\.schema\.json)$|(?:^|\/)crds\//;
/** A shorter piece of a value is as likely a word in its own right. */
const MIN_PIECE = 4;
/** The words of Helm's, kustomize's and Go's own errors. */
const RENDERER_WORDS = new Set(`a add allowed already an and any apply are args array at bad base64 be block bool but by byte call calling can cannot
  character chart context converting could data defined did directory does during error evaluate evaluating executing
  execution exist expected failed field file find float64 for found from function go got has have id illegal in include
  index input int int32 int64 interface into invalid is it iterate json key kubernetes kustomization line list load map
  mapping matches may merge missing must name nil no nons not number object of on operation or over parse patch path
  pointer range required resource resources set slice start str string struct such t target template that the this to
  token tpl type unexpected unknown unmarshal utf8 v1 value values was while with wrong yaml`.split(/\s+/));
function withoutValues(message, input) {
    const { values, known } = contentsOf(input);
    const forms = [...values].flatMap(formsOf);
    const allValues = forms.join('\n').toLowerCase();
    const valueWords = new Set(allValues.match(WORD));
    const knownWords = new Set([...known].join('\n').match(WORD));
    const isHidden = new Array(message.length).fill(false);
    for (const { 0: word, index } of message.matchAll(WORD)) {
        const lower = word.toLowerCase();
        if (RENDERER_WORDS.has(lower) || knownWords.has(word) || /^\d\d?$/.test(word))
            continue;
        const isOfValue = valueWords.has(lower) || (word.length >= MIN_PIECE && allValues.includes(lower));
        if (isOfValue || !ORDINARY_WORD.test(word))
            isHidden.fill(true, index, index + word.length);
    }
    // A whole value goes even if it is made of known words, as a password that is the name of its database is.
    for (const form of forms.filter((each) => !RENDERER_WORDS.has(each.toLowerCase())))
        for (const start of offsetsOf(form, message))
            isHidden.fill(true, start, start + form.length);
    // A path, a field or a chart's own message stays whole, even if a value is one of its words.
    for (const phrase of [...known].filter((each) => /[./ ]/.test(each) && !values.has(each)))
        for (const start of offsetsOf(phrase, message))
            isHidden.fill(false, start, start + phrase.length);
    return message
        .split('')
        .map((character, index) => (isHidden[index] ? '…' : character))
        .join('')
        .replace(/…(?:[^\p{L}\p{N}"'`]*…)?/gu, '…');
}
/** Where a text stands in the message, other than as a part of longer words. */
function offsetsOf(text, message) {
    const offsets = [];
    const joins = (at) => /^[a-z\d]{2}$/i.test(message.slice(Math.max(0, at - 1), at + 1));
    for (let at = text ? message.indexOf(text) : -1; at >= 0; at = message.indexOf(text, at + 1))
        if (!joins(at) && !joins(at + text.length))
            offsets.push(at);
    return offsets;
}
/** A value as it is, as Go quotes it, and into and out of base64. */
function formsOf(value) {
    const decoded = /^[\w+/]{4,}={0,2}$/.test(value) ? Buffer.from(value, 'base64').toString() : '';
    return [
        value.trim(),
        JSON.stringify(value).slice(1, -1),
        Buffer.from(value).toString('base64'),
        /^[ -~\n]+$/.test(decoded) ? decoded.trim() : '',
    ];
}
function contentsOf({ files, settings }) {
    const contents = { values: new Set(), known: new Set() };
    for (const [path, text] of files) {
        contents.known.add(path).add(path.split('/').slice(-2).join('/'));
        if (TEMPLATE.test(path))
            addTemplate(text, contents);
        else if (PROSE.test(path))
            continue;
        else if (/(?:\.(?:ya?ml|json)|Kustomization)$/.test(path))
            addYaml(text, contents);
        else
            contents.values.add(text);
    }
    for (const pair of settings.flatMap((setting) => setting.split(/(?<!\\),/))) {
        const [, key = '', value = pair] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
        addValue(value.replace(/\\(.)/gs, '$1'), key.split('.'), contents);
    }
    return contents;
}
function addYaml(text, contents) {
    const documents = (0,read/* documentsIfValid */.iq)(text) ?? [text];
    for (const document of documents)
        addValue(document, [], contents);
}
function addValue(value, keys, contents) {
    if (Array.isArray(value)) {
        for (const item of value)
            addValue(item, keys, contents);
    }
    else if ((0,yaml_value/* isObject */.Gv)(value)) {
        for (const [key, child] of Object.entries(value)) {
            contents.known.add(key);
            addValue(child, [...keys, key], contents);
        }
    }
    else if (typeof value === 'string' && (0,values/* holdsYaml */.Ei)(keys) && value.includes(': ')) {
        addYaml(value, contents);
    }
    else {
        const text = String(value ?? '');
        contents[(0,values/* sensitivityOf */.Xr)(keys, text) === 'unknown' ? 'values' : 'known'].add(text);
    }
}
/** Its code is known, and so are the messages that it stops with. */
function addTemplate(text, { known }) {
    for (const { tokens, code } of (0,scan/* scanActions */.P)(text)) {
        for (const chain of code.replace(/"(?:[^"\\]|\\.)*"|`[^`]*`/g, '').match(/[$.a-z][\w.]*/gi) ?? [])
            known.add(chain);
        const stops = tokens.some((token) => token.text === 'fail' || token.text === 'required');
        for (const [at, { text: literal }] of tokens.entries()) {
            const previous = tokens[at - 1]?.text ?? '';
            if (!/^["`]/.test(literal) || previous === 'default')
                continue;
            if (!stops && !['define', 'include', 'template'].includes(previous))
                continue;
            for (const piece of literal.slice(1, -1).split(/%\w|\\.|\n/))
                known.add(piece.trim());
        }
    }
}

// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/system/process.ts + 136 modules
var system_process = __webpack_require__(31190);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
// EXTERNAL MODULE: ./src/yaml/parse.ts
var parse = __webpack_require__(420);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
;// CONCATENATED MODULE: ./src/render/program.ts









/** Where a renderer's input lies in its scratch folder. Its settings point beside it, out of the input's reach. */
const INPUT = 'input';
const MAX_MESSAGE = 400;
const SET_FLAG = /^--set[\w-]*=/;
/** Go's words for system errors, which a renderer reports with the same status as bad input. */
const SHORTAGE = /no space left on device|disk quota exceeded|too many open files|cannot allocate memory|input\/output error/;
// One more than there are cores, so that none idles while we write and remove scratch copies.
const inTurn = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)() + 1);
/**
 * Runs a renderer in a scratch copy of its input, with no token, no cluster and no plugins.
 * A result that is not ok is the renderer's verdict on its input. Any other failure is thrown.
 */
function runRenderer(program, args, files) {
    const publishable = (complaint) => withoutInput(complaint, args, files);
    const placed = new Map([...files].map(([path, content]) => [`${INPUT}/${path}`, content]));
    const work = async (folder) => {
        const cwd = `${folder}/${INPUT}`;
        const result = await (0,system_process/* run */.eF)(program, args, { cwd, env: environment(`${folder}/nothing`) });
        const command = [(0,external_node_path_.basename)(program), ...args.slice(0, 2)].join(' ');
        requireVerdict(command, { ...result, publishable });
        if (!result.ok || !result.stdout.includes('kind'))
            await requireWorking(program, args.slice(0, 1));
        return { ...result, publishable, stderr: result.stderr.replaceAll(`${cwd}/`, '').replaceAll(cwd, '.') };
    };
    return inTurn(() => (0,scratch/* inScratch */.Q)(placed, work, (0,scratch/* quickParent */.c)(placed)));
}
/** Helm and kustomize refuse their input with status 1. Some bad input makes kustomize panic, with status 2. */
function requireVerdict(command, { ok, exceeded, exitCode, signal, stderr, publishable }) {
    if (exceeded === 'output')
        throw (0,failure/* broken */.mw)(`it renders to more than ${(0,limits/* formatBytes */.z3)(limits/* LIMITS */.b1.renderedBytes)}. Split it, or list it under "exclude".`);
    if (exceeded === 'time') {
        throw (0,failure/* programFailure */.H)(`"${command}" took more than ${limits/* LIMITS */.b1.renderSeconds} s. Look for an endless loop, or raise RWO_GUARD_RENDER_TIMEOUT.`);
    }
    if (ok)
        return;
    const [shortage] = SHORTAGE.exec(stderr) ?? [];
    if (shortage)
        throw (0,failure/* programFailure */.H)(`"${command}" failed on this machine: ${shortage}. Correct that, and run again.`);
    if (exitCode === 1 || (exitCode === 2 && /^panic: /m.test(stderr)))
        return;
    if (signal !== undefined)
        throw (0,failure/* programFailure */.H)(`"${command}" was killed by ${signal}. Check that the machine has enough memory, and run again.`);
    const ending = exitCode === undefined ? 'could not start' : `ended with status ${exitCode}`;
    throw (0,failure/* programFailure */.H)(`"${command}" ${ending}${aside(publishable(firstLineOf(stderr)))}. Check that it works on this machine, and run again.`);
}
const working = new Set();
/** A version manager's shim that finds no program may exit with 1 or 0 too, but cannot print the program's help. */
async function requireWorking(program, verb) {
    if (working.has(program))
        return;
    const { ok, stdout, stderr } = await (0,scratch/* inScratch */.Q)(new Map(), (cwd) => (0,system_process/* run */.eF)(program, [...verb, '--help'], { cwd, env: environment(`${cwd}/nothing`) }));
    if (!ok || !stdout.includes('Usage:')) {
        throw (0,failure/* programFailure */.H)(`${program} does not run${aside(firstLineOf(stderr || stdout.toString()).slice(0, MAX_MESSAGE))}. Install it again. A version manager needs a global version, since renderers run outside the repository.`);
    }
    working.add(program);
}
function firstLineOf(output) {
    return output.trim().split('\n', 1).join();
}
function aside(text) {
    return text && ` (${text})`;
}
/** Go's YAML parser reads only clean UTF-8. */
function asUtf8(path, content) {
    if (!/\.(ya?ml|json|tpl|env)$/.test(path) || ((0,external_node_buffer_.isUtf8)(content) && !(0,yaml_text/* byteOrderMarkOf */.dQ)(content)))
        return content;
    const text = (0,yaml_text/* decode */.D4)(content);
    // The renderer is to refuse UTF-32, and not to read what is left of it.
    return text.includes('\0') ? content : (0,parse/* printable */.g$)(text);
}
/** A renderer's complaint without the objects that it quotes, and without any value that it was given. */
function withoutInput(complaint, args, files) {
    const texts = new Map([...files].map(([path, content]) => [path, content.toString()]));
    const settings = args
        .filter((argument) => SET_FLAG.test(argument))
        .map((flag) => flag.replace(SET_FLAG, ''));
    const bare = withoutQuotedData(complaint);
    const shown = withoutValues((0,urls/* withDisplayUrls */.L)(bare.slice(0, MAX_MESSAGE)), { files: texts, settings });
    return bare.length > MAX_MESSAGE ? `${shown}…` : shown;
}
function withoutQuotedData(complaint) {
    return complaint
        .replace(/(tpl function execution for|cannot parse template) "(?:[^"\\]|\\.)*"/g, '$1 "…"')
        .replace(/unknown anchor '[^']*' referenced/, 'a value begins with *, so it needs quotes')
        .replace(/ with config: `.*?\n`/s, '')
        .replace(/(failed parsing --set\S* data).*/s, '$1 (write KEY=VALUE, with a backslash before each comma in a value)')
        .replace(/literal sources? .*/s, 'a literal is not written as KEY=VALUE')
        .replace(/ (in object \{\{|from \[patch: ).*/s, '')
        .replace(/(map\[|\[[A-Z_]+=|\{"|\[\]interface ?\{\}|\[patch: "|\\n|\n).*/s, '…')
        .replace(/(!!\w+) `[^`]*`/g, '$1')
        .replace(/(utf8 bytes[^:]*:).*/, '$1 …')
        .replace(/(?<![\s.:])[\s.:]+$/, '');
}
function environment(nothing) {
    const emptied = [
        'KUBECONFIG',
        'KUSTOMIZE_PLUGIN_HOME',
        'HELM_CONFIG_HOME',
        'HELM_CACHE_HOME',
        'HELM_DATA_HOME',
    ];
    return {
        // Version managers' shims need these to find the real program.
        PATH: process.env.PATH,
        HOME: process.env.HOME,
        SYSTEMROOT: process.env.SYSTEMROOT,
        ...Object.fromEntries(emptied.map((name) => [name, nothing])),
        // kustomize runs git for whatever looks like a remote base.
        GIT_ALLOW_PROTOCOL: 'none',
        // A short render spends a fifth of its time collecting garbage that its exit would free.
        GOGC: '800',
        // Both work on one thread, and we run one for each core. More threads only spin.
        GOMAXPROCS: '1',
        GOMEMLIMIT: '512MiB',
    };
}
const DEFINITION = /^kind: CustomResourceDefinition\r?$/m;
/**
 * Schemas are most of the text of many targets, and no rule reads them. This keeps a definition's metadata and what
 * it defines, with a digest that shows a change. Undefined if it is not laid out in the usual way.
 */
function definitionOutline(text) {
    const [metadata] = /^metadata:.*\r?\n(?:[ #].*\r?\n|\r?\n)*/m.exec(text) ?? [];
    const [group] = /^ {2}group: .*\r?\n/m.exec(text) ?? [];
    const [names] = /^ {2}names:.*\r?\n(?: {3}.*\r?\n)*/m.exec(text) ?? [];
    const [outline] = (metadata && group && names && (0,read/* documentsIfValid */.iq)(`${metadata}spec:\n${group}${names}`)) || [];
    if (!(0,yaml_value/* isObject */.Gv)(outline))
        return undefined;
    const digest = (0,external_node_crypto_.createHash)('sha1').update(text).digest('hex');
    return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', ...outline, digest };
}
/** Cuts a renderer's output before each document separator. */
function splitOutput(output) {
    return output.toString().split(/^(?=---(?:\s|$))/m);
}
/** Reads one piece of a renderer's output. */
function readOutput(text) {
    const outline = DEFINITION.test(text) ? definitionOutline(text) : undefined;
    if (outline)
        return [outline];
    try {
        return (0,read/* readDocuments */.r9)(text);
    }
    catch (error) {
        if (!(error instanceof parse/* YamlError */.Iz))
            throw error;
        const source = /^# Source: (.+)/m.exec(text)?.[1];
        throw (0,failure/* broken */.mw)(`${source ?? 'it'} renders to YAML that cannot be read: ${error.message}. Correct its source.`);
    }
}


/***/ }),

/***/ 84469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ failedRendering),
/* harmony export */   W: () => (/* binding */ hasFailed)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);

/** Nothing is known of what it holds, as opposed to a part having failed. */
function hasFailed({ objects, failures }) {
    return objects.length === 0 && failures.length > 0;
}
function failedRendering(error) {
    return { objects: [], failures: (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failuresOf */ .dJ)(error) };
}


/***/ }),

/***/ 62758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y5: () => (/* binding */ isDownloadedChart),
  op: () => (/* binding */ renderCacheFor),
  kB: () => (/* binding */ renderKey),
  Dq: () => (/* binding */ rendererOf)
});

// UNUSED EXPORTS: RENDERERS, createRenderCache

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/kubernetes/operators/operator.ts
var operator = __webpack_require__(82072);
// EXTERNAL MODULE: ./src/kubernetes/operators/table.ts + 1 modules
var table = __webpack_require__(17854);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
;// CONCATENATED MODULE: ./src/kubernetes/objects/field-types.ts
// Fields of the wrong type. The API server refuses such an object, and reading it anyway could hide a hazard.





const TEXT = 'a string';
const COUNT = 'a whole number';
const FLAG = 'true or false';
const AMOUNT = 'a number or a string';
// Only the fields that a verdict can rest on are listed.
const LABELS = { '*': TEXT };
const METADATA = { name: TEXT, namespace: TEXT, labels: LABELS, annotations: LABELS };
const EXPRESSIONS = [{ key: TEXT, operator: TEXT, values: [TEXT] }];
const SELECTOR = { matchLabels: LABELS, matchExpressions: EXPRESSIONS };
const NODE_TERMS = {
    nodeSelectorTerms: [{ matchExpressions: EXPRESSIONS, matchFields: EXPRESSIONS }],
};
const POD_TERMS = {
    requiredDuringSchedulingIgnoredDuringExecution: [{ labelSelector: SELECTOR, topologyKey: TEXT }],
};
const RESOURCES = { requests: { '*': AMOUNT }, limits: { '*': AMOUNT } };
const CLAIM_SPEC = {
    accessModes: [TEXT],
    storageClassName: TEXT,
    volumeName: TEXT,
    volumeMode: TEXT,
    resources: RESOURCES,
};
const CLAIM = { metadata: METADATA, spec: CLAIM_SPEC };
const CONTAINERS = [
    {
        name: TEXT,
        image: TEXT,
        command: [TEXT],
        args: [TEXT],
        env: [{ name: TEXT, value: TEXT }],
        ports: [{ containerPort: COUNT, hostPort: COUNT }],
        resources: RESOURCES,
        volumeMounts: [{ name: TEXT, mountPath: TEXT, readOnly: FLAG }],
        volumeDevices: [{ name: TEXT }],
    },
];
const POD_SPEC = {
    containers: CONTAINERS,
    initContainers: CONTAINERS,
    volumes: [
        { name: TEXT, persistentVolumeClaim: { claimName: TEXT, readOnly: FLAG }, hostPath: { path: TEXT } },
    ],
    nodeName: TEXT,
    nodeSelector: LABELS,
    hostNetwork: FLAG,
    restartPolicy: TEXT,
    affinity: {
        nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: NODE_TERMS },
        podAffinity: POD_TERMS,
        podAntiAffinity: POD_TERMS,
    },
};
const TEMPLATE = { metadata: { labels: LABELS, annotations: LABELS }, spec: POD_SPEC };
const STRATEGY = { type: TEXT, rollingUpdate: { maxSurge: AMOUNT, maxUnavailable: AMOUNT } };
const REPLICATED = { replicas: COUNT, selector: SELECTOR, template: TEMPLATE };
const JOB = { suspend: FLAG, template: TEMPLATE };
/** By `group/kind`. */
const SPECS = {
    'apps/Deployment': { ...REPLICATED, paused: FLAG, strategy: STRATEGY },
    'apps/StatefulSet': {
        ...REPLICATED,
        serviceName: TEXT,
        updateStrategy: STRATEGY,
        volumeClaimTemplates: [CLAIM],
    },
    'apps/DaemonSet': { selector: SELECTOR, template: TEMPLATE, updateStrategy: STRATEGY },
    'apps/ReplicaSet': REPLICATED,
    '/ReplicationController': { replicas: COUNT, template: TEMPLATE },
    'argoproj.io/Rollout': { ...REPLICATED, paused: FLAG, strategy: { canary: {}, blueGreen: {} } },
    'apps.openshift.io/DeploymentConfig': { replicas: COUNT, template: TEMPLATE, strategy: { type: TEXT } },
    'batch/Job': JOB,
    'batch/CronJob': { suspend: FLAG, jobTemplate: { spec: JOB } },
    '/Pod': POD_SPEC,
    '/PersistentVolumeClaim': CLAIM_SPEC,
    '/PersistentVolume': { ...CLAIM_SPEC, claimRef: { name: TEXT }, nodeAffinity: { required: NODE_TERMS } },
    '/ResourceQuota': { hard: { '*': AMOUNT } },
    'storage.k8s.io/StorageClass': {},
    'storage.k8s.io/CSIDriver': { attachRequired: FLAG },
    'autoscaling/HorizontalPodAutoscaler': {
        minReplicas: COUNT,
        maxReplicas: COUNT,
        scaleTargetRef: { kind: TEXT, name: TEXT },
    },
};
/** What `envsubst`, `sed` and the like fill in before the object is applied. */
const PLACEHOLDER = /[$%<{@#]|__|^[A-Z][A-Z\d_]*$/;
/** The first field of a workload, a storage object or a known operator's resource that has the wrong type. */
function wrongTypeIn(manifest) {
    const { body, kind } = manifest;
    const spec = SPECS[`${(0,objects/* groupOf */.F8)(manifest)}/${kind}`];
    if (spec)
        return mismatch(body, { metadata: METADATA, spec, provisioner: TEXT, parameters: LABELS }, []);
    const workloads = (0,operator/* operatorKindOf */.ok)(manifest, table/* OPERATORS */.w)?.workloads ?? [];
    return workloads.flatMap((workload) => wrongTypesFor(workload, body))[0];
}
function wrongTypesFor(workload, resource) {
    const { volumes, nodeSelector, affinity } = POD_SPEC;
    const fields = [
        [workload.replicas, COUNT],
        [workload.strategy, STRATEGY],
        [workload.template, TEMPLATE],
        [workload.volumes, volumes],
        [workload.nodeSelector, nodeSelector],
        [workload.affinity, affinity],
        ...(workload.claims ?? []).flatMap(({ existing, spec }) => [
            [existing, TEXT],
            [spec, CLAIM_SPEC],
        ]),
    ];
    return fields.flatMap(([names, shape]) => {
        const { path = [], value } = (0,operator/* firstSet */.v)(resource, names) ?? {};
        // Ansible operators take lists and mappings as YAML in a string.
        const isYaml = typeof value === 'string' && value.includes(':');
        return (isYaml ? undefined : mismatch(value, shape, path)) ?? [];
    });
}
function mismatch(value, shape, path) {
    if (value === undefined || value === null || standsIn(value))
        return undefined;
    if (typeof shape === 'string')
        return fits(value, shape) ? undefined : { path, expected: shape, value };
    // An empty value of any type says nothing, so nothing can hide in it.
    if (value === '' || (typeof value === 'object' && Object.keys(value).length === 0))
        return undefined;
    if (isListShape(shape) !== Array.isArray(value) || typeof value !== 'object')
        return { path, expected: isListShape(shape) ? 'a list' : 'a mapping', value };
    for (const [key, item] of Object.entries(value)) {
        const inner = isListShape(shape) ? shape[0] : Object.hasOwn(shape, key) ? shape[key] : shape['*'];
        const found = inner && mismatch(item, inner, [...path, Array.isArray(value) ? Number(key) : key]);
        if (found)
            return found;
    }
    return undefined;
}
function isListShape(shape) {
    return Array.isArray(shape);
}
function standsIn(value) {
    if ((0,yaml_value/* isObject */.Gv)(value))
        return (0,objects/* isPlaceholder */.wK)(value);
    return typeof value === 'string' && (PLACEHOLDER.test(value) || (0,unknown/* isUnknown */.t8)(value) || (0,unknown/* isCiphertext */.zh)(value));
}
function fits(value, scalar) {
    switch (scalar) {
        case TEXT:
            return typeof value === 'string';
        case AMOUNT:
            return typeof value === 'string' || typeof value === 'number';
        case COUNT:
            return typeof value === 'number' && Number.isInteger(value) && value >= 0;
        case FLAG:
            return typeof value === 'boolean';
    }
}

// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(74284);
;// CONCATENATED MODULE: ./src/render/field-types.ts




/** A failure for each object that Kubernetes refuses for the type of a field. */
function wrongTypeFailures(tree, objects) {
    const failures = objects.flatMap((object) => {
        const wrong = wrongTypeIn(object);
        return wrong
            ? (0,origin/* locate */.x)(tree, object, wrong.path).then((place) => (0,failure/* broken */.mw)(describe(object, wrong), place))
            : [];
    });
    return Promise.all(failures);
}
function describe({ kind, name }, { path, expected, value }) {
    return (0,unknown/* spellUnknowns */.el)(`Kubernetes refuses ${kind} "${name}": ${(0,yaml_value/* formatPath */.jV)(path)} must be ${expected}, and is ${describeValue(value)}. ${wayOut(expected, value)}.`);
}
/** A string is never shown, since it may be secret. */
function describeValue(value) {
    if (typeof value === 'object')
        return Array.isArray(value) ? 'a list' : 'a mapping';
    return typeof value === 'number' && (value < 0 || value % 1 !== 0) ? String(value) : `a ${typeof value}`;
}
function wayOut(expected, value) {
    if (expected === 'a string' && typeof value !== 'object')
        return 'Put the value in quotes';
    const isQuoted = typeof value === 'string' && /^(?:\d+|true|false)$/.test(value);
    return isQuoted && expected !== 'a list' && expected !== 'a mapping'
        ? 'Remove the quotes'
        : 'Correct the field';
}

;// CONCATENATED MODULE: ./src/render/forced-namespace.ts
// Fleet's `namespace` is written over each object's own, and is an error for an object that can have none.



const CLUSTER_SCOPED = new Set(`APIService CSIDriver ClusterRole ClusterRoleBinding CustomResourceDefinition IngressClass
  MutatingWebhookConfiguration Namespace PersistentVolume PriorityClass RuntimeClass StorageClass
  ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration VolumeSnapshotClass`.split(/\s+/));
function withForcedNamespace({ objects, failures }, namespace) {
    const refused = objects.find(isRefused);
    const refusal = refused &&
        (0,failure/* broken */.mw)(`Fleet refuses the cluster-scoped ${refused.kind} ${refused.name} in a bundle that sets "namespace". Set "defaultNamespace" instead.`, refused.origin && { file: refused.origin.file, line: refused.origin.line });
    const moved = objects.map((object) => {
        const metadata = (0,yaml_value/* objectAt */.lJ)(object.body, 'metadata');
        const body = metadata?.namespace ? { ...object.body, metadata: { ...metadata, namespace } } : object.body;
        return { ...object, namespace, body };
    });
    return { objects: moved, failures: refusal ? [...failures, refusal] : failures };
}
/** Not every version of Helm shows hooks to Fleet. */
function isRefused(object) {
    const isBuiltIn = /^$|\.k8s\.io$/.test((0,objects/* groupOf */.F8)(object));
    return isBuiltIn && CLUSTER_SCOPED.has(object.kind) && (0,objects/* annotationOf */.lW)(object, 'helm.sh/hook') === undefined;
}

// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/render/helm/index.ts + 6 modules
var helm = __webpack_require__(881);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/repo/tree.ts
var tree = __webpack_require__(52990);
// EXTERNAL MODULE: ./src/system/download.ts
var download = __webpack_require__(52917);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/system/process.ts + 136 modules
var system_process = __webpack_require__(31190);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/system/download-git.ts






/** What git needs to find the user's own settings, keys and proxy. The checkout's token is in none of them. */
const INHERITED = /^(PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|SSH_AUTH_SOCK|GIT_SSH_COMMAND|GIT_SSL_CAINFO|(HTTPS?|NO)_PROXY)$/i;
/** Git exits with 128 whatever the cause, so only its message tells that a retry is pointless. */
const PERMANENT_FAILURE = /not found|authentication failed|could not read username|not allowed|error: 40[13]/i;
const MISSING_REF = /couldn't find remote ref|not our ref/;
/** One revision of a Git repository, as a gzipped tar file with a single top folder. */
function downloadRevision(url, revision) {
    const program = (0,programs/* findProgram */.Kp)('git');
    if (!program)
        throw new download/* DownloadError */.nV('git is not on PATH');
    if (!/^\w[\w./+@-]*$/.test(revision))
        throw new download/* DownloadError */.nV('its ref is not the name of a branch, tag or commit');
    const { seconds, bytes } = download/* DOWNLOAD_LIMITS */.AS;
    const env = {
        GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
        ...(0,system_process/* inheritEnvironment */.hI)(INHERITED),
        GIT_ALLOW_PROTOCOL: 'https:http:ssh',
        GIT_TERMINAL_PROMPT: '0',
        LC_ALL: 'C',
    };
    // These attributes outrank the repository's, so that the archive holds every file as it is.
    const attributes = new Map([['info/attributes', '* -export-ignore -export-subst -filter\n']]);
    return (0,download/* withRetries */.LH)(() => (0,scratch/* inScratch */.Q)(attributes, async (cwd) => {
        const git = async (...args) => {
            const options = { cwd, env, timeoutSeconds: seconds, maxOutputBytes: bytes };
            const { ok, stdout, stderr, exceeded } = await (0,system_process/* run */.eF)(program, ['--git-dir=.', ...args], options);
            if (ok)
                return stdout;
            if (exceeded === 'time')
                throw new download/* TimeoutError */.MU(`git took more than ${seconds} s`);
            if (exceeded)
                throw new download/* DownloadError */.nV(`it is larger than ${(0,limits/* formatBytes */.z3)(bytes)}`);
            const cause = (0,urls/* withDisplayUrls */.L)(/^fatal: (.*)/m.exec(stderr)?.[1] ?? 'it failed');
            if (MISSING_REF.test(cause))
                throw new download/* UnpublishedError */.yd(`git says: ${cause}`);
            if (PERMANENT_FAILURE.test(cause))
                throw new download/* DownloadError */.nV(`git says: ${cause}`);
            throw new download/* OutageError */.AP(`git says: ${cause}`);
        };
        await git('init', '--quiet', '--bare', '--template=');
        await git('fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', url, revision);
        return git('archive', '--format=tar.gz', '-1', '--prefix=top/', 'FETCH_HEAD');
    }));
}

// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/render/download/archive.ts
var archive = __webpack_require__(59623);
// EXTERNAL MODULE: ./src/render/download/obtain.ts + 1 modules
var obtain = __webpack_require__(16304);
;// CONCATENATED MODULE: ./src/render/download/base.ts







/** A commit or a release, which is taken not to change. */
const FIXED = /(^|[/_-])(v?\d+\.\d+\.\d+|[0-9a-f]{40})/;
const REPOSITORY_MARK = /\/\/|\.git(\/|$)|_git\/|[?&](ref|version)=/;
const fileOnce = (0,obtain/* oncePerRun */.ao)();
const treeOnce = (0,obtain/* oncePerRun */.ao)();
/** `expected` is what the field takes: YAML or a folder, only YAML, or any file. */
async function downloadRemote(reference, expected, options) {
    const url = /^https?:\/\//.test(reference) && URL.canParse(reference) ? new URL(reference) : undefined;
    const address = expected === 'resource' ? parseBaseAddress(reference) : undefined;
    const path = url?.pathname ?? '';
    const namesManifest = /\.(ya?ml|json)$/.test(path);
    const namesRepository = !url || (!namesManifest && REPOSITORY_MARK.test(path + url.search));
    const base = async (at) => ({
        tree: await downloadTree(at, options),
        folder: at.folder,
    });
    if (address && namesRepository)
        return base(address);
    if (!url) {
        throw (0,failure/* unsupported */.qO)(`the remote base ${(0,urls/* displayUrl */.Q)(reference)} is not downloaded: only http, https and ssh addresses are. Copy it into the repository to have it checked.`);
    }
    try {
        return { file: await downloadFile(url, expected, options) };
    }
    catch (error) {
        // Like kustomize, take an address that serves no manifests for a repository.
        const isNotServed = error instanceof failure/* RenderError */.vH && error.fault.kind === 'download';
        if (address && !namesManifest && isNotServed)
            return base(address);
        throw error;
    }
}
function downloadFile(url, expected, options) {
    // The query is not shown, but two revisions of a file must not fail with the same words.
    const revision = url.searchParams.get('ref') ?? url.searchParams.get('version');
    const what = `the remote file ${(0,urls/* displayUrl */.Q)(url.href)}${revision ? ` at ${revision}` : ''}`;
    (0,obtain/* requireReachable */.Zn)(what, url);
    const key = `${expected} ${url.href}`;
    const fetch = async () => (0,obtain/* bodyOf */.EN)(await (0,download/* download */.RG)(url));
    const open = (bytes) => (expected === 'data' ? bytes : requireYaml(bytes));
    return fileOnce(options, key, () => (0,obtain/* obtain */.AH)({ what, key: FIXED.test(url.pathname) ? key : undefined, fetch, open }, options));
}
// This also refuses an alias bomb before kustomize expands it.
function requireYaml(bytes) {
    const isPage = /^\s*</.test(bytes.toString('utf8', 0, 100));
    const documents = isPage ? undefined : (0,read/* documentsIfValid */.iq)(bytes.toString());
    if (documents?.every((document) => typeof document === 'object'))
        return bytes;
    throw new download/* DownloadError */.nV('it does not hold YAML objects');
}
function downloadTree({ url, revision }, options) {
    const what = `the remote base ${(0,urls/* displayUrl */.Q)(url)}${revision === 'HEAD' ? '' : ` at ${revision}`}`;
    if (URL.canParse(url))
        (0,obtain/* requireReachable */.Zn)(what, new URL(url));
    const key = `git ${url} ${revision}`;
    const fetch = () => downloadRevision(url, revision);
    const open = async (bytes) => tree/* Tree */.PH.of(await (0,archive/* unpack */.l1)(bytes));
    return treeOnce(options, key, () => (0,obtain/* obtain */.AH)({ what, key: FIXED.test(revision) ? key : undefined, fetch, open }, options));
}
const ADDRESS = /^((?:https?|ssh):\/\/(?:[^/@]+@)?\w[\w.-]*(?::\d+)?\/|\w[\w.-]*@\w[\w.-]*:)(\w[^?]*)(?:\?(.*))?$/s;
/** Reads a remote base as kustomize does. Undefined for any transport but HTTP, HTTPS and SSH. */
function parseBaseAddress(reference) {
    const spelt = reference
        .replace(/^git::/i, '')
        .replace(/^github\.com[/:]/i, 'https://github.com/')
        .replace(/^(\w[\w.-]*@[\w.-]+)\//, '$1:');
    const [, host, path, query] = ADDRESS.exec(spelt) ?? [];
    if (host === undefined || path === undefined || /\s|\0/.test(spelt) || /^ssh:\/\/-/.test(host))
        return undefined;
    // The repository's name ends at the first of these marks; without any, it is OWNER/NAME.
    const repository = (/^.*?_git\/[^/]+/.exec(path) ??
        /^.*?(?=\/\/)/.exec(path) ??
        /^.*?\.git(?=\/|$)/.exec(path) ??
        /^[^/]+\/[^/]+/.exec(path))?.[0] ?? path;
    const folder = path.slice(repository.length);
    const parameters = new URLSearchParams(query?.replaceAll('+', '%2B'));
    return {
        url: host + repository,
        folder: folder.replace(/^\/+/, '') || '.',
        revision: parameters.get('ref') || parameters.get('version') || 'HEAD',
    };
}

// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/render/values.ts
var values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/kustomize/build.ts + 3 modules
var build = __webpack_require__(9879);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/helm/chart.ts + 5 modules
var helm_chart = __webpack_require__(49333);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/kustomize/stage.ts
var kustomize_stage = __webpack_require__(74010);
;// CONCATENATED MODULE: ./src/render/kustomize/inflate.ts









/** Renders an entry of `helmCharts`, and lists the output among the kustomization's resources instead. */
async function inflateChart(tree, stage, entry, options) {
    const { from, fields } = entry;
    const namespace = [fields, from.content, stage.graph.kustomizations[0]?.content]
        .map((holder) => (0,yaml_value/* stringAt */.bX)(holder, 'namespace'))
        .find(Boolean);
    try {
        const rendering = await (0,helm/* renderHelm */.PV)(tree, await recipeOf(tree, entry, options), { namespace, source: { type: 'guess' } }, options);
        if ((0,renderer/* hasFailed */.W)(rendering))
            (0,failure/* throwIfAny */.MI)(rendering.failures);
        stage.omissions.push(...rendering.failures);
        const objects = rendering.objects.filter(({ body }) => !(fields.skipHooks === true && (0,yaml_value/* stringAt */.bX)(body, 'metadata', 'annotations', 'helm.sh/hook')));
        const name = (0,kustomize_stage/* freeName */.IL)(tree, stage, from);
        const path = (0,paths/* childOf */.GG)(from.directory, name);
        stage.files.set(path, objects.map(({ body }) => `---\n${JSON.stringify(body)}\n`).join(''));
        stage.standIns.push({ path, origin: from.file, objects });
        const content = Object.entries(stage.kustomizations.get(from.file) ?? {}).filter(([key]) => !/^helm(Charts|Globals)$/.test(key));
        const rest = Object.fromEntries(content);
        stage.kustomizations.set(from.file, { ...rest, resources: [...(0,yaml_value/* listAt */.gT)(rest, 'resources'), name] });
    }
    catch (error) {
        const placed = (0,failure/* failuresOf */.dJ)(error).map(async (failure) => failure.place ? failure : (0,kustomization/* failureAt */.iY)(tree, from, ['helmCharts', entry.index], failure));
        (0,failure/* throwIfAny */.MI)(await Promise.all(placed));
    }
}
/** With "merge" and no values file, it is the chart's own values that win over the inline ones. */
async function recipeOf(tree, { fields, recipe }, options) {
    if (fields.valuesMerge !== 'merge' || fields.valuesFile || !fields.valuesInline)
        return recipe;
    const chart = await (0,helm_chart/* loadChart */.T)(tree, recipe.chart, options);
    if (!chart.has('values.yaml'))
        return recipe;
    return {
        ...recipe,
        values: recipe.values.toSpliced(1, 0, { values: await (0,documents/* mappingOf */.GS)(chart, 'values.yaml') }),
    };
}

;// CONCATENATED MODULE: ./src/render/kustomize/index.ts
// Builds a kustomization in a scratch copy that holds only the files it names.













const MAX_REMOTES = 100;
const MAX_REMOTE_DEPTH = 8;
const kustomizeRenderer = {
    inputs: async (tree, recipe) => [...(await (0,graph/* kustomizeGraph */.s)(tree, recipe)).files.keys()],
    render: (tree, recipe, { namespace }, options) => fullStage(tree, recipe, { options, depth: 0, followed: { count: 0 } }).then((stage) => (0,build/* build */.j)(tree, stage, namespace), renderer/* failedRendering */.U),
    async predict(tree, recipe, { namespace }) {
        const { predict } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(87)]).then(__webpack_require__.bind(__webpack_require__, 83087));
        const built = await predict(tree, await (0,graph/* kustomizeGraph */.s)(tree, recipe));
        return built && { objects: (0,build/* manifestsOf */.o)(tree, built, namespace), failures: [] };
    },
    entryFile: (tree, { directory }) => (0,kustomization/* kustomizationFile */.Oi)(tree, directory),
    async downloads(tree, recipe) {
        const { charts, remotes } = await (0,graph/* kustomizeGraph */.s)(tree, recipe);
        return charts.length + remotes.length > 0;
    },
};
/** Charts are rendered and URLs are downloaded by us, so that kustomize meets only local files. */
async function fullStage(tree, recipe, progress) {
    const stage = await (0,kustomize_stage/* localStage */.Cr)(tree, await (0,graph/* kustomizeGraph */.s)(tree, recipe));
    const { remotes, charts } = stage.graph;
    await (0,failure/* attemptAll */.Ll)([
        ...remotes.map((link) => () => addRemote(tree, stage, link, progress).catch((error) => failAtLink(tree, link, error))),
        ...charts.map((entry) => () => inflateChart(tree, stage, entry, progress.options)),
    ]);
    return stage;
}
async function failAtLink(tree, { from, path, value }, error) {
    const placed = (0,failure/* failuresOf */.dJ)(error).map((failure) => {
        // A place would be one in the other repository.
        const message = failure.place ? `in ${(0,urls/* displayUrl */.Q)(value)}, ${(0,errors/* messageOf */.bD)(failure)}` : failure.message;
        return (0,kustomization/* failureAt */.iY)(tree, from, path, failure.at(undefined, message));
    });
    (0,failure/* throwIfAny */.MI)(await Promise.all(placed));
}
/** Puts what a URL stands for beside the kustomization that names it, and points that at the copy. */
async function addRemote(tree, stage, { from, role, path, value }, progress) {
    if (++progress.followed.count > MAX_REMOTES || progress.depth >= MAX_REMOTE_DEPTH) {
        throw (0,failure/* broken */.mw)(`remote bases nest more than ${MAX_REMOTE_DEPTH} deep or number more than ${MAX_REMOTES}. Look for a cycle.`);
    }
    const remote = await downloadRemote(value, role === 'plugin' ? 'patch' : role, progress.options);
    const name = (0,kustomize_stage/* freeName */.IL)(tree, stage, from);
    const home = (0,paths/* childOf */.GG)(from.directory, name);
    stage.standIns.push({ path: home, origin: from.file });
    let inner;
    if ('file' in remote) {
        // A generator takes a file's name for its key.
        inner = /^\w[\w.-]{0,200}$/.exec((0,paths/* nameOf */.Vb)(value))?.[0] ?? 'file';
        stage.files.set(`${home}/${inner}`, remote.file);
    }
    else {
        const directory = (0,paths/* resolveWithin */.s5)('.', remote.folder);
        if (directory === undefined)
            throw (0,failure/* broken */.mw)('this path leaves its repository. Correct it.');
        inner = directory;
        // It is followed in a tree of its own, so that none of its paths can reach our files.
        const base = await fullStage(remote.tree, { type: 'kustomize', directory }, { ...progress, depth: progress.depth + 1 });
        for (const [file, content] of base.files)
            stage.files.set(`${home}/${file}`, content);
        for (const [file, content] of base.kustomizations)
            stage.kustomizations.set(`${home}/${file}`, content);
        for (const omission of base.omissions)
            stage.omissions.push(await (0,kustomization/* failureAt */.iY)(tree, from, path, omission));
        stage.standIns.unshift(...base.standIns.map((standIn) => ({ ...standIn, path: `${home}/${standIn.path}`, origin: from.file })));
        stage.leavesFolder ||= base.leavesFolder;
    }
    const content = stage.kustomizations.get(from.file) ?? {};
    const key = ((0,yaml_value/* stringAt */.bX)(content, ...path) ?? '').slice(0, -value.length);
    stage.kustomizations.set(from.file, (0,values/* withValueAt */.h7)(content, path, `${key}${name}/${inner}`));
}

// EXTERNAL MODULE: ./src/render/opaque.ts
var opaque = __webpack_require__(2329);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/render/revision.ts
var revision = __webpack_require__(64051);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/render/substitution/index.ts + 1 modules
var substitution = __webpack_require__(33914);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
;// CONCATENATED MODULE: ./src/render/renderers.ts

















const RENDERERS = {
    plain: plain/* plainRenderer */.S,
    kustomize: kustomizeRenderer,
    helm: helm/* helmRenderer */.MK,
    opaque: opaque/* opaqueRenderer */.V,
};
function rendererOf({ type }) {
    return RENDERERS[type];
}
function isDownloadedChart(target) {
    return 'repository' in ((0,render_target/* releaseOf */.l7)(target)?.chart ?? {});
}
/** Everything about a target, besides its files, that decides what it renders. */
function renderKey({ recipe, namespace, forcesNamespace, substitutions, applier }) {
    return JSON.stringify([recipe, namespace, forcesNamespace, substitutions, applier?.tool]);
}
function createRenderCache(options) {
    const inputsIn = (0,collections/* memoized */.x)((tree) => (0,collections/* memoized */.x)((recipe) => rendererOf(recipe).inputs(tree, recipe)));
    const builds = new Map();
    const predictions = new Map();
    const substitutedFrom = (0,collections/* memoized */.x)(() => new Map());
    const inputs = (tree, { recipe }) => inputsIn(tree)(recipe);
    const keyOf = async (tree, target) => {
        const files = await inputs(tree, target);
        const contents = [...files, ...(0,chart_files/* extraChartFiles */.yp)(tree, files)].map((file) => [
            file,
            tree.hash(file) ?? tree.unreadPaths.get(file),
        ]);
        // Variables are substituted after the build, so one build serves every set of them.
        return (0,external_node_crypto_.createHash)('sha256')
            .update(renderKey({ ...target, substitutions: undefined }))
            .update(JSON.stringify(contents))
            .digest('base64');
    };
    const withVariables = (build, { substitutions, namespace }) => {
        if (!substitutions)
            return build;
        return (0,collections/* cached */.PO)(substitutedFrom(build), JSON.stringify(substitutions), () => substituted(build, substitutions, namespace));
    };
    const render = async (tree, target) => {
        const build = (0,collections/* cached */.PO)(builds, await keyOf(tree, target), () => renderAnew(tree, target, options));
        return withVariables(await build, target);
    };
    const predict = async (tree, target) => {
        if (!(0,shortcuts/* takesShortcuts */.M)())
            return render(tree, target);
        const prediction = await (0,collections/* cached */.PO)(predictions, await keyOf(tree, target), async () => {
            const predicted = await rendererOf(target.recipe).predict?.(tree, target.recipe, target);
            return predicted && asDeployed(tree, target, predicted);
        });
        return prediction ? withVariables(prediction, target) : render(tree, target);
    };
    return { options, inputs, render, predict };
}
async function renderAnew(tree, target, options) {
    try {
        const rendering = await rendererOf(target.recipe).render(tree, target.recipe, target, options);
        return await asDeployed(tree, target, rendering);
    }
    catch (error) {
        return { objects: [], failures: [(0,failure/* asFailure */.h_)(error)] };
    }
}
/** Adds what the deployer and the API server make of a renderer's output. */
async function asDeployed(tree, target, { objects, failures, doubt }) {
    const marked = target.applier?.tool === 'argocd' && (0,revision/* holdsCommit */.ae)(target.recipe) ? objects.map(revision/* markCommit */.ZM) : objects;
    // Types are checked before substitution, since the quotes around a variable are not known by then.
    const refusals = await wrongTypeFailures(tree, marked);
    const rendering = { objects: marked, failures: [...failures, ...refusals], doubt };
    return target.forcesNamespace && target.namespace
        ? { ...withForcedNamespace(rendering, target.namespace), doubt }
        : rendering;
}
function substituted(build, variables, namespace) {
    try {
        return {
            ...build,
            objects: build.objects.flatMap(({ body, origin }) => (0,objects/* manifestsIn */.IK)((0,substitution/* substitute */.V)(body, variables), namespace, origin)),
        };
    }
    catch (error) {
        return { objects: [], failures: [(0,failure/* asFailure */.h_)(error)] };
    }
}
async function renderCacheFor({ options, repositoryUrls, repository, }) {
    const cacheHome = process.env.XDG_CACHE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache');
    return createRenderCache({
        offline: options.offline ?? false,
        cacheDirectory: process.env.RWO_GUARD_CACHE || (0,external_node_path_.join)(cacheHome, 'rwo-guard'),
        repositoryUrls: repositoryUrls ?? (await repository?.remoteUrls()) ?? [],
    });
}


/***/ }),

/***/ 64051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZM: () => (/* binding */ markCommit),
/* harmony export */   ae: () => (/* binding */ holdsCommit),
/* harmony export */   eE: () => (/* binding */ withVolatileFields),
/* harmony export */   wx: () => (/* binding */ markDifferences),
/* harmony export */   xr: () => (/* binding */ withOtherValues)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
// Values that a deployer derives from the commit or the release's revision. They roll pods on every deploy.



const COMMIT_VARIABLES = ['', '_SHORT', '_SHORT_8'].map((form) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(`ARGOCD_APP_REVISION${form}`));
/** Whether a value holds the stand-in for the commit that Argo CD deploys. */
function holdsCommit(value) {
    const text = JSON.stringify(value);
    return COMMIT_VARIABLES.some((standIn) => text.includes(standIn));
}
/** A copy of plain data in which these stand-ins read otherwise, even when a template cuts them short. */
function withOtherValues(data, standIns = COMMIT_VARIABLES) {
    const text = standIns.reduce((json, standIn) => json.replaceAll(standIn, `x${standIn}`), JSON.stringify(data));
    return JSON.parse(text);
}
/** Marks the fields in which a second render differs. `causeOf` is asked only about those not yet marked. */
function markDifferences(first, second, causeOf) {
    return first.map((object, index) => {
        // Names can differ too, and a renderer's order is fixed.
        const other = first.length === second.length
            ? second[index]
            : second.find(({ kind, name }) => kind === object.kind && name === object.name);
        const known = new Set(object.volatile?.map(({ path }) => JSON.stringify(path)));
        const paths = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .differingPaths */ .Zk)(object.body, other?.body).filter((path) => !known.has(JSON.stringify(path)));
        return withVolatileFields(object, paths.map((path) => ({ path, cause: causeOf(path, index) })));
    });
}
function withVolatileFields(object, fields) {
    return fields.length === 0 ? object : { ...object, volatile: [...(object.volatile ?? []), ...fields] };
}
/** Marks the fields that spell out the commit. That finds them all where no template can hash it. */
function markCommit(object) {
    const fields = [];
    (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(object.body, (text, path) => {
        if (holdsCommit(text))
            fields.push({ path, cause: 'revision' });
        return text;
    });
    return withVolatileFields(object, fields);
}


/***/ }),

/***/ 33914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ UNREADABLE_SOURCE),
  V: () => (/* binding */ substitute)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/parse.ts
var parse = __webpack_require__(420);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
;// CONCATENATED MODULE: ./src/render/substitution/envsubst.ts


const EXPRESSION = /^(#?)([A-Za-z_]\w*)(:?[=+?-]|:|\/[/#%]?|##?|%%?|\^\^?|,,?|$)(.*)$/s;
const MAX_NESTING = 20;
const MAX_PATTERN = 256;
/** Variables can be made of variables, level by level. No object of this size could be applied. */
const MAX_GROWTH = 4 * 1024 * 1024;
/** Expands `${name}` and its shell-like forms as Flux does. `$name` stays, and `$$` outside braces is one dollar. */
function envsubst(text, variables, nesting = 0) {
    let result = '';
    for (let at = 0; at < text.length;) {
        const dollar = text.indexOf('$', at);
        if (dollar < 0)
            return result + text.slice(at);
        result += text.slice(at, dollar);
        const next = text[dollar + 1];
        if (next !== '{') {
            result += '$';
            at = dollar + (next === '$' && nesting === 0 ? 2 : 1);
            continue;
        }
        const end = closingBrace(text, dollar);
        if (end < 0 || nesting > MAX_NESTING)
            return result + text.slice(dollar);
        result += evaluate(text.slice(dollar + 2, end), variables, nesting) ?? text.slice(dollar, end + 1);
        requireModest(result.length - text.length);
        at = end + 1;
    }
    return result;
}
function requireModest(growth) {
    if (growth > MAX_GROWTH)
        throw new errors/* UserError */.yo(`its variables add more than ${(0,limits/* formatBytes */.z3)(MAX_GROWTH)} to one object. Shorten them.`);
}
function closingBrace(text, start) {
    let open = 0;
    for (let at = start; at < text.length; at++) {
        if (text.startsWith('${', at))
            open++;
        else if (text[at] === '}' && --open === 0)
            return at;
    }
    return -1;
}
function evaluate(expression, variables, nesting) {
    const [, length, name, operator = '', rest = ''] = EXPRESSION.exec(expression) ?? [];
    if (name === undefined)
        return undefined;
    const value = variables.get(name);
    const argument = envsubst(rest, variables, nesting + 1);
    // Flux gives all of these the meaning of a default.
    if (/[=+?-]$/.test(operator)) {
        if (value === undefined && !variables.trusts(argument))
            return (0,unknown/* unknownValue */.Uo)(name);
        return value === undefined || value === '' ? argument : value;
    }
    if (value === undefined || ((0,unknown/* isUnknown */.t8)(value) && expression !== name))
        return (0,unknown/* unknownValue */.Uo)(expression);
    const isPattern = /^[#%]/.test(operator);
    variables.spend(operator || length ? value.length * (isPattern ? argument.length + 1 : 1) : 0);
    return length ? String(Buffer.byteLength(value)) : transform(value, operator, argument);
}
function transform(value, operator, argument) {
    switch (operator.charAt(0)) {
        case ':':
            return substring(value, argument);
        case '/':
            return replace(value, operator, argument);
        case '#':
        case '%':
            return argument.length > MAX_PATTERN ? value : trim(value, operator, argument);
        case '^':
        case ',': {
            const count = operator.length === 2 ? value.length : 1;
            const head = value.slice(0, count);
            return (operator.startsWith('^') ? head.toUpperCase() : head.toLowerCase()) + value.slice(count);
        }
        default:
            return value;
    }
}
function substring(value, argument) {
    const [offset = 0, length = value.length] = argument.split(':').map(Number);
    return Number.isInteger(offset + length) ? value.slice(offset).slice(0, length) : value;
}
function replace(value, operator, argument) {
    const [from = '', ...rest] = argument.split(/(?<!\\)\//).map((part) => part.replaceAll('\\/', '/'));
    const to = rest.join('/');
    // Flux does not remove a prefix or suffix this way.
    if (to === '' && /[#%]/.test(operator))
        return value;
    requireModest(operator === '//' ? value.split(from).length * to.length : 0);
    if (operator === '/#')
        return value.startsWith(from) ? to + value.slice(from.length) : value;
    if (operator === '/%')
        return value.endsWith(from) ? value.slice(0, value.length - from.length) + to : value;
    return operator === '//' ? value.replaceAll(from, () => to) : value.replace(from, () => to);
}
/** Removes the shortest (`#`, `%`) or longest (`##`, `%%`) prefix or suffix that a pattern matches. */
function trim(value, operator, pattern) {
    const fromStart = operator.startsWith('#');
    const directed = (text) => (fromStart ? text.split('') : text.split('').reverse());
    const characters = directed(value);
    // The lengths that the pattern read so far can match, rising.
    let lengths = [0];
    for (const symbol of directed(pattern)) {
        const shortest = lengths[0] ?? value.length + 1;
        lengths =
            symbol === '*'
                ? Array.from({ length: value.length + 1 - shortest }, (_, index) => shortest + index)
                : lengths
                    .filter((at) => at < value.length && (symbol === '?' || symbol === characters[at]))
                    .map((at) => at + 1);
    }
    const length = (operator.length === 2 ? lengths.at(-1) : lengths.find(Boolean)) ?? 0;
    return fromStart ? value.slice(length) : value.slice(0, value.length - length);
}

;// CONCATENATED MODULE: ./src/render/substitution/index.ts
// Flux's `postBuild` variables.




/** Among the variables when a source of them cannot be read. No real variable has this name. */
const UNREADABLE_SOURCE = '*';
const MAX_WORK = 10_000_000;
const OPT_OUT = 'kustomize.toolkit.fluxcd.io/substitute';
/** Defaults that would make a finding, by the fields that they stand in, Helm values included. */
const DECISIVE_DEFAULTS = [
    [/access_?modes?$/i, /ReadWriteOnce/],
    [/strategy(\.?type)?$/i, /RollingUpdate/],
    [/maxSurge$/i, /^[1-9]/],
    [/maxUnavailable$/i, /^(0|\d\d?%)$/],
    [/replica(s|Count)$/i, /^([2-9]|[1-9]\d+)$/],
];
/** Text that YAML would put in quotes or a block, where a value cannot change its type. */
const STAYS_TEXT = /^[\s!"#%&'*,>@[\]`{|}]|^[-?:] |: | #|\n|[\s:]$/;
/** Too long for a boolean or null, and no number. */
const PLAIN_WORD = /^[a-z][\w./-]{5,}$/i;
/** Applies Flux's `postBuild` variables to one object. */
function substitute(object, variables) {
    if (['labels', 'annotations'].some((map) => (0,yaml_value/* stringAt */.bX)(object, 'metadata', map, OPT_OUT) === 'disabled')) {
        return object;
    }
    if (!holdsDollar(object))
        return object;
    let [growth, work] = [0, 0];
    const spend = (steps) => {
        if ((work += steps) > MAX_WORK)
            throw new errors/* UserError */.yo('its variables are too long for so many edits in one object. Shorten them.');
    };
    const expand = (text, field) => {
        const expanded = envsubst(text, {
            get: (name) => (Object.hasOwn(variables, name) ? variables[name] : undefined),
            spend,
            trusts: (fallback) => !(UNREADABLE_SOURCE in variables) ||
                !DECISIVE_DEFAULTS.some(([fields, value]) => fields.test(field) && value.test(fallback)),
        });
        requireModest((growth += expanded.length - text.length));
        return expanded;
    };
    const visitObject = (value, field) => Object.fromEntries(Object.entries(value).map(([key, child]) => [
        key.includes('$') ? expand(key, '') : key,
        visit(child ?? null, `${field}.${key}`),
    ]));
    const visit = (value, field) => {
        if (!holdsDollar(value))
            return value;
        if (Array.isArray(value))
            return value.map((item) => visit(item, field));
        if ((0,yaml_value/* isObject */.Gv)(value))
            return visitObject(value, field);
        if (typeof value !== 'string')
            return value;
        const text = expand(value, field);
        return text === value || STAYS_TEXT.test(value) ? text : reread(text);
    };
    return visitObject(object, '');
}
const hasDollarBelow = (0,collections/* memoized */.x)((value) => Object.entries(value).some(([key, child]) => key.includes('$') || holdsDollar(child ?? null)));
/** Most of an object has no variable, and is shared with its substituted form. */
function holdsDollar(value) {
    if (typeof value === 'string')
        return value.includes('$');
    return typeof value === 'object' && value !== null && hasDollarBelow(value);
}
// Flux substitutes in the YAML text and parses it again, so `replicas: ${COUNT}` becomes a number.
function reread(text) {
    if (PLAIN_WORD.test(text))
        return text;
    try {
        return (0,yaml_value/* valueAt */.fK)((0,read/* readDocuments */.r9)(`value: ${text}`)[0], ['value']) ?? null;
    }
    catch (error) {
        if (error instanceof parse/* YamlError */.Iz)
            return text;
        throw error;
    }
}


/***/ }),

/***/ 18655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ inScratch),
/* harmony export */   c: () => (/* binding */ quickParent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _disk_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77697);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76578);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78550);
/* harmony import */ var _machine_faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30944);








const MEMORY_FOLDER = '/dev/shm';
const MAX_BYTES_IN_MEMORY = 4 * 1024 * 1024;
const PAGE_BYTES = 4096;
const DISK_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO', 'EROFS', 'EACCES', 'ENOENT', 'EMFILE', 'ENFILE'];
/** Runs `work` in a new folder that holds only `files`, and removes the folder afterwards. */
async function inScratch(files, work, parent = (0,_disk_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .absolutePath */ .Hi)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)())) {
    // Named before it is made, so that no signal can come between making it and arranging its removal.
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, `rwo-guard-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString('hex')}`);
    return (0,_interrupt_js__WEBPACK_IMPORTED_MODULE_5__/* .removingAfter */ .ct)(folder, () => {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { mode: 0o700 });
            writeFiles(folder, files);
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .hasErrorCode */ .Ue)(error, ...DISK_FAULTS))
                throw error;
            throw (0,_machine_faults_js__WEBPACK_IMPORTED_MODULE_7__/* .machineFault */ .MG)(`a scratch copy cannot be written in ${parent} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error).split(',', 1).join()}). Free some space, or set TMPDIR to another folder.`);
        }
        return work(folder);
    });
}
/**
 * A folder in memory to hold the scratch folder for these files, if they are few and TMPDIR is not set.
 * Making and removing folders on a disk takes about as long as a small render.
 */
function quickParent(files) {
    const size = [...files.values()].reduce((sum, { length }) => sum + length + PAGE_BYTES, 0);
    const fits = size < MAX_BYTES_IN_MEMORY && !process.env.TMPDIR;
    return fits && hasRoomInMemory(size) ? MEMORY_FOLDER : undefined;
}
/** Many renders run at once, and a container may have only 64 MiB there. */
function hasRoomInMemory(size) {
    const space = (0,_disk_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .mayAccess */ .Sg)(MEMORY_FOLDER, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK) && (0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessItThrows */ .td)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statfsSync)(MEMORY_FOLDER));
    return space ? space.bavail * space.bsize > 4 * MAX_BYTES_IN_MEMORY + 32 * size : false;
}
function writeFiles(folder, files) {
    const made = new Set([folder]);
    for (const [path, content] of files) {
        const destination = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, path);
        if (!destination.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_3__.sep))
            throw new Error(`"${path}" leaves the scratch folder`);
        const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(destination);
        if (!made.has(parent))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(parent, { recursive: true });
        made.add(parent);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(destination, content);
    }
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
