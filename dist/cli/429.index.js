export const id = 429;
export const ids = [429];
export const modules = {

/***/ 5422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ GOBWAS),
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Ls: () => (/* binding */ GO_PATH),
/* harmony export */   XJ: () => (/* binding */ PATHSPEC),
/* harmony export */   YH: () => (/* binding */ DOUBLESTAR)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
// The glob dialects of Flux and Argo CD. No JavaScript library reads them alike, and a match here takes
// at most the pattern's length times the path's, where a regular expression could take for ever.

/** gobwas/glob without separators: a directory source's `include` and `exclude`, and `ignoreDifferences`. */
const GOBWAS = { stopsAtSlash: false, doubleStar: false, braces: true, negation: '!' };
/** Go's `path.Match`: the git directory generator, and each step of a `.sourceignore` pattern. */
const GO_PATH = { stopsAtSlash: true, doubleStar: false, braces: false, negation: '^' };
/** bmatcuk/doublestar: values files. */
const DOUBLESTAR = { stopsAtSlash: true, doubleStar: true, braces: true, negation: '!^' };
/** A pathspec of `git ls-files`: the git file generator. */
const PATHSPEC = { stopsAtSlash: false, doubleStar: false, braces: false, negation: '!^' };
const MAX_LENGTH = 4096;
const MAX_NESTING = 32;
/** Tests whole paths against a glob. A malformed one matches nothing, as in Go. */
function globTest(pattern, dialect) {
    if (pattern.length > MAX_LENGTH)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(`a pattern has more than ${MAX_LENGTH} characters. Shorten it.`);
    if (!/[*?[{\\]/.test(pattern))
        return (path) => path === pattern;
    const parts = new Parser(Array.from(pattern), dialect).sequence(0);
    const prefix = /^[^*?[{\\]*/.exec(pattern)?.[0].replace(/\/$/, '') ?? '';
    return (path) => {
        if (!parts || !path.startsWith(prefix))
            return false;
        const characters = Array.from(path);
        return advance(parts, characters, [0]).at(-1) === characters.length;
    };
}
/** The offsets, rising, at which `parts` can end if they begin at one of `starts`. */
function advance(parts, text, starts) {
    let offsets = starts;
    for (const part of parts) {
        if (offsets.length === 0)
            break;
        offsets = step(part, text, offsets);
    }
    return offsets;
}
function step(part, text, offsets) {
    if (part.type === 'one')
        return offsets.filter((at) => at < text.length && part.accepts(text[at] ?? '')).map((at) => at + 1);
    if (part.type === 'choice') {
        const ends = part.choices.flatMap((choice) => advance(choice, text, offsets));
        return [...new Set(ends)].sort((left, right) => left - right);
    }
    const ends = [];
    for (const start of offsets) {
        for (let at = start; at > (ends.at(-1) ?? -1) && at <= text.length; at++) {
            ends.push(at);
            if (part.stopsAtSlash && text[at] === '/')
                break;
        }
    }
    return ends;
}
function literal(expected) {
    return { type: 'one', accepts: (character) => character === expected };
}
/** Each method gives undefined for a malformed pattern. */
class Parser {
    pattern;
    dialect;
    at = 0;
    constructor(pattern, dialect) {
        this.pattern = pattern;
        this.dialect = dialect;
    }
    sequence(depth) {
        const parts = [];
        while (this.at < this.pattern.length && !(depth > 0 && ',}'.includes(this.pattern[this.at] ?? ''))) {
            const part = this.part(depth);
            if (!part)
                return undefined;
            parts.push(part);
        }
        return parts;
    }
    part(depth) {
        if (this.pattern[this.at] === '*')
            return this.stars();
        if (this.take('?'))
            return this.wildcard(() => true);
        if (this.take('['))
            return this.characterClass();
        if (this.dialect.braces && this.take('{'))
            return depth < MAX_NESTING ? this.choice(depth + 1) : undefined;
        const character = this.character();
        return character === undefined ? undefined : literal(character);
    }
    stars() {
        const start = this.at;
        while (this.pattern[this.at] === '*')
            this.at++;
        const isStep = [this.pattern[start - 1], this.pattern[this.at]].every((side = '/') => side === '/');
        if (!this.dialect.doubleStar || !isStep || this.at - start !== 2)
            return { type: 'run', stopsAtSlash: this.dialect.stopsAtSlash };
        const anything = { type: 'run', stopsAtSlash: false };
        return this.take('/') ? { type: 'choice', choices: [[], [anything, literal('/')]] } : anything;
    }
    choice(depth) {
        const choices = [];
        do {
            const parts = this.sequence(depth);
            if (!parts)
                return undefined;
            choices.push(parts);
        } while (this.take(','));
        return this.take('}') ? { type: 'choice', choices } : undefined;
    }
    characterClass() {
        const negated = Array.from(this.dialect.negation).some((mark) => this.take(mark));
        const ranges = [];
        while (ranges.length === 0 || !this.take(']')) {
            const low = this.character();
            const high = this.pattern[this.at + 1] !== ']' && this.take('-') ? this.character() : low;
            if (low === undefined || high === undefined)
                return undefined;
            ranges.push([low, high]);
        }
        return this.wildcard((found) => negated !== ranges.some(([low, high]) => low <= found && found <= high));
    }
    wildcard(accepts) {
        const { stopsAtSlash } = this.dialect;
        return { type: 'one', accepts: (found) => !(stopsAtSlash && found === '/') && accepts(found) };
    }
    character() {
        this.take('\\');
        return this.pattern[this.at++];
    }
    take(expected) {
        if (this.pattern[this.at] !== expected)
            return false;
        this.at++;
        return true;
    }
}


/***/ }),

/***/ 80532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ withoutEmpty),
/* harmony export */   Je: () => (/* binding */ overridden),
/* harmony export */   YP: () => (/* binding */ appended),
/* harmony export */   ct: () => (/* binding */ componentsOf)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78281);


/** The fields that say something: not empty, null or an empty list. */
function withoutEmpty(fields) {
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : Boolean(value))));
}
function appended(kustomization, field, items) {
    return items.length === 0 ? [] : [...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(kustomization, field), ...items];
}
/** A kustomization's `images` or `replicas`, with each override merged into the entry of its name. */
function overridden(kustomization, field, overrides, merge) {
    if (overrides.length === 0)
        return [];
    const entries = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(kustomization, field);
    for (const override of overrides) {
        const index = entries.findIndex(({ name }) => name === override.name);
        entries[index < 0 ? entries.length : index] = merge(entries[index] ?? {}, override);
    }
    return entries;
}
/** The components that an object adds. Flux and Argo CD use the same two fields. */
function componentsOf(tree, directory, settings) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsAt */ .kp)(settings, 'components').filter((component) => settings.ignoreMissingComponents !== true || tree.hasFolder((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .confinedPath */ .OR)(directory, component)));
}


/***/ }),

/***/ 31216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hF: () => (/* binding */ reading),
/* harmony export */   k8: () => (/* binding */ pathsMentioned),
/* harmony export */   s$: () => (/* binding */ pathPattern)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13468);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25092);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5422);
// The files that an object may read although we cannot render it, so that a change to one lists the object.





/** An action of Go's or the Flux Operator's templates, or a variable. */
const PLACEHOLDER = /\{\{[^{}]*\}\}|<<[^<>]*>>|\$\{[^${}]*\}|\$[A-Z]\w*/g;
const ANY_STEPS = '**';
/** For a path of which nothing is known. */
const ANY_MANIFEST = '**/*.{yaml,yml,json,jsonnet,libsonnet,tpl}';
const MAX_PATTERN = 1024;
const MAX_SCANNED = 2000;
/** A glob for a path that may hold placeholders. Undefined if it leaves the repository. */
function pathPattern(folder, reference) {
    const steps = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .spellUnknowns */ .el)(reference.slice(0, MAX_PATTERN))
        .replace(PLACEHOLDER, '\0')
        .split('/')
        // A placeholder that is a whole step may stand for several.
        .map((step) => (step === '\0' ? ANY_STEPS : step.replace(/\0+/g, '*')));
    const relative = steps.join('/');
    // Where `..` follows an unknown number of folders, any folder may be meant.
    if (relative.startsWith('..') && folder.includes(ANY_STEPS))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(ANY_STEPS, ...steps.filter((step) => step !== '..'));
    const path = reference.startsWith('/')
        ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)('.', `.${relative}`)
        : (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)(folder, relative);
    return path?.replace(/\*\*\/(?=\*\*)/g, '');
}
/** The recipe with these paths, and with what the charts and kustomizations at them take from elsewhere. */
async function reading(recipe, tree, paths) {
    const patterns = [...new Set(paths)].filter((path) => path !== undefined);
    if (patterns.length === 0)
        return recipe;
    const tests = patterns.filter((pattern) => pattern !== ANY_STEPS).map(coverageOf);
    const isCovered = (file) => tests.some((covers) => covers(file));
    const markers = tree
        .list()
        .filter((file) => /^(Chart\.yaml|[kK]ustomization)/.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)) && isCovered(file));
    const inputs = await Promise.all(markers.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN).map(async (folder) => {
        const own = folderRecipe(tree, folder);
        return own ? (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .rendererOf */ .Dq)(own).inputs(tree, own) : [];
    }));
    const named = patterns.map((pattern) => (pattern === ANY_STEPS ? ANY_MANIFEST : pattern));
    return { ...recipe, reads: [...new Set([...named, ...inputs.flat().filter((file) => !isCovered(file))])] };
}
function coverageOf(pattern) {
    if (pattern === '.')
        return () => true;
    if (pattern.length > MAX_PATTERN * 2)
        return () => false;
    const [itself, below] = [(0,_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .globTest */ .FX)(pattern, _globs_js__WEBPACK_IMPORTED_MODULE_4__/* .DOUBLESTAR */ .YH), (0,_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .globTest */ .FX)(`${pattern}/**`, _globs_js__WEBPACK_IMPORTED_MODULE_4__/* .DOUBLESTAR */ .YH)];
    return (file) => itself(file) || below(file);
}
function folderRecipe(tree, directory) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .kustomizationFile */ .Oi)(tree, directory) !== undefined)
        return { type: 'kustomize', directory };
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, _render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .CHART_FILE */ .G1)))
        return undefined;
    return { type: 'helm', chart: { directory }, releaseName: 'release', values: [] };
}
/** The existing paths that a program's files name, such as imports, and those that these name in turn. */
async function pathsMentioned(tree, files) {
    const found = new Set();
    const scanned = new Set(files);
    for (const file of scanned) {
        if (/\.md$/i.test(file) || scanned.size > MAX_SCANNED)
            continue;
        for (const [word] of (await tree.readText(file)).matchAll(/[\w./-]+/g)) {
            const path = word.includes('/') || /\.\w+$/.test(word) ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file), word) : undefined;
            // `..` alone would take in the neighbours of every app.
            if (path === undefined ||
                !/\w/.test(word) ||
                found.has(path) ||
                !(tree.has(path) || tree.hasFolder(path)))
                continue;
            if (!files.includes(path))
                found.add(path);
            if (tree.has(path))
                scanned.add(path);
        }
    }
    return [...found];
}


/***/ }),

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* unused harmony export isEncrypted */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);




function isEncrypted(text) {
    return text.startsWith('ENC[');
}
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
    return text === undefined ? {} : { [standIn]: digestOf(text) };
}
/** A target's own ciphertexts, and those of its parent whose stand-ins it was handed. */
function inheritedCiphertexts(parent, { recipe, substitutions, ciphertexts }) {
    const offered = Object.entries(parent.ciphertexts ?? {}).filter(([standIn]) => standIn !== WHOLE_FILE);
    const text = offered.length > 0 ? JSON.stringify([recipe, substitutions]) : '';
    const all = {
        ...Object.fromEntries(offered.filter(([standIn]) => text.includes(standIn))),
        ...ciphertexts,
    };
    return Object.keys(all).length > 0 ? all : undefined;
}
function digestOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(text).digest('hex');
}
/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
function entriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
        const written = typeof value === 'string' ? value : JSON.stringify(value ?? '');
        const text = base64 && !isEncrypted(written) ? Buffer.from(written, 'base64').toString() : written;
        return [key, isEncrypted(text) || isEncryptedFile(text) ? undefined : text];
    });
    return new Map([...read('data', kind === 'Secret'), ...read('stringData', false)]);
}
// SOPS wraps a file that it encrypts whole in JSON.
function isEncryptedFile(text) {
    return /^\{\s*"data":\s*"ENC\[/.test(text);
}
function externalEntries(spec) {
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
    ]);
}
function hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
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
