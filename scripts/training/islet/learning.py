"""Fits the network to self-play by temporal differences."""

import numpy as np

from scripts.training.islet.selfplay import Episode
from skerry.core.io.fields import Json
from skerry.games.islet.strategy.evaluator import DIGITS

UNITS = 24
TRACE = 0.75
"""TD's lambda: how much of a table's target is the next one's target, rather than the next one's value."""
BATCH = 256
DECAY = 0.02
RIDGE = 50


def centred(worths: np.ndarray) -> np.ndarray:
    """Against rivals, only the differences between seats count."""
    return worths - worths.mean(axis=-1, keepdims=True) if worths.shape[-1] > 1 else worths


class Model:
    """The strategy's Network, in a form that can learn. Feature 0 is always 1."""

    def __init__(self, names: list[str], weights: Json, rng: np.random.Generator) -> None:
        self.names, self.rng = names, rng
        self.outputs = np.array(weights["outputs"] or [0.0] * UNITS, np.float32)
        self.rows = np.zeros((len(names), 1 + len(self.outputs)), np.float32)
        for name, row in weights["rows"].items():
            if name in names:
                self.rows[names.index(name), : len(row)] = row

    def weights(self) -> Json:
        rows, outputs = (array.astype(float).round(DIGITS).tolist() for array in (self.rows, self.outputs))
        return {"rows": dict(zip(self.names, rows, strict=True)), "outputs": outputs}

    def worths(self, features: np.ndarray) -> np.ndarray:
        return _forward(features @ self.rows, self.outputs)

    def targets(self, episode: Episode) -> np.ndarray:
        values = self.worths(episode.features) + episode.known
        targets = values.copy()
        if episode.outcome is not None:
            targets[-1] = centred(episode.outcome)
        for index in reversed(range(len(values) - 1)):
            targets[index] = TRACE * targets[index + 1] + (1 - TRACE) * values[index + 1]
        return targets - episode.known

    def learn(self, episodes: list[Episode], epochs: int, rate: float) -> float:
        """Adam on standardised features. Returns the root mean square error of the last epoch."""
        every_row = np.concatenate([episode.features[:, -1] for episode in episodes]).astype(np.float32)
        mean, varies = every_row.mean(axis=0), every_row.std(axis=0) > 0
        scale = np.maximum(every_row.std(axis=0), 0.3)
        mean[0], scale[0], varies[0] = 0, 1, True
        rows = self.rows * scale[:, None]
        rows[0] += mean @ self.rows
        if not self.outputs.any():
            rows[varies, 1:] = self.rng.normal(0, 0.1, rows[varies, 1:].shape)
        optimisers = Adam(rows), Adam(self.outputs)
        for epoch in range(epochs):
            errors = []
            for features, targets in self._batches(episodes):
                inputs = (features - mean) / scale
                sums = inputs @ rows
                error = _forward(sums, self.outputs) - targets
                errors.append(np.mean(error**2))
                slopes = _slopes(inputs, sums, self.outputs, np.clip(error, -4, 4))
                for optimiser, slope in zip(optimisers, slopes, strict=True):
                    optimiser.step(slope, rate * (1 - epoch / epochs))
            rows[~varies] = (self.rows * scale[:, None])[~varies]
            self.rows = rows / scale[:, None]
            self.rows[0] -= mean @ self.rows
        return float(np.sqrt(np.mean(errors)))

    def learn_linear(self, episodes: list[Episode]) -> None:
        """Correct the weighted sum alone, by least squares: a far longer stride than Adam can take."""
        gram, moment = RIDGE * np.eye(len(self.names)), np.zeros(len(self.names))
        for features, targets in self._batches(episodes):
            inputs = centred(features.swapaxes(1, 2).astype(float)).swapaxes(1, 2).reshape(targets.size, -1)
            gram += inputs.T @ inputs
            moment += inputs.T @ (targets - self.worths(features)).ravel()
        self.rows[:, 0] += np.linalg.solve(gram, moment)

    def _batches(self, episodes: list[Episode]) -> list[tuple[np.ndarray, np.ndarray]]:
        """In a random order, each with tables of one size."""
        batches = []
        for seats in sorted({episode.features.shape[1] for episode in episodes}):
            alike = [episode for episode in episodes if episode.features.shape[1] == seats]
            features = np.concatenate([episode.features for episode in alike])
            targets = np.concatenate([self.targets(episode) for episode in alike])
            parts = np.array_split(self.rng.permutation(len(features)), len(features) // BATCH + 1)
            batches += [(features[part], targets[part]) for part in parts]
        return [batches[index] for index in self.rng.permutation(len(batches))]


def _forward(sums: np.ndarray, outputs: np.ndarray) -> np.ndarray:
    return centred(sums[..., 0] + np.maximum(sums[..., 1:], 0) @ outputs)


def _slopes(
    inputs: np.ndarray, sums: np.ndarray, outputs: np.ndarray, error: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Of the loss, by the rows and by the outputs."""
    inputs, units = inputs.reshape(error.size, -1), sums.reshape(error.size, -1)[:, 1:]
    error = centred(error).reshape(-1, 1) / error.size
    return inputs.T @ np.hstack([error, error * outputs * (units > 0)]), np.maximum(units, 0).T @ error[:, 0]


class Adam:
    """With weight decay. It changes its array in place."""

    def __init__(self, array: np.ndarray) -> None:
        self.array, self.steps = array, 0
        self.mean, self.square = np.zeros_like(array), np.zeros_like(array)

    def step(self, slope: np.ndarray, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.001 * (slope**2 - self.square)
        size = np.sqrt(self.square / (1 - 0.999**self.steps)) + 1e-8
        self.array -= rate * (self.mean / size + DECAY * self.array)
