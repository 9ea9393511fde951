export const id = 208;
export const ids = [208];
export const modules = {

/***/ 77895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   suppressionNotes: () => (/* binding */ suppressionNotes)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74284);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46616);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91726);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75035);
/* harmony import */ var _accepted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72211);
/* harmony import */ var _target_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82312);






const ANNOTATION_PATH = ['metadata', 'annotations', _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .IGNORE_ANNOTATION */ .Z];
/** Suppressions that the change adds, that have expired, or that match nothing. */
async function suppressionNotes(setup, results, unchecked = [], lossUses = []) {
    const concerned = results.filter(({ objects }) => setup.suppressions.length > 0 || (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(objects).length > 0);
    // A suppression also counts as used if the next rollout would need it.
    const uses = concerned.flatMap(({ target, change, suppressed }) => {
        const changes = change.before.type === 'audit' ? [] : [{ ...change, before: { type: 'audit' } }];
        if (setup.suppressions.some(({ severity }) => severity))
            changes.push(change);
        const again = changes.map((each) => (0,_target_result_js__WEBPACK_IMPORTED_MODULE_1__/* .applySuppressions */ .p)(setup, target, change, (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(each)));
        return [...suppressed, ...again.flatMap((each) => [...each.suppressed, ...each.capped])];
    });
    const used = new Set([...uses, ...lossUses].flatMap(({ finding, by }) => [by, `${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(finding.workload)} ${describe(by)}`]));
    for (const suppression of setup.suppressions)
        if (unchecked.some((entry) => (0,_accepted_js__WEBPACK_IMPORTED_MODULE_4__/* .accepts */ .G)(suppression, entry)))
            used.add(suppression);
    return [
        ...configNotes(setup, results, used),
        ...settingNotes(setup),
        ...(await annotationNotes(setup, concerned, used)),
    ];
}
function configNotes(setup, results, used) {
    const { suppressions, configFile, baseConfigFile, base, paths, today } = setup;
    const earlier = new Set(baseConfigFile.config.ignore?.map((entry) => JSON.stringify(entry)));
    const sawEverything = !base && paths.every((path) => path === '.') && results.every(({ failures }) => failures.length === 0);
    return suppressions.flatMap((suppression, index) => {
        const note = (status, text) => [
            {
                status,
                message: `${describe(suppression)} ${text}`,
                location: { file: configFile.file, line: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .c)(configFile.text, 0, ['ignore', index]) },
            },
        ];
        if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, today))
            return note('expired', `ended on ${suppression.until ?? ''}. Remove it, or set a later date.`);
        if (!earlier.has(JSON.stringify(configFile.config.ignore?.[index])))
            return note('added', 'is added by this change.');
        // What can be checked differs between runs, such as with and without downloads.
        if (suppression.rule === 'unchecked')
            return sawEverything && !used.has(suppression)
                ? note('unused', 'matches nothing that is unchecked. Remove it if no other run needs it.')
                : [];
        const isSpecific = (suppression.workload ?? suppression.claim ?? suppression.target) !== undefined;
        const wasTried = sawEverything ||
            (isSpecific && results.some(({ target, objects }) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .addresses */ .Nt)(suppression, target.id, objects)));
        return wasTried && !used.has(suppression)
            ? note('unused', 'matches no finding in the targets checked. Remove it if no other target needs it.')
            : [];
    });
}
/** Other settings can hide a finding as well, so a reviewer should see them come. */
function settingNotes({ configFile: { config, file, text }, baseConfigFile }) {
    return ['exclude', 'prune', 'singleNode', 'storage', 'claims', 'targets']
        .filter((key) => config[key] !== undefined &&
        JSON.stringify(config[key]) !== JSON.stringify(baseConfigFile.config[key]))
        .map((key) => ({
        status: 'added',
        message: `This change sets \`${key}\`, which can hide findings.`,
        location: { file, line: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .c)(text, 0, [key]) },
    }));
}
async function annotationNotes(setup, results, used) {
    const notes = new Map();
    const usedSources = new Set();
    for (const { objects, baseline } of results) {
        const earlier = new Set((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(baseline.objects).map(({ object, suppression }) => suppression && `${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${describe(suppression)}`));
        for (const { object, suppression, problem } of (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(objects)) {
            const on = `on ${object.kind} \`${object.namespace}/${object.name}\``;
            // Overlays share their base's annotation, so one use of it is enough.
            const source = `${object.origin?.file ?? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${suppression ? describe(suppression) : on}`;
            const note = (status, message) => notes.set(source, { status, message, object });
            if (!suppression)
                note('invalid', `The annotation ${on} is not valid: ${problem ?? ''}`);
            else if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, setup.today))
                note('expired', `${describe(suppression)} ${on} has ended. Remove it.`);
            else if (setup.base && !earlier.has(`${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${describe(suppression)}`))
                note('added', `${describe(suppression)} ${on} is added by this change.`);
            else if (used.has(`${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${describe(suppression)}`))
                usedSources.add(source);
            else if (!notes.has(source))
                note('unused', `${describe(suppression)} ${on} matches no finding. Remove it.`);
        }
    }
    const kept = [...notes].filter(([source, { status }]) => status !== 'unused' || !usedSources.has(source));
    return Promise.all(kept.map(async ([, { object, ...note }]) => ({
        ...note,
        location: await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x)(setup.head, object, ANNOTATION_PATH),
    })));
}
function describe({ rule, workload, claim, target, reason, source, severity }) {
    const subjects = source === 'config'
        ? [workload, claim, target].flatMap((subject) => (subject === undefined ? [] : [`\`${subject}\``]))
        : [];
    const what = rule === 'unchecked'
        ? 'acceptance of what is unchecked'
        : `${severity ? `lowering to ${severity}` : 'suppression'} of ${rule ?? 'every rule'}`;
    return `The ${what}${subjects.length > 0 ? ` for ${subjects.join(', ')}` : ''} ("${reason}")`;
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
